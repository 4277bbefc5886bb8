//! What people read, at the prompt or through a host: short sentences, and the table as they see it.

mod cards;
mod news;
mod panel;
#[cfg(feature = "rooms")]
mod room;
mod summary;
mod undone;

use std::fmt;

pub(crate) use news::recount;
#[cfg(feature = "rooms")]
pub(crate) use room::{RoomScreen, preference_text, room_event};

use self::panel::{BotStatus, Panel};
use super::help::help;
use super::{Data, Manner, Reply, Voice, answer, notice, text};
use crate::game::cards::Faces;
use crate::game::engine::{Event, Game, Phase, Seat};
use crate::language::{HandOrder, say};
use crate::output::protocol::Outlook;
use crate::table::log::Audience;
use crate::table::referee::{Actor, Answer, News, Notice, Referee};

/// A screen at least this wide has room for the list of commands below the overview of `help`.
const WIDE: usize = 72;

/// Where text is to be shown.
#[derive(Clone, Copy)]
pub(crate) struct TextLayout {
    pub manner: Manner,
    /// The columns of a terminal. With 0 no card is drawn.
    pub width: usize,
    pub order: HandOrder,
}

impl TextLayout {
    pub(crate) fn voice(self, referee: &Referee) -> Voice<'_> {
        Voice::of(referee).in_manner(self.manner)
    }

    /// What `reply` tells `audience` has happened. Whose move it is, is left to [`Page::table`].
    pub(crate) fn news(self, reply: &Reply, audience: Audience) -> String {
        let voice = reply.voice().in_manner(self.manner);
        let is_event = |news: &News| matches!(news, News::Event(_) | News::Misfit | News::TurnBegan { .. });
        let mut lines = Vec::new();
        for run in reply.news.chunk_by(|one, other| is_event(one) && is_event(other)) {
            match &run[0] {
                News::Notice(notice) => lines.push(self.notice(notice, voice)),
                News::Chance { .. } | News::Exposed(_) | News::OnTurn { .. } => {}
                News::Event(_) | News::Misfit | News::TurnBegan { .. } if voice.is_fixed() => {
                    lines.extend(run.iter().filter_map(|news| text::line(news, voice, audience)));
                }
                News::Event(_) | News::Misfit | News::TurnBegan { .. } => {
                    let entries: Vec<_> = run.iter().filter_map(News::entry).collect();
                    lines.extend(news::fresh(&entries, opens_with_a_misfit(run), audience, voice));
                }
            }
        }
        lines.join("\n")
    }

    fn notice(self, notice: &Notice, voice: Voice<'_>) -> String {
        match notice {
            Notice::Undone { what, .. } => undone::took_back(what, voice),
            Notice::RulesChosen { .. }
                if self.manner == Manner::Terminal && !voice.rules.card_box().is_standard() =>
            {
                format!("{} {}", notice::text(notice, voice), say!("notice-cards-help"))
            }
            Notice::Interrupted => say!("notice-interrupted-enter"),
            notice => notice::text(notice, voice),
        }
    }

    /// What `reply` shows besides its news. The table is drawn as it is at `referee`.
    pub(crate) fn answer(self, reply: &Reply, referee: &Referee) -> String {
        match &reply.data {
            Some(Data::Answer(Answer::State(_, actor))) if referee.game().is_some() => {
                self.table(referee, actor)
            }
            _ => self.data(reply),
        }
    }

    pub(crate) fn data(self, reply: &Reply) -> String {
        let voice = reply.voice().in_manner(self.manner);
        match &reply.data {
            None => String::new(),
            Some(Data::Answer(Answer::Hand { player, cards, peek })) => {
                let heading = answer::marked(cards::hand_heading(player), *peek);
                cards::hand(&heading, cards, Faces::NONE, voice, self)
            }
            Some(Data::Answer(Answer::Log { entries, audience }))
                if !voice.is_fixed() && !entries.is_empty() =>
            {
                recount(entries, *audience, voice)
            }
            Some(Data::Answer(Answer::Help(page))) => {
                help(page, voice.rules, self.manner != Manner::Terminal || self.width >= WIDE)
            }
            Some(other) => InVoice(other, voice).to_string().trim_end().to_owned(),
        }
    }

    /// What anyone is told of how the game stands: whose turn it is, or the summary of a round that is over.
    pub(crate) fn standing(self, referee: &Referee) -> String {
        match referee.game().and_then(Game::turn) {
            Some(turn) if referee.is_paused() => {
                say!("todo-turn-paused", player = referee.name(turn))
            }
            Some(turn) => self.voice(referee).whose_turn(turn),
            None => self.table(referee, &Actor::SPECTATOR),
        }
    }

    /// The table as `actor` sees it: the panel during a round, and the summary after one.
    pub(crate) fn table_alone(self, referee: &Referee, actor: &Actor) -> String {
        let seat = actor.audience.seat().or(actor.visible_speaker());
        let turn = referee.game().and_then(Game::turn);
        let is_held = turn.is_some_and(|turn| !referee.is_human(turn) && !referee.is_driven(turn));
        let is_awaited = seat.is_some_and(|seat| referee.awaited().contains(seat));
        let bots = match (is_held, is_awaited) {
            (true, _) => BotStatus::Held,
            (false, true) => BotStatus::Waiting,
            (false, false) => BotStatus::Idle,
        };
        self.draw(&Outlook::of(referee, seat), seat, bots, self.voice(referee))
    }

    /// The same, with what can be done once a round is over.
    pub(crate) fn table(self, referee: &Referee, actor: &Actor) -> String {
        let text = self.table_alone(referee, actor);
        let next = match referee.phase() {
            Phase::RoundOver if self.manner == Manner::Terminal => say!("summary-next-round"),
            Phase::MatchOver if self.manner == Manner::Terminal => say!("summary-rematch"),
            _ => return text,
        };
        match referee.humans().len() {
            0 => format!("{text}\n{next}"),
            1 => format!("{text}\n{}\n{next}", say!("summary-review")),
            _ => format!("{text}\n{}\n{next}", say!("summary-review-named")),
        }
    }

    /// The hands that `actor` may see during a round, besides the one that the panel shows.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn other_hands(self, referee: &Referee, actor: &Actor) -> String {
        let Some(game) = referee.game().filter(|game| game.phase().in_play()) else { return String::new() };
        let voice = self.voice(referee);
        let seats = game
            .active()
            .iter()
            .filter(|&seat| actor.audience == Audience::All && Some(seat) != actor.speaker);
        seats
            .map(|seat| {
                let cards = voice.cards(&Vec::from_iter(game.hand(seat).iter()));
                say!("name-labelled", label = referee.name(seat).shown(), text = cards) + "\n"
            })
            .collect()
    }

    /// The panel or the summary for whoever has `outlook`, and sits at `seat`. Before the deal there is neither.
    fn draw(self, outlook: &Outlook, seat: Option<Seat>, bots: BotStatus, voice: Voice<'_>) -> String {
        let Outlook { state, cues } = outlook;
        match (&cues.result, state.top) {
            (Some(result), _) => summary::summary(state, result, voice, self),
            (None, Some(top)) => Panel { outlook, top, seat, bots, voice, layout: self }.text(),
            (None, None) => String::new(),
        }
    }
}

/// Whether the first turn of `news` that was passed ended with a card that did not fit.
fn opens_with_a_misfit(news: &[News]) -> bool {
    let is_pass = |news: &News| news.entry().is_some_and(|entry| matches!(entry.event, Event::Passed { .. }));
    matches!(news.iter().skip_while(|news| !is_pass(news)).nth(1), Some(News::Misfit))
}

/// An answer in the transcript's layout, but with the cards as people read them.
struct InVoice<'a>(&'a Data, Voice<'a>);

impl fmt::Display for InVoice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        answer::write(f, self.0, self.1)
    }
}
