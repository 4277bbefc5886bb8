//! A reply as the lines of a transcript.

use std::fmt;

use super::{Reply, Voice, answer, notice};
use crate::engine::Phase;
use crate::language::join;
use crate::redact::Audience;
use crate::referee::News;
use crate::rules::Drawn;

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let voice = self.voice();
        if let Some(answer) = &self.answer {
            answer::write(f, answer, voice)?;
        }
        let mut lines = self.news.iter().filter_map(|news| line(news, voice, self.reader));
        lines.try_for_each(|line| f.write_str(&(line + "\n")))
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
        News::TurnBegan { .. } => return None,
        News::OnTurn { phase: Phase::Turn, .. } if voice.is_fixed() => return None,
        News::OnTurn { seat, phase: Phase::Color } => format!("{} must name the colour.", voice.name(seat)),
        News::OnTurn { seat, phase: Phase::More } => {
            format!("{} must play another of that number.", voice.name(seat))
        }
        News::OnTurn { seat, phase: Phase::Drawn }
            if audience.sees(seat) && voice.rules.drawn == Drawn::Ask =>
        {
            format!("{} may play the drawn card if it fits, or pass.", voice.name(seat))
        }
        News::OnTurn { seat, phase: Phase::Drawn } if audience.sees(seat) => {
            voice.sentence(seat, "may", [" play the drawn card."])
        }
        News::OnTurn { seat, .. } => voice.whose_turn(seat),
        News::Exposed(seat) => format!("{} not called UNO.", voice.says(seat, "has")),
        News::Chance { seat, .. } if !audience.sees(seat) => return None,
        News::Chance { seat, ref legal } => {
            let moves = legal.iter().map(|&action| format!("`{}`", voice.written(action)));
            let choices = join(moves.chain(["`wait`".to_owned()]), "or");
            format!("The bots wait: {} may {choices}.", voice.object(seat))
        }
    })
}
