//! The flags of `uno sim`, and the plans that they describe.

use std::ops::Range;
use std::path::PathBuf;

use clap::value_parser;

use super::no_effect::why_no_effect;
use crate::cli::common::Common;
use crate::cli::failure::Failure;
use crate::cli::rule_flags::{
    RULES, RuleFlags, changed, names_the_rule_set, option_named, rule_set_named, set_up, split, under,
};
use crate::game::engine::MAX_PLAYERS;
use crate::game::rules::Opening;
use crate::host::arena::{Entrant, Roster};
use crate::host::local::random_seed;
use crate::language::{excerpt, shown};
use crate::output::render::unknown_bot;
use crate::study::sim::{Contest, Plan};
use crate::table::referee::BotNames;

const DEFAULT_GAMES: u64 = 100_000;
/// The most games in a run, which keeps every total within 64 bits.
pub(super) const MAX_GAMES: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub(in crate::cli) struct SimArgs {
    /// The bot for each seat; `hard*3` fills three [default: four random, or three simple under those rules]
    #[arg(long, value_delimiter = ',', value_name = "KIND,...")]
    bots: Vec<String>,
    /// How many games [default: 100000; no limit with --until-decided]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Shift the bots K seats in game K
    #[arg(long)]
    rotate: bool,
    #[command(flatten)]
    pub(super) rule_flags: RuleFlags,
    /// Also play each game as this file sets it up, and show the differences
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "until_decided", "sweep"])]
    versus_setup: Option<PathBuf>,
    /// Also play each game with this option or `rules` changed, and show the differences
    #[arg(long, value_name = "OPTION=VALUE", conflicts_with_all = ["record", "until_decided"])]
    pub(super) versus: Vec<String>,
    /// Play the same seeds with each value, as in stacking=off,same, players=2..6 or rules=official,party; several are crossed
    #[arg(long, value_name = "OPTION=VALUES", conflicts_with_all = ["record", "until_decided", "versus"])]
    pub(super) sweep: Vec<String>,
    /// Draw the sweep, with intervals
    #[arg(long, value_name = "FILE.svg", requires = "sweep")]
    pub(super) plot: Option<PathBuf>,
    /// Make each game a whole match, not one round
    #[arg(long)]
    matches: bool,
    /// How many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(super) threads: Option<u16>,
    /// The number of the first game
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = value_parser!(u64).range(..=u64::MAX - MAX_GAMES))]
    start: u64,
    /// Write each game to DIR/game-K.uno
    #[arg(long, value_name = "DIR")]
    pub(super) record: Option<PathBuf>,
    /// Write a row for each game, or each table of a sweep, in place of the summary
    #[arg(long)]
    pub(super) csv: bool,
    /// Play two bots, rotated, until one is shown better or the gap is shown to be under the margin
    #[arg(long)]
    pub(super) until_decided: bool,
    /// The gap between the two win shares that is worth finding
    #[arg(long, value_name = "FRACTION", default_value_t = 0.02, requires = "until_decided", value_parser = margin)]
    margin: f64,
}

fn margin(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|margin| (0.001..=0.5).contains(margin))
        .ok_or("use a fraction from 0.001 to 0.5")
}

/// The bots of one entry of `--bots`: `KIND` or `KIND*COUNT`.
pub(super) fn bots_of(entry: &str, roster: &Roster) -> Result<Vec<Entrant>, Failure> {
    let (name, count) = entry.split_once('*').unwrap_or((entry, "1"));
    let count =
        count.trim().parse().ok().filter(|count| (1..=MAX_PLAYERS).contains(count)).ok_or_else(|| {
            let fix = format!("after `*` comes a number of seats from 1 to {MAX_PLAYERS}, as in `hard*3`");
            Failure::call(format!("`{}`: {fix}", excerpt(entry)))
        })?;
    let name = name.trim();
    let kind = roster.kind(name).ok_or_else(|| Failure::call(unknown_bot(name, &roster.names())))?;
    Ok(vec![kind; count])
}

/// The seed of `--seed`, or else 0. With a program it is a secret, since whoever guesses it can work out every hand.
pub(super) fn seed_for(bots: &[Entrant], common: &Common) -> u64 {
    common.seed.unwrap_or_else(|| if bots.iter().all(Entrant::is_built_in) { 0 } else { random_seed() })
}

impl SimArgs {
    pub(super) fn plan(&self, common: &Common, roster: &Roster) -> Result<Plan, Failure> {
        let rules = self.rule_flags.rules(common.rules.unwrap_or_default())?;
        let opening = rules.base.profile().opening;
        let entries = match (self.bots.as_slice(), opening) {
            ([], Opening::BotsAlone) => vec![opening.bot(); 3],
            ([], Opening::YouAgainstBots) => vec!["random"; 4],
            (entries, _) => entries.iter().map(String::as_str).collect(),
        };
        let bots =
            entries.into_iter().map(|entry| bots_of(entry, roster)).collect::<Result<Vec<_>, _>>()?.concat();
        let seed = seed_for(&bots, common);
        let plan = Plan::new(rules, bots, seed);
        Ok(Plan {
            rotate: self.rotate || self.until_decided,
            matches: self.matches,
            record: self.record.clone(),
            ..plan
        })
    }

    /// `plan` as `--versus-setup` sets it up and with every change of `--versus`, if there is either.
    pub(super) fn variant(&self, plan: &Plan, common: &Common) -> Result<Option<Plan>, Failure> {
        let is_of_rules = |setting: &String| split(setting).is_ok_and(|(name, _)| names_the_rule_set(name));
        let (sets, settings): (Vec<String>, Vec<String>) = self.versus.iter().cloned().partition(is_of_rules);
        let twice = |name: &str| {
            Failure::call(format!(
                "`--versus` gives `{name}` two values; there is one variant, so run it once for each"
            ))
        };
        let mut base = match &self.versus_setup {
            Some(file) => set_up(Some(file), common.rules.unwrap_or_default())?,
            None => plan.rules,
        };
        match &sets[..] {
            [] => {}
            [setting] => base = under(rule_set_named(split(setting)?.1)?, &base)?,
            _ => return Err(twice(RULES)),
        }
        base = changed(base, &self.rule_flags.set)?;
        let rules = changed(base, &settings)?;
        for setting in &settings {
            let option = option_named(split(setting)?.0)?;
            if changed(rules, std::slice::from_ref(setting))? != rules {
                return Err(twice(option.name()));
            }
            if let Some(cause) = why_no_effect(option, &base, &rules, plan.matches) {
                return Err(Failure::call(format!("`--versus {setting}` would change nothing: {cause}")));
            }
        }
        match self.change() {
            None => Ok(None),
            Some(change) if rules == plan.rules => {
                Err(Failure::call(format!("{change} would change nothing")))
            }
            Some(_) => Ok(Some(Plan { rules, ..plan.clone() })),
        }
    }

    /// What sets the variant apart, if there is one.
    pub(super) fn change(&self) -> Option<String> {
        let parts: Vec<String> =
            self.versus_setup.as_deref().map(shown).into_iter().chain(self.versus.clone()).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    pub(super) fn contest(&self, plan: &Plan) -> Result<Option<Contest>, Failure> {
        let is_capped = self.games.is_some();
        Ok(self.until_decided.then(|| Contest::new(plan, self.margin, is_capped)).transpose()?)
    }

    /// The numbers of the games to play.
    pub(super) fn games(&self) -> Range<u64> {
        let count = self.games.unwrap_or(if self.until_decided { MAX_GAMES } else { DEFAULT_GAMES });
        self.start..self.start + count
    }
}
