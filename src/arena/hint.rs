//! `hint`.

use std::sync::Arc;

use crate::bots::{Recollection, Stake, advise, bot_seed};
use crate::engine::{Game, Seat};
use crate::language::Name;
use crate::redact::{Audience, Entry};
use crate::referee::{Actor, Objection, Referee};
use crate::render::{Hint, Voice};

/// All that a hint is worked out from, so that another thread can do the work.
pub(crate) struct HintRequest {
    game: Game,
    seat: Seat,
    log: Vec<Entry>,
    names: Arc<[Name]>,
    seed: u64,
}

impl HintRequest {
    /// A request for the player whom `actor` speaks for.
    pub(crate) fn new(referee: &Referee, actor: &Actor) -> Result<Self, Objection> {
        let seat = referee.seat_for_hint(actor)?;
        Ok(Self {
            game: referee.started()?.clone(),
            seat,
            log: referee.log().since(0).to_vec(),
            names: referee.names().clone(),
            seed: bot_seed(referee.seed(), seat),
        })
    }

    /// The best moves, from what that player has seen.
    pub(crate) fn hints(&self) -> Vec<Hint> {
        let view = self.game.view(self.seat);
        let mut recollection = Recollection::new(self.seat, view.rules());
        for entry in &self.log {
            recollection.observe(entry.event, entry.shown(Audience::Seat(self.seat)));
        }
        let voice = Voice::new(&self.names, view.rules(), view.side());
        let advice = advise(&view, &recollection, self.seed);
        advice.iter().map(|advice| Hint::new(advice, self.seat, Stake::of(&view), voice)).collect()
    }
}
