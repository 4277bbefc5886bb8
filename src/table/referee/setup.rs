//! The set-up commands, and the deal.

use std::sync::Arc;

use super::{News, Notice, Objection, Referee};
use crate::game::rules::{Opening, RuleOption, Rules};
use crate::language::{At, Setup};
use crate::table::record::Step;

impl Referee {
    pub(super) fn check_in_setup(&self) -> Result<(), Objection> {
        if self.game().is_some() { Err(Objection::AlreadyStarted) } else { Ok(()) }
    }

    pub(super) fn set_up(&mut self, setup: &Setup, news: &mut Vec<News>) -> Result<(), Objection> {
        self.check_in_setup()?;
        let old = *self.rules();
        let notice = match setup {
            Setup::Box(edit) => self.edit_box(edit)?,
            Setup::Rules(set) => {
                let dropped = self.options_set().map(RuleOption::name).collect();
                self.rebuild(self.rules_of(*set), self.seed())?;
                Notice::RulesChosen { rules: set.name(), dropped }
            }
            Setup::Set(option, value) => {
                self.change_rules(self.rules_with(option, value)?)?;
                Notice::OptionSet { option: option.name(), value: option.get(self.rules()) }
            }
            Setup::Seed(seed) => {
                self.rebuild(*self.rules(), seed.unwrap_or_else(self.defaults.random_seed))?;
                Notice::Seeded
            }
            Setup::Players(names) => {
                self.check_names(names)?;
                self.seat_humans(At::values(names), news)?;
                Notice::Seated { players: self.names().to_vec() }
            }
            Setup::Dealer(name) => {
                let seat = name.as_ref().map(|name| self.seat(name)).transpose()?;
                self.take(Step::Dealer(seat), news)?;
                Notice::DealerChosen { player: seat.map(|seat| self.name(seat).clone()) }
            }
            Setup::Start => {
                if self.names().is_empty() && self.opening() == Opening::BotsAlone {
                    self.seat_usual_bots(news)?;
                }
                return self.deal(Step::Start, news);
            }
        };
        news.push(notice.into());
        self.tell_of_dropped_box(&old, news);
        Ok(())
    }

    pub(super) fn opening(&self) -> Opening {
        self.rules().base.profile().opening
    }

    /// Takes new rules or a new seed, and with them a new deck.
    pub(super) fn rebuild(&mut self, rules: Rules, seed: u64) -> Result<(), Objection> {
        if self.state.setup.is_edited() {
            return Err(Objection::WouldRebuildDeck);
        }
        self.reconfigure(rules, seed);
        Ok(())
    }

    /// The rules and the seed are no steps, as a record begins with their final values.
    pub(super) fn reconfigure(&mut self, rules: Rules, seed: u64) {
        Arc::make_mut(&mut self.state.setup).reconfigure(rules, seed);
        self.history.note_change();
    }

    /// The rules in force, but with `value` for `option`.
    pub(crate) fn rules_with(
        &self,
        option: &'static RuleOption,
        value: &At<String>,
    ) -> Result<Rules, Objection> {
        let mut rules = *self.rules();
        option.set(&mut rules, &value.value).map_err(|_| Objection::BadValue(option, value.clone()))?;
        if option.name() == "cards" {
            return Ok(rules.without_own_box());
        }
        rules.check_size().map_err(|error| Objection::Box(error, value.span))?;
        Ok(rules)
    }

    /// Takes new rules, and a new deck only if they need one.
    pub(super) fn change_rules(&mut self, rules: Rules) -> Result<(), Objection> {
        let loses_kinds = self.rules().card_box().is_changed() && !rules.card_box().is_changed();
        if loses_kinds || rules.deck() != self.rules().deck() {
            return self.rebuild(rules, self.seed());
        }
        self.reconfigure(rules, self.seed());
        Ok(())
    }

    pub(crate) fn next_round(&mut self, news: &mut Vec<News>) -> Result<(), Objection> {
        self.deal(Step::NextRound, news)
    }

    pub(super) fn deal(&mut self, step: Step, news: &mut Vec<News>) -> Result<(), Objection> {
        self.take(step, news)?;
        self.announce_turn(news);
        Ok(())
    }
}
