//! What a host gets with a JSON reply: the text for each recipient, and who must decide.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Table;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::Seat;
use crate::language::{Line, Venue, within_limit};
use crate::output::protocol::{ReplyLine, to_line};
use crate::output::render::{Error, Reply, json_line};
use crate::table::referee::{Actor, News, Notice};

/// A table that answers each line as `uno run --host` does.
///
/// ```
/// use uno::{HostedTable, RuleSet, Table};
///
/// let mut table = HostedTable::new(Table::new(RuleSet::Classic, Some(0)).in_memory());
/// assert!(table.answer("players Ann Bob Cy").contains(r#""ok":true"#));
/// assert!(table.answer("start").contains(r#""deciders":["#));
/// ```
pub struct HostedTable {
    table: Table,
    lines: u64,
}

impl HostedTable {
    /// Takes over `table`.
    pub fn new(table: Table) -> Self {
        Self { table: table.with_venue(Venue::Chat), lines: 0 }
    }

    /// Runs a line, and gives its reply or refusal as one line of JSON.
    pub fn answer(&mut self, text: &str) -> String {
        self.lines += 1;
        let text = within_limit(text).map_err(Error::from);
        let line = Line::new(text.as_deref().unwrap_or_default());
        let outcome = text.clone().and_then(|_| self.table.execute_line(&line));
        to_line(&self.table.for_a_host(self.lines, &line, &outcome))
    }

    /// The table itself.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// Raised, it holds the bots after their present move, as `bots off` does.
    pub const fn interrupt(&self) -> &Interrupt {
        self.table.roster().interrupt()
    }
}

/// Whoever has nothing to be told is left out.
#[derive(Serialize)]
pub(crate) struct Texts<'a> {
    /// For everyone who has no text of their own.
    #[serde(skip_serializing_if = "String::is_empty")]
    public: String,
    /// All that each human is to be told, what is public included.
    players: BTreeMap<&'a str, String>,
}

impl Table {
    /// The answer to `line`, which is number `number`.
    pub(crate) fn for_a_host(
        &self,
        number: u64,
        line: &Line<'_>,
        outcome: &Result<Reply, Error>,
    ) -> ReplyLine<impl Serialize, impl Serialize, Texts<'_>> {
        let referee = self.referee();
        let speaker = referee.author(line, self.actor()).ok().and_then(|actor| actor.player);
        let text = |reader| self.locale(reader).during(|| text_for(self, reader, speaker, outcome));
        let told = |seat: Seat| (referee.name(seat).as_str(), text(Some(seat)));
        let players = referee.humans().iter().map(told).filter(|(_, text)| !text.is_empty()).collect();
        ReplyLine {
            text: Some(Texts { public: text(None), players }),
            deciders: Some(referee.deciders().iter().map(|seat| referee.name(seat).clone()).collect()),
            ..json_line(number, line.id().cloned(), outcome)
        }
    }
}

/// What `reader`, or with `None` a spectator, is told of a line from `speaker`.
fn text_for(
    table: &Table,
    reader: Option<Seat>,
    speaker: Option<Seat>,
    outcome: &Result<Reply, Error>,
) -> String {
    let is_speaker = reader.is_some() && reader == speaker;
    let reply = match outcome {
        Ok(reply) => reply,
        Err(error) if is_speaker => return error.to_string(),
        Err(_) => return String::new(),
    };
    let referee = table.referee();
    let layout = table.layout(0);
    let actor = reader.map_or(Actor::SPECTATOR, Actor::player);

    let answer = if is_speaker { layout.answer(reply, referee) } else { String::new() };
    // A choice of language is no news to anyone else.
    let is_private =
        reader != speaker && reply.news.iter().filter_map(News::notice).any(Notice::is_of_language);
    let news = if is_private { String::new() } else { layout.news(reply, actor.audience) };
    // That a player has let a chance go by is a secret, so a `wait` alone is news only to whoever is now asked.
    let is_seen = !news.is_empty() || reply.events().next().is_some();
    let has_a_chance = reader.is_some_and(|seat| referee.human_chances().contains(seat));
    let must_decide = reader.is_some_and(|seat| referee.deciders().contains(seat));
    let has_a_move = is_on_turn(table, reader) && must_decide || has_a_chance;
    let is_newly_asked = must_decide && !reply.news.is_empty() && !is_on_turn(table, reader);
    let standing = if has_a_move && (is_seen || is_newly_asked) {
        layout.table(referee, &actor)
    } else if is_seen {
        layout.standing(referee)
    } else {
        String::new()
    };
    [answer, news, standing].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn is_on_turn(table: &Table, reader: Option<Seat>) -> bool {
    table.game().is_some_and(|game| game.turn() == reader)
}
