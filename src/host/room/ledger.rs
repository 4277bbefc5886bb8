//! All of a room that its journal holds, and what each entry does to that.

use serde::{Deserialize, Serialize};

use super::entry::{self, Damage, JournalEntry, RoomFact};
use super::keys::TokenHash;
use super::members::{Member, Members};
use crate::game::cards::{CardBox, Side};
use crate::game::engine::Event;
use crate::game::rules::{RuleOption, Rules};
use crate::language::{Change, Command, Control, Line, Locale, Name, TableCommand, Venue, Vocabulary};
use crate::output::protocol::{RoomEvent, Settings};
use crate::table::record::BotName;
use crate::table::referee::{Actor, BotNames, Checkpoint, Defaults, News, Notice, Objection, Referee};

pub(super) struct Ledger {
    pub referee: Referee,
    pub data: RoomData,
    /// The number of the journal's first entry, which restates those before it and is no push.
    pub first_seq: u64,
}

/// What a room holds besides its game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct RoomData {
    /// The number of the latest push.
    pub seq: u64,
    /// The latest push with an event of the game.
    pub last_move: u64,
    /// The push that began the round, or the set-up.
    pub round_began: u64,
    #[serde(flatten)]
    pub members: Members,
    pub settings: Settings,
    #[serde(default)]
    pub round: RoundNotes,
}

/// What is forgotten at each deal.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct RoundNotes {
    /// Whether a person has been dealt in late.
    pub has_latecomer: bool,
    /// Who has asked for a rematch.
    pub rematch: Vec<TokenHash>,
    /// Whether anyone may deal the next round.
    pub is_deal_open: bool,
}

/// What an entry has to tell, in order.
#[derive(Default)]
pub(super) struct Update {
    pub causes: Vec<RoomEvent>,
    pub news: Vec<News>,
    pub new_host: Option<RoomEvent>,
}

impl Update {
    /// Whether the table was cleared, and another game laid out.
    pub(super) fn begins_anew(&self) -> bool {
        self.causes.iter().any(|cause| matches!(cause, RoomEvent::Reseated | RoomEvent::Retried { .. }))
    }
}

/// The ledger as it was before an entry.
pub(super) struct Before {
    checkpoint: Option<Checkpoint>,
    data: RoomData,
}

pub(super) enum Unplayable {
    /// A line is no change to a game, or a fact names no player.
    Nonsense,
    Refused(Objection),
}

/// A journal may name an outside bot that the server no longer has. Its room must open all the same.
struct AnyBot;

impl BotNames for AnyBot {
    fn bot_named(&self, word: &str) -> Option<BotName> {
        Some(word.into())
    }

    fn names(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Whether `line` is in the language, under any deck. A card that none has may be one of the room's own.
pub(super) fn is_command(line: &str) -> bool {
    let line = Line::new(line);
    let mut decks =
        CardBox::ALL.into_iter().flat_map(|cards| Side::ALL.map(|side| Vocabulary { cards, side }));
    decks.any(|deck| line.parse(deck, Venue::Script).is_ok())
        || line.split_speaker().is_ok_and(|(_, said)| said.value.trim_start().starts_with("play "))
        || matches!(line.verb_name(Venue::Script), Some("copies" | "points"))
}

/// The options of `rules` that a host has set. What a room adds to every rule set is not among them.
pub(super) fn house_rules(rules: Rules) -> impl Iterator<Item = &'static RuleOption> {
    rules.differences(Rules::new(rules.base).hiding_draws())
}

impl RoomData {
    /// `None` if the event names no member.
    fn note(&mut self, event: &RoomEvent) -> Option<()> {
        match *event {
            RoomEvent::Away { ref player } => self.members.set_away(player, true)?,
            RoomEvent::Returned { ref player } => self.members.set_away(player, false)?,
            RoomEvent::Renamed { ref player, ref was } => {
                self.members.named_mut(was)?.name.clone_from(player)
            }
            RoomEvent::RematchAsked { ref player } => {
                self.round.rematch.push(self.members.named(player)?.token.clone());
            }
            RoomEvent::DealOpened => self.round.is_deal_open = true,
            RoomEvent::Locked { on } => self.settings.locked = on,
            RoomEvent::ClockSet { seconds } => self.settings.clock = seconds,
            RoomEvent::PaceSet { ms } => self.settings.pace = ms,
            RoomEvent::HintsSet { on } => self.settings.hints = on,
            RoomEvent::Reseated | RoomEvent::Retried { .. } => {
                self.members.iter_mut().for_each(|member| member.first_event = 0);
                self.begin_round();
            }
            RoomEvent::Said { .. }
            | RoomEvent::Queued { .. }
            | RoomEvent::Unseated { .. }
            | RoomEvent::HostChanged { .. }
            | RoomEvent::ClockWarning { .. }
            | RoomEvent::TimedOut { .. }
            | RoomEvent::Fault { .. } => {}
        }
        Some(())
    }

    fn begin_round(&mut self) {
        self.round_began = self.seq;
        self.last_move = self.seq;
        self.round = RoundNotes::default();
    }

    fn follow(&mut self, news: &News) {
        match news.entry().map(|entry| entry.event) {
            Some(Event::RoundStarted { .. }) => self.begin_round(),
            Some(_) => self.last_move = self.seq,
            None => {}
        }
        if let Some(Notice::Renamed { player, was }) = news.notice()
            && let Some(member) = self.members.named_mut(was)
        {
            member.name.clone_from(player);
        }
    }
}

impl Ledger {
    pub(super) fn new(rules: Rules, seed: u64) -> Self {
        let mut referee = Referee::new(Defaults { rules, seed: Some(seed), random_seed: || 0 });
        // So the record says, and `uno run` then replays the bots' moves instead of making its own.
        referee.switch_bots(false);
        referee.set_replaying(true);
        referee.note_version();
        Self { referee, data: RoomData::default(), first_seq: 0 }
    }

    /// The ledger after the entries of a journal's `text` up to number `last`, and the text that is left.
    /// `hear` is given each push on the way.
    pub(super) fn replay(
        text: &str,
        last: u64,
        mut hear: impl FnMut(&Self, &Update),
    ) -> Result<(Self, &str), Damage> {
        let mut ledger = Self::new(Rules::default(), 0);
        let (first, seq, mut rest) =
            JournalEntry::read(entry::after_heading(text)?).ok_or(Damage::NotAJournal)?;
        ledger.apply(&first).ok().filter(|_| ledger.data.seq == seq).ok_or(Damage::NotAJournal)?;
        ledger.first_seq = seq;
        while !rest.is_empty() && ledger.data.seq < last {
            let before = ledger.data.seq;
            let next = JournalEntry::read(rest).filter(|&(_, seq, _)| seq.checked_sub(1) == Some(before));
            let (entry, _, after) = next.ok_or(Damage::After(before))?;
            let (update, _) = ledger.apply(&entry).map_err(|_| Damage::After(before))?;
            hear(&ledger, &update);
            rest = after;
        }
        Ok((ledger, rest))
    }

    /// A journal of one entry, which leads to this ledger.
    pub(super) fn restatement(&self) -> String {
        let entry = JournalEntry::doing(self.referee.record().to_string())
            .with(RoomFact::Restated(self.data.clone()));
        entry::heading() + &entry.text(self.data.seq)
    }

    /// Makes `entry` the next push. On an error nothing has changed.
    pub(super) fn apply(&mut self, entry: &JournalEntry) -> Result<(Update, Before), Unplayable> {
        let mut before = Before { checkpoint: None, data: self.data.clone() };
        // An entry means the same whoever made it, and whoever it is replayed for.
        match Locale::ENGLISH.during(|| self.carry_out(entry, &mut before)) {
            Ok(update) => Ok((update, before)),
            Err(error) => {
                self.roll_back(before);
                Err(error)
            }
        }
    }

    pub(super) fn roll_back(&mut self, before: Before) {
        if let Some(checkpoint) = before.checkpoint {
            self.referee.roll_back(checkpoint);
        }
        self.data = before.data;
    }

    fn carry_out(&mut self, entry: &JournalEntry, before: &mut Before) -> Result<Update, Unplayable> {
        let first_event = self.referee.log().len();
        let old_rules = *self.referee.rules();
        let mut update = Update::default();
        self.data.seq = self.data.seq.saturating_add(1);
        for line in entry.commands.lines() {
            let checkpoint = self.execute(line, &mut update.news)?;
            before.checkpoint = before.checkpoint.take().or(checkpoint);
        }
        update.news.iter().for_each(|news| self.data.follow(news));
        for fact in &entry.facts {
            self.note(fact, first_event).ok_or(Unplayable::Nonsense)?;
            if let RoomFact::Told(event) = fact {
                update.causes.push(event.clone());
            }
        }
        // How the seats were put back is no news.
        if update.begins_anew() {
            update.news.retain(|news| news.notice().is_none());
        }
        if let [RoomEvent::Retried { .. }] = update.causes[..] {
            update.news = self.referee.log().recap().iter().cloned().map(News::Event).collect();
        }
        if let Some(Notice::RulesChosen { rules, .. }) = update.news.first().and_then(News::notice) {
            let dropped =
                house_rules(old_rules).filter(|option| option.differs(&old_rules, self.referee.rules()));
            let chosen = Notice::RulesChosen { rules, dropped: dropped.map(RuleOption::name).collect() };
            update.news.retain(|news| matches!(news.notice(), Some(Notice::BoxDropped)));
            update.news.insert(0, chosen.into());
        }
        let old_host = before.data.members.host();
        let new_host =
            self.data.members.host().filter(|host| old_host.is_some_and(|old| old.token != host.token));
        update.new_host = new_host.map(|host| RoomEvent::HostChanged { player: host.name.clone() });
        Ok(update)
    }

    /// `first_event` is the number of the first event of the fact's entry. `None` if the fact names no player.
    fn note(&mut self, fact: &RoomFact, first_event: usize) -> Option<()> {
        let members = &mut self.data.members;
        match fact {
            RoomFact::Restated(data) => self.data.clone_from(data),
            RoomFact::Admitted { player, token } => {
                members.add(Member::newcomer(player, token));
                self.note_seated(player, first_event)?;
            }
            RoomFact::Queued { player, token } => members.add(Member::newcomer(player, token)),
            RoomFact::Seated { player } => self.note_seated(player, first_event)?,
            RoomFact::Released { player } => members.remove(player),
            RoomFact::Host { player } => members.make_host(player)?,
            RoomFact::ActingHost { player } => members.make_acting_host(player)?,
            RoomFact::Told(event) => self.data.note(event)?,
        }
        Some(())
    }

    fn note_seated(&mut self, player: &Name, first_event: usize) -> Option<()> {
        let name = self.referee.name(self.seat_named(player)?).clone();
        let member = self.data.members.named_mut(player)?;
        *member = Member { name, is_waiting: false, first_event, ..member.clone() };
        let is_late = self.referee.phase().in_play() && self.data.round_began != self.data.seq;
        self.data.round.has_latecomer |= is_late;
        Some(())
    }

    fn execute(&mut self, line: &str, news: &mut Vec<News>) -> Result<Option<Checkpoint>, Unplayable> {
        let statement = Line::new(line)
            .parse(self.referee.vocabulary(), Venue::Script)
            .map_err(|_| Unplayable::Nonsense)?;
        let change = match &statement.command.value {
            Command::Change(change) => change,
            Command::Control(Control::Table(TableCommand::Version(_))) => return Ok(None),
            _ => return Err(Unplayable::Nonsense),
        };
        let actor = self.referee.actor(statement.speaker.as_ref(), Actor::SPECTATOR);
        let checkpoint = actor.and_then(|actor| self.referee.execute(&actor, change, &AnyBot, news));
        checkpoint.map(Some).map_err(Unplayable::Refused)
    }

    /// The commands for an entry that makes `change`. Only here are names held to be told apart by eye, so that
    /// a journal does not depend on a release's tables of look-alikes.
    pub(super) fn rehearse(&mut self, actor: &Actor, change: &Change) -> Result<String, Objection> {
        self.referee.set_replaying(false);
        let commands = self.referee.rehearse(actor, change, &AnyBot);
        self.referee.set_replaying(true);
        self.referee.note_version();
        commands
    }
}
