//! What people read, at the prompt or through a host: short sentences, and the table as they see it.

mod cards;
mod narrate;
mod panel;
mod room;
mod summary;
mod undone;

use std::fmt;

pub(crate) use narrate::recount;
pub(crate) use room::{RoomScreen, room_event};

use self::narrate::narrate;
use self::panel::{Bots, Panel};
use super::{Answer, Manner, Reply, Voice, answer, notice, text};
use crate::engine::{Game, Phase, Seat};
use crate::language::HandOrder;
use crate::protocol::Outlook;
use crate::redact::Audience;
use crate::referee::{Actor, News, Notice, Referee, Sight};

/// A screen at least this wide has room for the list of commands below the overview of `help`.
const WIDE: usize = 72;

const REVIEW_OFFER: &str = "`review` judges your moves.";

/// Where text is to be shown.
#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub manner: Manner,
    /// The columns of a terminal. With 0 no card is drawn.
    pub width: usize,
    pub order: HandOrder,
}

impl Page {
    pub(crate) fn voice(self, referee: &Referee) -> Voice<'_> {
        Voice::of(referee).in_manner(self.manner)
    }

    /// What `reply` tells `audience` has happened. Whose move it is, is left to [`Page::table`].
    pub(crate) fn news(self, reply: &Reply, audience: Audience) -> String {
        let voice = reply.voice().in_manner(self.manner);
        let is_event = |news: &News| matches!(news, News::Event(_) | News::TurnBegan { .. });
        let mut lines = Vec::new();
        for run in reply.news.chunk_by(|one, other| is_event(one) && is_event(other)) {
            match &run[0] {
                News::Notice(notice) => lines.push(self.notice(notice, voice)),
                News::Chance { .. } | News::Exposed(_) | News::OnTurn { .. } => {}
                News::Event(_) | News::TurnBegan { .. } if voice.is_fixed() => {
                    lines.extend(run.iter().filter_map(|news| text::line(news, voice, audience)));
                }
                News::Event(_) | News::TurnBegan { .. } => {
                    let entries: Vec<_> = run.iter().filter_map(News::entry).collect();
                    lines.extend(narrate(&entries, audience, voice));
                }
            }
        }
        lines.join("\n")
    }

    fn notice(self, notice: &Notice, voice: Voice<'_>) -> String {
        match notice {
            Notice::Undone { what, .. } => undone::took_back(what, voice),
            Notice::RulesChosen { .. } if !voice.rules.edition().is_standard() => {
                format!("{} `help` tells what each card does.", notice::text(notice, voice))
            }
            Notice::Interrupted => "The bots have stopped; Enter lets them go on.".to_owned(),
            notice => notice::text(notice, voice),
        }
    }

    /// The answer of `reply`, if it has one, for the `actor` who asked.
    pub(crate) fn answer(self, reply: &Reply, referee: &Referee, actor: &Actor) -> String {
        let voice = self.voice(referee);
        match &reply.answer {
            None => String::new(),
            Some(Answer::Sight(Sight::State(_))) if referee.game().is_some() => self.table(referee, actor),
            Some(Answer::Sight(Sight::Hand { player, cards, peek })) => {
                let heading =
                    format!("{}{}", if *peek { "(peek) " } else { "" }, cards::hand_heading(player));
                cards::hand(&heading, cards, crate::cards::Faces::NONE, voice, self)
            }
            Some(Answer::Sight(Sight::Log { entries, audience }))
                if !voice.is_fixed() && !entries.is_empty() =>
            {
                recount(entries, *audience, voice)
            }
            Some(Answer::Help(help)) if self.manner == Manner::Terminal && self.width < WIDE => {
                help.text.clone()
            }
            Some(other) => InVoice(other, voice).to_string().trim_end().to_owned(),
        }
    }

    /// What anyone is told of how the game stands: whose turn it is, or the summary of a round that is over.
    pub(crate) fn standing(self, referee: &Referee) -> String {
        match referee.game().and_then(Game::turn) {
            Some(turn) => format!("It is {} turn.", self.voice(referee).owner(turn)),
            None => self.table(referee, &Actor::SPECTATOR),
        }
    }

    /// The table as `actor` sees it: the panel during a round, and the summary after one.
    pub(crate) fn table(self, referee: &Referee, actor: &Actor) -> String {
        let seat = actor.audience.seat().or(actor.visible_speaker());
        let turn = referee.game().and_then(Game::turn);
        let is_held = turn.is_some_and(|turn| !referee.is_human(turn) && !referee.is_driven(turn));
        let bots = if is_held { Bots::Held } else { Bots::Patient };
        let text = self.draw(&referee.outlook(seat), seat, bots, self.voice(referee));
        let next = match referee.phase() {
            Phase::RoundOver if self.manner == Manner::Terminal => "Enter deals the next round.",
            Phase::MatchOver if self.manner == Manner::Terminal => "`rematch` deals another match.",
            _ => return text,
        };
        match referee.humans().len() {
            0 => format!("{text}\n{next}"),
            1 => format!("{text}\n{REVIEW_OFFER}\n{next}"),
            _ => format!("{text}\n`review NAME` judges a player's moves.\n{next}"),
        }
    }

    /// The panel or the summary for whoever has `outlook`, and sits at `seat`. Before the deal there is neither.
    fn draw(self, outlook: &Outlook, seat: Option<Seat>, bots: Bots, voice: Voice<'_>) -> String {
        let Outlook { state, cues } = outlook;
        match (&cues.result, state.top) {
            (Some(result), _) => summary::summary(state, result, voice, self),
            (None, Some(top)) => Panel { state, cues, top, seat, bots, voice, page: self }.text(),
            (None, None) => String::new(),
        }
    }
}

/// An answer in the transcript's layout, but with the cards as people read them.
struct InVoice<'a>(&'a Answer, Voice<'a>);

impl fmt::Display for InVoice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        answer::write(f, self.0, self.1)
    }
}
