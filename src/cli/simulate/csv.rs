//! A row for each game. No field needs quoting: a bot's name is a plain word that begins with a letter.

use std::io::{self, Write};

use crate::study::sim::{GameOutcome, Plan};

/// Which of the two games of a seed under `--versus`.
#[derive(Clone, Copy)]
pub(super) enum Arm {
    Base,
    Variant,
}

pub(super) fn write_header_of_games(output: &mut impl Write, has_arms: bool) -> io::Result<()> {
    write!(output, "game,winner_seat,winner_bot,turns,played,drawn,points,refills,rounds,faults")?;
    write!(output, ",stacks,challenges,catches,knockouts")?;
    writeln!(output, "{}", if has_arms { ",arm" } else { "" })
}

pub(super) fn write_game(
    output: &mut impl Write,
    plan: &Plan,
    game: u64,
    outcome: &GameOutcome,
    arm: Option<Arm>,
) -> io::Result<()> {
    let GameOutcome { winner, faulted, shift, turns, played, drawn, points, refills, rounds, .. } = *outcome;
    match winner {
        Some(seat) if faulted.contains(seat) => write!(output, "{game},{},", seat.index()),
        Some(seat) => write!(output, "{game},{},{}", seat.index(), plan.bots[plan.bot_at(seat, shift)]),
        None => write!(output, "{game},,"),
    }?;
    write!(output, ",{turns},{played},{drawn},{points},{refills},{rounds},{}", faulted.len())?;
    let GameOutcome { stacks, challenges, catches, knockouts, .. } = *outcome;
    write!(output, ",{stacks},{challenges},{catches},{knockouts}")?;
    match arm {
        Some(Arm::Base) => writeln!(output, ",base"),
        Some(Arm::Variant) => writeln!(output, ",variant"),
        None => writeln!(output),
    }
}
