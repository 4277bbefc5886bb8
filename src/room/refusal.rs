//! Refusals, with the fixes that a room offers in place of the prompt's.

use super::Room;
use super::push::PAGE;
use crate::engine::{JoinError, SetupError};
use crate::referee::{Actor, Objection};
use crate::render::{Code, Error, Rejection, Scene};

pub(super) fn not_allowed(message: impl ToString) -> Rejection {
    Error::new(Code::NotAllowed, message).into()
}

impl Room {
    pub(super) fn explain(&self, rejection: Rejection, actor: Actor) -> Error {
        let objection = match rejection {
            Rejection::Referee(objection) => objection,
            Rejection::Worded(error) => return error,
        };
        let wording = self.own_wording(&objection, actor);
        let scene =
            Scene { referee: &self.ledger.referee, actor, kinds: &self.house.roster, manner: PAGE.manner };
        let error = scene.explain(objection);
        match wording {
            Some(message) => error.reworded(message),
            None => error,
        }
    }

    fn own_wording(&self, objection: &Objection, actor: Actor) -> Option<String> {
        Some(match objection {
            Objection::NotStarted => "nothing has been dealt; the host deals with `start`".to_owned(),
            Objection::AlreadyStarted => {
                "the cards have been dealt; the rules can change when the match is over".to_owned()
            }
            Objection::CannotJoin(JoinError::Playing) | Objection::DuplicateName { .. } => {
                "someone here has that name; choose another".to_owned()
            }
            Objection::CannotJoin(error) if actor.player.is_none() => self.offer_to_watch(error),
            Objection::CannotJoin(error) => error.to_string(),
            Objection::Setup(error @ (SetupError::Players { .. } | SetupError::TeamSize { .. }), _) => {
                format!("{error}; wait for friends, add a bot with `bot Ada easy`, or `kick` someone")
            }
            _ => return None,
        })
    }

    pub(super) fn offer_to_watch(&self, cause: impl std::fmt::Display) -> String {
        format!("{cause}; you can `watch {}`", self.code)
    }
}
