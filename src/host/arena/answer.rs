//! Reading what an outside bot says.

use crate::game::engine::{Action, View};
use crate::language::{Line, Move, Name, Statement, Venue, Vocabulary, excerpt};
use crate::table::referee::FaultKind::{self, IllegalMove, MalformedAnswer};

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
    let Statement { speaker, command, .. } = line
        .parse(Vocabulary::of(view), Venue::Script)
        .map_err(|error| malformed(error.problem.to_string()))?;
    let Some(written) = command.value.as_move().filter(|_| speaker.is_none() && line.negation().is_none())
    else {
        return Err(malformed(format!("`{}` is not a move", excerpt(text))));
    };
    let illegal = |cause: &dyn ToString| {
        (IllegalMove, format!("`{}`: {}; choose from `state.legal`", excerpt(text), cause.to_string()))
    };
    if matches!(written, Move::Run(plays, _) if plays.len() > 1) {
        return Err(illegal(&"a bot plays one card in each answer"));
    }
    let action = written.resolve(view, names).map_err(|_| illegal(&"it is no move that is open now"))?;
    check_choice(action, view).map_err(|cause| illegal(&cause))
}

/// `action` if a bot may choose it, and otherwise why not.
pub(super) fn check_choice(action: Action, view: &View<'_>) -> Result<Action, String> {
    match action {
        Action::Uno => Err("a bot calls UNO with its play".to_owned()),
        Action::Leave => Err("a bot cannot leave".to_owned()),
        Action::Play(_)
        | Action::Draw
        | Action::Pass
        | Action::Color(_)
        | Action::Catch
        | Action::Challenge
        | Action::Wait => view.check(action).map(|()| action).map_err(|refusal| refusal.to_string()),
    }
}
