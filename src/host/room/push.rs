//! A push as one connection sees it.

use serde::Serialize;

use super::commit::KEPT_PUSHES;
use super::entry::{self, Damage};
use super::keys::{RoomCode, TokenHash};
use super::ledger::{Ledger, Update};
use super::members::Member;
use super::{Guest, Output, Room, WireFormat};
use crate::game::engine::{Event, Phase, Seat};
use crate::language::HandOrder;
use crate::output::protocol::{Outlook, Owner, Push, RoomEvent, RoomState, SeatState, to_line};
use crate::output::render::people::{RoomScreen, TextLayout, room_event};
use crate::output::render::{Manner, Reply, for_tapping, no_deal_in_a_room};
use crate::table::referee::News;

/// The wire has no colours and no known width.
pub(super) const LAYOUT: TextLayout = TextLayout { manner: Manner::Chat, width: 0, order: HandOrder::Color };

#[derive(Serialize)]
#[serde(untagged)]
enum AnyEvent<'a, E> {
    Room(&'a RoomEvent),
    Table(E),
}

/// A room as someone sees it. All that is sent of the cards goes through the audience of `seat`.
pub(super) struct Recipient<'a> {
    code: RoomCode,
    ledger: &'a Ledger,
    member: Option<&'a Member>,
    seat: Option<Seat>,
}

impl<'a> Recipient<'a> {
    /// The holder of `token`, who sees what a watcher does whenever it holds no seat.
    fn new(code: RoomCode, ledger: &'a Ledger, token: Option<&TokenHash>) -> Self {
        let member = token.and_then(|token| ledger.data.members.holding(token));
        Self { code, ledger, member, seat: token.and_then(|token| ledger.seat_of(token)) }
    }

    pub(super) fn room(&self) -> RoomState {
        let Ledger { referee, data, .. } = self.ledger;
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
        let name = |member: &Member| member.name.clone();
        let asked = data.round.rematch.iter().filter(|_| referee.phase().in_play());
        let obstacle = self.ledger.is_between_matches().then(|| self.ledger.check_deal().err()).flatten();
        RoomState {
            code: self.code.to_string(),
            you: self.member.map(name),
            host: data.members.host().map(name),
            absent_host: data.members.absent_host().map(name),
            settings: data.settings,
            rules: *referee.rules(),
            seats: referee.seats().map(seat_state).collect(),
            waiting: data.members.waiting().map(name).collect(),
            free_seats: self.ledger.free_seats(),
            rematch: asked.filter_map(|token| data.members.holding(token)).map(name).collect(),
            deal_open: data.round.is_deal_open && referee.phase() == Phase::RoundOver,
            cannot_deal: obstacle.as_ref().and_then(no_deal_in_a_room).map(|error| error.sentence()),
        }
    }

    /// What `draw` makes of this reader's screen.
    pub(super) fn see(&self, draw: impl FnOnce(RoomScreen<'_>) -> String) -> String {
        let referee = &self.ledger.referee;
        let outlook = Outlook::of(referee, self.seat);
        draw(RoomScreen {
            layout: LAYOUT,
            outlook: &outlook,
            room: &self.room(),
            voice: LAYOUT.voice(referee),
        })
    }

    fn reply(&self, update: &Update) -> Reply {
        Reply::new(&self.ledger.referee, self.seat.into(), update.news.clone())
    }

    fn words(&self, update: &Update, reply: &Reply) -> String {
        let causes = update.causes.iter().map(room_event);
        let news = LAYOUT.news(reply, self.seat.into());
        lines(causes.chain([news]).chain(update.new_host.iter().map(room_event)))
    }

    fn json(&self, update: &Update, clock: Option<u64>) -> String {
        let reply = self.reply(update);
        let events = update.causes.iter().map(AnyEvent::Room).chain(reply.json_events().map(AnyEvent::Table));
        let outlook = Outlook::of(&self.ledger.referee, self.seat);
        let room = self.room();
        let push = Push {
            seq: self.ledger.data.seq,
            events: events.chain(update.new_host.iter().map(AnyEvent::Room)).collect::<Vec<_>>(),
            prompt: for_tapping(&outlook, &room, LAYOUT.voice(&self.ledger.referee)),
            outlook,
            clock,
            text: self.words(update, &reply),
            room,
        };
        self.ledger.referee.rules().card_box().naming(|| to_line(&push))
    }

    fn news(&self, update: &Update) -> String {
        self.words(update, &self.reply(update))
    }

    fn prose(&self, update: &Update) -> String {
        let events: Vec<Event> =
            update.news.iter().filter_map(News::entry).map(|entry| entry.event).collect();
        lines([self.news(update), self.see(|screen| screen.standing(&events))])
    }
}

/// Those of `parts` that are not empty, each on lines of its own.
pub(super) fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

impl Room {
    pub(super) fn reader(&self, token: Option<&TokenHash>) -> Recipient<'_> {
        Recipient::new(self.code, &self.ledger, token)
    }

    pub(super) fn tell_everyone(&mut self, update: &Update) {
        let clock = self.clocks.seconds_left();
        for (&id, guest) in &self.guests {
            let reader = Recipient::new(self.code, &self.ledger, guest.token());
            let line = guest.locale.during(|| match guest.format {
                WireFormat::Json => reader.json(update, clock),
                WireFormat::Prose => reader.prose(update),
            });
            self.outputs.push(Output::Tell(id, vec![line]));
        }
    }

    /// The pushes after number `seen` as `guest` would have had them, or if those are not kept, the present round's.
    pub(super) fn missed_pushes(&self, guest: &Guest, seen: Option<u64>) -> Result<Vec<String>, Damage> {
        let data = &self.ledger.data;
        let forgotten = data.seq.saturating_sub(KEPT_PUSHES);
        let seen = seen.filter(|seen| (forgotten..=data.seq).contains(seen));
        let seen = seen.unwrap_or(data.round_began.saturating_sub(1).max(forgotten));
        let mut pushes = Vec::new();
        if seen == data.seq {
            return Ok(pushes);
        }
        let bytes = self.journal.read()?;
        Ledger::replay(entry::sound_part(&bytes)?, data.seq, |then, update| {
            if then.data.seq > seen {
                let reader = Recipient::new(self.code, then, guest.token());
                let clock = self.clocks.seconds_left().filter(|_| then.data.seq == data.seq);
                pushes.push(match guest.format {
                    WireFormat::Json => reader.json(update, clock),
                    WireFormat::Prose => reader.news(update),
                });
            }
        })?;
        Ok(pushes)
    }
}
