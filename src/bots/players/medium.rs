//! `medium`: a sensible person, who looks at the table and remembers nothing.

use crate::bots::{Bot, burden::burden, cards_after};
use crate::game::cards::{Color, Faces};
use crate::game::engine::{Action, Phase, Play, Seat, View};
use crate::game::rules::{Rules, Scoring};

/// A hand of this many cards may soon be out.
const SHORT: usize = 2;

/// Plays whenever it honestly can. It keeps to its long colour, saves its wilds, and hits whoever is about to go out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Medium;

impl Bot for Medium {
    fn begin(&mut self, _: Seat, _: &Rules, _: u64) {}

    fn choose(&mut self, view: &View<'_>) -> Action {
        if view.exposed().is_some_and(|seat| is_rival(view, seat)) && view.allows(Action::Catch) {
            return Action::Catch;
        }
        // A drawn card may have to be played even as a bluff.
        let is_obliged = view.phase() == Phase::Drawn && !view.allows(Action::Pass);
        let cards = if is_obliged { view.playable() } else { view.honest() };
        let mut plays = Vec::new();
        cards.iter().for_each(|card| view.for_each_play(card, |play| plays.push(play)));
        match plays.into_iter().max_by_key(|&play| (merit(view, play), view.rules().points(play.card()))) {
            Some(play) => Action::Play(play.calling_uno(true).keeping_turn(view.may_keep_turn(play.card()))),
            None => without_a_card(view),
        }
    }
}

fn is_rival(view: &View<'_>, seat: Seat) -> bool {
    !view.same_side(seat, view.seat())
}

/// What speaks for `play`, in cards of the colour to follow.
fn merit(view: &View<'_>, play: Play) -> isize {
    const SAVED_WILD: isize = 20;
    const TIMELY_HIT: isize = 30;
    const CARD_FEWER: isize = 3;

    let card = play.card();
    let next = view.after(view.seat());
    let left = view.left_after(play);
    let following = play.color().map_or(0, |color| held_of(view, color));
    let mut merit = following as isize - CARD_FEWER * cards_after(view, play, left) as isize;
    // Where cards left in the hand count against their holder, a wild is not taken to the end.
    let is_someone_short = view.active().without(view.seat()).iter().any(|seat| view.cards(seat) <= SHORT);
    if card.is_wild() && !(is_someone_short && view.rules().scoring != Scoring::Winner) {
        merit -= SAVED_WILD;
    }
    if view.costs_a_turn(card) && view.cards(next) <= SHORT {
        merit += if is_rival(view, next) { TIMELY_HIT } else { -TIMELY_HIT };
    }
    merit + (CARD_FEWER as f32 * burden(view, play)) as isize
}

fn held_of(view: &View<'_>, color: Color) -> usize {
    view.hand().count_among(Faces::of_color(color))
}

fn without_a_card(view: &View<'_>) -> Action {
    match view.phase() {
        _ if !view.on_turn() => Action::Wait,
        Phase::Color => Action::Color(view.hand().main_color()),
        _ if view.allows(Action::Pass) => Action::Pass,
        Phase::Setup
        | Phase::Turn
        | Phase::Drawn
        | Phase::More
        | Phase::Penalty
        | Phase::RoundOver
        | Phase::MatchOver => Action::Draw,
    }
}
