//! One `--sweep`: what it varies, and over which values.

use serde_json::Value;

use super::MAX_TABLES;
use crate::cli::failure::Failure;
use crate::cli::rule_flags::{
    RULES, changed, names_the_rule_set, option_named, rule_set_named, split, under,
};
use crate::cli::simulate::no_effect::why_no_effect;
use crate::game::engine::MAX_PLAYERS;
use crate::game::rules::{RuleOption, Rules, Values};
use crate::language::excerpt;
use crate::study::sim::Plan;

const PLAYERS: &str = "players";

#[derive(Clone, Copy)]
enum Subject {
    Players,
    Rules,
    Option(&'static RuleOption),
}

pub(super) struct Axis {
    subject: Subject,
    /// Each is valid, in its canonical spelling, and there only once.
    pub values: Vec<String>,
}

impl Axis {
    /// Reads `OPTION=A,B,C`, in which `LOW..HIGH` stands for the numbers from one to the other.
    pub fn read(flag: &str) -> Result<Self, Failure> {
        let (name, list) = split(flag)?;
        let subject = Subject::named(name.trim())?;
        let mut values = Vec::new();
        for entry in list.split(',') {
            for written in expand(&excerpt(entry.trim()))? {
                let value = subject.canonical(&written)?;
                if values.contains(&value) {
                    return Err(Failure::call(format!(
                        "`--sweep` gives `{}` the value {value} twice",
                        subject.name()
                    )));
                }
                values.push(value);
            }
        }
        Ok(Self { subject, values })
    }

    pub const fn name(&self) -> &'static str {
        self.subject.name()
    }

    pub const fn is_of_players(&self) -> bool {
        matches!(self.subject, Subject::Players)
    }

    pub const fn is_of_rules(&self) -> bool {
        matches!(self.subject, Subject::Rules)
    }

    /// The value at `place`, as a number if it is one.
    pub fn json(&self, place: usize) -> Value {
        let value = &self.values[place];
        let is_counted = match self.subject {
            Subject::Players => true,
            Subject::Rules => false,
            Subject::Option(option) => matches!(option.values(), Values::Range(..)),
        };
        value.parse::<u32>().ok().filter(|_| is_counted).map_or_else(|| value.as_str().into(), Value::from)
    }

    /// Takes back any `--set` of what is swept.
    pub fn restore(&self, rules: &mut Rules) -> Result<(), Failure> {
        match self.subject {
            Subject::Players | Subject::Rules => Ok(()),
            Subject::Option(option) => option.copy(&Rules::new(rules.base), rules).map_err(Failure::call),
        }
    }

    /// Fails if the values make no difference at any table of `plans`.
    pub fn check_effect<'a>(&self, plans: impl Iterator<Item = &'a Plan>) -> Result<(), Failure> {
        let (Subject::Option(option), [first, _, ..]) = (self.subject, &self.values[..]) else {
            return Ok(());
        };
        let mut cause = String::new();
        for plan in plans {
            let mut base = plan.rules;
            option.set(&mut base, first).map_err(Failure::call)?;
            let Some(found) = why_no_effect(option, &base, &plan.rules, plan.matches) else { return Ok(()) };
            cause = found;
        }
        Err(Failure::call(format!("sweeping `{}` would change nothing: {cause}", option.name())))
    }

    /// Gives `plan` the value at `place`. The `settings` of `--set` hold under every rule set.
    pub fn apply(&self, place: usize, settings: &[String], plan: &mut Plan) -> Result<(), Failure> {
        let value = &self.values[place];
        match self.subject {
            Subject::Players => seat(plan, count_of_players(value)?),
            Subject::Rules => {
                plan.rules = changed(under(rule_set_named(value)?, &plan.rules)?, settings)?;
                Ok(())
            }
            Subject::Option(option) => option.set(&mut plan.rules, value).map_err(Failure::call),
        }
    }
}

impl Subject {
    fn named(name: &str) -> Result<Self, Failure> {
        if name.eq_ignore_ascii_case(PLAYERS) {
            return Ok(Self::Players);
        }
        if names_the_rule_set(name) {
            return Ok(Self::Rules);
        }
        option_named(name).map(Self::Option)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Players => PLAYERS,
            Self::Rules => RULES,
            Self::Option(option) => option.name(),
        }
    }

    fn canonical(self, written: &str) -> Result<String, Failure> {
        match self {
            Self::Players => Ok(count_of_players(written)?.to_string()),
            Self::Rules => Ok(rule_set_named(written)?.name().to_owned()),
            Self::Option(option) => {
                let mut rules = Rules::default();
                option.set(&mut rules, written).map_err(Failure::call)?;
                Ok(option.get(&rules))
            }
        }
    }
}

/// The values that one entry of a list stands for.
fn expand(entry: &str) -> Result<Vec<String>, Failure> {
    let Some((low, high)) = entry.split_once("..") else { return Ok(vec![entry.to_owned()]) };
    let number = |text: &str| text.trim().parse::<u32>().ok();
    match number(low).zip(number(high)) {
        Some((low, high)) if low <= high && ((high - low) as usize) < MAX_TABLES => {
            Ok((low..=high).map(|value| value.to_string()).collect())
        }
        _ => Err(Failure::call(format!(
            "`{entry}` is not a rising range of at most {MAX_TABLES} numbers, as `2..6` is"
        ))),
    }
}

fn count_of_players(written: &str) -> Result<usize, Failure> {
    let wrong =
        || Failure::call(format!("`{PLAYERS}` takes a number from 2 to {MAX_PLAYERS}, not `{written}`"));
    written.parse().ok().filter(|count| (2..=MAX_PLAYERS).contains(count)).ok_or_else(wrong)
}

/// Makes the table one of `players`, by repeating its last bot more often or less.
fn seat(plan: &mut Plan, players: usize) -> Result<(), Failure> {
    let Some(last) = plan.bots.last().cloned() else { return Ok(()) };
    if plan.bots.iter().skip(players - 1).any(|kind| kind.to_string() != last.to_string()) {
        return Err(Failure::call(
            "`--bots` has too many bots for that; only the last is repeated or left out",
        ));
    }
    plan.bots.resize(players, last);
    Ok(())
}
