//! `! COMMAND` and `! (CODE) COMMAND`.

use super::Table;
use super::run::Intent;
use crate::language::{At, Line, Negation, Statement, excerpt, say, suggest};
use crate::output::render::{Code, Data, Error, Reply, did_you_mean};
use crate::table::referee::Objection;

impl Table {
    /// Tries the command of `line`, changing nothing, and fails unless it is refused as `negation` says.
    pub(super) fn expect_refusal(
        &mut self,
        negation: &Negation<'_>,
        line: &Line<'_>,
    ) -> Result<Reply, Error> {
        let wanted = negation.code.as_ref().map(code_named).transpose()?;
        let statement = self.interpreter.parse(&self.referee, line);
        if wanted.is_none() {
            self.check_understood(&statement)?;
        }
        let instruction = self.interpreter.instruction(&self.referee, self.actor(), line, statement);
        let span = instruction.span();
        let error = self.run(instruction, Intent::Try).err();
        let allowed = || Error::new(Code::NotRefused, say!("negation-allowed"));
        let error = error.ok_or_else(|| allowed().at(span))?;
        if let Some(At { value: code, span }) = wanted.as_ref().filter(|wanted| wanted.value != error.code())
        {
            let message = say!(
                "negation-wrong-code",
                code = error.code().name(),
                wanted = code.name(),
                error = error.to_string()
            );
            return Err(Error::new(Code::WrongRefusal, message).at(*span));
        }
        Ok(self.reply(Vec::new()).showing(Data::Refused(error.placed(line.text()))))
    }

    /// Fails if a line cannot be read or names what does not exist, whatever else it might be refused for first.
    fn check_understood(&self, statement: &Result<Statement, Objection>) -> Result<(), Error> {
        let checked = match statement {
            Ok(statement) => self.referee.check_words(statement, self.roster()),
            Err(Objection::Syntax(error)) if error.problem.comes_from_the_rules() => Ok(()),
            Err(objection) => Err(objection.clone()),
        };
        checked.map_err(|objection| not_understood(self.scene(self.actor()).explain(objection)))
    }
}

/// The failure of a bare `!` before a line that may only be misspelt.
fn not_understood(error: Error) -> Error {
    let message = format!("{error}\n{}", say!("negation-not-understood", code = error.code().name()));
    error.reworded(message)
}

fn code_named(&At { value: name, span }: &At<&str>) -> Result<At<Code>, Error> {
    if let Some(&code) = Code::ALL.iter().find(|code| code.name().eq_ignore_ascii_case(name)) {
        return Ok(At { value: code, span });
    }
    let near = suggest(name, Code::ALL.iter().map(|code| code.name()));
    let fix = near.map_or_else(|| say!("negation-unknown-code-fix"), did_you_mean);
    Err(Error::new(Code::Syntax, say!("negation-unknown-code", code = excerpt(name))).fix(fix).at(span))
}
