//! What a player needs to see before each move.

use super::Page;
use super::cards::{self, PICTURE_WIDTH};
use crate::cards::Card;
use crate::engine::{Action, Phase, Seat, View};
use crate::language::{join, plural};
use crate::render::{Manner, Voice};
use crate::rules::Catch;

/// The columns that the text beside the top card needs.
const BESIDE_TOP: usize = 28;
/// The same among the longer names of the other boxes.
const BESIDE_LONG_TOP: usize = 32;
/// A player is warned when this few more cards would knock them out.
const NEAR_MERCY: usize = 10;
/// With more cards than this to choose from, they are left to their marks.
const MAX_LISTED: usize = 4;

/// The table from one seat.
pub(super) struct Panel<'a> {
    pub view: View<'a>,
    /// Whether the reader sits there. If not, only what is public is read from the view.
    pub shows_hand: bool,
    /// Whether a bot is on turn and has been stopped.
    pub is_held: bool,
    pub voice: Voice<'a>,
    pub page: Page,
}

impl Panel<'_> {
    pub(super) fn text(&self) -> String {
        let mut lines = self.top_card();
        lines.push(self.order_of_play());
        if self.shows_hand && self.view.active().contains(self.view.seat()) {
            lines.extend(self.backs());
            lines.extend(self.team());
            let held: Vec<Card> = self.view.hand().iter().collect();
            let heading = cards::hand_heading(self.voice.name(self.view.seat()));
            lines.push(cards::hand(&heading, &held, self.view.playable(), self.voice, self.page));
            lines.extend(self.nearness_to_mercy());
            lines.extend(self.calls());
        }
        lines.push(self.decision());
        lines.join("\n")
    }

    fn top_card(&self) -> Vec<String> {
        let Self { view, voice, .. } = self;
        let round = match (view.rules().target, view.rules().rounds) {
            (0, 0) => String::new(),
            (target, 0) => format!("Round {}, playing to {target}", view.round()),
            (_, rounds) => format!("Round {} of {rounds}", view.round()),
        };
        let deck = match view.deck_back() {
            Some(back) => format!("Deck: {}, back {}", view.deck(), voice.card(back)),
            None => format!("Deck: {}", plural(view.deck(), "card")),
        };
        let facts = [format!("Top: {}", voice.top(view.top(), view.color())), deck, round];
        if self.page.width
            < PICTURE_WIDTH + if view.rules().edition().is_standard() { BESIDE_TOP } else { BESIDE_LONG_TOP }
        {
            return facts.into_iter().take(2).collect();
        }
        let picture =
            cards::picture(view.top(), view.color().map(|color| view.side().shade(color)), false, *voice);
        picture
            .iter()
            .zip(facts)
            .map(|(edge, fact)| format!("{edge}  {fact}").trim_end().to_owned())
            .collect()
    }

    /// Everyone's count of cards, from the player on turn in the direction of play.
    fn order_of_play(&self) -> String {
        let Self { view, voice, .. } = self;
        let count = |seat: Seat| {
            let text = voice.manner.glue(&format!("{} {}", voice.name(seat), view.cards(seat)));
            if view.cards(seat) == 1 { voice.manner.bold(&format!("{text}!")) } else { text }
        };
        let order =
            std::iter::successors(view.turn(), |&seat| Some(view.after(seat))).take(view.active().len());
        format!("Cards: {}", order.map(count).collect::<Vec<_>>().join(" → "))
    }

    /// What shows of each other player's cards, in the order of play.
    fn backs(&self) -> Vec<String> {
        let Self { view, voice, .. } = self;
        let others = std::iter::successors(Some(view.after(view.seat())), |&seat| Some(view.after(seat)));
        let row = |seat: Seat| {
            Some(format!(
                "{}'s backs: {}",
                voice.name(seat),
                cards::briefly(view.backs(seat)?.iter(), *voice)
            ))
        };
        others.take(view.active().len() - 1).filter_map(row).collect()
    }

    fn nearness_to_mercy(&self) -> Option<String> {
        let limit = self.view.rules().mercy as usize;
        let held = self.view.hand().len();
        (limit > 0 && held + NEAR_MERCY >= limit).then(|| format!("You hold {held}; at {limit} you are out."))
    }

    fn team(&self) -> Option<String> {
        let Self { view, voice, .. } = self;
        let partners =
            view.active().without(view.seat()).iter().filter(|&other| view.same_side(view.seat(), other));
        let partners = join(partners.map(|other| voice.object(other)), "and");
        (!partners.is_empty()).then(|| format!("Team: {} with {partners}", voice.name(view.seat())))
    }

    /// What could be added to a play, and what there is to say about UNO calls.
    fn calls(&self) -> Vec<String> {
        let Self { view, voice, .. } = self;
        let mut lines = Vec::new();
        match view.exposed() {
            Some(seat) if seat == view.seat() => lines.push("Say `uno` before you are caught!".to_owned()),
            Some(seat) if view.allows(Action::Catch) => {
                lines.push(format!("{} didn't call UNO: `catch`!", voice.name(seat)))
            }
            _ => {}
        }
        if let Some(card) = view.playable().iter().find(|&card| view.may_keep_turn(card)) {
            lines.push(format!("Equal numbers can go together: `{} and`.", card.canonical()));
        }
        if view.is_call_due() && !view.playable().is_empty() && view.rules().catch != Catch::Off {
            lines.push("Add `uno` to your play, or you can be caught.".to_owned());
        }
        lines.iter().map(|line| voice.manner.bold(line)).collect()
    }

    fn decision(&self) -> String {
        let Self { view, voice, .. } = self;
        let go_on = if self.page.manner == Manner::Terminal { "press Enter to go on" } else { "`wait`" };
        let owner = view.turn().map(|turn| voice.owner(turn)).unwrap_or_default();
        if self.is_held && self.page.manner == Manner::Terminal && !(self.shows_hand && view.on_turn()) {
            return format!("It is {owner} turn; Enter lets the bots go on.");
        }
        if !self.shows_hand || !view.on_turn() && !view.allows(Action::Wait) {
            return format!("It is {owner} turn.");
        }
        let or = |action: Action, text: &'static str| if view.allows(action) { text } else { "" };
        match (view.phase(), self.playable()) {
            (_, Some(card)) if !view.on_turn() => format!("`jump in` with {card}, or {go_on}."),
            _ if !view.on_turn() => format!("Or {go_on}."),
            (Phase::Color, _) => {
                let aim = if view.draws_after_naming() { " that you must draw until" } else { "" };
                format!("Choose the colour{aim}: {}.", join(view.side().shades(), "or"))
            }
            (Phase::Drawn, Some(card)) if view.allows(Action::Pass) => {
                format!("{card} fits. Play it? Say `yes` or `no`.")
            }
            (Phase::Drawn, Some(card)) => format!("{card} fits, and must be played: `play`."),
            (Phase::Drawn, None) => "The card doesn't fit: `pass`.".to_owned(),
            (Phase::More, Some(cards)) => format!("Go on with {cards}."),
            (Phase::Penalty, stack) => self.penalty(stack),
            (_, Some(cards)) => format!("Play {cards}{}.", or(Action::Draw, ", or `draw`")),
            (_, None) => "No card fits: `draw`.".to_owned(),
        }
    }

    /// The cards that can be played, in words.
    fn playable(&self) -> Option<String> {
        let cards = cards::sorted(self.view.playable().iter(), self.page.order);
        match cards.len() {
            0 => None,
            1..=MAX_LISTED => Some(join(cards.into_iter().map(|card| self.voice.card(card)), "or")),
            _ => Some("a card marked *".to_owned()),
        }
    }

    fn penalty(&self, stack: Option<String>) -> String {
        let Self { view, voice, .. } = self;
        let stack = stack.map(|cards| format!(", or pass them on with {cards}")).unwrap_or_default();
        let mut text = match view.color().filter(|_| view.owes_color()) {
            Some(color) => format!("`draw` until you get {}.", voice.color(color)),
            None => format!("`draw` {}{stack}.", plural(view.pending(), "card")),
        };
        if let Some((suspect, color)) = view.suspect().zip(view.covered_color()) {
            let name = voice.object(suspect);
            let cost = view.cost_of_wrong_challenge();
            let more = if view.owes_color() { " more" } else { "" };
            text += &format!(
                "\nOr `challenge`: if {name} held any {}, they draw instead; if not, you draw {cost}{more}.",
                voice.color(color)
            );
        }
        text
    }
}
