//! A simulation's result as text. Nothing here depends on the clock or the threads.

use std::io::{self, Write};

use crate::language::{all_of, plural};
use crate::study::sim::{ContestStatus, Differences, Lengths, MAX_WINLESS, MEASURES, Plan, Tally, Verdict};
use crate::study::stats::{Estimate, FEW_GAMES, share};

pub(super) struct SimReport<'a> {
    pub plan: &'a Plan,
    pub tally: &'a Tally,
    pub start: u64,
    pub versus: Option<Versus<'a>>,
    pub decision: Option<ContestStatus>,
}

pub(super) struct Versus<'a> {
    pub change: &'a str,
    pub plan: &'a Plan,
    pub tally: &'a Tally,
    pub differences: &'a Differences,
}

/// The bounds of `estimate`, each written by `number`.
pub(super) fn interval(estimate: Estimate, number: fn(f64) -> String) -> String {
    match estimate.low.zip(estimate.high) {
        Some((low, high)) => format!("{} to {}", number(low), number(high)),
        None => "too few games".to_owned(),
    }
}

fn plain(number: f64) -> String {
    format!("{number:.2}")
}

fn signed(number: f64) -> String {
    format!("{number:+.2}")
}

/// The first line of a report on this many `games` of `plan`, whose rule set it calls `set`.
pub(super) fn heading(plan: &Plan, set: &str, games: u64) -> String {
    let Plan { rules, seed, rotate, matches, .. } = plan;
    let changes = rules.changes().map(|option| option.setting(rules));
    let own_box = rules.card_box().is_changed().then(|| format!("a box of {} cards", rules.deck_size()));
    let changes = all_of(changes.chain(own_box));
    let games = match (matches, games) {
        (false, _) => plural(games, "round"),
        (true, 1) => "1 match".to_owned(),
        (true, _) => format!("{games} matches"),
    };
    let with = if changes.is_empty() { "" } else { " with " };
    let seats = if *rotate { "rotated" } else { "fixed" };
    format!("{games} of {set}{with}{changes}; seed {seed}, seats {seats}. Intervals are 95%.")
}

impl SimReport<'_> {
    pub(super) fn write(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "{}", heading(self.plan, self.plan.rules.base.name(), self.tally.games))?;
        match &self.versus {
            Some(versus) => self.write_comparison(output, versus)?,
            None => self.write_summary(output)?,
        }
        if self.tally.games < FEW_GAMES {
            writeln!(
                output,
                "\nWith fewer than {FEW_GAMES} games, the intervals of means may be too narrow."
            )?;
        }
        let Some(ContestStatus { names, margin, verdict, stalled }) = &self.decision else { return Ok(()) };
        match verdict {
            Some(Verdict::Better(side)) => {
                writeln!(output, "\nDecided: {} is better than {}.", names[*side], names[1 - side])
            }
            Some(Verdict::Level) => {
                writeln!(output, "\nDecided: the gap is under {:.1} points of win share.", margin * 100.0)
            }
            None if *stalled => {
                writeln!(output, "\nUndecided: neither bot won any of the last {MAX_WINLESS} games.")
            }
            None => writeln!(output, "\nUndecided: more games are needed."),
        }
    }

    fn write_summary(&self, output: &mut impl Write) -> io::Result<()> {
        let tally = self.tally;
        let seats = 0..self.plan.bots.len();
        let row = |name: &str, wins: u64| {
            let percent = share(wins, tally.games).scaled(100.0);
            format!("{name:14}{wins:>11}{:>8.2}%  {}", percent.mean, interval(percent, plain))
        };
        writeln!(output, "\n{:14}{:>11}{:>9}  interval", "bot", "wins", "share")?;
        for (index, kind) in self.plan.bots.iter().enumerate() {
            let faults = Some(tally.faults[index])
                .filter(|&faults| faults > 0)
                .map(|faults| format!("  {}", plural(faults, "fault")));
            writeln!(
                output,
                "{}{}",
                row(&kind.to_string(), tally.bot_wins[index]),
                faults.unwrap_or_default()
            )?;
        }
        writeln!(output)?;
        seats.into_iter().try_for_each(|seat| {
            writeln!(output, "{}", row(&format!("seat {seat}"), tally.seat_wins[seat]))
        })?;
        writeln!(output, "{}\n\n{:25}{:>8}   interval", row("blocked", tally.blocked), "in a game", "mean")?;
        for (name, moments) in MEASURES.iter().zip(tally.measures) {
            let estimate = moments.mean_count(tally.games);
            writeln!(output, "{name:25}{:>8.2}   {}", estimate.mean, interval(estimate, plain))?;
        }
        let [median, p99, longest] = [50, 99, 100].map(|percent| tally.lengths.percentile(percent));
        writeln!(output, "\nTurns: median {median}, 99th percentile {p99}, longest {longest}")?;
        write_histogram(output, &tally.lengths)
    }

    fn write_comparison(&self, output: &mut impl Write, versus: &Versus<'_>) -> io::Result<()> {
        let base = self.tally;
        let variant = versus.tally;
        let differences = versus.differences;
        let games = self.tally.games;
        writeln!(output, "The variant plays the same seeds with {}.", versus.change)?;
        writeln!(output, "\n{:16}{:>9}{:>9}{:>11}  interval", "", "base", "variant", "difference")?;
        let mut row = |name: &str, sums: [f64; 2], gap: Estimate, scale: f64| {
            let [before, after] = sums.map(|sum| scale * sum / games.max(1) as f64);
            let gap = gap.scaled(scale);
            writeln!(
                output,
                "{name:16}{before:>9.2}{after:>9.2}{:>+11.2}  {}",
                gap.mean,
                interval(gap, signed)
            )
        };
        for (index, name) in MEASURES.iter().enumerate() {
            let sums = [base, variant].map(|tally| tally.measures[index].sum as f64);
            row(name, sums, differences.measures[index].mean_difference(games), 1.0)?;
        }
        for (index, name) in self.plan.distinct_names().iter().enumerate() {
            let sums = [base, variant].map(|tally| tally.bot_wins[index] as f64);
            row(&format!("{name} wins %"), sums, differences.bot_wins[index].share_difference(games), 100.0)?;
        }
        for seat in 0..self.plan.bots.len() {
            let sums = [base, variant].map(|tally| tally.seat_wins[seat] as f64);
            row(
                &format!("seat {seat} wins %"),
                sums,
                differences.seat_wins[seat].share_difference(games),
                100.0,
            )?;
        }
        row(
            "blocked %",
            [base, variant].map(|tally| tally.blocked as f64),
            differences.blocked.share_difference(games),
            100.0,
        )
    }
}

/// Bars of a round width up to the 99th percentile, and one for the rest.
fn write_histogram(output: &mut impl Write, lengths: &Lengths) -> io::Result<()> {
    const MOST_BARS: u64 = 16;
    const BAR_WIDTH: u64 = 34;
    let shortest = lengths.percentile(0);
    let p99 = lengths.percentile(99);
    let games = lengths.within(..).max(1);
    let mut widths = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let width = widths.find(|width| p99 / width - shortest / width < MOST_BARS).unwrap_or(1 << 40);
    let starts = (shortest / width..=p99 / width).map(|bar| bar * width);
    let mut bars: Vec<_> = starts
        .map(|from| (format!("{from}-{}", from + width - 1), lengths.within(from..from + width)))
        .collect();
    let rest = (p99 / width + 1) * width;
    bars.push((format!("{rest}+"), lengths.within(rest..)));
    let tallest = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    bars.iter().try_for_each(|(label, count)| {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(tallest) as usize);
        writeln!(
            output,
            "{}",
            format!("{label:>13} {:5.1}% {bar}", 100.0 * *count as f64 / games as f64).trim_end()
        )
    })
}
