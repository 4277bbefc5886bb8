//! The result of a tournament as text, JSON and CSV.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::report::{heading, interval};
use crate::output::protocol::rules_to_json;
use crate::study::sim::{Plan, Rated, Results, Tournament};
use crate::study::stats::Estimate;

#[derive(Serialize)]
pub(super) struct Standings {
    rules: serde_json::Value,
    seed: u64,
    /// The seed again, for a reader whose numbers have 53 bits.
    seed_text: String,
    players: usize,
    pub games: u64,
    /// The best first.
    standings: Vec<Standing>,
}

#[derive(Serialize)]
struct Standing {
    name: String,
    rating: f64,
    low: Option<f64>,
    high: Option<f64>,
    games: u64,
    wins: u64,
    faults: u64,
    /// The bots that it cannot be told from.
    level_with: Vec<String>,
    /// Its share of the games against each bot, in the order of the standings.
    against: Vec<Option<f64>>,
}

impl Standings {
    pub(super) fn of(tournament: &Tournament<'_>, Results { crosstable, records }: &Results) -> Self {
        let Plan { rules, bots, seed, .. } = tournament.plan;
        let rated = crosstable.ratings();
        // An interrupt may come before a bot's first game.
        let mut order: Vec<usize> = (0..bots.len()).filter(|&bot| records[bot].games > 0).collect();
        order.sort_by(|&one, &other| rated[other].rating.mean.total_cmp(&rated[one].rating.mean));
        let standing = |&bot: &usize| {
            let Rated { rating, level_with } = &rated[bot];
            Standing {
                name: bots[bot].to_string(),
                rating: rating.mean,
                low: rating.low,
                high: rating.high,
                games: records[bot].games,
                wins: records[bot].wins,
                faults: records[bot].faults,
                level_with: order
                    .iter()
                    .filter(|other| level_with.contains(other))
                    .map(|&other| bots[other].to_string())
                    .collect(),
                against: order.iter().map(|&other| crosstable.share(bot, other)).collect(),
            }
        };
        Self {
            rules: serde_json::json!(rules_to_json(rules)),
            seed: *seed,
            seed_text: seed.to_string(),
            players: tournament.players,
            games: records.iter().map(|record| record.games).sum::<u64>() / 2,
            standings: order.iter().map(standing).collect(),
        }
    }

    pub(super) fn write(&self, plan: &Plan, output: &mut impl Write) -> io::Result<()> {
        let set = format!("{} for {}", plan.rules.base, self.players);
        writeln!(output, "{}\n", heading(&Plan { rotate: true, ..plan.clone() }, &set, self.games))?;
        let width = self.standings.iter().map(|bot| bot.name.width()).max().unwrap_or(0).max("bot".len());
        let start =
            |place: &str, name: &str| format!("{place:>4} {name}{}", " ".repeat(width - name.width()));
        writeln!(output, "{}  rating  interval        wins  faults", start("", "bot"))?;
        for (place, bot) in self.places() {
            let bounds = Estimate { mean: bot.rating, low: bot.low, high: bot.high };
            let bounds = if bot.low.is_none() { "none".to_owned() } else { interval(bounds, whole) };
            let wins = 100.0 * bot.wins as f64 / bot.games as f64;
            writeln!(
                output,
                "{}  {:>6}  {bounds:<14}{wins:5.1}%  {:6}",
                start(&place, &bot.name),
                whole(bot.rating),
                bot.faults
            )?;
        }
        if self.places().any(|(place, _)| place.ends_with('=')) {
            writeln!(
                output,
                "\nA bot marked = cannot be told from the one above it; more `--games` may part them."
            )?;
        }

        writeln!(output, "\nOf 100 games against each other bot, each wins:")?;
        let columns: String = (1..=self.standings.len()).map(|place| format!("{place:4}")).collect();
        writeln!(output, "{}{columns}", start("", ""))?;
        for (place, bot) in (1..).zip(&self.standings) {
            let cell = |share: &Option<f64>| {
                share.map_or("   -".to_owned(), |share| format!("{:4.0}", 100.0 * share))
            };
            writeln!(
                output,
                "{}{}",
                start(&format!("{place} "), &bot.name),
                bot.against.iter().map(cell).collect::<String>()
            )?;
        }
        Ok(())
    }

    /// Each bot with its place, which is marked if it cannot be told from the one before.
    fn places(&self) -> impl Iterator<Item = (String, &Standing)> {
        self.standings.iter().enumerate().map(|(index, bot)| {
            let is_level = index > 0 && bot.level_with.contains(&self.standings[index - 1].name);
            (format!("{}{}", index + 1, if is_level { '=' } else { ' ' }), bot)
        })
    }

    /// No field needs quoting, as a bot's name is a plain word that begins with a letter.
    pub(super) fn write_csv(&self, output: &mut impl Write) -> io::Result<()> {
        writeln!(output, "name,rating,low,high,games,wins,faults")?;
        self.standings.iter().try_for_each(
            |Standing { name, rating, low, high, games, wins, faults, .. }| {
                let [low, high] =
                    [low, high].map(|bound| bound.map(|bound| format!("{bound:.1}")).unwrap_or_default());
                writeln!(output, "{name},{rating:.1},{low},{high},{games},{wins},{faults}")
            },
        )
    }
}

fn whole(rating: f64) -> String {
    format!("{:+}", rating.round() as i64)
}
