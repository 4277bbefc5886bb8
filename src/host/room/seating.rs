//! Giving seats to people and bots, and taking them away.

use super::Room;
use super::entry::{JournalEntry, RoomFact};
use super::keys::TokenHash;
use super::members::Member;
use crate::bots::BotKind;
use crate::game::engine::{Action, JoinError, MAX_PLAYERS, Phase, Seat, Silent};
use crate::host::arena::Entrant;
use crate::language::{At, Change, Name, Seating, Span, say};
use crate::output::protocol::RoomEvent;
use crate::output::render::{Code, Error, Rejection};
use crate::table::record::{BotName, Step};
use crate::table::referee::{Actor, Objection, check_new_name};

/// Whether `name` can be told from those `in_use`, and from the reader whom the game's sentences call "You".
fn check_name(name: &At<Name>, in_use: &[Name]) -> Result<(), Rejection> {
    if name.value.looks_like(&Name::known("You")) {
        let refusal = Error::new(Code::BadName, say!("room-called-you"));
        return Err(refusal.advise(say!("room-called-you-advice")).at(name.span).into());
    }
    Ok(check_new_name(name, in_use)?)
}

impl Room {
    /// Makes a member of whoever holds `token`. They wait, unless they can be dealt in now.
    pub(super) fn enrol(&mut self, name: &At<Name>, token: TokenHash) -> Result<(), Rejection> {
        let watch = say!("room-can-watch", code = self.code.to_string());
        if self.ledger.data.settings.locked {
            let refusal = Error::new(Code::Locked, say!("room-locked")).fix(watch);
            return Err(refusal.advise(say!("room-locked-advice")).into());
        }
        let in_use = self.ledger.names_in_use();
        check_name(name, &in_use)?;
        if in_use.len() >= MAX_PLAYERS {
            let refusal = Error::new(Code::BadTable, say!("room-full", count = MAX_PLAYERS));
            return Err(refusal.fix(watch).advise(say!("room-full-advice")).into());
        }
        let player = name.value.clone();
        let commands = self.deals_in_at_once().then(|| self.commands_to_seat(name).ok()).flatten();
        self.commit(&match commands {
            Some(commands) => JournalEntry::doing(commands).with(RoomFact::Admitted { player, token }),
            None => JournalEntry::telling(RoomEvent::Queued { player: player.clone() })
                .with(RoomFact::Queued { player, token }),
        })
    }

    /// A round takes only one latecomer unasked, or someone could read the deck by coming and going.
    fn deals_in_at_once(&self) -> bool {
        let phase = self.ledger.referee.phase();
        let is_open = phase == Phase::Setup || phase.in_play() && !self.ledger.data.round.has_latecomer;
        is_open && !self.ledger.is_at_the_move_limit()
    }

    fn commands_to_seat(&mut self, name: &At<Name>) -> Result<String, Objection> {
        self.ledger.rehearse(&Actor::SPECTATOR, &self.ledger.seating_of(name))
    }

    /// Seats the member called `player`, who is waiting.
    pub(super) fn seat(&mut self, player: Name) -> Result<(), Rejection> {
        let commands = self.commands_to_seat(&At { value: player.clone(), span: Span::default() })?;
        self.commit(&JournalEntry::doing(commands).with(RoomFact::Seated { player }))
    }

    pub(super) fn admit(&mut self, name: &At<Name>) -> Result<(), Rejection> {
        let member = self.member_called(name)?;
        if !member.is_waiting {
            return Err(Error::new(Code::NotAllowed, say!("room-has-a-seat", player = member.name)).into());
        }
        self.seat(member.name.clone())
    }

    pub(super) fn member_called(&self, name: &At<Name>) -> Result<&Member, Rejection> {
        if let Some(member) = self.ledger.data.members.iter().find(|member| member.name.matches(&name.value))
        {
            return Ok(member);
        }
        let seat = self.ledger.referee.seat(name)?;
        let cause = match self.ledger.is_given_up(seat) {
            true => say!("room-has-left", player = name.value),
            false => say!("room-is-a-bot", player = name.value),
        };
        Err(Error::new(Code::NotPlaying, cause).at(name.span).into())
    }

    pub(super) fn rename(&mut self, member: &Member, name: At<Name>) -> Result<(), Rejection> {
        let mut others = self.ledger.names_in_use();
        others.retain(|other| *other != member.name);
        check_name(&name, &others)?;
        let was = member.name.clone();
        if member.is_waiting {
            return self.commit(&JournalEntry::telling(RoomEvent::Renamed { player: name.value, was }));
        }
        self.make(&Change::Seating(Seating::Rename(At { value: was, span: name.span }, name)))
    }

    /// `bot NAME KIND`, which adds a bot unless the name has a seat.
    pub(super) fn seat_bot(&mut self, name: &At<Name>, kind: &At<String>) -> Result<(), Rejection> {
        let kind = self.kind_of_bot(kind)?;
        if let Some(seat) = self.ledger.seat_named(&name.value).filter(|&seat| !self.ledger.is_given_up(seat))
        {
            self.check_long_away(seat)?;
            return self.commit(&JournalEntry::doing(self.commands_of(&[Step::HandOver(seat, Some(kind))])));
        }
        check_name(name, &self.ledger.names_in_use())?;
        if self.ledger.unused_seats() <= self.ledger.data.members.waiting().count() {
            return Err(Objection::CannotJoin(JoinError::Full).into());
        }
        self.reopen_set_up()?;
        let join = self.commands_to_seat(name)?;
        self.commit(&JournalEntry::doing(format!("{join}bot {} {kind}\n", name.value.written())))
    }

    /// A dropped connection must not cost anyone their cards.
    fn check_long_away(&self, seat: Seat) -> Result<(), Error> {
        let Some(Member { name, token, is_away, .. }) = self.ledger.member_at(seat) else { return Ok(()) };
        if !is_away {
            return Err(Error::new(Code::NotAllowed, say!("room-is-here", player = name))
                .fix(say!("room-is-here-fix")));
        }
        if self.ledger.referee.is_human(seat) && !self.clocks.is_long_away(token) {
            let refusal = Error::new(Code::NotAllowed, say!("room-briefly-away", player = name));
            return Err(refusal.advise(say!("room-briefly-away-advice")));
        }
        Ok(())
    }

    fn kind_of_bot(&self, word: &At<String>) -> Result<BotName, Rejection> {
        let kind = self.config.roster.kind(&word.value).ok_or_else(|| Objection::UnknownBot(word.clone()))?;
        if let (Entrant::BuiltIn(BotKind::Expert { playouts }), BotKind::Expert { playouts: most }) =
            (&kind, BotKind::EXPERT)
            && *playouts > most
        {
            let message = say!("room-too-many-playouts", count = most);
            return Err(Error::new(Code::Limit, message).at(word.span).into());
        }
        Ok(kind.to_string().into())
    }

    /// `kick NAME`, from whoever has the rights of the `host`.
    pub(super) fn kick(&mut self, name: &At<Name>, host: &Member) -> Result<(), Rejection> {
        let is_a_bots =
            |&seat: &Seat| !self.ledger.is_given_up(seat) && self.ledger.member_at(seat).is_none();
        if let Some(seat) = self.ledger.seat_named(&name.value).filter(is_a_bots) {
            return self.unseat(seat, true);
        }
        let member = self.member_called(name)?.clone();
        if self.ledger.data.members.absent_host().is_some_and(|absent| absent.token == member.token) {
            let cause = say!("room-cannot-kick-host", player = member.name);
            return Err(Error::new(Code::NotAllowed, cause)
                .advise(say!("room-cannot-kick-host-advice"))
                .into());
        }
        self.release(&member, member.token != host.token)
    }

    /// Takes `member` out of the room.
    pub(super) fn release(&mut self, member: &Member, kicked: bool) -> Result<(), Rejection> {
        if let Some(seat) = self.ledger.seat_of(&member.token) {
            return self.unseat(seat, kicked);
        }
        let player = member.name.clone();
        let event = RoomEvent::Unseated { player: player.clone(), kicked };
        self.commit(&JournalEntry::telling(event).with(RoomFact::Released { player }))
    }

    /// Takes `seat` from whoever has it, and out of the match if it is still in it.
    pub(super) fn unseat(&mut self, seat: Seat, kicked: bool) -> Result<(), Rejection> {
        let referee = &self.ledger.referee;
        let player = referee.name(seat).clone();
        let can_leave = referee.game().is_none_or(|game| game.check(seat, Action::Leave).is_ok());
        let leave = Step::Move(seat, Action::Leave, referee.side());
        let steps = match can_leave {
            // The host is not to win by sending a rival out.
            true if kicked && self.would_end_the_match(seat) => vec![Step::Abandon, leave],
            true => vec![leave],
            false if referee.is_human(seat) => Vec::new(),
            false => vec![Step::HandOver(seat, None)],
        };
        let mut entry = JournalEntry::doing(self.commands_of(&steps));
        if self.ledger.member_at(seat).is_some() {
            entry = entry.with(RoomFact::Released { player: player.clone() });
        }
        if kicked || !can_leave {
            entry = entry.with(RoomFact::Told(RoomEvent::Unseated { player, kicked }));
        }
        self.commit(&entry)
    }

    fn would_end_the_match(&self, leaver: Seat) -> bool {
        let Some(mut game) = self.ledger.referee.game().cloned() else { return false };
        game.phase() != Phase::MatchOver
            && game.apply(leaver, Action::Leave, &mut Silent).is_ok()
            && game.phase() == Phase::MatchOver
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
}
