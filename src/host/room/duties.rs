//! What a room does by itself, and when.

use std::time::{Duration, Instant};

use super::Room;
use super::clock::clock_length;
use super::entry::{JournalEntry, RoomFact};
use super::ledger::Ledger;
use crate::bots::BotKind;
use crate::game::engine::{Phase, Seat};
use crate::language::{Change, Name};
use crate::output::protocol::RoomEvent;
use crate::output::render::Rejection;
use crate::table::record::Step;
use crate::table::referee::Actor;

/// The warning comes this long before the end of a turn, or halfway through a shorter one.
const WARNING: Duration = Duration::from_secs(10);
/// After this many turns in a row that the clock has played, a bot stands in.
const MISSES_FOR_A_STAND_IN: u8 = 2;
const STAND_IN: BotKind = BotKind::Hard;
/// How long a host may be away, as when they go to send the link, before another acts for them.
const HOSTS_LEAVE: Duration = Duration::from_secs(120);

enum Duty {
    RecordPresence,
    /// A seat was given up while it waited to be dealt in again.
    Unseat(Seat),
    /// A seat has come free before the deal.
    Seat(Name),
    ActAsHost(Name),
    OpenDeal,
    StandIn(Seat),
    Warn(Seat, Duration),
    TimeOut(Seat),
    AskBot(Seat),
    Close,
}

type DueDuty = (Instant, Duty);

impl Room {
    /// When the room next has something to do by itself.
    pub(crate) fn next_wake(&self) -> Option<Instant> {
        self.next_duty().map(|(due, _)| due)
    }

    pub(super) fn do_what_is_due(&mut self) {
        while let Some((_, duty)) = self.next_duty().filter(|&(due, _)| due <= self.clocks.now) {
            if self.perform(duty).is_err() {
                self.clocks.back_off();
            }
        }
    }

    fn next_duty(&self) -> Option<DueDuty> {
        if self.is_closed {
            return None;
        }
        let now = self.clocks.now;
        if self.ledger.data.members.len() == 0 {
            return Some((now, Duty::Close));
        }
        let duties = match self.urgent_duty() {
            Some(duty) => vec![(now, duty)],
            None => self.acting_host().into_iter().chain(self.duties_of_play()).collect(),
        };
        let duties = duties.into_iter().map(|(due, duty)| (due.max(self.clocks.not_before), duty));
        let expiry = self.config.idle_life.and_then(|life| self.clocks.silent_for(life));
        expiry.map(|due| (due, Duty::Close)).into_iter().chain(duties).min_by_key(|&(due, _)| due)
    }

    fn urgent_duty(&self) -> Option<Duty> {
        if self.unrecorded_presence().is_some() {
            return Some(Duty::RecordPresence);
        }
        match self.ledger.referee.game() {
            None if self.ledger.is_at_the_move_limit() => None,
            None => self.ledger.next_to_be_seated().next().map(|member| Duty::Seat(member.name.clone())),
            Some(game) if game.phase() == Phase::MatchOver => None,
            Some(game) => {
                game.in_match().iter().find(|&seat| self.ledger.is_given_up(seat)).map(Duty::Unseat)
            }
        }
    }

    fn acting_host(&self) -> Option<DueDuty> {
        let members = &self.ledger.data.members;
        let since = self.clocks.away_since(&members.host()?.token)?;
        Some((since + HOSTS_LEAVE, Duty::ActAsHost(members.present().next()?.name.clone())))
    }

    fn duties_of_play(&self) -> Vec<DueDuty> {
        if !self.clocks.is_running() {
            return Vec::new();
        }
        let mut duties = self.stand_ins();
        duties.extend(self.end_of_turn());
        duties.extend(self.warning());
        duties.extend(self.open_deal());
        duties.extend(self.move_of_a_bot());
        duties
    }

    /// A bot plays for each who has been away for a clock's length.
    fn stand_ins(&self) -> Vec<DueDuty> {
        let referee = &self.ledger.referee;
        let stand_in = |seat: Seat| {
            let length = self.clocks.turn?.length?;
            let since = self.clocks.away_since(&self.ledger.member_at(seat)?.token)?;
            Some((since.max(self.clocks.running_since?) + length, Duty::StandIn(seat)))
        };
        let active = referee.game().into_iter().flat_map(|game| game.active().iter());
        active.filter(|&seat| referee.is_human(seat)).filter_map(stand_in).collect()
    }

    fn end_of_turn(&self) -> Option<DueDuty> {
        let timed = self.clocks.turn?;
        Some((timed.end()?, Duty::TimeOut(timed.turn.seat)))
    }

    fn warning(&self) -> Option<DueDuty> {
        let timed = self.clocks.turn.filter(|timed| !timed.is_warned)?;
        let end = timed.end().filter(|&end| self.clocks.now < end)?;
        let left = WARNING.min(Duration::from_secs(timed.length?.as_secs() / 2));
        (!left.is_zero()).then(|| (end - left, Duty::Warn(timed.turn.seat, left)))
    }

    /// An idle host holds no one up: after a clock's length, anyone may deal the next round.
    fn open_deal(&self) -> Option<DueDuty> {
        let Ledger { referee, data, .. } = &self.ledger;
        let is_awaited =
            referee.phase() == Phase::RoundOver && !data.round.is_deal_open && data.members.len() > 1;
        let length = clock_length(data.settings).filter(|_| is_awaited)?;
        Some((self.clocks.moved_at + length, Duty::OpenDeal))
    }

    fn move_of_a_bot(&self) -> Option<DueDuty> {
        let Ledger { referee, data, .. } = &self.ledger;
        let seat = self.bots.next_to_ask(referee)?;
        // The longer pause leaves time for a late call or a catch.
        let paces = if referee.game()?.exposed().is_some() { 2 } else { 1 };
        let pause = Duration::from_millis(data.settings.pace.into()) * paces;
        Some((self.clocks.moved_at + pause, Duty::AskBot(seat)))
    }

    fn perform(&mut self, duty: Duty) -> Result<(), Rejection> {
        match duty {
            Duty::RecordPresence => self.record_presence()?,
            Duty::Unseat(seat) => self.unseat(seat, false)?,
            Duty::Seat(player) => self.seat(player)?,
            Duty::ActAsHost(player) => {
                self.commit(&JournalEntry::default().with(RoomFact::ActingHost { player }))?;
            }
            Duty::OpenDeal => self.commit(&JournalEntry::telling(RoomEvent::DealOpened))?,
            Duty::StandIn(seat) => self.commit(&JournalEntry::doing(self.standing_in(seat)))?,
            Duty::Warn(seat, left) => {
                let player = self.ledger.referee.name(seat).clone();
                let seconds = left.as_secs() as u32;
                self.commit(&JournalEntry::telling(RoomEvent::ClockWarning { player, seconds }))?;
                self.clocks.turn.iter_mut().for_each(|timed| timed.is_warned = true);
            }
            Duty::TimeOut(seat) => self.time_out(seat)?,
            Duty::AskBot(seat) => self.ask_bot(seat),
            Duty::Close => self.close(),
        }
        Ok(())
    }

    fn standing_in(&self, seat: Seat) -> String {
        self.commands_of(&[Step::HandOver(seat, Some(STAND_IN.to_string().into()))])
    }

    fn time_out(&mut self, seat: Seat) -> Result<(), Rejection> {
        let mut commands = self.ledger.rehearse(&Actor::SPECTATOR, &Change::Timeout)?;
        let token = self.ledger.member_at(seat).map(|member| member.token.clone());
        let misses =
            token.as_ref().and_then(|token| self.clocks.misses.get(token)).map_or(1, |misses| misses + 1);
        if misses >= MISSES_FOR_A_STAND_IN {
            commands += &self.standing_in(seat);
        }
        let timed_out = RoomEvent::TimedOut { player: self.ledger.referee.name(seat).clone() };
        self.commit(&JournalEntry::doing(commands).with(RoomFact::Told(timed_out)))?;
        self.clocks.misses.extend(token.map(|token| (token, misses)));
        // The same turn may go on, as when a second colour is to be named.
        let now = self.clocks.now;
        self.clocks.turn.take_if(|timed| timed.end().is_some_and(|end| end <= now));
        self.clocks.follow(&self.ledger);
        Ok(())
    }
}
