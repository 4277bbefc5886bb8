//! A move that lacks a choice. The prompt asks for it; everyone else is refused, and told the choices.

use super::{Code, Error, Scene};
use crate::cards::{Color, Side};
use crate::engine::{Action, Game, Play, Seat};
use crate::language::{Name, Written, WrittenPlay, join};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    /// Who is asked.
    pub seat: Seat,
    pub options: Vec<Action>,
    /// The question in a word or two: "Which colour?".
    pub label: &'static str,
    /// The answers, in words.
    pub answers: String,
}

impl Question {
    /// What can be typed in reply: of each option, the last choice that it makes.
    pub(crate) fn replies(&self, names: &[Name], side: Side) -> Vec<String> {
        let reply = |&action: &Action| {
            let Action::Play(play) = action else { return Written(action, names, side).to_string() };
            match (play.target(), play.color().filter(|_| play.card().is_wild())) {
                (Some(seat), _) => names[seat.index()].written(),
                (None, Some(color)) => side.shade(color).to_string(),
                (None, None) => play.card().canonical().to_owned(),
            }
        };
        self.options.iter().map(reply).collect()
    }
}

impl Scene<'_> {
    /// Refuses a wild that has no colour.
    pub(super) fn color_needed(&self, seat: Seat, play: Play) -> Error {
        let options = Color::ALL.map(|color| Action::Play(play.naming(color)));
        let example = self.voice().written(Action::Play(play.naming(Color::Blue)));
        let message = format!(
            "a wild needs a colour: {}; say, for example, `{example}`",
            join(self.referee.side().shades(), "or")
        );
        let answers = join(Color::ALL.map(|color| self.voice().color(color)), "or");
        Error::new(Code::ColorNeeded, message).asking(Question {
            seat,
            options: options.into(),
            label: "Which colour?",
            answers,
        })
    }

    /// Refuses a swap that names no one.
    pub(super) fn target_needed(&self, game: &Game, seat: Seat, play: Play) -> Error {
        let others = || game.active().without(seat).iter();
        let swap = |other: Seat| Action::Play(play.swapping_with(other));
        let example = self.voice().written(swap(game.after(seat)));
        let names = join(others().map(|other| self.name(other)), "or");
        let message = format!(
            "{} swaps hands with {names}; say, for example, `{example}`",
            self.voice().card(play.card())
        );
        let answers =
            join(others().map(|other| format!("{} ({})", self.name(other), game.hand(other).len())), "or");
        let question =
            Question { seat, options: others().map(swap).collect(), label: "Swap with whom?", answers };
        Error::new(Code::TargetNeeded, message).asking(question)
    }

    /// Refuses words that could mean any of `options`.
    pub(crate) fn ambiguous(&self, seat: Seat, options: Vec<Action>) -> Error {
        let names = self.referee.names();
        let commands = options.iter().map(|&action| match action {
            Action::Play(play) => format!("`{}`", WrittenPlay(play, names, self.referee.side())),
            Action::Draw
            | Action::Pass
            | Action::Color(_)
            | Action::Uno
            | Action::Catch
            | Action::Challenge
            | Action::Wait
            | Action::Leave => {
                format!("`{}`", self.voice().written(action))
            }
        });
        let commands = join(commands, "or");
        let card = |action: &Action| {
            if let Action::Play(play) = action { Some(self.voice().card(play.card())) } else { None }
        };
        let (label, answers) = match options.iter().map(card).collect::<Option<Vec<_>>>() {
            Some(cards) => ("Which card?", join(cards, "or")),
            None => ("Which move?", commands.clone()),
        };
        Error::new(Code::Ambiguous, format!("that could mean {commands}; say which")).asking(Question {
            seat,
            options,
            label,
            answers,
        })
    }
}
