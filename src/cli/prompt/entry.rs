//! Reading an entry, and finding out what each of its lines asks for.

use std::mem::take;

use super::editor::Typed;
use super::handover::Pause;
use super::pacing::ChangeKind;
use super::{Prompt, complete, write_out};
use crate::cli::failure::Failure;
use crate::game::engine::{Action, Game, Phase};
use crate::language::speech::agrees;
use crate::language::{
    Change, Control, Group, Line, Move, PromptCommand, all_of, as_typed, say, within_limit,
};
use crate::output::protocol::Asked;
use crate::output::render::Error;
use crate::table::interpreter::{Instruction, Operation};
use crate::table::referee::Objection;

/// What the next line is taken for. Whatever was expected, a command is understood too.
#[derive(Default)]
pub(super) enum Expecting {
    #[default]
    Command,
    /// The choice that a move lacks. The interpreter knows what the line then means.
    Answer(Asked),
    /// A yes to this `new`, which unseats people.
    Consent(Box<Instruction>),
    /// A forgotten UNO, for which the bots have stopped.
    Call,
}

/// What follows a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// The next line of a paste, if there is one.
    Line,
    /// A fresh entry. The rest of a paste is dropped.
    Entry,
    Quit,
}

impl Prompt {
    /// Reads and answers one entry, and tells whether to go on.
    pub(super) fn answer_entry(&mut self) -> Result<bool, Failure> {
        if !matches!(self.expecting, Expecting::Answer(_)) {
            self.table.drop_questions();
        }
        let label = self.label();
        let typed = self.editor.read(&label, self.phrases());
        let was_hurried = take(&mut self.hurried);
        self.screen.width = self.editor.width();
        self.table.roster().interrupt().set(false);
        let entry = match typed {
            Typed::End => return Ok(false),
            Typed::Line(entry) => entry,
            Typed::Cancelled => {
                if !matches!(self.expecting, Expecting::Call) {
                    self.expecting = Expecting::Command;
                }
                return Ok(true);
            }
        };
        if entry.trim().is_empty() {
            // An Enter that only hurried the bots must not also deal a round or let a chance go by.
            if !(was_hurried && entry.is_empty()) {
                self.answer_enter(&label)?;
            }
            return Ok(true);
        }
        // The Up key would show the next player which cards were tried.
        if !(self.handover.is_shared() && self.handover.shown().is_some()) {
            self.editor.remember(&entry);
        }
        let mut lines = entry.split(['\n', '\r']).filter(|line| !Line::new(line).is_blank()).peekable();
        while let Some(line) = lines.next() {
            self.hurried = lines.peek().is_some();
            match self.in_language(|prompt| prompt.answer_line(line, &label))? {
                Next::Line => {}
                Next::Entry => break,
                Next::Quit => return Ok(false),
            }
        }
        Ok(true)
    }

    fn label(&self) -> String {
        let referee = self.table.referee();
        match (&self.expecting, self.handover.pause(&self.table)) {
            (Expecting::Answer(question), _) => format!("{} ", question.label),
            (Expecting::Consent(_), _) => say!("prompt-label-unseat") + " ",
            (Expecting::Call, _) => "uno> ".to_owned(),
            (Expecting::Command, Some(Pause::Fetch(seat))) => {
                say!("prompt-label-fetch", player = referee.name(seat)) + "> "
            }
            (Expecting::Command, Some(Pause::Chance)) => say!("prompt-label-anyone") + "> ",
            (Expecting::Command, None) => match self.handover.shown().filter(|_| self.table.is_shared()) {
                Some(seat) => format!("{}> ", referee.name(seat).shown()),
                None => "uno> ".to_owned(),
            },
        }
    }

    fn phrases(&self) -> Vec<String> {
        match &self.expecting {
            Expecting::Answer(question) => question.replies.iter().map(|reply| as_typed(reply)).collect(),
            Expecting::Consent(_) => ["yes", "no"].map(as_typed).into(),
            Expecting::Command | Expecting::Call if self.handover.pause(&self.table).is_some() => Vec::new(),
            Expecting::Command | Expecting::Call => complete::phrases(&self.table),
        }
    }

    /// Enter alone does the one obvious thing, and otherwise shows the table again.
    fn answer_enter(&mut self, label: &str) -> Result<(), Failure> {
        let referee = self.table.referee();
        let is_bots_turn = referee.game().and_then(Game::turn).is_some_and(|seat| !referee.is_human(seat));
        let command = match (take(&mut self.expecting), self.handover.pause(&self.table)) {
            (Expecting::Call, _) => return self.go_on_after_the_moment(),
            (Expecting::Consent(_), _) => return self.keep_the_seats(),
            (Expecting::Answer(_), _) => "",
            (Expecting::Command, Some(Pause::Fetch(seat))) => return self.hand_over(seat),
            (Expecting::Command, _) if self.is_replaying() => "forward",
            (Expecting::Command, Some(Pause::Chance)) => "wait",
            (Expecting::Command, None) if referee.phase() == Phase::RoundOver => "next",
            (Expecting::Command, None) if is_bots_turn && !referee.awaited().is_empty() => "wait",
            (Expecting::Command, None) if is_bots_turn => "bots on",
            (Expecting::Command, None) => return self.show_table(),
        };
        self.answer_line(command, label).map(drop)
    }

    fn answer_line(&mut self, text: &str, label: &str) -> Result<Next, Failure> {
        if let Err(error) = within_limit(text) {
            return self.refuse(error.into(), label, "");
        }
        let line = Line::new(text);
        match (take(&mut self.expecting), agrees(line.text())) {
            (Expecting::Consent(new), Some(true)) => return self.carry_out(*new, &line, label),
            (Expecting::Consent(_), Some(false)) => return self.keep_the_seats().map(|()| Next::Line),
            (Expecting::Call, _) if self.belongs_in_the_moment(&line) => self.expecting = Expecting::Call,
            (Expecting::Call, _) => self.go_on_after_the_moment()?,
            (Expecting::Consent(_) | Expecting::Answer(_) | Expecting::Command, _) => {}
        }
        let pause = self.handover.pause(&self.table);
        if line.negation().is_some() {
            return if pause.is_some() { self.say_what_works() } else { self.try_negation(&line, label) };
        }
        let instruction = self.table.interpret(&line);
        if pause.is_some_and(|pause| !pause.admits(&instruction)) {
            return self.say_what_works();
        }
        if self.would_unseat_people(&instruction) {
            let referee = self.table.referee();
            let players = all_of(referee.humans().iter().map(|seat| referee.name(seat).shown()));
            self.screen.say(&say!("prompt-would-unseat", players))?;
            self.expecting = Expecting::Consent(instruction.into());
            return Ok(Next::Line);
        }
        self.carry_out(instruction, &line, label)
    }

    /// Whether `line` is for the moment left for a forgotten UNO. Any other move was typed ahead, for after the bots.
    fn belongs_in_the_moment(&mut self, line: &Line<'_>) -> bool {
        let instruction = self.table.interpret(line);
        self.table.drop_questions();
        match &instruction.verb {
            Some(verb) => {
                verb.value.group != Group::Moves
                    || matches!(instruction.as_move(), Some(Move::Plain(Action::Uno)))
            }
            None => instruction.operation.as_ref().is_err_and(Objection::is_no_command),
        }
    }

    fn say_what_works(&self) -> Result<Next, Failure> {
        self.screen.say(&say!("prompt-hands-hidden"))?;
        Ok(Next::Entry)
    }

    fn would_unseat_people(&self, instruction: &Instruction) -> bool {
        matches!(instruction.operation, Ok(Operation::Change(Change::New(_))))
            && self.table.referee().humans().len() > 1
    }

    fn keep_the_seats(&mut self) -> Result<(), Failure> {
        let text = match self.table.game() {
            Some(_) => say!("prompt-seats-kept-rematch"),
            None => say!("prompt-seats-kept-start"),
        };
        Ok(self.screen.say(&text)?)
    }

    fn try_negation(&mut self, line: &Line<'_>, label: &str) -> Result<Next, Failure> {
        match self.table.execute_line(line) {
            Ok(reply) => self.show_answer(&reply).map(|()| Next::Line),
            Err(error) => self.refuse(error, label, line.text()),
        }
    }

    fn carry_out(&mut self, instruction: Instruction, line: &Line<'_>, label: &str) -> Result<Next, Failure> {
        if let Ok(Operation::Control(Control::Prompt(command))) = &instruction.operation {
            return self.carry_out_own(command);
        }
        let change = instruction.operation.as_ref().ok().and_then(ChangeKind::of);
        let mover = instruction.actor.speaker;
        let was_replaying = self.is_replaying();
        let reply = match self.table.obey(instruction) {
            Ok(reply) if reply.is_quit() => return Ok(Next::Quit),
            Ok(reply) => reply,
            Err(error) => return self.refuse(error.placed(line.text()), label, line.text()),
        };
        self.show_answer(&reply)?;
        self.note_review(&reply)?;
        if change == Some(ChangeKind::Move) {
            self.follow_move(mover, was_replaying)?;
        }
        match change {
            Some(cause) => self.show_change(&reply, cause)?,
            None => self.screen.say(&self.layout().news(&reply, reply.reader))?,
        }
        Ok(Next::Line)
    }

    fn carry_out_own(&mut self, command: &PromptCommand) -> Result<Next, Failure> {
        let outcome = match command {
            PromptCommand::Resume => match self.autosaves.resume(&mut self.table) {
                Ok(()) => {
                    self.screen.say(&say!("prompt-resumed"))?;
                    return self.take_up_game().map(|()| Next::Line);
                }
                Err(failure) => Err(failure),
            },
            PromptCommand::Seek(seek) => self.seek(*seek).map(|()| String::new()),
            PromptCommand::Retry(number) => self.retry(*number).map(|()| String::new()),
            PromptCommand::Stats => self.stats.report(),
            PromptCommand::Remember(file) => {
                write_out::remember(&self.table, file.as_ref().map(|file| file.value.as_str()))
            }
            PromptCommand::Golden { file, from_position } => {
                write_out::golden(&self.table, &file.value, *from_position)
            }
        };
        let next = if outcome.is_ok() { Next::Line } else { Next::Entry };
        self.screen.say(&outcome.unwrap_or_else(|failure| failure.to_string()))?;
        Ok(next)
    }

    /// Asks for the choice that a move lacks, or says why the line is refused.
    fn refuse(&mut self, error: Error, label: &str, line: &str) -> Result<Next, Failure> {
        if self.handover.pause(&self.table).is_some() && Pause::would_show_a_card(&error) {
            return self.say_what_works();
        }
        let Some(question) = error.question() else {
            self.screen.complain(&error, label, line)?;
            return Ok(Next::Entry);
        };
        self.screen.say(&say!("prompt-question", question = question.text))?;
        self.expecting = Expecting::Answer(question.clone());
        Ok(Next::Line)
    }
}
