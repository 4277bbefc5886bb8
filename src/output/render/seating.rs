//! Why no one can be seated or dealt to, in words.

use super::{Code, Error, Scene};
use crate::game::engine::{JoinError, SetupError};
use crate::game::rules::RuleSet;
use crate::language::Venue;

impl Scene<'_> {
    pub(super) fn name_taken(&self) -> Error {
        Error::new(Code::DuplicateName, "someone here has that name").fix("choose another")
    }

    pub(super) fn cannot_join(&self, error: JoinError) -> Error {
        let take_over = ("human", "`human` takes over a bot's seat");
        let (code, (verb, fix)) = match error {
            JoinError::Playing if self.venue == Venue::Room => return self.name_taken(),
            JoinError::Playing => (Code::DuplicateName, ("join", "choose another name")),
            JoinError::MatchOver => {
                (Code::MatchOver, ("rematch", "`rematch` deals another, which can be joined"))
            }
            JoinError::Eliminated => (Code::NotPlaying, ("rematch", "`rematch` brings everyone back")),
            JoinError::Teams | JoinError::Full => (Code::BadTable, take_over),
            JoinError::TooFewCards => (Code::CannotDeal, take_over),
        };
        Error::new(code, error).maybe_fix(self.if_open(verb, fix))
    }

    pub(super) fn cannot_deal(&self, error: &SetupError) -> Error {
        let (code, fix) = match error {
            SetupError::Players { .. } | SetupError::TeamSize { .. } if self.venue == Venue::Room => {
                (Code::BadTable, "wait for friends, add a bot with `bot Ada easy`, or `kick` someone")
            }
            SetupError::Players { seated: 0, .. } => {
                (Code::BadTable, "seat some with `players Ann Bob Cy`, or try `new`")
            }
            SetupError::Players { seated: 1, .. } => (Code::BadTable, "`join NAME` seats another"),
            SetupError::Players { set: RuleSet::Classic, .. } => {
                (Code::BadTable, "say `rules official` first, which seats 2 to 10")
            }
            SetupError::Players { .. } | SetupError::EmptySeat(_) => {
                (Code::BadTable, "`kick NAME` frees a seat")
            }
            SetupError::TeamSize { .. } => {
                (Code::BadTable, "`join NAME` seats another, or say `set teams off`")
            }
            SetupError::TeamExits => {
                (Code::BadTable, "say `set teams off`, or `set places off` and `set mercy 0`")
            }
            SetupError::TeamScoring => (Code::BadTable, "say `set scoring winner` or `set teams off`"),
            SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. } => {
                let with_more =
                    self.if_open("deck", "`set hand-size N` deals fewer, and `deck add` makes more");
                (Code::CannotDeal, with_more.unwrap_or("`set hand-size N` deals fewer cards"))
            }
            SetupError::NotInDeck(_) => (Code::NotInDeck, "`deck add` makes another"),
            SetupError::RoundInPlay => (Code::RoundInPlay, "`next` deals once it has ended"),
            SetupError::MatchOver => (Code::MatchOver, "`rematch` deals another"),
            SetupError::Rule(_) => (Code::BadValue, "`rules` lists the options"),
            SetupError::TooManyCards(_) => (Code::Limit, "`deck remove` makes room"),
        };
        Error::new(code, error).fix(fix)
    }
}
