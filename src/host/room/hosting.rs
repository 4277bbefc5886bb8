//! The host's changes that a room makes in its own way: the rules, the deals, and who is host.

use super::Room;
use super::entry::{JournalEntry, RoomFact};
use super::ledger::{Ledger, house_rules};
use super::members::Member;
use crate::game::cards::BoxEdit;
use crate::game::engine::{GameBuilder, Phase, Seat, SetupError, Silent};
use crate::game::rules::{RuleOption, RuleSet, Rules};
use crate::language::{At, Change, Name, WrittenEdit, say};
use crate::output::protocol::RoomEvent;
use crate::output::render::{Code, Error, Rejection};
use crate::table::record::{Record, Step};
use crate::table::referee::{Actor, Objection};

impl Ledger {
    /// Whether a new match could be dealt to those who are in the room.
    pub(super) fn check_deal(&self) -> Result<(), SetupError> {
        let players = self.taken_seats().count() + self.joining_the_next_match().count();
        GameBuilder::new(*self.referee.rules(), 0).players(players).start(&mut Silent).map(drop)
    }

    fn joining_the_next_match(&self) -> impl Iterator<Item = &Member> {
        self.data.members.waiting().take(self.unused_seats())
    }
}

impl Room {
    /// The house rules stay, but for those on which the two sets differ. To choose the same set again clears them.
    pub(super) fn choose_rules(&mut self, set: RuleSet) -> Result<(), Rejection> {
        let old = *self.ledger.referee.rules();
        let mut rules = Rules::new(set).hiding_draws();
        let stays = |option: &&RuleOption| {
            set != old.base && !option.differs(&Rules::new(set), &Rules::new(old.base))
        };
        house_rules(old)
            .filter(stays)
            .try_for_each(|option| option.copy(&old, &mut rules))
            .map_err(|error| Objection::from(SetupError::from(error)))?;
        self.reopen_set_up()?;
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

    pub(super) fn edit_box(&mut self, edit: &At<BoxEdit>) -> Result<(), Rejection> {
        let (rules, _) = self.ledger.referee.rules_after(edit, false)?;
        self.reopen_set_up()?;
        self.commit(&JournalEntry::doing(format!("{}\n", WrittenEdit(&edit.value, rules.card_box()))))
    }

    pub(super) fn next_round(&mut self) -> Result<(), Rejection> {
        self.ledger.rehearse(&Actor::SPECTATOR, &Change::NextRound)?;
        let waiting: Vec<Name> = self.ledger.next_to_be_seated().map(|member| member.name.clone()).collect();
        for name in waiting {
            // Someone for whom there are too few cards waits on, and does not hold up the rest.
            let _ = self.seat(name);
        }
        self.make(&Change::NextRound)
    }

    /// `rematch` from `asker`. During a round the host only proposes it, and the last to agree deals.
    pub(super) fn rematch(&mut self, asker: &Member) -> Result<(), Rejection> {
        let Ledger { referee, data, .. } = &self.ledger;
        let is_in_play = referee.phase().in_play();
        let asked = &data.round.rematch;
        let is_proposed = is_in_play && !asked.is_empty();
        if !is_proposed && !data.members.is_host(&asker.token) {
            return Err(Objection::LacksRights.into());
        }
        referee.started()?;
        let must_agree =
            |other: &Member| !other.is_away && other.token != asker.token && !asked.contains(&other.token);
        if is_in_play && self.ledger.people_in_the_match().any(must_agree) {
            return match asked.contains(&asker.token) {
                true => Ok(()),
                false => self
                    .commit(&JournalEntry::telling(RoomEvent::RematchAsked { player: asker.name.clone() })),
            };
        }
        // During a match the rules and the seats are fixed, so only a cleared table lets the host mend them.
        if referee.phase() != Phase::MatchOver && self.ledger.check_deal().is_err() {
            return self.reseat(&[]);
        }
        self.reseat(&[Step::Dealer(None), Step::Start])
    }

    /// Once a match is over, a change of rules or seats is meant for the next.
    pub(super) fn reopen_set_up(&mut self) -> Result<(), Rejection> {
        if self.ledger.referee.phase() == Phase::MatchOver { self.reseat(&[]) } else { Ok(()) }
    }

    /// Clears the table, seats those who have not left and those who wait, and takes the steps that follow.
    fn reseat(&mut self, then: &[Step]) -> Result<(), Rejection> {
        let referee = &self.ledger.referee;
        let staying: Vec<Seat> = self.ledger.taken_seats().collect();
        let joining: Vec<&Name> = self.ledger.joining_the_next_match().map(|member| &member.name).collect();
        let names = staying.iter().map(|&seat| referee.name(seat)).chain(joining.iter().copied());
        let mut steps = vec![Step::Players(names.cloned().collect())];
        for (new, &old) in Seat::all(staying.len()).zip(&staying) {
            steps.extend(referee.bot_at(old).map(|bot| Step::HandOver(new, Some(bot.clone()))));
        }
        steps.extend_from_slice(then);
        let record = Record { seed: referee.next_seed(), steps: &steps, ..referee.record() };
        let mut entry = JournalEntry::doing(format!("reset\n{record}"));
        entry.facts.extend(joining.into_iter().map(|name| RoomFact::Seated { player: name.clone() }));
        self.commit(&entry.with(RoomFact::Told(RoomEvent::Reseated)))
    }

    /// `host NAME`.
    pub(super) fn pass_on_hosting(&mut self, name: &At<Name>) -> Result<(), Rejection> {
        if let Some(absent) = self.ledger.data.members.absent_host() {
            return Err(Error::new(Code::NotAllowed, say!("room-stays-host", player = absent.name)).into());
        }
        let heir = self.member_called(name)?;
        if heir.is_away {
            let refusal = Error::new(Code::NotAllowed, say!("room-heir-away", player = heir.name));
            return Err(refusal.advise(say!("room-heir-away-advice")).into());
        }
        self.commit(&JournalEntry::default().with(RoomFact::Host { player: heir.name.clone() }))
    }
}
