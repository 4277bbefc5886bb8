//! Coming into a room, and going out of it.

use serde_json::json;

use super::entry::JournalEntry;
use super::keys::{Token, TokenHash};
use super::push::lines;
use super::{Guest, GuestId, Output, Response, Role, Room, Ticket};
use crate::language::{At, Name, say};
use crate::output::protocol::{Farewell, RoomEvent, Welcome};
use crate::output::render::{Code, Error, Rejection};
use crate::table::referee::Actor;

pub(crate) enum Entrance {
    /// A new member's name and token.
    Join(At<Name>, Token),
    /// The token is for the watcher who later joins, since a room has no random numbers.
    Watch(Token),
    /// A token, and the last push that its holder saw.
    Back(Token, Option<u64>),
}

impl Entrance {
    /// The same for a token of no room, so that it tells nothing of which rooms there are.
    pub(crate) fn bad_token() -> Error {
        Error::new(Code::BadToken, say!("lobby-bad-token"))
    }
}

impl Room {
    pub(super) fn let_in(&mut self, id: GuestId, ticket: &Ticket, entrance: Entrance) {
        let guest = |role| Guest { format: ticket.format, locale: ticket.locale, role };
        let outcome = match entrance {
            Entrance::Join(name, token) => self.join(id, guest(Role::Member(token.hash())), &name, &token),
            Entrance::Watch(spare) => {
                self.let_watch(id, guest(Role::Watcher(spare))).map(|()| self.welcome(None))
            }
            Entrance::Back(token, seen) => self
                .take_back(id, guest(Role::Member(token.hash())), &token.hash(), seen)
                .map(|()| self.welcome(Some(&token))),
        };
        self.outputs.push(match outcome {
            Ok(welcome) => Output::Answer(id, ticket.accept(welcome)),
            Err(rejection) => {
                Output::TurnAway(id, ticket.refuse(&self.scene(Actor::SPECTATOR).explain(rejection)))
            }
        });
    }

    /// `join NAME` from someone who is in the room already.
    pub(super) fn stop_watching(&mut self, id: GuestId, name: &At<Name>) -> Result<Response, Rejection> {
        let Some(Guest { format, locale, role: Role::Watcher(token) }) = self.guests.get(&id).cloned() else {
            let refusal = Error::new(Code::NotAllowed, say!("room-joined-already"));
            return Err(refusal.fix(say!("room-joined-already-fix")).into());
        };
        self.join(id, Guest { format, locale, role: Role::Member(token.hash()) }, name, &token)
    }

    /// The connection is `guest` before the push that tells of it, and as it was if it is refused.
    fn join(
        &mut self,
        id: GuestId,
        guest: Guest,
        name: &At<Name>,
        token: &Token,
    ) -> Result<Response, Rejection> {
        let before = self.guests.insert(id, guest);
        if let Err(rejection) = self.enrol(name, token.hash()) {
            self.guests.remove(&id);
            self.guests.extend(before.map(|before| (id, before)));
            return Err(rejection);
        }
        self.clocks.note_a_word();
        Ok(self.welcome(Some(token)))
    }

    fn let_watch(&mut self, id: GuestId, guest: Guest) -> Result<(), Rejection> {
        if let Some(most) = self.config.max_watchers.filter(|&most| self.watchers() >= most) {
            return Err(Error::new(Code::Limit, say!("room-too-many-watchers", count = most))
                .advise(say!("room-too-many-watchers-advice"))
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
        self.ledger.data.members.holding(token).ok_or_else(Entrance::bad_token)?;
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
            Error::new(Code::File, say!("room-cannot-read"))
        })?;
        self.outputs.push(Output::Tell(id, pushes));
        self.guests.insert(id, guest);
        Ok(())
    }

    fn welcome(&self, token: Option<&Token>) -> Response {
        let reader = self.reader(token.map(Token::hash).as_ref());
        let code = self.code.to_string();
        let you = reader.room().you;
        let greeting = match token.zip(you.as_ref()) {
            Some((token, you)) => say!("room-welcome", player = you, code, token = token.to_string()),
            None => say!("room-welcome-watcher", code),
        };
        Response {
            data: json!(Welcome { room: code, token: token.map(Token::to_string), you }),
            text: lines([greeting, reader.see(|screen| screen.table())]),
        }
    }

    pub(super) fn watchers(&self) -> usize {
        self.guests.values().filter(|guest| guest.token().is_none()).count()
    }

    /// The connection on which `token` is in use.
    pub(super) fn guest_with(&self, token: &TokenHash) -> Option<GuestId> {
        self.guests.iter().find(|(_, guest)| guest.token() == Some(token)).map(|(&id, _)| id)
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

    pub(super) fn unrecorded_presence(&self) -> Option<RoomEvent> {
        let mut members = self.ledger.data.members.iter();
        let changed = members.find(|member| member.is_away == self.guest_with(&member.token).is_some())?;
        let player = changed.name.clone();
        Some(if changed.is_away { RoomEvent::Returned { player } } else { RoomEvent::Away { player } })
    }

    /// Hangs up on those who are members no longer. `speaker` gave the command that did it.
    pub(super) fn dismiss_the_released(&mut self, speaker: GuestId) {
        let members = &self.ledger.data.members;
        let is_released = |guest: &Guest| guest.token().is_some_and(|token| members.holding(token).is_none());
        let released: Vec<GuestId> =
            self.guests.iter().filter(|(_, guest)| is_released(guest)).map(|(&id, _)| id).collect();
        for id in released {
            self.dismiss(id, if id == speaker { Farewell::Left } else { Farewell::Kicked });
        }
    }
}
