//! Each person's record against the built-in bots.
//!
//! The file has a JSON line for each result. Lines are only ever added, so two prompts can share it.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::bots::BotKind;
use crate::cli::failure::{Failure, warn};
use crate::cli::folders::state_folder;
use crate::game::engine::{Event, Game, Seat};
use crate::host::files::open_regular;
use crate::language::{Name, as_typed, padded, printable, say, shown};
use crate::output::render::Reply;
use crate::table::referee::{GameId, Referee};

const VERSION: u32 = 1;
/// The least widths of the table's first two columns.
const COLUMN_WIDTHS: [usize; 2] = [9, 13];
/// The kinds of bot, the weakest first.
const LEVELS: [BotKind; 7] = [
    BotKind::Random,
    BotKind::Simple,
    BotKind::Easy,
    BotKind::Basic,
    BotKind::Medium,
    BotKind::Hard,
    BotKind::EXPERT,
];

#[derive(Serialize, Deserialize)]
struct StatsLine {
    version: u32,
    player: String,
    /// The strongest bot at the table.
    level: String,
    seats: usize,
    of: ResultKind,
    won: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ResultKind {
    Round,
    Match,
}

#[derive(Clone, Copy, Default)]
struct Wins {
    won: u64,
    played: u64,
}

pub(super) struct Stats {
    /// `None` once the file has proved impossible to write.
    path: Option<PathBuf>,
    /// The results that have been counted. One that is undone and played again keeps its first outcome.
    counted: HashSet<(GameId, ResultKind, u16)>,
    /// The games that were taken up with hindsight.
    ignored: HashSet<GameId>,
}

impl Stats {
    pub(super) fn open() -> Self {
        Self {
            path: state_folder().map(|folder| folder.join("stats.jsonl")),
            counted: HashSet::new(),
            ignored: HashSet::new(),
        }
    }

    /// Leaves out the game at `referee`, since its player has seen how it went.
    pub(super) fn ignore(&mut self, referee: &Referee) {
        self.ignored.insert(referee.game_id());
    }

    pub(super) fn ignores(&self, referee: &Referee) -> bool {
        self.ignored.contains(&referee.game_id())
    }

    /// Counts any round or match that `reply` ends, if one human played it against built-in bots.
    pub(super) fn count(&mut self, referee: &Referee, reply: &Reply) {
        let Some((game, human)) = referee.game().zip(referee.only_human()).filter(|_| !self.ignores(referee))
        else {
            return;
        };
        for (event, _) in reply.events() {
            let Some((contest, winner)) = result(event, game, human) else { continue };
            let Some(level) = level(referee, game, human) else { return };
            let round = if contest == ResultKind::Round { game.round() } else { 0 };
            if self.counted.insert((referee.game_id(), contest, round)) {
                self.add(&StatsLine {
                    version: VERSION,
                    player: referee.name(human).to_string(),
                    level: level.to_string(),
                    seats: game.players(),
                    of: contest,
                    won: winner.is_some_and(|winner| game.same_side(winner, human)),
                });
            }
        }
    }

    fn add(&mut self, entry: &StatsLine) {
        if let Some(path) = &self.path
            && let Err(error) = append(path, entry)
        {
            warn(say!("stats-not-kept", path = shown(path), error = error.to_string()));
            self.path = None;
        }
    }

    /// What `stats` shows.
    pub(super) fn report(&self) -> Result<String, Failure> {
        let path = self.path.as_ref().ok_or_else(|| Failure::call(say!("stats-nowhere")))?;
        let file = match open_regular(path) {
            Ok(file) => file.bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Box::new(io::empty()),
            Err(error) => return Err(Failure::cannot_read(path, &error)),
        };
        let mut records: BTreeMap<String, [[Wins; 2]; LEVELS.len()]> = BTreeMap::new();
        let mut unreadable: u64 = 0;
        for line in BufReader::new(file).split(b'\n') {
            let line = line.map_err(|error| Failure::cannot_read(path, &error))?;
            let entry =
                serde_json::from_slice::<StatsLine>(&line).ok().filter(|entry| entry.version == VERSION);
            let ranked = entry.and_then(|entry| {
                Some((LEVELS.iter().position(|level| level.to_string() == entry.level)?, entry))
            });
            let Some((rank, entry)) = ranked else {
                unreadable += 1;
                continue;
            };
            let wins = &mut records.entry(entry.player).or_default()[rank][entry.of as usize];
            wins.played += 1;
            wins.won += u64::from(entry.won);
        }
        let mut lines: Vec<String> = records.iter().map(|(player, record)| table(player, record)).collect();
        if lines.is_empty() {
            lines.push(say!("stats-none"));
        }
        if unreadable > 0 {
            lines.push(say!("stats-unreadable", count = unreadable, path = shown(path)));
        }
        Ok(lines.join("\n"))
    }
}

/// What `event` ends, and who won that.
fn result(event: Event, game: &Game, human: Seat) -> Option<(ResultKind, Option<Seat>)> {
    // One who was put out by this very round still holds its cards.
    let took_part = game.in_match().contains(human) || !game.hand(human).is_empty();
    match event {
        Event::RoundWon { player, .. } if took_part => Some((ResultKind::Round, Some(player))),
        Event::Blocked { .. } if took_part && game.winner().is_none() => Some((ResultKind::Round, None)),
        Event::MatchOver { champion } => Some((ResultKind::Match, champion)),
        _ => None,
    }
}

/// The strongest opponent of `human`, if all of them are built in.
fn level(referee: &Referee, game: &Game, human: Seat) -> Option<BotKind> {
    let rank = |seat: Seat| {
        let kind: BotKind = referee.bot_at(seat)?.parse().ok()?;
        LEVELS.iter().position(|level| std::mem::discriminant(level) == std::mem::discriminant(&kind))
    };
    let ranks: Option<Vec<usize>> =
        referee.seats().filter(|&seat| !game.same_side(seat, human)).map(rank).collect();
    ranks?.into_iter().max().map(|rank| LEVELS[rank])
}

fn append(path: &Path, entry: &StatsLine) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Opening for reading too keeps a pipe of that name from blocking.
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.write_all((serde_json::to_string(entry)? + "\n").as_bytes())
}

fn table(player: &str, record: &[[Wins; 2]; LEVELS.len()]) -> String {
    let cell = |Wins { won, played }: Wins| say!("stats-wins", won, played);
    let mut rows = vec![[say!("stats-against"), say!("stats-rounds"), say!("stats-matches")]];
    for (level, &[rounds, matches]) in LEVELS.iter().zip(record) {
        if rounds.played + matches.played > 0 {
            rows.push([as_typed(&level.to_string()), cell(rounds), cell(matches)]);
        }
    }
    let width = |column: usize| {
        rows.iter().map(|row| row[column].width() + 1).fold(COLUMN_WIDTHS[column], usize::max)
    };
    let mut text = match Name::new(player) {
        Ok(player) => say!("stats-title", player),
        Err(_) => say!("stats-title-of-text", name = printable(player)),
    };
    for row in &rows {
        text += &format!("\n  {}{}{}", padded(&row[0], width(0)), padded(&row[1], width(1)), row[2]);
    }
    text
}
