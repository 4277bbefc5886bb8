//! A game rebuilt from the state in a request, so that a bot behind the protocol gets the view that it would in process.

use crate::game::cards::{Card, Effect, Faces, Hand, MAX_CARDS, Shade};
use crate::game::engine::{Game, Hidden, MAX_PLAYERS, MAX_ROUNDS, Phase, Seat, SeatSet, Snapshot};
use crate::game::rules::{Drawn, Rules};
use crate::output::protocol::State;

/// A game that `seat` sees just as `state` describes. Wilds stand in for the cards that it cannot see.
///
/// Those who were `dealt_in` are still in the match, even if they are out of the round.
pub(super) fn imagine(state: &State, rules: Rules, seat: Seat, dealt_in: SeatSet) -> Option<Game> {
    const FILLER: [Card; MAX_CARDS] = [Card::WILD; MAX_CARDS];
    let named = |name: &Option<String>| state.seat_of(name.as_deref()?);
    let seated = || Seat::all(MAX_PLAYERS).zip(&state.players);
    let mut hands = [Hand::new(); MAX_PLAYERS];
    let mut scores = [0; MAX_PLAYERS];
    for (other, player) in seated() {
        let cards = if other == seat { player.hand.as_deref()? } else { FILLER.get(..player.cards)? };
        hands[other] = Hand::from_cards(cards.iter().copied()).ok()?;
        scores[other] = player.score;
    }
    let pile = FILLER.get(..state.deck)?;
    let discards = FILLER.get(..state.discards.checked_sub(1)?)?;
    let snapshot = Snapshot {
        rules,
        players: state.players.len(),
        active: seated().filter(|(_, player)| !player.out).map(|(seat, _)| seat).collect(),
        in_match: seated()
            .filter(|(seat, player)| !player.out || dealt_in.contains(*seat))
            .map(|(seat, _)| seat)
            .collect(),
        scores,
        round: state.round?.clamp(1, MAX_ROUNDS),
        turns: state.turns.min(rules.turn_limit - 1),
        phase: state.phase,
        turn: named(&state.turn)?,
        direction: state.direction?,
        side: state.side(),
        top: state.top?,
        color: state.color.map(Shade::lane),
        pending: state.pending.try_into().unwrap_or(u16::MAX),
        suspect: named(&state.suspect).filter(|_| state.phase == Phase::Penalty),
        stacked: state.stacked,
        covered: None,
        exposed: named(&state.exposed),
        drawn: state.drawn,
    };
    let possible = (2..=MAX_PLAYERS).contains(&snapshot.players)
        && hands.iter().map(Hand::len).sum::<usize>() + pile.len() + discards.len() < MAX_CARDS
        && snapshot.active.len() >= 2
        && seated().all(|(seat, _)| !(snapshot.active.contains(seat) && hands[seat].is_empty()))
        && [seat, snapshot.turn].into_iter().all(|seat| snapshot.active.contains(seat))
        && state.phase.in_play()
        && (state.phase == Phase::Color) == (state.color.is_none() && rules.has_colors())
        && (state.phase == Phase::Penalty || state.pending == 0)
        && (state.phase != Phase::Penalty
            || state.pending > 0
            || rules.effects(snapshot.top).contains(&Effect::NextDrawsUntilColor))
        && !snapshot.top.is_two_sided()
        && state.drawn.is_none_or(|card| state.phase == Phase::Drawn && hands[seat].contains(card))
        && (state.phase != Phase::Drawn || state.drawn.is_some() || rules.drawn == Drawn::Ask)
        && (state.phase != Phase::More || Faces::NUMBERS.contains(snapshot.top));
    let mut game = possible.then(|| snapshot.imagine(Hidden { hands: &hands, pile, discards, seed: 0 }))?;
    if let Some(sides) = state.sides.filter(|_| rules.card_box().is_two_sided()) {
        let backs = |other: Seat| state.players[other.index()].backs.as_ref()?.backs.as_deref();
        game.imagine_backs(seat, backs, sides.deck_back);
    }
    Some(game)
}
