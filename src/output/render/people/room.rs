//! A room in words: its own events, who is in it, and what each reader is shown after a push.

use super::news::fresh;
use super::panel::BotStatus;
use super::{TextLayout, cards};
use crate::game::cards::{Faces, Side};
use crate::game::engine::{Event, Phase};
use crate::game::rules::Rules;
use crate::language::{Name, all_of, as_typed, say};
use crate::output::protocol::{OpenMove, Outlook, Owner, RoomEvent, RoomState, SeatState};
use crate::output::render::todo::when_dealt_in;
use crate::output::render::{Manner, Voice, notice};
use crate::table::log::Entry;
use crate::table::referee::Notice;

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
        RoomEvent::Away { player } => say!("room-away", player),
        RoomEvent::Returned { player } => say!("room-returned", player),
        RoomEvent::Queued { player } => say!("room-queued", player),
        RoomEvent::Renamed { player, was } => say!("room-renamed", player, other = was),
        RoomEvent::RematchAsked { player } => say!("room-rematch-asked", player),
        RoomEvent::DealOpened => say!("room-deal-opened"),
        RoomEvent::Unseated { player, kicked: true } => say!("room-kicked", player),
        RoomEvent::Unseated { player, kicked: false } => say!("room-left", player),
        RoomEvent::HostChanged { player } => say!("room-host-changed", player),
        RoomEvent::Locked { on: true } => say!("room-lock-on"),
        RoomEvent::Locked { on: false } => say!("room-lock-off"),
        RoomEvent::ClockSet { seconds: Some(seconds) } => say!("room-clock-set", seconds),
        RoomEvent::ClockSet { seconds: None } => say!("room-clock-off"),
        RoomEvent::PaceSet { ms } => say!("room-pace-set", ms),
        RoomEvent::HintsSet { on: true } => say!("room-hints-on"),
        RoomEvent::HintsSet { on: false } => say!("room-hints-off"),
        RoomEvent::ClockWarning { player, seconds } => say!("room-clock-warning", player, seconds),
        RoomEvent::TimedOut { player } => say!("room-timed-out", player),
        RoomEvent::Retried { turn } => say!("room-retried", turn),
        RoomEvent::Reseated => say!("room-reseated"),
        RoomEvent::Fault { player, kind } => notice::fault(player, *kind),
    }
}

/// A notice of a guest's own preference, which needs no table.
pub(crate) fn preference_text(notice: &Notice) -> String {
    notice::text(notice, Voice::new(&[], &Rules::default(), Side::Light))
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
            return say!("room-played-by-a-bot");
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
        let review = may_review.then(|| say!("summary-review"));
        let parts = [Some(table), review, self.waiting(), self.how_to_go_on()];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn waiting(self) -> Option<String> {
        let waiting = &self.room.waiting;
        match self.room.is_in_the_next_deal() {
            Some(is_in) => Some(when_dealt_in(is_in)),
            None if waiting.is_empty() || self.outlook.state.phase == Phase::Setup => None,
            None => Some(say!("room-waiting-list", names = all_of(waiting))),
        }
    }

    /// Who must do what for the next deal.
    fn how_to_go_on(self) -> Option<String> {
        let player = self.room.host.as_ref()?;
        Some(match (self.outlook.state.phase, self.room.is_own_room()) {
            (Phase::Setup, true) => {
                say!("room-you-start")
            }
            (Phase::Setup, false) => {
                say!("room-host-starts", player)
            }
            (Phase::RoundOver, true) if self.layout.manner == Manner::Terminal => {
                say!("room-enter-deals")
            }
            (Phase::RoundOver, true) => say!("room-next-deals"),
            (Phase::RoundOver, false) if self.room.deal_open && self.room.you.is_some() => {
                say!("room-next-deals")
            }
            (Phase::RoundOver, false) => say!("room-host-deals", player),
            (Phase::MatchOver, true) => {
                say!("room-you-rematch")
            }
            (Phase::MatchOver, false) => say!("room-host-rematches", player),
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
        let heading =
            if settings.locked { say!("room-heading-locked", code) } else { say!("room-heading", code) };
        let mut lines = vec![heading];
        lines.extend(seats.iter().map(|seat| self.seat(seat)));
        lines.extend(self.room.waiting.iter().map(|name| self.row(name, vec![say!("room-note-waiting")])));
        lines.push(notice::text(
            &Notice::RulesChosen { rules: rules.base.name(), dropped: Vec::new() },
            self.voice,
        ));
        lines.push(match settings.clock {
            Some(seconds) => say!("room-settings", seconds, ms = settings.pace, hints = settings.hints),
            None => say!("room-settings-no-clock", ms = settings.pace, hints = settings.hints),
        });
        lines.join("\n")
    }

    fn seat(self, SeatState { name, owner, bot }: &SeatState) -> String {
        let stand_in = bot.iter().map(|kind| say!("room-note-stand-in", kind = as_typed(kind)));
        let notes = match owner {
            // The name may be a newcomer's by now.
            Owner::Gone => return noted(name, &say!("room-note-left")),
            Owner::Bot => bot.iter().map(|kind| say!("room-note-bot", kind = as_typed(kind))).collect(),
            Owner::Present => stand_in.collect(),
            Owner::Away => [say!("room-note-away")].into_iter().chain(stand_in).collect(),
        };
        self.row(name, notes)
    }

    fn row(self, name: &Name, notes: Vec<String>) -> String {
        let roles = [("room-note-you", &self.room.you), ("room-note-host", &self.room.host)];
        let roles = roles.into_iter().filter(|(_, holder)| holder.as_ref() == Some(name));
        match all_of(roles.map(|(role, _)| say!(role)).chain(notes)) {
            notes if notes.is_empty() => format!("  {name}"),
            notes => noted(name, &notes),
        }
    }
}

fn noted(name: &Name, note: &str) -> String {
    format!("  {}", say!("name-noted", name = name.as_str(), note))
}
