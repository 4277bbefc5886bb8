use super::{Action, AnyRules, Direction, Game, Mode, Phase, Play, Refusal, Seat, SeatSet};
use crate::game::cards::{Card, Color, Effect, Faces, Hand, Side};
use crate::game::rules::Rules;

/// What one seat may see of a game: its own hand, and what is public. No method tells more.
#[derive(Clone, Copy)]
pub struct View<'a, M: Mode = AnyRules> {
    pub(super) game: &'a Game<M>,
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

impl<'a, M: Mode> View<'a, M> {
    #[inline]
    pub(super) const fn new(game: &'a Game<M>, seat: Seat) -> Self {
        Self { game, seat }
    }

    public! {
        rules() -> &'a Rules;
        players() -> usize;
        active() -> SeatSet;
        in_match() -> SeatSet;
        places() -> &'a [Seat];
        knocked_out() -> SeatSet;
        after(seat) -> Seat;
        same_side(one, other) -> bool;
        round() -> u16;
        turns() -> u32;
        turn() -> Option<Seat>;
        direction() -> Direction;
        top() -> Card;
        color() -> Option<Color>;
        side() -> Side;
        deck_back() -> Option<Card>;
        pending() -> usize;
        owes_color() -> bool;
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

    /// The backs of the cards of `seat`, if cards have two sides and that is another seat than this.
    pub fn backs(&self, seat: Seat) -> Option<Hand> {
        self.game.backs(seat).filter(|_| seat != self.seat)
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
    #[inline(always)]
    pub fn honest(&self) -> Faces {
        self.playable() - self.game.bluffs(self.seat)
    }

    /// A play of `card` that names `color` if it needs one.
    #[inline(always)]
    pub(crate) fn play_naming(&self, card: Card, color: Color) -> Play {
        if M::IS_USUAL {
            return Play::standard(M::card(card), color);
        }
        let play = Play::new(card);
        if self.game.sets_color(card) { play.naming(color) } else { play }
    }

    /// Whether playing `card` needs another player named.
    #[inline]
    pub fn needs_target(&self, card: Card) -> bool {
        self.game.needs_target(self.seat, card)
    }

    /// Whether this seat, playing `card`, may keep the turn for another of its number.
    #[inline(always)]
    pub fn may_keep_turn(&self, card: Card) -> bool {
        self.game.may_keep_turn(self.seat, card)
    }

    /// See [`Game::stacked`].
    pub(crate) fn stacked(&self) -> Option<Card> {
        self.game.stacked()
    }

    /// Whether this seat may do `action` now.
    #[inline(always)]
    pub fn allows(&self, action: Action) -> bool {
        self.check(action).is_ok()
    }

    /// See [`Game::check`].
    #[inline(always)]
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

    /// See [`Game::is_call_due`].
    pub(crate) fn is_call_due(&self) -> bool {
        self.game.is_call_due(self.seat)
    }

    /// Whether this seat has called UNO ahead of its play.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn has_called(&self) -> bool {
        self.on_turn() && self.game.is_repeat(self.seat, Action::Uno)
    }

    /// See [`Game::draws_after_naming`].
    pub(crate) fn draws_after_naming(&self) -> bool {
        self.game.draws_after_naming()
    }

    /// How many cards this seat has left after `play`, whose card it holds.
    pub(crate) fn left_after(&self, play: Play) -> usize {
        self.game.left_after(self.seat, play)
    }

    /// `action` without a UNO call that would be ignored.
    pub(crate) fn without_needless_call(&self, action: Action) -> Action {
        if let Action::Play(play) = action
            && (self.left_after(play) != 1 || play.keeps_turn())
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
    pub(crate) fn reverses(&self, card: Card) -> bool {
        self.game.reverses(card)
    }

    /// Whether playing `card` costs the next player their turn, unless they can answer it.
    #[inline(always)]
    pub(crate) fn costs_a_turn(&self, card: Card) -> bool {
        let sets = &self.game.card_box().sets;
        if sets.deflectors.contains(card) {
            return !self.reverses(card) || self.game.ring.len() == 2;
        }
        let stops = |&last: &Effect| last.decides_the_turn() && last != Effect::Flip;
        sets.disrupting.contains(card) && self.game.effects(card).last().is_some_and(stops)
    }

    /// The cards that move whole hands under these rules.
    #[inline(always)]
    pub(crate) const fn exchanging(&self) -> Faces {
        self.game.exchanging()
    }

    /// Whether playing `card` turns all cards over.
    pub(crate) fn flips(&self, card: Card) -> bool {
        self.game.effects(card).contains(&Effect::Flip)
    }

    /// The number on `card` if it is a draw card, and otherwise 0.
    pub(crate) fn cards_for(&self, card: Card) -> usize {
        self.game.effects(card).draws().into()
    }

    /// Whether `card` is one that moves whole hands under these rules.
    #[inline(always)]
    pub(crate) fn exchanges_hands(&self, card: Card) -> bool {
        self.game.exchanges_hands(card)
    }

    /// See [`Game::legal`].
    pub fn legal(&self) -> impl Iterator<Item = Action> + use<'a, M> {
        self.game.legal(self.seat)
    }
}
