//! What can be put into a message.

use std::borrow::Cow;

use crate::game::cards::{Shade, Symbol};
use crate::language::{Name, say};

pub(crate) enum Value<'a> {
    Text(Cow<'a, str>),
    /// A message may choose its words by it, as a plural does.
    Count(f64),
    /// It is `$player` or `$other`, and comes with `$player-who` or `$other-who`, which is `you` for the player of that name and else `other`.
    Player(&'a Name),
}

pub(crate) trait Argument {
    fn value(&self) -> Value<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        (**self).value()
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$this:ident| $value:expr;)+) => {$($(
        impl Argument for $kind {
            fn value(&self) -> Value<'_> {
                let $this = self;
                $value
            }
        }
    )+)+};
}

arguments! {
    str, String, Cow<'_, str> => |text| Value::Text(Cow::Borrowed(text));
    u8, u16, u32, u64, usize, i32, i64 => |count| Value::Count(*count as f64);
    bool => |flag| Value::Text(if *flag { "yes" } else { "no" }.into());
    Name => |name| Value::Player(name);
    Shade => |shade| Value::Text(color_word(*shade).into());
    Symbol => |symbol| Value::Text(symbol_title(*symbol).into());
}

/// `blue`, within a sentence.
pub(crate) fn color_word(shade: Shade) -> String {
    say!(["color-", shade.word()].concat())
}

/// `Wild Draw Four`, as the box has it.
pub(crate) fn symbol_title(symbol: Symbol) -> String {
    if symbol.name().len() == 1 { symbol.name().to_owned() } else { say!(id_of("symbol", symbol)) }
}

/// `5`, `+2`, `Skip`: a symbol as people say it. A wild's is without the word "wild".
pub(crate) fn short_symbol(symbol: Symbol) -> Cow<'static, str> {
    match symbol.word().trim_start_matches("wild").trim_start() {
        figure if !figure.contains(char::is_alphabetic) => figure.into(),
        _ => say!(id_of("short", symbol)).into(),
    }
}

fn id_of(form: &str, symbol: Symbol) -> String {
    format!("{form}-{}", symbol.name().to_lowercase().replace(' ', "-"))
}
