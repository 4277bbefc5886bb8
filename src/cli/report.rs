//! A simulation's result as text, JSON or CSV. Nothing here depends on the clock or the threads.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use crate::language::{join, plural};
use crate::protocol::rules_to_json;
use crate::sim::{Decision, Differences, Lengths, MAX_WINLESS, MEASURES, Outcome, Plan, Tally, Verdict};
use crate::stats::{Estimate, FEW_GAMES, share};

pub(super) const CSV_HEADER: &str =
    "game,winner_seat,winner_bot,turns,played,drawn,points,refills,rounds,faults";

/// No field needs quoting: a bot's name is a plain word that begins with a letter.
pub(super) fn write_csv_row(
    output: &mut impl Write,
    plan: &Plan,
    game: u64,
    outcome: &Outcome,
) -> io::Result<()> {
    let Outcome { winner, faulted, shift, turns, played, drawn, points, refills, rounds, .. } = *outcome;
    match winner {
        Some(seat) if faulted.contains(seat) => write!(output, "{game},{},", seat.index()),
        Some(seat) => write!(output, "{game},{},{}", seat.index(), plan.bots[plan.bot_at(seat, shift)]),
        None => write!(output, "{game},,"),
    }?;
    writeln!(output, ",{turns},{played},{drawn},{points},{refills},{rounds},{}", faulted.len())
}

pub(super) struct Report<'a> {
    pub plan: &'a Plan,
    pub tally: &'a Tally,
    pub start: u64,
    pub versus: Option<Versus<'a>>,
    pub decision: Option<Decision>,
}

pub(super) struct Versus<'a> {
    pub change: &'a str,
    pub plan: &'a Plan,
    pub tally: &'a Tally,
    pub differences: &'a Differences,
}

/// The bounds of `estimate`, each written by `number`.
fn interval(estimate: Estimate, number: fn(f64) -> String) -> String {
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

impl Report<'_> {
    pub(super) fn write(&self, output: &mut impl Write, json: bool) -> io::Result<()> {
        if json {
            return writeln!(output, "{}", self.json());
        }
        self.write_heading(output)?;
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
        let Some(Decision { names, margin, verdict, stalled }) = &self.decision else { return Ok(()) };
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

    fn write_heading(&self, output: &mut impl Write) -> io::Result<()> {
        let Plan { rules, seed, rotate, matches, .. } = self.plan;
        let changes = join(rules.changes().map(|option| option.setting(rules)), "and");
        let games = if *matches && self.tally.games != 1 {
            format!("{} matches", self.tally.games)
        } else {
            plural(self.tally.games, if *matches { "match" } else { "round" })
        };
        let with = if changes.is_empty() { "" } else { " with " };
        let seats = if *rotate { "rotated" } else { "fixed" };
        writeln!(
            output,
            "{games} of {}{with}{changes}; seed {seed}, seats {seats}. Intervals are 95%.",
            rules.base
        )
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
        for (index, kind) in self.plan.bots.iter().enumerate() {
            let sums = [base, variant].map(|tally| tally.bot_wins[index] as f64);
            row(&format!("{kind} wins %"), sums, differences.bot_wins[index].share_difference(games), 100.0)?;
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

    fn json(&self) -> Value {
        let mut json = summary(self.plan, self.tally);
        json["start"] = self.start.into();
        if let Some(Versus { change, plan, tally, differences }) = &self.versus {
            let games = tally.games;
            let seats = ..plan.bots.len();
            let mut gaps = by_measure(|index| json!(differences.measures[index].mean_difference(games)));
            gaps["blocked"] = json!(differences.blocked.share_difference(games));
            gaps["bots"] =
                differences.bot_wins[seats].iter().map(|gap| json!(gap.share_difference(games))).collect();
            gaps["seats"] =
                differences.seat_wins[seats].iter().map(|gap| json!(gap.share_difference(games))).collect();
            json["versus"] = json!({"change": change, "result": summary(plan, tally), "differences": gaps});
        }
        if let Some(Decision { names, margin, verdict, .. }) = &self.decision {
            let (verdict, better) = match verdict {
                Some(Verdict::Better(side)) => ("better", Some(&names[*side])),
                Some(Verdict::Level) => ("level", None),
                None => ("undecided", None),
            };
            json["decision"] = json!({"verdict": verdict, "better": better, "margin": margin});
        }
        json
    }
}

fn by_measure(value: impl Fn(usize) -> Value) -> Value {
    MEASURES
        .iter()
        .enumerate()
        .map(|(index, &name)| (name.to_owned(), value(index)))
        .collect::<Map<_, _>>()
        .into()
}

fn summary(plan: &Plan, tally: &Tally) -> Value {
    let wins = |wins: u64| {
        let Estimate { mean, low, high } = share(wins, tally.games);
        json!({"wins": wins, "share": mean, "low": low, "high": high})
    };
    let bot = |index: usize| {
        let mut bot = wins(tally.bot_wins[index]);
        bot["name"] = plan.bots[index].to_string().into();
        bot["faults"] = tally.faults[index].into();
        bot
    };
    let [median, p99, longest] = [50, 99, 100].map(|percent| tally.lengths.percentile(percent));
    json!({
        "games": tally.games,
        "blocked": tally.blocked,
        "rounds": tally.rounds,
        "seed": plan.seed,
        "rules": rules_to_json(&plan.rules),
        "seats": tally.seat_wins[..plan.bots.len()].iter().copied().map(wins).collect::<Value>(),
        "bots": (0..plan.bots.len()).map(bot).collect::<Value>(),
        "totals": by_measure(|index| tally.measures[index].sum.into()),
        "means": by_measure(|index| json!(tally.measures[index].mean_count(tally.games))),
        "length": {"median": median, "p99": p99, "longest": longest},
    })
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
