//! What `undo` took back.

use crate::game::engine::Action;
use crate::language::{join, plural};
use crate::output::render::Voice;
use crate::table::referee::Undone;

/// How many commands are named before the rest are only counted.
const NAMED: usize = 3;

pub(super) fn took_back(undone: &[Undone], voice: Voice<'_>) -> String {
    let mut parts: Vec<String> = undone.iter().take(NAMED).map(|undone| describe(undone, voice)).collect();
    if undone.len() > NAMED {
        parts.push(plural(undone.len() - NAMED, "earlier command"));
    }
    format!("Took back {}.", join(parts, "and"))
}

fn describe(undone: &Undone, voice: Voice<'_>) -> String {
    let words = match *undone {
        Undone::Move { seat, action, side, ref names, replies } => {
            let voice = voice.on(side);
            let owner = Voice { names, ..voice }.owner(seat);
            let what = match action {
                Action::Play(play) => format!("{owner} {}", voice.top(play.card(), play.color())),
                Action::Color(color) => format!("{owner} choice of {}", voice.color(color)),
                Action::Draw => format!("{owner} draw"),
                Action::Pass => format!("the end of {owner} turn"),
                Action::Uno => format!("{owner} UNO call"),
                Action::Catch => format!("{owner} catch"),
                Action::Challenge => format!("{owner} challenge"),
                Action::Leave => format!("{owner} leaving"),
                // To say whose would give away a card.
                Action::Wait => "letting a chance go by".to_owned(),
            };
            return if replies == 0 {
                what
            } else {
                format!("{what} (and {} after it)", plural(replies, "move"))
            };
        }
        Undone::AnotherGame => "the change of game",
        Undone::Deal => "the deal",
        Undone::Abandon => "the end of the match",
        Undone::Seating => "the change of seats",
        Undone::Arrangement => "the arrangement",
        Undone::Rules => "the change of rules",
        Undone::Seed => "the new seed",
        Undone::BotsSwitch => "the switching of the bots",
        Undone::Repeat => "a repeated call",
    };
    words.to_owned()
}
