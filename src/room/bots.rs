//! The bots of a room. Each thinks in a job of its own, and its move counts only if the game has not moved on.

use super::entry::{Entry, Fact};
use super::ledger::{Ledger, Tidings};
use super::{Effort, Job, JobResult, Output, Room};
use crate::arena::{Kind, SeatedBot};
use crate::bots::BotKind;
use crate::engine::{Action, AnySink, Event, Game, MAX_PLAYERS, Phase, Seat, SeatSet};
use crate::protocol::{FaultKind, RoomEvent};
use crate::redact;
use crate::referee::{News, Notice, Referee};

#[derive(Default)]
pub(super) struct Bots {
    seated: [Option<SeatedBot>; MAX_PLAYERS],
    is_one_thinking: bool,
    /// Counts the changes of seats. A bot that was thinking during one is not seated again.
    seating: u64,
    /// Who has let the chance since the last move go by.
    declined: SeatSet,
    /// The programs that are still to be told how the round ended.
    uninformed: SeatSet,
}

pub(crate) struct Thought {
    seat: Seat,
    bot: SeatedBot,
    /// A draw comes with what follows it, since a pause between the two would tell that the card fits.
    actions: Vec<Action>,
    fault: Option<FaultKind>,
    /// The room's last move and its seating when the bot was asked.
    asked_at: (u64, u64),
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
    pub(super) fn follow(&mut self, ledger: &Ledger, tidings: &Tidings) -> Option<Output> {
        let mut outdated = SeatSet::NONE;
        let everyone: SeatSet = Seat::all(MAX_PLAYERS).collect();
        for news in &tidings.news {
            match (news.entry().map(|entry| entry.event), news.notice()) {
                // A program is told the names once, when it is seated.
                (Some(Event::Joined { .. }), _) | (_, Some(Notice::Renamed { .. })) => outdated = everyone,
                (Some(Event::RoundStarted { .. }), _) => {
                    outdated = self.those(|bot| bot.contestant.is_down())
                }
                (_, Some(Notice::SeatChanged { player, .. })) => {
                    outdated = outdated.iter().chain(ledger.seat_named(player)).collect();
                }
                _ => {}
            }
        }
        if tidings.causes.contains(&RoomEvent::Reseated) {
            outdated = everyone;
        }
        if tidings.news.iter().any(|news| News::entry(news).is_some()) {
            self.declined = SeatSet::NONE;
            self.uninformed = self.those(|bot| bot.contestant.is_program());
        }
        if outdated.is_empty() {
            return None;
        }
        self.seating += 1;
        self.uninformed = self.uninformed.iter().filter(|&seat| !outdated.contains(seat)).collect();
        send_away(outdated.iter().filter_map(|seat| self.seated[seat].take()).collect())
    }

    fn those(&self, is_meant: impl Fn(&SeatedBot) -> bool) -> SeatSet {
        Seat::all(MAX_PLAYERS).filter(|&seat| self.seated[seat].as_ref().is_some_and(&is_meant)).collect()
    }
}

/// A program has some seconds to exit, for which the room does not wait.
fn send_away(mut bots: Vec<SeatedBot>) -> Option<Output> {
    bots.retain(|bot| bot.contestant.is_program());
    let is_needed = !bots.is_empty();
    let run = Box::new(move || {
        bots.iter_mut().for_each(|bot| bot.contestant.end_input());
        JobResult::Nothing
    });
    is_needed.then_some(Output::Work(Job { effort: Effort::Program, run }))
}

/// The moves of `bot` for the rest of its turn or its chance. It is told what its own draw gives.
fn think(bot: &mut SeatedBot, seat: Seat, mut game: Game) -> Vec<Action> {
    if game.turn().is_none() {
        bot.contestant.end_round();
        return Vec::new();
    }
    let mut actions = Vec::new();
    loop {
        let action = game.view(seat).without_needless_call(bot.contestant.choose(&game));
        actions.push(action);
        let side = game.side();
        let mut events = Vec::new();
        let mut note: AnySink<'_> = &mut |event, secret| events.push(redact::Entry::new(event, side, secret));
        let outcome = game.apply(seat, action, &mut note);
        if outcome.is_err() || action != Action::Draw || game.phase() != Phase::Drawn {
            return actions;
        }
        bot.hear(&events);
    }
}

impl Room {
    pub(super) fn ask_bot(&mut self, seat: Seat) {
        let referee = &self.ledger.referee;
        let Some(game) = referee.game().cloned() else { return };
        // The server may have been started again without an outside bot's flag.
        let kind = referee.bot_at(seat).and_then(|name| self.house.roster.kind(name));
        let kind = kind.unwrap_or(Kind::BuiltIn(BotKind::Hard));
        let effort = match kind {
            Kind::BuiltIn(BotKind::Expert { .. }) => Effort::Search,
            Kind::BuiltIn(_) | Kind::Own(_) => Effort::Slight,
            Kind::Program(_) => Effort::Program,
        };
        let invitation = self.house.roster.invite(kind, seat, referee);
        let first_event = invitation.first_event(referee.log());
        let mut seated = self.bots.seated[seat].take();
        let backlog = match &mut seated {
            Some(bot) => bot.backlog(referee.log()).to_vec(),
            None => referee.log().since(first_event).to_vec(),
        };
        let asked_at = (self.ledger.roll.last_move, self.bots.seating);
        let run = Box::new(move || {
            let mut bot = seated.unwrap_or_else(|| invitation.accept(first_event));
            bot.hear(&backlog);
            let actions = think(&mut bot, seat, game);
            let fault = bot.contestant.take_fault().map(|fault| fault.kind);
            JobResult::Thought(Box::new(Thought { seat, bot, actions, fault, asked_at }))
        });
        self.bots.is_one_thinking = true;
        self.bots.uninformed = self.bots.uninformed.without(seat);
        self.outputs.push(Output::Work(Job { effort, run }));
    }

    pub(super) fn act_on(&mut self, Thought { seat, bot, mut actions, fault, asked_at }: Thought) {
        self.bots.is_one_thinking = false;
        let (last_move, seating) = asked_at;
        if seating != self.bots.seating {
            return self.outputs.extend(send_away(vec![bot]));
        }
        self.bots.seated[seat] = Some(bot);
        let has_heard_its_draw = actions.len() > 1;
        let is_in_time = last_move == self.ledger.roll.last_move && self.clocks.is_running();
        if !is_in_time {
            actions.clear();
        } else if actions == [Action::Wait] {
            self.bots.declined = self.bots.declined.with(seat);
            actions.clear();
        }
        let mut entry = Entry::doing(self.commands_for(seat, &actions));
        if let Some(kind) = fault {
            tracing::warn!(room = %self.code, %kind, "an outside bot failed");
            entry = entry
                .with(Fact::Told(RoomEvent::Fault { player: self.ledger.referee.name(seat).clone(), kind }));
        }
        let is_empty = entry.commands.is_empty() && entry.facts.is_empty();
        let has_failed = !is_empty && self.commit(&entry).is_err();
        if has_failed {
            self.clocks.back_off();
        }
        if has_heard_its_draw && (has_failed || !is_in_time) {
            self.outputs.extend(send_away(self.bots.seated[seat].take().into_iter().collect()));
        }
    }
}
