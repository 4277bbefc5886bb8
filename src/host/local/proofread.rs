//! Reading the rest of a script that has failed, for the lines that are not in the language.

use super::Table;
use crate::language::{Change, Command, Control, Line, Preference, Setup, TableCommand};
use crate::output::render::Error;
use crate::table::referee::Objection;

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum Proofread {
    Readable,
    Unreadable(Error),
    /// The script ends here, or goes on with cards that cannot be known without running it.
    Last,
}

impl Table {
    /// Reads `line` without running it, unless it chooses the cards or the words that later lines may use. What depends on how
    /// the game would have gone is given the benefit of the doubt.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn proofread(&mut self, line: &Line<'_>) -> Proofread {
        if line.is_blank() || line.negation().is_some_and(|negation| negation.code.is_some()) {
            return Proofread::Readable;
        }
        let statement = self.locale_of(line).during(|| self.interpreter.parse(&self.referee, line));
        match statement.map(|statement| statement.command.value) {
            Ok(Command::Control(Control::Quit | Control::Table(TableCommand::Load(_)))) => {
                return Proofread::Last;
            }
            Ok(Command::Change(Change::New(new))) if new.set.is_some() => return Proofread::Last,
            Ok(
                Command::Change(
                    Change::Reset | Change::Setup(Setup::Rules(_) | Setup::Set(..) | Setup::Box(_)),
                )
                | Command::Control(Control::Table(TableCommand::Prefer(Preference::Language(_)))),
            ) => {
                drop(self.execute_line(line));
            }
            Ok(_) => {}
            Err(Objection::Syntax(error)) if error.problem.comes_from_the_rules() => {}
            Err(objection) => {
                return Proofread::Unreadable(
                    self.scene(self.actor()).explain(objection).placed(line.text()),
                );
            }
        }
        Proofread::Readable
    }
}
