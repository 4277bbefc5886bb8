//! The least work that plays one round of official UNO between four `random` bots.
//!
//! It has fixed rules, no checks, no events and no scoring, so it stands in for the machine's limit. Published
//! ratios are measured against it: never change it.

use std::hint::select_unpredictable as select;

// A face is colour * 16 + symbol; 10 is Skip, 11 Reverse, 12 Draw Two.
const WILD: usize = 61;
const FOUR: usize = 62;

const fn colour_mask(face: usize) -> u64 {
    0x1fff << (face & 48)
}

static PLAYABLE: [u64; 64] = {
    let mut table = [0; 64];
    let mut top = 0;
    while top < 64 {
        table[top] = colour_mask(top) | 1 << WILD | 1 << FOUR;
        if top & 15 < 13 {
            table[top] |= 0x0001_0001_0001_0001 << (top & 15);
        }
        top += 1;
    }
    table
};

struct Xoshiro([u64; 4]);

impl Xoshiro {
    fn next(&mut self) -> u64 {
        let s = &mut self.0;
        let word = s[0].wrapping_add(s[3]).rotate_left(23).wrapping_add(s[0]);
        let shifted = s[1] << 17;
        s[2] ^= s[0];
        s[3] ^= s[1];
        s[1] ^= s[2];
        s[0] ^= s[3];
        s[2] ^= shifted;
        s[3] = s[3].rotate_left(45);
        word
    }
}

/// A number below `bound`, leaving the word's unused randomness in place for the next call.
fn below(word: &mut u64, bound: usize) -> usize {
    let wide = u128::from(*word) * bound as u128;
    *word = wide as u64;
    (wide >> 64) as usize
}

fn pick(mut faces: u64, word: &mut u64) -> usize {
    let rest = |set: u64| set & set.wrapping_sub(1);
    let mut sets = [faces; 8];
    for i in 1..6 {
        sets[i] = rest(sets[i - 1]);
    }
    if sets[5] == 0 {
        let count = 1 + sets[1..5].iter().map(|&set| usize::from(set != 0)).sum::<usize>();
        return sets[below(word, count) & 7].trailing_zeros() as usize;
    }
    for _ in 0..below(word, faces.count_ones() as usize) {
        faces = rest(faces);
    }
    faces.trailing_zeros() as usize
}

/// Plays one round; returns the winner's seat and the number of cards played.
fn round(rng: &mut Xoshiro, full_deck: &[u8; 128]) -> (usize, usize) {
    let (mut held, mut counts) = ([0u64; 4], [[0u8; 64]; 4]);
    let (mut deck, mut deck_len) = (*full_deck, 108);
    let (mut pile, mut pile_len) = ([0u8; 128], 1);
    let mut word;
    macro_rules! draw {
        () => {{
            let at = below(&mut word, deck_len) & 127;
            deck_len -= 1;
            let face = usize::from(deck[at]) & 63;
            deck[at] = deck[deck_len & 127];
            face
        }};
    }
    macro_rules! give {
        ($seat:expr, $face:expr) => {{
            let face = $face;
            counts[$seat & 3][face] += 1;
            held[$seat & 3] |= 1 << face;
        }};
    }
    macro_rules! can_draw {
        () => {
            deck_len > 0 || {
                (deck, deck_len) = (pile, pile_len - 1);
                (pile[0], pile_len) = (pile[deck_len & 127], 1);
                deck_len > 0
            }
        };
    }

    for seat in 0..4 {
        word = rng.next();
        for _ in 0..7 {
            give!(seat, draw!());
        }
    }
    let mut top = loop {
        word = rng.next();
        match draw!() {
            FOUR => (deck[deck_len & 127], deck_len) = (FOUR as u8, deck_len + 1),
            face => break face,
        }
    };
    pile[0] = top as u8;
    let (mut seat, mut step, mut played) = (0usize, 1, 0);
    match top & 15 {
        10 => seat = 1,
        11 => (seat, step) = (3, 3),
        12 => {
            give!(0, draw!());
            give!(0, draw!());
            seat = 1;
        }
        13 => top = below(&mut word, 4) * 16 + 13,
        _ => {}
    }

    loop {
        word = rng.next();
        seat &= 3;
        let has_colour = held[seat] & colour_mask(top) != 0;
        let legal = held[seat] & PLAYABLE[top & 63] & !(u64::from(has_colour) << FOUR);
        let face;
        if legal != 0 {
            face = pick(legal, &mut word) & 63;
            counts[seat][face] -= 1;
            held[seat] ^= u64::from(counts[seat][face] == 0) << face;
        } else if can_draw!() {
            face = draw!();
            if PLAYABLE[top & 63] >> face & 1 == 0 {
                give!(seat, face);
                seat += step;
                continue;
            }
        } else {
            seat += step;
            continue;
        }
        played += 1;
        if held[seat] == 0 {
            return (seat, played);
        }
        pile[pile_len & 127] = face as u8;
        pile_len += 1;
        let symbol = face & 15;
        top = select(symbol >= 13, below(&mut word, 4) * 16 + 13, face);
        step = select(symbol == 11, 4 - step, step);
        let next = seat + step;
        seat = select(0x5400 >> symbol & 1 != 0, next + step, next);
        if 0x5000 >> symbol & 1 != 0 {
            for _ in 0..symbol - 10 {
                if can_draw!() {
                    give!(next, draw!());
                }
            }
        }
    }
}

/// Plays this many rounds, and gives the mean number of cards played in one.
pub fn play(rounds: usize) -> f64 {
    let coloured = (0..4).flat_map(|colour| (0..13).chain(1..13).map(move |symbol| colour * 16 + symbol));
    let mut deck = [0; 128];
    for (slot, face) in deck.iter_mut().zip(coloured.chain([WILD as u8, FOUR as u8].repeat(4))) {
        *slot = face;
    }
    let mut rng = Xoshiro([0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb, 1]);
    let played: usize = (0..rounds).map(|_| std::hint::black_box(round(&mut rng, &deck)).1).sum();
    played as f64 / rounds as f64
}
