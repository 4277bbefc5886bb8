//! `new` and `rematch`.

use std::sync::Arc;

use super::{BotNames, Checkpoint, News, Notice, Objection, Referee};
use crate::game::engine::{MAX_PLAYERS, Seat, SetupError};
use crate::game::random::{Purpose, derive_one_way};
use crate::game::rules::{Opening, RuleSet, Rules};
use crate::language::{At, Name, NewMatch};
use crate::table::record::{BotName, Step, TableState};

const YOU: &str = "You";
/// One more than can be seated, in case the human has the name of one.
const BOT_NAMES: [&str; MAX_PLAYERS] = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"];
/// The bots that `new` seats against a person, unless told.
const USUAL_LEVEL: &str = "medium";
/// How many seats `new` deals unless told, without teams and with them.
const USUAL_SEATS: usize = 3;
const USUAL_TEAM_SEATS: usize = 4;

/// What a person who plays alone against bots has chosen, and will want again.
#[derive(Default)]
struct Habit {
    name: Option<Name>,
    seats: Option<usize>,
    level: Option<BotName>,
}

/// The kind of bot that `new` names, if it names one.
pub(super) fn level_of(new: &NewMatch, bots: &impl BotNames) -> Result<Option<BotName>, Objection> {
    let known =
        |word: &At<String>| bots.bot_named(&word.value).ok_or_else(|| Objection::UnknownLevel(word.clone()));
    new.level.as_ref().map(known).transpose()
}

impl Referee {
    /// Before a deal it keeps what has been set up. After one it keeps the rules, and moves on from the seed.
    pub(super) fn new_match(
        &mut self,
        new: &NewMatch,
        bots: &impl BotNames,
        checkpoint: &mut Checkpoint,
        news: &mut Vec<News>,
    ) -> Result<(), Objection> {
        let level = level_of(new, bots)?;
        let habit = self.habit();
        let rules = self.rules_for(new)?;
        let old = *self.rules();
        if self.game().is_some() {
            self.begin_next_game(rules, checkpoint);
        } else if rules != *self.rules() {
            self.rebuild(rules, self.seed())?;
        }
        self.tell_of_dropped_box(&old, news);
        let set = rules.base;
        if let Some(seats) = new.seats.as_ref().filter(|seats| !set.players().contains(&seats.value)) {
            return Err(Objection::Setup(SetupError::Players { set, seated: seats.value }, Some(seats.span)));
        }
        let habit = if self.opening() == Opening::YouAgainstBots { habit } else { Habit::default() };
        let usual = if rules.teams { USUAL_TEAM_SEATS } else { USUAL_SEATS };
        let habitual = habit.seats.filter(|&seats| rules.check_players(seats).is_ok());
        let seats = new.seats.as_ref().map(|seats| seats.value).or(habitual).unwrap_or(usual);
        let usual_level = (self.opening() == Opening::YouAgainstBots).then(|| USUAL_LEVEL.into());
        let level = level.or(habit.level).or(usual_level);
        self.seat_against_bots(seats, self.own_name.clone().or(habit.name), level, news)?;
        self.open_match(news)
    }

    fn habit(&self) -> Habit {
        let Some(human) = self.only_human().filter(|_| self.for_people) else { return Habit::default() };
        let level = self.seats().find_map(|seat| self.bot_at(seat)).cloned();
        Habit {
            name: Some(self.name(human).clone()),
            seats: level.as_ref().map(|_| self.names().len()),
            level,
        }
    }

    /// The rules of `set`, with the options that have been changed at this table, and its box if that fits them.
    fn with_own_changes(&self, set: RuleSet) -> Result<Rules, SetupError> {
        let mut rules = self.rules_of(set);
        self.options_set().try_for_each(|option| option.copy(self.rules(), &mut rules))?;
        Ok(self.keeping_the_box(rules))
    }

    fn keeping_the_box(&self, rules: Rules) -> Rules {
        let kept = rules.with_box(self.rules().card_box()).ok();
        kept.filter(|kept| kept.cards == rules.cards && kept.check_size().is_ok()).unwrap_or(rules)
    }

    fn rules_for(&self, new: &NewMatch) -> Result<Rules, SetupError> {
        let old = self.rules();
        let seats_fit =
            |set: RuleSet| new.seats.as_ref().is_none_or(|seats| set.players().contains(&seats.value));
        match new.set {
            Some(set) if self.game().is_some() => Ok(self.keeping_the_box(self.rules_of(set))),
            Some(set) => self.with_own_changes(set),
            // Someone who asks for a game for two wants that, more than the rule set they never chose.
            None if self.for_people && !seats_fit(old.base) && seats_fit(RuleSet::Official) => {
                self.with_own_changes(RuleSet::Official)
            }
            None => Ok(*old),
        }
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

    /// The seed of the game that follows this one.
    pub(crate) fn next_seed(&self) -> u64 {
        derive_one_way(self.seed(), Purpose::NextGame, 0)
    }

    fn begin_next_game(&mut self, rules: Rules, checkpoint: &mut Checkpoint) {
        self.begin_anew(TableState::new(rules, self.next_seed()), checkpoint);
    }

    fn open_match(&mut self, news: &mut Vec<News>) -> Result<(), Objection> {
        if self.opening() == Opening::YouAgainstBots {
            self.take(Step::Dealer(None), news)?;
            news.push(Notice::RulesChosen { rules: self.rules().base.name(), dropped: Vec::new() }.into());
            news.push(Notice::Seated { players: self.names().to_vec() }.into());
        }
        self.deal(Step::Start, news)
    }

    pub(super) fn seat_usual_bots(&mut self, news: &mut Vec<News>) -> Result<(), Objection> {
        self.seat_against_bots(USUAL_SEATS, None, None, news)
    }

    /// Fills the table with bots, except for the first seat if the rule set's opening has a human.
    fn seat_against_bots(
        &mut self,
        seats: usize,
        human: Option<Name>,
        level: Option<BotName>,
        news: &mut Vec<News>,
    ) -> Result<(), Objection> {
        let (names, humans): (Arc<[Name]>, usize) = match self.opening() {
            Opening::YouAgainstBots => {
                let human = human.unwrap_or_else(|| Name::known(YOU));
                let bots = BOT_NAMES.into_iter().map(Name::known).filter(|bot| !bot.looks_like(&human));
                ([human.clone()].into_iter().chain(bots).take(seats).collect(), 1)
            }
            Opening::BotsAlone => (Name::numbered(seats).into(), 0),
        };
        self.seat_humans(names, news)?;
        let level = level.unwrap_or_else(|| self.opening().bot().into());
        for seat in Seat::all(seats).skip(humans) {
            self.take(Step::HandOver(seat, Some(level.clone())), news)?;
        }
        Ok(())
    }
}
