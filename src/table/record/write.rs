//! The one writer of saved games.

use std::fmt;
use std::sync::Arc;

use super::state::{with, without};
use super::{DeckStep, Position, Record, Step, VERSION};
use crate::game::cards::{Card, CardBox};
use crate::game::engine::Seat;
use crate::language::{Name, Vocabulary, Written, box_lines, fitting_card_list, written_detail};
use crate::table::log::Log;

/// A script that replays the game. It holds the bots meanwhile, so it does not depend on how they play.
impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version {VERSION}")?;
        self.write_rules(f)?;
        writeln!(f, "seed {}", self.seed)?;
        writeln!(f, "bots off")?;
        self.write_steps(f)?;
        if self.bots_on { writeln!(f, "bots on") } else { Ok(()) }
    }
}

impl<'a> Record<'a> {
    /// The rules and the steps alone, as a script that deals other cards each time.
    pub(crate) const fn as_setup(self) -> impl fmt::Display + use<'a> {
        AsSetup(self)
    }

    fn write_rules(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "rules {}", self.rules.base)?;
        self.rules.changes().try_for_each(|option| writeln!(f, "set {}", option.setting(self.rules)))?;
        box_lines(self.rules.card_box()).iter().try_for_each(|line| writeln!(f, "{line}"))
    }

    fn write_steps(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = StepWriter::new(self.rules.card_box());
        for (index, step) in self.steps.iter().enumerate() {
            // Someone joined under a set that seats more than the final one, under which `join` would be refused.
            if matches!(step, Step::Join(_)) && writer.names.len() >= *self.rules.base.players().end() {
                let table = self.up_to(index + 1).replay(&mut Log::default()).map_err(|_| fmt::Error)?;
                table.seating().iter().try_for_each(|step| writer.write(f, step))?;
            } else {
                writer.write(f, step)?;
            }
        }
        Ok(())
    }
}

/// The commands that take `steps` at a table where `names` are seated, a line each.
pub(crate) struct Commands<'a> {
    pub names: &'a Arc<[Name]>,
    pub cards: &'a CardBox,
    pub steps: &'a [Step],
}

impl fmt::Display for Commands<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = StepWriter::new(self.cards);
        writer.seat(self.names.clone());
        self.steps.iter().try_for_each(|step| writer.write(f, step))
    }
}

struct AsSetup<'a>(Record<'a>);

impl fmt::Display for AsSetup<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version {VERSION}")?;
        self.0.write_rules(f)?;
        self.0.write_steps(f)
    }
}

/// The commands that set the position up, a line each.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record().write_rules(f)?;
        self.record().write_steps(f)
    }
}

/// Writes steps as commands, keeping track of who sits where.
struct StepWriter<'a> {
    cards: &'a CardBox,
    names: Arc<[Name]>,
    /// Each of `names` as a command writes it.
    written: Vec<String>,
}

impl<'a> StepWriter<'a> {
    fn new(cards: &'a CardBox) -> Self {
        Self { cards, names: Arc::default(), written: Vec::new() }
    }

    fn write(&mut self, f: &mut fmt::Formatter<'_>, step: &Step) -> fmt::Result {
        let name = |seat: Seat| &self.written[seat.index()];
        match *step {
            Step::Players(ref names) => {
                self.seat(names.clone());
                writeln!(f, "players {}", self.written.join(" "))
            }
            Step::Unseat(seat) => {
                writeln!(f, "{}: leave", name(seat))?;
                self.seat(without(&self.names, seat));
                Ok(())
            }
            Step::Join(ref name) => {
                self.seat(with(&self.names, name.clone()));
                writeln!(f, "join {}", name.written())
            }
            Step::Rejoin(seat) => writeln!(f, "join {}", name(seat)),
            Step::Replace(seat, ref new) => {
                writeln!(f, "join {} replacing {}", new.written(), name(seat))?;
                self.rename(seat, new);
                Ok(())
            }
            Step::Rename(seat, ref new) => {
                writeln!(f, "rename {} to {}", name(seat), new.written())?;
                self.rename(seat, new);
                Ok(())
            }
            Step::HandOver(seat, Some(ref bot)) => writeln!(f, "bot {} {bot}", name(seat)),
            Step::HandOver(seat, None) => writeln!(f, "human {}", name(seat)),
            Step::PlayedBy(seat, ref bot) => writeln!(f, "# bot {} {bot}", name(seat)),
            Step::Dealer(Some(seat)) => writeln!(f, "dealer {}", name(seat)),
            Step::Dealer(None) => writeln!(f, "dealer draw"),
            Step::Hand(seat, ref cards) => self.write_list(f, &format!("hand {} =", name(seat)), cards),
            Step::Top(card, Some(color)) => writeln!(f, "top = {} {color}", self.cards.canonical(card)),
            Step::Top(card, None) => writeln!(f, "top = {}", self.cards.canonical(card)),
            Step::Score(seat, score) => writeln!(f, "score {} = {score}", name(seat)),
            Step::Deck(DeckStep::Add(card, index)) => {
                writeln!(f, "deck add {} at {index}", self.cards.canonical(card))
            }
            Step::Deck(DeckStep::Remove(index)) => writeln!(f, "deck remove {index}"),
            Step::Deck(DeckStep::Stack(ref cards)) => self.write_list(f, "deck stack", cards),
            Step::Deck(DeckStep::Set(ref cards)) => self.write_list(f, "deck =", cards),
            Step::Detail(ref detail) => writeln!(f, "{}", written_detail(detail, &self.names, self.cards)),
            Step::Deck(DeckStep::Shuffle) => writeln!(f, "deck shuffle"),
            Step::Deck(DeckStep::Sort) => writeln!(f, "deck sort"),
            Step::Deck(DeckStep::Clear) => writeln!(f, "deck clear"),
            Step::Start => writeln!(f, "start"),
            Step::Move(seat, action, side) => {
                writeln!(
                    f,
                    "{}: {}",
                    name(seat),
                    Written(action, &self.names, Vocabulary { cards: self.cards, side })
                )
            }
            Step::NextRound => writeln!(f, "next"),
            Step::Abandon => writeln!(f, "abandon"),
        }
    }

    fn rename(&mut self, seat: Seat, name: &Name) {
        let mut names = self.names.to_vec();
        names[seat.index()] = name.clone();
        self.seat(names.into());
    }

    fn seat(&mut self, names: Arc<[Name]>) {
        self.written = names.iter().map(Name::written).collect();
        self.names = names;
    }

    fn write_list(&self, f: &mut fmt::Formatter<'_>, start: &str, cards: &[Card]) -> fmt::Result {
        writeln!(f, "{}", fitting_card_list(start, cards, self.cards))
    }
}
