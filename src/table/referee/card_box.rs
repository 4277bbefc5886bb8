//! Changing the box, and showing it.

use serde::Serialize;

use super::{News, Notice, Objection, Referee};
use crate::game::cards::{BoxEdit, Card, Effect, Faces, Kind, Side};
use crate::game::rules::Rules;
use crate::language::{At, Span, excerpt, is_card_word, is_verb, written_effect};

/// One kind of card under some rules.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KindFacts {
    pub kind: String,
    /// In each colour, unless it is a wild.
    pub copies: usize,
    pub points: u32,
    pub effects: Vec<String>,
    pub own: bool,
    /// One of its cards.
    #[serde(skip)]
    pub face: Card,
}

impl KindFacts {
    /// The kinds that the deck has, and own kinds even if it has none of them.
    pub(crate) fn in_use(rules: &Rules) -> Vec<Self> {
        Self::listed(rules).filter(|facts| facts.copies > 0 || facts.own).collect()
    }

    /// Every kind that the box lists.
    pub(crate) fn listed(rules: &Rules) -> impl Iterator<Item = Self> {
        rules.card_box().kinds().map(|kind| Self::of(kind, rules))
    }

    fn of(kind: Kind, rules: &Rules) -> Self {
        let cards = rules.card_box();
        let face = (Faces::of_kind(kind) & cards.sets.listed).first();
        let deck = rules.deck();
        let showing = |side: Side| deck.cards().iter().filter(|card| Some(card.face(side)) == face).count();
        let face = face.unwrap_or_default();
        let mut effects = rules.effects(face).to_vec();
        if effects.is_empty() && kind.is_own() {
            effects.push(Effect::Nothing);
        }
        Self {
            kind: cards.word(kind).into(),
            copies: showing(Side::Light).max(showing(Side::Dark)),
            points: rules.points(face),
            effects: effects.into_iter().map(written_effect).collect(),
            own: kind.is_own(),
            face,
        }
    }
}

impl Referee {
    /// The rules in force, but with `edit` made to their box, and the kind that it is about. What `is_stored` may have
    /// a word that has become a verb since, and may pass the limit of cards on the way to its box.
    pub(crate) fn rules_after(
        &self,
        edit: &At<BoxEdit>,
        is_stored: bool,
    ) -> Result<(Rules, Kind), Objection> {
        let refuse = |error| Objection::Box(error, edit.span);
        let mut cards = *self.rules().card_box();
        let kind = cards.edit(&edit.value).map_err(refuse)?;
        let rules = self.rules().with_box(&cards).map_err(refuse)?;
        if let BoxEdit::Define(name, _) = &edit.value {
            check_word(name, edit.span, is_stored)?;
        }
        if !is_stored {
            rules.check_size().map_err(refuse)?;
        }
        Ok((rules, kind))
    }

    pub(super) fn edit_box(&mut self, edit: &At<BoxEdit>) -> Result<Notice, Objection> {
        let (rules, kind) = self.rules_after(edit, self.is_stored)?;
        self.change_rules(rules)?;
        Ok(Notice::BoxChanged { facts: KindFacts::of(kind, &rules), size: rules.deck_size() })
    }

    /// Says so if the box had been changed under the `old` rules, and is not now.
    pub(super) fn tell_of_dropped_box(&self, old: &Rules, news: &mut Vec<News>) {
        if old.card_box().is_changed() && !self.rules().card_box().is_changed() {
            news.push(Notice::BoxDropped.into());
        }
    }
}

fn check_word(name: &str, span: Span, is_stored: bool) -> Result<(), Objection> {
    let word = name.rsplit(' ').next().unwrap_or(name);
    if is_card_word(word) || is_verb(word) && !is_stored {
        return Err(Objection::WordTaken(At { value: excerpt(word), span }));
    }
    Ok(())
}
