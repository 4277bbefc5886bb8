//! What the host may do: choose the rules, the seats and the settings, and deal.

use super::Room;
use super::door::check_name;
use super::entry::{Entry, Fact};
use super::lines::Speaker;
use super::refusal::not_allowed;
use crate::arena::Kind;
use crate::bots::BotKind;
use crate::engine::{Phase, Seat};
use crate::language::{At, Change, Name, Seating, Setup};
use crate::protocol::RoomEvent;
use crate::record::{BotName, Record, Step};
use crate::referee::{Actor, Objection};
use crate::render::{Code, Error, Rejection};
use crate::rules::{RuleOption, RuleSet};

impl Room {
    fn check_host(&self, speaker: &Speaker) -> Result<(), Rejection> {
        speaker.seat()?;
        match self.ledger.roll.host() {
            Some(host) if Some(&host.token) != speaker.token.as_ref() => {
                Err(not_allowed(format!("only the host, {}, can do that", host.name)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn set(&mut self, speaker: &Speaker, setting: RoomEvent) -> Result<(), Rejection> {
        self.check_host(speaker)?;
        self.commit(&Entry::telling(setting))
    }

    pub(super) fn choose_rules(&mut self, speaker: &Speaker, set: RuleSet) -> Result<(), Rejection> {
        self.check_host(speaker)?;
        self.reopen_set_up()?;
        self.commit(&Entry::doing(format!("rules {set}\n")))
    }

    pub(super) fn set_option(
        &mut self,
        speaker: &Speaker,
        option: &'static RuleOption,
        value: &At<String>,
    ) -> Result<(), Rejection> {
        self.check_host(speaker)?;
        let mut rules = *self.ledger.referee.rules();
        option.set(&mut rules, &value.value).map_err(|_| Objection::BadValue(option, value.clone()))?;
        self.reopen_set_up()?;
        self.commit(&Entry::doing(format!("set {}\n", option.setting(&rules))))
    }

    pub(super) fn start(&mut self, speaker: &Speaker) -> Result<(), Rejection> {
        self.check_host(speaker)?;
        if self.ledger.referee.game().is_some() {
            let message = "the cards have been dealt; `next` deals a round, and `rematch` a new match";
            return Err(Error::new(Code::AlreadyStarted, message).into());
        }
        self.make(&Change::Setup(Setup::Start))
    }

    /// An idle host holds no one up: after a clock's length, any player may deal.
    pub(super) fn next_round(&mut self, speaker: &Speaker) -> Result<(), Rejection> {
        speaker.seat()?;
        if !self.clocks.has_stood_for_a_clock(self.ledger.roll.settings) {
            self.check_host(speaker)?;
        }
        self.make(&Change::NextRound)
    }

    fn make(&mut self, change: &Change) -> Result<(), Rejection> {
        let commands = self.ledger.rehearse(&Actor::SPECTATOR, change)?;
        self.commit(&Entry::doing(commands))
    }

    pub(super) fn rematch(&mut self, speaker: &Speaker) -> Result<(), Rejection> {
        self.check_host(speaker)?;
        self.ledger.referee.started()?;
        self.reseat(&[Step::Dealer(None), Step::Start])
    }

    /// Once a match is over, a change of rules or seats is meant for the next.
    fn reopen_set_up(&mut self) -> Result<(), Rejection> {
        if self.ledger.referee.phase() == Phase::MatchOver { self.reseat(&[]) } else { Ok(()) }
    }

    /// Clears the table, seats those who have not left, and takes the steps that follow.
    fn reseat(&mut self, then: &[Step]) -> Result<(), Rejection> {
        let referee = &self.ledger.referee;
        let staying: Vec<Seat> = referee.seats().filter(|&seat| !self.ledger.is_given_up(seat)).collect();
        let mut steps = vec![Step::Players(staying.iter().map(|&seat| referee.name(seat).clone()).collect())];
        for (new, &old) in Seat::all(staying.len()).zip(&staying) {
            steps.extend(referee.bot_at(old).map(|bot| Step::HandOver(new, Some(bot.clone()))));
        }
        steps.extend_from_slice(then);
        let record = Record { seed: referee.next_seed(), steps: &steps, ..referee.record() };
        self.commit(&Entry::doing(format!("reset\n{record}")).with(Fact::Told(RoomEvent::Reseated)))
    }

    pub(super) fn seat_bot(
        &mut self,
        speaker: &Speaker,
        name: &At<Name>,
        kind: &At<String>,
    ) -> Result<(), Rejection> {
        self.check_host(speaker)?;
        let kind = self.kind_of_bot(kind)?;
        if let Some(seat) = self.ledger.seat_named(&name.value).filter(|&seat| !self.ledger.is_given_up(seat))
        {
            if let Some(member) = self.ledger.member_at(seat).filter(|member| !member.is_away) {
                return Err(not_allowed(format!("{} is here to play; a new name adds a bot", member.name)));
            }
            return self.commit(&Entry::doing(self.commands_of(&[Step::HandOver(seat, Some(kind))])));
        }
        check_name(name)?;
        self.reopen_set_up()?;
        let join = self.ledger.rehearse(&Actor::SPECTATOR, &Change::Seating(Seating::Join(name.clone())))?;
        self.commit(&Entry::doing(format!("{join}bot {} {kind}\n", name.value.written())))
    }

    fn kind_of_bot(&self, word: &At<String>) -> Result<BotName, Rejection> {
        let kind = self.house.roster.kind(&word.value).ok_or_else(|| Objection::UnknownBot(word.clone()))?;
        if let (Kind::BuiltIn(BotKind::Expert { playouts }), BotKind::Expert { playouts: most }) =
            (&kind, BotKind::EXPERT)
            && *playouts > most
        {
            let message = format!("in a room, `expert` takes at most {most} playouts");
            return Err(Error::new(Code::Limit, message).at(word.span).into());
        }
        Ok(kind.to_string().into())
    }

    pub(super) fn kick(&mut self, speaker: &Speaker, name: &At<Name>) -> Result<(), Rejection> {
        self.check_host(speaker)?;
        let seat = self.ledger.referee.seat(name)?;
        if self.ledger.is_given_up(seat) {
            return Err(Error::new(Code::NotPlaying, format!("{} has left already", name.value)).into());
        }
        self.unseat(seat, seat != speaker.seat()?)
    }
}
