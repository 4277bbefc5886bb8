//! The bots of a room. Each thinks in a job of its own, and its move counts only if the game has not moved on.

use super::entry::{JournalEntry, RoomFact};
use super::ledger::{Ledger, Update};
use super::{Effort, Job, JobResult, Output, Room};
use crate::bots::BotKind;
use crate::game::engine::{Action, MAX_PLAYERS, Seat, SeatSet};
use crate::host::arena::{Dismissed, Entrant, SeatedBots, Thought};
use crate::output::protocol::RoomEvent;
use crate::table::referee::{News, Referee};

#[derive(Default)]
pub(super) struct Bots {
    seated: SeatedBots,
    is_one_thinking: bool,
    /// Counts the changes of seats. A bot that was thinking during one is not seated again.
    seating: u64,
    /// Who has let the chance since the last move go by.
    declined: SeatSet,
    /// The programs that are still to be told how the round ended.
    uninformed: SeatSet,
}

/// A bot's thought, with the room's last move and its seating when the bot was asked.
pub(crate) struct DatedThought {
    thought: Thought,
    last_move: u64,
    seating: u64,
}

impl Bots {
    /// The bot to ask next: one with a chance out of turn, or else one on turn. No human is waited for.
    pub(super) fn next_to_ask(&self, referee: &Referee) -> Option<Seat> {
        let game = referee.game().filter(|_| !self.is_one_thinking)?;
        let Some(turn) = game.turn() else { return self.uninformed.iter().next() };
        let chances = game.chances().iter().filter(|&seat| !self.declined.contains(seat));
        chances.chain([turn]).find(|&seat| !referee.is_human(seat))
    }

    /// Takes note of a push, and gives the work of sending away the bots that it has made out of date.
    pub(super) fn follow(&mut self, ledger: &Ledger, update: &Update) -> Option<Output> {
        let outdated = match update.begins_anew() {
            true => Seat::all(MAX_PLAYERS).collect(),
            false => self.seated.outdated_by(&update.news, &ledger.referee),
        };
        if update.news.iter().any(|news| News::entry(news).is_some()) {
            self.declined = SeatSet::NONE;
            self.uninformed = self.seated.programs();
        }
        if outdated.is_empty() {
            return None;
        }
        self.seating += 1;
        self.uninformed = self.uninformed.iter().filter(|&seat| !outdated.contains(seat)).collect();
        send_away(self.seated.dismiss(outdated.iter()))
    }
}

/// A program has some seconds to exit, for which the room does not wait.
fn send_away(bots: Dismissed) -> Option<Output> {
    let is_slow = bots.0.iter().any(|bot| bot.contestant.is_program());
    let run = Box::new(move || {
        drop(bots);
        JobResult::Nothing
    });
    is_slow.then_some(Output::Work(Job { effort: Effort::Program, run }))
}

impl Room {
    pub(super) fn ask_bot(&mut self, seat: Seat) {
        let Some(turn) = self.bots.seated.ask(seat, &self.config.roster, &self.ledger.referee) else {
            return;
        };
        let effort = match turn.kind {
            Entrant::BuiltIn(BotKind::Expert { .. }) => Effort::Search,
            Entrant::BuiltIn(_) | Entrant::Own(_) => Effort::Slight,
            Entrant::Program(_) => Effort::Program,
        };
        let last_move = self.ledger.data.last_move;
        let seating = self.bots.seating;
        let run = Box::new(move || {
            JobResult::Thought(DatedThought { thought: turn.think(), last_move, seating }.into())
        });
        self.bots.is_one_thinking = true;
        self.bots.uninformed = self.bots.uninformed.without(seat);
        self.outputs.push(Output::Work(Job { effort, run }));
    }

    pub(super) fn act_on(&mut self, DatedThought { thought, last_move, seating }: DatedThought) {
        let Thought { bot, mut actions, fault } = thought;
        let seat = bot.seat;
        self.bots.is_one_thinking = false;
        if seating != self.bots.seating {
            return self.outputs.extend(send_away(Dismissed(vec![bot])));
        }
        self.bots.seated.put_back(bot);
        let has_heard_its_draw = actions.len() > 1;
        let is_in_time = last_move == self.ledger.data.last_move && self.clocks.is_running();
        if !is_in_time {
            actions.clear();
        } else if actions == [Action::Wait] {
            self.bots.declined = self.bots.declined.with(seat);
            actions.clear();
        }
        let mut entry = JournalEntry::doing(self.commands_for(seat, &actions));
        if let Some(kind) = fault.map(|(fault, _)| fault.kind) {
            tracing::warn!(room = %self.code, %kind, "an outside bot failed");
            entry = entry.with(RoomFact::Told(RoomEvent::Fault {
                player: self.ledger.referee.name(seat).clone(),
                kind,
            }));
        }
        let is_empty = entry.commands.is_empty() && entry.facts.is_empty();
        let has_failed = !is_empty && self.commit(&entry).is_err();
        if has_failed {
            self.clocks.back_off();
        }
        if has_heard_its_draw && (has_failed || !is_in_time) {
            self.outputs.extend(send_away(self.bots.seated.dismiss([seat])));
        }
    }
}
