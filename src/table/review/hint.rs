//! `hint`.

use crate::bots::{Advice, Occasion, Recollection, Resources, Stake, advise, bot_seed};
use crate::game::engine::{Game, Seat};
use crate::table::log::{Audience, Entry};
use crate::table::referee::{Actor, Objection, Referee};

/// All that a hint is worked out from.
pub(crate) struct HintRequest {
    game: Game,
    seat: Seat,
    log: Vec<Entry>,
    seed: u64,
}

/// The best moves of a seat, from what it has seen.
#[derive(Clone, Debug)]
pub(crate) struct Hints {
    pub occasion: Occasion,
    pub stake: Stake,
    pub advice: Vec<Advice>,
}

impl HintRequest {
    /// A request for the player whom `actor` speaks for.
    pub(crate) fn new(referee: &Referee, actor: &Actor) -> Result<Self, Objection> {
        let seat = referee.seat_for_hint(actor)?;
        let log = referee.log().since(0).to_vec();
        Ok(Self { game: referee.started()?.clone(), seat, log, seed: bot_seed(referee.seed(), seat) })
    }

    pub(super) fn hints(&self, resources: Resources<'_>) -> Hints {
        let view = self.game.view(self.seat);
        let mut recollection = Recollection::new(self.seat, view.rules());
        for entry in &self.log {
            recollection.observe(entry.event, entry.shown(Audience::Seat(self.seat)));
        }
        let advice = advise(&view, &recollection, self.seed, resources);
        Hints { occasion: Occasion::of(&view), stake: Stake::of(&view), advice }
    }
}
