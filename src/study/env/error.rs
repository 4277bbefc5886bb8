use super::MAX_GAMES;
use crate::game::engine::SetupError;

/// Why an environment refused a call. Unless it says otherwise, nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EnvError {
    /// The rules cannot be played at this table.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The opponents do not fill the other seats.
    #[error("a table of {players} needs {} opponents, not {given}", players - 1)]
    Opponents {
        /// The seats of the task.
        players: usize,
        /// The opponents given.
        given: usize,
    },
    /// A batch cannot have this many games.
    #[error("a batch has 1 to {MAX_GAMES} games, not {0}")]
    Games(usize),
    /// A slice is too short or too long.
    #[error("{wanted} {what} are needed, not {given}")]
    Length {
        /// What it holds.
        what: &'static str,
        /// The right length.
        wanted: usize,
        /// Its length.
        given: usize,
    },
    /// The mask does not have this action.
    #[error("{}action {action} {cause}", game.map(|game| format!("game {game}: ")).unwrap_or_default())]
    Masked {
        /// The place of the game in its batch.
        game: Option<usize>,
        /// The number given.
        action: i64,
        /// What it stands for, and what is wrong with it.
        cause: String,
    },
    /// No game is under way.
    #[error("no game is under way; reset first")]
    NotInPlay,
    /// Deal after deal ended before the learner had to decide. A reset is needed.
    #[error("under these rules the games end before the learner has anything to decide")]
    NoDecision,
    /// The interrupt was raised in the middle of the work. A reset is needed.
    #[error("the step was interrupted; reset first")]
    Interrupted,
}

impl EnvError {
    pub(super) const fn check_length(what: &'static str, wanted: usize, given: usize) -> Result<(), Self> {
        if wanted == given { Ok(()) } else { Err(Self::Length { what, wanted, given }) }
    }

    /// This error, as that of the game at `place` in a batch.
    pub(super) fn in_game(mut self, place: usize) -> Self {
        if let Self::Masked { game, .. } = &mut self {
            *game = Some(place);
        }
        self
    }
}
