use serde::{Deserialize, Serialize};

use crate::game::cards::{Card, Hand, Shade, Side};
use crate::game::engine::{Direction, Game, Phase, Seat};
use crate::language::{Name, Vocabulary, Written};
use crate::table::log::Audience;
use crate::table::record::TableState;
use crate::table::referee::Actor;

/// A table as an audience sees it. What is hidden from them, or does not apply, is `None`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OneSidedState"))]
pub(crate) struct State {
    pub phase: Phase,
    pub round: Option<u16>,
    pub turn: Option<String>,
    pub direction: Option<Direction>,
    pub top: Option<Card>,
    pub color: Option<Shade>,
    pub pending: usize,
    pub exposed: Option<String>,
    pub deck: usize,
    pub discards: usize,
    pub winner: Option<String>,
    pub champion: Option<String>,
    #[cfg_attr(test, ts(type = "PlayerState[]"))]
    pub players: Vec<PlayerState>,
    pub legal: Vec<String>,
    #[serde(default)]
    pub turns: u32,
    pub drawn: Option<Card>,
    pub suspect: Option<String>,
    /// Only under `deflect`, where the last draw card of a stack need not be on top.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stacked: Option<Card>,
    /// Only under `places`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub places: Option<Vec<String>>,
    /// Only where cards have two sides.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub sides: Option<Sides>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sides {
    pub side: Side,
    pub deck_back: Option<Card>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Backs {
    pub backs: Option<Vec<Card>>,
}

impl Backs {
    /// The `backs` of the cards of `seat`, as `audience` sees them.
    fn of(backs: &Hand, seat: Seat, audience: Audience) -> Self {
        Self { backs: audience.sees_backs_of(seat).then(|| backs.iter().collect()) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OneSidedPlayer"))]
pub(crate) struct PlayerState {
    pub name: String,
    pub cards: usize,
    pub hand: Option<Vec<Card>>,
    pub score: u32,
    #[serde(default)]
    pub out: bool,
    /// Only where cards have two sides.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub backs: Option<Backs>,
}

impl State {
    /// `game` as `audience` sees it, with the moves open to `speaker` if they may see that hand.
    pub(crate) fn of(game: &Game, names: &[Name], audience: Audience, speaker: Option<Seat>) -> Self {
        let name = |seat: Option<Seat>| seat.map(|seat| names[seat.index()].as_str().to_owned());
        let view_on_turn = game.turn().filter(|&seat| audience.sees(seat)).map(|seat| game.view(seat));
        let player = |(seat, name): (Seat, &Name)| PlayerState {
            name: name.as_str().to_owned(),
            cards: game.hand(seat).len(),
            hand: audience.sees(seat).then(|| game.hand(seat).iter().collect()),
            score: game.score(seat),
            out: !game.active().contains(seat),
            backs: game.backs(seat).map(|backs| Backs::of(&backs, seat, audience)),
        };
        let legal = speaker.filter(|&seat| audience.sees(seat)).into_iter().flat_map(|seat| game.legal(seat));
        Self {
            phase: view_on_turn.map_or(game.public_phase(), |view| view.phase()),
            round: Some(game.round()),
            turn: name(game.turn()),
            direction: Some(game.direction()),
            top: Some(game.top()),
            color: game.color().map(|color| game.side().shade(color)),
            pending: game.pending(),
            exposed: name(game.exposed()),
            deck: game.pile().len(),
            discards: game.discards().len(),
            winner: name(game.winner()),
            champion: name(game.champion()),
            players: Seat::all(names.len()).zip(names).map(player).collect(),
            legal: legal
                .map(|action| {
                    Written(action, names, Vocabulary { cards: game.rules().card_box(), side: game.side() })
                        .to_string()
                })
                .collect(),
            turns: game.turns(),
            drawn: view_on_turn.and_then(|view| view.drawn()),
            suspect: name(game.suspect()),
            stacked: game.stacked().filter(|_| game.rules().deflect),
            places: game
                .rules()
                .places
                .then(|| game.places().iter().filter_map(|&seat| name(Some(seat))).collect()),
            sides: game
                .rules()
                .card_box()
                .is_two_sided()
                .then(|| Sides { side: game.side(), deck_back: game.deck_back() }),
        }
    }

    pub(crate) fn seat_of(&self, name: &str) -> Option<Seat> {
        self.players.iter().position(|player| player.name == name).and_then(Seat::new)
    }

    /// Those who are still in the round, from `first` on in the direction of play.
    pub(crate) fn in_order_from(&self, first: Seat) -> impl Iterator<Item = (Seat, &PlayerState)> {
        let count = self.players.len();
        let stride = if self.direction == Some(Direction::Reversed) { count.saturating_sub(1) } else { 1 };
        let indices = (0..count).map(move |step| (first.index() + step * stride) % count);
        indices
            .filter_map(|index| Some((Seat::new(index)?, &self.players[index])))
            .filter(|(_, player)| !player.out)
    }

    pub(crate) fn side(&self) -> Side {
        self.sides.map_or(Side::Light, |sides| sides.side)
    }

    pub(crate) fn seen_by(table: &TableState, actor: &Actor) -> Self {
        match &table.game {
            Some(game) => Self::of(game, &table.names, actor.audience, actor.speaker),
            None => Self::before_the_deal(table, actor.audience),
        }
    }

    fn before_the_deal(table: &TableState, audience: Audience) -> Self {
        let player = |(seat, name): (Seat, &Name)| PlayerState {
            name: name.to_string(),
            cards: table.hand(seat).len(),
            hand: audience.sees(seat).then(|| table.hand(seat).iter().collect()),
            score: table.score(seat),
            out: false,
            backs: table.backs(seat).map(|backs| Backs::of(&backs, seat, audience)),
        };
        // The top card is about to be someone's own.
        let top = table.pile().peek().next().filter(|_| audience == Audience::All);
        let sides = Sides { side: Side::Light, deck_back: top.map(|card| card.face(Side::Dark)) };
        Self {
            phase: Phase::Setup,
            round: None,
            turn: None,
            direction: None,
            top: None,
            color: None,
            pending: 0,
            exposed: None,
            deck: table.pile().len(),
            discards: 0,
            winner: None,
            champion: None,
            players: table.seats().zip(table.names.iter()).map(player).collect(),
            legal: Vec::new(),
            turns: 0,
            drawn: None,
            suspect: None,
            stacked: None,
            places: None,
            sides: table.setup.rules().card_box().is_two_sided().then_some(sides),
        }
    }
}
