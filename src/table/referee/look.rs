//! The commands that only look, and what each actor is shown.

use std::cmp::Ordering;

use serde::{Serialize, Serializer};

use super::{Actor, HelpPage, KindFacts, Objection, Player, Referee};
use crate::game::cards::{Card, Side};
use crate::game::engine::{Action, Event, Seat};
use crate::language::{At, Look, MAX_LINE, Name, Vocabulary};
use crate::table::log::{Audience, Entry};
use crate::table::record::{Position, TableState};

/// What a look shows. `peek` marks cards that the table asked for, though its view would hide them.
/// What is skipped here needs the table's names or rules, and `output` gives its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Answer {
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
    Position {
        lines: Vec<String>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        peek: bool,
    },
    #[serde(skip)]
    State(Box<TableState>, Actor),
    #[serde(skip)]
    Legal(Vec<Action>),
    Scores {
        scores: Vec<Score>,
        target: u32,
    },
    #[serde(skip)]
    Rules,
    Box {
        size: usize,
        kinds: Vec<KindFacts>,
    },
    #[serde(skip)]
    Help(HelpPage),
    /// A move that was being asked about is dropped.
    Cancelled,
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
    Compared {
        cards: [Card; 2],
        symbol: Comparison,
        color: Comparison,
        both: Comparison,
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
pub(crate) struct Comparison(pub Ordering);

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i8(self.0 as i8)
    }
}

impl Actor {
    /// What this actor is shown of the card that `deck remove` took out.
    pub(crate) fn see_removed(&self, removed: Card) -> Answer {
        Answer::Removed { removed, peek: self.peeks_at_deck() }
    }

    fn peeks_at_deck(&self) -> bool {
        self.audience != Audience::All
    }
}

impl Referee {
    pub(crate) fn look(&self, actor: &Actor, look: &Look) -> Result<Answer, Objection> {
        Ok(match *look {
            Look::Hand(ref name) => self.look_at_hand(actor, name.as_ref())?,
            Look::Hands => self.look_at_hands()?,
            Look::State => Answer::State(self.state.clone().into(), *actor),
            Look::Position => Answer::Position { lines: self.position_lines()?, peek: actor.peeks_at_deck() },
            Look::Legal => {
                let seen = self.game().zip(actor.visible_speaker());
                Answer::Legal(seen.into_iter().flat_map(|(game, seat)| game.legal(seat)).collect())
            }
            Look::Score => {
                let scores = self.players().map(|Player { name, score, .. }| Score { name, score }).collect();
                Answer::Scores { scores, target: self.rules().target }
            }
            Look::Rules => Answer::Rules,
            Look::Box => {
                Answer::Box { size: self.rules().deck_size(), kinds: KindFacts::in_use(self.rules()) }
            }
            Look::Log(count) => {
                let log = self.log();
                let first = count.map_or_else(|| log.round_start(), |count| log.len().saturating_sub(count));
                Answer::Log { entries: log.since(first).to_vec(), audience: actor.audience }
            }
            Look::Card(card) => {
                Answer::Card { card, action_code: card.action_code(), value: self.rules().points(card) }
            }
            Look::Compare(one, other) => Answer::Compared {
                cards: [one, other],
                symbol: Comparison(one.cmp_symbol(other)),
                color: Comparison(one.cmp_color(other)),
                both: Comparison(one.cmp_symbol(other).then(one.cmp_color(other))),
            },
            Look::Deck(ref index) => {
                Answer::Deck { cards: self.deck_cards(index.as_ref())?, peek: actor.peeks_at_deck() }
            }
            Look::DeckSize => Answer::DeckSize { size: self.state.pile().len() },
        })
    }

    /// The commands that set up this moment of the round.
    pub(crate) fn position_lines(&self) -> Result<Vec<String>, Objection> {
        let script = Position::of(self.started()?, self.names()).to_string();
        let lines: Vec<String> = script.lines().map(str::to_owned).collect();
        if lines.iter().any(|line| line.len() > MAX_LINE) { Err(Objection::LongPosition) } else { Ok(lines) }
    }

    fn look_at_hand(&self, actor: &Actor, name: Option<&At<Name>>) -> Result<Answer, Objection> {
        let seat = match name {
            Some(name) => self.seat_open_to(actor, name)?,
            None => actor.own_seat().ok_or(Objection::WhoseHand)?,
        };
        let cards = self.player(seat).hand.iter().collect();
        Ok(Answer::Hand { player: self.name(seat).clone(), cards, peek: !actor.audience.sees(seat) })
    }

    fn look_at_hands(&self) -> Result<Answer, Objection> {
        let game = self.started()?;
        if game.phase().in_play() {
            return Err(Objection::HandsHidden);
        }
        let shown = |seat: Seat| ShownHand {
            player: self.name(seat).clone(),
            cards: game.hand(seat).iter().collect(),
            points: game.points_held(seat),
        };
        Ok(Answer::Hands { hands: self.seats().map(shown).collect() })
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

    pub(crate) fn who_went_out(&self) -> Option<Seat> {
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
    pub(crate) fn vocabulary(&self) -> Vocabulary<'_> {
        Vocabulary { cards: self.rules().card_box(), side: self.side() }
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
        let named = name.map(|name| self.seat_open_to(actor, name)).transpose()?;
        let game = self.started()?;
        let round = game.round() - u16::from(game.phase().in_play());
        if round == 0 {
            return Err(Objection::NoRoundOver);
        }
        let seat = named.or(actor.audience.seat()).or(self.only_human()).ok_or(Objection::WhoseReview)?;
        Ok((seat, round))
    }

    /// The players in seat order, with every hand.
    pub(crate) fn players(&self) -> impl Iterator<Item = Player> {
        self.seats().map(|seat| self.player(seat))
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        Player {
            name: self.name(seat).to_string(),
            hand: self.state.hand(seat),
            score: self.state.score(seat),
        }
    }
}
