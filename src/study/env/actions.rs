//! Every decision as a number.

use super::EnvError;
use crate::game::cards::{Card, Color, Effect, Faces, Side, Symbol};
use crate::game::engine::{Action, Phase, Play, Seat, View};
use crate::game::rules::Rules;
use crate::language::{Name, Vocabulary, Written};

/// The moves that are neither plays nor colours, in the order of their numbers. They come first.
const PLAIN: [Action; 5] = [Action::Draw, Action::Pass, Action::Challenge, Action::Catch, Action::Wait];

/// The numbers of all moves. They depend on the deck and the number of seats, and on no other option.
///
/// A player to swap hands with is counted from the mover's seat, and every play calls UNO where that is due.
#[derive(Clone, Debug)]
pub struct Actions {
    players: usize,
    moves: Vec<NumberedMove>,
    /// For each side, the number of naming its first colour.
    colors: [usize; 2],
    /// For each side and face, where its plays are.
    plays: [[Option<Plays>; Card::SLOTS]; 2],
}

/// A move as seat 0 would make it.
#[derive(Clone, Copy, Debug)]
struct NumberedMove {
    action: Action,
    /// The side that must be in play, if it matters.
    side: Option<Side>,
}

/// The plays of one face: for each colour that it may name, one with no target and then any others.
#[derive(Clone, Copy, Debug)]
struct Plays {
    first: u16,
    per_color: u8,
}

/// The faces that the deck of `rules` has on `side`.
pub(super) fn faces_on(rules: &Rules, side: Side) -> Faces {
    let is_there = side == Side::Light || rules.card_box().is_two_sided();
    let faces =
        rules.deck().cards().iter().fold(Faces::NONE, |faces, card| faces | Faces::only(card.face(side)));
    faces.when(is_there)
}

/// How many seats after `viewer` is `seat`, in the order of seating.
#[inline]
pub(super) const fn distance(viewer: Seat, seat: Seat, players: usize) -> usize {
    // With no branch, which would often be mispredicted.
    seat.index() + players * (seat.index() < viewer.index()) as usize - viewer.index()
}

#[inline]
const fn calling_uno(action: Action) -> Action {
    if let Action::Play(play) = action { Action::Play(play.calling_uno(true)) } else { action }
}

impl Actions {
    pub(super) fn new(rules: &Rules, players: usize) -> Self {
        let moves = PLAIN.map(|action| NumberedMove { action, side: None }).into();
        let mut actions = Self { players, moves, colors: [0; 2], plays: [[None; Card::SLOTS]; 2] };
        for side in Side::ALL {
            let faces = faces_on(rules, side);
            if !faces.is_empty() {
                actions.colors[side as usize] = actions.count();
                actions.add(side, Color::ALL.map(Action::Color));
                faces.iter().for_each(|face| actions.add_plays(side, face, rules.card_box().effects(face)));
            }
        }
        actions
    }

    fn add(&mut self, side: Side, actions: impl IntoIterator<Item = Action>) {
        self.moves.extend(actions.into_iter().map(|action| NumberedMove { action, side: Some(side) }));
    }

    fn add_plays(&mut self, side: Side, face: Card, effects: &[Effect]) {
        let may_swap = face.symbol() == Symbol::Seven || effects.contains(&Effect::Swap);
        let targets = Seat::all(if may_swap { self.players } else { 0 }).skip(1);
        let ways = |play: Play| {
            let swaps = targets.clone().map(move |target| play.swapping_with(target));
            let with_another = Faces::NUMBERS.contains(face).then(|| play.keeping_turn(true));
            [play].into_iter().chain(swaps).chain(with_another).map(Action::Play)
        };
        let plain = Play::new(face);
        self.plays[side as usize][face.index()] =
            Some(Plays { first: self.count() as u16, per_color: ways(plain).count() as u8 });
        if face.is_wild() && !effects.contains(&Effect::Roulette) {
            self.add(side, Color::ALL.into_iter().flat_map(|color| ways(plain.naming(color))));
        } else {
            self.add(side, ways(plain));
        }
    }

    /// How many actions there are.
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// The command that `number` stands for from `seat`, where the players are called `Player 1` and so on.
    pub fn name(&self, number: usize, seat: Seat) -> Option<String> {
        let numbered = self.moves.get(number)?;
        let names = Name::numbered(self.players);
        let deck = Vocabulary { side: numbered.side.unwrap_or_default(), ..Vocabulary::STANDARD };
        Some(Written(self.as_made_by(seat, numbered.action), &names, deck).to_string())
    }

    fn as_made_by(&self, seat: Seat, action: Action) -> Action {
        if let Action::Play(play) = action
            && let Some(target) = play.target()
            && let Some(target) = Seat::new((seat.index() + target.index()) % self.players)
        {
            return Action::Play(play.swapping_with(target));
        }
        action
    }

    /// The move that `number` stands for, if it is open to the seat of `view`.
    #[inline]
    pub fn resolve(&self, view: &View<'_>, number: i64) -> Result<Action, EnvError> {
        let masked = |cause: String| EnvError::Masked { game: None, action: number, cause };
        let Some(numbered) = usize::try_from(number).ok().and_then(|number| self.moves.get(number)) else {
            return Err(masked(format!("does not exist; they run from 0 to {}", self.count() - 1)));
        };
        let action = self.as_made_by(view.seat(), numbered.action);
        let refuse = |reason: &dyn std::fmt::Display| {
            masked(format!(
                "(`{}`) is masked: {reason}",
                self.name(number as usize, view.seat()).unwrap_or_default()
            ))
        };
        if numbered.side.is_some_and(|side| side != view.side()) {
            return Err(refuse(&"the other side is in play"));
        }
        view.check(action).map_err(|refusal| refuse(&refusal))?;
        Ok(calling_uno(action))
    }

    /// [`Actions::resolve`] for a number that the mask of `seat` has, and that so needs no second check.
    #[inline]
    pub(super) fn resolve_open(&self, seat: Seat, number: usize) -> Action {
        calling_uno(self.as_made_by(seat, self.moves[number].action))
    }

    /// Sets `mask`, which has a place for each action, to whether each is open to the seat of `view`.
    #[inline(always)]
    pub(super) fn write_mask(&self, view: &View<'_>, mask: &mut [bool]) {
        mask.fill(false);
        // A call for each lets the compiler keep only that move's check.
        let [draw, pass, challenge, catch, wait] = PLAIN;
        mask[..PLAIN.len()].copy_from_slice(&[
            view.allows(draw),
            view.allows(pass),
            view.allows(challenge),
            view.allows(catch),
            view.allows(wait),
        ]);
        let side = view.side() as usize;
        if view.phase() == Phase::Color && view.on_turn() {
            mask[self.colors[side]..][..Color::ALL.len()].fill(true);
        }
        for face in view.playable().iter() {
            // A card that was added to the deck has no number.
            let Some(Plays { first, per_color }) = self.plays[side][face.index()] else { continue };
            let plays = &mut mask[first.into()..];
            view.for_each_play(face, |play| {
                let color = play.color().filter(|_| face.is_wild()).map_or(0, |color| color as usize);
                let target = play.target().map_or(0, |target| distance(view.seat(), target, self.players));
                plays[color * usize::from(per_color) + target] = true;
            });
            if view.may_keep_turn(face) {
                plays[usize::from(per_color) - 1] = true;
            }
        }
    }
}
