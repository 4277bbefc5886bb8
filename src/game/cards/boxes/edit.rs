//! Making a box of your own.

use unicode_normalization::char::is_combining_mark;

use super::CardBox;
use super::listing::{Copies, Listing, Points, kind};
use super::sets::FaceSets;
use crate::game::cards::{Effect, Effects, Kind, MAX_EFFECTS, MAX_OWN_KINDS, Symbol};

/// The most that a card can score.
pub(crate) const MAX_POINTS: u32 = 1000;
/// The most characters in the word of an own kind.
pub(crate) const MAX_WORD: usize = 40;
/// What a coloured kind of your own scores at first.
const COLORED_POINTS: u8 = 20;

/// Why a box cannot be changed as asked. It is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoxError {
    /// The box's cards have two sides.
    TwoSided,
    /// The rule set is `simple`, whose cards are fixed.
    FixedGame,
    /// The name is not letters with `-` inside, after any `wild`.
    BadName,
    /// The name is too long, or leaves no room beside the others.
    LongName,
    /// The box has [`MAX_OWN_KINDS`] already.
    TooManyKinds,
    /// There are more than [`MAX_EFFECTS`].
    TooManyEffects,
    /// An effect counts 0, or more than [`Effect::MAX_COUNT`].
    BadCount,
    /// An effect that [decides the turn](Effect::decides_the_turn) is not the last.
    NotLast(Effect),
    /// Only a built-in card can have that effect.
    Reserved(Effect),
    /// Neither this box nor another one-sided box has that kind.
    UnknownKind(Kind),
    /// The box does not have that kind, though it may be another's.
    NotInBox(Kind),
    /// A card would score more than 1,000.
    TooManyPoints,
    /// The box would hold more than [`MAX_CARDS`](crate::MAX_CARDS).
    TooManyCards,
}

/// One change to a box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoxEdit {
    Define(String, Vec<Effect>),
    Copies(Kind, usize),
    Points(Kind, u32),
}

impl CardBox {
    /// Adds a kind of your own, or gives one that is there other effects. `name` is as commands write it.
    ///
    /// A new wild, such as `wild gift`, has one copy and scores `wild-points`. A new coloured kind, such as `storm`,
    /// comes once in each colour and scores 20.
    pub fn define(&mut self, name: &str, effects: &[Effect]) -> Result<Kind, BoxError> {
        self.check_one_sided()?;
        let name = name.to_lowercase();
        let wild_word = name.strip_prefix("wild ");
        check_word(wild_word.unwrap_or(&name))?;
        check_effects(effects)?;
        let known = self.own_kinds().find(|&(_, word)| word == name).map(|(kind, _)| kind);
        let listing = match known {
            Some(kind) => self.find(kind)?,
            None => self.add_name(&name, wild_word.is_some())?,
        };
        self.list(Listing { effects: Effects::of(effects), ..listing });
        Ok(listing.kind)
    }

    /// Sets the copies of `kind`, in each colour unless it is a wild. It may be a kind of another one-sided box.
    pub fn set_copies(&mut self, kind: Kind, copies: usize) -> Result<(), BoxError> {
        let listing = self.find(kind)?;
        let copies = u8::try_from(copies).map_err(|_| BoxError::TooManyCards)?;
        self.list(Listing { copies: Copies::Chosen(copies), ..listing });
        Ok(())
    }

    /// Sets what a card of `kind` scores.
    pub fn set_points(&mut self, kind: Kind, points: u32) -> Result<(), BoxError> {
        self.check_one_sided()?;
        let listing = *self.listing_of(kind).ok_or(BoxError::NotInBox(kind))?;
        if points > MAX_POINTS {
            return Err(BoxError::TooManyPoints);
        }
        self.list(Listing { points: Points::Chosen(points as u16), ..listing });
        Ok(())
    }

    /// Makes `edit`, and gives the kind that it was about.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn edit(&mut self, edit: &BoxEdit) -> Result<Kind, BoxError> {
        match *edit {
            BoxEdit::Define(ref name, ref effects) => self.define(name, effects),
            BoxEdit::Copies(kind, copies) => self.set_copies(kind, copies).map(|()| kind),
            BoxEdit::Points(kind, points) => self.set_points(kind, points).map(|()| kind),
        }
    }

    /// The edits that make this box of its edition.
    pub(crate) fn edits(&self) -> Vec<BoxEdit> {
        let mut edits = Vec::new();
        for &Listing { kind, effects, copies, points, .. } in self.listings.iter().flatten() {
            if kind.is_own() {
                edits.push(BoxEdit::Define(self.word(kind).into(), effects.to_vec()));
            }
            if let Copies::Chosen(copies) = copies {
                edits.push(BoxEdit::Copies(kind, copies.into()));
            }
            if let Points::Chosen(points) = points {
                edits.push(BoxEdit::Points(kind, points.into()));
            }
        }
        edits
    }

    const fn check_one_sided(&self) -> Result<(), BoxError> {
        if self.is_two_sided() { Err(BoxError::TwoSided) } else { Ok(()) }
    }

    /// The listing of `kind` in this box, or else in another, with no copies.
    fn find(&self, kind: Kind) -> Result<Listing, BoxError> {
        self.check_one_sided()?;
        let lent = [Self::STANDARD, Self::NO_MERCY].into_iter().find_map(|other| other.listing_of(kind));
        let listing = self.listing_of(kind).copied().or(lent.map(|listing| listing.copies(0)));
        listing.ok_or(BoxError::UnknownKind(kind))
    }

    /// Takes the name of a new kind, and gives a listing for it with no effects.
    fn add_name(&mut self, name: &str, is_wild: bool) -> Result<Listing, BoxError> {
        let place = self.own_kinds().count();
        if place == MAX_OWN_KINDS {
            return Err(BoxError::TooManyKinds);
        }
        self.names.try_push_str(&format!("{name}\n")).map_err(|_| BoxError::LongName)?;
        let points = if is_wild { Points::OfAWild } else { Points::Printed(COLORED_POINTS) };
        Ok(Listing { kind: Kind::own(place, is_wild), ..kind(Symbol::Own, &[], points).copies(1).buried() })
    }

    fn list(&mut self, listing: Listing) {
        self.listings[listing.kind.row()] = Some(listing);
        self.sets = FaceSets::of(self.edition, &self.listings);
        self.is_changed = true;
    }
}

fn check_word(word: &str) -> Result<(), BoxError> {
    // Persian and several Indic scripts spell with the two zero-width joiners.
    let may_follow =
        |c: char| c.is_alphabetic() || is_combining_mark(c) || matches!(c, '\u{200c}' | '\u{200d}');
    let is_letters = |part: &str| part.starts_with(char::is_alphabetic) && part.chars().all(may_follow);
    if !word.split('-').all(is_letters) {
        return Err(BoxError::BadName);
    }
    if word.chars().count() > MAX_WORD { Err(BoxError::LongName) } else { Ok(()) }
}

fn check_effects(effects: &[Effect]) -> Result<(), BoxError> {
    if effects.len() > MAX_EFFECTS {
        return Err(BoxError::TooManyEffects);
    }
    for (place, &effect) in effects.iter().enumerate() {
        if effect.is_reserved() {
            return Err(BoxError::Reserved(effect));
        }
        if effect.count().is_some_and(|count| !(1..=Effect::MAX_COUNT).contains(&count)) {
            return Err(BoxError::BadCount);
        }
        if effect.decides_the_turn() && place + 1 < effects.len() {
            return Err(BoxError::NotLast(effect));
        }
    }
    Ok(())
}
