//! Reading what an outside bot says.

use super::FaultKind::{self, IllegalMove, MalformedAnswer};
use crate::engine::{Action, View};
use crate::language::{Command, Line, Name, Statement, excerpt};

/// The legal action that `answer` gives to request `id`, or the fault and its cause.
pub(crate) fn read_answer(
    answer: &[u8],
    id: u64,
    view: &View<'_>,
    names: &[Name],
) -> Result<Action, (FaultKind, String)> {
    let malformed = |cause: String| (MalformedAnswer, cause);
    let answer = str::from_utf8(answer).map_err(|_| malformed("the answer is not UTF-8".to_owned()))?.trim();
    let (number, text) = answer.split_once([' ', '\t']).unwrap_or((answer, ""));
    if number.parse() != Ok(id) {
        let found = excerpt(answer);
        return Err(malformed(format!(
            "expected `{id} MOVE`, not `{found}`; answer each request once, and log to standard error"
        )));
    }
    let line = Line::new(text);
    let Statement { speaker, command } = line.parse().map_err(|error| malformed(error.to_string()))?;
    let (Command::Move(written), None, false) = (command.value, speaker, line.is_negated()) else {
        return Err(malformed(format!("`{}` is not a move", excerpt(text))));
    };
    let illegal = |cause: &dyn ToString| {
        (IllegalMove, format!("`{}`: {}; choose from `state.legal`", excerpt(text), cause.to_string()))
    };
    match written.resolve(view, names).map_err(|error| illegal(&error))? {
        Action::Uno => Err(illegal(&"a bot calls UNO with its play")),
        Action::Leave => Err(illegal(&"a bot cannot leave")),
        action => view.check(action).map(|()| action).map_err(|refusal| illegal(&refusal)),
    }
}
