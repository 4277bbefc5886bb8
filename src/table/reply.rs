//! What a command gives back, before it is put into words or JSON.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::Error;
use crate::arena::{Fault, FaultKind};
use crate::cards::{Card, Color};
use crate::engine::{Action, Event, Phase, Seat};
use crate::language::Name;
use crate::protocol::{Entry, Eyes, State};
use crate::rules::Rules;

/// What an accepted command did and showed. It prints as the lines of a transcript, and serializes as
/// the `events` and `data` of a JSON reply.
#[derive(Clone, Debug)]
pub struct Reply {
    pub(super) items: Vec<Item>,
    pub(super) answer: Option<Answer>,
    pub(super) names: Arc<[Name]>,
    pub(super) rules: Rules,
    /// The table's view, which JSON events follow.
    pub(super) eyes: Eyes,
    /// The player who was named before the command, whose view the text shows.
    pub(super) speaker: Option<Seat>,
    pub(super) quit: bool,
    pub(crate) faults: Vec<FaultReport>,
}

/// A fault, and the game at that moment.
#[derive(Clone, Debug)]
pub(crate) struct FaultReport {
    pub fault: Fault,
    pub saved_game: String,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    Event(Entry),
    Notice(Notice),
    /// The start of a turn in the simple game.
    Heading {
        seat: Seat,
        top: Card,
    },
    /// A human's secret chance to move out of turn, for which the bots are waiting.
    Chance {
        seat: Seat,
        legal: Vec<Action>,
    },
    /// Who can be caught once all is done.
    Exposed(Seat),
    /// Who is on turn once all is done.
    Standing {
        seat: Seat,
        phase: Phase,
    },
}

/// An event of the table rather than of the game. None holds a secret.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Notice {
    RulesChosen { rules: &'static str, dropped: Vec<&'static str> },
    OptionSet { option: &'static str, value: String },
    Seeded,
    Seated { players: Vec<Name> },
    Left { player: Name, count: usize },
    DealerChosen { player: Option<Name> },
    SeatChanged { player: Name, bot: Option<String> },
    BotsSwitched { on: bool },
    ViewChosen { view: &'static str, player: Option<Name> },
    HandArranged { player: Name, count: usize, returned: usize },
    TopArranged { card: Card, color: Option<Color> },
    ScoreArranged { player: Name, score: u32 },
    DeckEdited { size: usize },
    Reset,
    Undone { count: usize },
    Saved { file: String },
    Loaded { file: String },
    Fault { player: Name, kind: FaultKind },
    Interrupted,
}

/// The answer to a look: the `data` of a JSON reply.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Deck {
        cards: Vec<Card>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        peek: bool,
    },
    Size {
        size: usize,
    },
    Removed {
        removed: Card,
        peek: bool,
    },
    Hand {
        player: String,
        cards: Vec<Card>,
        peek: bool,
    },
    State(Box<State>),
    Legal {
        legal: Vec<String>,
    },
    Scores {
        scores: Vec<Score>,
        target: u32,
    },
    Rules {
        rules: Map<String, Value>,
    },
    Log {
        events: Vec<Value>,
        #[serde(skip)]
        lines: Vec<String>,
    },
    Hints {
        hints: Vec<Hint>,
    },
    Card {
        card: Card,
        action_code: u8,
        value: u32,
    },
    Comparison {
        cards: [Card; 2],
        symbol: Order,
        color: Order,
        both: Order,
    },
    Help {
        help: String,
    },
    Refused {
        refused: Error,
    },
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Score {
    pub name: String,
    pub score: u32,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Hint {
    #[serde(rename = "move")]
    pub command: String,
    pub chance: f64,
    pub margin: f64,
    pub reason: String,
}

/// How one card stands to another: -1, 0 or 1 in JSON.
#[derive(Clone, Copy, Debug)]
pub(super) struct Order(pub Ordering);

impl Serialize for Order {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i8(self.0 as i8)
    }
}

impl Reply {
    pub(super) const fn new(names: Arc<[Name]>, rules: Rules, eyes: Eyes) -> Self {
        Self {
            items: Vec::new(),
            answer: None,
            names,
            rules,
            eyes,
            speaker: None,
            quit: false,
            faults: Vec::new(),
        }
    }

    pub(super) fn notice(&mut self, notice: Notice) {
        self.items.push(Item::Notice(notice));
    }

    pub(super) fn answering(self, answer: Answer) -> Self {
        Self { answer: Some(answer), ..self }
    }

    /// Whether the command was `quit`.
    pub const fn is_quit(&self) -> bool {
        self.quit
    }

    /// Whether the command changed anything.
    pub(crate) fn has_news(&self) -> bool {
        !self.items.is_empty()
    }

    /// Whether what happened before this reply has been taken back, or belongs to another round.
    pub(crate) fn breaks_with_the_past(&self) -> bool {
        self.items.iter().any(|item| match item {
            Item::Event(entry) => matches!(entry.event, Event::RoundStarted { .. }),
            item => matches!(item, Item::Notice(Notice::Undone { .. } | Notice::Loaded { .. })),
        })
    }

    /// Drops the closing lines on whose move it is, for a front end that shows that in its own way.
    pub(crate) fn drop_standing(&mut self) {
        self.items
            .retain(|item| !matches!(item, Item::Chance { .. } | Item::Exposed(_) | Item::Standing { .. }));
    }

    /// Hides every secret of the events.
    pub(crate) const fn make_public(&mut self) {
        (self.eyes, self.speaker) = (Eyes::Public, None);
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.items.iter().filter_map(|item| if let Item::Event(entry) = item { Some(entry) } else { None })
    }
}
