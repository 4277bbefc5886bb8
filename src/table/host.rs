//! What a host gets with a JSON reply: the text for each recipient, and who must decide.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Company, Table};
use crate::engine::Seat;
use crate::interrupt::Interrupt;
use crate::language::{Line, Name};
use crate::referee::Actor;
use crate::render::{Error, Reply, json_line};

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
    lines: usize,
}

impl HostedTable {
    /// Takes over `table`.
    pub fn new(table: Table) -> Self {
        Self { table: table.with_company(Company::Host), lines: 0 }
    }

    /// Runs a line, and gives its reply or refusal as one line of JSON.
    pub fn answer(&mut self, text: &str) -> String {
        self.lines += 1;
        let outcome = self.table.execute(text);
        let line = Line::new(if Line::is_too_long(text) { "" } else { text });
        let reply =
            json_line(self.lines, line.id(), &outcome, Some(ForHosts::new(&self.table, &line, &outcome)));
        serde_json::to_string(&reply).expect("every key of a reply is a string")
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

#[derive(Serialize)]
pub(crate) struct ForHosts<'a> {
    text: Text<'a>,
    deciders: Vec<&'a Name>,
}

/// Whoever has nothing to be told is left out.
#[derive(Serialize)]
struct Text<'a> {
    /// For everyone who has no text of their own.
    #[serde(skip_serializing_if = "String::is_empty")]
    public: String,
    /// All that each human is to be told, what is public included.
    players: BTreeMap<&'a str, String>,
}

impl<'a> ForHosts<'a> {
    pub(crate) fn new(table: &'a Table, line: &Line<'_>, outcome: &Result<Reply, Error>) -> Self {
        let referee = table.referee();
        let speaker = line
            .split_speaker()
            .ok()
            .and_then(|(speaker, _)| referee.actor(speaker.as_ref(), table.actor()).ok()?.player);
        let told = |seat: Seat| (referee.name(seat).as_str(), text_for(table, Some(seat), speaker, outcome));
        let players = referee.humans().iter().map(told).filter(|(_, text)| !text.is_empty()).collect();
        Self {
            text: Text { public: text_for(table, None, speaker, outcome), players },
            deciders: referee.deciders().iter().map(|seat| referee.name(seat)).collect(),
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
    let page = table.page(0);
    let actor = reader.map_or(Actor::SPECTATOR, Actor::player);

    let answer = if is_speaker { page.answer(reply, referee, &actor) } else { String::new() };
    let news = page.news(reply, actor.audience);
    // That a player has let a chance go by is a secret, so a `wait` alone is news only to whoever is now asked.
    let is_seen = !news.is_empty() || reply.events().next().is_some();
    let must_decide = reader.is_some_and(|seat| referee.deciders().contains(seat));
    let standing = if must_decide && !reply.news.is_empty() && (is_seen || !is_on_turn(table, reader)) {
        page.table(referee, &actor)
    } else if is_seen {
        page.standing(referee)
    } else {
        String::new()
    };
    [answer, news, standing].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn is_on_turn(table: &Table, reader: Option<Seat>) -> bool {
    table.game().is_some_and(|game| game.turn() == reader)
}
