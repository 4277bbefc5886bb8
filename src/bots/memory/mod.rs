//! What a seat remembers of the events that it has heard.

pub(super) mod clues;
pub(super) mod grid;
pub(super) mod quad;

use self::clues::Clues;
use self::grid::{OnGrid, SLOTS, stand_ins};
use self::quad::flag;
use crate::bots::cpu::at_full_speed;
use crate::game::cards::{Card, Color, Faces, Hand, Side};
use crate::game::engine::{Cause, Direction, Event, MAX_PLAYERS, Seat, SeatSet, View};
use crate::game::rules::{Drawn, Rules, Scoring};

/// How a player has behaved in this round.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Habits {
    /// Cards played from a hand of four or more.
    pub early_plays: f32,
    /// Wilds among those, which a careful player would have saved.
    pub early_wilds: f32,
    /// Draws on a colour that the player had just named.
    pub draws_on_own_color: f32,
    /// Plays of a card that an earlier draw had seemed to rule out.
    pub unexpected_plays: f32,
}

/// How often something went one way and the other in this match.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frequency {
    pub yes: u16,
    pub no: u16,
}

impl Frequency {
    fn count(&mut self, yes: bool) {
        let side = if yes { &mut self.yes } else { &mut self.no };
        *side = side.saturating_add(1);
    }

    /// From -1 for never to 1 for always; 0 with no evidence.
    #[inline]
    pub fn lean(self) -> f32 {
        let yes = f32::from(self.yes);
        let no = f32::from(self.no);
        (yes - no) / (yes + no + 0.5)
    }
}

/// A seat's summary of its events. It accepts any events, even impossible ones, as it only guides a choice:
/// what is held and what is legal come from the [`View`](crate::View).
#[derive(Clone, Debug)]
pub(crate) struct Memory {
    seat: Seat,
    /// The copies of each card in a fresh deck, with `side` in play.
    deck: [u8; SLOTS],
    /// The faces that the box has on that side.
    pub(super) printed: Hand,
    side: Side,
    /// The copies of each card that are not among the discards.
    pub(super) undiscarded: [u8; SLOTS],
    pub(super) clues: [Clues; MAX_PLAYERS],
    pub(super) habits: [Habits; MAX_PLAYERS],
    /// Whether each player challenged a Wild Draw Four when they could.
    pub(super) challenges: [Frequency; MAX_PLAYERS],
    /// Whether each player was guilty when challenged.
    pub(super) bluffs: [Frequency; MAX_PLAYERS],
    /// The colour that was in force before the top card, and how many cards of its player were open to it.
    pub(super) covered: (Color, f32),
    /// This seat's cards, to be remembered if they go to someone else.
    own: Faces,
    pub(super) counts: [u8; MAX_PLAYERS],
    seated: SeatSet,
    pub(super) top: Card,
    pub(super) color: Color,
    /// Who has drawn a card, and has yet to play it or pass.
    drawing: Option<Seat>,
    /// Whether the top card is one that may be challenged.
    may_be_challenged: bool,
    /// Who may challenge.
    threatened: Option<Seat>,
    rules: Rules,
    /// Whether another player has challenged, or has drawn while holding a card that fitted.
    pub(super) has_met_a_planner: bool,
    /// Whether the round is all that counts, whatever the rules say.
    pub(super) ignores_the_match: bool,
}

impl Default for Memory {
    fn default() -> Self {
        Self::new(Seat::FIRST, &Rules::default())
    }
}

impl Memory {
    pub(crate) fn new(seat: Seat, rules: &Rules) -> Self {
        Self::blank(seat, rules, count_deck(rules, Side::Light), printed(rules, Side::Light))
    }

    /// Forgets everything. The deck is counted again only if the rules have changed.
    pub(crate) fn reset(&mut self, seat: Seat, rules: &Rules) {
        let is_counted = *rules == self.rules && self.side == Side::Light;
        *self = if is_counted {
            Self::blank(seat, rules, self.deck, self.printed)
        } else {
            Self::new(seat, rules)
        };
    }

    #[inline]
    fn blank(seat: Seat, rules: &Rules, deck: [u8; SLOTS], printed: Hand) -> Self {
        Self {
            seat,
            deck,
            printed,
            side: Side::Light,
            undiscarded: deck,
            clues: Default::default(),
            habits: Default::default(),
            challenges: Default::default(),
            bluffs: Default::default(),
            covered: (Color::Red, 0.0),
            own: Faces::NONE,
            counts: [0; MAX_PLAYERS],
            seated: SeatSet::NONE,
            top: Card::WILD,
            color: Color::Red,
            drawing: None,
            may_be_challenged: false,
            threatened: None,
            rules: *rules,
            has_met_a_planner: false,
            ignores_the_match: false,
        }
    }

    /// Whether the scores are weighed. A race that no one has begun is played as a single round is, since a bot
    /// cannot tell whether more will follow.
    #[inline]
    pub(crate) fn plays_for_the_match(&self, view: &View<'_>) -> bool {
        let rules = view.rules();
        let has_begun = || view.in_match().iter().any(|seat| view.score(seat) > 0);
        !self.ignores_the_match
            && !rules.is_single_round()
            && (rules.scoring != Scoring::Winner || has_begun())
    }

    /// The copies of `card` among the discards, the top card included.
    pub(super) fn discarded(&self, card: Card) -> usize {
        usize::from(self.deck[card.slot()].saturating_sub(self.undiscarded[card.slot()]))
    }

    #[inline]
    #[expect(clippy::wildcard_enum_match_arm, reason = "`observe_rare` names every event")]
    pub(crate) fn observe(&mut self, event: Event, cards: &[Card]) {
        match event {
            Event::Played { player, card, color } => {
                at_full_speed(
                    #[inline(always)]
                    || self.played(player, card, color),
                );
            }
            Event::Drew { player, count, cause } => self.drew(player, count, cause, cards),
            Event::Passed { player } => {
                if self.drawing.take() == Some(player) && self.rules.drawn != Drawn::Keep {
                    self.clues[player].lack(self.top, self.color);
                }
            }
            Event::Skipped { .. } | Event::Reversed { .. } | Event::Uno { .. } => {}
            _ => self.observe_rare(event, cards),
        }
    }

    fn observe_rare(&mut self, event: Event, cards: &[Card]) {
        match event {
            Event::RoundStarted { .. } => {
                self.face_fresh_deck(Side::Light);
                self.seated = SeatSet::NONE;
                self.habits = Default::default();
                self.drawing = None;
                self.threatened = None;
            }
            Event::Dealt { player, count } => {
                self.seated = self.seated.with(player);
                self.clues[player] = Clues::unknown(count);
                self.receive(player, count, cards);
            }
            Event::Flipped { card, color } => self.discard(card.stand_in(), color),
            Event::Discarded { player, card } => {
                let card = card.stand_in();
                self.undiscarded[card.slot()] = self.undiscarded[card.slot()].saturating_sub(1);
                self.counts[player] = self.counts[player].saturating_sub(1);
                self.clues[player].known = self.clues[player].known - Faces::only(card);
                self.clues[player].open_colors[card.column()] = 0.0;
            }
            Event::TurnedOver { side, card } => {
                self.face_fresh_deck(side);
                self.discard(card.stand_in(), None);
                self.clues = Default::default();
                self.habits = Default::default();
            }
            Event::ColorNamed { player, color } => {
                self.color = color;
                self.clues[player].named[color] = 1.0;
            }
            Event::Threatened { player, .. } => {
                self.threatened = self.may_be_challenged.then_some(player);
            }
            Event::Challenged { player, by, guilty } => {
                self.threatened = None;
                self.has_met_a_planner |= by != self.seat;
                self.challenges[by].count(true);
                self.bluffs[player].count(guilty);
                if !cards.is_empty() {
                    self.clues[player] = Clues::seen(faces(cards), cards.len());
                } else if !guilty {
                    self.clues[player].open_colors[self.covered.0] = 0.0;
                }
            }
            Event::Swapped { player, with } => {
                if player == self.seat || with == self.seat {
                    self.part_with_hand();
                }
                self.clues.swap(player.index(), with.index());
            }
            Event::Rotated { direction } => self.rotate(direction),
            Event::Shuffled { .. } => self.clues = Default::default(),
            Event::Received { player, count } => {
                // Only a shuffle or a Flip leaves a hand with no clue at all.
                let clues = &mut self.clues[player];
                if clues.known.is_empty() && clues.open_colors.sum() == 0.0 {
                    *clues = Clues::unknown(count);
                }
                self.receive(player, count, cards);
            }
            Event::Refilled { .. } => {
                self.undiscarded = self.deck;
                self.discard(self.top, Some(self.color));
            }
            Event::Left { player, .. }
            | Event::Eliminated { player }
            | Event::Placed { player, .. }
            | Event::KnockedOut { player, .. } => {
                self.seated = self.seated.without(player);
            }
            // `observe` has dealt with these.
            Event::Played { .. }
            | Event::Drew { .. }
            | Event::Passed { .. }
            | Event::Skipped { .. }
            | Event::Reversed { .. }
            | Event::Uno { .. } => {}
            Event::Cut { .. }
            | Event::Buried { .. }
            | Event::JumpedIn { .. }
            | Event::Caught { .. }
            | Event::RoundWon { .. }
            | Event::Blocked { .. }
            | Event::Scored { .. }
            | Event::MatchOver { .. }
            | Event::Joined { .. }
            | Event::SkippedAll { .. }
            | Event::Revealed { .. } => {}
        }
    }

    /// Forgets the discards, and counts the deck again if another side has come into play.
    fn face_fresh_deck(&mut self, side: Side) {
        if side != self.side {
            self.side = side;
            self.deck = count_deck(&self.rules, side);
            self.printed = printed(&self.rules, side);
        }
        self.undiscarded = self.deck;
    }

    #[inline]
    fn discard(&mut self, card: Card, named: Option<Color>) {
        self.undiscarded[card.slot()] = self.undiscarded[card.slot()].saturating_sub(1);
        self.top = card;
        self.color = named.unwrap_or(card.column());
    }

    #[inline(always)]
    fn played(&mut self, player: Seat, card: Card, named: Option<Color>) {
        self.may_be_challenged = self.rules.may_challenge(card);
        let card = card.stand_in();
        let before = self.color;
        self.discard(card, named);
        let clues = &mut self.clues[player];
        let habits = &mut self.habits[player];
        self.covered = (before, clues.open_colors[before]);
        let early = flag(self.counts[player] >= 4);
        habits.early_plays += early;
        habits.early_wilds += early * flag(card.is_wild());
        if self.drawing.take() == Some(player) {
            clues.spend(card, 1.0);
            clues.saved_wilds = 0.0;
            if card.is_wild() {
                clues.choose(card, before, self.color);
            }
        } else {
            let among = clues.open_to(card);
            let is_unexpected = (among == 0.0) & !clues.known.contains(card);
            habits.unexpected_plays += flag(is_unexpected);
            self.has_met_a_planner |= is_unexpected & (player != self.seat);
            clues.spend(card, among);
            clues.choose(card, before, self.color);
        }
        self.counts[player] = self.counts[player].saturating_sub(1);
        self.own = self.own - Faces::only(card).when(player == self.seat);
        self.threatened = None;
    }

    #[inline]
    fn drew(&mut self, player: Seat, count: u8, cause: Cause, cards: &[Card]) {
        let clues = &mut self.clues[player];
        if cause == Cause::Turn {
            self.habits[player].draws_on_own_color += flag(clues.named[self.color] == 1.0);
            if count > 1 {
                clues.take(count - 1);
            }
            clues.lack(self.top, self.color);
            clues.saved_wilds = 0.0;
            clues.take(count.min(1));
            self.drawing = Some(player);
        } else {
            clues.take(count);
            if cause == Cause::Penalty && self.threatened.take() == Some(player) {
                self.challenges[player].count(false);
            }
        }
        self.counts[player] = self.counts[player].saturating_add(count);
        self.own = self.own | faces(cards);
    }

    fn receive(&mut self, player: Seat, count: u8, cards: &[Card]) {
        self.counts[player] = count;
        if player == self.seat {
            self.own = faces(cards);
        }
    }

    fn part_with_hand(&mut self) {
        self.clues[self.seat] = Clues::seen(self.own, usize::from(self.counts[self.seat]));
    }

    fn rotate(&mut self, direction: Direction) {
        self.part_with_hand();
        let before = self.clues;
        let followers = self.seated.iter().cycle().skip(1);
        for (seat, follower) in self.seated.iter().zip(followers) {
            match direction {
                Direction::Forward => self.clues[follower] = before[seat],
                Direction::Reversed => self.clues[seat] = before[follower],
            }
        }
    }
}

#[inline]
fn faces(cards: &[Card]) -> Faces {
    stand_ins(cards.iter().copied())
}

fn printed(rules: &Rules, side: Side) -> Hand {
    Hand::from_cards(rules.card_box().printed_cards().iter().map(|card| card.face(side))).unwrap_or_default()
}

fn count_deck(rules: &Rules, side: Side) -> [u8; SLOTS] {
    let mut deck = [0; SLOTS];
    rules.deck().cards().iter().for_each(|card| deck[card.face(side).slot()] += 1);
    deck
}
