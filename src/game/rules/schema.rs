//! What an option is, and the macros with which `options.rs` defines them.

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    UnknownOption(String),
    /// The option named does not take this value.
    BadValue {
        /// The option's name.
        option: &'static str,
        /// The value refused.
        value: String,
        /// The values that it takes.
        allowed: Values,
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
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn setting(&self, rules: &Rules) -> String {
        format!("{} {}", self.name(), self.get(rules))
    }

    pub(crate) fn set(&self, rules: &mut Rules, value: &str) -> Result<(), RuleError> {
        let parsed = match self.values {
            Values::Words(words) => {
                words.iter().position(|(word, _)| word.eq_ignore_ascii_case(value)).map(|index| index as u32)
            }
            Values::Range(low, high) => value.parse().ok().filter(|number| (low..=high).contains(number)),
        };
        let cards = rules.cards;
        (self.write)(rules, parsed.ok_or_else(|| self.refuse(value))?);
        if rules.cards != cards {
            rules.own_box = None;
        }
        Ok(())
    }

    /// Says that the option does not take `value`.
    pub(crate) fn refuse(&self, value: &str) -> RuleError {
        RuleError::BadValue { option: self.name, value: value.to_owned(), allowed: self.values }
    }

    /// Gives `to` the value that the option has in `from`, if that is one that it takes.
    pub(crate) fn copy(&self, from: &Rules, to: &mut Rules) -> Result<(), RuleError> {
        self.set(to, &self.get(from))
    }

    pub(crate) fn differs(&self, one: &Rules, other: &Rules) -> bool {
        (self.read)(one) != (self.read)(other)
    }
}

/// Defines [`Rules`], the enum of each choice and [`RuleOption::ALL`] from one list.
///
/// An entry is `field "name": "meaning", KIND = [classic, official, simple, party];` where KIND is
/// `(number LOW, HIGH)`, `(switch "when off", "when on")` or `(choice Type: Variant "word" "meaning", ...)`.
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
            /// What stands in for the box that `cards` names.
            pub(crate) own_box: Option<crate::game::cards::CardBox>,
        }

        impl Rules {
            /// The values that each option lists for `base`, which is one of the first four rule sets.
            pub(super) const fn listed(base: RuleSet) -> Self {
                Self { base, own_box: None, $($field: [$(options!(@value $kind $value)),+][base as usize],)+ }
            }
        }

        impl RuleOption {
            /// Every option.
            pub const ALL: &[Self] = &[$(Self {
                name: $name,
                meaning: $meaning,
                values: options!(@values $kind),
                read: |rules| rules.$field as u32,
                write: |rules, value| rules.$field = options!(@from $kind value),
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

    (@type (choice $type:ident $($rest:tt)+)) => { $type };
    (@type (switch $($rest:tt)+)) => { bool };
    (@type (number $($rest:tt)+)) => { u32 };

    (@value (choice $type:ident $($rest:tt)+) $variant:ident) => { $type::$variant };
    (@value $kind:tt $value:literal) => { $value };

    (@values (choice $type:ident: $($variant:ident $word:literal $meaning:literal),+)) => {
        Values::Words(&[$(($word, $meaning)),+])
    };
    (@values (switch $off:literal, $on:literal)) => { Values::Words(&[("off", $off), ("on", $on)]) };
    (@values (number $low:literal, $high:expr)) => { Values::Range($low, $high) };

    (@from (choice $type:ident: $($variant:ident $word:literal $meaning:literal),+) $value:ident) => {
        [$($type::$variant),+][$value as usize]
    };
    (@from (switch $($rest:tt)+) $value:ident) => { $value != 0 };
    (@from (number $($rest:tt)+) $value:ident) => { $value };
}

pub(super) use options;
