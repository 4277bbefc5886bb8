//! One line from one actor, wherever it is given: what it means, whether they may, and its answer.
//!
//! [`Interpreter::interpret`] changes no game. What is more than a look comes back as a [`Operation`], which a table
//! carries out at once, and a room by way of its journal.

mod listener;
mod question;
mod translation;

pub(crate) use question::{Lacking, Question};

use self::listener::Listener;
use self::question::OpenQuestion;
use crate::language::speech::{backs_out, drop_conjunctions, names_part_of_a_card};
use crate::language::{
    At, Change, Command, Control, Line, Locale, Move, Rights, Span, Statement, Venue, Verb,
};
use crate::table::referee::{Actor, Answer, HelpPage, Objection, Referee};
use crate::table::review::{HintRequest, ReviewRequest, Study};

pub(crate) struct Interpreter {
    venue: Venue,
    /// What each player's last line left to be chosen.
    questions: Vec<OpenQuestion>,
}

/// What a line asks for, and who asks.
pub(crate) struct Instruction {
    pub actor: Actor,
    /// The verb, and where it stands, if the line was read as a command.
    pub verb: Option<At<&'static Verb>>,
    pub operation: Result<Operation, Objection>,
    /// The choice that a refused move lacks, if the next line may make it.
    pub question: Option<Question>,
}

pub(crate) enum Operation {
    /// The line is blank, or an `expect` that holds.
    Nothing,
    Answer(Answer),
    Study(Study),
    Change(Change),
    Control(Control),
}

impl Instruction {
    const fn bare(actor: Actor, operation: Result<Operation, Objection>) -> Self {
        Self { actor, verb: None, operation, question: None }
    }

    /// Where the command begins.
    pub(crate) fn span(&self) -> Option<Span> {
        self.verb.as_ref().map(|verb| verb.span)
    }

    /// The move that is to be made, if this is one.
    pub(crate) const fn as_move(&self) -> Option<&Move> {
        if let Ok(Operation::Change(Change::Move(written))) = &self.operation { Some(written) } else { None }
    }
}

impl Interpreter {
    pub(crate) const fn new(venue: Venue) -> Self {
        Self { venue, questions: Vec::new() }
    }

    pub(crate) const fn venue(&self) -> Venue {
        self.venue
    }

    /// Reads a line from `sender`, who speaks unless the line names a player.
    pub(crate) fn interpret(&mut self, referee: &Referee, sender: Actor, line: &Line<'_>) -> Instruction {
        let english = match self.translate(referee, sender, line) {
            Ok(english) => english,
            Err(objection) => {
                let refused = self.instruction(referee, sender, line, Err(objection));
                return if self.takes_speech(line) { self.ask_about(refused, referee) } else { refused };
            }
        };
        let line = english.as_ref().unwrap_or(line);
        if !self.takes_speech(line) {
            return match line.is_blank() {
                true => Instruction::bare(sender, Ok(Operation::Nothing)),
                false => self.instruction(referee, sender, line, self.parse_english(referee, line)),
            };
        }
        let actor = match referee.author(line, sender) {
            Ok(actor) => actor,
            Err(objection) => return Instruction::bare(sender, Err(objection)),
        };
        let instruction = self.listen(&Listener { referee, actor, venue: self.venue }, sender, line);
        self.ask_about(instruction, referee)
    }

    /// The English for `line`, where the reader has another language and has used it.
    fn translate(
        &self,
        referee: &Referee,
        sender: Actor,
        line: &Line<'_>,
    ) -> Result<Option<Line<'static>>, Objection> {
        if Locale::current() == Locale::ENGLISH || line.is_blank() {
            return Ok(None);
        }
        let listener =
            Listener { referee, actor: referee.author(line, sender).unwrap_or(sender), venue: self.venue };
        match self.takes_speech(line) {
            true => listener.translate(line, |line| listener.understand(line)),
            false => listener.translate(line, |line| listener.parse(line)),
        }
    }

    /// `instruction`, with the question that can be asked in place of its refusal.
    fn ask_about(&mut self, instruction: Instruction, referee: &Referee) -> Instruction {
        let open = instruction
            .operation
            .as_ref()
            .err()
            .and_then(|objection| OpenQuestion::after(objection, referee));
        let question = open.as_ref().map(|open| open.question.clone());
        self.questions.extend(open);
        Instruction { question, ..instruction }
    }

    /// Reads a line that must be in the grammar.
    pub(crate) fn parse(&self, referee: &Referee, line: &Line<'_>) -> Result<Statement, Objection> {
        let english = self.translate(referee, Actor::SPECTATOR, line)?;
        self.parse_english(referee, english.as_ref().unwrap_or(line))
    }

    fn parse_english(&self, referee: &Referee, line: &Line<'_>) -> Result<Statement, Objection> {
        Listener { referee, actor: Actor::SPECTATOR, venue: self.venue }.parse(line)
    }

    /// Forgets what was asked, so that the next line is a command.
    pub(crate) fn drop_questions(&mut self) {
        self.questions.clear();
    }

    /// Whether `line` may be in everyday words, whose meaning depends on the table. Only such a line is asked for a
    /// choice that it lacks.
    fn takes_speech(&self, line: &Line<'_>) -> bool {
        match self.venue {
            Venue::Script | Venue::Lobby => false,
            Venue::Program | Venue::Chat => line.hosted().is_some(),
            Venue::Prompt | Venue::Room => true,
        }
    }

    fn listen(&mut self, listener: &Listener<'_>, sender: Actor, line: &Line<'_>) -> Instruction {
        let Listener { referee, actor, .. } = *listener;
        let plain = |operation| Instruction::bare(actor, operation);
        let open = self.take_question(referee, &actor);
        let said = line.split_speaker().map_or(line.text(), |(_, said)| said.value);
        if open.is_some() && (line.is_blank() || said.trim().is_empty() || backs_out(said)) {
            return plain(Ok(Operation::Answer(Answer::Cancelled)));
        }
        if line.is_blank() {
            return plain(Ok(Operation::Nothing));
        }
        let answer = open.as_ref().and_then(|open| listener.understand_answer(&open.question, line));
        let is_an_answer = answer.is_some();
        let mut statement = answer.map_or_else(|| listener.understand(line), Ok);

        // A word that picks none of the choices is a slip, unless it is another command.
        let is_a_slip = || {
            names_part_of_a_card(said, referee.vocabulary())
                || statement.as_ref().is_err_and(Objection::is_no_command)
        };
        if let Some(open) = open.filter(|_| !is_an_answer && is_a_slip()) {
            return plain(Err(open.objection));
        }
        if let Ok(statement) = &mut statement {
            drop_conjunctions(&mut statement.command.value, line.text());
        }
        let mut instruction = self.instruction(referee, sender, line, statement);
        if let Some(written) = instruction.as_move()
            && let Err(objection) = referee.check_move(&instruction.actor, written)
            && Question::after(&objection, referee).is_some()
        {
            instruction.operation = Err(objection);
        }
        instruction
    }

    /// The question that is open for `actor`. Whoever runs the table may answer anyone's.
    fn take_question(&mut self, referee: &Referee, actor: &Actor) -> Option<OpenQuestion> {
        self.questions.retain(|open| open.is_current(referee));
        let is_theirs = |open: &OpenQuestion| actor.may_speak_for(open.question.seat);
        let index = self.questions.iter().rposition(is_theirs)?;
        Some(self.questions.remove(index))
    }

    /// What the `statement` of `line` asks for, if whoever it speaks for may give it.
    pub(crate) fn instruction(
        &self,
        referee: &Referee,
        sender: Actor,
        line: &Line<'_>,
        statement: Result<Statement, Objection>,
    ) -> Instruction {
        let refused = |verb, objection| {
            let actor = referee.author(line, sender).unwrap_or(sender);
            Instruction { verb, ..Instruction::bare(actor, Err(objection)) }
        };
        let Statement { speaker, verb, command } = match statement {
            Ok(statement) => statement,
            Err(objection) => return refused(None, objection),
        };
        let placed = Some(At { value: verb, span: command.span });
        match referee.actor(speaker.as_ref(), sender) {
            Ok(actor) => {
                let operation = self
                    .check_rights(&actor, verb)
                    .and_then(|()| self.operation(referee, &actor, command.value));
                Instruction { verb: placed, ..Instruction::bare(actor, operation) }
            }
            Err(objection) => refused(placed, objection),
        }
    }

    fn check_rights(&self, actor: &Actor, verb: &'static Verb) -> Result<(), Objection> {
        let works_here = verb.works_at(self.venue);
        let is_waiting = actor.player.is_none() && (Rights::Member..=Rights::Host).contains(&actor.rights);
        if is_waiting && verb.rights == Rights::Player {
            return Err(Objection::NotSeated);
        }
        // In a room, it would mislead to say that the host could do what no one can.
        if actor.rights < verb.rights && (works_here || self.venue != Venue::Room) {
            return Err(Objection::LacksRights);
        }
        if works_here { Ok(()) } else { Err(Objection::NotHere(verb)) }
    }

    fn operation(&self, referee: &Referee, actor: &Actor, command: Command) -> Result<Operation, Objection> {
        Ok(match command {
            Command::Look(look) => Operation::Answer(referee.look(actor, &look)?),
            Command::Help(topic) => {
                let page = HelpPage::on(topic.as_ref(), referee.vocabulary(), actor.rights, self.venue)?;
                Operation::Answer(Answer::Help(page))
            }
            Command::Expect(fact) => referee.expect(actor, &fact).map(|()| Operation::Nothing)?,
            Command::Hint => Operation::Study(Study::Hint(HintRequest::new(referee, actor)?.into())),
            Command::Review(name) => {
                Operation::Study(Study::Review(ReviewRequest::new(referee, actor, name.as_ref())?.into()))
            }
            Command::Change(change) => Operation::Change(change),
            Command::Control(control) => Operation::Control(control),
        })
    }
}
