use serde::{Deserialize, Serialize};

use super::attendance::Attendance;
use super::exits::Exits;
use super::hands::Hands;
use super::naming::AfterNaming;
use super::powers::Powers;
use super::ring::Ring;
use super::{
    Action, AnyRules, Direction, Event, MAX_PLAYERS, Mode, Refusal, Seat, SeatSet, Sink, UsualRules, View,
};
use crate::game::cards::{Card, Color, Deck, DiscardPile, DrawPile, Faces, Hand, MAX_CARDS, TooManyCards};
use crate::game::rules::Rules;

/// What a table is waiting for.
// The numbers go into the bots' luck, so a phase keeps its own wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Phase {
    /// The first deal. A [`Game`] is always past this.
    Setup = 6,
    /// The colour of a flipped or uncovered wild, or of a Roulette.
    Color = 3,
    /// A play or a draw.
    Turn = 0,
    /// A play of the card just drawn, or a pass.
    Drawn = 1,
    /// Another card of the number just played, under `multiples`.
    More = 7,
    /// An answer to a Wild Draw Four or a stack.
    Penalty = 2,
    /// The next deal.
    RoundOver = 4,
    /// Nothing more.
    MatchOver = 5,
}

impl Phase {
    pub(crate) const ALL: [Self; 8] = [
        Self::Setup,
        Self::Color,
        Self::Turn,
        Self::Drawn,
        Self::More,
        Self::Penalty,
        Self::RoundOver,
        Self::MatchOver,
    ];

    /// The name as commands write it.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Color => "color",
            Self::Turn => "turn",
            Self::Drawn => "drawn",
            Self::More => "more",
            Self::Penalty => "penalty",
            Self::RoundOver => "round-over",
            Self::MatchOver => "match-over",
        }
    }

    /// Whether a round is being played.
    #[inline]
    pub const fn in_play(self) -> bool {
        match self {
            Self::Color | Self::Turn | Self::Drawn | Self::More | Self::Penalty => true,
            Self::Setup | Self::RoundOver | Self::MatchOver => false,
        }
    }
}

/// A match in progress, hidden cards and all. A [`GameBuilder`](super::GameBuilder) makes one.
///
/// Unless its cards have two sides it owns no heap memory, so a clone is one copy. The type parameter is the
/// engine's own affair: write `Game`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<M: Mode = AnyRules> {
    pub(super) rules: Rules,
    pub(super) powers: Powers,
    pub(super) seed: u64,
    pub(super) players: u8,
    /// Who is still in the round.
    pub(super) ring: Ring,
    pub(super) attendance: Attendance,
    pub(super) exits: Exits,
    pub(super) dealer: Seat,
    pub(super) round: u16,
    pub(super) scores: [u32; MAX_PLAYERS],
    pub(super) winner: Option<Seat>,
    pub(super) champion: Option<Seat>,

    pub(super) hands: Hands<M>,
    pub(super) pile: DrawPile,
    pub(super) discards: DiscardPile,
    /// The face of the top discard.
    pub(super) top: Card,
    /// The colour in force; `None` until one is named.
    pub(super) color: Option<Color>,
    pub(super) after_naming: AfterNaming,
    /// The cards of the colour in force.
    pub(super) color_cards: Faces,

    pub(super) phase: Phase,
    pub(super) turn: Seat,
    pub(super) direction: Direction,
    pub(super) turns: u32,
    /// The cards that the phase lets the player on turn play, held or not.
    pub(super) allowed: Faces,
    pub(super) pending: u16,
    /// Whether the penalty is to draw until the colour in force shows, and only then the `pending` cards.
    pub(super) owes_color: bool,
    /// The last draw card of the stack, or in the phase `Drawn` the whole card just drawn.
    pub(super) at_issue: Card,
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
    /// The colour that was in force before the play.
    pub(super) covered: Option<Color>,
    pub(super) bluffed: bool,
}

impl Suspect {
    #[inline]
    pub(super) fn new(seat: Seat, hand: &Hand, covered: Option<Color>) -> Self {
        let bluffed = covered.is_some_and(|color| !(hand.faces() & Faces::of_color(color)).is_empty());
        Self { seat, covered, bluffed }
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
    /// A table for [`Game::restart`] with the same rules and players, on faster code, if the rules are usual.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn specialised(&self) -> Option<Game<UsualRules>> {
        (!self.is_unusual()).then(|| Game::undealt(self.rules, self.players(), self.seed))
    }
}

impl<M: Mode> Game<M> {
    /// A table with no cards on it yet.
    pub(super) fn undealt(rules: Rules, players: usize, seed: u64) -> Self {
        Self {
            rules,
            powers: Powers::under(&rules),
            seed,
            players: players as u8,
            ring: Ring::new(Seat::all(players).collect()),
            attendance: Attendance::of(Seat::all(players).collect()),
            exits: Exits::default(),
            dealer: Seat::FIRST,
            round: 1,
            scores: [0; MAX_PLAYERS],
            winner: None,
            champion: None,
            hands: Hands::empty(rules.card_box()),
            pile: DrawPile::empty(seed),
            discards: DiscardPile::new(),
            top: Card::WILD,
            color: None,
            after_naming: AfterNaming::default(),
            color_cards: Faces::NONE,
            phase: Phase::RoundOver,
            turn: Seat::FIRST,
            direction: Direction::Forward,
            turns: 0,
            allowed: Faces::NONE,
            pending: 0,
            owes_color: false,
            at_issue: Card::WILD,
            suspect: None,
            window: Window::default(),
            drew_nothing: SeatSet::NONE,
        }
    }

    /// Does `action` for `seat` and tells `sink` what happened. A refusal changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, seat: Seat, action: Action, sink: &mut impl Sink) -> Result<(), Refusal> {
        self.check(seat, action)?;
        self.apply_legal(seat, action, sink);
        Ok(())
    }

    /// [`Game::apply`] for a move that was taken from those that are open, and so needs no second check.
    #[inline(always)]
    pub(crate) fn apply_legal(&mut self, seat: Seat, action: Action, sink: &mut impl Sink) {
        debug_assert_eq!(self.check(seat, action), Ok(()));
        match action {
            Action::Play(play) => self.play(seat, play, sink),
            Action::Draw if self.phase == Phase::Penalty => self.accept_penalty(sink),
            Action::Draw => self.draw_in_turn(sink),
            Action::Pass => self.pass(sink),
            Action::Challenge => self.challenge(sink),
            Action::Catch => self.catch(seat, sink),
            Action::Leave => self.leave(seat, sink),
            Action::Wait => self.window.waited = self.window.waited.with(seat),
            Action::Color(color) => self.name_color(color, sink),
            Action::Uno => {
                if self.window.exposed.take_if(|exposed| *exposed == seat).is_none() {
                    self.window.called = true;
                }
                sink.emit(Event::Uno { player: seat }, &[]);
            }
        }
        if self.is_unusual() {
            self.end_round_if_one_is_left(sink);
        }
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
        let fitting = self.fitting();
        M::assign(&mut self.allowed, fitting);
    }

    /// The cards that fit on an ordinary turn.
    #[inline]
    pub(super) fn fitting(&self) -> Faces {
        M::faces(Faces::following(M::card(self.top)) | self.color_cards)
    }

    /// The one place that changes the colour in force.
    #[inline]
    pub(super) fn set_color(&mut self, color: Option<Color>) {
        self.color = color;
        M::assign(&mut self.color_cards, color.map_or(Faces::NONE, M::faces_of_color));
    }

    /// What `seat` may see.
    #[inline]
    pub const fn view(&self, seat: Seat) -> View<'_, M> {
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
    pub const fn in_match(&self) -> SeatSet {
        self.attendance.playing
    }

    /// The players who are still in the round: those [`Game::in_match`], less any who have taken a place or been
    /// knocked out.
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

    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn dealer(&self) -> Seat {
        self.dealer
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

    /// The face of the top card of the discards.
    #[inline]
    pub const fn top(&self) -> Card {
        self.top
    }

    /// The colour in force; `None` while it has yet to be named.
    #[inline]
    pub const fn color(&self) -> Option<Color> {
        self.color
    }

    /// The number of cards at stake in the penalty phase, or 0.
    #[inline]
    pub const fn pending(&self) -> usize {
        self.pending as usize
    }

    /// Whether the penalty at stake is to draw until the colour in force shows. [`Game::pending`] is then 0.
    #[inline(always)]
    pub const fn owes_color(&self) -> bool {
        self.is_unusual() && self.owes_color
    }

    /// The last draw card of the stack that is pending. After a deflection it is no longer on top.
    pub(crate) fn stacked(&self) -> Option<Card> {
        (self.phase == Phase::Penalty).then_some(self.at_issue)
    }

    /// Whose Wild Draw Four may be challenged now.
    #[inline]
    pub fn suspect(&self) -> Option<Seat> {
        self.suspect.map(|suspect| suspect.seat)
    }

    /// The colour that makes the [`Game::suspect`] a bluffer, if they held it.
    pub(crate) fn covered_color(&self) -> Option<Color> {
        self.suspect?.covered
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
        self.hands.of(seat)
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

    /// Replaces the draw pile. A card that is not of this game's box is played with no effect.
    pub fn set_deck(&mut self, deck: &Deck) -> Result<(), TooManyCards> {
        let elsewhere = self.discards.len() + self.exits.set_aside.len() + self.hands.total();
        self.pile.replace(deck, MAX_CARDS - elsewhere)?;
        self.drew_nothing = SeatSet::NONE;
        Ok(())
    }

    /// Shuffles the draw pile.
    pub fn shuffle_deck(&mut self) {
        self.pile.shuffle();
    }
}
