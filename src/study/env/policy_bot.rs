//! A policy as a [`Bot`].

use super::history::PublicHistory;
use super::{Actions, Layout};
use crate::bots::Bot;
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Seat, View};
use crate::game::rules::Rules;

/// A bot that asks a function, which is given the very observation and mask that an [`Env`](super::Env) would give.
///
/// Their sizes are those of the table that it sits at. If the function gives `None` or a masked action, the bot waits,
/// which on its turn is a fault.
pub struct PolicyBot<F> {
    policy: F,
    history: PublicHistory,
    encoding: Option<Encoding>,
}

struct Encoding {
    table: (Rules, usize),
    actions: Actions,
    layout: Layout,
}

impl<F: FnMut(&[f32], &[bool]) -> Option<i64> + Send> PolicyBot<F> {
    /// A bot for any table.
    pub const fn new(policy: F) -> Self {
        Self { policy, history: PublicHistory::NEW, encoding: None }
    }
}

impl<F: FnMut(&[f32], &[bool]) -> Option<i64> + Send> Bot for PolicyBot<F> {
    fn begin(&mut self, _: Seat, _: &Rules, _: u64) {
        self.history = PublicHistory::NEW;
    }

    fn observe(&mut self, event: Event, _: &[Card]) {
        self.history.observe(event);
    }

    fn choose(&mut self, view: &View<'_>) -> Action {
        let table = (*view.rules(), view.players());
        self.encoding.take_if(|encoding| encoding.table != table);
        let Encoding { actions, layout, .. } = self.encoding.get_or_insert_with(|| Encoding {
            table,
            actions: Actions::new(view.rules(), view.players()),
            layout: Layout::new(view.rules(), view.players()),
        });
        let mut observation = vec![0.0; layout.size()];
        let mut mask = vec![false; actions.count()];
        layout.write(view, &self.history, &mut observation);
        actions.write_mask(view, &mut mask);
        if !mask.contains(&true) {
            // The one move is to play a card that was added to the deck, and so has no number.
            return view.legal().next().unwrap_or(Action::Wait);
        }
        let chosen = (self.policy)(&observation, &mask);
        chosen.and_then(|number| actions.resolve(view, number).ok()).unwrap_or(Action::Wait)
    }
}
