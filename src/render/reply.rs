//! What an accepted command gives back, ready to be put into words or JSON.

use std::sync::Arc;

use super::{Error, Help, Hint, Voice};
use crate::cards::{Card, Side};
use crate::engine::Event;
use crate::language::Name;
use crate::redact::Audience;
use crate::referee::{News, Referee, Sight};
use crate::review::Review;
use crate::rules::Rules;

/// What an accepted command did and showed. It prints as the lines of a transcript, and serializes as
/// the `events` and `data` of a JSON reply.
#[derive(Clone, Debug)]
pub struct Reply {
    pub(crate) news: Vec<News>,
    pub(crate) answer: Option<Answer>,
    pub(crate) names: Arc<[Name]>,
    pub(crate) rules: Rules,
    /// The side in play once all is done.
    pub(crate) side: Side,
    /// The table's view. Events follow it, so that a host can pass each secret on.
    pub(crate) host: Audience,
    /// The view of whoever gave the command, which the text follows.
    pub(crate) reader: Audience,
    pub(crate) quit: bool,
}

/// The `data` of a JSON reply.
#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Sight(Sight),
    Hints(Vec<Hint>),
    Review(Box<Review>),
    Help(Help),
    /// The refusal that a `!` asked for. `unread` is whether the line was not even in the language, though the
    /// `!` did not say so: a typo would pass for a test of the rules.
    Refused {
        error: Error,
        unread: bool,
    },
}

impl Reply {
    /// A reply that tells `audience` the `news` of a table as it now stands.
    pub(crate) fn new(referee: &Referee, audience: Audience, news: Vec<News>) -> Self {
        Self {
            news,
            answer: None,
            names: referee.names().clone(),
            rules: *referee.rules(),
            side: referee.side(),
            host: audience,
            reader: audience,
            quit: false,
        }
    }

    pub(super) fn voice(&self) -> Voice<'_> {
        Voice::new(&self.names, &self.rules, self.side)
    }

    /// Whether the command was `quit`.
    pub const fn is_quit(&self) -> bool {
        self.quit
    }

    /// What happened in the game, the bots' replies included. Each event comes with its secret cards if the
    /// table's `view` shows them, and those are for its [`Event::witness`] alone.
    ///
    /// ```
    /// use uno::{Event, RuleSet, Table};
    ///
    /// let mut table = Table::new(RuleSet::Classic, Some(0));
    /// table.execute("players Ann Bob Cy")?;
    /// let reply = table.execute("start")?;
    /// let hands = reply.events().filter(|(event, _)| matches!(event, Event::Dealt { .. }));
    /// assert_eq!(hands.map(|(_, cards)| cards.len()).collect::<Vec<_>>(), [7, 7, 7]);
    /// # Ok::<(), uno::Error>(())
    /// ```
    pub fn events(&self) -> impl Iterator<Item = (Event, &[Card])> {
        self.news.iter().filter_map(News::entry).map(|entry| (entry.event, entry.shown(self.host)))
    }
}
