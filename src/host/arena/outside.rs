//! Our side of the protocol for outside bots.

use std::sync::Arc;

use serde::Serialize;

use super::{Fault, Pipe, Program, message_line, read_answer};
use crate::bots::interrupt::Interrupt;
use crate::bots::{Baseline, Bot};
use crate::game::cards::{Card, CardBox, Side};
use crate::game::engine::{Action, Event, Game, Seat};
use crate::game::rules::Rules;
use crate::language::{MAX_LINE, Name, excerpt};
use crate::output::protocol::{
    Message, MoveRequest, NamedEvent, PROTOCOL, RoundReport, State, rules_to_json,
};
use crate::table::log::{Audience, Entry};
use crate::table::referee::{FaultKind, KindFacts};

/// The most events that a program is sent to catch up with a match, so that it can read them within a move.
pub(super) const MAX_BACKLOG: usize = 5000;

/// A seat played by a program. After a fault `random` plays it, until the next game restarts the program.
pub(crate) struct Outside {
    pipe: Pipe,
    names: Arc<[Name]>,
    seat: Seat,
    unsent: Vec<Entry>,
    /// The side in play, as of the last event heard.
    side: Side,
    /// What the cards are called.
    cards: CardBox,
    requests: u64,
    stand_in: Baseline,
}

impl Outside {
    pub(crate) const fn new(program: Arc<Program>, names: Arc<[Name]>, interrupt: Interrupt) -> Self {
        Self {
            pipe: Pipe::new(program, MAX_LINE, interrupt),
            names,
            seat: Seat::FIRST,
            unsent: Vec::new(),
            side: Side::Light,
            cards: *CardBox::STANDARD,
            requests: 0,
            stand_in: Baseline::RANDOM,
        }
    }

    pub(crate) fn begin(&mut self, seat: Seat, rules: &Rules, seed: u64) {
        self.seat = seat;
        self.unsent.clear();
        self.cards = *rules.card_box();
        self.stand_in.begin(seat, rules, seed);
        if self.pipe.is_down() {
            self.start(rules);
            if let Some(fault) = &mut self.pipe.fault {
                fault.kind = FaultKind::StartFailure;
            }
        }
        self.notify(&Message::<()>::Game { bot_seed: seed, bot_seed_text: seed.to_string() });
    }

    fn start(&mut self, rules: &Rules) {
        self.pipe.start();
        let kinds = if self.cards.is_changed() { KindFacts::in_use(rules) } else { Vec::new() };
        let hello = Message::<()>::Hello { protocol: PROTOCOL, rules: rules_to_json(rules), kinds };
        let answer = self.pipe.ask(&self.line(&hello), self.pipe.program.terms.start_time);
        if let Some(answer) = answer.filter(|answer| !answer.trim_ascii().eq_ignore_ascii_case(b"ready")) {
            let found = excerpt(String::from_utf8_lossy(&answer).trim());
            self.pipe.fail(FaultKind::StartFailure, format!("expected `ready`, not `{found}`"));
        }
    }

    pub(crate) fn observe(&mut self, event: Event, cards: &[Card]) {
        self.side = event.side_after(self.side);
        if self.is_listening() {
            self.unsent.push(Entry::new(event, self.side, cards));
        }
    }

    pub(crate) fn choose(&mut self, game: &Game) -> Action {
        let view = game.view(self.seat);
        if self.is_listening() {
            self.requests += 1;
            let mut state =
                Box::new(State::of(game, &self.names, Audience::Seat(self.seat), Some(self.seat)));
            state.legal.extend(view.allows(Action::Wait).then(|| "wait".to_owned()));
            let request = self.line(&Message::Request(MoveRequest {
                id: self.requests,
                you: self.you(),
                events: self.news(),
                state,
            }));
            self.unsent.clear();
            let answer = self.pipe.ask(&request, self.pipe.program.terms.move_time);
            match answer.map(|answer| read_answer(&answer, self.requests, &view, &self.names)) {
                Some(Ok(action)) => return action,
                Some(Err((kind, cause))) => self.pipe.fail(kind, cause),
                None => {}
            }
        }
        self.stand_in.choose(&view)
    }

    /// Tells the program how the round ended.
    pub(crate) fn end_round(&mut self) {
        if !self.unsent.is_empty() {
            let result = self.line(&Message::Result(RoundReport { you: self.you(), events: self.news() }));
            self.unsent.clear();
            self.pipe.send(&result, self.pipe.program.terms.move_time);
        }
    }

    /// Sends a message that has no answer.
    pub(crate) fn notify(&mut self, message: &impl Serialize) {
        self.pipe.send(&self.line(message), self.pipe.program.terms.move_time);
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn stops_by_itself(self) -> bool {
        self.pipe.stops_by_itself()
    }

    pub(crate) fn end_input(&mut self) {
        self.pipe.end_input();
    }

    pub(crate) fn is_dismissed(&self) -> bool {
        self.pipe.is_dismissed()
    }

    fn is_listening(&self) -> bool {
        !self.is_down() && !self.is_dismissed()
    }

    /// Whether `random` is standing in.
    pub(crate) const fn is_down(&self) -> bool {
        self.pipe.is_down()
    }

    pub(crate) const fn take_fault(&mut self) -> Option<Fault> {
        self.pipe.fault.take()
    }

    fn you(&self) -> String {
        self.names[self.seat.index()].to_string()
    }

    fn news(&self) -> Vec<NamedEvent<&str>> {
        self.unsent
            .iter()
            .map(|entry| NamedEvent::of(entry, &self.names, Audience::Seat(self.seat)))
            .collect()
    }

    fn line(&self, message: &impl Serialize) -> Vec<u8> {
        message_line(message, &self.cards)
    }
}
