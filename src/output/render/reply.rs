//! What an accepted command gives back, ready to be put into words or JSON.

use std::sync::Arc;

use super::{Error, Voice};
use crate::game::cards::{Card, Side};
use crate::game::engine::{Event, GameBuilder};
use crate::game::rules::Rules;
use crate::language::{Locale, Name};
use crate::table::log::Audience;
use crate::table::referee::{Answer, News, Referee};
use crate::table::review::Findings;

/// What an accepted command did and showed. It prints as the lines of a transcript, and serializes as
/// the `events` and `data` of a JSON reply.
#[derive(Clone, Debug)]
pub struct Reply {
    pub(crate) news: Vec<News>,
    pub(crate) data: Option<Data>,
    pub(crate) names: Arc<[Name]>,
    /// It has the rules, and is cheaper to keep than a copy of them.
    pub(crate) setup: Arc<GameBuilder>,
    /// The side in play once all is done.
    pub(crate) side: Side,
    /// The table's view. Events follow it, so that a host can pass each secret on.
    pub(crate) host: Audience,
    /// The view of whoever gave the command, which the text follows.
    pub(crate) reader: Audience,
    pub(crate) quit: bool,
    /// The language that it prints in. Without one, it is that of whoever prints it.
    pub(crate) locale: Option<Locale>,
}

/// What a command shows, besides its news.
#[derive(Clone, Debug)]
pub(crate) enum Data {
    Answer(Answer),
    Findings(Findings),
    /// The refusal that a `!` asked for.
    Refused(Error),
}

impl Reply {
    /// A reply that tells `audience` the `news` of a table as it now stands.
    pub(crate) fn new(referee: &Referee, audience: Audience, news: Vec<News>) -> Self {
        Self {
            news,
            data: None,
            names: referee.names().clone(),
            setup: referee.state().setup.clone(),
            side: referee.side(),
            host: audience,
            reader: audience,
            quit: false,
            locale: None,
        }
    }

    pub(crate) fn showing(self, data: Data) -> Self {
        Self { data: Some(data), ..self }
    }

    pub(super) fn locale(&self) -> Locale {
        self.locale.unwrap_or_else(Locale::current)
    }

    pub(super) fn voice(&self) -> Voice<'_> {
        Voice::new(&self.names, self.rules(), self.side)
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.setup.rules()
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
