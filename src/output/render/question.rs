//! Asking for the choice that a move lacks.

use super::Scene;
use crate::game::engine::{Action, Play};
use crate::language::{WrittenPlay, as_typed, one_of, say};
use crate::output::protocol::Asked;
use crate::table::interpreter::{Lacking, Question};

impl Scene<'_> {
    pub(super) fn ask(&self, Question { lacking, options, .. }: &Question) -> Asked {
        let voice = self.voice();
        let plays: Vec<Play> = options.iter().filter_map(|&action| play_of(action)).collect();
        let (label, text) = match lacking {
            Lacking::Color => {
                let colors = plays.iter().filter_map(|play| play.color());
                (say!("ask-color"), one_of(colors.map(|color| voice.color(color))))
            }
            Lacking::Target => {
                let held = |seat| {
                    say!(
                        "name-noted",
                        name = self.name(seat).shown(),
                        note = self.referee.state().hand(seat).len()
                    )
                };
                let aims = plays.iter().any(|play| voice.rules.card_box().sets.aiming.contains(play.card()));
                (
                    if aims { say!("ask-who-draws") } else { say!("ask-swap") },
                    one_of(plays.iter().filter_map(|play| play.target()).map(held)),
                )
            }
            Lacking::Move if plays.len() == options.len() => {
                (say!("ask-card"), one_of(plays.iter().map(|play| voice.card(play.card()))))
            }
            Lacking::Move => (say!("ask-move"), self.commands(options)),
        };
        Asked { label, replies: options.iter().map(|&action| self.reply(action)).collect(), text }
    }

    /// What can be typed for `action`: the last choice that it makes.
    fn reply(&self, action: Action) -> String {
        let Action::Play(play) = action else { return self.voice().written(action).to_string() };
        match (play.target(), play.color().filter(|_| play.card().is_wild())) {
            (Some(seat), _) => self.name(seat).written(),
            (None, Some(color)) => self.referee.side().shade(color).to_string(),
            (None, None) => self.referee.rules().card_box().canonical(play.card()).into(),
        }
    }

    /// "`red 5` or `draw`".
    pub(super) fn commands(&self, options: &[Action]) -> String {
        let command = |&action: &Action| match play_of(action) {
            Some(play) => {
                as_typed(&WrittenPlay(play, self.referee.names(), self.referee.vocabulary()).to_string())
            }
            None => self.voice().typed(action),
        };
        one_of(options.iter().map(|action| format!("`{}`", command(action))))
    }
}

const fn play_of(action: Action) -> Option<Play> {
    if let Action::Play(play) = action { Some(play) } else { None }
}
