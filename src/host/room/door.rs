//! Coming into a room, and going out of it.

use serde_json::json;

use super::entry::{JournalEntry, RoomFact};
use super::keys::{Token, TokenHash};
use super::push::lines;
use super::{Guest, GuestId, Output, Response, Room, Ticket};
use crate::game::engine::{Action, JoinError, Seat};
use crate::language::{At, Change, Name, Seating};
use crate::output::protocol::{Farewell, RoomEvent, Welcome};
use crate::output::render::{Code, Error, Rejection};
use crate::table::record::Step;
use crate::table::referee::{Actor, Objection};

pub(crate) enum Entrance {
    /// A seat under this name, which the token will hold.
    Join(At<Name>, Token),
    Watch,
    /// A token, and the last push that its holder saw.
    Back(Token, Option<u64>),
}

impl Entrance {
    /// The same for a token of no room, so that it tells nothing of which rooms there are.
    pub(crate) fn bad_token() -> Error {
        Error::new(
            Code::BadToken,
            "no seat has that token: it was mistyped or given up, or its room has closed",
        )
    }
}

/// Refuses the one name that the game's sentences would take for the reader.
pub(super) fn check_name(name: &At<Name>) -> Result<(), Error> {
    if name.value.looks_like(&Name::known("You")) {
        return Err(Error::new(Code::BadName, "no one in a room can be called You")
            .fix("give your name")
            .at(name.span));
    }
    Ok(())
}

impl Room {
    pub(super) fn admit(&mut self, id: GuestId, ticket: &Ticket, entrance: Entrance) {
        let token = match &entrance {
            Entrance::Join(_, token) | Entrance::Back(token, _) => Some(token),
            Entrance::Watch => None,
        };
        let guest = Guest { format: ticket.format, token: token.map(Token::hash) };
        let outcome = match &entrance {
            Entrance::Join(name, token) => self.seat(id, guest, name, token.hash()),
            Entrance::Watch => self.let_watch(id, guest),
            Entrance::Back(token, seen) => self.take_back(id, guest, &token.hash(), *seen),
        };
        self.outputs.push(match outcome {
            Ok(()) => Output::Answer(id, ticket.accept(self.welcome(token))),
            Err(rejection) => {
                Output::TurnAway(id, ticket.refuse(&self.scene(Actor::SPECTATOR).explain(rejection)))
            }
        });
    }

    fn seat(
        &mut self,
        id: GuestId,
        guest: Guest,
        name: &At<Name>,
        token: TokenHash,
    ) -> Result<(), Rejection> {
        if self.ledger.data.settings.locked {
            return Err(self.offer_to_watch(Error::new(Code::Locked, "the host has locked the room")));
        }
        check_name(name)?;
        let commands =
            match self.ledger.rehearse(&Actor::SPECTATOR, &Change::Seating(Seating::Join(name.clone()))) {
                Err(full @ Objection::CannotJoin(error)) if error != JoinError::Playing => {
                    return Err(self.offer_to_watch(self.scene(Actor::SPECTATOR).explain(full)));
                }
                commands => commands?,
            };
        self.guests.insert(id, guest);
        self.clocks.note_a_word();
        let outcome = self.commit(
            &JournalEntry::doing(commands).with(RoomFact::Admitted { player: name.value.clone(), token }),
        );
        if outcome.is_err() {
            self.guests.remove(&id);
        }
        outcome
    }

    fn offer_to_watch(&self, error: Error) -> Rejection {
        error.fix(format!("you can `watch {}`", self.code)).into()
    }

    fn let_watch(&mut self, id: GuestId, guest: Guest) -> Result<(), Rejection> {
        if let Some(most) = self.config.max_watchers.filter(|&most| self.watchers() >= most) {
            return Err(Error::new(Code::Limit, format!("a room has at most {most} watchers"))
                .fix("try later")
                .into());
        }
        self.catch_up(id, guest, None)
    }

    fn take_back(
        &mut self,
        id: GuestId,
        guest: Guest,
        token: &TokenHash,
        seen: Option<u64>,
    ) -> Result<(), Rejection> {
        self.ledger.data.member(token).ok_or_else(Entrance::bad_token)?;
        let older = self.guest_with(token);
        self.catch_up(id, guest, seen)?;
        if let Some(older) = older {
            self.dismiss(older, Farewell::Replaced);
        }
        self.clocks.note_a_word();
        // A full disk must not keep a player out. The room tries again by itself.
        let _ = self.record_presence().and_then(|()| self.hand_back(token));
        Ok(())
    }

    fn catch_up(&mut self, id: GuestId, guest: Guest, seen: Option<u64>) -> Result<(), Rejection> {
        let pushes = self.missed_pushes(&guest, seen).map_err(|error| {
            tracing::error!(room = %self.code, %error, "cannot read the journal");
            Error::new(Code::File, "the server cannot read this room's journal")
        })?;
        self.outputs.push(Output::Tell(id, pushes));
        self.guests.insert(id, guest);
        Ok(())
    }

    fn welcome(&self, token: Option<&Token>) -> Response {
        let reader = self.reader(token.map(Token::hash).as_ref());
        let code = self.code;
        let you = reader.room().you;
        let greeting = match token.zip(you.as_ref()) {
            Some((token, you)) => format!(
                "You are {you}, in room {code}. Friends type `join {code} NAME`.\n\
                 If you are cut off, connect again and type `back {token}`."
            ),
            None => format!("You are watching room {code}."),
        };
        Response {
            data: json!(Welcome { room: code.to_string(), token: token.map(Token::to_string), you }),
            text: lines([greeting, reader.see(|screen| screen.table())]),
        }
    }

    pub(super) fn watchers(&self) -> usize {
        self.guests.values().filter(|guest| guest.token.is_none()).count()
    }

    /// The connection on which `token` is in use.
    pub(super) fn guest_with(&self, token: &TokenHash) -> Option<GuestId> {
        self.guests.iter().find(|(_, guest)| guest.token.as_ref() == Some(token)).map(|(&id, _)| id)
    }

    pub(super) fn dismiss(&mut self, id: GuestId, reason: Farewell) {
        self.guests.remove(&id);
        self.outputs.push(Output::Dismiss(id, reason));
    }

    /// Tells of each player who has gone or come back since the last push.
    pub(super) fn record_presence(&mut self) -> Result<(), Rejection> {
        while let Some(event) = self.unrecorded_presence() {
            self.commit(&JournalEntry::telling(event))?;
        }
        Ok(())
    }

    /// Those who have gone come first and the last host first, so that no one is made host only to be found away.
    pub(super) fn unrecorded_presence(&self) -> Option<RoomEvent> {
        let members = &self.ledger.data.members;
        let is_connected = |token: &TokenHash| self.guest_with(token).is_some();
        let gone = members.iter().rfind(|member| !member.is_away && !is_connected(&member.token));
        let returned = || members.iter().find(|member| member.is_away && is_connected(&member.token));
        gone.map(|member| RoomEvent::Away { player: member.name.clone() })
            .or_else(|| returned().map(|member| RoomEvent::Returned { player: member.name.clone() }))
    }

    /// Sends away any bot that stands in for the holder of `token`.
    pub(super) fn hand_back(&mut self, token: &TokenHash) -> Result<(), Rejection> {
        let Some(seat) = self.ledger.seat_of(token).filter(|&seat| !self.ledger.referee.is_human(seat))
        else {
            return Ok(());
        };
        self.clocks.forgive(token);
        self.commit(&JournalEntry::doing(self.commands_of(&[Step::HandOver(seat, None)])))
    }

    /// Takes `seat` from whoever has it, and out of the match if it is still in it.
    pub(super) fn unseat(&mut self, seat: Seat, kicked: bool) -> Result<(), Rejection> {
        let referee = &self.ledger.referee;
        let player = referee.name(seat).clone();
        let can_leave = referee.game().is_none_or(|game| game.check(seat, Action::Leave).is_ok());
        let commands = if can_leave {
            self.commands_for(seat, &[Action::Leave])
        } else if referee.is_human(seat) {
            String::new()
        } else {
            self.commands_of(&[Step::HandOver(seat, None)])
        };
        let mut entry = JournalEntry::doing(commands).with(RoomFact::Released { player: player.clone() });
        if kicked || !can_leave {
            entry = entry.with(RoomFact::Told(RoomEvent::Unseated { player, kicked }));
        }
        self.commit(&entry)
    }

    /// Hangs up on those whose tokens hold no seat any more. `speaker` gave the command that did it.
    pub(super) fn dismiss_the_unseated(&mut self, speaker: GuestId) {
        let is_unseated =
            |guest: &Guest| guest.token.as_ref().is_some_and(|token| self.ledger.seat_of(token).is_none());
        let unseated: Vec<GuestId> =
            self.guests.iter().filter(|(_, guest)| is_unseated(guest)).map(|(&id, _)| id).collect();
        for id in unseated {
            self.dismiss(id, if id == speaker { Farewell::Left } else { Farewell::Kicked });
        }
    }
}
