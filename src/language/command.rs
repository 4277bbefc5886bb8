//! What a line says, before any name is looked up.

use super::Name;
use crate::cards::{Card, Color};
use crate::engine::{Action, Direction, Phase, Play};
use crate::rules::{RuleOption, RuleSet};

/// A place in a line, kept as the number of bytes after it, which is what a parser has at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span(pub(super) usize);

impl Span {
    /// The column in `line`, in characters from 1.
    pub(crate) fn column(self, line: &str) -> usize {
        let offset = line.len().saturating_sub(self.0);
        line.char_indices().take_while(|&(index, _)| index < offset).count() + 1
    }
}

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct At<T> {
    pub value: T,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Setup(Setup),
    Arrange(Arrange),
    Seating(Seating),
    View(At<Viewpoint>),
    Deck(DeckCommand),
    Move(Move),
    Flow(Flow),
    Look(Look),
    Expect(At<Fact>),
}

#[derive(Clone, Debug)]
pub(crate) enum Setup {
    Version(At<u64>),
    Rules(RuleSet),
    Set(&'static RuleOption, At<String>),
    /// `None` is `random`.
    Seed(Option<u64>),
    Players(Vec<At<Name>>),
    /// `None` is `draw`.
    Dealer(Option<At<Name>>),
    Start,
    New(Option<RuleSet>, Option<At<usize>>),
    Rematch,
    Reset,
}

#[derive(Clone, Debug)]
pub(crate) enum Arrange {
    Hand(At<Name>, Vec<At<Card>>),
    Top(At<Card>, Option<Color>),
    Score(At<Name>, u32),
}

#[derive(Clone, Debug)]
pub(crate) enum Seating {
    Bot(At<Name>, At<String>),
    Human(At<Name>),
    Bots(bool),
}

/// Whose secrets replies show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Viewpoint {
    All,
    Public,
    Turn,
    Player(Name),
}

#[derive(Clone, Debug)]
pub(crate) enum DeckCommand {
    Show(Option<At<usize>>),
    Size,
    Add(Card, Option<At<usize>>),
    Remove(At<usize>),
    Stack(Vec<At<Card>>),
    Shuffle,
    Sort,
    Clear,
}

#[derive(Clone, Debug)]
pub(crate) enum Move {
    /// A play, and the player to swap with.
    Play(At<Play>, Option<At<Name>>),
    /// `play` with no card: the one just drawn, with a colour, a player to swap with and the call.
    PlayDrawn { color: Option<Color>, target: Option<At<Name>>, uno: bool },
    /// `challenge` with no kind.
    AnyChallenge,
    /// `catch NAME`: a catch, but only of that player.
    CatchNamed(At<Name>),
    /// `accept`: a draw, but only of a penalty.
    Accept,
    /// A move that needs nothing looked up.
    Plain(Action),
}

#[derive(Clone, Debug)]
pub(crate) enum Flow {
    Next,
    Auto,
    Undo(usize),
    Save(At<String>),
    Load(At<String>),
    Quit,
}

#[derive(Clone, Debug)]
pub(crate) enum Look {
    Hand(Option<At<Name>>),
    State,
    Legal,
    Score,
    Rules,
    Log(Option<usize>),
    Hint,
    Card(Card),
    Compare(Card, Card),
    Help(Option<At<String>>),
}

#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Turn(At<Name>),
    Phase(Phase),
    Top(Card),
    Color(Color),
    Direction(Direction),
    Cards(At<Name>, usize),
    Hand(At<Name>, Vec<At<Card>>),
    Deck(usize),
    Discards(usize),
    Pending(usize),
    Exposed(Option<At<Name>>),
    Score(At<Name>, usize),
    Winner(Option<At<Name>>),
    Champion(Option<At<Name>>),
}
