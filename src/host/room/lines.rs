//! A line from someone in the room. The interpreter says what it asks for, and this carries that out.

use serde_json::json;

use super::entry::JournalEntry;
use super::keys::TokenHash;
use super::members::Member;
use super::push::{LAYOUT, lines};
use super::retry::Reviewed;
use super::{Effort, GuestId, Job, JobResult, Output, Request, Response, Room, Ticket};
use crate::bots::Resources;
use crate::bots::interrupt::Interrupt;
use crate::game::engine::{Action, Seat, Silent};
use crate::host::cores::CORES;
use crate::language::{
    At, Change, Control, Move, Preference, Rights, RoomCommand, Seating, Setup, TableCommand, Venue, say,
};
use crate::output::protocol::{Farewell, RoomEvent};
use crate::output::render::{Code, Data, Error, Rejection, Reply, Scene};
use crate::table::interpreter::{Instruction, Operation};
use crate::table::referee::GameId;
use crate::table::referee::{Actor, Answer, Objection};
use crate::table::review::{Findings, Review, Study};

/// The most events that `log` shows.
const MAX_LOG: usize = 5000;

/// Whoever sent a line.
struct Asker {
    id: GuestId,
    ticket: Ticket,
    /// `None` for a watcher.
    member: Option<Member>,
    actor: Actor,
    /// The last push that they say they have seen.
    seen: Option<u64>,
}

impl Asker {
    fn token(&self) -> Option<&TokenHash> {
        self.member.as_ref().map(|member| &member.token)
    }

    fn member(&self) -> Result<&Member, Objection> {
        self.member.as_ref().ok_or(Objection::LacksRights)
    }

    fn seat(&self) -> Result<Seat, Objection> {
        self.actor.player.ok_or(Objection::LacksRights)
    }
}

impl Room {
    pub(super) fn hear(&mut self, id: GuestId, request: Request) {
        let is_about_language = request.verb_name(Venue::Room) == Some("language");
        let Request { ticket, line, seq } = request;
        let Some(guest) = self.guests.get_mut(&id) else { return };
        guest.format = ticket.format;
        let token = guest.token().cloned();
        if let Some(token) = &token {
            self.clocks.note_a_word();
            // A page says its language by itself, which is no sign that its player is back.
            if !is_about_language {
                // If this cannot be written, then neither can a move, and a look needs no seat back.
                let _ = self.hand_back(token);
            }
        }
        let instruction = self.interpreter.interpret(&self.ledger.referee, self.actor(token.as_ref()), &line);
        let span = instruction.span();
        let Instruction { actor, verb, operation, question } = instruction;
        let wants_a_hint = verb.is_some_and(|verb| verb.value.name() == "hint") && actor.player.is_some();
        let operation = if wants_a_hint && !self.ledger.data.settings.hints {
            let refusal = Error::new(Code::NotAllowed, say!("room-no-hints"));
            Err(refusal.fix(say!("room-no-hints-fix")).into())
        } else {
            operation.map_err(Rejection::from)
        };
        let member = token.and_then(|token| self.ledger.data.members.holding(&token).cloned());
        let asker = Asker { id, ticket, member, actor, seen: seq };
        if let Err(rejection) = operation.and_then(|operation| self.carry_out(&asker, operation)) {
            let error =
                self.scene(actor).explain_or_ask(rejection, question.as_ref()).at(span).placed(line.text());
            self.outputs.push(Output::Answer(id, asker.ticket.refuse(&error)));
        }
        self.dismiss_the_released(id);
    }

    /// The holder of `token`.
    fn actor(&self, token: Option<&TokenHash>) -> Actor {
        let Some(token) = token else { return Actor::SPECTATOR };
        let data = &self.ledger.data;
        let seat = self.ledger.seat_of(token);
        let rights = match seat {
            _ if data.members.is_host(token) => Rights::Host,
            _ if data.round.is_deal_open => Rights::Dealer,
            Some(_) => Rights::Player,
            None => Rights::Member,
        };
        Actor { rights, ..seat.map_or(Actor::SPECTATOR, Actor::player) }
    }

    pub(super) fn scene(&self, actor: Actor) -> Scene<'_> {
        let host = self.ledger.data.members.host().map(|host| &host.name);
        Scene { referee: &self.ledger.referee, actor, venue: Venue::Room, kinds: &self.config.roster, host }
    }

    /// Answers `asker`, or sets someone to work on the answer, unless it refuses.
    fn carry_out(&mut self, asker: &Asker, operation: Operation) -> Result<(), Rejection> {
        let quits = matches!(operation, Operation::Control(Control::Quit));
        let response = match operation {
            Operation::Study(study) => {
                self.study(asker, study);
                return Ok(());
            }
            Operation::Nothing => Response { text: self.table_for(asker), ..Response::default() },
            Operation::Answer(answer) => self.show(asker, answer),
            Operation::Change(change) => self.change(asker, &change).map(|()| Response::default())?,
            Operation::Control(Control::Room(command)) => self.control(asker, command)?,
            Operation::Control(Control::Table(TableCommand::Prefer(Preference::Language(tag)))) => {
                self.change_language(asker.id, tag.as_ref())?
            }
            // The table of verbs keeps all the rest but `quit` out of a room.
            Operation::Control(
                Control::Quit | Control::Table(_) | Control::Prompt(_) | Control::Lobby(_),
            ) => Response::default(),
        };
        self.outputs.push(Output::Answer(asker.id, asker.ticket.accept(response)));
        if quits {
            self.dismiss(asker.id, Farewell::Quit);
        }
        Ok(())
    }

    fn change_language(&mut self, id: GuestId, tag: Option<&At<String>>) -> Result<Response, Error> {
        let (locale, response) = Response::language(tag)?;
        self.guests.entry(id).and_modify(|guest| guest.locale = locale);
        self.outputs.push(Output::Language(id, locale));
        Ok(response)
    }

    fn control(&mut self, asker: &Asker, command: RoomCommand) -> Result<Response, Rejection> {
        let tell = JournalEntry::telling;
        match command {
            RoomCommand::Json => {}
            RoomCommand::Who => return Ok(self.who(asker)),
            RoomCommand::Options => {
                return Ok(Response::choices(self.ledger.referee.rules(), &self.config.roster));
            }
            RoomCommand::Join(name) => return self.stop_watching(asker.id, &name),
            RoomCommand::Rename(name) => self.rename(asker.member()?, name)?,
            RoomCommand::Admit(name) => self.admit(&name)?,
            RoomCommand::Host(name) => self.pass_on_hosting(&name)?,
            RoomCommand::Say(text) => {
                self.commit(&tell(RoomEvent::Said {
                    player: asker.member()?.name.clone(),
                    text: text.value,
                }))?;
            }
            RoomCommand::Lock(on) => self.commit(&tell(RoomEvent::Locked { on }))?,
            RoomCommand::Clock(seconds) => self.commit(&tell(RoomEvent::ClockSet { seconds }))?,
            RoomCommand::Pace(ms) => self.commit(&tell(RoomEvent::PaceSet { ms }))?,
            RoomCommand::Retry(number) => self.retry(asker.seat()?, number)?,
            RoomCommand::Hints(on) => self.commit(&tell(RoomEvent::HintsSet { on }))?,
        }
        Ok(Response::default())
    }

    /// Most changes go into the journal as they are. The rest concern the people in the room too.
    fn change(&mut self, asker: &Asker, change: &Change) -> Result<(), Rejection> {
        match change {
            Change::Move(Move::Plain(Action::Leave)) => self.release(asker.member()?, false),
            Change::Move(_) => self.make_move(asker, change),
            Change::Setup(Setup::Box(edit)) => self.edit_box(edit),
            Change::Setup(Setup::Rules(set)) => self.choose_rules(*set),
            Change::Setup(Setup::Set(option, value)) => self.set_option(option, value),
            Change::NextRound => self.next_round(),
            Change::Rematch => self.rematch(asker.member()?),
            Change::Seating(Seating::Bot(name, kind)) => self.seat_bot(name, kind),
            Change::Seating(Seating::Kick(name)) => self.kick(name, asker.member()?),
            change => self.make(change),
        }
    }

    fn make_move(&mut self, asker: &Asker, change: &Change) -> Result<(), Rejection> {
        let seat = asker.seat()?;
        let data = &self.ledger.data;
        if let Some(seen) = asker.seen.filter(|seen| !(data.last_move..=data.seq).contains(seen)) {
            return Err(Error::new(Code::Stale, say!("room-stale", number = seen.to_string()))
                .advise(say!("room-stale-advice"))
                .into());
        }
        let mut commands = self.ledger.rehearse(&asker.actor, change)?;
        // No one waits for a `wait`, and a push for one would tell of a chance. A repeated call takes no step.
        if commands.is_empty() || matches!(change, Change::Move(Move::Plain(Action::Wait))) {
            return Ok(());
        }
        if commands == self.commands_for(seat, &[Action::Draw]) && self.draws_a_misfit_alone(seat) {
            commands += &self.commands_for(seat, &[Action::Pass]);
        }
        self.commit(&JournalEntry::doing(commands))?;
        asker.token().into_iter().for_each(|token| self.clocks.forgive(token));
        Ok(())
    }

    /// Whether a draw would leave `seat` only `pass` to say, with no one else here to hide that from.
    fn draws_a_misfit_alone(&self, seat: Seat) -> bool {
        let is_alone = self.ledger.data.members.len() == 1 && self.watchers() == 0;
        let Some(mut game) = self.ledger.referee.game().filter(|_| is_alone).cloned() else { return false };
        game.apply(seat, Action::Draw, &mut Silent).is_ok() && game.legal(seat).eq([Action::Pass])
    }

    fn show(&self, asker: &Asker, mut answer: Answer) -> Response {
        // The seat may have been another's, whose secrets stay theirs.
        if let Answer::Log { entries, .. } = &mut answer {
            entries.drain(..entries.len().saturating_sub(MAX_LOG));
            let member = asker.actor.player.and_then(|seat| self.ledger.member_at(seat));
            let own =
                self.ledger.referee.log().len().saturating_sub(member.map_or(0, |member| member.first_event));
            entries.iter_mut().rev().skip(own).for_each(|entry| *entry = entry.without_secret());
        }
        let table = matches!(answer, Answer::State(..)).then(|| self.table_for(asker));
        let response = response_of(&self.reply_to(asker).showing(Data::Answer(answer)));
        Response { text: table.unwrap_or(response.text), ..response }
    }

    fn reply_to(&self, asker: &Asker) -> Reply {
        Reply::new(&self.ledger.referee, asker.actor.audience, Vec::new())
    }

    fn table_for(&self, asker: &Asker) -> String {
        self.reader(asker.token()).see(|screen| screen.table())
    }

    fn who(&self, asker: &Asker) -> Response {
        let reader = self.reader(asker.token());
        let watchers = self.watchers();
        let mut data = json!(reader.room());
        data["watchers"] = watchers.into();
        let watching = if watchers > 0 { say!("room-watchers", count = watchers) } else { String::new() };
        Response { data, text: lines([reader.see(|screen| screen.who()), watching]) }
    }

    /// Gives out `study` as a job, whose result is thrown away if it is interrupted.
    fn study(&mut self, asker: &Asker, study: Study) {
        let effort = match study {
            Study::Hint(_) => Effort::Search,
            Study::Review(_) => Effort::Review,
        };
        let id = asker.id;
        let ticket = asker.ticket.clone();
        let reply = self.reply_to(asker);
        let game = self.ledger.referee.game_id();
        let interrupt = Interrupt::default();
        let watched = interrupt.clone();
        let run = Box::new(move || {
            // One core is left for the moves of other rooms.
            let resources = Resources { threads: *CORES - 1, interrupt: &watched };
            let findings = (!watched.is_raised()).then(|| ticket.locale.during(|| study.run(resources)));
            match findings.filter(|_| !watched.is_raised()) {
                Some(findings) => {
                    let reply = findings.map(|findings| reply.showing(Data::Findings(findings)));
                    JobResult::Studied(id, ticket, game, reply.into())
                }
                None => JobResult::Dropped(id, ticket),
            }
        });
        self.outputs.push(Output::WorkFor(id, Job { effort, run }, interrupt));
    }

    pub(super) fn give_up(&mut self, id: GuestId, ticket: &Ticket) {
        let error = Error::new(Code::Limit, say!("room-study-dropped"));
        self.outputs.push(Output::Answer(id, ticket.refuse(&error.fix(say!("room-study-dropped-fix")))));
    }

    pub(super) fn give_findings(
        &mut self,
        id: GuestId,
        ticket: &Ticket,
        game: GameId,
        reply: Result<Reply, Objection>,
    ) {
        if let Ok(Reply { data: Some(Data::Findings(Findings::Review(review))), .. }) = &reply {
            self.reviewed = Some(Reviewed { game, review: Review::clone(review) });
        }
        let answer = match reply {
            Ok(reply) => ticket.accept(response_of(&reply)),
            Err(objection) => ticket.refuse(&self.scene(Actor::SPECTATOR).explain(objection)),
        };
        self.outputs.push(Output::Answer(id, answer));
    }
}

fn response_of(reply: &Reply) -> Response {
    Response { data: json!(reply.json_data()), text: LAYOUT.data(reply) }
}
