//! A guest's screen, drawn from the latest push by the code that draws the local prompt's.

use super::message::{HeardEvent, HeardPush};
use crate::cli::prompt::complete;
use crate::game::cards::Side;
use crate::game::engine::{Event, Phase, Seat};
use crate::game::rules::RuleSet;
use crate::language::{Group, HandOrder, Locale, Name, Rights, Venue, Verb, Vocabulary, as_typed};
use crate::output::render::Voice;
use crate::output::render::people::{RoomScreen, TextLayout};
use crate::table::log::Entry;
use crate::table::referee::HelpPage;

pub(crate) struct GuestView {
    push: HeardPush,
    names: Vec<Name>,
    /// The game's events of the push.
    entries: Vec<Entry>,
    /// Whether they are all that the push has to tell.
    is_all_play: bool,
}

impl GuestView {
    /// The view that `push` gives to someone who last saw `before`.
    pub(crate) fn after(before: Option<&Self>, mut push: HeardPush) -> Self {
        let names: Vec<Name> = push.room.seats.iter().map(|seat| seat.name.clone()).collect();
        let seat_of = |name: &Name| names.iter().position(|other| other == name).and_then(Seat::new);
        let mut side = before.map_or(Side::Light, |view| view.push.outlook.state.side());
        let mut is_all_play = before.is_some();
        // Before the deal `joined` is no event of a game.
        if push.outlook.state.phase == Phase::Setup {
            is_all_play = false;
            push.events.clear();
        }
        let mut entries = Vec::new();
        for heard in push.events.drain(..) {
            let (event, cards) = match heard {
                HeardEvent::Game(named) => named.open(),
                HeardEvent::Other { kind } => {
                    is_all_play &= kind == "waiting";
                    continue;
                }
            };
            let event = event.map(|name| {
                is_all_play &= seat_of(&name).is_some();
                seat_of(&name).unwrap_or(Seat::FIRST)
            });
            entries.push(Entry::new(event, side, &cards));
            side = event.side_after(side);
        }
        Self { push, names, entries, is_all_play }
    }

    pub(crate) fn screen(&self, layout: TextLayout) -> RoomScreen<'_> {
        let HeardPush { outlook, room, .. } = &self.push;
        let voice = Voice::new(&self.names, &room.rules, outlook.state.side()).in_manner(layout.manner);
        RoomScreen { layout, outlook, room, voice }
    }

    /// What the push tells: in this screen's colours if it is all play, and otherwise in the server's words.
    pub(crate) fn news(&self, layout: TextLayout) -> String {
        let narrated = self.is_all_play.then(|| self.screen(layout).narrate(&self.entries)).flatten();
        narrated.unwrap_or_else(|| self.push.text.clone())
    }

    pub(crate) fn standing(&self, layout: TextLayout) -> String {
        let events: Vec<Event> = self.entries.iter().map(|entry| entry.event).collect();
        self.screen(layout).standing(&events)
    }

    pub(super) const fn seq(&self) -> u64 {
        self.push.seq
    }

    pub(super) fn vocabulary(&self) -> Vocabulary<'_> {
        Vocabulary { cards: self.push.room.rules.card_box(), side: self.push.outlook.state.side() }
    }

    /// Whether the reader is the one to deal the next round.
    pub(super) fn is_to_deal(&self) -> bool {
        self.push.outlook.state.phase == Phase::RoundOver && self.push.room.is_own_room()
    }

    pub(super) fn is_played_by_a_bot(&self) -> bool {
        self.push.room.is_played_by_a_bot()
    }

    /// What Tab completes towards.
    pub(crate) fn phrases(&self) -> Vec<String> {
        let rights = if self.push.room.is_own_room() { Rights::Host } else { Rights::Player };
        let verbs = Verb::open_to(rights, Venue::Room).filter(|verb| verb.group != Group::Moves);
        let mut phrases = complete::moves(&self.push.outlook);
        phrases.extend(verbs.map(|verb| verb.name().to_owned()));
        phrases.extend(HelpPage::subjects(rights, Venue::Room).map(|topic| format!("help {topic}")));
        phrases.extend(HandOrder::ALL.map(|order| format!("sort {}", order.word())));
        phrases.extend(Locale::all().map(|locale| format!("language {locale}")));
        if rights == Rights::Host {
            phrases.extend(RuleSet::ALL.iter().map(|set| format!("rules {set}")));
            phrases.extend(complete::settings().map(|setting| format!("set {setting}")));
            let waiting = &self.push.room.waiting;
            for name in self.names.iter().chain(waiting) {
                phrases.extend(["kick", "host"].map(|verb| format!("{verb} {}", name.written())));
            }
            phrases.extend(waiting.iter().map(|name| format!("admit {}", name.written())));
            phrases.extend(["hints on", "hints off", "clock off"].map(str::to_owned));
        }
        phrases.iter().map(|phrase| as_typed(phrase)).collect()
    }
}
