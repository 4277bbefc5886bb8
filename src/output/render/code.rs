//! The stable codes of errors.

use std::fmt;

use serde::{Serialize, Serializer};

macro_rules! codes {
    ($($variant:ident $name:literal $meaning:literal,)+) => {
        /// The kind of an [`Error`](crate::Error). Its name never changes, while the message may.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code { $(#[doc = $meaning] $variant,)+ }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that JSON and transcripts give: `card-not-held`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ }
            }
        }
    };
}

codes! {
    Syntax "syntax" "The line is not in the language.",
    UnknownCommand "unknown-command" "The first word is no verb and no card.",
    BadCard "bad-card" "A card was expected.",
    BadName "bad-name" "A name is blank, too long or holds control characters.",
    BadJson "bad-json" "A host's line is not a JSON object with `as` and `command`.",
    Encoding "encoding" "The text is neither UTF-8 nor UTF-16.",
    Limit "limit" "A stated limit was passed.",
    OutOfRange "out-of-range" "A number or a deck position is out of range.",
    UnknownOption "unknown-option" "No option has that name.",
    BadValue "bad-value" "The option does not take that value.",
    UnknownPlayer "unknown-player" "No one at the table has that name.",
    UnknownBot "unknown-bot" "No kind of bot has that name.",
    UnknownTopic "unknown-topic" "`help` has no such topic.",
    DuplicateName "duplicate-name" "Two players would share a name.",
    AlreadyStarted "already-started" "A set-up command came after `start`.",
    NotStarted "not-started" "The command needs a dealt game.",
    WouldUndo "would-undo" "The command would undo an earlier arrangement.",
    NotInDeck "not-in-deck" "The deck lacks a card that was asked for.",
    BadTable "bad-table" "The players do not fit the rules.",
    CannotDeal "cannot-deal" "The deck cannot supply the deal or a first card.",
    RoundInPlay "round-in-play" "`next` came before the round ended.",
    RoundOver "round-over" "A move came after the round ended.",
    MatchOver "match-over" "The match has ended.",
    NotPlaying "not-playing" "The player has left or been eliminated.",
    NotYourTurn "not-your-turn" "It is another player's turn.",
    ColorFirst "color-first" "The flipped wild must be given a colour first.",
    NoColorToName "no-color-to-name" "No wild is waiting for a colour.",
    CardNotHeld "card-not-held" "The player does not hold the card.",
    NoMatch "no-match" "The card matches neither the colour nor the symbol.",
    OnlyDrawnCard "only-drawn-card" "After a draw, only the drawn card can be played.",
    PenaltyPending "penalty-pending" "The penalty must be answered first.",
    NoPenalty "no-penalty" "There is no penalty to accept.",
    Bluff "bluff" "`four strict` forbids this Wild Draw Four.",
    ColorNeeded "color-needed" "A wild was played without a colour.",
    TargetNeeded "target-needed" "The card needs a player to swap with.",
    BadTarget "bad-target" "Hands cannot be swapped with that player, or with that card.",
    MustPlay "must-play" "The rules oblige a play.",
    AlreadyDrawn "already-drawn" "A turn has only one draw.",
    NothingDrawn "nothing-drawn" "`pass` or a bare `play` came without a drawn card.",
    NoCall "no-call" "The player has no UNO to call.",
    NoOneExposed "no-one-exposed" "There is no one to catch.",
    MayNotCatch "may-not-catch" "The catch is not this player's to make.",
    NoChallenge "no-challenge" "There is nothing to challenge.",
    NoChance "no-chance" "The player has no move to wait with or to get a hint on.",
    Ambiguous "ambiguous" "The command could mean two things.",
    NotAllowed "not-allowed" "A player's rights, or a loaded script's, do not cover the command.",
    NothingToUndo "nothing-to-undo" "Fewer commands can be undone than were asked for.",
    File "file" "A file could not be read or written.",
    NotASave "not-a-save" "`save` would overwrite something else.",
    LoadFailed "load-failed" "A line of the loaded file failed.",
    Version "version" "The saved game's version is not one that this release reads.",
    ExpectationFailed "expectation-failed" "An `expect` was false.",
    NotRefused "not-refused" "A command after `!` would have been accepted.",
    Interrupted "interrupted" "Ctrl-C stopped a `load`.",
    WrongRefusal "wrong-refusal" "A command after `! (CODE)` was refused with another code.",
    LastCard "last-card" "`last-card` does not let this card be the last.",
    NoMultiple "no-multiple" "No other card can be played with this one.",
    MoreToPlay "more-to-play" "After `and`, another card of the same number must follow.",
    WrongSide "wrong-side" "That face or colour belongs to the side that is not in play.",
    BadPosition "bad-position" "The arranged position cannot be played from.",
    UnknownRoom "unknown-room" "No room has that code.",
    BadToken "bad-token" "No seat has that token.",
    Locked "locked" "The host has locked the room.",
    Stale "stale" "A move has been made since the push that the command names.",
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
