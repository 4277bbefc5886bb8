//! A seat's view and the public history as a row of numbers. docs/learning.md describes each field.

use std::ops::Range;

use super::actions::{distance, faces_on};
use super::history::{MoveKind, PublicHistory, RECENT};
use crate::game::cards::{Card, Color, Hand, Side};
use crate::game::engine::{Direction, Game, Phase, Seat, View};
use crate::game::rules::Rules;

const COLORS: usize = Color::ALL.len();
/// How many phases have a column.
const PHASES: usize = 5;
/// These scales bring sizes and scores near 1.
const PER_CARD: f32 = 0.1;
const PER_CARD_IN_DECK: f32 = 0.01;
const PER_POINT: f32 = 1.0 / 500.0;

#[derive(Clone, Copy)]
enum Field {
    Hand,
    HandColors,
    Top,
    Color,
    Side,
    Penalty,
    Phase,
    Turn,
    Direction,
    Cards,
    Exposed,
    Deck,
    Played,
    Recent,
    DrewOn,
    Scores,
    Backs,
    DeckBack,
}

const FIELDS: usize = Field::DeckBack as usize + 1;

/// Where each thing is in an observation. It depends on the deck and the number of seats.
///
/// Seats are counted from the observer's, in the order of seating.
#[derive(Clone, Debug)]
pub struct Layout {
    players: usize,
    faces: Vec<Card>,
    /// The place of each face in `faces`.
    columns: [Option<u8>; Card::SLOTS],
    /// The stretches of `faces` whose numbers follow each other, which lets counts be copied in bulk.
    runs: Vec<Range<usize>>,
    /// For each colour and then the wilds, a mask of all ones at the number of each face of that kind.
    kinds: [Vec<u8>; COLORS + 1],
    fields: [(&'static str, Range<usize>); FIELDS],
}

impl Layout {
    /// Rises with any change to what an observation holds, or to the numbers of the actions.
    pub const VERSION: u32 = 1;
    /// No value is above this, or below 0.
    pub const HIGHEST: f32 = 255.0;

    pub(super) fn new(rules: &Rules, players: usize) -> Self {
        let faces: Vec<Card> = (faces_on(rules, Side::Light) | faces_on(rules, Side::Dark)).iter().collect();
        let mut columns = [None; Card::SLOTS];
        (0..).zip(&faces).for_each(|(column, face)| columns[face.index()] = Some(column));
        let backs = if rules.card_box().is_two_sided() { faces.len() } else { 0 };
        // In the order of `Field`.
        let sizes = [
            ("hand", faces.len()),
            ("hand_colors", COLORS + 1),
            ("top", faces.len()),
            ("color", COLORS),
            ("side", 1),
            ("penalty", 2),
            ("phase", PHASES),
            ("turn", players),
            ("direction", 1),
            ("cards", players),
            ("exposed", players),
            ("deck", 1),
            ("played", faces.len()),
            ("recent", RECENT * move_size(players)),
            ("drew_on", players * COLORS),
            ("scores", players),
            ("backs", (players - 1) * backs),
            ("deck_back", backs),
        ];
        let mut end = 0;
        let fields = sizes.map(|(name, size)| {
            end += size;
            (name, end - size..end)
        });
        let runs = faces.chunk_by(|face, next| face.index() + 1 == next.index());
        let runs = runs.map(|run| run[0].index()..run[0].index() + run.len()).collect();
        Self {
            players,
            columns,
            runs,
            kinds: std::array::from_fn(|kind| faces_of_kind(&faces, kind)),
            faces,
            fields,
        }
    }

    /// How many numbers an observation has.
    pub const fn size(&self) -> usize {
        self.fields[FIELDS - 1].1.end
    }

    /// The name and the place of each field, in order.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, Range<usize>)> {
        self.fields.iter().cloned()
    }

    /// The face that each column of a field of cards stands for.
    pub fn faces(&self) -> &[Card] {
        &self.faces
    }

    /// How many numbers a state has: a row of cards for each hand, and one for the draw pile.
    pub const fn state_size(&self) -> usize {
        (self.players + 1) * self.faces.len()
    }

    #[inline(always)]
    fn part<'a>(&self, row: &'a mut [f32], field: Field) -> &'a mut [f32] {
        &mut row[self.fields[field as usize].1.clone()]
    }

    /// Fills `row`, which is [`Layout::size`] long.
    #[inline(always)]
    pub(super) fn write(&self, view: &View<'_>, history: &PublicHistory, row: &mut [f32]) {
        row.fill(0.0);
        self.write_hand(view.hand(), row);
        self.write_table(view, row);
        self.write_seats(view, history, row);
        self.write_history(view.seat(), history, row);
        if view.rules().card_box().is_two_sided() {
            self.write_backs(view, row);
        }
    }

    #[inline(always)]
    fn write_hand(&self, hand: &Hand, row: &mut [f32]) {
        self.set_all(self.part(row, Field::Hand), hand.counts());
        for (count, kind) in self.part(row, Field::HandColors).iter_mut().zip(&self.kinds) {
            *count = hand.counts().iter().zip(kind).fold(0, |sum, (count, mask)| sum + (count & mask)).into();
        }
    }

    #[inline(always)]
    fn write_table(&self, view: &View<'_>, row: &mut [f32]) {
        mark(self.part(row, Field::Top), self.column(view.top()));
        mark(self.part(row, Field::Color), view.color().map(|color| color as usize));
        mark(self.part(row, Field::Phase), phase_column(view.phase()));
        let penalty = (view.pending() as f32 * PER_CARD).min(Self::HIGHEST);
        self.part(row, Field::Penalty).copy_from_slice(&[penalty, view.owes_color().into()]);
        self.part(row, Field::Side)[0] = (view.side() == Side::Dark).into();
        self.part(row, Field::Direction)[0] = (view.direction() == Direction::Reversed).into();
        self.part(row, Field::Deck)[0] = view.deck() as f32 * PER_CARD_IN_DECK;
    }

    #[inline(always)]
    fn write_seats(&self, view: &View<'_>, history: &PublicHistory, row: &mut [f32]) {
        let place = |seat: Seat| distance(view.seat(), seat, self.players);
        mark(self.part(row, Field::Turn), view.turn().map(place));
        mark(self.part(row, Field::Exposed), view.exposed().map(place));
        let cards = self.part(row, Field::Cards);
        for seat in Seat::all(self.players) {
            cards[place(seat)] = view.cards(seat) as f32 * PER_CARD;
        }
        let scores = self.part(row, Field::Scores);
        for seat in Seat::all(self.players) {
            scores[place(seat)] = (view.score(seat) as f32 * PER_POINT).min(Self::HIGHEST);
        }
        let (drew_on, _) = self.part(row, Field::DrewOn).as_chunks_mut::<COLORS>();
        for seat in Seat::all(self.players) {
            drew_on[place(seat)] = history.drew_on[seat];
        }
    }

    #[inline(always)]
    fn write_history(&self, viewer: Seat, history: &PublicHistory, row: &mut [f32]) {
        self.set_all(self.part(row, Field::Played), &history.played);
        let rows = self.part(row, Field::Recent);
        for age in 0..RECENT {
            let Some(past) = history.recent(age) else { break };
            let row = &mut rows[age * move_size(self.players)..];
            row[distance(viewer, past.player, self.players)] = 1.0;
            row[self.players + past.kind as usize] = 1.0;
            mark(&mut row[self.players + MoveKind::COUNT..], past.color.map(|color| color as usize));
        }
    }

    fn write_backs(&self, view: &View<'_>, row: &mut [f32]) {
        for seat in Seat::all(self.players) {
            if let Some(backs) = view.backs(seat) {
                let start = (distance(view.seat(), seat, self.players) - 1) * self.faces.len();
                self.set_all(&mut self.part(row, Field::Backs)[start..], backs.counts());
            }
        }
        mark(self.part(row, Field::DeckBack), view.deck_back().and_then(|back| self.column(back)));
    }

    /// The faces in play of every hand, from that of `viewer` on, and of the draw pile.
    pub(super) fn state(&self, game: &Game, viewer: Seat) -> Vec<f32> {
        let mut state = vec![0.0; self.state_size()];
        for seat in Seat::all(self.players) {
            self.set_all(
                &mut state[distance(viewer, seat, self.players) * self.faces.len()..],
                game.hand(seat).counts(),
            );
        }
        let mut pile = Hand::new();
        pile.put_all(game.pile().peek().map(|card| card.face(game.side())));
        self.set_all(&mut state[self.players * self.faces.len()..], pile.counts());
        state
    }

    /// Writes the count of each face to its column at the start of `cards`.
    #[inline(always)]
    fn set_all(&self, mut cards: &mut [f32], counts: &[u8; Card::SLOTS]) {
        for run in &self.runs {
            let (columns, rest) = cards.split_at_mut(run.len());
            columns.iter_mut().zip(&counts[run.clone()]).for_each(|(column, &count)| *column = count.into());
            cards = rest;
        }
    }

    /// A card that was added to the deck has none.
    #[inline(always)]
    fn column(&self, face: Card) -> Option<usize> {
        self.columns[face.index()].map(usize::from)
    }
}

/// Its length is a whole number of vector registers.
fn faces_of_kind(faces: &[Card], kind: usize) -> Vec<u8> {
    const REGISTER: usize = 16;
    let end = faces.iter().map(|face| face.index() + 1).max().unwrap_or(0);
    let mut masks = vec![0; end.next_multiple_of(REGISTER)];
    let is_of_kind = |face: &&Card| face.color().map_or(COLORS, |color| color as usize) == kind;
    faces.iter().filter(is_of_kind).for_each(|face| masks[face.index()] = u8::MAX);
    masks
}

#[inline(always)]
const fn phase_column(phase: Phase) -> Option<usize> {
    match phase {
        Phase::Turn => Some(0),
        Phase::Drawn => Some(1),
        Phase::Penalty => Some(2),
        Phase::Color => Some(3),
        Phase::More => Some(4),
        Phase::Setup | Phase::RoundOver | Phase::MatchOver => None,
    }
}

/// A past move is who made it, its kind and its colour.
const fn move_size(players: usize) -> usize {
    players + MoveKind::COUNT + COLORS
}

#[inline(always)]
fn mark(values: &mut [f32], place: Option<usize>) {
    if let Some(place) = place {
        values[place] = 1.0;
    }
}
