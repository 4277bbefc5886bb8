//! Cards as small pictures, and a hand as pictures or as a list.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::TextLayout;
use crate::game::cards::{Card, Faces, Shade, Symbol};
use crate::language::locale::short_symbol;
use crate::language::{HandOrder, Name, in_a_row, say};
use crate::output::render::Voice;
use crate::output::render::ink::ink;
use crate::output::render::voice::short_color;

/// A hand that needs more rows of pictures than this is listed instead.
const MAX_ROWS: usize = 2;

/// The columns of a picture, whose sides have room between them for the reader's words for the colours, Wild and Skip.
pub(super) fn picture_width(voice: Voice<'_>) -> usize {
    let colors = voice.side.shades().into_iter().map(Some).chain([None]).map(short_color);
    let widths = colors.chain([short_symbol(Symbol::Skip).into()]).map(|word| word.width());
    widths.max().unwrap_or(0).clamp(6, 10) + 2
}

/// The three lines of a card, in the ink of `color`. One that can be played has a heavy border and a star.
pub(super) fn picture(card: Card, color: Option<Shade>, playable: bool, voice: Voice<'_>) -> [String; 3] {
    let title = short_color(color);
    let face = match card.symbol() {
        Symbol::Reverse => say!("panel-face-reverse"),
        Symbol::SkipAll => say!("panel-face-skip-everyone"),
        Symbol::DiscardAll => say!("panel-face-discard-all"),
        Symbol::WildReverseDrawFour => say!("panel-face-reverse-draw-four"),
        Symbol::WildRoulette => say!("panel-face-roulette"),
        Symbol::WildShuffleHands => say!("panel-face-shuffle-hands"),
        Symbol::Wild if color.is_some() => say!("panel-face-wild"),
        Symbol::Wild => say!("panel-face-any"),
        _ => voice.short_kind(card).into(),
    };
    let inside = picture_width(voice) - 2;
    let centred = |text: &str, fill: &str| centred(text, fill, inside);
    let face = centred(&face, " ");
    let lines = if playable {
        [format!("┏{}┓", centred(&title, "━")), format!("┃{face}┃"), format!("┗{:━^inside$}┛", "*")]
    } else {
        [format!("╭{}╮", centred(&title, "─")), format!("│{face}│"), format!("╰{:─^inside$}╯", "")]
    };
    let style: Style = if playable { ink(color).bold() } else { ink(color) };
    lines.map(|line| voice.manner.paint(&voice.manner.glue(&line), style))
}

/// As much of `text` as fits in a picture, in the middle of `fill`. A letter may be two columns wide, or none.
fn centred(text: &str, fill: &str, inside: usize) -> String {
    let mut ends = text.char_indices().map(|(end, _)| end).chain([text.len()]).rev();
    let text = &text[..ends.find(|&end| text[..end].width() <= inside).unwrap_or(0)];
    let spare = inside - text.width();
    [fill.repeat(spare / 2), text.to_owned(), fill.repeat(spare - spare / 2)].concat()
}

/// "Your hand", "Ann's hand".
pub(super) fn hand_heading(player: &Name) -> String {
    say!("panel-hand", player)
}

pub(super) fn sorted(cards: impl IntoIterator<Item = Card>, order: HandOrder) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.into_iter().collect();
    match order {
        HandOrder::Color => cards.sort_by(|one, other| one.cmp_color(*other).then(one.cmp(other))),
        HandOrder::Number => cards.sort(),
    }
    cards
}

/// `cards` under `heading`, with a mark on those that are `playable`.
pub(super) fn hand(
    heading: &str,
    cards: &[Card],
    playable: Faces,
    voice: Voice<'_>,
    layout: TextLayout,
) -> String {
    let cards = sorted(cards.iter().copied(), layout.order);
    if cards.is_empty() {
        return say!("name-labelled", label = heading, text = say!("cards-none"));
    }
    let per_row = layout.width / picture_width(voice);
    let rows = if cards.len() <= per_row * MAX_ROWS {
        cards.chunks(per_row).flat_map(|row| pictures(row, playable, voice)).collect()
    } else {
        list(&cards, playable, voice, layout.order)
    };
    let heading = say!("name-labelled", label = heading, text = "");
    format!("{}\n{}", heading.trim_end(), rows.join("\n"))
}

fn pictures(cards: &[Card], playable: Faces, voice: Voice<'_>) -> [String; 3] {
    let pictures: Vec<_> =
        cards.iter().map(|&card| picture(card, card.shade(), playable.contains(card), voice)).collect();
    std::array::from_fn(|line| pictures.iter().map(|picture| picture[line].as_str()).collect())
}

/// `Teal 2 5 Skip All, Pink 6, Wild`: as few words as will do, since every opponent's backs are shown each turn.
pub(super) fn briefly(cards: impl IntoIterator<Item = Card>, voice: Voice<'_>) -> String {
    let cards = sorted(cards, HandOrder::Color);
    let group = |group: &[Card]| {
        let Some(shade) = group[0].shade() else { return voice.cards(group).into() };
        let symbols = group.iter().map(|&card| voice.short_kind(card));
        let words: Vec<_> = [short_color(Some(shade)).into()].into_iter().chain(symbols).collect();
        voice.manner.paint(&voice.manner.glue(&words.join(" ")), ink(Some(shade)))
    };
    in_a_row(cards.chunk_by(|one, other| one.color() == other.color()).map(group))
}

/// A line for each colour, or one for all the cards in the order of their numbers.
fn list(cards: &[Card], playable: Faces, voice: Voice<'_>, order: HandOrder) -> Vec<String> {
    let marked =
        |&card: &Card| format!("{}{}", if playable.contains(card) { "*" } else { "" }, voice.card(card));
    let groups = cards.chunk_by(|one, other| order == HandOrder::Number || one.color() == other.color());
    groups.map(|group| format!("  {}", in_a_row(group.iter().map(marked)))).collect()
}
