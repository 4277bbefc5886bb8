//! Making a case as small as still fails.

use super::Case;
use crate::game::cards::Card;
use crate::game::engine::{Action, Detail, Seat, Silent};
use crate::language::find_seat;
use crate::table::record::{DeckStep, Position, Step};

/// The smallest case that can be reached from `case` by steps after each of which `fails` gives something.
pub(super) fn smallest<T>(
    mut case: Case,
    mut failure: T,
    mut fails: impl FnMut(&Case) -> Option<T>,
) -> (Case, T) {
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        // A change that has worked is likely to be followed by one like it, so the search goes on from there.
        let mut tried = 0;
        loop {
            let position = Position::of(&case.game, &case.names);
            let size = position.to_string().len();
            let is_smaller =
                |smaller: &Case| Position::of(&smaller.game, &smaller.names).to_string().len() < size;
            let found = simpler(&position.steps, case.names.len()).enumerate().skip(tried).find_map(
                |(place, steps)| {
                    let smaller = moved_to(&case, &Position { steps, ..position }).filter(is_smaller)?;
                    Some((place, fails(&smaller)?, smaller))
                },
            );
            let Some(found) = found else { break };
            (tried, failure, case) = found;
            has_shrunk = true;
        }
    }
    (case, failure)
}

/// Each way to leave something out of `steps`: a player, a line, or some cards.
fn simpler(steps: &[Step], players: usize) -> impl Iterator<Item = Vec<Step>> {
    let deal = steps.len() - 1;
    let spliced = |range, new: Vec<Step>| {
        let mut steps = steps.to_vec();
        steps.splice(range, new);
        steps
    };
    // Teams can lose their players only two at a time.
    let leavers = Seat::all(players).flat_map(|seat| [1, 2].map(|count| vec![Step::Unseat(seat); count]));
    let is_seated = move |leavers: &Vec<Step>| matches!(leavers[0], Step::Unseat(seat) if seat.index() + leavers.len() <= players);
    let fewer_players = leavers.filter(is_seated).map(move |leavers| spliced(deal..deal, leavers));
    let less_said =
        (1..deal).flat_map(move |place| shorter(&steps[place]).into_iter().map(move |new| (place, new)));
    fewer_players.chain(less_said.map(move |(place, new)| spliced(place..place + 1, Vec::from_iter(new))))
}

/// What could stand for `step`. With `None` it is left out.
fn shorter(step: &Step) -> Vec<Option<Step>> {
    let each =
        |cards: &[Card], make: &dyn Fn(Vec<Card>) -> Step| with_a_gap(cards).map(make).map(Some).collect();
    if let Step::Hand(seat, cards) = step {
        return each(cards, &|cards| Step::Hand(*seat, cards.into()));
    }
    if let Step::Deck(DeckStep::Set(cards)) = step {
        return each(cards, &|cards| Step::Deck(DeckStep::Set(cards.into())));
    }
    let mut others = vec![None];
    if let Step::Detail(Detail::Cards(pile, cards)) = step {
        others.extend::<Vec<_>>(each(cards, &|cards| Step::Detail(Detail::Cards(*pile, cards))));
    }
    others
}

/// `cards` without a half of them, then without a quarter, and so on down to one. At least one is left.
fn with_a_gap(cards: &[Card]) -> impl Iterator<Item = Vec<Card>> {
    let widths =
        std::iter::successors(Some(cards.len() / 2), |width| Some(width / 2)).take_while(|&width| width > 0);
    let gaps = widths.flat_map(|width| {
        (0..=cards.len() - width).rev().step_by(width).map(move |start| start..start + width)
    });
    gaps.map(|gap| [&cards[..gap.start], &cards[gap.end..]].concat())
}

/// The move of `case` in `position`, if that can be played from and has the same people in the move.
fn moved_to(case: &Case, position: &Position) -> Option<Case> {
    let table = position.record().replay(&mut Silent).ok()?;
    let moved = |seat: Seat| find_seat(&case.names[seat.index()], &table.names);
    let mut action = case.action;
    if let Action::Play(play) = action
        && let Some(target) = play.target()
    {
        action = Action::Play(play.swapping_with(moved(target)?));
    }
    let smaller = Case { seat: moved(case.seat)?, action, game: *table.game?, names: table.names };
    smaller.is_decidable().then_some(smaller)
}
