//! `name`, `pace`, `sort` and `language`.

use super::Table;
use super::run::Intent;
use crate::language::{HandOrder, Locale, Name, Preference, USUAL_PACE};
use crate::output::render::{Rejection, choose_language};
use crate::table::record::{Record, Step};
use crate::table::referee::{Actor, Notice};

/// How a person likes the prompt. They outlast every game, and no saved game holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences {
    /// Milliseconds before each move of a bot.
    pub pace: u32,
    pub order: HandOrder,
    /// The language that has been chosen, if any has.
    pub language: Option<Locale>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { pace: USUAL_PACE, order: HandOrder::default(), language: None }
    }
}

impl Table {
    pub(super) fn prefer(
        &mut self,
        actor: &Actor,
        preference: &Preference,
        intent: Intent,
    ) -> Result<Notice, Rejection> {
        let mut preferences = self.preferences;
        let mut own_name = self.referee.own_name.clone();
        let (preference, value) = match preference {
            Preference::Name(name) => {
                if let Some(name) = name {
                    self.referee.check_name(name, &[])?;
                    own_name = Some(name.value.clone());
                }
                ("name", own_name.as_ref().map_or("You", Name::as_str).to_owned())
            }
            Preference::Language(tag) => {
                let (locale, notice) = choose_language(tag.as_ref())?;
                if intent == Intent::Do && tag.is_some() {
                    self.speak_to(actor.player, locale);
                }
                return Ok(notice);
            }
            Preference::Pace(pace) => {
                preferences.pace = pace.unwrap_or(preferences.pace);
                ("pace", preferences.pace.to_string())
            }
            Preference::Sort(order) => {
                preferences.order = order.unwrap_or(preferences.order);
                ("sort", preferences.order.word().to_owned())
            }
        };
        if intent == Intent::Do {
            self.preferences = preferences;
            self.referee.own_name = own_name;
        }
        Ok(Notice::PreferenceSet { preference, value })
    }

    /// A script that sets up these rules, seats and preferences, with no seed and no deal.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn setup_script(&self) -> String {
        let Preferences { pace, order, language } = self.preferences;
        let language = language.map(|locale| format!("language {locale}\n")).unwrap_or_default();
        let name = self
            .referee
            .own_name
            .as_ref()
            .map(|name| format!("name {}\n", name.written()))
            .unwrap_or_default();
        // An outside bot needs its flag, which the next start may not have.
        let seating: Vec<Step> = self
            .referee
            .seating()
            .into_iter()
            .map(|step| match step.without_program() {
                Step::PlayedBy(seat, _) => {
                    Step::HandOver(seat, Some(self.referee.rules().base.profile().opening.bot().into()))
                }
                step => step,
            })
            .collect();
        let setup = Record { steps: &seating, ..self.referee.record() }.as_setup();
        format!("{setup}{name}pace {pace}\nsort {}\n{language}", order.word())
    }
}
