//! Making the bots' moves, one at a time.

use std::sync::Arc;

use crate::arena::{Fault, Roster, SeatedBot};
use crate::engine::{Event, MAX_PLAYERS, Seat};
use crate::language::find_seat;
use crate::protocol::FaultKind;
use crate::record::Record;

use crate::referee::{News, Notice, Referee};

/// Is told of each fault as it happens, with the game up to that moment.
pub(crate) type FaultListener = Arc<dyn Fn(&Fault, Record<'_>) + Send + Sync>;

/// Whose moves the driver makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// The bots', until a human must decide or the round ends.
    Bots,
    /// Everyone's, to the end of the match.
    Everyone,
}

/// The bots at a table.
#[derive(Default)]
pub(super) struct Driver {
    pub roster: Roster,
    on_fault: Option<FaultListener>,
    seated: [Option<SeatedBot>; MAX_PLAYERS],
}

impl Driver {
    pub(super) fn new(roster: Roster, on_fault: Option<FaultListener>) -> Self {
        Self { roster, on_fault, seated: Default::default() }
    }

    /// A driver with the same kinds of bot, and none seated.
    pub(super) fn fresh_copy(&self) -> Self {
        Self::new(self.roster.clone(), self.on_fault.clone())
    }

    /// Drops the bots that the `news` of a command has made out of date.
    pub(super) fn follow(&mut self, referee: &Referee, news: &[News]) {
        for news in news {
            match news.entry().map(|entry| entry.event) {
                Some(Event::RoundStarted { round: 1, .. } | Event::Joined { .. }) => self.dismiss_all(),
                Some(Event::RoundStarted { .. }) => self.dismiss_the_fallen(),
                _ => {}
            }
            match news.notice() {
                // A program is told the names once, when it is seated.
                Some(Notice::Reset | Notice::Renamed { .. }) => self.dismiss_all(),
                Some(Notice::SeatChanged { player, .. }) => {
                    if let Some(seat) = find_seat(player, referee.names()) {
                        self.seated[seat] = None;
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn dismiss_all(&mut self) {
        // All are told first, so that their graces run side by side.
        self.seated.iter_mut().flatten().for_each(|bot| bot.contestant.end_input());
        self.seated = Default::default();
    }

    /// Drops each bot that has failed, so that it is started again.
    fn dismiss_the_fallen(&mut self) {
        for bot in &mut self.seated {
            bot.take_if(|bot| bot.contestant.is_down());
        }
    }

    /// Makes one move, or deals one round, if that is in `scope`. It tells whether it did.
    pub(super) fn step(&mut self, referee: &mut Referee, scope: Scope, news: &mut Vec<News>) -> bool {
        let Some(game) = referee.game() else { return false };
        let Some(asked) = game.to_ask() else {
            self.tell_results(referee, news);
            let dealt = scope == Scope::Everyone && referee.next_round(news).is_ok();
            if dealt {
                self.dismiss_the_fallen();
            }
            return dealt;
        };
        if scope == Scope::Bots && referee.bot_to_move().is_none() {
            return false;
        }
        let moved = self.move_for(asked, referee, news).is_some();
        if !moved {
            if referee.is_driven(asked) {
                referee.switch_bots(false);
            }
            news.push(Notice::Interrupted.into());
        }
        moved
    }

    /// Makes a move for `seat`, unless its program cannot start or the bots must stop.
    fn move_for(&mut self, seat: Seat, referee: &mut Referee, news: &mut Vec<News>) -> Option<()> {
        self.seated[seat].take_if(|bot| bot.contestant.is_dismissed());
        if self.seated[seat].is_none() {
            self.seated[seat] = Some(self.seat_bot(seat, referee)?);
        }
        let bot = self.seated[seat].as_mut()?;
        bot.catch_up(referee.log());
        let action = bot.contestant.choose(referee.game()?);
        if self.report_fault(seat, referee, news) == Some(FaultKind::StartFailure) {
            self.seated[seat] = None;
            return None;
        }
        if self.roster.interrupt().is_raised() {
            // Its choice is thrown away, so a program must start afresh. It has its grace meanwhile.
            self.seated[seat].as_mut()?.contestant.end_input();
            return None;
        }
        referee.perform(seat, action, news).ok()
    }

    /// The bot for `seat`. In a human's seat that is the rule set's usual one.
    fn seat_bot(&self, seat: Seat, referee: &Referee) -> Option<SeatedBot> {
        let usual = referee.rules().base.profile().opening.bot();
        let kind = self.roster.kind(referee.bot_at(seat).map_or(usual, |name| name))?;
        let invitation = self.roster.invite(kind, seat, referee);
        Some(invitation.accept(invitation.first_event(referee.log())))
    }

    fn tell_results(&mut self, referee: &Referee, news: &mut Vec<News>) {
        for seat in referee.seats() {
            if let Some(bot) = &mut self.seated[seat] {
                bot.catch_up(referee.log());
                bot.contestant.end_round();
                self.report_fault(seat, referee, news);
            }
        }
    }

    fn report_fault(&mut self, seat: Seat, referee: &Referee, news: &mut Vec<News>) -> Option<FaultKind> {
        let fault = self.seated[seat].as_mut()?.contestant.take_fault()?;
        news.push(Notice::Fault { player: referee.name(seat).clone(), kind: fault.kind }.into());
        if let Some(listener) = &self.on_fault {
            listener(&fault, referee.record());
        }
        Some(fault.kind)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.dismiss_all();
    }
}
