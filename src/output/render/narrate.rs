//! The game's events in words.

use super::Voice;
use crate::game::cards::Card;
use crate::game::engine::{Blockage, Cause, Event};
use crate::language::plural;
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
        let says = |seat, verb| self.says(seat, verb);
        let cards = |count: u8| match count {
            _ if !shown.is_empty() => self.cards(shown),
            0 => "nothing, as no card is left".into(),
            1 => "a card".into(),
            _ => plural(count, "card").into(),
        };
        Some(match event {
            Event::Cut { player, card } => {
                format!("{} {} for the deal.", says(player, "cuts"), self.card(card))
            }
            Event::RoundStarted { round, dealer } => format!("Round {round}. {}.", says(dealer, "deals")),
            Event::Dealt { .. } | Event::Received { .. } if shown.is_empty() => return None,
            Event::Dealt { player, count } => format!("{} {}.", says(player, "holds"), cards(count)),
            Event::Received { player, count } if self.rules.card_box().is_two_sided() => {
                format!("{} {}.", says(player, "holds"), cards(count))
            }
            Event::Received { player, count } => format!("{} {}.", says(player, "gets"), cards(count)),
            Event::Buried { card } => {
                format!("{} cannot open a round, and goes under the deck.", self.card(card))
            }
            Event::Flipped { card, color } => format!("The first card is {}.", self.top(card, color)),
            Event::ColorNamed { player, color } => {
                format!("{} {}.", says(player, "names"), self.color(color))
            }
            Event::JumpedIn { player } => format!("{} in!", says(player, "jumps")),
            Event::Played { player, card, color } => {
                format!("{} {}.", says(player, "plays"), self.top(card, color))
            }
            Event::Drew { player, count, .. } => format!("{} {}.", says(player, "draws"), cards(count)),
            Event::Passed { player } => format!("{}.", says(player, "passes")),
            Event::Skipped { player } => format!("{} the turn.", says(player, "loses")),
            Event::Reversed { direction } => format!("Play now runs {}.", direction.word()),
            Event::Threatened { player, count: 0 } => {
                format!("{} to draw until that colour shows.", says(player, "is"))
            }
            Event::Threatened { player, count } => {
                format!("{} {}.", says(player, "faces"), plural(count, "card"))
            }
            Event::Uno { player } => format!("{} UNO!", says(player, "calls")),
            Event::Caught { player, by } => {
                format!("{} {} without the UNO call.", says(by, "catches"), self.object(player))
            }
            Event::Challenged { player, by, guilty } => {
                let verdict = if guilty { "it was a bluff" } else { "it was no bluff" };
                let hand = if shown.is_empty() {
                    String::new()
                } else {
                    format!(" {} {}.", says(player, "shows"), cards(0))
                };
                format!("{} {}: {verdict}.{hand}", says(by, "challenges"), self.object(player))
            }
            Event::Swapped { player, with } => {
                format!("{} hands with {}.", says(player, "swaps"), self.object(with))
            }
            Event::Rotated { .. } => "Every hand passes to the next player.".to_owned(),
            Event::Shuffled { .. } => "All hands are shuffled together and dealt out.".to_owned(),
            Event::Refilled { count } => {
                format!("The discards refill the deck with {}.", plural(count, "card"))
            }
            Event::Left { player, count } => {
                format!("{}, returning {}.", says(player, "leaves"), plural(count, "card"))
            }
            Event::RoundWon { player, .. } => format!("{} the round.", says(player, "wins")),
            Event::Blocked { reason: Blockage::NoCards } => {
                "No one has played or drawn: the round is blocked.".to_owned()
            }
            Event::Blocked { reason: Blockage::TurnLimit } => {
                "The turn limit is reached: the round is blocked.".to_owned()
            }
            Event::Scored { player, points, total } => {
                format!("{} {}, for a total of {total}.", says(player, "scores"), plural(points, "point"))
            }
            Event::Placed { player, place } => format!("{} out, in place {place}.", says(player, "goes")),
            Event::KnockedOut { player, count } => {
                format!("{} knocked out of the round with {}.", says(player, "is"), plural(count, "card"))
            }
            Event::Joined { player } => format!("{} the match.", says(player, "joins")),
            Event::SkippedAll { player } => {
                format!("Everyone else loses the turn, and {} again.", self.says_within(player, "plays"))
            }
            Event::Discarded { player, card } => {
                format!("{} {} with it.", says(player, "discards"), self.card(card))
            }
            Event::Revealed { player, card } => format!("{} up {}.", says(player, "turns"), self.card(card)),
            Event::TurnedOver { side, card } => {
                format!(
                    "Everything turns over to the {} side. The top card is {}.",
                    side.word(),
                    self.card(card)
                )
            }
            Event::Eliminated { player } => format!("{} eliminated.", says(player, "is")),
            Event::MatchOver { champion: None } => "The match ends with no winner.".to_owned(),
            Event::MatchOver { champion: Some(player) } if self.rules.teams => {
                format!("The match goes to {} team!", self.owner(player))
            }
            Event::MatchOver { champion: Some(player) } => format!("{} the match!", says(player, "wins")),
        })
    }
}
