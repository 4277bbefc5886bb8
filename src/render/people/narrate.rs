//! The game's events as a player would tell them.

use crate::cards::Card;
use crate::engine::{Cause, Event, Seat};
use crate::language::{join, plural};
use crate::redact::{Audience, Entry};
use crate::render::Voice;
use crate::rules::Drawn;

/// What has just happened: `entries` are the events of one move and of the bots' replies.
pub(super) fn narrate(entries: &[&Entry], audience: Audience, voice: Voice<'_>) -> Vec<String> {
    Narrator { entries, audience, voice, is_fresh: true }.lines()
}

/// What happened earlier, as `log` tells it.
pub(crate) fn recount(entries: &[Entry], audience: Audience, voice: Voice<'_>) -> String {
    let entries: Vec<&Entry> = entries.iter().collect();
    Narrator { entries: &entries, audience, voice, is_fresh: false }.lines().join("\n")
}

struct Narrator<'a> {
    entries: &'a [&'a Entry],
    audience: Audience,
    voice: Voice<'a>,
    /// Whether the table or the round's summary will be shown next, which then need not be told.
    is_fresh: bool,
}

impl Narrator<'_> {
    fn lines(&self) -> Vec<String> {
        (0..self.entries.len()).filter_map(|index| self.line(index)).collect()
    }

    /// The events on each side of the one at `index`. A refill may come between any two, and is passed over.
    fn around(&self, index: usize) -> (Option<Event>, Option<Event>) {
        let event =
            |entry: &&Entry| Some(entry.event).filter(|event| !matches!(event, Event::Refilled { .. }));
        (self.entries[..index].iter().rev().find_map(event), self.entries[index + 1..].iter().find_map(event))
    }

    /// The cards of the unbroken run of discards or of cards drawn face up that ends before `index`.
    fn run_before(&self, index: usize) -> Vec<Card> {
        let earlier = self.entries[..index].iter().rev().map(|entry| entry.event);
        let card = |event: Event| match event {
            Event::Discarded { card, .. } | Event::Revealed { card, .. } => Some(card),
            _ => None,
        };
        let mut cards: Vec<Card> =
            earlier.filter(|event| !matches!(event, Event::Refilled { .. })).map_while(card).collect();
        cards.reverse();
        cards
    }

    /// Whether the hand that is told at `index` has only been turned over.
    fn follows_a_flip(&self, index: usize) -> bool {
        let cause =
            self.entries[..index].iter().rfind(|entry| !matches!(entry.event, Event::Received { .. }));
        cause.is_some_and(|entry| matches!(entry.event, Event::TurnedOver { .. }))
    }

    fn listed(&self, cards: &[Card]) -> String {
        join(cards.iter().map(|&card| self.voice.card(card)), "and")
    }

    fn line(&self, index: usize) -> Option<String> {
        let entry = self.entries[index];
        let voice = self.voice.on(entry.side);
        let audience = self.audience;
        let (before, after) = self.around(index);
        let revealed = matches!(before, Some(Event::Revealed { .. })).then(|| self.run_before(index));
        let shown = revealed.as_deref().unwrap_or(entry.shown(audience));
        let bold = |text: String| voice.manner.bold(&text);
        Some(match entry.event {
            Event::Cut { .. } => return None,
            Event::RoundStarted { round, dealer } => {
                format!("{} {}.", bold(format!("Round {round}.")), voice.says(dealer, "deals"))
            }
            Event::Dealt { .. } if self.is_fresh => return None,
            Event::Scored { .. } if self.is_fresh => return None,
            Event::ColorNamed { player, color } => {
                format!("{} {}.", voice.says(player, "chooses"), voice.color(color))
            }
            Event::Received { .. } if self.is_fresh && self.follows_a_flip(index) => return None,
            Event::TurnedOver { side, card } => {
                format!(
                    "{} The top card is {}.",
                    bold(format!("Flip to the {} side!", side.word())),
                    voice.card(card)
                )
            }
            Event::Discarded { .. } if matches!(after, Some(Event::Discarded { .. })) => return None,
            Event::Discarded { player, .. } => {
                format!(
                    "{} {} with it.",
                    voice.says(player, "discards"),
                    self.listed(&self.run_before(index + 1))
                )
            }
            // The draw that follows names them all.
            Event::Revealed { .. } => return None,
            Event::SkippedAll { player } => format!("{} again.", voice.says(player, "goes")),
            Event::Drew { player, count, cause: Cause::Turn } => {
                let ends_turn = before.is_none() && after == Some(Event::Passed { player });
                let misfits =
                    self.is_fresh && ends_turn && !shown.is_empty() && voice.rules.drawn != Drawn::Keep;
                let ending = match count {
                    _ if !misfits => "",
                    1 => ", which doesn't fit",
                    _ => ", and none fits",
                };
                format!("{}{ending}.", self.draws(player, count, shown))
            }
            Event::Drew { player, count, .. } if after == Some(Event::Skipped { player }) => {
                format!("{} and {} a turn.", self.draws(player, count, shown), voice.verb(player, "misses"))
            }
            Event::Drew { player, count, .. } => format!("{}.", self.draws(player, count, shown)),
            Event::Skipped { player } if matches!(before, Some(Event::Drew { player: drew, .. }) if drew == player) =>
            {
                return None;
            }
            Event::Skipped { player } => format!("{} a turn.", voice.says(player, "misses")),
            // Others must not learn whether a drawn card fitted, so they hear nothing of how the turn ended.
            Event::Passed { player } if self.is_fresh && before.is_none() && audience.sees(player) => {
                format!("{} the card.", voice.says(player, "keeps"))
            }
            Event::Passed { .. } => return None,
            Event::Reversed { .. } => "Play changes direction.".to_owned(),
            Event::Threatened { player, count: 0 } => {
                format!("{} to draw until that colour shows.", voice.says(player, "is"))
            }
            Event::Threatened { player, count } => {
                format!("{} facing {}.", voice.says(player, "is"), plural(count, "card"))
            }
            Event::Uno { player } => bold(format!("{} UNO!", voice.says(player, "calls"))),
            Event::Caught { player, by } => {
                format!("{} {} not calling UNO!", voice.says(by, "catches"), voice.object(player))
            }
            Event::Refilled { .. } => "The discards become the new deck.".to_owned(),
            Event::Left { player, .. } => format!("{} the game.", voice.says(player, "leaves")),
            Event::RoundWon { player, .. } => bold(format!("{} the round!", voice.says(player, "wins"))),
            Event::MatchOver { .. } => bold(voice.narrate(entry, audience)?),
            _ => return voice.narrate(entry, audience),
        })
    }

    /// "Ann draws 2 cards", or the cards themselves for whoever may see them.
    fn draws(&self, player: Seat, count: u8, shown: &[Card]) -> String {
        let cards = match count {
            0 => "nothing, as no card is left".to_owned(),
            _ if !shown.is_empty() => self.listed(shown),
            1 => "a card".to_owned(),
            _ => plural(count, "card"),
        };
        format!("{} {cards}", self.voice.says(player, "draws"))
    }
}
