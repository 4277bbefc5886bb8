//! What the critic is told. It judges a pupil's moves in training only, so it may see every hand.

use super::tables::{Role, Table};
use crate::cards::{Color, Faces};
use crate::engine::{Game, Seat};
use crate::{Card, bots::Situation};

/// The features for each hand that the critic looks at.
const PER_HAND: usize = 9;
/// The features for the rest of the table.
const GENERAL: usize = 8;

/// The features of the situation, followed by the secrets.
pub(super) const INPUTS: usize = Situation::ALL + 4 * PER_HAND + GENERAL;

/// The critic's input for `seat`, whose likeliest move leaves `color` in force.
pub(super) fn input(
    situation: &[f32],
    game: &Game,
    table: &Table,
    seat: Seat,
    color: Color,
) -> [f32; INPUTS] {
    let mut input = [0.0; INPUTS];
    input[..situation.len()].copy_from_slice(situation);
    let (hands, general) = input[Situation::ALL..].split_at_mut(4 * PER_HAND);

    let mut order = [seat; crate::MAX_PLAYERS];
    let others = table.players - 1;
    for place in 1..=others {
        order[place] = game.after(order[place - 1]);
        general[table.roles[order[place]] as usize] += 1.0 / others as f32;
    }
    let shown =
        [Some(seat), Some(order[1]), (others > 2).then_some(order[2]), (others > 1).then_some(order[others])];
    for (features, shown) in hands.as_chunks_mut().0.iter_mut().zip(shown) {
        if let Some(shown) = shown {
            *features = hand(game, shown, seat, color);
        }
    }
    let flag = |condition: bool| f32::from(u8::from(condition));
    general[4] = flag(table.challengers && table.roles[order[1]] != Role::Pupil);
    general[5] = flag(game.rules().teams);
    general[6] = others as f32 * 0.25;
    general[7] = flag(game.view(seat).honest().is_empty());
    input
}

fn hand(game: &Game, seat: Seat, pupil: Seat, color: Color) -> [f32; PER_HAND] {
    let hand = game.hand(seat);
    let (faces, cards) = (hand.faces(), hand.len().max(1) as f32);
    let (wilds, fours) = (hand.count(Card::WILD) as f32, hand.count(Card::WILD_DRAW_FOUR) as f32);
    let held = |faces: Faces| Color::ALL.map(|color| !(faces & Faces::of_color(color)).is_empty());
    let (own, pupils) = (held(faces), held(game.hand(pupil).faces()));
    [
        2.0 / cards,
        cards.min(15.0) * 0.2,
        wilds,
        fours,
        2.0 * (wilds + fours) / cards,
        (faces - Faces::NUMBERS - Faces::WILDS).len().min(5) as f32 * 0.5,
        own.iter().filter(|&&held| held).count() as f32 * 0.5,
        own.iter().zip(pupils).filter(|&(&own, pupils)| own && pupils).count() as f32 * 0.5,
        f32::from(u8::from(own[color as usize])),
    ]
}
