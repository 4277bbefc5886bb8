//! The set-up commands: rules, seed, dealer, and the ways to begin a match.

use std::hash::{BuildHasher, RandomState};

use rand::TryRng;
use rand::rngs::SysRng;

use super::drive::Minds;
use super::history::Checkpoint;
use super::position::Position;
use super::reply::Notice;
use super::script::VERSION;
use super::{Code, Error, Reply, Table};
use crate::arena::Kind;
use crate::bots::BotKind;
use crate::engine::{Dealer, MAX_PLAYERS, SetupError};
use crate::language::{At, Name, Setup, excerpt, suggest};
use crate::random::{Purpose, derive_one_way};
use crate::rules::{RuleOption, RuleSet, Rules, Values};

/// The seats of `new`, the human's first.
const NAMES: [&str; MAX_PLAYERS] = ["You", "Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy"];
const DEFAULT_SEATS: usize = 3;

pub(super) fn random_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| RandomState::new().hash_one(std::time::SystemTime::now()))
}

impl Table {
    pub(super) fn set_up(
        &mut self,
        setup: &Setup,
        checkpoint: &mut Checkpoint,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        if !matches!(setup, Setup::Version(_) | Setup::New(..) | Setup::Rematch | Setup::Reset) {
            self.check_in_setup()?;
        }
        match setup {
            Setup::Version(At { value: VERSION, .. }) => {}
            Setup::Version(At { value, span }) => {
                let fix = if *value > VERSION { "; a newer release of uno is needed" } else { "" };
                let message =
                    format!("this is a version {value} game, and this release reads version {VERSION}{fix}");
                return Err(Error::new(Code::Version, message).at(*span));
            }
            Setup::Rules(set) => {
                let dropped = self.rules().changes().map(RuleOption::name).collect();
                self.rebuild(Rules::new(*set), self.seed())?;
                reply.notice(Notice::RulesChosen { rules: set.name(), dropped });
            }
            Setup::Set(option, value) => {
                self.set_option(option, value)?;
                reply.notice(Notice::OptionSet { option: option.name(), value: option.get(self.rules()) });
            }
            Setup::Seed(seed) => {
                self.rebuild(*self.rules(), seed.unwrap_or_else(random_seed))?;
                reply.notice(Notice::Seeded);
            }
            Setup::Players(names) => {
                self.seat_named(names)?;
                reply.notice(Notice::Seated { players: self.names().to_vec() });
            }
            Setup::Dealer(name) => {
                let seat = name.as_ref().map(|name| self.seat(name)).transpose()?;
                self.choose_dealer(seat.map_or(Dealer::Draw, Dealer::Seat))?;
                reply.notice(Notice::DealerChosen { player: seat.map(|seat| self.name(seat).clone()) });
            }
            Setup::Start => {
                if self.names().is_empty() && self.rules().base == RuleSet::Simple {
                    self.seat_defaults(DEFAULT_SEATS)?;
                }
                self.start(reply)?;
            }
            Setup::New(set, seats) => self.new_match(*set, seats.as_ref(), checkpoint, reply)?,
            Setup::Rematch => self.rematch(checkpoint, reply)?,
            Setup::Reset => {
                let (set, seed) = self.start;
                self.clear(Rules::new(set), seed.unwrap_or_else(random_seed), checkpoint);
                reply.notice(Notice::Reset);
            }
        }
        Ok(())
    }

    fn clear(&mut self, rules: Rules, seed: u64, checkpoint: &mut Checkpoint) {
        self.history.begin_anew(checkpoint);
        self.now = Position::new(rules, seed);
    }

    /// Takes new rules or a new seed, and with them a new deck.
    fn rebuild(&mut self, rules: Rules, seed: u64) -> Result<(), Error> {
        if self.now.setup.is_edited() {
            let message =
                "this would rebuild the deck, which has been edited or dealt from; give it first, or `reset`";
            return Err(Error::new(Code::WouldUndo, message));
        }
        self.setup_mut().reconfigure(rules, seed);
        Ok(())
    }

    fn set_option(&mut self, option: &RuleOption, value: &At<String>) -> Result<(), Error> {
        let (mut rules, seed) = (*self.rules(), self.seed());
        option.set(&mut rules, &excerpt(&value.value)).map_err(|error| {
            let words = if let Values::Words(words) = option.values() { words } else { &[] };
            let near = suggest(&value.value, words.iter().map(|&(word, _)| word));
            let advice = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            Error::new(Code::BadValue, format!("{error}{advice}")).at(value.span)
        })?;
        if rules.deck() != self.rules().deck() {
            return self.rebuild(rules, seed);
        }
        self.setup_mut().reconfigure(rules, seed);
        Ok(())
    }

    fn choose_dealer(&mut self, dealer: Dealer) -> Result<(), Error> {
        let choice =
            if let Dealer::Seat(seat) = dealer { self.name(seat).written() } else { "draw".to_owned() };
        self.history.write(format_args!("dealer {choice}"));
        self.build(|setup| Ok(setup.dealer(dealer)))
    }

    fn start(&mut self, reply: &mut Reply) -> Result<(), Error> {
        let setup = self.now.setup.clone();
        self.now.game = Some(setup.start(&mut self.history.sink(reply))?);
        self.minds = Minds::default();
        self.history.write(format_args!("start"));
        self.announce_turn(reply);
        Ok(())
    }

    /// Before a deal it keeps what has been set up; after one it keeps the rules and moves on from the seed.
    fn new_match(
        &mut self,
        set: Option<RuleSet>,
        seats: Option<&At<usize>>,
        checkpoint: &mut Checkpoint,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let old = *self.rules();
        if self.game().is_some() {
            self.clear(set.map_or(old, Rules::new), self.next_seed(), checkpoint);
        } else if let Some(set) = set.filter(|&set| set != old.base) {
            let mut rules = Rules::new(set);
            old.changes().try_for_each(|option| option.copy(&old, &mut rules)).map_err(SetupError::from)?;
            self.rebuild(rules, self.seed())?;
        }
        let set = self.rules().base;
        if let Some(seats) = seats.filter(|seats| !set.players().contains(&seats.value)) {
            return Err(Error::from(SetupError::Players { set, seated: seats.value }).at(seats.span));
        }
        let default = if self.rules().teams { 4 } else { DEFAULT_SEATS };
        self.seat_defaults(seats.map_or(default, |seats| seats.value))?;
        self.open_match(reply)
    }

    fn rematch(&mut self, checkpoint: &mut Checkpoint, reply: &mut Reply) -> Result<(), Error> {
        self.started()?;
        let Position { names, bots, .. } = self.now.clone();
        self.clear(*self.rules(), self.next_seed(), checkpoint);
        self.seat_players(names.to_vec())?;
        for (seat, kind) in self.seats().zip(bots.iter()).filter(|(_, kind)| kind.is_some()) {
            self.hand_over(seat, kind.clone());
        }
        self.open_match(reply)
    }

    fn next_seed(&self) -> u64 {
        derive_one_way(self.seed(), Purpose::NextGame, 0)
    }

    /// Draws for the dealer and deals. The simple game has its own first player, and its own words.
    fn open_match(&mut self, reply: &mut Reply) -> Result<(), Error> {
        let set = self.rules().base;
        if set != RuleSet::Simple {
            self.choose_dealer(Dealer::Draw)?;
            reply.notice(Notice::RulesChosen { rules: set.name(), dropped: Vec::new() });
            reply.notice(Notice::Seated { players: self.names().to_vec() });
        }
        self.start(reply)
    }

    /// Seats you against bots, or for the simple game bots alone.
    fn seat_defaults(&mut self, seats: usize) -> Result<(), Error> {
        let (names, humans, kind) = match self.rules().base {
            RuleSet::Simple => (Name::numbered(seats), 0, BotKind::Simple),
            _ => (NAMES[..seats].iter().map(|name| Name::known(name)).collect(), 1, BotKind::DEFAULT),
        };
        self.seat_players(names)?;
        self.seats().skip(humans).for_each(|seat| self.hand_over(seat, Some(Kind::BuiltIn(kind))));
        Ok(())
    }

    pub(super) fn next_round(&mut self, reply: &mut Reply) -> Result<(), Error> {
        let mut game = self.started()?.clone();
        game.next_round(&mut self.history.sink(reply))?;
        self.now.game = Some(game);
        self.history.write(format_args!("next"));
        self.minds.restart_the_fallen();
        self.announce_turn(reply);
        Ok(())
    }
}
