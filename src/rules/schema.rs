//! What an option is, and the macros with which `options.rs` defines them.

use std::fmt;

use super::Rules;

/// One option: all that parsing, help, completion and saving need to know of it.
#[derive(Debug)]
pub struct RuleOption {
    pub(super) name: &'static str,
    pub(super) meaning: &'static str,
    pub(super) values: Values,
    pub(super) read: fn(&Rules) -> u32,
    pub(super) write: fn(&mut Rules, u32),
}

/// The values that an option takes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Values {
    /// One of these words, each given with its meaning.
    Words(&'static [(&'static str, &'static str)]),
    /// A whole number from the first to the second.
    Range(u32, u32),
}

/// Why an option cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// No option has this name.
    #[error("there is no option `{0}`")]
    UnknownOption(String),
    /// The option named does not take this value.
    #[error("`{option}` cannot be `{value}`; it takes {allowed}")]
    BadValue {
        /// The option's name.
        option: &'static str,
        /// The value refused.
        value: String,
        /// The values that it takes, in words.
        allowed: String,
    },
}

impl RuleOption {
    /// The option of that name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|option| option.name.eq_ignore_ascii_case(name))
    }

    /// The name as commands write it.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What the option decides, in a sentence.
    pub const fn meaning(&self) -> &'static str {
        self.meaning
    }

    /// The values that it takes.
    pub const fn values(&self) -> Values {
        self.values
    }

    /// Its value in `rules`, as commands write it.
    pub fn get(&self, rules: &Rules) -> String {
        let value = (self.read)(rules);
        match self.values {
            Values::Words(words) => words[value as usize].0.to_owned(),
            Values::Range(..) => value.to_string(),
        }
    }

    /// The option and its value in `rules`, as `set` takes them: `stacking same`.
    pub(crate) fn setting(&self, rules: &Rules) -> String {
        format!("{} {}", self.name(), self.get(rules))
    }

    /// What its value in `rules` means.
    pub(crate) fn explain(&self, rules: &Rules) -> &'static str {
        match self.values {
            Values::Words(words) => words[(self.read)(rules) as usize].1,
            Values::Range(..) => self.meaning,
        }
    }

    pub(crate) fn set(&self, rules: &mut Rules, value: &str) -> Result<(), RuleError> {
        let parsed = match self.values {
            Values::Words(words) => {
                words.iter().position(|(word, _)| word.eq_ignore_ascii_case(value)).map(|index| index as u32)
            }
            Values::Range(low, high) => value.parse().ok().filter(|number| (low..=high).contains(number)),
        };
        parsed.map(|parsed| (self.write)(rules, parsed)).ok_or_else(|| self.refuse(value))
    }

    /// Says that the option does not take `value`.
    pub(crate) fn refuse(&self, value: &str) -> RuleError {
        RuleError::BadValue { option: self.name, value: value.to_owned(), allowed: self.values.to_string() }
    }

    /// Gives `to` the value that the option has in `from`, if that is one that it takes.
    pub(crate) fn copy(&self, from: &Rules, to: &mut Rules) -> Result<(), RuleError> {
        self.set(to, &self.get(from))
    }

    /// Whether release 0.1.0 had this option.
    pub(crate) fn is_original(&self) -> bool {
        const ORIGINALS: usize = 21;
        Self::ALL[..ORIGINALS].iter().any(|original| original.name == self.name)
    }

    pub(crate) fn differs(&self, one: &Rules, other: &Rules) -> bool {
        (self.read)(one) != (self.read)(other)
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range(low, high) => write!(f, "{low} to {high}"),
            Self::Words(words) => words.iter().enumerate().try_for_each(|(index, (word, _))| match index {
                0 => f.write_str(word),
                _ if index + 1 == words.len() => write!(f, " or {word}"),
                _ => write!(f, ", {word}"),
            }),
        }
    }
}

/// Defines [`Rules`], the enum of each choice and [`RuleOption::ALL`] from one list.
///
/// An entry is `field "name": "meaning", KIND = [classic, official, simple, party];` where KIND is
/// `(number LOW, HIGH)`, `(switch "when off", "when on")` or `(choice Type: Variant "word" "meaning", ...)`.
/// `seven-zero` has a kind of its own, since it was released as a switch and has since gained two values.
macro_rules! options {
    ($($field:ident $name:literal: $meaning:literal, $kind:tt = [$($value:tt),+];)+) => {
        $(options!(@define $meaning $kind);)+

        /// The value of every option. A [`GameBuilder`](crate::GameBuilder) refuses numbers out of range.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Rules {
            /// The rule set that these began as. It decides how many may play, and the wording.
            pub base: RuleSet,
            $(#[doc = $meaning] pub $field: options!(@type $kind),)+
            /// Which of 7 and 0 exchange hands, when `seven_zero` is on.
            pub exchanging: Exchanging,
        }

        impl Rules {
            /// The values that each option lists for `base`, which is one of the first four rule sets.
            pub(super) const fn listed(base: RuleSet) -> Self {
                Self { base, exchanging: Exchanging::Both, $($field: [$(options!(@value $kind $value)),+][base as usize],)+ }
            }
        }

        impl RuleOption {
            /// Every option.
            pub const ALL: &[Self] = &[$(Self {
                name: $name,
                meaning: $meaning,
                values: options!(@values $kind),
                read: |rules| options!(@read $kind rules $field),
                write: |rules, value| options!(@write $kind rules $field value),
            },)+];
        }
    };

    (@define $about:literal (choice $type:ident: $($variant:ident $word:literal $meaning:literal),+)) => {
        #[doc = $about]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type { $(#[doc = $meaning] $variant,)+ }
    };
    (@define $about:literal $kind:tt) => {};

    (@read (halves $($rest:tt)+) $rules:ident $field:ident) => {
        if $rules.$field { 1 + $rules.exchanging as u32 } else { 0 }
    };
    (@read $kind:tt $rules:ident $field:ident) => { $rules.$field as u32 };

    (@write (halves $($rest:tt)+) $rules:ident $field:ident $value:ident) => {{
        $rules.$field = $value != 0;
        $rules.exchanging = [Exchanging::Both, Exchanging::Both, Exchanging::Seven, Exchanging::Zero][$value as usize];
    }};
    (@write $kind:tt $rules:ident $field:ident $value:ident) => { $rules.$field = options!(@from $kind $value) };

    (@type (halves $($rest:tt)+)) => { bool };
    (@type (choice $type:ident $($rest:tt)+)) => { $type };
    (@type (switch $($rest:tt)+)) => { bool };
    (@type (number $($rest:tt)+)) => { u32 };

    (@value (choice $type:ident $($rest:tt)+) $variant:ident) => { $type::$variant };
    (@value $kind:tt $value:literal) => { $value };

    (@values (choice $type:ident: $($variant:ident $word:literal $meaning:literal),+)) => {
        Values::Words(&[$(($word, $meaning)),+])
    };
    (@values (halves $($word:literal $meaning:literal),+)) => { Values::Words(&[$(($word, $meaning)),+]) };
    (@values (switch $off:literal, $on:literal)) => { Values::Words(&[("off", $off), ("on", $on)]) };
    (@values (number $low:literal, $high:expr)) => { Values::Range($low, $high) };

    (@from (choice $type:ident: $($variant:ident $word:literal $meaning:literal),+) $value:ident) => {
        [$($type::$variant),+][$value as usize]
    };
    (@from (switch $($rest:tt)+) $value:ident) => { $value != 0 };
    (@from (number $($rest:tt)+) $value:ident) => { $value };
}

pub(super) use options;
