//! A room's code, and the token that holds a seat in it.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// No two of these look or sound much alike, and with no vowel they spell no word.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRTVWXZ34679";
const CODE_LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RoomCode([u8; CODE_LENGTH]);

/// The room's code and 128 random bits. It has no `Debug`, so that it stays out of logs.
#[derive(Clone)]
pub(crate) struct Token {
    pub room: RoomCode,
    secret: u128,
}

/// All that is stored of a token.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct TokenHash(String);

impl RoomCode {
    pub(crate) fn from_bits(mut bits: u128) -> Self {
        let base = ALPHABET.len() as u128;
        Self(std::array::from_fn(|_| {
            let digit = bits % base;
            bits /= base;
            ALPHABET[digit as usize]
        }))
    }

    /// The code that `text` spells in any letter case. It may have been copied from the end of a sentence.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let letters: [u8; CODE_LENGTH] =
            text.trim_end_matches('.').to_ascii_uppercase().into_bytes().try_into().ok()?;
        letters.iter().all(u8::is_ascii_alphanumeric).then_some(Self(letters))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl Token {
    pub(crate) const fn new(room: RoomCode, secret: u128) -> Self {
        Self { room, secret }
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let (room, secret) = text.split_at_checked(CODE_LENGTH)?;
        let token = Self { room: RoomCode::read(room)?, secret: u128::from_str_radix(secret, 16).ok()? };
        token.to_string().eq_ignore_ascii_case(text).then_some(token)
    }

    pub(super) fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(self.to_string()).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:032x}", self.room, self.secret)
    }
}
