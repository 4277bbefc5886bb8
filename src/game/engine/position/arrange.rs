//! Making a game of a position. Each detail is taken at its word, and `check` then says whether it makes sense.

use super::{Detail, Pile, Role};
use crate::game::cards::{Card, Effect, Faces, Side, card_named};
use crate::game::engine::deal::Top;
use crate::game::engine::event::emit_hand;
use crate::game::engine::game::Suspect;
use crate::game::engine::ring::Ring;
use crate::game::engine::{Direction, Event, Game, Phase, Seat, SeatSet, SetupError, Sink};

/// Those whom `details` give `role`, if they say.
fn holders(details: &[Detail], role: Role) -> Option<&[Seat]> {
    details.iter().find(|detail| detail.replaces(&Detail::Players(role, Vec::new()))).map(Detail::players)
}

fn holder(details: &[Detail], role: Role) -> Option<Seat> {
    holders(details, role)?.first().copied()
}

fn holder_set(details: &[Detail], role: Role) -> SeatSet {
    holders(details, role).unwrap_or_default().iter().copied().collect()
}

impl Game {
    /// Takes those out of the round whom `details` say are out, and turns the empty hands to the side in play.
    pub(in crate::game::engine) fn seat_for_position(&mut self, details: &[Detail]) {
        let has =
            |seat: Seat, roles: [Role; 2]| roles.iter().any(|&role| holder_set(details, role).contains(seat));
        let seats = Seat::all(self.players());
        self.attendance.playing = seats.filter(|&seat| !has(seat, [Role::Left, Role::Eliminated])).collect();
        self.attendance.left = holder_set(details, Role::Left);
        self.attendance.returning = holder_set(details, Role::Returning);
        self.exits.knocked_out = holder_set(details, Role::KnockedOut);
        let places = holders(details, Role::Places).unwrap_or_default();
        self.exits.places = places.iter().copied().take(self.players()).collect();
        let active = self.in_match().iter().filter(|&seat| !has(seat, [Role::Places, Role::KnockedOut]));
        self.ring = Ring::new(active.collect());
        if details.contains(&Detail::Side(Side::Dark)) {
            self.hands.turn_over();
        }
    }

    /// Deals to those in a round in play who have no hand, and makes `details` true. The top card has no effect.
    pub(in crate::game::engine) fn take_up(
        &mut self,
        details: &[Detail],
        top: Option<Top>,
    ) -> Result<(), SetupError> {
        let is_over = details.iter().any(|detail| matches!(detail, Detail::Phase(phase) if !phase.in_play()));
        let receivers: SeatSet =
            self.active().iter().filter(|&seat| !is_over && self.hands[seat].is_empty()).collect();
        let hand_size = self.rules.hand_size as usize;
        let needed = receivers.len() * hand_size + usize::from(top.is_none());
        if self.pile.len() < needed {
            return Err(SetupError::TooFewCards { needed, available: self.pile.len() });
        }
        for seat in receivers.iter() {
            self.hands.put_all(seat, self.pile.draw_many(hand_size).iter().copied());
        }
        let (card, named) = top.or_else(|| Some((self.pile.draw()?, None))).expect("the cards were counted");
        self.top = card.face(self.side());
        self.at_issue = self.top;
        self.set_color(self.top.color().or(named.filter(|_| self.has_colors())));
        details.iter().for_each(|detail| self.note(detail));
        self.discards.put(card);

        self.winner = holder(details, Role::Winner);
        self.champion = holder(details, Role::Champion);
        self.drew_nothing = holder_set(details, Role::Stuck);
        self.window.exposed = holder(details, Role::Exposed);
        self.window.called = holder(details, Role::Called).is_some();
        self.window.waited = holder_set(details, Role::Waited);
        self.suspect = holder(details, Role::Suspect).map(|seat| self.suspect_in(details, seat));
        let after_naming = self.after_naming;
        self.begin_turn_or_ask(holder(details, Role::Turn).unwrap_or(self.after(self.dealer)));
        self.after_naming = after_naming;
        details.iter().for_each(|detail| self.enter_phase(detail));
        Ok(self.check_position(details)?)
    }

    /// Takes in a detail that depends on no other.
    fn note(&mut self, detail: &Detail) {
        match *detail {
            Detail::Cards(Pile::Discards, ref cards) => {
                cards.iter().rev().for_each(|&card| self.discards.put(card))
            }
            Detail::Cards(Pile::Aside, ref cards) => self.exits.set_aside.extend(cards.iter().copied()),
            Detail::Round(round) => self.round = round,
            Detail::Turns(turns) => self.turns = turns,
            Detail::Direction(direction) => self.direction = direction,
            Detail::Color(shade) => self.set_color(Some(shade.lane())),
            Detail::AfterNaming(after) => self.after_naming = after,
            Detail::Stacked(card) => self.at_issue = card,
            Detail::Players(..)
            | Detail::Side(_)
            | Detail::Drawn(_)
            | Detail::Pending(_)
            | Detail::Covered(_)
            | Detail::Phase(_) => {}
        }
    }

    fn suspect_in(&self, details: &[Detail], seat: Seat) -> Suspect {
        let covered =
            |detail: &Detail| if let Detail::Covered(shade) = detail { Some(shade.lane()) } else { None };
        let suspect =
            Suspect::new(seat, &self.hands[seat], details.iter().find_map(covered).or(self.color_below()));
        let bluffed = holders(details, Role::Guilty).map_or(suspect.bluffed, |guilty| !guilty.is_empty());
        Suspect { bluffed, ..suspect }
    }

    /// Leaves an ordinary turn for the phase that `detail` implies. Of two such details, the second does nothing.
    fn enter_phase(&mut self, detail: &Detail) {
        match (detail, self.phase) {
            (&Detail::Drawn(named), Phase::Turn) => self.hold_drawn(named),
            (&Detail::Pending(count), Phase::Turn) => {
                self.pending = count;
                self.owes_color = self.effects(self.at_issue).last() == Some(&Effect::NextDrawsUntilColor);
                self.open_penalty();
            }
            (Detail::Phase(Phase::More), Phase::Turn) => self.await_more(self.window.called),
            (&Detail::Phase(phase), Phase::Turn | Phase::Color) if !phase.in_play() => {
                self.phase = phase;
                self.allowed = Faces::NONE;
            }
            _ => {}
        }
    }

    fn hold_drawn(&mut self, named: Card) {
        if let Some(card) = card_named(&self.hands.whole(self.turn), named, Side::Light) {
            self.at_issue = card;
            self.allowed = self.playable(self.turn) & Faces::only(card.face(self.side()));
            self.phase = Phase::Drawn;
        }
    }

    /// Tells `sink` of a position as of a deal, with what those who follow the events must know besides.
    pub(in crate::game::engine) fn announce_position(&self, sink: &mut impl Sink) {
        sink.emit(Event::RoundStarted { round: self.round, dealer: self.dealer }, &[]);
        if self.side() == Side::Dark {
            sink.emit(Event::TurnedOver { side: Side::Dark, card: self.top }, &[]);
        }
        for player in self.active().iter() {
            let hand = &self.hands[player];
            emit_hand(sink, Event::Dealt { player, count: hand.len() as u8 }, hand);
        }
        sink.emit(Event::Flipped { card: self.top, color: self.color.filter(|_| self.top.is_wild()) }, &[]);
        if self.direction == Direction::Reversed {
            sink.emit(Event::Reversed { direction: self.direction }, &[]);
        }
        if self.phase == Phase::Penalty {
            sink.emit(Event::Threatened { player: self.turn, count: self.pending }, &[]);
        }
    }
}
