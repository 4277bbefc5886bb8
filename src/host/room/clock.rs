//! Time in a room: how long the turn, each absence and each silence has lasted.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::keys::TokenHash;
use super::ledger::Ledger;
use crate::game::engine::{Phase, Seat};
use crate::output::protocol::Settings;

/// After this long away, the host may give a player's seat to a bot.
const LONG_AWAY: Duration = Duration::from_secs(60);
/// How long the room leaves a journal alone that could not be written.
const BACK_OFF: Duration = Duration::from_secs(1);

pub(super) struct Clocks {
    /// The instant of the input in hand.
    pub now: Instant,
    pub turn: Option<TimedTurn>,
    /// When the latest move was made.
    pub moved_at: Instant,
    /// That move's push.
    last_move: u64,
    away_since: HashMap<TokenHash, Instant>,
    /// The turns in a row that the clock has played for each person.
    pub misses: HashMap<TokenHash, u8>,
    /// When a player was last heard, and for how long they had all been silent before that instant.
    last_word: (Instant, Duration),
    pub not_before: Instant,
    /// Since when some member has been connected, and moves could be made.
    pub running_since: Option<Instant>,
}

#[derive(Clone, Copy)]
pub(super) struct TimedTurn {
    pub turn: Turn,
    /// The clock as it was set when the turn began. A bot's turn has one too, for those who are away.
    pub length: Option<Duration>,
    began: Instant,
    pub is_warned: bool,
}

/// When any of this changes, the clock starts again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Turn {
    pub seat: Seat,
    is_human: bool,
    round_began: u64,
    turns: u32,
    is_naming: bool,
}

pub(super) fn clock_length(settings: Settings) -> Option<Duration> {
    settings.clock.map(|seconds| Duration::from_secs(seconds.into()))
}

impl Turn {
    /// `None` too if the match has only one person in it, who keeps no one waiting.
    fn of(ledger: &Ledger) -> Option<Self> {
        let game = ledger.referee.game().filter(|_| ledger.people_in_the_match().count() > 1)?;
        let seat = game.turn()?;
        Some(Self {
            seat,
            is_human: ledger.referee.is_human(seat),
            round_began: ledger.data.round_began,
            turns: game.turns(),
            is_naming: game.phase() == Phase::Color,
        })
    }
}

impl TimedTurn {
    pub(super) fn end(self) -> Option<Instant> {
        self.length.filter(|_| self.turn.is_human).map(|length| self.began + length)
    }
}

impl Clocks {
    pub(super) fn new(now: Instant, idle: Duration) -> Self {
        Self {
            now,
            turn: None,
            moved_at: now,
            last_move: 0,
            away_since: HashMap::new(),
            misses: HashMap::new(),
            last_word: (now, idle),
            not_before: now,
            running_since: None,
        }
    }

    /// Starts and stops the clocks as the ledger now requires.
    pub(super) fn follow(&mut self, ledger: &Ledger) {
        let Ledger { data, .. } = ledger;
        let now = self.now;
        let is_running = data.members.present().next().is_some() && !ledger.is_at_the_move_limit();
        // Time in which the room stood still costs no one a turn.
        if is_running != self.is_running() {
            self.running_since = is_running.then_some(now);
            self.moved_at = now;
        }
        if data.last_move != self.last_move {
            self.last_move = data.last_move;
            self.moved_at = now;
        }
        self.follow_turn(Turn::of(ledger).filter(|_| is_running), clock_length(data.settings));
        self.misses.retain(|token, _| data.members.holding(token).is_some());
        self.away_since.retain(|token, _| data.members.holding(token).is_some_and(|member| member.is_away));
        for member in data.members.iter().filter(|member| member.is_away) {
            self.away_since.entry(member.token.clone()).or_insert(now);
        }
    }

    /// A new length waits for the next turn, so that it takes no one by surprise. To stop the clock harms no one.
    fn follow_turn(&mut self, turn: Option<Turn>, length: Option<Duration>) {
        match &mut self.turn {
            Some(timed) if Some(timed.turn) == turn => timed.length = length.and(timed.length),
            timed => *timed = turn.map(|turn| TimedTurn { turn, length, began: self.now, is_warned: false }),
        }
    }

    pub(super) fn seconds_left(&self) -> Option<u64> {
        Some(self.turn?.end()?.saturating_duration_since(self.now).as_secs_f64().ceil() as u64)
    }

    /// It is counted afresh after a restart.
    pub(super) fn away_since(&self, token: &TokenHash) -> Option<Instant> {
        self.away_since.get(token).copied()
    }

    pub(super) fn is_long_away(&self, token: &TokenHash) -> bool {
        self.away_since(token).is_some_and(|since| self.now >= since + LONG_AWAY)
    }

    /// When the players will have been silent for `length`.
    pub(super) fn silent_for(&self, length: Duration) -> Option<Instant> {
        let (heard, silent_before) = self.last_word;
        heard.checked_add(length.saturating_sub(silent_before))
    }

    pub(super) const fn is_running(&self) -> bool {
        self.running_since.is_some()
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
