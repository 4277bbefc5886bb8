//! A line from someone in the room: who may say what, and the moves and looks.

use serde_json::json;

use super::door::check_name;
use super::entry::Entry;
use super::keys::TokenHash;
use super::push::{PAGE, lines};
use super::refusal::not_allowed;
use super::wire::Asked;
use super::{Effort, GuestId, Job, JobResult, Output, Request, Response, Room, Ticket};
use crate::arena::{HintRequest, ReviewRequest};
use crate::engine::{Action, Seat};
use crate::language::speech::backs_out;
use crate::language::{
    At, Change, Command, Line, Look, Move, Name, Preference, RoomCommand, Seating, Setup, Statement, excerpt,
    plural, suggest,
};
use crate::listen::Listener;
use crate::protocol::{Farewell, RoomEvent};
use crate::referee::{Actor, BotNames, Objection, Sight};
use crate::render::room_help::{Choices, room_help, room_verbs};
use crate::render::{Answer, Code, Error, Hint, Question, Rejection, Reply};
use crate::review::Review;

/// The most events that `log` shows.
const MAX_LOG: usize = 5000;

/// Whoever sent a line.
pub(super) struct Speaker {
    /// `None` for a watcher.
    pub token: Option<TokenHash>,
    seat: Option<Seat>,
    /// The last push that they say they have seen.
    seen: Option<u64>,
}

/// What becomes of a line that is not refused.
enum Sequel {
    Answer(Response),
    Hint(Box<HintRequest>),
    Review(ReviewRequest),
    Quit,
}

impl Speaker {
    fn actor(&self) -> Actor {
        self.seat.map_or(Actor::SPECTATOR, Actor::player)
    }

    pub(super) fn seat(&self) -> Result<Seat, Rejection> {
        self.seat.ok_or_else(|| not_allowed("a watcher may only look; `quit` and `join` for a seat"))
    }
}

impl Room {
    pub(super) fn hear(&mut self, id: GuestId, Request { ticket, command, seq }: Request) {
        let Some(guest) = self.guests.get_mut(&id) else { return };
        guest.format = ticket.format;
        let question = guest.question.take();
        let token = guest.token.clone();
        let speaker =
            Speaker { seat: token.as_ref().and_then(|token| self.ledger.seat_of(token)), token, seen: seq };
        let line = Line::from_guest(&command);
        match self.obey(&speaker, &line, question.as_ref()) {
            Ok(Sequel::Answer(response)) => self.outputs.push(Output::Answer(id, ticket.accept(&response))),
            Ok(Sequel::Hint(request)) => {
                let run = Box::new(move || JobResult::Hints(id, ticket, request.hints()));
                self.outputs.push(Output::Work(Job { effort: Effort::Search, run }));
            }
            Ok(Sequel::Review(request)) => {
                let run = Box::new(move || JobResult::Review(id, ticket, request.review()));
                self.outputs.push(Output::Work(Job { effort: Effort::Review, run }));
            }
            Ok(Sequel::Quit) => {
                self.outputs.push(Output::Answer(id, ticket.accept(&Response::default())));
                self.dismiss(id, Farewell::Quit);
            }
            Err(rejection) => {
                let error = self.explain(rejection, speaker.actor()).placed(line.text());
                self.refuse(id, &ticket, &error);
            }
        }
        self.dismiss_the_unseated(id);
    }

    fn refuse(&mut self, id: GuestId, ticket: &Ticket, error: &Error) {
        let referee = &self.ledger.referee;
        let asked = error.question().map(|question| Asked {
            label: question.label,
            replies: question.replies(referee.names(), referee.side()),
            text: question.answers.clone(),
        });
        self.outputs.push(Output::Answer(id, ticket.refuse_or_ask(error, asked)));
        if let Some(guest) = self.guests.get_mut(&id) {
            guest.question = error.question().cloned();
        }
    }

    fn obey(
        &mut self,
        speaker: &Speaker,
        line: &Line<'_>,
        question: Option<&Question>,
    ) -> Result<Sequel, Rejection> {
        if let Some(token) = &speaker.token {
            self.clocks.note_a_word();
            // If this cannot be written, then neither can a move, and a look needs no seat back.
            let _ = self.hand_back(token);
        }
        if line.is_blank() {
            return Ok(Sequel::Answer(Response { text: self.table_for(speaker), ..Response::default() }));
        }
        if question.is_some() && backs_out(line.text()) {
            return Ok(Sequel::Answer(Response {
                text: "Nothing was played.".to_owned(),
                ..Response::default()
            }));
        }

        if let Some(command) = RoomCommand::parse(line) {
            return self.obey_room_command(speaker, command.map_err(Error::from)?).map(Sequel::Answer);
        }
        let statement = self.understand(speaker, line, question)?;
        self.obey_command(speaker, statement.command)
    }

    fn understand(
        &self,
        speaker: &Speaker,
        line: &Line<'_>,
        question: Option<&Question>,
    ) -> Result<Statement, Error> {
        let referee = &self.ledger.referee;
        let listener =
            Listener { referee, actor: speaker.actor(), kinds: &self.house.roster, manner: PAGE.manner };
        let statement = match speaker.seat {
            Some(seat) => question
                .filter(|question| question.seat == seat)
                .and_then(|question| listener.understand_answer(question, line))
                .map_or_else(|| listener.understand(line), Ok),
            // Speech would look into the players' hands for someone who has none.
            None => line.parse(referee.vocabulary()).map_err(Error::from),
        };
        statement.map_err(|error| match error.code() {
            Code::UnknownCommand => error.reworded(unknown_command(line)),
            _ => error,
        })
    }

    fn obey_room_command(&mut self, speaker: &Speaker, command: RoomCommand) -> Result<Response, Rejection> {
        match command {
            RoomCommand::Who => return Ok(self.who(speaker)),
            RoomCommand::Options => {
                let choices = Choices::new(self.ledger.referee.rules(), self.house.roster.names());
                return Ok(Response { data: json!(choices), text: choices.text() });
            }
            RoomCommand::Say(text) => {
                let player = self.ledger.referee.name(speaker.seat()?).clone();
                self.commit(&Entry::telling(RoomEvent::Said { player, text }))?;
            }
            RoomCommand::Rename(name) => self.rename(speaker.seat()?, name)?,
            RoomCommand::Lock(on) => self.set(speaker, RoomEvent::Locked { on })?,
            RoomCommand::Clock(seconds) => self.set(speaker, RoomEvent::ClockSet { seconds })?,
            RoomCommand::Hints(on) => self.set(speaker, RoomEvent::HintsSet { on })?,
            RoomCommand::Json => {}
        }
        Ok(Response::default())
    }

    fn obey_command(
        &mut self,
        speaker: &Speaker,
        At { value: command, span }: At<Command>,
    ) -> Result<Sequel, Rejection> {
        match &command {
            Command::Look(Look::Deck(_) | Look::DeckSize) => return Err(not_in_a_room().into()),
            Command::Look(look @ Look::Hand(_)) => {
                self.ledger.referee.check_rights(&Actor::player(speaker.seat()?), &command)?;
                return self.look(speaker, look).map(Sequel::Answer);
            }
            Command::Look(look) => return self.look(speaker, look).map(Sequel::Answer),
            Command::Review(name) => {
                let actor = Actor::player(speaker.seat()?);
                self.ledger.referee.check_rights(&actor, &command)?;
                return Ok(Sequel::Review(ReviewRequest::new(&self.ledger.referee, &actor, name.as_ref())?));
            }
            Command::Help(topic) => {
                let help = room_help(topic.as_ref(), self.ledger.referee.rules())?;
                return Ok(Sequel::Answer(Response::help(help.to_string())));
            }
            Command::Hint => return self.ask_for_hints(speaker),
            Command::Quit => return Ok(Sequel::Quit),
            Command::Change(Change::Move(Move::Plain(Action::Leave))) => {
                self.unseat(speaker.seat()?, false)?
            }
            Command::Change(change @ Change::Move(_)) => self.make_move(speaker, change)?,
            Command::Change(Change::Setup(Setup::Rules(set))) => self.choose_rules(speaker, *set)?,
            Command::Change(Change::Setup(Setup::Set(option, value))) => {
                self.set_option(speaker, option, value)?
            }
            Command::Change(Change::Setup(Setup::Start)) => self.start(speaker)?,
            Command::Change(Change::NextRound) => self.next_round(speaker)?,
            Command::Change(Change::Rematch) => self.rematch(speaker)?,
            Command::Change(Change::Seating(Seating::Bot(name, kind))) => {
                self.seat_bot(speaker, name, kind)?
            }
            Command::Change(Change::Seating(Seating::Kick(name))) => self.kick(speaker, name)?,
            Command::Prefer(Preference::Pace(Some(ms))) => {
                self.set(speaker, RoomEvent::PaceSet { ms: *ms })?
            }
            Command::Prefer(Preference::Pace(None)) => return Ok(Sequel::Answer(self.who(speaker))),
            Command::Change(
                Change::Setup(Setup::Seed(_) | Setup::Players(_) | Setup::Dealer(_))
                | Change::Seating(
                    Seating::Human(_) | Seating::Bots(_) | Seating::Join(_) | Seating::Rename(..),
                )
                | Change::Arrange(_)
                | Change::Deck(_)
                | Change::New(_)
                | Change::Reset,
            )
            | Command::Prefer(Preference::Name(_) | Preference::Sort(_))
            | Command::Expect(_)
            | Command::View(_)
            | Command::Version(_)
            | Command::Auto
            | Command::Undo(_)
            | Command::Save(_)
            | Command::Load(_)
            | Command::Prompt(_) => return Err(not_in_a_room().at(span).into()),
        }
        Ok(Sequel::Answer(Response::default()))
    }

    fn make_move(&mut self, speaker: &Speaker, change: &Change) -> Result<(), Rejection> {
        let seat = speaker.seat()?;
        let roll = &self.ledger.roll;
        if let Some(seen) = speaker.seen.filter(|seen| !(roll.last_move..=roll.seq).contains(seen)) {
            let message = format!("the game has moved on since push {seen}; look again");
            return Err(Error::new(Code::Stale, message).into());
        }
        let commands = self.ledger.rehearse(&Actor::player(seat), change)?;
        // No one waits for a `wait`, and a push for one would tell of a chance. A repeated call takes no step.
        if commands.is_empty() || matches!(change, Change::Move(Move::Plain(Action::Wait))) {
            return Ok(());
        }
        self.commit(&Entry::doing(commands))?;
        speaker.token.iter().for_each(|token| self.clocks.forgive(token));
        Ok(())
    }

    fn rename(&mut self, seat: Seat, name: At<Name>) -> Result<(), Rejection> {
        check_name(&name)?;
        let old = At { value: self.ledger.referee.name(seat).clone(), span: name.span };
        let commands =
            self.ledger.rehearse(&Actor::player(seat), &Change::Seating(Seating::Rename(old, name)))?;
        self.commit(&Entry::doing(commands))
    }

    fn look(&self, speaker: &Speaker, look: &Look) -> Result<Response, Rejection> {
        let referee = &self.ledger.referee;
        let actor = speaker.actor();
        let mut sight = referee.look(&actor, look)?;
        if let Sight::Log { entries, .. } = &mut sight {
            entries.drain(..entries.len().saturating_sub(MAX_LOG));
            let member = speaker.seat.and_then(|seat| self.ledger.member_at(seat));
            let own = referee.log().len().saturating_sub(member.map_or(0, |member| member.first_event));
            entries.iter_mut().rev().skip(own).for_each(|entry| *entry = entry.without_secret());
        }
        let mut response = self.response(Answer::Sight(sight), actor);
        if matches!(look, Look::State) {
            response.text = self.table_for(speaker);
        }
        Ok(response)
    }

    fn response(&self, answer: Answer, actor: Actor) -> Response {
        let referee = &self.ledger.referee;
        let reply = Reply { answer: Some(answer), ..Reply::new(referee, actor.audience, Vec::new()) };
        Response { data: json!(reply.json_data()), text: PAGE.answer(&reply, referee, &actor) }
    }

    fn table_for(&self, speaker: &Speaker) -> String {
        self.reader(speaker.token.as_ref()).see(|screen| screen.table())
    }

    fn who(&self, speaker: &Speaker) -> Response {
        let reader = self.reader(speaker.token.as_ref());
        let watchers = self.watchers();
        let mut data = json!(reader.room());
        data["watchers"] = watchers.into();
        let watching =
            if watchers > 0 { format!("{} looking on.", plural(watchers, "watcher")) } else { String::new() };
        Response { data, text: lines([reader.see(|screen| screen.who()), watching]) }
    }

    fn ask_for_hints(&self, speaker: &Speaker) -> Result<Sequel, Rejection> {
        let actor = Actor::player(speaker.seat()?);
        if !self.ledger.roll.settings.hints {
            return Err(not_allowed("hints are off in this room; the host can allow them with `hints on`"));
        }
        Ok(Sequel::Hint(Box::new(HintRequest::new(&self.ledger.referee, &actor)?)))
    }

    pub(super) fn give_hints(&mut self, id: GuestId, ticket: &Ticket, hints: Vec<Hint>) {
        let response = self.response(Answer::Hints(hints), Actor::SPECTATOR);
        self.outputs.push(Output::Answer(id, ticket.accept(&response)));
    }

    pub(super) fn give_review(&mut self, id: GuestId, ticket: &Ticket, review: Result<Review, Objection>) {
        match review {
            Ok(review) => {
                let response = self.response(Answer::Review(review.into()), Actor::SPECTATOR);
                self.outputs.push(Output::Answer(id, ticket.accept(&response)));
            }
            Err(objection) => self.refuse(id, ticket, &self.explain(objection.into(), Actor::SPECTATOR)),
        }
    }
}

fn not_in_a_room() -> Error {
    Error::new(Code::NotAllowed, "no one can do that in a room; `help commands` lists what can be done")
}

fn unknown_command(line: &Line<'_>) -> String {
    let found = line.text().split_whitespace().next().unwrap_or_default();
    let advice = match suggest(found, room_verbs()) {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`say TEXT` chats, and `help` explains the game".to_owned(),
    };
    format!("there is no command `{}`; {advice}", excerpt(found))
}
