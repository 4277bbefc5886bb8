//! What a player needs to see before each move.

use unicode_width::UnicodeWidthStr;

use super::TextLayout;
use super::cards::{self, picture_width};
use crate::game::cards::{Card, Shade};
use crate::game::engine::Seat;
use crate::language::{all_of, as_typed, one_of, say};
use crate::output::protocol::{OpenMove, Outlook, PlayerState};
use crate::output::render::todo::for_typing;
use crate::output::render::{Manner, Voice};

/// The columns that the text beside the top card needs.
const BESIDE_TOP: usize = 28;
/// The same among the longer names of the other boxes.
const BESIDE_LONG_TOP: usize = 32;
/// Between the top card and that text.
const GAP: &str = "  ";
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
            let heading = if self.is_in_a_room() {
                say!("panel-own-hand")
            } else {
                cards::hand_heading(self.voice.name(seat))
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

    fn is_in_a_room(&self) -> bool {
        self.bots == BotStatus::Paced
    }

    fn turn(&self) -> Option<Seat> {
        self.seat_of(self.outlook.state.turn.as_ref())
    }

    fn top_card(&self) -> Vec<String> {
        let Self { outlook, voice, top, layout, .. } = *self;
        let facts = self.facts(voice);
        let beside = if voice.rules.card_box().is_standard() { BESIDE_TOP } else { BESIDE_LONG_TOP };
        if layout.width < picture_width(self.voice) + beside {
            return facts.into_iter().take(2).collect();
        }
        let picture = cards::picture(top, outlook.state.color, false, voice);
        // A line that wrapped would break the picture.
        let spare = layout.width - picture_width(self.voice) - GAP.len();
        if self.facts(voice.in_manner(Manner::Chat)).iter().any(|plain| plain.width() > spare) {
            return picture.into_iter().chain(facts).filter(|line| !line.is_empty()).collect();
        }
        picture
            .iter()
            .zip(facts)
            .map(|(edge, fact)| format!("{edge}{GAP}{fact}").trim_end().to_owned())
            .collect()
    }

    /// The top card, the deck and the round: one for each line of a picture.
    fn facts(&self, voice: Voice<'_>) -> [String; 3] {
        let state = &self.outlook.state;
        let round = state.round.unwrap_or(1);
        let round = match (voice.rules.target, voice.rules.rounds) {
            (0, 0) => String::new(),
            (target, 0) => say!("panel-round-to", round, target),
            (_, rounds) => say!("panel-round-of", round, rounds),
        };
        let deck = match state.sides.and_then(|sides| sides.deck_back) {
            Some(back) => say!("panel-deck-back", count = state.deck, card = voice.card(back)),
            None => say!("panel-deck", count = state.deck),
        };
        [say!("panel-top", card = voice.top(self.top, state.color.map(Shade::lane))), deck, round]
    }

    /// Everyone's count of cards, from the player on turn in the direction of play.
    fn order_of_play(&self) -> String {
        let manner = self.voice.manner;
        let exposed = self.seat_of(self.outlook.state.exposed.as_ref());
        let count = |(seat, held): (Seat, &PlayerState)| {
            let player = self.voice.name(seat);
            manner.glue(&match held.cards {
                1 if exposed == Some(seat) => manner.bold(&say!("panel-last-card-no-call", player)),
                1 => manner.bold(&say!("panel-last-card", player)),
                count => format!("{} {count}", player.shown()),
            })
        };
        let order = self.outlook.state.in_order_from(self.turn().unwrap_or(Seat::FIRST));
        say!("panel-counts", counts = order.map(count).collect::<Vec<_>>().join(" → "))
    }

    /// What shows of each other player's cards, in the order of play.
    fn backs(&self, seat: Seat) -> Vec<String> {
        let row = |(holder, held): (Seat, &PlayerState)| {
            let cards = cards::briefly(held.backs.as_ref()?.backs.as_ref()?.iter().copied(), self.voice);
            Some(say!("panel-backs", player = self.voice.name(holder), cards))
        };
        self.outlook.state.in_order_from(seat).filter_map(row).collect()
    }

    fn nearness_to_mercy(&self, count: usize) -> Option<String> {
        let limit = self.voice.rules.mercy as usize;
        (limit > 0 && count + NEAR_MERCY >= limit).then(|| say!("panel-near-mercy", count, limit))
    }

    fn team(&self, seat: Seat) -> Option<String> {
        let partners = self.outlook.cues.partners.iter().filter_map(|name| self.outlook.state.seat_of(name));
        let partners = all_of(partners.map(|other| say!("panel-partner", player = self.voice.name(other))));
        (!partners.is_empty()).then(|| say!("panel-team", player = self.voice.name(seat), partners))
    }

    /// What could be added to a play, and what there is to say about UNO calls.
    fn calls(&self, seat: Seat) -> Vec<String> {
        let Self { outlook: Outlook { cues, .. }, voice, .. } = *self;
        let mut lines = Vec::new();
        match self.seat_of(self.outlook.state.exposed.as_ref()) {
            Some(exposed) if exposed == seat => {
                lines.push(say!("panel-call-now", room = self.is_in_a_room()))
            }
            Some(exposed) if cues.allow(OpenMove::Catch) => {
                lines.push(say!("panel-catch", player = voice.name(exposed)))
            }
            _ => {}
        }
        if let Some(play) = cues.plays.iter().find(|play| play.more) {
            lines
                .push(say!("panel-multiples", command = as_typed(&format!("{} and", play.card.canonical()))));
        }
        if cues.call_due {
            lines.push(say!("panel-call-due"));
        }
        lines.iter().map(|line| voice.manner.bold(line)).collect()
    }

    fn decision(&self) -> String {
        let is_terminal = self.layout.manner == Manner::Terminal;
        let (cards, room) = (self.playable(), self.is_in_a_room());
        let own = self.outlook.cues.todo.map(|todo| for_typing(todo, self.outlook, &cards, room, self.voice));
        if self.seat.is_some() && self.seat == self.turn() {
            return own.unwrap_or_default();
        }
        let whose = self.turn().map(|turn| self.voice.whose_turn(turn));
        let go_on = match self.bots {
            BotStatus::Waiting if is_terminal => Some(say!("panel-or-enter")),
            BotStatus::Waiting => Some(say!("panel-or-wait")),
            BotStatus::Held if is_terminal => Some(say!("panel-bots-held")),
            BotStatus::Held | BotStatus::Idle | BotStatus::Paced => None,
        };
        let whose = whose.filter(|_| self.bots != BotStatus::Waiting);
        [whose, own, go_on].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The cards that can be played, in words.
    fn playable(&self) -> String {
        let cards = cards::sorted(self.outlook.cues.playable().iter(), self.layout.order);
        if cards.len() > MAX_LISTED {
            return say!("todo-marked-card");
        }
        one_of(cards.into_iter().map(|card| self.voice.card(card)))
    }
}
