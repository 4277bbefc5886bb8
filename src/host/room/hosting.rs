//! The host's changes that a room makes in its own way: the rules, the seats and a rematch.

use super::Room;
use super::door::check_name;
use super::entry::{JournalEntry, RoomFact};
use crate::bots::BotKind;
use crate::game::engine::{Phase, Seat};
use crate::game::rules::{RuleOption, RuleSet, Rules};
use crate::host::arena::Entrant;
use crate::language::{At, Change, Name, Seating};
use crate::output::protocol::RoomEvent;
use crate::output::render::{Code, Error, Rejection};
use crate::table::record::{BotName, Record, Step};
use crate::table::referee::{Actor, Objection};

impl Room {
    pub(super) fn choose_rules(&mut self, set: RuleSet) -> Result<(), Rejection> {
        self.reopen_set_up()?;
        let rules = Rules::new(set).hiding_draws();
        let settings: String =
            rules.changes().map(|option| format!("set {}\n", option.setting(&rules))).collect();
        self.commit(&JournalEntry::doing(format!("rules {set}\n{settings}")))
    }

    pub(super) fn set_option(
        &mut self,
        option: &'static RuleOption,
        value: &At<String>,
    ) -> Result<(), Rejection> {
        let rules = self.ledger.referee.rules_with(option, value)?;
        self.reopen_set_up()?;
        self.commit(&JournalEntry::doing(format!("set {}\n", option.setting(&rules))))
    }

    pub(super) fn rematch(&mut self) -> Result<(), Rejection> {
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
        self.commit(
            &JournalEntry::doing(format!("reset\n{record}")).with(RoomFact::Told(RoomEvent::Reseated)),
        )
    }

    pub(super) fn seat_bot(&mut self, name: &At<Name>, kind: &At<String>) -> Result<(), Rejection> {
        let kind = self.kind_of_bot(kind)?;
        if let Some(seat) = self.ledger.seat_named(&name.value).filter(|&seat| !self.ledger.is_given_up(seat))
        {
            if let Some(member) = self.ledger.member_at(seat).filter(|member| !member.is_away) {
                let refusal = Error::new(Code::NotAllowed, format!("{} is here to play", member.name));
                return Err(refusal.fix("a new name adds a bot").into());
            }
            return self.commit(&JournalEntry::doing(self.commands_of(&[Step::HandOver(seat, Some(kind))])));
        }
        check_name(name)?;
        self.reopen_set_up()?;
        let join = self.ledger.rehearse(&Actor::SPECTATOR, &Change::Seating(Seating::Join(name.clone())))?;
        self.commit(&JournalEntry::doing(format!("{join}bot {} {kind}\n", name.value.written())))
    }

    fn kind_of_bot(&self, word: &At<String>) -> Result<BotName, Rejection> {
        let kind = self.config.roster.kind(&word.value).ok_or_else(|| Objection::UnknownBot(word.clone()))?;
        if let (Entrant::BuiltIn(BotKind::Expert { playouts }), BotKind::Expert { playouts: most }) =
            (&kind, BotKind::EXPERT)
            && *playouts > most
        {
            let message = format!("in a room, `expert` takes at most {most} playouts");
            return Err(Error::new(Code::Limit, message).at(word.span).into());
        }
        Ok(kind.to_string().into())
    }

    pub(super) fn kick(&mut self, name: &At<Name>, host: Seat) -> Result<(), Rejection> {
        let seat = self.ledger.referee.seat(name)?;
        if self.ledger.is_given_up(seat) {
            return Err(Error::new(Code::NotPlaying, format!("{} has left already", name.value)).into());
        }
        self.unseat(seat, seat != host)
    }
}
