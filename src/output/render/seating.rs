//! Why no one can be seated or dealt to, in words.

use super::{Code, Error, Scene};
use crate::game::engine::{JoinError, SetupError};
use crate::game::rules::RuleSet;
use crate::language::Venue;

impl Scene<'_> {
    pub(super) fn name_taken(&self) -> Error {
        Error::new(Code::DuplicateName, "someone here has that name").advise("choose another")
    }

    pub(super) fn cannot_join(&self, error: JoinError) -> Error {
        if self.venue == Venue::Room {
            return no_seat_in_a_room(error);
        }
        let take_over = ("human", "`human` takes over a bot's seat");
        let (code, (verb, fix)) = match error {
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
        if let Some(error) = no_deal_in_a_room(error).filter(|_| self.venue == Venue::Room) {
            return error;
        }
        let (code, fix) = match error {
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
            SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. }
                if self.referee.rules().card_box().is_changed() =>
            {
                (Code::CannotDeal, "`copies 5 = 2` adds number cards, and `set hand-size N` deals fewer")
            }
            SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. } => {
                (Code::CannotDeal, "`set hand-size N` deals fewer, and `deck add` makes more")
            }
            SetupError::NeedsColors(_) => {
                (Code::CannotDeal, "`copies KIND = N` adds some, or takes that card out")
            }
            SetupError::Position(_) => (Code::BadPosition, "give that line again, or `undo` it"),
            SetupError::NotInDeck(_) => (Code::NotInDeck, "`deck add` makes another"),
            SetupError::RoundInPlay => (Code::RoundInPlay, "`next` deals once it has ended"),
            SetupError::MatchOver => (Code::MatchOver, "`rematch` deals another"),
            SetupError::Rule(_) => (Code::BadValue, "`rules` lists the options"),
            SetupError::TooManyCards(_) => (Code::Limit, "`deck remove` makes room"),
        };
        self.referee.rules().card_box().naming(|| Error::new(code, error)).fix(fix)
    }
}

fn no_seat_in_a_room(error: JoinError) -> Error {
    let (code, advice) = match error {
        JoinError::Full => (Code::BadTable, "the host can remove someone"),
        JoinError::TooFewCards => (Code::CannotDeal, "wait for the next deal"),
        JoinError::MatchOver => (Code::MatchOver, "wait for the next match"),
        JoinError::Teams | JoinError::Playing | JoinError::Eliminated => {
            (Code::BadTable, "wait for the next match")
        }
    };
    Error::new(code, error).advise(advice)
}

/// `error` with what a room's host can do about it, if it lies in the seats or the rules.
pub(crate) fn no_deal_in_a_room(error: &SetupError) -> Option<Error> {
    let bad_table = Error::new(Code::BadTable, error);
    Some(match *error {
        SetupError::Players { set, seated } if seated < *set.players().start() => bad_table
            .fix("wait for friends, or add a bot with `bot Ada easy`")
            .advise("invite a friend, or add a bot"),
        SetupError::Players { .. } => bad_table
            .fix("`kick` someone, or choose other `rules`")
            .advise("remove someone, or choose other rules"),
        SetupError::TeamSize { .. } => bad_table
            .fix("add a bot with `bot Ada easy`, or say `set teams off`")
            .advise("add a bot, or play without teams"),
        SetupError::TeamExits | SetupError::TeamScoring => {
            let cause = "teams need the usual scoring, with no places and no knock-outs";
            bad_table.reworded(cause).fix("say `set teams off`").advise("play without teams")
        }
        SetupError::TooFewCards { .. } | SetupError::NoFirstCard { .. } => {
            Error::new(Code::CannotDeal, error)
                .fix("`set hand-size N` deals fewer cards")
                .advise("deal fewer cards, or put more in the box")
        }
        SetupError::NeedsColors(_) => {
            Error::new(Code::CannotDeal, "a card in the box needs colours, and no card has one")
                .fix("`copies KIND = N` adds some, or takes that card out")
                .advise("add coloured cards, or take that card out")
        }
        SetupError::EmptySeat(_)
        | SetupError::Position(_)
        | SetupError::NotInDeck(_)
        | SetupError::RoundInPlay
        | SetupError::MatchOver
        | SetupError::Rule(_)
        | SetupError::TooManyCards(_) => return None,
    })
}
