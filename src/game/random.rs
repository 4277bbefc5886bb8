//! Seeded randomness. Every result here is part of the promise that a seed always deals the same cards.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use siphasher::sip::SipHasher13;

/// What a number derived from a seed is for. Each purpose gets a stream of its own, so that using one
/// never disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Deck = 1,
    Dealer = 2,
    Hands = 3,
    Bot = 4,
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    Game = 5,
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    NextGame = 6,
}

/// The SplitMix64 output for position `index` of the sequence that starts at `seed`.
#[inline]
pub(crate) const fn mix(seed: u64, index: u64) -> u64 {
    let mut word = seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// The `index`th seed for `purpose`. It can be traced back to `seed`, so it is as secret as `seed`.
#[inline]
pub(crate) const fn derive(seed: u64, purpose: Purpose, index: u64) -> u64 {
    mix(mix(seed, purpose as u64), index)
}

/// Like [`derive()`], but one way: the result may be shown to those who must not learn `seed`.
#[inline]
pub(crate) fn derive_one_way(seed: u64, purpose: Purpose, index: u32) -> u64 {
    SipHasher13::new_with_keys(seed, purpose as u64).hash(&index.to_le_bytes())
}

/// One random word, spent on a few small choices.
#[derive(Clone, Copy)]
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    /// A number below `bound`. The bias is the product of all bounds asked for, divided by 2^64.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0) * bound as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }
}

/// An endless stream of random choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    #[inline]
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        Dice(self.word()).below(bound)
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mix_is_splitmix64() {
        assert_eq!([mix(0, 1), mix(0, 2)], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
    }

    #[test]
    fn the_stream_is_xoshiro256_plus_plus_seeded_by_splitmix64() {
        let mut stream = Stream::new(0);
        assert_eq!([stream.word(), stream.word()], [5987356902031041503, 7051070477665621255]);
    }

    #[test]
    fn a_bounded_draw_scales_the_word() {
        assert_eq!([0, 1 << 63, u64::MAX].map(|word| Dice(word).below(108)), [0, 54, 107]);
    }
}
