//! Where another engine breaks the rules: each move is put to it as a case, and its answer is compared with ours.

mod case;
mod compare;
mod request;
mod rounds;
mod script;
mod shrink;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) use case::{Case, MoveKind};
pub(crate) use rounds::random_cases;

use self::compare::{Difference, Field, Verdict};
use crate::bots::interrupt::Interrupt;
use crate::host::arena::{Fault, Pipe, Program, message_line};
use crate::table::referee::FaultKind;

/// The most bytes in an answer. It is many times what the largest position takes.
const LONGEST_ANSWER: usize = 1 << 20;
/// After this many crashes, time-outs and malformed answers, the check ends.
const MOST_FAULTS: usize = 5;

pub(crate) struct EngineCheck {
    pipe: Pipe,
    requests: u64,
    /// How many moves of each kind it has answered.
    pub checked: BTreeMap<MoveKind, u64>,
    pub skipped: u64,
    /// The fields that our positions have had, and whether any answer has given them.
    fields: BTreeMap<Field, bool>,
    /// The kinds of move that made it fail, and are not tried again.
    fatal: BTreeSet<MoveKind>,
    /// In the order in which they were found.
    pub findings: Vec<Finding>,
}

/// One kind of difference.
pub(crate) struct Finding {
    pub kind: MoveKind,
    /// What is wrong, in a few words that are the same each time.
    pub title: String,
    pub count: u64,
    /// The smallest case that was found, as a script that passes.
    pub script: String,
}

impl EngineCheck {
    pub(crate) fn new(program: Program, interrupt: Interrupt) -> Self {
        Self {
            pipe: Pipe::new(Arc::new(program), LONGEST_ANSWER, interrupt),
            requests: 0,
            checked: BTreeMap::new(),
            skipped: 0,
            fields: BTreeMap::new(),
            fatal: BTreeSet::new(),
            findings: Vec::new(),
        }
    }

    /// Whether it has failed so often, or so early, that there is no point in going on.
    pub(crate) fn has_given_up(&self) -> bool {
        self.fatal.len() >= MOST_FAULTS || !self.fatal.is_empty() && !self.has_answered()
    }

    fn has_answered(&self) -> bool {
        self.skipped > 0 || !self.checked.is_empty()
    }

    /// Puts `case` to the engine. The error is that its program cannot be run.
    pub(crate) fn try_case(&mut self, case: &Case) -> Result<(), Box<Fault>> {
        let kind = case.kind();
        if self.has_given_up() || self.fatal.contains(&kind) || !case.is_decidable() {
            return Ok(());
        }
        let difference = match self.ask(case) {
            None => return Ok(()),
            Some(Verdict::Skipped) => {
                self.skipped += 1;
                return Ok(());
            }
            Some(Verdict::Failed(fault)) if fault.kind == FaultKind::StartFailure => return Err(fault),
            Some(Verdict::Failed(fault)) => {
                self.fatal.insert(kind.clone());
                Some(Difference::Fault(fault))
            }
            Some(Verdict::Compared { fields, difference }) => {
                *self.checked.entry(kind.clone()).or_default() += 1;
                fields
                    .into_iter()
                    .for_each(|(field, was_given)| *self.fields.entry(field).or_default() |= was_given);
                difference
            }
        };
        difference.into_iter().for_each(|difference| self.note(case, &kind, difference));
        Ok(())
    }

    fn note(&mut self, case: &Case, kind: &MoveKind, difference: Difference) {
        let title = difference.title();
        if let Some(known) =
            self.findings.iter_mut().find(|known| known.kind == *kind && known.title == title)
        {
            known.count += 1;
            return;
        }
        // Each try of a case that hangs would cost the whole time limit.
        let hangs = matches!(&difference, Difference::Fault(fault) if fault.kind == FaultKind::Timeout);
        let may_shrink = !hangs && self.has_answered();
        let mut faults = 0;
        let (case, difference) = shrink::smallest(case.clone(), difference, |smaller| {
            let is_worth_a_try = may_shrink && faults < MOST_FAULTS && smaller.kind() == *kind;
            let found = is_worth_a_try.then(|| self.ask(smaller))??.difference()?;
            faults += usize::from(matches!(found, Difference::Fault(_)) && found.title() != title);
            (found.title() == title).then_some(found)
        });
        self.findings.push(Finding {
            kind: kind.clone(),
            title,
            count: 1,
            script: script::of(&case, &difference),
        });
    }

    /// The engine's answer to `case`, judged. It is `None` after an interrupt.
    fn ask(&mut self, case: &Case) -> Option<Verdict> {
        let terms = self.pipe.program.terms;
        // There is no greeting, so the first answer has the time to start.
        let limit = if self.pipe.is_down() { terms.start_time.max(terms.move_time) } else { terms.move_time };
        if self.pipe.is_down() {
            self.pipe.start();
        }
        self.requests += 1;
        let request = message_line(&request::of(self.requests, case), case.game.rules().card_box());
        match self.pipe.ask(&request, limit).map(|answer| compare::judge(case, self.requests, &answer)) {
            Some(Ok(verdict)) => return Some(verdict),
            Some(Err(cause)) => self.pipe.fail(FaultKind::MalformedAnswer, cause),
            None => {}
        }
        self.pipe.fault.take().map(Box::new).map(Verdict::Failed)
    }

    /// The fields of a position that no answer has given.
    pub(crate) fn unchecked_fields(&self) -> Vec<&'static str> {
        let is_unchecked =
            |field: &&Field| self.fields.get(field).map_or(field.is_always_there(), |was_given| !was_given);
        Field::ALL.iter().filter(is_unchecked).map(|field| field.name).collect()
    }
}
