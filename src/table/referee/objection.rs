//! Why a command is refused. `output` puts these into words.

use super::Finding;
use crate::game::cards::BoxError;
use crate::game::engine::{Action, JoinError, Refusal, Seat, SetupError};
use crate::game::rules::RuleOption;
use crate::language::{At, Name, Problem, Span, SyntaxError, Unresolved, Verb};
use crate::table::record::StepError;

#[derive(Clone, Debug)]
pub(crate) enum Objection {
    Syntax(SyntaxError),
    /// The line is no command, but would be `command` from `seat` with a colon after its first word.
    LacksColon {
        error: SyntaxError,
        seat: Seat,
        command: String,
    },
    /// The actor has not the rights that the verb needs.
    LacksRights,
    /// The verb needs a hand, and the actor waits to be dealt one.
    NotSeated,
    /// The verb works only at another venue.
    NotHere(&'static Verb),
    UnknownTopic(At<String>),
    /// Everyday words fit all of these moves.
    SeveralMoves {
        seat: Seat,
        options: Vec<Action>,
    },
    /// Everyday words describe no card that can be played. The grammar's reading is refused `as_written`.
    NoSuchCard {
        seat: Seat,
        as_written: Box<Self>,
    },
    /// No one for whom the actor speaks can jump in.
    CannotJumpIn,
    /// Several of them can.
    WhoJumpsIn,
    /// A host passed on a command for this seat, which a bot is playing.
    BotsSeat(Seat),
    /// A player asked to see another's hand.
    AnothersHand,
    /// A hint was asked for a hand that the view hides.
    HiddenHand(Seat),
    /// A hint was asked for when there is no move to make.
    NothingToHint,
    /// A review was asked for during the first round.
    NoRoundOver,
    /// A bare `review` came when the view is no one player's.
    WhoseReview,
    /// A review was asked for of a round that this player sat out.
    NotDealtIn {
        player: Name,
        round: u16,
    },
    /// A name or a move means nothing at this table.
    Unresolved(Unresolved),
    /// The rules refuse a move. The span is that of the card, in a play.
    Move {
        seat: Seat,
        action: Action,
        refusal: Refusal,
        span: Option<Span>,
    },
    /// A bare `uno` could be a late call or an early one.
    TwoCallers {
        late: Seat,
        early: Seat,
    },
    /// A bare `leave` came when no one is on turn.
    WhoLeaves,
    /// A bare `hand` came when the view shows no one's.
    WhoseHand,
    NotStarted,
    AlreadyStarted,
    /// The hands were asked for before the round was over.
    HandsHidden,
    /// The cards of a pile have such long names that no line could hold them.
    LongPosition,
    /// Several cards were played under rules that have no `multiples`. The span is that of the first `and`.
    NoMultiples(Span),
    CannotJoin(JoinError),
    /// A newcomer was to replace someone who is not yet out of the match.
    StillPlaying(Seat),
    /// A person was given the seat of someone who has left, which would do nothing.
    HasLeft(Seat),
    /// The span is that of the first name too many.
    TooManyPlayers(At<usize>),
    DuplicateName {
        name: At<Name>,
        seated: Name,
    },
    LookAlike {
        name: At<Name>,
        seated: Name,
    },
    InvisibleName(Span),
    UnknownBot(At<String>),
    /// A word after `new` is no rule set and no kind of bot.
    UnknownLevel(At<String>),
    BadValue(&'static RuleOption, At<String>),
    /// Something has been arranged for this player, who would lose their seat.
    WouldUnseat(Seat),
    /// The deck has been edited, and would be built anew.
    WouldRebuildDeck,
    Box(BoxError, Span),
    /// The language reads that word already, so no own kind can have it.
    WordTaken(At<String>),
    /// The span is that of the card or the number to blame, where there is one.
    Setup(SetupError, Option<Span>),
    NoPosition {
        index: usize,
        positions: usize,
        span: Option<Span>,
    },
    /// Only this many commands can be undone.
    NothingToUndo(usize),
    ExpectationFailed(Box<At<Finding>>),
}

impl From<Unresolved> for Objection {
    fn from(error: Unresolved) -> Self {
        Self::Unresolved(error)
    }
}

impl From<SetupError> for Objection {
    fn from(error: SetupError) -> Self {
        Self::Setup(error, None)
    }
}

impl From<StepError> for Objection {
    fn from(error: StepError) -> Self {
        match error {
            StepError::NotStarted => Self::NotStarted,
            StepError::Setup(error) => error.into(),
            StepError::Join(error) => Self::CannotJoin(error),
            StepError::Refused { seat, action, refusal } => Self::Move { seat, action, refusal, span: None },
            StepError::NoPosition { index, positions } => Self::NoPosition { index, positions, span: None },
        }
    }
}

impl Objection {
    /// Whether the line begins with no word of the language.
    pub(crate) const fn is_no_command(&self) -> bool {
        matches!(self, Self::Syntax(SyntaxError { problem: Problem::UnknownCommand(_), .. }))
    }

    /// Points at the part of the command that caused a step to fail.
    pub(crate) const fn at(mut self, place: Option<Span>) -> Self {
        if let Self::Move { span, .. } | Self::Setup(_, span) | Self::NoPosition { span, .. } = &mut self {
            *span = place;
        }
        self
    }
}
