//! `hint`.

use crate::bots::{advise, bot_seed};
use crate::redact::Audience;
use crate::referee::{Actor, Objection, Referee};
use crate::render::{Hint, Voice};

/// The best moves for the player whom `actor` speaks for, from what that player has seen.
pub(super) fn hints(referee: &Referee, actor: &Actor) -> Result<Vec<Hint>, Objection> {
    let view = referee.view_for_hint(actor)?;
    let seen = referee.log().seen_since(Audience::Seat(view.seat()), 0);
    let advice = advise(&view, seen, bot_seed(referee.seed(), view.seat()));
    let voice = Voice::of(referee);
    let hints = advice.into_iter().map(|advice| Hint {
        command: voice.written(view.without_needless_call(advice.action)).to_string(),
        chance: advice.chance,
        margin: advice.margin,
        reason: advice.reason.describe(&|seat| voice.object(seat).to_owned(), view.side()),
    });
    Ok(hints.collect())
}
