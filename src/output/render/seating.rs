//! Why no one can be seated or dealt to, in words.

use super::{Code, Error, Scene};
use crate::game::engine::{JoinError, SetupError};
use crate::game::rules::RuleSet;
use crate::language::{Venue, say};

impl Scene<'_> {
    pub(super) fn name_taken(&self) -> Error {
        Error::new(Code::DuplicateName, say!("seating-name-taken")).advise(say!("seating-name-taken-advice"))
    }

    pub(super) fn cannot_join(&self, error: JoinError) -> Error {
        if self.venue == Venue::Room {
            return no_seat_in_a_room(error);
        }
        let take_over = ("human", "seating-take-over-fix");
        let (code, (verb, fix)) = match error {
            JoinError::Playing => (Code::DuplicateName, ("join", "seating-playing-fix")),
            JoinError::MatchOver => (Code::MatchOver, ("rematch", "seating-join-rematch-fix")),
            JoinError::Eliminated => (Code::NotPlaying, ("rematch", "seating-eliminated-fix")),
            JoinError::Teams | JoinError::Full => (Code::BadTable, take_over),
            JoinError::TooFewCards => (Code::CannotDeal, take_over),
        };
        Error::new(code, error).maybe_fix(self.if_open(verb, say!(fix)))
    }

    pub(super) fn cannot_deal(&self, error: &SetupError) -> Error {
        if let Some(error) = no_deal_in_a_room(error).filter(|_| self.venue == Venue::Room) {
            return error;
        }
        let (code, fix) = match error {
            SetupError::Players { seated: 0, .. } => (Code::BadTable, "seating-no-players-fix"),
            SetupError::Players { seated: 1, .. } => (Code::BadTable, "seating-one-player-fix"),
            SetupError::Players { set: RuleSet::Classic, .. } => {
                (Code::BadTable, "seating-classic-players-fix")
            }
            SetupError::Players { .. } | SetupError::EmptySeat(_) => {
                (Code::BadTable, "seating-many-players-fix")
            }
            SetupError::TeamSize { .. } => (Code::BadTable, "seating-team-size-fix"),
            SetupError::TeamExits => (Code::BadTable, "seating-team-exits-fix"),
            SetupError::TeamScoring => (Code::BadTable, "seating-team-scoring-fix"),
            SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. }
                if self.referee.rules().card_box().is_changed() =>
            {
                (Code::CannotDeal, "seating-small-box-fix")
            }
            SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. } => {
                (Code::CannotDeal, "seating-small-deck-fix")
            }
            SetupError::NeedsColors(_) => (Code::CannotDeal, "seating-needs-colors-fix"),
            SetupError::Position(_) => (Code::BadPosition, "seating-position-fix"),
            SetupError::NotInDeck(_) => (Code::NotInDeck, "seating-not-in-deck-fix"),
            SetupError::RoundInPlay => (Code::RoundInPlay, "seating-round-in-play-fix"),
            SetupError::MatchOver => (Code::MatchOver, "seating-match-over-fix"),
            SetupError::Rule(_) => (Code::BadValue, "seating-rule-fix"),
            SetupError::TooManyCards(_) => (Code::Limit, "seating-too-many-cards-fix"),
        };
        let cause = match *error {
            SetupError::NotInDeck(card) => say!("setup-not-in-deck", card = self.voice().in_print(card)),
            SetupError::NeedsColors(card) => say!("setup-needs-colors", card = self.voice().in_print(card)),
            _ => self.referee.rules().card_box().naming(|| error.to_string()),
        };
        Error::new(code, cause).fix(say!(fix))
    }
}

fn no_seat_in_a_room(error: JoinError) -> Error {
    let (code, advice) = match error {
        JoinError::Full => (Code::BadTable, "seating-full-advice"),
        JoinError::TooFewCards => (Code::CannotDeal, "seating-next-deal-advice"),
        JoinError::MatchOver => (Code::MatchOver, "seating-next-match-advice"),
        JoinError::Teams | JoinError::Playing | JoinError::Eliminated => {
            (Code::BadTable, "seating-next-match-advice")
        }
    };
    Error::new(code, error).advise(say!(advice))
}

/// `error` with what a room's host can do about it, if it lies in the seats or the rules.
pub(crate) fn no_deal_in_a_room(error: &SetupError) -> Option<Error> {
    let bad_table = Error::new(Code::BadTable, error);
    Some(match *error {
        SetupError::Players { set, seated } if seated < *set.players().start() => bad_table
            .fix(say!("seating-room-few-players-fix"))
            .advise(say!("seating-room-few-players-advice")),
        SetupError::Players { .. } => bad_table
            .fix(say!("seating-room-many-players-fix"))
            .advise(say!("seating-room-many-players-advice")),
        SetupError::TeamSize { .. } => {
            bad_table.fix(say!("seating-room-team-size-fix")).advise(say!("seating-room-team-size-advice"))
        }
        SetupError::TeamExits | SetupError::TeamScoring => {
            let cause = say!("seating-room-team-rules");
            bad_table
                .reworded(cause)
                .fix(say!("seating-room-team-rules-fix"))
                .advise(say!("seating-room-team-rules-advice"))
        }
        SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. } => {
            Error::new(Code::CannotDeal, error)
                .fix(say!("seating-room-few-cards-fix"))
                .advise(say!("seating-room-few-cards-advice"))
        }
        SetupError::NeedsColors(_) => Error::new(Code::CannotDeal, say!("seating-needs-colors"))
            .fix(say!("seating-needs-colors-fix"))
            .advise(say!("seating-needs-colors-advice")),
        SetupError::EmptySeat(_)
        | SetupError::Position(_)
        | SetupError::NotInDeck(_)
        | SetupError::RoundInPlay
        | SetupError::MatchOver
        | SetupError::Rule(_)
        | SetupError::TooManyCards(_) => return None,
    })
}
