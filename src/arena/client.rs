//! The bot's side of the protocol, for a built-in bot: it knows only what comes down the pipe.

use std::io::{self, BufRead, Read, Write};

use serde::de::IgnoredAny;

use crate::bots::{Bot, BotKind};
use crate::cards::{Card, Effect, Faces, Hand, MAX_CARDS, Shade};
use crate::engine::{Action, Game, Hidden, MAX_PLAYERS, Phase, Seat, Snapshot};
use crate::language::{Name, Written, excerpt};
use crate::protocol::{Message, NamedEvent, PROTOCOL, State, rules_from_json};
use crate::rules::{Drawn, Rules};

/// The most bytes in a message.
const MAX_MESSAGE: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ClientError {
    #[error("message {0}: {1}")]
    BadMessage(usize, String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// An event, or one of a type that a later release added.
#[derive(serde::Deserialize)]
#[serde(untagged)]
enum Heard {
    Known(NamedEvent<String>),
    Unknown(IgnoredAny),
}

struct Client {
    bot: Box<dyn Bot>,
    rules: Rules,
    /// The seed of a game that has opened, until a request tells the bot its seat.
    opening: Option<u64>,
    unheard: Vec<Heard>,
}

/// Answers the messages of `input` until it ends.
pub(crate) fn serve(
    kind: BotKind,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<(), ClientError> {
    let mut client =
        Client { bot: kind.build(), rules: Rules::default(), opening: Some(0), unheard: Vec::new() };
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        if input.by_ref().take(MAX_MESSAGE).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        let message = serde_json::from_slice(&line).map_err(|error| excerpt(&error.to_string()));
        let answer = message.and_then(|message| client.answer(message));
        if let Some(answer) = answer.map_err(|cause| ClientError::BadMessage(number, cause))? {
            output.write_all(format!("{answer}\n").as_bytes())?;
            output.flush()?;
        }
    }
    Ok(())
}

impl Client {
    fn answer(&mut self, message: Message<Heard>) -> Result<Option<String>, String> {
        match message {
            Message::Hello { protocol: PROTOCOL, rules } => {
                self.rules = rules_from_json(&rules).map_err(|error| excerpt(&error.to_string()))?;
                return Ok(Some("ready".to_owned()));
            }
            Message::Hello { protocol, .. } => {
                return Err(format!("this bot speaks protocol {PROTOCOL}, not {protocol}"));
            }
            Message::Game { bot_seed, .. } => {
                self.opening = Some(bot_seed);
                self.unheard.clear();
            }
            Message::Result { events, .. } => self.unheard.extend(events),
            Message::Request { id, you, events, state } => {
                self.unheard.extend(events);
                return self.decide(&you, &state).map(|choice| Some(format!("{id} {choice}")));
            }
            Message::Unknown => {}
        }
        Ok(None)
    }

    fn decide(&mut self, you: &str, state: &State) -> Result<String, String> {
        let unplayable = || "the state is not that of a round in play with `you` in it".to_owned();
        let seat = state.seat_of(you).ok_or_else(unplayable)?;
        let game = imagine(state, self.rules, seat).ok_or_else(unplayable)?;
        if let Some(seed) = self.opening.take() {
            self.bot.begin(seat, &self.rules, seed);
        }
        for heard in self.unheard.drain(..) {
            if let Heard::Known(named) = heard {
                let (event, cards) = named.open();
                self.bot.observe(event.map(|name| state.seat_of(&name).unwrap_or(seat)), &cards);
            }
        }
        let view = game.view(seat);
        let action = if view.legal().next().is_some() { self.bot.choose(&view) } else { Action::Wait };
        let names = state.players.iter().map(|player| Name::new(&player.name)).collect::<Result<Vec<_>, _>>();
        Ok(Written(action, &names.map_err(|problem| problem.to_string())?, state.side()).to_string())
    }
}

/// A game that `seat` sees just as `state` describes. Wilds stand in for the cards that it cannot see.
fn imagine(state: &State, rules: Rules, seat: Seat) -> Option<Game> {
    const FILLER: [Card; MAX_CARDS] = [Card::WILD; MAX_CARDS];
    let named = |name: &Option<String>| state.seat_of(name.as_deref()?);
    let seated = || Seat::all(MAX_PLAYERS).zip(&state.players);
    let mut hands = [Hand::new(); MAX_PLAYERS];
    let mut scores = [0; MAX_PLAYERS];
    for (other, player) in seated() {
        let cards = if other == seat { player.hand.as_deref()? } else { FILLER.get(..player.cards)? };
        hands[other] = Hand::from_cards(cards.iter().copied()).ok()?;
        scores[other] = player.score;
    }
    let pile = FILLER.get(..state.deck)?;
    let discards = FILLER.get(..state.discards.checked_sub(1)?)?;
    let snapshot = Snapshot {
        rules,
        players: state.players.len(),
        active: seated().filter(|(_, player)| !player.out).map(|(seat, _)| seat).collect(),
        scores,
        round: state.round?,
        turns: state.turns.min(rules.turn_limit - 1),
        phase: state.phase,
        turn: named(&state.turn)?,
        direction: state.direction?,
        side: state.side(),
        top: state.top?,
        color: state.color.map(Shade::lane),
        pending: state.pending.try_into().unwrap_or(u16::MAX),
        suspect: named(&state.suspect).filter(|_| state.phase == Phase::Penalty),
        stacked: state.stacked,
        covered: None,
        exposed: named(&state.exposed),
        drawn: state.drawn,
    };
    let possible = (2..=MAX_PLAYERS).contains(&snapshot.players)
        && hands.iter().map(Hand::len).sum::<usize>() + pile.len() + discards.len() < MAX_CARDS
        && snapshot.active.len() >= 2
        && seated().all(|(seat, _)| !(snapshot.active.contains(seat) && hands[seat].is_empty()))
        && [seat, snapshot.turn].into_iter().all(|seat| snapshot.active.contains(seat))
        && state.phase.in_play()
        && (state.phase == Phase::Color) == state.color.is_none()
        && (state.phase == Phase::Penalty || state.pending == 0)
        && (state.phase != Phase::Penalty
            || state.pending > 0
            || rules.edition().effect(snapshot.top) == Effect::DrawUntilColor)
        && !snapshot.top.is_two_sided()
        && state.drawn.is_none_or(|card| state.phase == Phase::Drawn && hands[seat].contains(card))
        && (state.phase != Phase::Drawn || state.drawn.is_some() || rules.drawn == Drawn::Ask)
        && (state.phase != Phase::More || Faces::ANY_NUMBER.contains(snapshot.top));
    possible.then(|| snapshot.imagine(Hidden { hands: &hands, pile, discards, seed: 0 }))
}
