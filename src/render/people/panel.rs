//! What a player needs to see before each move.

use super::Page;
use super::cards::{self, PICTURE_WIDTH};
use crate::cards::{Card, Shade};
use crate::engine::{Phase, Seat};
use crate::language::{join, plural};
use crate::protocol::{Cues, OpenMove, PlayerState, State};
use crate::render::{Manner, Voice};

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
pub(super) enum Bots {
    /// They wait for a human who could catch or jump in.
    Patient,
    /// One is on turn, and has been stopped.
    Held,
    /// They go on by the clock, as in a room.
    Paced,
}

/// The table from one seat, or with no `seat` as a spectator sees it.
pub(super) struct Panel<'a> {
    pub state: &'a State,
    pub cues: &'a Cues,
    pub top: Card,
    pub seat: Option<Seat>,
    pub bots: Bots,
    pub voice: Voice<'a>,
    pub page: Page,
}

impl Panel<'_> {
    pub(super) fn text(&self) -> String {
        let mut lines = self.top_card();
        lines.push(self.order_of_play());
        if let Some(seat) = self.seat
            && let PlayerState { hand: Some(held), out: false, .. } = &self.state.players[seat.index()]
        {
            lines.extend(self.backs(seat));
            lines.extend(self.team(seat));
            // In a room there is one reader, whatever they are called.
            let heading = match self.bots {
                Bots::Paced => "Your hand".to_owned(),
                Bots::Patient | Bots::Held => cards::hand_heading(self.voice.name(seat)),
            };
            lines.push(cards::hand(&heading, held, self.cues.playable(), self.voice, self.page));
            lines.extend(self.nearness_to_mercy(held.len()));
            lines.extend(self.calls(seat));
        }
        lines.push(self.decision());
        lines.join("\n")
    }

    fn seat_of(&self, name: Option<&String>) -> Option<Seat> {
        self.state.seat_of(name?)
    }

    /// The verb that asks for a word. In a room `say` would be taken for the command that chats.
    fn say(&self) -> &'static str {
        if self.bots == Bots::Paced { "Type" } else { "Say" }
    }

    fn turn(&self) -> Option<Seat> {
        self.seat_of(self.state.turn.as_ref())
    }

    fn top_card(&self) -> Vec<String> {
        let Self { state, voice, top, .. } = *self;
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
        let beside = if voice.rules.edition().is_standard() { BESIDE_TOP } else { BESIDE_LONG_TOP };
        if self.page.width < PICTURE_WIDTH + beside {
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
            if player.cards == 1 { manner.bold(&format!("{text}!")) } else { text }
        };
        let order = self.state.in_order_from(self.turn().unwrap_or(Seat::FIRST));
        format!("Cards: {}", order.map(count).collect::<Vec<_>>().join(" → "))
    }

    /// What shows of each other player's cards, in the order of play.
    fn backs(&self, seat: Seat) -> Vec<String> {
        let row = |(_, player): (Seat, &PlayerState)| {
            let backs = player.backs.as_ref()?.backs.as_ref()?;
            Some(format!("{}'s backs: {}", player.name, cards::briefly(backs.iter().copied(), self.voice)))
        };
        self.state.in_order_from(seat).filter_map(row).collect()
    }

    fn nearness_to_mercy(&self, held: usize) -> Option<String> {
        let limit = self.voice.rules.mercy as usize;
        (limit > 0 && held + NEAR_MERCY >= limit).then(|| format!("You hold {held}; at {limit} you are out."))
    }

    fn team(&self, seat: Seat) -> Option<String> {
        let partners = self.cues.partners.iter().filter_map(|name| self.state.seat_of(name));
        let partners = join(partners.map(|other| self.voice.object(other)), "and");
        (!partners.is_empty()).then(|| format!("Team: {} with {partners}", self.voice.name(seat)))
    }

    /// What could be added to a play, and what there is to say about UNO calls.
    fn calls(&self, seat: Seat) -> Vec<String> {
        let Self { cues, voice, .. } = *self;
        let mut lines = Vec::new();
        match self.seat_of(self.state.exposed.as_ref()) {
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
        if self.seat.is_none() || self.seat != self.turn() {
            return self.decision_out_of_turn();
        }
        let cues = self.cues;
        match (self.state.phase, self.playable()) {
            (Phase::Color, _) => {
                let aim = if cues.until_color { " that you must draw until" } else { "" };
                format!("Choose the colour{aim}: {}.", join(self.state.side().shades(), "or"))
            }
            (Phase::Drawn, Some(card)) if cues.allow(OpenMove::Pass) => {
                format!("{card} fits. Play it? {} `yes` or `no`.", self.say())
            }
            (Phase::Drawn, Some(card)) => format!("{card} fits, and must be played: `play`."),
            (Phase::Drawn, None) => "The card doesn't fit: `pass`.".to_owned(),
            (Phase::More, Some(cards)) => format!("Go on with {cards}."),
            (Phase::Penalty, stack) => self.penalty(stack),
            (_, Some(cards)) if cues.allow(OpenMove::Draw) => format!("Play {cards}, or `draw`."),
            (_, Some(cards)) => format!("Play {cards}."),
            (_, None) => "No card fits: `draw`.".to_owned(),
        }
    }

    fn decision_out_of_turn(&self) -> String {
        let is_terminal = self.page.manner == Manner::Terminal;
        let go_on = if is_terminal { "press Enter to go on" } else { "`wait`" };
        let owner = self.turn().map(|turn| self.voice.owner(turn)).unwrap_or_default();
        match (self.bots, self.playable()) {
            (Bots::Held, _) if is_terminal => format!("It is {owner} turn; Enter lets the bots go on."),
            (Bots::Paced, Some(card)) => format!("It is {owner} turn, but you can `jump in` with {card}."),
            (Bots::Patient | Bots::Held, Some(card)) => format!("`jump in` with {card}, or {go_on}."),
            (Bots::Patient | Bots::Held, None) if self.cues.allow(OpenMove::Wait) => format!("Or {go_on}."),
            (_, None) => format!("It is {owner} turn."),
        }
    }

    /// The cards that can be played, in words.
    fn playable(&self) -> Option<String> {
        let cards = cards::sorted(self.cues.playable().iter(), self.page.order);
        match cards.len() {
            0 => None,
            1..=MAX_LISTED => Some(join(cards.into_iter().map(|card| self.voice.card(card)), "or")),
            _ => Some("a card marked *".to_owned()),
        }
    }

    fn penalty(&self, stack: Option<String>) -> String {
        let Self { state, cues, voice, .. } = *self;
        let stack = stack.map(|cards| format!(", or pass them on with {cards}")).unwrap_or_default();
        let mut text = match state.color.filter(|_| cues.until_color) {
            Some(color) => format!("`draw` until you get {}.", voice.color(color.lane())),
            None => format!("`draw` {}{stack}.", plural(state.pending, "card")),
        };
        if let Some((suspect, challenge)) = self.seat_of(state.suspect.as_ref()).zip(cues.challenge) {
            let name = voice.object(suspect);
            let color = voice.color(challenge.color.lane());
            let more = if cues.until_color { " more" } else { "" };
            text += &format!(
                "\nOr `challenge`: if {name} held any {color}, they draw instead; if not, you draw {}{more}.",
                challenge.cost
            );
        }
        text
    }
}
