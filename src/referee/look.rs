//! The commands that only look, and what each actor is shown.

use std::cmp::Ordering;

use serde::{Serialize, Serializer};

use super::{Actor, Objection, Player, Referee};
use crate::cards::{Card, Hand, Side};
use crate::engine::{Event, Seat};
use crate::language::{At, Look, Name, Vocabulary};
use crate::protocol::{Backs, Cues, Outlook, PlayerState, RoundResult, Sides, State, serialize_rules};
use crate::redact::{Audience, Entry};
use crate::rules::Rules;

/// What a look shows. `peek` marks cards that the table asked for, though its view would hide them.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Sight {
    Deck {
        cards: Vec<Card>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        peek: bool,
    },
    DeckSize {
        size: usize,
    },
    Removed {
        removed: Card,
        peek: bool,
    },
    Hand {
        player: Name,
        cards: Vec<Card>,
        peek: bool,
    },
    Hands {
        hands: Vec<ShownHand>,
    },
    State(Box<State>),
    Legal {
        legal: Vec<String>,
    },
    Scores {
        scores: Vec<Score>,
        target: u32,
    },
    Rules {
        #[serde(serialize_with = "serialize_rules")]
        rules: Rules,
    },
    /// It can be long, so it is put into words or JSON only as it is written out.
    #[serde(skip)]
    Log {
        entries: Vec<Entry>,
        audience: Audience,
    },
    Card {
        card: Card,
        action_code: u8,
        value: u32,
    },
    Comparison {
        cards: [Card; 2],
        symbol: Order,
        color: Order,
        both: Order,
    },
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Score {
    pub name: String,
    pub score: u32,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct ShownHand {
    pub player: Name,
    pub cards: Vec<Card>,
    pub points: u32,
}

/// How one card stands to another: -1, 0 or 1 in JSON.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Order(pub Ordering);

impl Serialize for Order {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i8(self.0 as i8)
    }
}

impl Actor {
    /// What this actor is shown of the card that `deck remove` took out.
    pub(crate) fn see_removed(&self, removed: Card) -> Sight {
        Sight::Removed { removed, peek: self.peeks_at_deck() }
    }

    fn peeks_at_deck(&self) -> bool {
        self.audience != Audience::All
    }
}

impl Referee {
    pub(crate) fn look(&self, actor: &Actor, look: &Look) -> Result<Sight, Objection> {
        Ok(match *look {
            Look::Hand(ref name) => self.look_at_hand(actor, name.as_ref())?,
            Look::Hands => self.look_at_hands()?,
            Look::State => Sight::State(Box::new(self.state_for(actor))),
            Look::Legal => Sight::Legal { legal: self.state_for(actor).legal },
            Look::Score => {
                let scores = self.players().map(|Player { name, score, .. }| Score { name, score }).collect();
                Sight::Scores { scores, target: self.rules().target }
            }
            Look::Rules => Sight::Rules { rules: *self.rules() },
            Look::Log(count) => {
                let log = self.log();
                let first = count.map_or_else(|| log.round_start(), |count| log.len().saturating_sub(count));
                Sight::Log { entries: log.since(first).to_vec(), audience: actor.audience }
            }
            Look::Card(card) => {
                Sight::Card { card, action_code: card.action_code(), value: self.rules().points(card) }
            }
            Look::Compare(one, other) => Sight::Comparison {
                cards: [one, other],
                symbol: Order(one.cmp_symbol(other)),
                color: Order(one.cmp_color(other)),
                both: Order(one.cmp_symbol(other).then(one.cmp_color(other))),
            },
            Look::Deck(ref index) => {
                Sight::Deck { cards: self.deck_cards(index.as_ref())?, peek: actor.peeks_at_deck() }
            }
            Look::DeckSize => Sight::DeckSize { size: self.state.pile().len() },
        })
    }

    fn look_at_hand(&self, actor: &Actor, name: Option<&At<Name>>) -> Result<Sight, Objection> {
        let seat = match name {
            Some(name) => self.seat(name)?,
            None => actor.own_seat().ok_or(Objection::WhoseHand)?,
        };
        let cards = self.player(seat).hand.iter().collect();
        Ok(Sight::Hand { player: self.name(seat).clone(), cards, peek: !actor.audience.sees(seat) })
    }

    fn look_at_hands(&self) -> Result<Sight, Objection> {
        let game = self.started()?;
        if game.phase().in_play() {
            return Err(Objection::HandsHidden);
        }
        let shown = |seat: Seat| ShownHand {
            player: self.name(seat).clone(),
            cards: game.hand(seat).iter().collect(),
            points: game.points_held(seat),
        };
        Ok(Sight::Hands { hands: self.seats().map(shown).collect() })
    }

    fn deck_cards(&self, index: Option<&At<usize>>) -> Result<Vec<Card>, Objection> {
        let pile = self.state.pile();
        let Some(&At { value: index, span }) = index else { return Ok(pile.peek().collect()) };
        let card = pile.peek().nth(index);
        card.map(|card| vec![card]).ok_or(Objection::NoPosition {
            index,
            positions: pile.len(),
            span: Some(span),
        })
    }

    /// The table as `actor` sees it.
    pub(crate) fn state_for(&self, actor: &Actor) -> State {
        if let Some(game) = self.game() {
            return State::of(game, self.names(), actor.audience, actor.speaker);
        }
        let player = |seat: Seat| {
            let Player { name, hand, score } = self.player(seat);
            let shown = actor.audience.sees(seat).then(|| hand.iter().collect());
            let backs = self.backs(seat).map(|backs| Backs::of(&backs, seat, actor.audience));
            PlayerState { name, cards: hand.len(), hand: shown, score, out: false, backs }
        };
        // Before the deal the top card is about to be someone's own.
        let top = self.state.pile().peek().next().filter(|_| actor.audience == Audience::All);
        let sides = Sides { side: Side::Light, deck_back: top.map(|card| card.face(Side::Dark)) };
        let sides = self.rules().edition().is_two_sided().then_some(sides);
        State::in_setup(self.seats().map(player).collect(), self.state.pile().len(), sides)
    }

    /// What the screen of `seat`, or with `None` of a spectator, is drawn from.
    pub(crate) fn outlook(&self, seat: Option<Seat>) -> Outlook {
        let state = self.state_for(&seat.map_or(Actor::SPECTATOR, Actor::player));
        let Some(game) = self.game() else { return Outlook { state, cues: Cues::default() } };
        let mut cues = seat.map(|seat| Cues::of(&game.view(seat), self.names())).unwrap_or_default();
        if !game.phase().in_play() {
            cues.result = Some(RoundResult::of(game, self.who_went_out(), self.names()));
        }
        Outlook { state, cues }
    }

    fn who_went_out(&self) -> Option<Seat> {
        let log = self.log();
        log.since(log.round_start()).iter().find_map(|entry| match entry.event {
            Event::RoundWon { player, .. } => Some(player),
            _ => None,
        })
    }

    pub(crate) fn side(&self) -> Side {
        self.state.side()
    }

    /// What the cards in a command are read against.
    pub(crate) fn vocabulary(&self) -> Vocabulary {
        Vocabulary { edition: self.rules().edition(), side: self.side() }
    }

    /// The backs of the cards that `seat` holds or will hold, if cards have two sides.
    pub(super) fn backs(&self, seat: Seat) -> Option<Hand> {
        let arranged = || self.state.setup.arranged_hand(seat, Side::Dark);
        self.game()
            .map_or_else(|| self.rules().edition().is_two_sided().then(arranged), |game| game.backs(seat))
    }

    /// The seat for which `actor` may be given a hint.
    pub(crate) fn seat_for_hint(&self, actor: &Actor) -> Result<Seat, Objection> {
        let game = self.started()?;
        let seat = actor
            .speaker
            .filter(|&seat| game.legal(seat).next().is_some())
            .ok_or(Objection::NothingToHint)?;
        if actor.audience.sees(seat) { Ok(seat) } else { Err(Objection::HiddenHand(seat)) }
    }

    /// The seat that a review is for, and the last round that is over.
    pub(crate) fn subject_of_review(
        &self,
        actor: &Actor,
        name: Option<&At<Name>>,
    ) -> Result<(Seat, u16), Objection> {
        let game = self.started()?;
        let round = game.round() - u16::from(game.phase().in_play());
        if round == 0 {
            return Err(Objection::NoRoundOver);
        }
        let seat = match name {
            Some(name) => self.seat(name)?,
            None => actor.audience.seat().or(self.only_human()).ok_or(Objection::WhoseReview)?,
        };
        Ok((seat, round))
    }

    /// The players in seat order, with every hand.
    pub(crate) fn players(&self) -> impl Iterator<Item = Player> {
        self.seats().map(|seat| self.player(seat))
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        let name = self.name(seat).to_string();
        match self.game() {
            Some(game) => Player { name, hand: *game.hand(seat), score: game.score(seat) },
            None => {
                let setup = &self.state.setup;
                Player {
                    name,
                    hand: setup.arranged_hand(seat, Side::Light),
                    score: setup.arranged_score(seat),
                }
            }
        }
    }
}
