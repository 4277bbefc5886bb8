//! `uno check-engine`: someone else's engine taken through scripts or random rounds.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::batch::ScriptRun;
use super::common::{Common, on_ctrl_c};
use super::failure::{Failure, Status};
use super::golden::{find, test_table};
use super::results::{Checked, ReportFlags, TestVerdict};
use super::rule_flags::RuleFlags;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::Silent;
use crate::game::random::{Purpose, derive};
use crate::game::rules::Rules;
use crate::host::arena::Program;
use crate::host::local::Table;
use crate::language::{Line, all_of, plural, shown};
use crate::study::engine_check::{Case, EngineCheck, Finding, MoveKind, random_cases};
use crate::table::record::{Step, TableState};
use crate::table::referee::{GameId, Objection, Referee};

#[derive(clap::Args)]
pub(super) struct CheckEngineArgs {
    /// The command that starts the engine, as one argument; no shell reads it
    command: String,
    /// Scripts whose moves to try, or folders of them [default: random rounds]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How many random rounds
    #[arg(long, value_name = "N", default_value_t = 200, conflicts_with = "paths", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    rule_flags: RuleFlags,
    #[command(flatten)]
    report: ReportFlags,
}

struct Checker {
    check: EngineCheck,
    /// The kinds of move that the rules in use have.
    kinds: BTreeSet<MoveKind>,
    interrupt: Interrupt,
}

pub(super) fn run(options: &CheckEngineArgs, common: &Common) -> Result<Status, Failure> {
    options.report.check()?;
    let program =
        Program { terms: common.terms(), ..Program::new("engine", &options.command).map_err(Failure::Call)? };
    let interrupt = on_ctrl_c();
    let mut checker =
        Checker { check: EngineCheck::new(program, interrupt.clone()), kinds: BTreeSet::new(), interrupt };
    if options.paths.is_empty() {
        let rules = options.rule_flags.rules(common.rules.unwrap_or_default())?;
        checker.try_rounds(&rules, options.games, common.seed.unwrap_or(0))?;
    } else if options.rule_flags.are_given() {
        return Err(Failure::call(
            "`--set` and `--setup` are for random rounds; a script sets its own rules",
        ));
    } else {
        for script in find(&options.paths, None)?.iter().filter(|script| script.is_file()) {
            checker.try_script(script, common)?;
        }
    }

    let results = checker.results();
    let mut output = io::stdout().lock();
    let status = if common.json {
        writeln!(output, "{}", checker.json())?;
        options.report.conclude(&results, &mut io::sink())?
    } else {
        results.iter().try_for_each(|result| result.tell(&mut output))?;
        checker.summary().iter().try_for_each(|line| writeln!(output, "{line}"))?;
        options.report.conclude(&results, &mut output)?
    };
    Ok(if checker.interrupt.is_raised() { Status::Interrupted } else { status })
}

impl Checker {
    fn is_over(&self) -> bool {
        self.check.has_given_up() || self.interrupt.is_raised()
    }

    fn try_case(&mut self, case: &Case) -> Result<(), Failure> {
        self.check.try_case(case).map_err(|fault| Failure::call(fault.cause))
    }

    fn try_rounds(&mut self, rules: &Rules, rounds: u64, seed: u64) -> Result<(), Failure> {
        self.kinds.extend(MoveKind::all_under(rules));
        for round in 0..rounds {
            let cases = random_cases(rules, derive(seed, Purpose::Game, round)).map_err(Failure::call)?;
            cases.iter().try_for_each(|case| self.try_case(case))?;
            if self.is_over() {
                break;
            }
        }
        Ok(())
    }

    fn try_script(&mut self, script: &Path, common: &Common) -> Result<(), Failure> {
        if self.is_over() {
            return Ok(());
        }
        let file = File::open(script).map_err(|error| Failure::cannot_read(script, &error))?;
        let (table, faults) = test_table(script, common)?;
        let source = shown(script);
        let mut follower = None;
        let mut watch = |table: &mut Table, line: &Line<'_>| {
            let cases = match line.negation() {
                Some(_) => Vec::from_iter(refused_move(table, line)),
                None => Follower::catch_up(&mut follower, table.referee()),
            };
            self.kinds
                .extend(cases.first().into_iter().flat_map(|case| MoveKind::all_under(case.game.rules())));
            cases.iter().try_for_each(|case| self.try_case(case))
        };
        let mut failure = None;
        let mut on_report = |report: String| failure = failure.take().or(Some(report));
        ScriptRun { faults, ..ScriptRun::plain(table, &source) }.run_watched(
            file,
            &mut io::sink(),
            &mut on_report,
            &mut watch,
        )?;
        failure.map_or(Ok(()), |report| {
            Err(Failure::Call(format!("a script must pass before it can check an engine\n{report}")))
        })
    }

    /// A failure for each kind of difference, and a pass for each kind of move that has none.
    fn results(&self) -> Vec<Checked> {
        let findings = &self.check.findings;
        let failures = findings.iter().map(|Finding { kind, title, count, script }| {
            let name = format!("{}: {title}", kind.0);
            let summary = format!("{name}, in {}", plural(*count, "move"));
            (name, TestVerdict::Failed { report: format!("# {summary}\n{script}\n"), summary })
        });
        let sound =
            self.check.checked.keys().filter(|&kind| findings.iter().all(|finding| finding.kind != *kind));
        let results = failures.chain(sound.map(|kind| (kind.0.clone(), TestVerdict::Passed)));
        results.map(|(name, verdict)| Checked { name, verdict, time: Duration::ZERO }).collect()
    }

    fn unchecked_moves(&self) -> Vec<&str> {
        let unchecked = self.kinds.iter().filter(|&kind| !self.check.checked.contains_key(kind));
        unchecked.map(|kind| kind.0.as_str()).collect()
    }

    fn moves_checked(&self) -> u64 {
        self.check.checked.values().sum()
    }

    fn summary(&self) -> Vec<String> {
        let checked = plural(self.moves_checked(), "move");
        let mut lines = vec![format!("The engine answered {checked} and skipped {}.", self.check.skipped)];
        lines.extend(
            self.check
                .has_given_up()
                .then(|| "The check ended early, as the program kept failing.".to_owned()),
        );
        for (what, names) in [("Fields", self.check.unchecked_fields()), ("Moves", self.unchecked_moves())] {
            lines.extend(
                (!names.is_empty()).then(|| format!("{what} that were never checked: {}.", all_of(names))),
            );
        }
        lines
    }

    fn json(&self) -> serde_json::Value {
        let difference = |Finding { kind, title, count, script }: &Finding| json!({"move": kind, "kind": title, "count": count, "script": script});
        json!({
            "differences": Vec::from_iter(self.check.findings.iter().map(difference)),
            "checked": self.moves_checked(),
            "skipped": self.check.skipped,
            "ended_early": self.is_over(),
            "unchecked_fields": self.check.unchecked_fields(),
            "unchecked_moves": self.unchecked_moves(),
        })
    }
}

/// The move after the `!` of `line`, if it is the rules of play that refuse it.
fn refused_move(table: &mut Table, line: &Line<'_>) -> Option<Case> {
    let instruction = table.interpret(line);
    let referee = table.referee();
    let Err(Objection::Move { seat, action, .. }) =
        referee.check_move(&instruction.actor, instruction.as_move()?)
    else {
        return None;
    };
    Some(Case { game: referee.game()?.clone(), names: referee.names().clone(), seat, action })
}

/// A copy of a table that is a line behind it, and so sees each move of that line, the bots' too.
struct Follower {
    game: GameId,
    steps: usize,
    state: TableState,
}

impl Follower {
    fn catch_up(follower: &mut Option<Self>, referee: &Referee) -> Vec<Case> {
        let record = referee.record();
        let known = follower.take().filter(|known| known.game == referee.game_id());
        let (mut state, seen) = known.map_or_else(
            || (TableState::new(*record.rules, record.seed), 0),
            |known| (known.state, known.steps),
        );
        let mut cases = Vec::new();
        for step in record.steps.iter().skip(seen) {
            if let (&Step::Move(seat, action, _), Some(game)) = (step, state.game.as_deref()) {
                cases.push(Case { game: game.clone(), names: state.names.clone(), seat, action });
            }
            state.apply(step, &mut Silent).expect("the table has taken this step");
        }
        // Before the deal, the rules and the seed can change without a step.
        *follower = referee.game().map(|_| Self {
            game: referee.game_id(),
            steps: record.steps.len(),
            state: referee.state().clone(),
        });
        cases
    }
}
