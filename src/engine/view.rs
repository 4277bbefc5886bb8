use super::ring::Ring;
use super::{Action, Direction, Game, Phase, Play, Refusal, Seat, SeatSet};
use crate::cards::{Card, Color, Faces, Hand};
use crate::rules::Rules;

/// What one seat may see of a game: its own hand, and what is public. No method tells more.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    seat: Seat,
}

/// Methods that say just what the [`Game`] method of the same name says.
macro_rules! public {
    ($($name:ident($($argument:ident),*) -> $output:ty;)+) => {$(
        #[doc = concat!("See [`Game::", stringify!($name), "`].")]
        #[inline]
        pub fn $name(&self, $($argument: Seat),*) -> $output {
            self.game.$name($($argument),*)
        }
    )+};
}

impl<'a> View<'a> {
    #[inline]
    pub(super) const fn new(game: &'a Game, seat: Seat) -> Self {
        Self { game, seat }
    }

    public! {
        rules() -> &'a Rules;
        players() -> usize;
        active() -> SeatSet;
        after(seat) -> Seat;
        same_side(one, other) -> bool;
        round() -> u16;
        turns() -> u32;
        turn() -> Option<Seat>;
        direction() -> Direction;
        top() -> Card;
        color() -> Option<Color>;
        pending() -> usize;
        suspect() -> Option<Seat>;
        exposed() -> Option<Seat>;
        score(seat) -> u32;
    }

    /// Whose view this is.
    #[inline]
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether this seat is on turn.
    #[inline]
    pub fn on_turn(&self) -> bool {
        self.turn() == Some(self.seat)
    }

    /// The phase. Another player's `Drawn` shows as `Turn`, since it would tell that their card fits.
    #[inline]
    pub fn phase(&self) -> Phase {
        if self.game.turn == self.seat { self.game.phase } else { self.game.public_phase() }
    }

    /// This seat's cards.
    #[inline]
    pub const fn hand(&self) -> &'a Hand {
        self.game.hand(self.seat)
    }

    /// The card that this seat has just drawn and may play.
    #[inline]
    pub fn drawn(&self) -> Option<Card> {
        self.game.drawn().filter(|_| self.on_turn())
    }

    /// How many cards `seat` holds.
    #[inline]
    pub const fn cards(&self, seat: Seat) -> usize {
        self.game.hand(seat).len()
    }

    /// How many cards the draw pile has.
    #[inline]
    pub const fn deck(&self) -> usize {
        self.game.pile.len()
    }

    /// How many discards there are, the top card included.
    #[inline]
    pub const fn discards(&self) -> usize {
        self.game.discards.len()
    }

    /// The cards that this seat may play now, bluffs and jump-ins included.
    #[inline]
    pub fn playable(&self) -> Faces {
        self.game.playable(self.seat)
    }

    /// The cards that this seat may play without bluffing.
    #[inline]
    pub fn honest(&self) -> Faces {
        self.playable() - self.game.bluffs(self.seat)
    }

    /// Whether playing `card` needs someone to swap hands with.
    #[inline]
    pub fn needs_target(&self, card: Card) -> bool {
        self.game.needs_target(self.seat, card)
    }

    /// Whether this seat may do `action` now.
    #[inline]
    pub fn allows(&self, action: Action) -> bool {
        self.check(action).is_ok()
    }

    /// See [`Game::check`].
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        self.game.check(self.seat, action)
    }

    /// See [`Game::cost_of_wrong_challenge`].
    pub(crate) const fn cost_of_wrong_challenge(&self) -> usize {
        self.game.cost_of_wrong_challenge()
    }

    /// See [`Game::covered_color`].
    pub(crate) fn covered_color(&self) -> Option<Color> {
        self.game.covered_color()
    }

    /// Whether a play now would leave one card, and so goes with the UNO call.
    pub(crate) fn is_call_due(&self) -> bool {
        self.hand().len() == 2
    }

    /// `action` without a UNO call that would be ignored.
    pub(crate) fn without_needless_call(&self, action: Action) -> Action {
        if let Action::Play(play) = action
            && !self.is_call_due()
        {
            return Action::Play(play.calling_uno(false));
        }
        action
    }

    /// Gives `visit` each way to play `card`: once for each colour and each player to swap with.
    #[inline(always)]
    pub(crate) fn for_each_play(&self, card: Card, visit: impl FnMut(Play)) {
        self.game.for_each_play(self.seat, card, visit);
    }

    /// Whether playing `card` changes the direction of play.
    #[inline(always)]
    pub(crate) const fn reverses(&self, card: Card) -> bool {
        Ring::reverses(card)
    }

    /// Whether playing `card` costs the next player their turn, unless they can answer it.
    #[inline(always)]
    pub(crate) const fn costs_a_turn(&self, card: Card) -> bool {
        self.game.ring.skips(card) | (Game::penalty_of(card) > 0)
    }

    /// How many cards `card` makes the next player draw.
    pub(crate) const fn cards_for(&self, card: Card) -> usize {
        Game::penalty_of(card) as usize
    }

    /// Whether `card` is one that moves whole hands under these rules.
    #[inline(always)]
    pub(crate) const fn exchanges_hands(&self, card: Card) -> bool {
        self.game.powers.exchanges.contains(card)
    }

    /// See [`Game::legal`].
    pub fn legal(&self) -> impl Iterator<Item = Action> + use<'a> {
        self.game.legal(self.seat)
    }
}
