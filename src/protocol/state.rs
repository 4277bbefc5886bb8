use serde::{Deserialize, Serialize};

use crate::cards::{Card, Color};
use crate::engine::{Direction, Game, Phase, Seat};
use crate::language::{Name, Written};
use crate::redact::Audience;

/// A table as an audience sees it. What is hidden from them, or does not apply, is `None`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct State {
    pub phase: Phase,
    pub round: Option<u16>,
    pub turn: Option<String>,
    pub direction: Option<Direction>,
    pub top: Option<Card>,
    pub color: Option<Color>,
    pub pending: usize,
    pub exposed: Option<String>,
    pub deck: usize,
    pub discards: usize,
    pub winner: Option<String>,
    pub champion: Option<String>,
    pub players: Vec<PlayerState>,
    pub legal: Vec<String>,
    #[serde(default)]
    pub turns: u32,
    pub drawn: Option<Card>,
    pub suspect: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlayerState {
    pub name: String,
    pub cards: usize,
    pub hand: Option<Vec<Card>>,
    pub score: u32,
    #[serde(default)]
    pub out: bool,
}

impl State {
    /// `game` as `audience` sees it, with the moves open to `speaker` if they may see that hand.
    pub(crate) fn of(game: &Game, names: &[Name], audience: Audience, speaker: Option<Seat>) -> Self {
        let name = |seat: Option<Seat>| seat.map(|seat| names[seat.index()].to_string());
        let view_on_turn = game.turn().filter(|&seat| audience.sees(seat)).map(|seat| game.view(seat));
        let player = |(seat, name): (Seat, &Name)| PlayerState {
            name: name.to_string(),
            cards: game.hand(seat).len(),
            hand: audience.sees(seat).then(|| game.hand(seat).iter().collect()),
            score: game.score(seat),
            out: !game.active().contains(seat),
        };
        let legal = speaker.filter(|&seat| audience.sees(seat)).into_iter().flat_map(|seat| game.legal(seat));
        Self {
            phase: view_on_turn.map_or(game.public_phase(), |view| view.phase()),
            round: Some(game.round()),
            turn: name(game.turn()),
            direction: Some(game.direction()),
            top: Some(game.top()),
            color: game.color(),
            pending: game.pending(),
            exposed: name(game.exposed()),
            deck: game.pile().len(),
            discards: game.discards().len(),
            winner: name(game.winner()),
            champion: name(game.champion()),
            players: Seat::all(names.len()).zip(names).map(player).collect(),
            legal: legal.map(|action| Written(action, names).to_string()).collect(),
            turns: game.turns(),
            drawn: view_on_turn.and_then(|view| view.drawn()),
            suspect: name(game.suspect()),
        }
    }

    /// A table before the deal.
    pub(crate) const fn in_setup(players: Vec<PlayerState>, deck: usize) -> Self {
        Self {
            phase: Phase::Setup,
            round: None,
            turn: None,
            direction: None,
            top: None,
            color: None,
            pending: 0,
            exposed: None,
            deck,
            discards: 0,
            winner: None,
            champion: None,
            players,
            legal: Vec::new(),
            turns: 0,
            drawn: None,
            suspect: None,
        }
    }
}
