//! A box's faces, sorted by what they do, so that a turn tests a set and reads no list.

use super::Edition;
use super::listing::{Listing, Points};
use crate::game::cards::two_sided::PAIRS;
use crate::game::cards::{Effect, Faces, Kind, MAX_OWN_KINDS, Side, Symbol};

/// The most kinds of draw card: the six of the one-sided boxes, and own kinds.
const DRAW_KINDS: usize = 6 + MAX_OWN_KINDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FaceSets {
    /// Those that the box knows, even if it has no copies of them.
    pub listed: Faces,
    /// For each side, those that it has copies of.
    pub(super) present: [Faces; 2],
    /// Those that count `wild-points`.
    pub wild_pointed: Faces,
    pub buried: Faces,
    pub bluffable: Faces,
    pub draw_cards: Faces,
    /// Those that only skip one player or reverse, and so can deflect a stack.
    pub deflectors: Faces,
    /// Those that do anything else.
    pub disrupting: Faces,
    /// Those that leave play going the other way.
    pub reversing: Faces,
    pub swapping: Faces,
    pub exchanging: Faces,
    /// Those that make a named player draw.
    pub aiming: Faces,
    /// Those that add to their player's hand, or take other cards from it.
    pub resizing: Faces,
    /// Those whose colour the next player names.
    pub roulettes: Faces,
    /// Each kind of draw card with its number, and then kinds that draw 0.
    draws: [(Kind, u8); DRAW_KINDS],
    /// No fewer than the cards that show no number as they are dealt.
    pub non_numbers: usize,
}

impl FaceSets {
    pub(super) const fn of(edition: Edition, listings: &[Option<Listing>]) -> Self {
        const NONE: Faces = Faces::NONE;
        let mut sets = Self {
            listed: NONE,
            present: [NONE; _],
            wild_pointed: NONE,
            buried: NONE,
            bluffable: NONE,
            draw_cards: NONE,
            deflectors: NONE,
            disrupting: NONE,
            reversing: NONE,
            swapping: NONE,
            exchanging: NONE,
            aiming: NONE,
            resizing: NONE,
            roulettes: NONE,
            draws: [(Kind::of(Symbol::Zero), 0); _],
            non_numbers: 0,
        };
        let mut draw_kinds = 0;
        const_for!(listing in listings => if let Some(listing) = listing {
            sets.sort(&listing);
            if listing.effects.draws() > 0 {
                sets.draws[draw_kinds] = (listing.kind, listing.effects.draws());
                draw_kinds += 1;
            }
        });
        if let Edition::Flip = edition {
            sets.pack_pairs();
        } else {
            const_for!(listing in listings => if let Some(listing) = listing {
                sets.pack(&listing);
            });
        }
        sets
    }

    /// The draw cards that draw `least` or more.
    #[inline]
    pub(crate) fn drawing_at_least(&self, least: u8) -> Faces {
        let kinds = self.draws.iter().take_while(|&&(_, draws)| draws > 0);
        kinds.fold(Faces::NONE, |faces, &(kind, draws)| faces | Faces::of_kind(kind).when(draws >= least))
    }

    const fn sort(&mut self, listing: &Listing) {
        let faces = Faces::of_kind(listing.kind);
        let effects = listing.effects.as_slice();
        let deflects = matches!(effects, [Effect::Skip(1) | Effect::Reverse]);
        self.wild_pointed.add_if(faces, matches!(listing.points, Points::OfAWild));
        self.buried.add_if(faces, listing.is_buried);
        self.bluffable.add_if(faces, listing.can_be_bluff);
        self.draw_cards.add_if(faces, listing.effects.draws() > 0);
        self.deflectors.add_if(faces, deflects);
        self.disrupting.add_if(faces, !deflects && !effects.is_empty());
        let mut reverses = false;
        const_for!(effect in effects => {
            reverses ^= matches!(effect, Effect::Reverse);
            self.swapping.add_if(faces, matches!(effect, Effect::Swap));
            self.exchanging.add_if(faces, effect.exchanges_hands());
            self.aiming.add_if(faces, matches!(effect, Effect::TargetDraws(_)));
            self.resizing.add_if(faces, matches!(effect, Effect::DiscardColor | Effect::YouDraw(_)));
            self.roulettes.add_if(faces, matches!(effect, Effect::Roulette));
        });
        self.reversing.add_if(faces, reverses);
    }

    const fn pack(&mut self, listing: &Listing) {
        let faces = Faces::light_of_kind(listing.kind);
        let copies = listing.copies.count() as usize;
        self.listed.add_if(faces, true);
        const_for!(side in Side::ALL => self.present[side as usize].add_if(faces, copies > 0));
        if listing.kind.symbol().number().is_none() {
            self.non_numbers += copies * faces.len();
        }
    }

    const fn pack_pairs(&mut self) {
        const_for!((light, dark) in PAIRS => {
            self.present[Side::Light as usize].insert(light);
            self.present[Side::Dark as usize].insert(dark);
            self.listed.insert(light);
            self.listed.insert(dark);
            self.non_numbers += light.symbol().number().is_none() as usize;
        });
    }
}
