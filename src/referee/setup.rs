//! The set-up commands, and the ways to begin a match.

use std::sync::Arc;

use super::{Checkpoint, News, Notice, Objection, Referee};
use crate::engine::{MAX_PLAYERS, Seat, SetupError};
use crate::language::{At, Name, Setup};
use crate::random::{Purpose, derive_one_way};
use crate::record::{Step, TableState};
use crate::rules::{Opening, RuleOption, RuleSet, Rules};

/// The seats of `new`, the human's first.
const NAMES: [&str; MAX_PLAYERS] = ["You", "Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy"];
/// How many seats `new` deals unless told, without teams and with them.
const USUAL_SEATS: usize = 3;
const USUAL_TEAM_SEATS: usize = 4;

impl Referee {
    pub(super) fn check_in_setup(&self) -> Result<(), Objection> {
        if self.game().is_some() { Err(Objection::AlreadyStarted) } else { Ok(()) }
    }

    pub(super) fn set_up(&mut self, setup: &Setup, news: &mut Vec<News>) -> Result<(), Objection> {
        self.check_in_setup()?;
        let notice = match setup {
            Setup::Rules(set) => {
                let dropped = self.rules().changes().map(RuleOption::name).collect();
                self.rebuild(Rules::new(*set), self.seed())?;
                Notice::RulesChosen { rules: set.name(), dropped }
            }
            Setup::Set(option, value) => {
                self.set_option(option, value)?;
                Notice::OptionSet { option: option.name(), value: option.get(self.rules()) }
            }
            Setup::Seed(seed) => {
                self.rebuild(*self.rules(), seed.unwrap_or_else(self.defaults.random_seed))?;
                Notice::Seeded
            }
            Setup::Players(names) => {
                self.check_names(names)?;
                self.seat_humans(At::values(names), news)?;
                Notice::Seated { players: self.names().to_vec() }
            }
            Setup::Dealer(name) => {
                let seat = name.as_ref().map(|name| self.seat(name)).transpose()?;
                self.take(Step::Dealer(seat), news)?;
                Notice::DealerChosen { player: seat.map(|seat| self.name(seat).clone()) }
            }
            Setup::Start => {
                if self.names().is_empty() && self.opening() == Opening::BotsAlone {
                    self.seat_defaults(USUAL_SEATS, news)?;
                }
                return self.deal(Step::Start, news);
            }
        };
        news.push(notice.into());
        Ok(())
    }

    fn opening(&self) -> Opening {
        self.rules().base.profile().opening
    }

    /// Takes new rules or a new seed, and with them a new deck.
    fn rebuild(&mut self, rules: Rules, seed: u64) -> Result<(), Objection> {
        if self.state.setup.is_edited() {
            return Err(Objection::WouldRebuildDeck);
        }
        self.reconfigure(rules, seed);
        Ok(())
    }

    /// The rules and the seed are no steps, as a record begins with their final values.
    fn reconfigure(&mut self, rules: Rules, seed: u64) {
        Arc::make_mut(&mut self.state.setup).reconfigure(rules, seed);
        self.history.note_change();
    }

    fn set_option(&mut self, option: &'static RuleOption, value: &At<String>) -> Result<(), Objection> {
        let mut rules = *self.rules();
        option.set(&mut rules, &value.value).map_err(|_| Objection::BadValue(option, value.clone()))?;
        if rules.deck() != self.rules().deck() {
            return self.rebuild(rules, self.seed());
        }
        self.reconfigure(rules, self.seed());
        Ok(())
    }

    pub(crate) fn next_round(&mut self, news: &mut Vec<News>) -> Result<(), Objection> {
        self.deal(Step::NextRound, news)
    }

    fn deal(&mut self, step: Step, news: &mut Vec<News>) -> Result<(), Objection> {
        self.take(step, news)?;
        self.announce_turn(news);
        Ok(())
    }

    /// Before a deal it keeps what has been set up. After one it keeps the rules, and moves on from the seed.
    pub(super) fn new_match(
        &mut self,
        set: Option<RuleSet>,
        seats: Option<&At<usize>>,
        checkpoint: &mut Checkpoint,
        news: &mut Vec<News>,
    ) -> Result<(), Objection> {
        let old = *self.rules();
        if self.game().is_some() {
            self.begin_next_game(set.map_or(old, Rules::new), checkpoint);
        } else if let Some(set) = set.filter(|&set| set != old.base) {
            let mut rules = Rules::new(set);
            old.changes().try_for_each(|option| option.copy(&old, &mut rules)).map_err(SetupError::from)?;
            self.rebuild(rules, self.seed())?;
        }
        let set = self.rules().base;
        if let Some(seats) = seats.filter(|seats| !set.players().contains(&seats.value)) {
            return Err(Objection::Setup(SetupError::Players { set, seated: seats.value }, Some(seats.span)));
        }
        let usual = if self.rules().teams { USUAL_TEAM_SEATS } else { USUAL_SEATS };
        self.seat_defaults(seats.map_or(usual, |seats| seats.value), news)?;
        self.open_match(news)
    }

    pub(super) fn rematch(
        &mut self,
        checkpoint: &mut Checkpoint,
        news: &mut Vec<News>,
    ) -> Result<(), Objection> {
        self.started()?;
        let TableState { names, bots, .. } = self.state.clone();
        self.begin_next_game(*self.rules(), checkpoint);
        self.seat_humans(names, news)?;
        for (seat, bot) in self.seats().zip(bots.iter()).filter(|(_, bot)| bot.is_some()) {
            self.take(Step::HandOver(seat, bot.clone()), news)?;
        }
        self.open_match(news)
    }

    fn begin_next_game(&mut self, rules: Rules, checkpoint: &mut Checkpoint) {
        let seed = derive_one_way(self.seed(), Purpose::NextGame, 0);
        self.begin_anew(TableState::new(rules, seed), checkpoint);
    }

    fn open_match(&mut self, news: &mut Vec<News>) -> Result<(), Objection> {
        if self.opening() == Opening::YouAgainstBots {
            self.take(Step::Dealer(None), news)?;
            news.push(Notice::RulesChosen { rules: self.rules().base.name(), dropped: Vec::new() }.into());
            news.push(Notice::Seated { players: self.names().to_vec() }.into());
        }
        self.deal(Step::Start, news)
    }

    fn seat_defaults(&mut self, seats: usize, news: &mut Vec<News>) -> Result<(), Objection> {
        let (names, humans) = match self.opening() {
            Opening::YouAgainstBots => (NAMES[..seats].iter().copied().map(Name::known).collect(), 1),
            Opening::BotsAlone => (Name::numbered(seats).into(), 0),
        };
        self.seat_humans(names, news)?;
        for seat in Seat::all(seats).skip(humans) {
            self.take(Step::HandOver(seat, Some(self.opening().bot().into())), news)?;
        }
        Ok(())
    }
}
