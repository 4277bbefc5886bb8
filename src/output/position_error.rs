//! The words for a position that cannot be played from.

use std::fmt;

use crate::game::engine::{Detail, Flaw, Phase, Pile, PositionError, Role};
use crate::language::{field_of, say};

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match &self.0 {
            Flaw::OneSide => say!("position-one-side"),
            Flaw::OutWithCards => say!("position-out-with-cards"),
            Flaw::NoAnswer => say!("position-no-answer"),
            Flaw::Unmet(detail) => say!(need(detail), field = field_of(detail)),
        })
    }
}

/// The id of the message that says what `detail` needs.
const fn need(detail: &Detail) -> &'static str {
    match detail {
        Detail::Players(role, _) => need_of_role(*role),
        Detail::Side(_) => "position-needs-side",
        Detail::Color(_) => "position-needs-color",
        Detail::AfterNaming(_) => "position-needs-after-naming",
        Detail::Drawn(_) => "position-needs-drawn",
        Detail::Pending(_) => "position-needs-pending",
        Detail::Stacked(_) => "position-needs-stacked",
        Detail::Covered(_) => "position-needs-covered",
        Detail::Phase(Phase::More) => "position-needs-more",
        Detail::Phase(_) => "position-needs-phase",
        Detail::Cards(Pile::Aside, _) => "position-needs-aside",
        Detail::Cards(Pile::Discards, _) | Detail::Round(_) | Detail::Turns(_) | Detail::Direction(_) => {
            "position-needs-value"
        }
    }
}

const fn need_of_role(role: Role) -> &'static str {
    match role {
        Role::Turn => "position-needs-turn",
        Role::Waited | Role::Stuck => "position-needs-waited",
        Role::Exposed => "position-needs-exposed",
        Role::Called => "position-needs-called",
        Role::Suspect => "position-needs-suspect",
        Role::Guilty => "position-needs-guilty",
        Role::Places => "position-needs-places",
        Role::KnockedOut => "position-needs-knocked-out",
        Role::Returning => "position-needs-returning",
        Role::Eliminated => "position-needs-eliminated",
        Role::Champion => "position-needs-champion",
        Role::Left | Role::Winner => "position-needs-named-once",
    }
}
