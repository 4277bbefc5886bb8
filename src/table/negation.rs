//! `! COMMAND` and `! (CODE) COMMAND`.

use super::Table;
use super::run::Intent;
use crate::language::{At, Line, Negation, excerpt, suggest};
use crate::render::{Answer, Code, Error, Reply};

impl Table {
    /// Tries the command of `line`, changing nothing, and fails unless it is refused as `negation` says.
    pub(super) fn expect_refusal(
        &mut self,
        negation: &Negation<'_>,
        line: &Line<'_>,
    ) -> Result<Reply, Error> {
        let wanted = negation.code.as_ref().map(code_named).transpose()?;
        let (error, is_syntax) = match line.parse(self.referee.vocabulary()) {
            Err(error) if error.problem.comes_from_the_rules() => (error.into(), false),
            Err(error) => (error.into(), true),
            Ok(statement) => match self.run(&statement, Intent::Try) {
                Err(error) => (error, false),
                Ok(_) => {
                    let message = "this command is allowed, but `!` says that it must be refused";
                    return Err(Error::new(Code::NotRefused, message).at(statement.command.span));
                }
            },
        };
        if let Some(At { value: code, span }) = wanted.as_ref().filter(|wanted| wanted.value != error.code())
        {
            let message = format!("this command is refused with `{}`, not `{code}`: {error}", error.code());
            return Err(Error::new(Code::WrongRefusal, message).at(*span));
        }
        let answer =
            Answer::Refused { error: error.placed(line.text()), unread: is_syntax && wanted.is_none() };
        Ok(Reply { answer: Some(answer), ..self.reply(Vec::new()) })
    }
}

fn code_named(&At { value: name, span }: &At<&str>) -> Result<At<Code>, Error> {
    if let Some(&code) = Code::ALL.iter().find(|code| code.name().eq_ignore_ascii_case(name)) {
        return Ok(At { value: code, span });
    }
    let near = suggest(name, Code::ALL.iter().map(|code| code.name()));
    let fix =
        near.map_or("`!` alone shows a refusal's code".to_owned(), |near| format!("did you mean `{near}`?"));
    Err(Error::new(Code::Syntax, format!("there is no error code `{}`; {fix}", excerpt(name))).at(span))
}
