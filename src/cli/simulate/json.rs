//! A simulation's result as JSON.

use serde_json::{Map, Value, json};

use super::report::{SimReport, Versus};
use crate::output::protocol::rules_to_json;
use crate::study::sim::{ContestStatus, MEASURES, Plan, Tally, Verdict};
use crate::study::stats::{Estimate, share};

pub(super) fn of_report(report: &SimReport<'_>) -> Value {
    let mut json = summary(report.plan, report.tally);
    json["start"] = report.start.into();
    if let Some(Versus { change, plan, tally, differences }) = &report.versus {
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
    if let Some(ContestStatus { names, margin, verdict, .. }) = &report.decision {
        let (verdict, better) = match verdict {
            Some(Verdict::Better(side)) => ("better", Some(&names[*side])),
            Some(Verdict::Level) => ("level", None),
            None => ("undecided", None),
        };
        json["decision"] = json!({"verdict": verdict, "better": better, "margin": margin});
    }
    json
}

fn by_measure(value: impl Fn(usize) -> Value) -> Value {
    MEASURES
        .iter()
        .enumerate()
        .map(|(index, &name)| (name.to_owned(), value(index)))
        .collect::<Map<_, _>>()
        .into()
}

pub(super) fn summary(plan: &Plan, tally: &Tally) -> Value {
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
    let mean = |index: usize| {
        let moments = tally.measures[index];
        let mut mean = json!(moments.mean_count(tally.games));
        mean["sd"] = moments.deviation(tally.games).into();
        mean
    };
    let histogram: Value =
        tally.lengths.iter().map(|(turns, games)| json!({"turns": turns, "games": games})).collect();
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
        "means": by_measure(mean),
        "length": {"median": median, "p99": p99, "longest": longest},
        "histogram": histogram,
    })
}
