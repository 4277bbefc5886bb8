use serde::{Deserialize, Serialize};

use super::powers::Powers;
use super::ring::Ring;
use super::{Action, Direction, Event, MAX_PLAYERS, Refusal, Seat, SeatSet, Sink, View};
use crate::cards::{Card, Color, Deck, DiscardPile, DrawPile, Faces, Hand, MAX_CARDS, TooManyCards};
use crate::rules::Rules;

/// What a table is waiting for.
// The baseline bots' luck depends on this order, so a new phase goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// A play or a draw.
    Turn,
    /// A play of the card just drawn, or a pass.
    Drawn,
    /// An answer to a Wild Draw Four or a stack.
    Penalty,
    /// The colour of a flipped wild.
    Color,
    /// The next deal.
    RoundOver,
    /// Nothing more.
    MatchOver,
    /// The first deal. A [`Game`] is always past this.
    Setup,
}

impl Phase {
    pub(crate) const ALL: [Self; 7] =
        [Self::Setup, Self::Color, Self::Turn, Self::Drawn, Self::Penalty, Self::RoundOver, Self::MatchOver];

    /// The name as commands write it.
    pub const fn word(self) -> &'static str {
        ["turn", "drawn", "penalty", "color", "round-over", "match-over", "setup"][self as usize]
    }

    /// Whether a round is being played.
    #[inline]
    pub const fn in_play(self) -> bool {
        matches!(self, Self::Turn | Self::Drawn | Self::Penalty | Self::Color)
    }
}

/// A match in progress, hidden cards and all. A [`GameBuilder`](super::GameBuilder) makes one.
///
/// It owns no heap memory, so a clone is one copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) powers: Powers,
    pub(super) seed: u64,
    pub(super) players: u8,
    pub(super) ring: Ring,
    pub(super) dealer: Seat,
    pub(super) round: u16,
    pub(super) scores: [u32; MAX_PLAYERS],
    pub(super) winner: Option<Seat>,
    pub(super) champion: Option<Seat>,

    pub(super) hands: [Hand; MAX_PLAYERS],
    pub(super) pile: DrawPile,
    pub(super) discards: DiscardPile,
    pub(super) top: Card,
    /// The colour in force; `None` until a flipped wild is given one.
    pub(super) color: Option<Color>,
    /// The cards of the colour in force.
    pub(super) color_cards: Faces,

    pub(super) phase: Phase,
    pub(super) turn: Seat,
    pub(super) direction: Direction,
    pub(super) turns: u32,
    /// The cards that the phase lets the player on turn play, held or not.
    pub(super) allowed: Faces,
    pub(super) pending: u16,
    /// Set only while a Wild Draw Four may be challenged.
    pub(super) suspect: Option<Suspect>,
    pub(super) window: Window,
    /// Who has drawn nothing since a card last moved.
    pub(super) drew_nothing: SeatSet,
}

/// The player of a Wild Draw Four, and their guilt at the moment of the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Suspect {
    pub(super) seat: Seat,
    /// The cards of the colour that was in force before the play.
    pub(super) covered: Faces,
    pub(super) bluffed: bool,
}

impl Suspect {
    #[inline]
    pub(super) fn new(seat: Seat, hand: &Hand, covered: Faces) -> Self {
        Self { seat, covered, bluffed: !(hand.faces() & covered).is_empty() }
    }
}

/// The time between two moves, in which players call UNO, catch and jump in. The next play, draw, pass or
/// Wild Draw Four challenge closes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) exposed: Option<Seat>,
    /// Whether the player on turn has called UNO early.
    pub(super) called: bool,
    /// Who has let a chance go by.
    pub(super) waited: SeatSet,
}

impl Game {
    /// A table with no cards on it yet.
    pub(super) fn undealt(rules: Rules, players: usize, seed: u64) -> Self {
        Self {
            rules,
            powers: Powers::under(&rules),
            seed,
            players: players as u8,
            ring: Ring::new(Seat::all(players).collect()),
            dealer: Seat::FIRST,
            round: 1,
            scores: [0; MAX_PLAYERS],
            winner: None,
            champion: None,
            hands: [Hand::new(); MAX_PLAYERS],
            pile: DrawPile::empty(seed),
            discards: DiscardPile::new(),
            top: Card::WILD,
            color: None,
            color_cards: Faces::NONE,
            phase: Phase::RoundOver,
            turn: Seat::FIRST,
            direction: Direction::Forward,
            turns: 0,
            allowed: Faces::NONE,
            pending: 0,
            suspect: None,
            window: Window::default(),
            drew_nothing: SeatSet::NONE,
        }
    }

    /// Does `action` for `seat` and tells `sink` what happened. A refusal changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, seat: Seat, action: Action, sink: &mut impl Sink) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match action {
            Action::Play(play) => self.play(seat, play, sink),
            Action::Draw if self.phase == Phase::Penalty => self.accept_penalty(sink),
            Action::Draw => self.draw_in_turn(sink),
            Action::Pass => self.pass(sink),
            Action::Challenge => self.challenge(sink),
            Action::Catch => self.catch(seat, sink),
            Action::Leave => self.leave(seat, sink),
            Action::Wait => self.window.waited = self.window.waited.with(seat),
            Action::Color(color) => {
                self.set_color(Some(color));
                self.begin_turn(seat);
                sink.emit(Event::ColorNamed { player: seat, color }, &[]);
            }
            Action::Uno => {
                if self.window.exposed.take_if(|exposed| *exposed == seat).is_none() {
                    self.window.called = true;
                }
                sink.emit(Event::Uno { player: seat }, &[]);
            }
        }
        Ok(())
    }

    /// Whether `action` only repeats an early call or a wait, so that it changes nothing.
    pub(crate) fn is_repeat(&self, seat: Seat, action: Action) -> bool {
        let calls_again = action == Action::Uno && self.window.called && self.window.exposed != Some(seat);
        let waits_again = action == Action::Wait && self.window.waited.contains(seat);
        calls_again || waits_again
    }

    #[inline(always)]
    pub(super) fn close_window(&mut self) {
        self.window = Window::default();
    }

    /// Gives `seat` an ordinary turn.
    #[inline]
    pub(super) fn begin_turn(&mut self, seat: Seat) {
        self.turn = seat;
        self.phase = Phase::Turn;
        self.allowed = Faces::following(self.top) | self.color_cards;
    }

    /// The one place that changes the colour in force.
    #[inline]
    pub(super) fn set_color(&mut self, color: Option<Color>) {
        self.color = color;
        self.color_cards = color.map_or(Faces::NONE, Faces::of_color);
    }

    /// What `seat` may see.
    #[inline]
    pub const fn view(&self, seat: Seat) -> View<'_> {
        View::new(self, seat)
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many seats there are, those of players who are out included.
    #[inline]
    pub const fn players(&self) -> usize {
        self.players as usize
    }

    /// The players who have neither left nor been eliminated.
    #[inline]
    pub const fn active(&self) -> SeatSet {
        self.ring.active()
    }

    /// The next player after `seat` in the direction of play.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        self.ring.after(seat, self.direction)
    }

    /// Whether two seats win together: the same seat, or partners.
    #[inline]
    pub const fn same_side(&self, one: Seat, other: Seat) -> bool {
        self.rules.same_side(one.index(), other.index())
    }

    /// What the game is waiting for.
    #[inline]
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The phase for all but the player on turn. `Drawn` would tell them that the drawn card fits.
    #[inline]
    pub(crate) fn public_phase(&self) -> Phase {
        if self.phase == Phase::Drawn { Phase::Turn } else { self.phase }
    }

    /// The round, counted from 1.
    #[inline]
    pub const fn round(&self) -> u16 {
        self.round
    }

    /// The turns taken in this round. A lost turn is not taken.
    #[inline]
    pub const fn turns(&self) -> u32 {
        self.turns
    }

    /// The player on turn, while a round is in play.
    #[inline]
    pub const fn turn(&self) -> Option<Seat> {
        if self.phase.in_play() { Some(self.turn) } else { None }
    }

    /// The direction of play.
    #[inline]
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The top card of the discards.
    #[inline]
    pub const fn top(&self) -> Card {
        self.top
    }

    /// The colour in force; `None` while a flipped wild has not been given one.
    #[inline]
    pub const fn color(&self) -> Option<Color> {
        self.color
    }

    /// The number of cards at stake in the penalty phase, or 0.
    #[inline]
    pub const fn pending(&self) -> usize {
        self.pending as usize
    }

    /// Whose Wild Draw Four may be challenged now.
    #[inline]
    pub fn suspect(&self) -> Option<Seat> {
        self.suspect.map(|suspect| suspect.seat)
    }

    /// The colour that makes the [`Game::suspect`] a bluffer, if they held it.
    pub(crate) fn covered_color(&self) -> Option<Color> {
        self.suspect?.covered.first()?.color()
    }

    /// Who can be caught without the UNO call.
    #[inline]
    pub const fn exposed(&self) -> Option<Seat> {
        self.window.exposed
    }

    /// The card that the player on turn has drawn and may play.
    #[inline]
    pub const fn drawn(&self) -> Option<Card> {
        if matches!(self.phase, Phase::Drawn) { self.allowed.first() } else { None }
    }

    /// The cards of `seat`.
    #[inline]
    pub const fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat.index()]
    }

    /// The match score of `seat`.
    pub const fn score(&self, seat: Seat) -> u32 {
        self.scores[seat.index()]
    }

    /// Who won the last round that ended.
    pub const fn winner(&self) -> Option<Seat> {
        self.winner
    }

    /// Who won the match.
    pub const fn champion(&self) -> Option<Seat> {
        self.champion
    }

    /// The draw pile.
    pub const fn pile(&self) -> &DrawPile {
        &self.pile
    }

    /// The discards, the top card included.
    pub const fn discards(&self) -> &DiscardPile {
        &self.discards
    }

    /// Replaces the draw pile.
    pub fn set_deck(&mut self, deck: &Deck) -> Result<(), TooManyCards> {
        let elsewhere = self.discards.len() + self.hands.iter().map(Hand::len).sum::<usize>();
        self.pile.replace(deck, MAX_CARDS - elsewhere)?;
        self.drew_nothing = SeatSet::NONE;
        Ok(())
    }

    /// Shuffles the draw pile.
    pub fn shuffle_deck(&mut self) {
        self.pile.shuffle();
    }
}
