//! Semantic tokens. A card has its colour as a modifier, so that a theme can paint it.

use lsp_types::{
    SemanticToken, SemanticTokenModifier, SemanticTokenType, SemanticTokens, SemanticTokensFullOptions,
    SemanticTokensLegend, SemanticTokensOptions,
};

use super::script::{Script, position};
use crate::bots::interrupt::Interrupt;
use crate::game::cards::{Color, Shade, Side};
use crate::language::{Highlight, Line, highlights, within_limit};

const TYPES: [SemanticTokenType; 7] = [
    SemanticTokenType::COMMENT,
    SemanticTokenType::VARIABLE,
    SemanticTokenType::KEYWORD,
    SemanticTokenType::ENUM_MEMBER,
    SemanticTokenType::STRING,
    SemanticTokenType::NUMBER,
    SemanticTokenType::OPERATOR,
];

/// The place of `part` in [`TYPES`].
const fn type_of(part: Highlight) -> u32 {
    match part {
        Highlight::Comment => 0,
        Highlight::Speaker => 1,
        Highlight::Verb => 2,
        Highlight::Card(_) => 3,
        Highlight::Quoted => 4,
        Highlight::Number => 5,
        Highlight::Sign => 6,
    }
}

fn shades() -> impl Iterator<Item = Shade> {
    Side::ALL.into_iter().flat_map(|side| Color::ALL.map(|color| side.shade(color)))
}

pub(super) fn options() -> SemanticTokensOptions {
    let token_modifiers = shades().map(|shade| SemanticTokenModifier::new(shade.word())).collect();
    SemanticTokensOptions {
        legend: SemanticTokensLegend { token_types: TYPES.into(), token_modifiers },
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..SemanticTokensOptions::default()
    }
}

/// No game is played for these. The table only follows the lines that choose the cards.
pub(super) fn of(script: &Script) -> SemanticTokens {
    let mut table = script.empty_table(&Interrupt::default());
    let mut last = lsp_types::Position::default();
    let mut data = Vec::new();
    for (number, line) in script.lines().enumerate().filter(|(_, line)| within_limit(line).is_ok()) {
        table.proofread(&Line::new(line));
        for (bytes, part) in highlights(line, table.referee().vocabulary()) {
            let [start, end] = [bytes.start, bytes.end].map(|byte| position(number, line, byte));
            let shade = shades().position(|shade| part == Highlight::Card(Some(shade)));
            data.push(SemanticToken {
                delta_line: start.line - last.line,
                delta_start: start.character - if start.line == last.line { last.character } else { 0 },
                length: end.character - start.character,
                token_type: type_of(part),
                token_modifiers_bitset: shade.map_or(0, |place| 1 << place),
            });
            last = start;
        }
    }
    SemanticTokens { result_id: None, data }
}
