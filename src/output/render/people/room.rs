//! A room in words: its own events, who is in it, and what each reader is shown after a push.

use super::news::fresh;
use super::panel::BotStatus;
use super::{TextLayout, cards};
use crate::game::cards::Faces;
use crate::game::engine::{Event, Phase};
use crate::language::{Name, join, plural};
use crate::output::protocol::{OpenMove, Outlook, Owner, RoomEvent, RoomState, SeatState};
use crate::output::render::todo::when_dealt_in;
use crate::output::render::{Manner, Voice, notice};
use crate::table::log::Entry;
use crate::table::referee::Notice;

const PLAYED_BY_A_BOT: &str = "A bot is playing for you. Press Enter to take your seat back.";

/// One reader's screen in a room. The server draws it for a plain connection, and `uno join` for itself.
#[derive(Clone, Copy)]
pub(crate) struct RoomScreen<'a> {
    pub layout: TextLayout,
    pub outlook: &'a Outlook,
    pub room: &'a RoomState,
    pub voice: Voice<'a>,
}

pub(crate) fn room_event(event: &RoomEvent) -> String {
    match event {
        RoomEvent::Said { player, text } => format!("<{player}> {text}"),
        RoomEvent::Away { player } => format!("{player} is away."),
        RoomEvent::Returned { player } => format!("{player} is back."),
        RoomEvent::Queued { player } => format!("{player} arrives, and waits to be dealt in."),
        RoomEvent::Renamed { player, was } => format!("{was} is now {player}."),
        RoomEvent::RematchAsked { player } => {
            format!("{player} asks for a rematch. It begins once all who are playing have asked.")
        }
        RoomEvent::DealOpened => "Anyone may now deal the next round.".to_owned(),
        RoomEvent::Unseated { player, kicked: true } => format!("The host sends {player} out of the room."),
        RoomEvent::Unseated { player, kicked: false } => format!("{player} leaves the room."),
        RoomEvent::HostChanged { player } => format!("{player} is now the host."),
        RoomEvent::Locked { on: true } => "The room is locked: no one else can take a seat.".to_owned(),
        RoomEvent::Locked { on: false } => "The room is open to newcomers.".to_owned(),
        RoomEvent::ClockSet { seconds: Some(seconds) } => {
            format!("A turn may take {}.", plural(*seconds, "second"))
        }
        RoomEvent::ClockSet { seconds: None } => "The clock is off.".to_owned(),
        RoomEvent::PaceSet { ms } => format!("The bots wait {ms} ms before each move."),
        RoomEvent::HintsSet { on } => format!("Hints are {}.", on_or_off(*on)),
        RoomEvent::ClockWarning { player, seconds } => {
            format!("{player} has {} left.", plural(*seconds, "second"))
        }
        RoomEvent::TimedOut { player } => format!("{player} is out of time."),
        RoomEvent::Retried { turn } => format!("Back to turn {turn}, for another try."),
        RoomEvent::Reseated => "The table is cleared for a new match.".to_owned(),
        RoomEvent::Fault { player, kind } => {
            format!("The program for {player} failed ({kind}); random finishes the round.")
        }
    }
}

const fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

impl RoomScreen<'_> {
    /// The game's events of one push, in colour where the layout has it. The fixed wording needs more than events.
    pub(crate) fn narrate(self, entries: &[Entry]) -> Option<String> {
        let entries: Vec<&Entry> = entries.iter().collect();
        (!self.voice.is_fixed())
            .then(|| fresh(&entries, false, self.room.own_seat().into(), self.voice).join("\n"))
    }

    /// What follows the news of `events`: the table if the reader has a use for it, or else who is waited for.
    pub(crate) fn standing(self, events: &[Event]) -> String {
        let Outlook { state, cues } = self.outlook;
        if events.iter().all(|event| matches!(event, Event::Uno { .. })) {
            return String::new();
        }
        if self.room.is_played_by_a_bot() && state.turn.is_some() {
            return PLAYED_BY_A_BOT.to_owned();
        }
        let own = self.room.own_seat();
        let changes_hand = |event: &Event| match *event {
            Event::Dealt { player, .. } | Event::Received { player, .. } => {
                own.is_none_or(|own| own == player)
            }
            _ => false,
        };
        let may_act = !state.legal.is_empty() || cues.allow(OpenMove::Uno);
        let turn = state.turn.as_ref().and_then(|name| state.seat_of(name));
        match turn {
            Some(turn) if !may_act && !events.iter().any(changes_hand) => {
                match self.room.seats[turn.index()].bot {
                    Some(_) => String::new(),
                    None => self.voice.whose_turn(turn),
                }
            }
            _ => format!("\n{}", self.table()),
        }
    }

    /// The seats before the deal, the panel during a round, and the summary after one.
    pub(crate) fn table(self) -> String {
        let phase = self.outlook.state.phase;
        let table = match phase {
            Phase::Setup => self.who(),
            _ => self.layout.draw(self.outlook, self.room.own_seat(), BotStatus::Paced, self.voice),
        };
        let may_review = self.room.own_seat().is_some() && self.outlook.cues.result.is_some();
        let review = may_review.then(|| super::REVIEW_OFFER.to_owned());
        let parts = [Some(table), review, self.waiting(), self.how_to_go_on()];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn waiting(self) -> Option<String> {
        let waiting = &self.room.waiting;
        match self.room.is_in_the_next_deal() {
            Some(is_in) => Some(when_dealt_in(is_in).to_owned()),
            None if waiting.is_empty() || self.outlook.state.phase == Phase::Setup => None,
            None => Some(format!("Waiting to be dealt in: {}.", join(waiting, "and"))),
        }
    }

    /// Who must do what for the next deal.
    fn how_to_go_on(self) -> Option<String> {
        let host = self.room.host.as_ref().map_or("the host", |host| host.as_str());
        Some(match (self.outlook.state.phase, self.room.is_own_room()) {
            (Phase::Setup, true) => {
                "`start` deals, `bot Ada easy` adds a bot, and `help` tells the rest.".to_owned()
            }
            (Phase::Setup, false) => {
                format!("Waiting for {host} to deal. `say hello` chats, and `help` explains.")
            }
            (Phase::RoundOver, true) if self.layout.manner == Manner::Terminal => {
                "Enter deals the next round.".to_owned()
            }
            (Phase::RoundOver, true) => "`next` deals the next round.".to_owned(),
            (Phase::RoundOver, false) if self.room.deal_open && self.room.you.is_some() => {
                "`next` deals the next round.".to_owned()
            }
            (Phase::RoundOver, false) => format!("Waiting for {host} to deal the next round."),
            (Phase::MatchOver, true) => {
                "`rematch` deals another match, and `rules SET` changes the game.".to_owned()
            }
            (Phase::MatchOver, false) => format!("The match is over; {host} can deal another."),
            (Phase::Turn | Phase::Drawn | Phase::Penalty | Phase::Color | Phase::More, _) => return None,
        })
    }

    /// The reader's own cards, if they hold any.
    pub(crate) fn hand(self) -> Option<String> {
        let held = self.outlook.state.players.get(self.room.own_seat()?.index())?.hand.as_ref()?;
        let heading = cards::hand_heading(self.room.you.as_ref()?);
        Some(cards::hand(&heading, held, Faces::NONE, self.voice, self.layout))
    }

    /// The seats, the rules and the settings.
    pub(crate) fn who(self) -> String {
        let RoomState { code, settings, rules, seats, .. } = self.room;
        let mut lines = vec![format!("Room {code}{}:", if settings.locked { ", locked" } else { "" })];
        lines.extend(seats.iter().map(|seat| self.seat(seat)));
        lines.extend(self.room.waiting.iter().map(|name| self.row(name, vec!["waiting".to_owned()])));
        lines.push(notice::text(
            &Notice::RulesChosen { rules: rules.base.name(), dropped: Vec::new() },
            self.voice,
        ));
        let clock = settings.clock.map_or("off".to_owned(), |seconds| format!("{seconds} s"));
        lines.push(format!("Clock {clock}, pace {} ms, hints {}.", settings.pace, on_or_off(settings.hints)));
        lines.join("\n")
    }

    fn seat(self, SeatState { name, owner, bot }: &SeatState) -> String {
        let stand_in = bot.iter().map(|kind| format!("played by the {kind} bot"));
        let notes = match owner {
            // The name may be a newcomer's by now.
            Owner::Gone => return format!("  {name} (left)"),
            Owner::Bot => bot.iter().map(|kind| format!("{kind} bot")).collect(),
            Owner::Present => stand_in.collect(),
            Owner::Away => ["away".to_owned()].into_iter().chain(stand_in).collect(),
        };
        self.row(name, notes)
    }

    fn row(self, name: &Name, notes: Vec<String>) -> String {
        let roles = [("you", &self.room.you), ("host", &self.room.host)];
        let roles = roles.into_iter().filter(|(_, holder)| holder.as_ref() == Some(name));
        match join(roles.map(|(role, _)| role.to_owned()).chain(notes), "and") {
            notes if notes.is_empty() => format!("  {name}"),
            notes => format!("  {name} ({notes})"),
        }
    }
}
