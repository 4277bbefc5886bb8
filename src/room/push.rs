//! A push as one connection sees it.

use serde::Serialize;

use super::commit::KEPT_PUSHES;
use super::entry::{self, Damage};
use super::keys::{RoomCode, TokenHash};
use super::ledger::{Ledger, Tidings};
use super::{Format, Guest, Output, Room};
use crate::engine::{Event, Seat};
use crate::language::HandOrder;
use crate::protocol::{Owner, Push, RoomEvent, RoomState, SeatState};
use crate::referee::News;
use crate::render::people::{Page, RoomScreen, room_event};
use crate::render::{Manner, Reply};

/// The wire has no colours and no known width.
pub(super) const PAGE: Page = Page { manner: Manner::Chat, width: 0, order: HandOrder::Color };

#[derive(Serialize)]
#[serde(untagged)]
enum AnyEvent<'a, E> {
    Room(&'a RoomEvent),
    Table(E),
}

/// A room as someone sees it. All that is sent of the cards goes through the audience of `seat`.
pub(super) struct Reader<'a> {
    code: RoomCode,
    ledger: &'a Ledger,
    seat: Option<Seat>,
}

impl<'a> Reader<'a> {
    /// The holder of `token`, who is a watcher whenever it holds no seat.
    fn new(code: RoomCode, ledger: &'a Ledger, token: Option<&TokenHash>) -> Self {
        Self { code, ledger, seat: token.and_then(|token| ledger.seat_of(token)) }
    }

    pub(super) fn room(&self) -> RoomState {
        let Ledger { referee, roll, .. } = self.ledger;
        let seat_state = |seat: Seat| SeatState {
            name: referee.name(seat).clone(),
            owner: match self.ledger.member_at(seat) {
                Some(member) if member.is_away => Owner::Away,
                Some(_) => Owner::Present,
                None if self.ledger.is_given_up(seat) => Owner::Gone,
                None => Owner::Bot,
            },
            bot: referee.bot_at(seat).map(ToString::to_string),
        };
        RoomState {
            code: self.code.to_string(),
            you: self.seat.map(|seat| referee.name(seat).clone()),
            host: roll.host().map(|host| host.name.clone()),
            settings: roll.settings,
            rules: *referee.rules(),
            seats: referee.seats().map(seat_state).collect(),
        }
    }

    /// What `draw` makes of this reader's screen.
    pub(super) fn see(&self, draw: impl FnOnce(RoomScreen<'_>) -> String) -> String {
        let referee = &self.ledger.referee;
        let outlook = referee.outlook(self.seat);
        draw(RoomScreen { page: PAGE, outlook: &outlook, room: &self.room(), voice: PAGE.voice(referee) })
    }

    fn reply(&self, tidings: &Tidings) -> Reply {
        Reply::new(&self.ledger.referee, self.seat.into(), tidings.news.clone())
    }

    fn words(&self, tidings: &Tidings, reply: &Reply) -> String {
        let causes = tidings.causes.iter().map(room_event);
        let news = PAGE.news(reply, self.seat.into());
        lines(causes.chain([news]).chain(tidings.new_host.iter().map(room_event)))
    }

    fn json(&self, tidings: &Tidings, clock: Option<u64>) -> String {
        let reply = self.reply(tidings);
        let events =
            tidings.causes.iter().map(AnyEvent::Room).chain(reply.json_events().map(AnyEvent::Table));
        let push = Push {
            seq: self.ledger.roll.seq,
            events: events.chain(tidings.new_host.iter().map(AnyEvent::Room)).collect::<Vec<_>>(),
            outlook: self.ledger.referee.outlook(self.seat),
            clock,
            text: self.words(tidings, &reply),
            room: self.room(),
        };
        serde_json::to_string(&push).unwrap_or_default()
    }

    fn news(&self, tidings: &Tidings) -> String {
        self.words(tidings, &self.reply(tidings))
    }

    fn prose(&self, tidings: &Tidings) -> String {
        let events: Vec<Event> =
            tidings.news.iter().filter_map(News::entry).map(|entry| entry.event).collect();
        lines([self.news(tidings), self.see(|screen| screen.standing(&events))])
    }
}

/// Those of `parts` that are not empty, each on lines of its own.
pub(super) fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

impl Room {
    pub(super) fn reader(&self, token: Option<&TokenHash>) -> Reader<'_> {
        Reader::new(self.code, &self.ledger, token)
    }

    pub(super) fn tell_everyone(&mut self, tidings: &Tidings) {
        let clock = self.clocks.seconds_left();
        for (&id, guest) in &self.guests {
            let reader = Reader::new(self.code, &self.ledger, guest.token.as_ref());
            let line = match guest.format {
                Format::Json => reader.json(tidings, clock),
                Format::Prose => reader.prose(tidings),
            };
            self.outputs.push(Output::Tell(id, vec![line]));
        }
    }

    /// The pushes after number `seen` as `guest` would have had them, or if those are not kept, the present round's.
    pub(super) fn missed_pushes(&self, guest: &Guest, seen: Option<u64>) -> Result<Vec<String>, Damage> {
        let roll = &self.ledger.roll;
        let forgotten = roll.seq.saturating_sub(KEPT_PUSHES);
        let seen = seen.filter(|seen| (forgotten..=roll.seq).contains(seen));
        let seen = seen.unwrap_or(roll.round_began.saturating_sub(1).max(forgotten));
        let mut pushes = Vec::new();
        if seen == roll.seq {
            return Ok(pushes);
        }
        let bytes = self.journal.read()?;
        Ledger::replay(entry::sound_part(&bytes)?, roll.seq, |then, tidings| {
            if then.roll.seq > seen {
                let reader = Reader::new(self.code, then, guest.token.as_ref());
                let clock = self.clocks.seconds_left().filter(|_| then.roll.seq == roll.seq);
                pushes.push(match guest.format {
                    Format::Json => reader.json(tidings, clock),
                    Format::Prose => reader.news(tidings),
                });
            }
        })?;
        Ok(pushes)
    }
}
