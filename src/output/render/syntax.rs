//! A line that cannot be read, in words.

use std::fmt;

use super::error::did_you_mean;
use super::{Code, Error};
use crate::game::cards::{Card, Faces, Side};
use crate::game::rules::RuleOption;
use crate::language::{
    MAX_CHAT, MAX_LINE, MAX_NAME, Problem, Rights, SourceError, SyntaxError, Venue, Verb, Vocabulary, Wanted,
    join, suggest,
};

const ENVELOPE: &str = r#"a host sends {"as":"Ann","command":"r5"}"#;

/// Who wrote a line, where, and with which cards in play.
#[derive(Clone, Copy)]
pub(crate) struct Author<'a> {
    pub deck: Vocabulary<'a>,
    pub rights: Rights,
    pub venue: Venue,
}

impl Author<'_> {
    #[cfg_attr(not(feature = "rooms"), expect(dead_code))]
    pub(crate) const IN_THE_LOBBY: Self =
        Self { deck: Vocabulary::STANDARD, rights: Rights::Watcher, venue: Venue::Lobby };

    pub(crate) fn explain(self, error: &SyntaxError) -> Error {
        self.problem(&error.problem).at(error.span)
    }

    fn problem(self, problem: &Problem) -> Error {
        let syntax = |cause: &str| Error::new(Code::Syntax, cause);
        let side = self.deck.side.word();
        let other_side = || Error::new(Code::WrongSide, format!("the {side} side is in play"));
        match problem {
            Problem::Mismatch => syntax("this cannot be read"),
            Problem::Expected { wanted, found, usage } => expected(wanted, found, *usage),
            Problem::UnknownCommand(word) => {
                Error::new(Code::UnknownCommand, format!("there is no command `{word}`"))
                    .fix(self.instead_of(word))
            }
            Problem::UnknownOption(word) => {
                let near = suggest(word, RuleOption::ALL.iter().map(RuleOption::name));
                let fix = near.map_or("`rules` lists them".to_owned(), did_you_mean);
                Error::new(Code::UnknownOption, format!("there is no option `{word}`")).fix(fix)
            }
            Problem::UnknownKind(text) => {
                let near = suggest(text, self.deck.cards.kinds().map(|kind| self.deck.cards.word(kind)));
                let fix = "write one with no colour, as `7`, `skip` or `wild +4`, or `define` it first";
                Error::new(Code::BadCard, format!("`{text}` is no kind of card"))
                    .fix(near.map_or(fix.to_owned(), did_you_mean))
            }
            Problem::BadCard(error) => Error::new(Code::BadCard, error.fault()).fix(error.fix()),
            Problem::NotInBox(face) => self.not_in_box(*face),
            Problem::NoSuchPair(light, dark) => self.no_such_pair(*light, *dark),
            Problem::FaceOfOtherSide => {
                other_side().fix(format!("write a card by its {side} face, or in full as `red 5/teal 5`"))
            }
            Problem::ColorOfOtherSide => {
                other_side().fix(format!("name {}", join(self.deck.side.shades(), "or")))
            }
            Problem::SecondFace => syntax("only one face is written here").fix("leave the other out"),
            Problem::ColorOnBack => syntax("a back has no colour named").fix("leave the colour out"),
            Problem::ColorOnWild => syntax("a wild has no colour here")
                .fix("leave the colour out, or put a comma between two cards"),
            Problem::MissingComma => {
                syntax("a comma is missing between two cards").fix("write them as `red 5, blue 2`")
            }
            Problem::CardAfterDraw(card) => syntax("nothing follows `draw`, which takes any penalty")
                .fix(format!("`play {card}` plays that card")),
            Problem::BlankName => Error::new(Code::BadName, "a name cannot be blank"),
            Problem::ControlInName => Error::new(Code::BadName, "a name cannot hold control characters"),
            Problem::LongName => {
                Error::new(Code::BadName, format!("a name can have at most {MAX_NAME} characters"))
            }
            Problem::LongChat => {
                Error::new(Code::Limit, format!("a line of chat can have at most {MAX_CHAT} characters"))
            }
            Problem::OutOfRange { found, low, high } => {
                Error::new(Code::OutOfRange, format!("`{found}` is out of range"))
                    .fix(format!("use {low} to {high}"))
            }
            Problem::Control(c) => {
                let code = u32::from(*c);
                let cause = format!(
                    "there is a control character here (U+{code:04X}), as colour codes and binary files have"
                );
                syntax(&cause).fix("remove it")
            }
            Problem::UnclosedQuote => syntax("this quote is never closed").fix("add `\"` after the name"),
            Problem::BadEscape => syntax("the only escapes in quotes are `\\\"` and `\\\\`"),
            Problem::SecondSpeaker => {
                syntax("a command speaks for one player only").fix("drop the second name")
            }
            Problem::SpeakerInRoom => {
                syntax("in a room you speak for yourself alone").fix("leave out the name")
            }
            Problem::BadJson(cause) => Error::new(Code::BadJson, format!("bad JSON: {cause}")).fix(ENVELOPE),
            Problem::BadEnvelope => {
                Error::new(Code::BadJson, "this JSON lacks `as` or `command`").fix(ENVELOPE)
            }
        }
    }

    /// What may have been meant by `word`, which is no command.
    fn instead_of(self, word: &str) -> String {
        let option = RuleOption::named(word).filter(|_| self.rights >= Rights::Host);
        let verb = suggest(word, Verb::open_to(self.rights, self.venue).map(Verb::name));
        match (option, verb, self.venue) {
            (Some(option), ..) => did_you_mean(format!("set {}", option.name())),
            (_, Some(verb), _) => did_you_mean(verb),
            (.., Venue::Room) if self.rights > Rights::Watcher => {
                "`say TEXT` chats, and `help` explains the game".to_owned()
            }
            (.., Venue::Lobby) => "first `join CODE NAME`, or `open NAME` for a room of your own".to_owned(),
            _ => "`help` lists them".to_owned(),
        }
    }

    fn not_in_box(self, face: Card) -> Error {
        let fix = match face.is_wild() {
            true => format!("its wilds are {}", self.quoted((self.deck.faces() & Faces::WILDS).iter())),
            false => "`help cards` lists what it has".to_owned(),
        };
        Error::new(Code::BadCard, format!("{} has no `{}`", self.deck.cards.name(), face.canonical()))
            .fix(fix)
    }

    fn no_such_pair(self, light: Card, dark: Card) -> Error {
        let mut cards = self.deck.cards.printed_cards().to_vec();
        cards.dedup();
        cards.retain(|card| Side::ALL.into_iter().any(|side| card.face(side) == light));
        let cause = format!("{} has no `{}/{}`", self.deck.cards.name(), light.canonical(), dark.canonical());
        Error::new(Code::BadCard, cause).fix(format!("it has {}", self.quoted(cards.into_iter())))
    }

    fn quoted(self, cards: impl Iterator<Item = Card>) -> String {
        join(cards.map(|card| format!("`{}`", self.deck.cards.canonical(card))), "and")
    }
}

fn expected(wanted: &Wanted, found: &str, usage: Option<&str>) -> Error {
    let but = if found.is_empty() { String::new() } else { format!(", not `{found}`") };
    let fix = match wanted {
        Wanted::OneOf(words) => suggest(found, words).map(did_you_mean),
        Wanted::Command => Some("`help` lists them".to_owned()),
        Wanted::Effect => Some("`help effects` lists them".to_owned()),
        _ => None,
    };
    let fix = fix.or(usage.map(|usage| format!("write `{usage}`")));
    Error::new(Code::Syntax, format!("expected {wanted}{but}")).maybe_fix(fix)
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Command => "a command",
            Self::Move => "a move",
            Self::End => "the end of the command",
            Self::Card => "a card, such as `red 5`",
            Self::SecondCard => "a comma and a second card",
            Self::Kind => "a kind of card, such as `skip`",
            Self::NewKind => "a name for the card",
            Self::Effect => "an effect, such as `others draw 2`",
            Self::Number => "a whole number",
            Self::Name => "a player's name",
            Self::FileName => "a file name",
            Self::BotKind => "a kind of bot",
            Self::Option => "an option",
            Self::Equals => "`=`",
            Self::Topic => "a topic",
            Self::RoomCode => "the room's code",
            Self::Token => "your token",
            Self::Chat => "something to say",
            Self::ValueOf(option) => return write!(f, "{}", option.values()),
            Self::OneOf(words) => return f.write_str(&join(words, "or")),
        })
    }
}

/// The words for someone who is at no table, such as an outside bot.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Author { deck: Vocabulary::STANDARD, rights: Rights::Player, venue: Venue::Script }
            .problem(self)
            .fmt(f)
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        let cause = match error {
            SourceError::TooLong => {
                return Self::new(Code::Limit, format!("this line is longer than {MAX_LINE} bytes"));
            }
            SourceError::Io(error) => return Self::new(Code::File, error),
            SourceError::NotUtf8(byte) => {
                format!("byte 0x{byte:02X} is not UTF-8: this may be Windows-1252 or another encoding")
            }
            SourceError::Nul => {
                "this line has a NUL, as UTF-32 does, and UTF-16 without a byte-order mark".to_owned()
            }
            SourceError::NotUtf16 => "this line is not valid UTF-16".to_owned(),
        };
        Self::new(Code::Encoding, cause).fix("save the file as UTF-8")
    }
}
