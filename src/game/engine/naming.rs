//! Naming a colour apart from a play: for a flipped wild, an uncovered one, or a Roulette.

use super::{Cause, Event, Game, Mode, Phase, Seat, Sink};
use crate::game::cards::{Color, Faces};

/// What the player who names the colour does next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum AfterNaming {
    #[default]
    TakesTurn,
    /// They have had their turn, in which they uncovered the wild.
    PassesTurn,
    /// They draw until it shows, and lose the turn.
    Draws,
}

impl<M: Mode> Game<M> {
    #[cold]
    pub(super) const fn ask_for_color(&mut self, seat: Seat, then: AfterNaming) {
        self.turn = seat;
        self.phase = Phase::Color;
        self.allowed = Faces::NONE;
        self.after_naming = then;
    }

    /// Gives `seat` an ordinary turn, before which they name the colour if one is lacking.
    #[inline]
    pub(super) fn begin_turn_or_ask(&mut self, seat: Seat) {
        if self.color.is_some() || !self.has_colors() {
            self.begin_turn(seat);
        } else {
            self.ask_for_color(seat, AfterNaming::TakesTurn);
        }
    }

    /// Whether the player who must name the colour will then draw for it.
    pub(crate) fn draws_after_naming(&self) -> bool {
        self.phase == Phase::Color && self.after_naming == AfterNaming::Draws
    }

    #[cold]
    pub(super) fn name_color(&mut self, color: Color, sink: &mut impl Sink) {
        let seat = self.turn;
        self.set_color(Some(color));
        sink.emit(Event::ColorNamed { player: seat, color }, &[]);
        if self.card_box().sets.roulettes.contains(self.top) {
            self.window.exposed = None;
        }
        match std::mem::take(&mut self.after_naming) {
            AfterNaming::TakesTurn => self.begin_turn(seat),
            AfterNaming::PassesTurn => {
                self.window.called = false;
                self.begin_turn(self.after(seat));
            }
            AfterNaming::Draws => {
                self.close_window();
                self.owes_color = true;
                self.take_penalty(Cause::Penalty, sink);
            }
        }
    }
}
