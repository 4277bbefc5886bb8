//! Replies as prose, in the simple game's wording, or as JSON.

mod answer;
mod help;
mod json;
mod narrate;
mod notice;
mod voice;

use std::fmt;

pub(super) use help::help;
pub(crate) use help::help_topics;
pub(crate) use json::json_line;
pub(crate) use voice::Voice;

use super::Reply;
use super::reply::Item;
use crate::engine::Phase;
use crate::language::{Written, join};
use crate::protocol::Eyes;

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (voice, eyes) =
            (Voice::new(&self.names, &self.rules), self.speaker.map_or(self.eyes, Eyes::Seat));
        if let Some(answer) = &self.answer {
            writeln!(f, "{}", answer::text(answer, voice))?;
        }
        self.items
            .iter()
            .filter_map(|item| line(item, voice, eyes))
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn line(item: &Item, voice: Voice<'_>, eyes: Eyes) -> Option<String> {
    Some(match *item {
        Item::Event(ref entry) => return voice.narrate(entry, eyes),
        Item::Notice(ref notice) => notice::text(notice, voice),
        Item::Heading { seat, top } => {
            format!("The face up card is {}\nIt is {}'s turn", voice.card(top), voice.name(seat))
        }
        Item::Exposed(seat) => format!("{} not called UNO.", voice.says(seat, "has")),
        Item::Chance { seat, .. } if !eyes.see(seat) => return None,
        Item::Chance { seat, ref legal } => {
            let moves = legal.iter().map(|&action| format!("`{}`", Written(action, voice.names)));
            format!(
                "The bots wait: {} may {}.",
                voice.object(seat),
                join(moves.chain(["`wait`".to_owned()]), "or")
            )
        }
        Item::Standing { seat, phase: Phase::Color } => format!("{} must name the colour.", voice.name(seat)),
        Item::Standing { seat, phase: Phase::Drawn } if eyes.see(seat) => {
            format!("{} may play the drawn card.", voice.name(seat))
        }
        Item::Standing { seat, .. } => format!("It is {} turn.", voice.owner(seat)),
    })
}
