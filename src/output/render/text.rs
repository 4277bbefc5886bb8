//! A reply as the lines of a transcript.

use std::fmt;

use super::{Reply, Voice, answer, notice, todo};
use crate::language::{as_typed, one_of, say};
use crate::table::log::Audience;
use crate::table::referee::News;

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let voice = self.voice();
        self.locale().during(|| {
            if let Some(data) = &self.data {
                answer::write(f, data, voice)?;
            }
            let mut lines = self.news.iter().filter_map(|news| line(news, voice, self.reader));
            lines.try_for_each(|line| writeln!(f, "{line}"))
        })
    }
}

pub(super) fn line(news: &News, voice: Voice<'_>, audience: Audience) -> Option<String> {
    Some(match *news {
        News::Event(ref entry) => return voice.narrate(entry, audience),
        News::Notice(ref notice) => notice::text(notice, voice),
        // The fixed wording heads every turn, where prose names only the one that is waited for.
        News::TurnBegan { seat, top } if voice.is_fixed() => {
            format!("The face up card is {}\nIt is {}'s turn", voice.card(top), voice.name(seat))
        }
        News::Misfit | News::TurnBegan { .. } => return None,
        News::OnTurn { seat, todo } => return todo::in_a_transcript(todo, seat, audience, voice),
        News::Exposed(seat) => say!("event-exposed", player = voice.name(seat)),
        News::Chance { seat, .. } if !audience.sees(seat) => return None,
        News::Chance { seat, ref legal } => {
            let commands = legal.iter().map(|&action| voice.typed(action)).chain([as_typed("wait")]);
            let commands = one_of(commands.map(|command| format!("`{command}`")));
            say!("todo-chance", player = voice.name(seat), commands)
        }
    })
}
