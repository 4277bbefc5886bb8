//! What a line says, before any name is looked up.

use super::Name;
use crate::bots::BotKind;
use crate::cards::{Card, Color, Shade, Side};
use crate::engine::{Action, Direction, Phase, Play};
use crate::rules::{RuleOption, RuleSet};

/// A place in a line, kept as the number of bytes after it, which is what a parser has at hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span(pub(super) usize);

impl Span {
    /// The part of `line` from this place on.
    pub(super) fn rest_of(self, line: &str) -> &str {
        line.get(line.len().saturating_sub(self.0)..).unwrap_or_default()
    }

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

impl<T: Clone> At<T> {
    /// The values of a list, without their places.
    pub(crate) fn values<List: FromIterator<T>>(list: &[Self]) -> List {
        list.iter().map(|item| item.value.clone()).collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Change(Change),
    Look(Look),
    Hint,
    Review(Option<At<Name>>),
    Help(Option<At<String>>),
    Expect(At<Fact>),
    View(At<Viewpoint>),
    Version(At<u64>),
    Auto,
    Undo(usize),
    Save(At<String>),
    Load(At<String>),
    Quit,
    Prefer(Preference),
    Prompt(PromptCommand),
}

/// A choice about how one plays, which is no part of a game. With `None` it is only shown.
#[derive(Clone, Debug)]
pub(crate) enum Preference {
    Name(Option<At<Name>>),
    /// Milliseconds before each move of a bot.
    Pace(Option<u32>),
    Sort(Option<HandOrder>),
}

/// How a hand is laid out for people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HandOrder {
    #[default]
    Color,
    Number,
}

impl HandOrder {
    pub(crate) const ALL: [Self; 2] = [Self::Color, Self::Number];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::Number => "number",
        }
    }
}

/// A command that needs the prompt's own files.
#[derive(Clone, Debug)]
pub(crate) enum PromptCommand {
    Resume,
    Stats,
    /// Writes the set-up to this file, or else to `init.uno`.
    Remember(Option<At<String>>),
    Golden(At<String>),
}

/// What `new` was told.
#[derive(Clone, Debug, Default)]
pub(crate) struct NewMatch {
    pub set: Option<RuleSet>,
    pub seats: Option<At<usize>>,
    pub level: Option<BotKind>,
}

/// A command that the referee carries out, and that `undo` takes back.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Setup(Setup),
    Arrange(Arrange),
    Seating(Seating),
    Deck(DeckEdit),
    Move(Move),
    NextRound,
    New(NewMatch),
    Rematch,
    Reset,
}

/// Lets the grammar make a [`Command`] of any of its parts.
macro_rules! parts_of_a_change {
    ($($variant:ident($part:ty)),+) => {$(
        impl From<$part> for Command {
            fn from(part: $part) -> Self {
                Self::Change(Change::$variant(part))
            }
        }
    )+};
}

parts_of_a_change!(Setup(Setup), Arrange(Arrange), Seating(Seating), Deck(DeckEdit), Move(Move));

impl Command {
    /// The file that the command names, if any.
    pub(super) const fn file_mut(&mut self) -> Option<&mut At<String>> {
        if let Self::Save(file)
        | Self::Load(file)
        | Self::Prompt(PromptCommand::Golden(file) | PromptCommand::Remember(Some(file))) = self
        {
            return Some(file);
        }
        None
    }

    /// The move, if this is one.
    pub(crate) const fn as_move(&self) -> Option<&Move> {
        if let Self::Change(Change::Move(written)) = self { Some(written) } else { None }
    }
}

/// A command that must come before the deal.
#[derive(Clone, Debug)]
pub(crate) enum Setup {
    Rules(RuleSet),
    Set(&'static RuleOption, At<String>),
    /// `None` is `random`.
    Seed(Option<u64>),
    Players(Vec<At<Name>>),
    /// `None` is `draw`.
    Dealer(Option<At<Name>>),
    Start,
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
    Join(At<Name>),
    Rename(At<Name>, At<Name>),
    Kick(At<Name>),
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
pub(crate) enum DeckEdit {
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
    Play(At<Play>, Option<Target>),
    /// `play` with no card: the one just drawn, with a colour, a player to swap with and the call.
    PlayDrawn { color: Option<Color>, target: Option<Target>, uno: bool },
    /// Plays with `and` between them, all or nothing. Each but the last keeps the turn, and so may that. The span
    /// is that of the first `and`.
    Run(Vec<At<Play>>, Span),
    /// `challenge` with no kind.
    AnyChallenge,
    /// `catch NAME`: a catch, but only of that player.
    CatchNamed(At<Name>),
    /// `accept`: a draw, but only of a penalty.
    Accept,
    /// A move that needs nothing looked up.
    Plain(Action),
}

/// The player whom a play swaps hands with.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub name: At<Name>,
    /// The word `with` in `swap with uno`, which may instead be a player called With, and the call.
    pub maybe_with: Option<Name>,
}

#[derive(Clone, Debug)]
pub(crate) enum Look {
    Hand(Option<At<Name>>),
    State,
    Legal,
    Score,
    Rules,
    Log(Option<usize>),
    Card(Card),
    Compare(Card, Card),
    /// The draw pile, or one position in it.
    Deck(Option<At<usize>>),
    DeckSize,
    /// Everyone's cards, once the round is over.
    Hands,
}

#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Turn(At<Name>),
    Phase(Phase),
    Top(Card),
    Color(Shade),
    Side(Side),
    Backs(At<Name>, Vec<At<Card>>),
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
    Places(Vec<At<Name>>),
}
