//! Who reads which language at a table.

use std::collections::HashMap;

use super::Table;
use crate::game::engine::Seat;
use crate::language::{Line, Locale};

#[derive(Default)]
pub(super) struct Readers {
    /// For a table at which no language has been chosen.
    usual: Locale,
    /// The players who have chosen for themselves, by name.
    own: HashMap<String, Locale>,
}

impl Readers {
    pub(super) fn rename(&mut self, was: &str, name: &str) {
        let locale = self.own.remove(was);
        self.own.extend(locale.map(|locale| (name.to_owned(), locale)));
    }
}

impl Table {
    /// Makes `locale` the language for as long as none is chosen. `remember` does not keep it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) const fn speak_by_default(&mut self, locale: Locale) {
        self.readers.usual = locale;
    }

    /// Chooses the language of `reader`, or with `None` that of the table.
    pub(crate) fn speak_to(&mut self, reader: Option<Seat>, locale: Locale) {
        match reader {
            Some(seat) => drop(self.readers.own.insert(self.referee.name(seat).to_string(), locale)),
            None => self.preferences.language = Some(locale),
        }
    }

    /// The language of `reader`, or with `None` that of the table.
    pub(crate) fn locale(&self, reader: Option<Seat>) -> Locale {
        let name = reader.and_then(|seat| self.referee.names().get(seat.index()));
        let own = name.and_then(|name| self.readers.own.get(name.as_str()).copied());
        own.or(self.preferences.language).unwrap_or(self.readers.usual)
    }

    /// The language of whoever `line` speaks for.
    pub(super) fn locale_of(&self, line: &Line<'_>) -> Locale {
        if self.readers.own.is_empty() {
            return self.locale(None);
        }
        self.locale(self.referee.author(line, self.actor()).ok().and_then(|actor| actor.player))
    }
}
