//! What a change reports, before anyone puts it into words.

use serde::{Deserialize, Serialize};

use super::{KindFacts, Todo, Undone};
use crate::game::cards::{Card, Color};
use crate::game::engine::{Action, Seat};
use crate::language::Name;
use crate::table::log::Entry;
use crate::table::record::BotName;

#[derive(Clone, Debug)]
pub(crate) enum News {
    Event(Entry),
    Notice(Box<Notice>),
    /// The turn that has just passed ended with a drawn card that did not fit. It is that player's secret.
    Misfit,
    /// The turn has moved on to `seat`.
    TurnBegan {
        seat: Seat,
        top: Card,
    },
    /// A human's secret chance to move out of turn, for which the bots are waiting.
    Chance {
        seat: Seat,
        legal: Vec<Action>,
    },
    /// Who can be caught, once all is done.
    Exposed(Seat),
    /// Who is on turn, once all is done. What they must do is their secret.
    OnTurn {
        seat: Seat,
        todo: Todo,
    },
}

/// An event of the table rather than of the game. None holds a secret.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Notice {
    RulesChosen {
        rules: &'static str,
        dropped: Vec<&'static str>,
    },
    OptionSet {
        option: &'static str,
        value: String,
    },
    BoxChanged {
        #[serde(flatten)]
        facts: KindFacts,
        size: usize,
    },
    BoxDropped,
    Seeded,
    Seated {
        players: Vec<Name>,
    },
    Left {
        player: Name,
        count: usize,
    },
    Joined {
        player: Name,
    },
    Renamed {
        player: Name,
        was: Name,
    },
    DealerChosen {
        player: Option<Name>,
    },
    SeatChanged {
        player: Name,
        bot: Option<BotName>,
    },
    BotsSwitched {
        on: bool,
    },
    ViewChosen {
        view: &'static str,
        player: Option<Name>,
    },
    HandArranged {
        player: Name,
        count: usize,
        returned: usize,
    },
    TopArranged {
        card: Card,
        color: Option<Color>,
    },
    ScoreArranged {
        player: Name,
        score: u32,
    },
    DetailArranged {
        field: &'static str,
    },
    DeckEdited {
        size: usize,
        /// The card that `deck remove` took out, which the reply gives as its answer.
        #[serde(skip)]
        removed: Option<Card>,
    },
    Reset,
    /// The tags of the languages that there are.
    Languages {
        languages: Vec<String>,
    },
    PreferenceSet {
        preference: &'static str,
        value: String,
    },
    Undone {
        count: usize,
        #[serde(skip)]
        what: Vec<Undone>,
    },
    Saved {
        file: String,
    },
    Loaded {
        file: String,
    },
    Fault {
        player: Name,
        kind: FaultKind,
    },
    TimedOut {
        player: Name,
    },
    Interrupted,
}

/// The five ways in which a bot that is not built in can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum FaultKind {
    StartFailure,
    Timeout,
    Crash,
    MalformedAnswer,
    IllegalMove,
}

impl From<Notice> for News {
    fn from(notice: Notice) -> Self {
        Self::Notice(Box::new(notice))
    }
}

impl News {
    pub(crate) const fn entry(&self) -> Option<&Entry> {
        if let Self::Event(entry) = self { Some(entry) } else { None }
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        if let Self::Notice(notice) = self { Some(notice) } else { None }
    }
}

impl Notice {
    pub(crate) fn is_of_language(&self) -> bool {
        matches!(self, Self::Languages { .. } | Self::PreferenceSet { preference: "language", .. })
    }
}
