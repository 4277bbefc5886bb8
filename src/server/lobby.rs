//! A connection until it is in a room.

use super::connection::{Connection, End, Visit, Wire};
use super::hall::random_bits;
use super::room_task::{self, Delivery, Mail, Mailbox, Outbox};
use crate::language::{At, Knock, Line, Name, excerpt};
use crate::protocol::Farewell;
use crate::render::room_help::lobby_help;
use crate::render::{Code, Error};
use crate::room::{Entrance, Request, Response, RoomCode, Ticket, Token};
use crate::rules::{RuleSet, Rules};

/// A way into a room that the room has yet to allow.
struct Attempt {
    visit: Visit,
    is_by_token: bool,
}

enum Step {
    Answer(Response),
    Try(Attempt),
    Quit,
}

impl<W: Wire> Connection<W> {
    pub(super) async fn find_a_room(&mut self) -> Result<Visit, End> {
        loop {
            let Request { mut ticket, command, .. } = self.next_request().await?;
            // Otherwise any web page could have a browser send us commands, as the body of a request.
            if command.rsplit(' ').next().is_some_and(|last| last.starts_with("HTTP/"))
                || command.starts_with("Host: ")
            {
                return Err(End::Told(Farewell::NotHttp));
            }
            let line = Line::from_guest(&command);
            match self.knock(&line, &mut ticket).await {
                Ok(Step::Answer(response)) => self.send(ticket.accept(&response)).await?,
                Ok(Step::Try(attempt)) => {
                    if let Some(visit) = self.wait_at_the_door(attempt, &ticket).await? {
                        return Ok(visit);
                    }
                }
                Ok(Step::Quit) => {
                    self.send(ticket.accept(&Response::default())).await?;
                    return Err(End::Told(Farewell::Quit));
                }
                Err(error) => self.send(ticket.refuse(&error.placed(line.text()))).await?,
            }
        }
    }

    async fn knock(&mut self, line: &Line<'_>, ticket: &mut Ticket) -> Result<Step, Error> {
        if line.is_blank() {
            return Ok(Step::Answer(Response::default()));
        }
        let attempt = match Knock::parse(line)? {
            Knock::Open(name, set) => self.open(name, set, ticket).await?,
            Knock::Join(code, name) => {
                let (code, mailbox) = self.room_called(&code)?;
                self.ask_in(mailbox, ticket, Entrance::Join(name, Token::new(code, random_bits()?)))
            }
            Knock::Watch(code) => {
                let (_, mailbox) = self.room_called(&code)?;
                self.ask_in(mailbox, ticket, Entrance::Watch)
            }
            Knock::Back(token, seen) => {
                let found =
                    Token::read(&token.value).and_then(|token| Some((self.hall.find(token.room)?, token)));
                let Some((mailbox, token)) = found else {
                    return Err(self.wrong_guess(Entrance::bad_token()));
                };
                self.ask_in(mailbox, ticket, Entrance::Back(token, seen))
            }
            Knock::Json => {
                self.speak_json(ticket);
                return Ok(Step::Answer(Response::default()));
            }
            Knock::Help => return Ok(Step::Answer(Response::help(lobby_help()))),
            Knock::Quit => return Ok(Step::Quit),
        };
        Ok(Step::Try(attempt))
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
        let attempt = self.ask_in(booking.mailbox.clone(), ticket, entrance);
        self.hall.spawn(room_task::run(booking, room));
        Ok(attempt)
    }

    fn room_called(&self, word: &At<String>) -> Result<(RoomCode, Mailbox), Error> {
        self.hall.guesses.check(self.address)?;
        let found = RoomCode::read(&word.value).and_then(|code| Some((code, self.hall.find(code)?)));
        found.ok_or_else(|| {
            let message = format!("there is no room `{}`; ask the host for its code", excerpt(&word.value));
            self.wrong_guess(Error::new(Code::UnknownRoom, message).at(word.span))
        })
    }

    /// Counts a guess, and gives `error` unless there have been too many.
    fn wrong_guess(&self, error: Error) -> Error {
        self.hall.guesses.count(self.address).err().unwrap_or(error)
    }

    fn ask_in(&self, mailbox: Mailbox, ticket: &Ticket, entrance: Entrance) -> Attempt {
        let guest = self.hall.new_guest();
        let is_by_token = matches!(entrance, Entrance::Back(..));
        let (outbox, deliveries) = Outbox::new(self.overflow.clone());
        // If the room has just closed, its deliveries say so.
        let _ = mailbox.send(Mail::Enter(guest, ticket.clone(), entrance, outbox));
        Attempt { visit: Visit { guest, mailbox, deliveries }, is_by_token }
    }

    async fn wait_at_the_door(&mut self, attempt: Attempt, ticket: &Ticket) -> Result<Option<Visit>, End> {
        let Attempt { mut visit, is_by_token } = attempt;
        loop {
            match visit.deliveries.recv().await {
                Some(Delivery::Answer(welcome)) => return self.send(welcome).await.map(|()| Some(visit)),
                Some(Delivery::TurnAway(refusal)) => {
                    let too_many = is_by_token.then(|| self.hall.guesses.count(self.address).err()).flatten();
                    self.send(too_many.map_or(refusal, |error| ticket.refuse(&error))).await?;
                    return Ok(None);
                }
                other => self.pass_on(other).await?,
            }
        }
    }
}
