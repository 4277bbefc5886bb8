//! `uno review`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::common::Common;
use super::failure::{Failure, Status};
use crate::bots::interrupt::Interrupt;
use crate::game::engine::Seat;
use crate::host::cores::all_cores;
use crate::language::Venue;
use crate::language::{Name, all_of, excerpt, find_seat, shown};
use crate::output::protocol::to_line;
use crate::output::render::{Voice, review_json, review_text};
use crate::table::referee::Referee;
use crate::table::review::{Review, rounds_of};

#[derive(clap::Args)]
pub(super) struct ReviewArgs {
    /// A saved game, or any script
    file: PathBuf,
    /// Whose moves to judge [default: each human's, or everyone's if there is none]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only this round [default: all]
    #[arg(long, value_name = "N")]
    round: Option<u16>,
}

pub(super) fn run(options: &ReviewArgs, common: &Common) -> Result<Status, Failure> {
    let (mut table, _) = common.table(Some(0), &Interrupt::default(), Venue::Script)?;
    table.open(&options.file).map_err(Failure::call)?;
    let referee = table.referee();
    let voice = Voice::of(referee);
    let mut output = io::stdout().lock();
    let mut is_first = true;
    for seat in options.seats(referee)? {
        let is_wanted = |number: u16| options.round.is_none_or(|wanted| wanted == number);
        for round in rounds_of(referee.record(), seat).filter(|round| is_wanted(round.number)) {
            let review = Review::of(&round, all_cores(&Interrupt::default()));
            if common.json {
                let json = referee.rules().card_box().naming(|| to_line(&review_json(&review, voice)));
                writeln!(output, "{json}")?;
            } else {
                writeln!(output, "{}{}", if is_first { "" } else { "\n" }, review_text(&review, voice))?;
            }
            is_first = false;
        }
    }
    if is_first { Err(options.nothing_to_review(referee)) } else { Ok(Status::Done) }
}

impl ReviewArgs {
    fn seats(&self, referee: &Referee) -> Result<Vec<Seat>, Failure> {
        let Some(player) = &self.player else {
            let humans: Vec<Seat> = referee.seats().filter(|&seat| referee.is_human(seat)).collect();
            return Ok(if humans.is_empty() { referee.seats().collect() } else { humans });
        };
        let seat = Name::new(player).ok().and_then(|name| find_seat(&name, referee.names()));
        seat.map(|seat| vec![seat]).ok_or_else(|| {
            let names = all_of(referee.names().iter().map(Name::to_string));
            Failure::call(format!(
                "no one in the game is called `{}`; its players are {names}",
                excerpt(player)
            ))
        })
    }

    fn nothing_to_review(&self, referee: &Referee) -> Failure {
        let file = shown(&self.file);
        Failure::call(match (referee.game(), self.round) {
            (None, _) => format!("no cards are dealt in {file}, so there is nothing to review"),
            (Some(game), Some(round)) if !(1..=game.round()).contains(&round) => {
                format!("there is no round {round} in {file}; its last is round {}", game.round())
            }
            (Some(_), _) => format!("that player is dealt no hand in that part of {file}"),
        })
    }
}
