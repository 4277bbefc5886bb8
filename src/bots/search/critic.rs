//! The critic: a network that gives a seat's chance to win, with every hand face up.
//!
//! It is shown real hands only in training. In a game it is shown guesses.

use crate::bots::features::position::BotPosition;
use crate::bots::features::standing::typical_hand;
use crate::bots::features::{MoveFeatures, SituationFeatures};
use crate::bots::memory::grid::{OnGrid, stand_ins};
use crate::bots::memory::quad::flag;
use crate::bots::policy::network::Network;
use crate::bots::weights::{CRITIC, CRITIC_DUEL};
use crate::game::cards::{Card, Color, Faces};
use crate::game::engine::{Action, Game, MAX_PLAYERS, Seat};

/// The features for each hand that the critic looks at.
const PER_HAND: usize = 9;
/// The features for the rest of the table.
const GENERAL: usize = 8;

/// The features of the situation, followed by the secrets.
pub(crate) const INPUTS: usize = SituationFeatures::PLAIN + 4 * PER_HAND + GENERAL;
/// The same for the critic of a general network, which goes on with the other features and the points in the hands.
pub(crate) const GENERAL_INPUTS: usize = INPUTS + (SituationFeatures::ALL - SituationFeatures::PLAIN) + 2;
/// The widths of the layers.
pub(crate) const WIDTHS: (usize, usize) = (64, 16);

/// The network that was trained beside that of `expert`. It also reads the move about to be made.
pub(crate) type Critic<'a> = Network<'a, INPUTS, { MoveFeatures::PLAIN }, { WIDTHS.0 }, { WIDTHS.1 }>;

/// Who the other players are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpponentMix {
    /// The shares of them that play like the seat itself, `random`, `basic` and `hard`.
    pub styles: [f32; 4],
    /// Whether the next one challenges every Wild Draw Four.
    pub challenger: bool,
}

/// The chance that `seat` wins `game` against these `opponents`, when about to make `action`.
pub(crate) fn chance(
    game: &Game,
    seat: Seat,
    position: &BotPosition<'_>,
    action: Action,
    opponents: OpponentMix,
) -> f32 {
    let input =
        input(&position.situation_input::<{ SituationFeatures::PLAIN }>(), game, seat, action, opponents);
    let critic = if game.active().len() == 2 { &CRITIC_DUEL } else { &CRITIC };
    to_chance(critic.score(&critic.prepare(&input), &position.move_input(action)))
}

/// The chance that a critic's score stands for.
pub(crate) fn to_chance(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score))
}

/// What a critic reads for `seat`, whose likeliest move is `action`.
pub(crate) fn input<const N: usize>(
    situation: &[f32],
    game: &Game,
    seat: Seat,
    action: Action,
    opponents: OpponentMix,
) -> [f32; N] {
    let mut input = [0.0; N];
    let (plain, more) = situation.split_at(situation.len().min(SituationFeatures::PLAIN));
    input[..plain.len()].copy_from_slice(plain);
    if N == GENERAL_INPUTS {
        input[INPUTS..N - 2].copy_from_slice(more);
        input[N - 2..].copy_from_slice(&points(game, seat));
    }
    let (hands, general) = input[SituationFeatures::PLAIN..INPUTS].split_at_mut(4 * PER_HAND);

    let color = if let Action::Play(play) = action { play.color() } else { game.color() };
    let mut order = [seat; MAX_PLAYERS];
    let others = game.active().len() - 1;
    for place in 1..=others {
        order[place] = game.after(order[place - 1]);
    }
    let second = (others > 2).then_some(order[2]);
    let previous = (others > 1).then_some(order[others]);
    for (features, shown) in
        hands.as_chunks_mut().0.iter_mut().zip([Some(seat), Some(order[1]), second, previous])
    {
        if let Some(shown) = shown {
            *features = hand(game, shown, seat, color.unwrap_or(Color::Red));
        }
    }
    let stuck = game.view(seat).honest().is_empty();
    let table = [flag(opponents.challenger), flag(game.rules().teams), others as f32 * 0.25, flag(stuck)];
    general.copy_from_slice([opponents.styles, table].as_flattened());
    input
}

/// The points that the others hold on average, and that the one with fewest cards does.
fn points(game: &Game, seat: Seat) -> [f32; 2] {
    let others = game.active().without(seat);
    let held = |other: Seat| (0.5 * game.points_held(other) as f32 / typical_hand(game.rules())).min(3.0);
    let leader = others.iter().min_by_key(|&other| game.hand(other).len());
    [others.iter().map(held).sum::<f32>() / others.len() as f32, leader.map_or(0.0, held)]
}

/// The hand of `seat`: its nearness to going out, cards, Wilds, Wild Draw Fours, share of wilds, action cards,
/// colours, colours in common with the `judged` seat, and whether it has `color`.
fn hand(game: &Game, seat: Seat, judged: Seat, color: Color) -> [f32; PER_HAND] {
    let hand = game.hand(seat);
    let faces = stand_ins(hand.faces().iter());
    let cards = hand.len().max(1) as f32;
    let wilds = hand.count(Card::WILD) as f32;
    let strong_wilds =
        (hand.faces() & Faces::WILDS).only_those(|card| card.stand_in() == Card::WILD_DRAW_FOUR);
    let fours = hand.count_among(strong_wilds) as f32;
    let held = |faces: Faces| Color::ALL.map(|color| !(faces & Faces::standard_of_color(color)).is_empty());
    let own = held(faces);
    let judged = held(stand_ins(game.hand(judged).faces().iter()));
    [
        2.0 / cards,
        cards.min(15.0) * 0.2,
        wilds,
        fours,
        2.0 * (wilds + fours) / cards,
        (faces - Faces::NUMBERS - Faces::WILDS).len().min(5) as f32 * 0.5,
        own.iter().filter(|&&held| held).count() as f32 * 0.5,
        own.iter().zip(judged).filter(|&(&own, judged)| own && judged).count() as f32 * 0.5,
        flag(own[color as usize]),
    ]
}
