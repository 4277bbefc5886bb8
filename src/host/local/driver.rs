//! Making the bots' moves, a turn at a time.

use std::sync::Arc;

use crate::game::engine::Seat;
use crate::host::arena::{Fault, Roster, SeatedBots, Thought};
use crate::table::record::Record;
use crate::table::referee::{FaultKind, News, Notice, Referee};

/// Is told of each fault as it happens, with the game up to that moment.
pub(crate) type FaultListener = Arc<dyn Fn(&Fault, Record<'_>) + Send + Sync>;

/// Whose moves the driver makes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whose {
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
    pub seated: SeatedBots,
}

impl Driver {
    pub(super) fn new(roster: Roster, on_fault: Option<FaultListener>) -> Self {
        Self { roster, on_fault, seated: SeatedBots::default() }
    }

    /// A driver with the same kinds of bot, and none seated.
    pub(super) fn fresh_copy(&self) -> Self {
        Self::new(self.roster.clone(), self.on_fault.clone())
    }

    /// Drops the bots that the `news` of a command has made out of date.
    pub(super) fn follow(&mut self, referee: &Referee, news: &[News]) {
        self.seated.dismiss(self.seated.outdated_by(news, referee).iter());
    }

    /// Makes one bot's moves, or deals one round, if that is for the driver to do. It tells whether it did.
    pub(super) fn step(&mut self, referee: &mut Referee, whose: Whose, news: &mut Vec<News>) -> bool {
        let Some(game) = referee.game() else { return false };
        let Some(asked) = game.to_ask() else {
            for seat in self.seated.programs().iter() {
                self.ask(seat, referee, news);
            }
            let first = news.len();
            let dealt = whose == Whose::Everyone && referee.next_round(news).is_ok();
            self.follow(referee, &news[first..]);
            return dealt;
        };
        let Some(asked) = (if whose == Whose::Bots { referee.bot_to_move() } else { Some(asked) }) else {
            return false;
        };
        let moved = self.ask(asked, referee, news).is_some();
        if !moved {
            if referee.is_driven(asked) {
                referee.switch_bots(false);
            }
            news.push(Notice::Interrupted.into());
        }
        moved
    }

    /// Makes the moves of `seat`, unless its program cannot start or the bots must stop.
    fn ask(&mut self, seat: Seat, referee: &mut Referee, news: &mut Vec<News>) -> Option<()> {
        let Thought { mut bot, mut actions, fault } = self.seated.ask(seat, &self.roster, referee)?.think();
        let has_not_started = fault.as_ref().is_some_and(|(fault, _)| fault.kind == FaultKind::StartFailure);
        let must_stop = has_not_started || self.roster.interrupt().is_raised();
        if must_stop {
            // Its choice is thrown away, so it must start afresh. A program has its grace meanwhile.
            actions.clear();
            bot.contestant.end_input();
        }
        if !must_stop || bot.contestant.is_dismissed() {
            self.seated.put_back(bot);
        }

        let mut actions = actions.into_iter();
        if let Some((fault, before)) = fault {
            actions.by_ref().take(before).try_for_each(|action| referee.perform(seat, action, news)).ok()?;
            news.push(Notice::Fault { player: referee.name(seat).clone(), kind: fault.kind }.into());
            self.on_fault.iter().for_each(|listener| listener(&fault, referee.record()));
        }
        actions.try_for_each(|action| referee.perform(seat, action, news)).ok().filter(|()| !must_stop)
    }
}
