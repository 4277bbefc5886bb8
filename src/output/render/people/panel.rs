//! What a player needs to see before each move.

use super::TextLayout;
use super::cards::{self, PICTURE_WIDTH};
use crate::game::cards::{Card, Shade};
use crate::game::engine::Seat;
use crate::language::{join, plural};
use crate::output::protocol::{OpenMove, Outlook, PlayerState};
use crate::output::render::todo::for_typing;
use crate::output::render::{Manner, Voice};

/// The columns that the text beside the top card needs.
const BESIDE_TOP: usize = 28;
/// The same among the longer names of the other boxes.
const BESIDE_LONG_TOP: usize = 32;
/// A player is warned when this few more cards would knock them out.
const NEAR_MERCY: usize = 10;
/// With more cards than this to choose from, they are left to their marks.
const MAX_LISTED: usize = 4;

/// What the bots do while the panel is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BotStatus {
    /// They wait for the reader, who could catch or jump in.
    Waiting,
    /// None of them waits for the reader.
    Idle,
    /// One is on turn, and has been stopped.
    Held,
    /// They go on by the clock, as in a room.
    Paced,
}

/// The table from one seat, or with no `seat` as a spectator sees it.
pub(super) struct Panel<'a> {
    pub outlook: &'a Outlook,
    pub top: Card,
    pub seat: Option<Seat>,
    pub bots: BotStatus,
    pub voice: Voice<'a>,
    pub layout: TextLayout,
}

impl Panel<'_> {
    pub(super) fn text(&self) -> String {
        let mut lines = self.top_card();
        lines.push(self.order_of_play());
        if let Some(seat) = self.seat
            && let PlayerState { hand: Some(held), out: false, .. } =
                &self.outlook.state.players[seat.index()]
        {
            lines.extend(self.backs(seat));
            lines.extend(self.team(seat));
            // In a room there is one reader, whatever they are called.
            let heading = match self.bots {
                BotStatus::Paced => "Your hand".to_owned(),
                BotStatus::Waiting | BotStatus::Idle | BotStatus::Held => {
                    cards::hand_heading(self.voice.name(seat))
                }
            };
            lines.push(cards::hand(&heading, held, self.outlook.cues.playable(), self.voice, self.layout));
            lines.extend(self.nearness_to_mercy(held.len()));
            lines.extend(self.calls(seat));
        }
        lines.push(self.decision());
        lines.join("\n")
    }

    fn seat_of(&self, name: Option<&String>) -> Option<Seat> {
        self.outlook.state.seat_of(name?)
    }

    /// The verb that asks for a word. In a room `say` would be taken for the command that chats.
    fn say(&self) -> &'static str {
        if self.bots == BotStatus::Paced { "Type" } else { "Say" }
    }

    fn turn(&self) -> Option<Seat> {
        self.seat_of(self.outlook.state.turn.as_ref())
    }

    fn top_card(&self) -> Vec<String> {
        let Self { outlook: Outlook { state, .. }, voice, top, .. } = *self;
        let round = state.round.unwrap_or(1);
        let round = match (voice.rules.target, voice.rules.rounds) {
            (0, 0) => String::new(),
            (target, 0) => format!("Round {round}, playing to {target}"),
            (_, rounds) => format!("Round {round} of {rounds}"),
        };
        let deck = match state.sides.and_then(|sides| sides.deck_back) {
            Some(back) => format!("Deck: {}, back {}", state.deck, voice.card(back)),
            None => format!("Deck: {}", plural(state.deck, "card")),
        };
        let facts = [format!("Top: {}", voice.top(top, state.color.map(Shade::lane))), deck, round];
        let beside = if voice.rules.card_box().is_standard() { BESIDE_TOP } else { BESIDE_LONG_TOP };
        if self.layout.width < PICTURE_WIDTH + beside {
            return facts.into_iter().take(2).collect();
        }
        let picture = cards::picture(top, state.color, false, voice);
        picture
            .iter()
            .zip(facts)
            .map(|(edge, fact)| format!("{edge}  {fact}").trim_end().to_owned())
            .collect()
    }

    /// Everyone's count of cards, from the player on turn in the direction of play.
    fn order_of_play(&self) -> String {
        let manner = self.voice.manner;
        let count = |(_, player): (Seat, &PlayerState)| {
            let text = manner.glue(&format!("{} {}", player.name, player.cards));
            match player.cards {
                1 if self.outlook.state.exposed.as_ref() == Some(&player.name) => {
                    manner.bold(&(text + &manner.glue(" (no call)")))
                }
                1 => manner.bold(&format!("{text}!")),
                _ => text,
            }
        };
        let order = self.outlook.state.in_order_from(self.turn().unwrap_or(Seat::FIRST));
        format!("Cards: {}", order.map(count).collect::<Vec<_>>().join(" → "))
    }

    /// What shows of each other player's cards, in the order of play.
    fn backs(&self, seat: Seat) -> Vec<String> {
        let row = |(_, player): (Seat, &PlayerState)| {
            let backs = player.backs.as_ref()?.backs.as_ref()?;
            Some(format!("{}'s backs: {}", player.name, cards::briefly(backs.iter().copied(), self.voice)))
        };
        self.outlook.state.in_order_from(seat).filter_map(row).collect()
    }

    fn nearness_to_mercy(&self, held: usize) -> Option<String> {
        let limit = self.voice.rules.mercy as usize;
        (limit > 0 && held + NEAR_MERCY >= limit).then(|| format!("You hold {held}; at {limit} you are out."))
    }

    fn team(&self, seat: Seat) -> Option<String> {
        let partners = self.outlook.cues.partners.iter().filter_map(|name| self.outlook.state.seat_of(name));
        let partners = join(partners.map(|other| self.voice.object(other)), "and");
        (!partners.is_empty()).then(|| format!("Team: {} with {partners}", self.voice.name(seat)))
    }

    /// What could be added to a play, and what there is to say about UNO calls.
    fn calls(&self, seat: Seat) -> Vec<String> {
        let Self { outlook: Outlook { cues, .. }, voice, .. } = *self;
        let mut lines = Vec::new();
        match self.seat_of(self.outlook.state.exposed.as_ref()) {
            Some(exposed) if exposed == seat => {
                lines.push(format!("{} `uno` before you are caught!", self.say()))
            }
            Some(exposed) if cues.allow(OpenMove::Catch) => {
                lines.push(format!("{} didn't call UNO: `catch`!", voice.name(exposed)))
            }
            _ => {}
        }
        if let Some(play) = cues.plays.iter().find(|play| play.more) {
            lines.push(format!("Equal numbers can go together: `{} and`.", play.card.canonical()));
        }
        if cues.call_due {
            lines.push("Add `uno` to your play, or you can be caught.".to_owned());
        }
        lines.iter().map(|line| voice.manner.bold(line)).collect()
    }

    fn decision(&self) -> String {
        let is_terminal = self.layout.manner == Manner::Terminal;
        let cards = self.playable();
        let own =
            self.outlook.cues.todo.map(|todo| for_typing(todo, self.outlook, &cards, self.say(), self.voice));
        if self.seat.is_some() && self.seat == self.turn() {
            return own.unwrap_or_default();
        }
        let whose = self.turn().map(|turn| self.voice.whose_turn(turn));
        let go_on = match self.bots {
            BotStatus::Waiting if is_terminal => Some("Or press Enter to go on."),
            BotStatus::Waiting => Some("Or `wait`."),
            BotStatus::Held if is_terminal => Some("Enter lets the bots go on."),
            BotStatus::Held | BotStatus::Idle | BotStatus::Paced => None,
        };
        let whose = whose.filter(|_| self.bots != BotStatus::Waiting);
        [whose.as_deref(), own.as_deref(), go_on].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The cards that can be played, in words.
    fn playable(&self) -> String {
        let cards = cards::sorted(self.outlook.cues.playable().iter(), self.layout.order);
        if cards.len() > MAX_LISTED {
            return "a card marked *".to_owned();
        }
        join(cards.into_iter().map(|card| self.voice.card(card)), "or")
    }
}
