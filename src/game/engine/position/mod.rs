//! A round that is taken up in the middle: what must be said of it besides its hands, its top card and its deck.

mod arrange;
mod check;

pub(crate) use check::Flaw;
pub use check::PositionError;

use super::game::Suspect;
use super::naming::AfterNaming;
use super::{Direction, Game, Phase, Seat, SeatSet};
use crate::game::cards::{Card, Color, Shade, Side};

/// One fact of a position. `P` stands for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Detail<P = Seat> {
    Players(Role, Vec<P>),
    Cards(Pile, Vec<Card>),
    Round(u16),
    Turns(u32),
    Direction(Direction),
    Side(Side),
    Color(Shade),
    AfterNaming(AfterNaming),
    Drawn(Card),
    Pending(u16),
    /// The last draw card of the penalty, where that is not on top.
    Stacked(Card),
    /// The colour that the suspect played on.
    Covered(Shade),
    /// A phase that no other detail implies.
    Phase(Phase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Turn,
    Exposed,
    /// On turn, and has called UNO early.
    Called,
    Waited,
    /// Has drawn nothing since a card last moved.
    Stuck,
    Suspect,
    /// The suspect if they bluffed, where their hand no longer shows whether they did.
    Guilty,
    Places,
    KnockedOut,
    Left,
    Returning,
    Eliminated,
    Winner,
    Champion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pile {
    /// Those under the top card, from the top down.
    Discards,
    /// The cards of those who were knocked out.
    Aside,
}

impl<P> Detail<P> {
    /// The same fact, of the players that `map` makes of these.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn with_players<Q, E>(
        &self,
        map: impl FnOnce(&[P]) -> Result<Vec<Q>, E>,
    ) -> Result<Detail<Q>, E> {
        Ok(match *self {
            Self::Players(role, ref players) => Detail::Players(role, map(players)?),
            Self::Cards(pile, ref cards) => Detail::Cards(pile, cards.clone()),
            Self::Round(round) => Detail::Round(round),
            Self::Turns(turns) => Detail::Turns(turns),
            Self::Direction(direction) => Detail::Direction(direction),
            Self::Side(side) => Detail::Side(side),
            Self::Color(shade) => Detail::Color(shade),
            Self::AfterNaming(after) => Detail::AfterNaming(after),
            Self::Drawn(card) => Detail::Drawn(card),
            Self::Pending(count) => Detail::Pending(count),
            Self::Stacked(card) => Detail::Stacked(card),
            Self::Covered(shade) => Detail::Covered(shade),
            Self::Phase(phase) => Detail::Phase(phase),
        })
    }

    pub(crate) fn players(&self) -> &[P] {
        if let Self::Players(_, players) = self { players } else { &[] }
    }

    /// The cards that it takes from the deck.
    pub(crate) fn cards(&self) -> &[Card] {
        if let Self::Cards(_, cards) = self { cards } else { &[] }
    }

    /// Whether the two answer the same question.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Players(role, _), Self::Players(other, _)) => role == other,
            (Self::Cards(pile, _), Self::Cards(other, _)) => pile == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl Game {
    /// What differs from the usual in this moment. There is always a detail, so a game with these is a position.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn details(&self) -> Vec<Detail> {
        let under_the_top = self.discards.cards().iter().rev().skip(1).copied().collect();
        let piles = [(Pile::Discards, under_the_top), (Pile::Aside, self.set_aside().to_vec())];
        let piles = piles.into_iter().filter(|(_, cards): &(_, Vec<Card>)| !cards.is_empty());
        let roles = self.roles().into_iter().filter(|(_, seats)| !seats.is_empty());
        let shade = |color: Color| self.side().shade(color);
        let is_implied = !matches!(self.phase, Phase::More | Phase::RoundOver | Phase::MatchOver);
        let others = [
            (self.side() == Side::Dark).then_some(Detail::Side(Side::Dark)),
            self.color.filter(|_| self.top.is_wild()).map(shade).map(Detail::Color),
            (self.direction == Direction::Reversed).then_some(Detail::Direction(self.direction)),
            (self.round > 1).then_some(Detail::Round(self.round)),
            (self.turns > 0).then_some(Detail::Turns(self.turns)),
            (!is_implied).then_some(Detail::Phase(self.phase)),
            (self.phase == Phase::Color && self.after_naming != AfterNaming::TakesTurn)
                .then_some(Detail::AfterNaming(self.after_naming)),
            self.card_just_drawn().map(Detail::Drawn),
            (self.phase == Phase::Penalty).then_some(Detail::Pending(self.pending)),
            self.stacked().filter(|&card| card != self.top).map(Detail::Stacked),
            self.covered_color()
                .filter(|&color| Some(color) != self.color_below())
                .map(shade)
                .map(Detail::Covered),
        ];
        let piles = piles.map(|(pile, cards)| Detail::Cards(pile, cards));
        let roles = roles.map(|(role, seats)| Detail::Players(role, seats));
        piles.chain(others.into_iter().flatten()).chain(roles).chain(self.hidden_guilt()).collect()
    }

    fn roles(&self) -> [(Role, Vec<Seat>); 13] {
        let all = |seats: SeatSet| seats.iter().collect();
        let is_eliminated =
            |&seat: &Seat| !self.in_match().contains(seat) && !self.attendance.left.contains(seat);
        [
            (Role::Turn, Vec::from_iter(self.turn())),
            (Role::Suspect, Vec::from_iter(self.suspect())),
            (Role::Exposed, Vec::from_iter(self.exposed())),
            (Role::Called, Vec::from_iter(self.turn().filter(|_| self.window.called))),
            (Role::Waited, self.window.waited.iter().filter(|&seat| self.active().contains(seat)).collect()),
            (Role::Stuck, self.drew_nothing.iter().filter(|_| self.phase.in_play()).collect()),
            (Role::Places, self.places().to_vec()),
            (Role::KnockedOut, all(self.knocked_out())),
            (Role::Left, all(self.attendance.left)),
            (Role::Returning, all(self.attendance.returning)),
            (Role::Eliminated, Seat::all(self.players()).filter(is_eliminated).collect()),
            (Role::Winner, Vec::from_iter(self.winner)),
            (Role::Champion, Vec::from_iter(self.champion)),
        ]
    }

    /// The card just drawn, whole, whether or not it can be played.
    fn card_just_drawn(&self) -> Option<Card> {
        if self.is_unusual() && self.phase == Phase::Drawn { Some(self.at_issue) } else { self.drawn() }
    }

    /// The colour of the card under the top one.
    fn color_below(&self) -> Option<Color> {
        self.discards.cards().iter().nth_back(1)?.face(self.side()).color()
    }

    /// Whether the suspect bluffed, if their hand has changed since and now says otherwise.
    fn hidden_guilt(&self) -> Option<Detail> {
        let Suspect { seat, covered, bluffed } = self.suspect?;
        let guilty = Detail::Players(Role::Guilty, Vec::from_iter(bluffed.then_some(seat)));
        (Suspect::new(seat, self.hand(seat), covered).bluffed != bluffed).then_some(guilty)
    }
}
