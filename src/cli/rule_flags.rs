//! The rules of many games, as files and flags give them.

use std::path::{Path, PathBuf};

use super::failure::{Failure, warn};
use crate::game::rules::{RuleError, RuleOption, RuleSet, Rules};
use crate::host::local::Table;
use crate::language::{excerpt, one_of, shown, suggest};

/// What `--versus` and `--sweep` call the rule set.
pub(super) const RULES: &str = "rules";

#[derive(clap::Args)]
pub(super) struct RuleFlags {
    /// Take the rules and the box from a file of set-up commands
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// Change an option of the rules
    #[arg(long, value_name = "OPTION=VALUE")]
    pub set: Vec<String>,
}

impl RuleFlags {
    /// The rules of `set`, as the flags change them.
    pub(super) fn rules(&self, set: RuleSet) -> Result<Rules, Failure> {
        changed(set_up(self.setup.as_deref(), set)?, &self.set)
    }

    pub(super) const fn are_given(&self) -> bool {
        self.setup.is_some() || !self.set.is_empty()
    }
}

/// The rules of `set`, as `file` leaves them.
pub(super) fn set_up(file: Option<&Path>, set: RuleSet) -> Result<Rules, Failure> {
    let mut table = Table::new(set, Some(0));
    if let Some(file) = file {
        table.start_up(file).map_err(Failure::call)?;
        let referee = table.referee();
        if !referee.names().is_empty() || referee.state().setup.is_edited() {
            warn(format_args!(
                "uno: of {}, only the rules and the box count; its seats and arranged cards do not",
                shown(file)
            ));
        }
    }
    Ok(*table.referee().rules())
}

/// The option and the value of `OPTION=VALUE`.
pub(super) fn split(setting: &str) -> Result<(&str, &str), Failure> {
    let unpaired =
        || Failure::call(format!("`{}` is not OPTION=VALUE, as `stacking=same` is", excerpt(setting)));
    let (option, value) = setting.split_once('=').ok_or_else(unpaired)?;
    Ok((option, value))
}

pub(super) fn option_named(name: &str) -> Result<&'static RuleOption, Failure> {
    RuleOption::named(name).ok_or_else(|| {
        let near = suggest(name, RuleOption::ALL.iter().map(RuleOption::name));
        let advice = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
        Failure::call(format!("{}{advice}", RuleError::UnknownOption(excerpt(name))))
    })
}

pub(super) fn changed(mut rules: Rules, settings: &[String]) -> Result<Rules, Failure> {
    for setting in settings {
        let (option, value) = split(setting)?;
        option_named(option)?.set(&mut rules, &excerpt(value)).map_err(Failure::call)?;
    }
    rules.check_size().map_err(Failure::call)?;
    Ok(rules)
}

pub(super) fn names_the_rule_set(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case(RULES)
}

pub(super) fn rule_set_named(name: &str) -> Result<RuleSet, Failure> {
    RuleSet::named(name.trim()).ok_or_else(|| {
        Failure::call(format!("`{RULES}` cannot be `{}`; it takes {}", excerpt(name), one_of(RuleSet::ALL)))
    })
}

/// The rules of `set`, with the options and the box that have been changed in `rules`.
pub(super) fn under(set: RuleSet, rules: &Rules) -> Result<Rules, Failure> {
    let mut moved = Rules::new(set);
    rules.changes().try_for_each(|option| option.copy(rules, &mut moved)).map_err(Failure::call)?;
    let cards = rules.card_box();
    if cards.is_changed() {
        if moved.card_box().edition() != cards.edition() {
            return Err(Failure::call(format!("{set} has other cards than those that the set-up changes")));
        }
        moved.set_box(cards).map_err(Failure::call)?;
    }
    Ok(moved)
}
