//! Time in a room: what falls due when, and what the clock does for a player who is idle or away.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Room;
use super::entry::JournalEntry;
use super::entry::RoomFact;
use super::keys::TokenHash;
use super::ledger::Ledger;
use crate::bots::BotKind;
use crate::game::cards::{Color, Faces};
use crate::game::engine::{Action, Game, Phase, Seat, Silent};
use crate::output::protocol::{RoomEvent, Settings};
use crate::output::render::Rejection;
use crate::table::record::Step;

/// The warning comes this long before the end of a turn, or halfway through a shorter one.
const WARNING: Duration = Duration::from_secs(10);
/// After this many turns in a row that the clock has played, a bot stands in.
const MISSES_FOR_A_STAND_IN: u8 = 2;
const STAND_IN: BotKind = BotKind::Hard;
/// How long the room leaves a journal alone that could not be written.
const BACK_OFF: Duration = Duration::from_secs(1);

pub(super) struct Clocks {
    /// The instant of the input in hand.
    pub now: Instant,
    turn: Option<TimedTurn>,
    /// The latest move as its push, and when it was made.
    last_move: (u64, Instant),
    away_since: HashMap<TokenHash, Instant>,
    misses: HashMap<TokenHash, u8>,
    /// When a player was last heard, and for how long they had all been silent before that instant.
    last_word: (Instant, Duration),
    not_before: Instant,
    /// Whether any player is connected, and moves can be made.
    is_running: bool,
}

#[derive(Clone, Copy)]
struct TimedTurn {
    turn: Turn,
    ends: Instant,
    is_warned: bool,
}

/// A person's turn. When any of this changes, the clock starts again.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Turn {
    seat: Seat,
    round_began: u64,
    turns: u32,
    is_naming: bool,
    length: Duration,
}

/// What a room does by itself.
#[derive(Clone)]
enum Duty {
    RecordPresence,
    /// A seat was given up while it waited to be dealt in again.
    Unseat(Seat),
    StandIn(Seat),
    Warn(Seat, Duration),
    TimeOut(Seat),
    AskBot(Seat),
    Close,
}

fn clock_length(settings: Settings) -> Option<Duration> {
    settings.clock.map(|seconds| Duration::from_secs(seconds.into()))
}

impl Turn {
    fn of(Ledger { referee, data, .. }: &Ledger) -> Option<Self> {
        let game = referee.game()?;
        Some(Self {
            seat: game.turn().filter(|&seat| referee.is_human(seat))?,
            round_began: data.round_began,
            turns: game.turns(),
            is_naming: game.phase() == Phase::Color,
            length: clock_length(data.settings)?,
        })
    }
}

impl Clocks {
    pub(super) fn new(now: Instant, idle: Duration) -> Self {
        Self {
            now,
            turn: None,
            last_move: (0, now),
            away_since: HashMap::new(),
            misses: HashMap::new(),
            last_word: (now, idle),
            not_before: now,
            is_running: false,
        }
    }

    /// Starts and stops the clocks as the ledger now requires.
    pub(super) fn follow(&mut self, ledger: &Ledger) {
        let Ledger { data, .. } = ledger;
        let now = self.now;
        let is_running = data.members.iter().any(|member| !member.is_away) && !ledger.is_at_the_move_limit();
        // Time in which the room stood still counts against no one.
        if is_running != self.is_running {
            self.is_running = is_running;
            self.turn = None;
            self.last_move.1 = now;
            self.away_since.clear();
        }
        let turn = Turn::of(ledger).filter(|_| is_running);
        if turn != self.turn.map(|timed| timed.turn) {
            self.turn = turn.map(|turn| TimedTurn { turn, ends: now + turn.length, is_warned: false });
        }
        if data.last_move != self.last_move.0 {
            self.last_move = (data.last_move, now);
        }
        self.misses.retain(|token, _| data.member(token).is_some());
        self.away_since.retain(|token, _| data.member(token).is_some_and(|member| member.is_away));
        for member in data.members.iter().filter(|member| member.is_away) {
            self.away_since.entry(member.token.clone()).or_insert(now);
        }
    }

    pub(super) fn seconds_left(&self) -> Option<u64> {
        self.turn.map(|timed| timed.ends.saturating_duration_since(self.now).as_secs_f64().ceil() as u64)
    }

    pub(super) fn has_stood_for_a_clock(&self, settings: Settings) -> bool {
        clock_length(settings).is_some_and(|length| self.now >= self.last_move.1 + length)
    }

    pub(super) const fn is_running(&self) -> bool {
        self.is_running
    }

    pub(super) const fn note_a_word(&mut self) {
        self.last_word = (self.now, Duration::ZERO);
    }

    pub(super) fn forgive(&mut self, token: &TokenHash) {
        self.misses.remove(token);
    }

    pub(super) fn back_off(&mut self) {
        self.not_before = self.now + BACK_OFF;
    }
}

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

    fn next_duty(&self) -> Option<(Instant, Duty)> {
        if self.is_closed {
            return None;
        }
        let Clocks { now, not_before, last_word: (heard, silent_before), .. } = self.clocks;
        if self.ledger.data.members.is_empty() {
            return Some((now, Duty::Close));
        }
        let expiry =
            self.config.idle_life.and_then(|life| heard.checked_add(life.saturating_sub(silent_before)));
        let at_once = self.unrecorded_presence().map(|_| Duty::RecordPresence).or_else(|| self.vacant_seat());
        let duties = match at_once {
            Some(duty) => vec![(now, duty)],
            None if self.clocks.is_running => self.timed_duties(),
            None => Vec::new(),
        };
        let duties = duties.into_iter().map(|(due, duty)| (due.max(not_before), duty));
        expiry.map(|due| (due, Duty::Close)).into_iter().chain(duties).min_by_key(|&(due, _)| due)
    }

    fn vacant_seat(&self) -> Option<Duty> {
        let game = self.ledger.referee.game().filter(|game| game.phase() != Phase::MatchOver)?;
        game.in_match().iter().find(|&seat| self.ledger.is_given_up(seat)).map(Duty::Unseat)
    }

    fn timed_duties(&self) -> Vec<(Instant, Duty)> {
        let Ledger { referee, data, .. } = &self.ledger;
        let Some(game) = referee.game() else { return Vec::new() };
        let mut duties = Vec::new();
        if let Some(length) = clock_length(data.settings) {
            for seat in game.active().iter().filter(|&seat| game.phase().in_play() && referee.is_human(seat))
            {
                let since =
                    self.ledger.member_at(seat).and_then(|member| self.clocks.away_since.get(&member.token));
                duties.extend(since.map(|&since| (since + length, Duty::StandIn(seat))));
            }
        }
        if let Some(TimedTurn { turn, ends, is_warned }) = self.clocks.turn {
            let warning = WARNING.min(Duration::from_secs(turn.length.as_secs() / 2));
            duties.push((ends, Duty::TimeOut(turn.seat)));
            if !is_warned && !warning.is_zero() && self.clocks.now < ends {
                duties.push((ends - warning, Duty::Warn(turn.seat, warning)));
            }
        }
        if let Some(seat) = self.bots.next_to_ask(referee) {
            // The longer pause leaves time for a late call or a catch.
            let paces = if game.exposed().is_some() { 2 } else { 1 };
            let pause = Duration::from_millis(data.settings.pace.into()) * paces;
            duties.push((self.clocks.last_move.1 + pause, Duty::AskBot(seat)));
        }
        duties
    }

    fn perform(&mut self, duty: Duty) -> Result<(), Rejection> {
        match duty {
            Duty::RecordPresence => self.record_presence()?,
            Duty::Unseat(seat) => self.unseat(seat, false)?,
            Duty::StandIn(seat) => self.commit(&JournalEntry::doing(self.standing_in(seat)))?,
            Duty::Warn(seat, left) => {
                let player = self.ledger.referee.name(seat).clone();
                self.commit(&JournalEntry::telling(RoomEvent::ClockWarning {
                    player,
                    seconds: left.as_secs() as u32,
                }))?;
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
        let referee = &self.ledger.referee;
        let mut commands = self.commands_for(seat, &idle_moves(referee.started()?.clone(), seat));
        let token = self.ledger.member_at(seat).map(|member| member.token.clone());
        let misses =
            token.as_ref().and_then(|token| self.clocks.misses.get(token)).map_or(1, |misses| misses + 1);
        if misses >= MISSES_FOR_A_STAND_IN {
            commands += &self.standing_in(seat);
        }
        let timed_out = RoomEvent::TimedOut { player: referee.name(seat).clone() };
        self.commit(&JournalEntry::doing(commands).with(RoomFact::Told(timed_out)))?;
        self.clocks.misses.extend(token.map(|token| (token, misses)));
        // The same turn may go on, as when a second colour is to be named.
        self.clocks.turn.take_if(|timed| timed.ends <= self.clocks.now);
        self.clocks.follow(&self.ledger);
        Ok(())
    }
}

/// The least that `seat` can do: name a colour, or draw and pass, or else what the rules oblige.
fn idle_moves(mut game: Game, seat: Seat) -> Vec<Action> {
    let mut actions = Vec::new();
    loop {
        let view = game.view(seat);
        let held =
            |&color: &Color| view.hand().iter().filter(|&card| Faces::of_color(color).contains(card)).count();
        let color = Color::ALL.into_iter().max_by_key(held).unwrap_or(Color::Red);
        let least = [Action::Color(color), Action::Pass, Action::Draw]
            .into_iter()
            .find(|&action| view.allows(action));
        let obliged = || match view.legal().next()? {
            Action::Play(play) => Some(view.without_needless_call(Action::Play(play.calling_uno(true)))),
            other => Some(other),
        };
        let Some(action) = least.or_else(obliged) else { return actions };
        actions.push(action);
        if game.apply(seat, action, &mut Silent).is_err() || game.phase() != Phase::Drawn {
            return actions;
        }
    }
}
