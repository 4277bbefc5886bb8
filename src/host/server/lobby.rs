//! A connection until it is in a room.

use super::connection::{Connection, End, Visit, Writer};
use super::hall::{Config, random_bits};
use super::room_task::{self, Delivery, Mail, Mailbox, Outbox};
use super::speaking;
use crate::game::rules::{RuleSet, Rules};
use crate::host::room::{Entrance, Response, RoomCode, Ticket, Token};
use crate::language::{
    At, Command, Control, Line, LobbyCommand, Name, Preference, TableCommand, Venue, Vocabulary, excerpt, say,
};
use crate::output::protocol::Farewell;
use crate::output::render::{Author, Code, Error, lobby_help};

/// A connection is closed after this many wrong codes and tokens, since no proxy can count them.
const MAX_WRONG_GUESSES: u32 = 5;

/// A way into a room that the room has yet to allow.
struct Attempt {
    visit: Visit,
    is_by_token: bool,
}

enum LobbyStep {
    Answer(Response),
    Try(Attempt),
    Quit,
}

impl<W: Writer> Connection<W> {
    pub(super) async fn find_a_room(&mut self) -> Result<Visit, End> {
        while self.wrong_guesses < MAX_WRONG_GUESSES {
            let request = self.next_request().await?;
            let line = request.translated(Venue::Lobby).unwrap_or(request.line);
            let mut ticket = request.ticket;
            let command = line.text();
            // Otherwise any web page could have a browser send us commands, as the body of a request.
            if command.rsplit(' ').next().is_some_and(|last| last.starts_with("HTTP/"))
                || command.starts_with("Host: ")
            {
                return Err(End::Told(Farewell::NotHttp));
            }
            match speaking(self.locale, self.answer(&line, &mut ticket)).await {
                Ok(LobbyStep::Answer(response)) => self.send(ticket.accept(response)).await?,
                Ok(LobbyStep::Try(attempt)) => {
                    if let Some(visit) = self.wait_at_the_door(attempt, &ticket).await? {
                        return Ok(visit);
                    }
                }
                Ok(LobbyStep::Quit) => {
                    self.send(ticket.accept(Response::default())).await?;
                    return Err(End::Told(Farewell::Quit));
                }
                Err(error) => self.send(ticket.refuse(&error.placed(line.text()))).await?,
            }
        }
        Err(End::Told(Farewell::WrongCodes))
    }

    async fn answer(&mut self, line: &Line<'_>, ticket: &mut Ticket) -> Result<LobbyStep, Error> {
        if line.is_blank() {
            return Ok(LobbyStep::Answer(Response::default()));
        }
        let statement = line.parse(Vocabulary::STANDARD, Venue::Lobby);
        let command = match statement.map_err(|error| Author::IN_THE_LOBBY.explain(&error))?.command.value {
            Command::Control(Control::Lobby(command)) => command,
            Command::Control(Control::Quit) => return Ok(LobbyStep::Quit),
            Command::Control(Control::Table(TableCommand::Prefer(Preference::Language(tag)))) => {
                let (locale, response) = Response::language(tag.as_ref())?;
                self.locale = locale;
                return Ok(LobbyStep::Answer(response));
            }
            _ => return Ok(LobbyStep::Answer(Response::help(lobby_help()))),
        };
        let attempt = match command {
            LobbyCommand::Open(name, set) => self.open(name, set, ticket).await?,
            LobbyCommand::Join(code, name) => {
                let (code, mailbox) = self.room_called(&code)?;
                let token = Token::new(code, random_bits()?);
                self.ask_in(code, mailbox, ticket, Entrance::Join(name, token)).await
            }
            LobbyCommand::Watch(code) => {
                let (code, mailbox) = self.room_called(&code)?;
                self.ask_in(code, mailbox, ticket, Entrance::Watch(Token::new(code, random_bits()?))).await
            }
            LobbyCommand::Back(token, seen) => {
                let found =
                    Token::read(&token.value).and_then(|token| Some((self.hall.find(token.room)?, token)));
                let Some((mailbox, token)) = found else {
                    self.count_a_wrong_guess()?;
                    return Err(Entrance::bad_token());
                };
                self.ask_in(token.room, mailbox, ticket, Entrance::Back(token, seen)).await
            }
            LobbyCommand::Options => {
                let Config { rules, roster, .. } = &self.hall.config;
                return Ok(LobbyStep::Answer(Response::choices(rules, roster)));
            }
            LobbyCommand::Json => {
                self.speak_json(ticket);
                return Ok(LobbyStep::Answer(Response::default()));
            }
        };
        Ok(LobbyStep::Try(attempt))
    }

    async fn open(
        &mut self,
        name: At<Name>,
        set: Option<RuleSet>,
        ticket: &Ticket,
    ) -> Result<Attempt, Error> {
        let secret = random_bits()?;
        let (booking, room) =
            self.hall.open(self.address, set.map_or(self.hall.config.rules, Rules::new)).await?;
        let entrance = Entrance::Join(name, Token::new(booking.code, secret));
        let attempt = self.ask_in(booking.code, booking.mailbox.clone(), ticket, entrance).await;
        self.hall.spawn(room_task::run(booking, room));
        Ok(attempt)
    }

    fn room_called(&mut self, word: &At<String>) -> Result<(RoomCode, Mailbox), Error> {
        self.hall.guesses.check(self.address)?;
        let found = RoomCode::read(&word.value).and_then(|code| Some((code, self.hall.find(code)?)));
        if let Some(found) = found {
            return Ok(found);
        }
        self.count_a_wrong_guess()?;
        let cause = say!("lobby-unknown-room", code = excerpt(&word.value));
        Err(Error::new(Code::UnknownRoom, cause).advise(say!("lobby-unknown-room-advice")).at(word.span))
    }

    /// Fails if the address has made too many.
    fn count_a_wrong_guess(&mut self) -> Result<(), Error> {
        self.wrong_guesses += 1;
        self.hall.guesses.count(self.address)
    }

    async fn ask_in(
        &mut self,
        room: RoomCode,
        mailbox: Mailbox,
        ticket: &Ticket,
        entrance: Entrance,
    ) -> Attempt {
        let permit = match entrance {
            Entrance::Join(..) => None,
            // The room replays its journal for these.
            Entrance::Watch(_) | Entrance::Back(..) => {
                Some(self.hall.queues.lookups.wait(Some(room), Some(self.address)).await)
            }
        };
        let guest = self.hall.new_guest();
        let is_by_token = matches!(entrance, Entrance::Back(..));
        let (outbox, deliveries) =
            Outbox::new(self.address, self.overflow.clone(), self.hung_up.child_token());
        // If the room has just closed, its deliveries say so.
        let _ = mailbox.send(Mail::Enter(guest, ticket.clone(), entrance, outbox, permit));
        Attempt { visit: Visit { guest, room, mailbox, deliveries }, is_by_token }
    }

    async fn wait_at_the_door(&mut self, attempt: Attempt, ticket: &Ticket) -> Result<Option<Visit>, End> {
        let Attempt { mut visit, is_by_token } = attempt;
        loop {
            match visit.deliveries.recv().await {
                Some(Delivery::Answer(welcome)) => return self.send(welcome).await.map(|()| Some(visit)),
                Some(Delivery::TurnAway(refusal)) => {
                    let too_many =
                        ticket.locale.during(|| is_by_token.then(|| self.count_a_wrong_guess().err())?);
                    self.send(too_many.map_or(refusal, |error| ticket.refuse(&error))).await?;
                    return Ok(None);
                }
                other => self.pass_on(other).await?,
            }
        }
    }
}
