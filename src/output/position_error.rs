//! The words for a position that cannot be played from.

use std::fmt;

use crate::game::engine::{Detail, Flaw, Phase, Pile, PositionError, Role};
use crate::language::field_of;

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Flaw::OneSide => f.write_str("so many players are out that no one has an opponent"),
            Flaw::OutWithCards => f.write_str("a player who is out of the round has been given a hand"),
            Flaw::NoAnswer => f.write_str("without a `suspect` or the option `stacking`, a penalty is drawn at once and is never `pending`"),
            Flaw::Unmet(detail) => write!(f, "`{}` needs {}", field_of(detail), need(detail)),
        }
    }
}

const fn need(detail: &Detail) -> &'static str {
    match detail {
        Detail::Players(role, _) => need_of_role(*role),
        Detail::Side(_) => "a box of two-sided cards",
        Detail::Color(_) => "a colour of the side in play, and a wild on top or a card of that colour",
        Detail::AfterNaming(_) => "a wild on top that has no colour yet",
        Detail::Drawn(_) => {
            "a card in the hand of the player on turn that the rules let them play now, and no `pending` or `phase`"
        }
        Detail::Pending(_) => "a draw card on top or `stacked`, a colour in force, and no `drawn` or `phase`",
        Detail::Stacked(_) => "`pending`, and a face of the side in play",
        Detail::Covered(_) => "a `suspect`, and a colour of the side in play",
        Detail::Phase(Phase::More) => {
            "the option `multiples` for `more`, and another card of the top card's number in the hand on turn"
        }
        Detail::Phase(_) => "a position with no `drawn` or `pending`",
        Detail::Cards(Pile::Aside, _) => "the option `mercy`",
        Detail::Cards(Pile::Discards, _) | Detail::Round(_) | Detail::Turns(_) | Detail::Direction(_) => {
            "another value"
        }
    }
}

const fn need_of_role(role: Role) -> &'static str {
    match role {
        Role::Turn => "a player who is still in a round in play",
        Role::Waited | Role::Stuck => "players who are still in a round in play, each named once",
        Role::Exposed => "a player with one card in a round in play, and rules that let them be caught",
        Role::Called => "the player on turn",
        Role::Suspect => {
            "`pending`, a card on top that the rules let be challenged, and a player who is not on turn"
        }
        Role::Guilty => "the `suspect`, or `none`",
        Role::Places => "the option `places`, and players who are out in no other way, each named once",
        Role::KnockedOut => "the option `mercy`, and players who are out in no other way, each named once",
        Role::Returning => "players who have `left`, each named once, and no teams",
        Role::Eliminated => "`set scoring elimination`, and players who have not `left`, each named once",
        Role::Champion => "`phase = match-over`",
        Role::Left | Role::Winner => "each player named once",
    }
}
