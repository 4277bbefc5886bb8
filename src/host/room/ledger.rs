//! All of a room that its journal holds, and what each entry does to that.

use serde::{Deserialize, Serialize};

use super::entry::{self, Damage, JournalEntry, RoomFact};
use super::keys::TokenHash;
use crate::game::cards::{Edition, Side};
use crate::game::engine::{Event, Seat};
use crate::game::rules::{RuleOption, Rules};
use crate::language::{Change, Command, Control, Line, Name, TableCommand, Venue, Vocabulary, find_seat};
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
    /// In the order in which they came, which is their order as hosts.
    pub members: Vec<Member>,
    pub settings: Settings,
}

/// A person who holds a seat.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub name: Name,
    pub token: TokenHash,
    pub is_away: bool,
    /// The number of the first event whose secret is theirs. The seat may have been another's before.
    pub first_event: usize,
}

/// What an entry has to tell, in order.
#[derive(Default)]
pub(super) struct Update {
    pub causes: Vec<RoomEvent>,
    pub news: Vec<News>,
    pub new_host: Option<RoomEvent>,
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

/// Whether `line` is in the language, under any deck.
pub(super) fn is_command(line: &str) -> bool {
    let line = Line::new(line);
    let mut decks =
        Edition::ALL.into_iter().flat_map(|edition| Side::ALL.map(|side| Vocabulary { edition, side }));
    decks.any(|deck| line.parse(deck, Venue::Script).is_ok())
}

impl RoomData {
    pub(super) fn member(&self, token: &TokenHash) -> Option<&Member> {
        self.members.iter().find(|member| member.token == *token)
    }

    pub(super) fn member_named(&self, name: &Name) -> Option<&Member> {
        self.members.iter().find(|member| member.name == *name)
    }

    /// The first of those who are connected, or if no one is, the first of all.
    pub(super) fn host(&self) -> Option<&Member> {
        self.members.iter().find(|member| !member.is_away).or(self.members.first())
    }

    fn member_mut(&mut self, name: &Name) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.name == *name)
    }

    fn note(&mut self, event: &RoomEvent) -> Result<(), Unplayable> {
        match *event {
            RoomEvent::Away { ref player } => {
                self.member_mut(player).ok_or(Unplayable::Nonsense)?.is_away = true
            }
            RoomEvent::Returned { ref player } => {
                self.member_mut(player).ok_or(Unplayable::Nonsense)?.is_away = false
            }
            RoomEvent::Locked { on } => self.settings.locked = on,
            RoomEvent::ClockSet { seconds } => self.settings.clock = seconds,
            RoomEvent::PaceSet { ms } => self.settings.pace = ms,
            RoomEvent::HintsSet { on } => self.settings.hints = on,
            RoomEvent::Reseated => {
                self.members.iter_mut().for_each(|member| member.first_event = 0);
                self.round_began = self.seq;
                self.last_move = self.seq;
            }
            RoomEvent::Said { .. }
            | RoomEvent::Unseated { .. }
            | RoomEvent::HostChanged { .. }
            | RoomEvent::ClockWarning { .. }
            | RoomEvent::TimedOut { .. }
            | RoomEvent::Fault { .. } => {}
        }
        Ok(())
    }

    fn follow(&mut self, news: &News) {
        if let Some(entry) = news.entry() {
            self.last_move = self.seq;
            if matches!(entry.event, Event::RoundStarted { .. }) {
                self.round_began = self.seq;
            }
        }
        if let Some(Notice::Renamed { player, was }) = news.notice()
            && let Some(member) = self.member_mut(was)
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
        match self.carry_out(entry, &mut before) {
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
            match fact {
                RoomFact::Restated(data) => self.data.clone_from(data),
                RoomFact::Admitted { player, token } => {
                    let seat = self.seat_named(player).ok_or(Unplayable::Nonsense)?;
                    let name = self.referee.name(seat).clone();
                    self.data.members.push(Member {
                        name,
                        token: token.clone(),
                        is_away: false,
                        first_event,
                    });
                }
                RoomFact::Released { player } => self.data.members.retain(|member| member.name != *player),
                RoomFact::Told(event) => {
                    self.data.note(event)?;
                    update.causes.push(event.clone());
                }
            }
        }
        // How the seats were put back is no news.
        if update.causes.contains(&RoomEvent::Reseated) {
            update.news.retain(|news| news.notice().is_none());
        }
        if let Some(Notice::RulesChosen { rules, .. }) = update.news.first().and_then(News::notice) {
            // What a room adds to every rule set is no change by the host.
            let own = old_rules.differences(Rules::new(old_rules.base).hiding_draws());
            update.news =
                vec![Notice::RulesChosen { rules, dropped: own.map(RuleOption::name).collect() }.into()];
        }
        let old_host = before.data.host().map(|host| &host.token);
        let new_host =
            self.data.host().filter(|host| !host.is_away && old_host.is_some_and(|old| *old != host.token));
        update.new_host = new_host.map(|host| RoomEvent::HostChanged { player: host.name.clone() });
        Ok(update)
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
        commands
    }

    pub(super) fn seat_named(&self, name: &Name) -> Option<Seat> {
        find_seat(name, self.referee.names())
    }

    /// The seat that `token` holds.
    pub(super) fn seat_of(&self, token: &TokenHash) -> Option<Seat> {
        self.seat_named(&self.data.member(token)?.name)
    }

    pub(super) fn member_at(&self, seat: Seat) -> Option<&Member> {
        self.data.member_named(self.referee.name(seat))
    }

    /// Whether `seat` is neither a person's nor a bot's any more.
    pub(super) fn is_given_up(&self, seat: Seat) -> bool {
        let has_left = self.referee.game().is_some_and(|game| game.has_left(seat));
        self.member_at(seat).is_none() && (has_left || self.referee.is_human(seat))
    }
}
