//! The game's events in words.

use super::Voice;
use crate::game::cards::Card;
use crate::game::engine::{Blockage, Cause, Event};
use crate::language::say;
use crate::table::log::{Audience, Entry};

impl Voice<'_> {
    /// What `audience` is told of `entry`, if anything.
    pub(crate) fn narrate(self, entry: &Entry, audience: Audience) -> Option<String> {
        let event = entry.event;
        let shown = entry.shown(audience);
        let voice = self.on(entry.side);
        if voice.is_fixed() { voice.fixed(event, shown) } else { voice.prose(event, shown) }
    }

    /// The simple game's fixed wording. What that game does not have is told in prose.
    fn fixed(self, event: Event, shown: &[Card]) -> Option<String> {
        Some(match event {
            Event::RoundStarted { .. } => "Welcome to Uno\nstart".to_owned(),
            Event::Played { player, card, color } => {
                format!("{} found a match! They played {}.", self.name(player), self.top(card, color))
            }
            Event::Drew { player, count: 1, cause: Cause::Turn } => {
                format!("{} did not find a match. They drew a card.", self.name(player))
            }
            Event::Refilled { .. } => "The deck has been repopulated".to_owned(),
            Event::Uno { player } => format!("{} yells UNO!", self.name(player)),
            Event::RoundWon { player, .. } => {
                format!("{} has crushed their enemies in UNO (not even close)", self.name(player))
            }
            Event::Dealt { .. } | Event::Flipped { .. } | Event::Passed { .. } => return None,
            Event::Scored { .. } | Event::MatchOver { .. } if self.rules.is_single_round() => return None,
            _ => return self.prose(event, shown),
        })
    }

    fn prose(self, event: Event, shown: &[Card]) -> Option<String> {
        let name = |seat| self.name(seat);
        let cards = || self.cards(shown);
        Some(match event {
            Event::Cut { player, card } => say!("event-cut", player = name(player), card = self.card(card)),
            Event::RoundStarted { round, dealer } => {
                say!("event-round-started", round, player = name(dealer))
            }
            Event::Dealt { .. } | Event::Received { .. } if shown.is_empty() => return None,
            Event::Received { player, .. } if !self.rules.card_box().is_two_sided() => {
                say!("event-received", player = name(player), cards = cards())
            }
            Event::Dealt { player, .. } | Event::Received { player, .. } => {
                say!("event-holds", player = name(player), cards = cards())
            }
            Event::Buried { card } => say!("event-buried", card = self.card(card)),
            Event::Flipped { card, color } => say!("event-first-card", card = self.top(card, color)),
            Event::ColorNamed { player, color } => {
                say!("event-color-named", player = name(player), color = self.color(color))
            }
            Event::JumpedIn { player } => say!("event-jumped-in", player = name(player)),
            Event::Played { player, card, color } => {
                say!("event-played", player = name(player), card = self.top(card, color))
            }
            Event::Drew { player, .. } if !shown.is_empty() => {
                say!("event-drew-cards", player = name(player), cards = cards())
            }
            Event::Drew { player, count: 0, .. } => say!("event-drew-nothing", player = name(player)),
            Event::Drew { player, count, .. } => say!("event-drew-count", player = name(player), count),
            Event::Passed { player } => say!("event-passed", player = name(player)),
            Event::Skipped { player } => say!("event-skipped", player = name(player)),
            Event::Reversed { direction } => say!("event-reversed", direction = direction.word()),
            Event::Threatened { player, count: 0 } => {
                say!("event-threatened-until-color", player = name(player))
            }
            Event::Threatened { player, count } => say!("event-threatened", player = name(player), count),
            Event::Uno { player } => say!("event-uno", player = name(player)),
            Event::Caught { player, by } => say!("event-caught", player = name(by), other = name(player)),
            Event::Challenged { player, by, guilty } if shown.is_empty() => {
                say!("event-challenged", player = name(by), other = name(player), guilty)
            }
            Event::Challenged { player, by, guilty } => {
                say!(
                    "event-challenged-shown",
                    player = name(by),
                    other = name(player),
                    guilty,
                    cards = cards()
                )
            }
            Event::Swapped { player, with } => {
                say!("event-swapped", player = name(player), other = name(with))
            }
            Event::Rotated { .. } => say!("event-rotated"),
            Event::Shuffled { .. } => say!("event-shuffled"),
            Event::Refilled { count } => say!("event-refilled", count),
            Event::Left { player, count } => say!("event-left", player = name(player), count),
            Event::RoundWon { player, .. } => say!("event-round-won", player = name(player)),
            Event::Blocked { reason: Blockage::NoCards } => say!("event-blocked-no-cards"),
            Event::Blocked { reason: Blockage::TurnLimit } => say!("event-blocked-turn-limit"),
            Event::Scored { player, points, total } => {
                say!("event-scored", player = name(player), points, total)
            }
            Event::Placed { player, place } => say!("event-placed", player = name(player), place),
            Event::KnockedOut { player, count } => say!("event-knocked-out", player = name(player), count),
            Event::Joined { player } => say!("event-joined", player = name(player)),
            Event::SkippedAll { player } => say!("event-skipped-all", player = name(player)),
            Event::Discarded { player, card } => {
                say!("event-discarded", player = name(player), card = self.card(card))
            }
            Event::Revealed { player, card } => {
                say!("event-revealed", player = name(player), card = self.card(card))
            }
            Event::TurnedOver { side, card } => {
                say!("event-turned-over", side = side.word(), card = self.card(card))
            }
            Event::Eliminated { player } => say!("event-eliminated", player = name(player)),
            Event::MatchOver { champion: None } => say!("event-match-drawn"),
            Event::MatchOver { champion: Some(player) } if self.rules.teams => {
                say!("event-match-won-by-team", player = name(player))
            }
            Event::MatchOver { champion: Some(player) } => say!("event-match-won", player = name(player)),
        })
    }
}
