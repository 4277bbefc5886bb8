//! The tables at which a network practises.

use crate::bots::search::critic::OpponentMix;
use crate::game::engine::{MAX_PLAYERS, Seat};
use crate::game::random::Stream;
use crate::game::rules::{
    Draw, Drawn, ExtraWilds, Four, LastCard, RuleSet, Rules, Scoring, SevenZero, Stacking,
};

/// Who decides for a seat, numbered by their place in [`OpponentMix::styles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The network in training, trying moves and learning from them.
    Pupil = 0,
    Random = 1,
    Basic = 2,
    /// The network of `hard`: finished, or as it stands if it is the one in training.
    Hard = 3,
}

/// The set-up of one practice round.
pub(super) struct PracticeTable {
    pub rules: Rules,
    pub players: usize,
    pub roles: [Role; MAX_PLAYERS],
    /// Whether all but the pupils challenge every Wild Draw Four.
    pub challengers: bool,
    pub scores: [u32; MAX_PLAYERS],
    /// Whether the round is judged by what it does for the match.
    pub is_for_the_match: bool,
}

impl PracticeTable {
    /// A table for the networks of plain rounds.
    pub fn plain(stream: &mut Stream) -> Self {
        let players = match stream.below(100) {
            0..12 => 2,
            12..32 => 3,
            32..95 => 4,
            _ => 5 + stream.below(6),
        };
        let mut rules =
            if stream.below(100) < 88 { Rules::new(RuleSet::Official) } else { house_rules(players, stream) };
        rules.turn_limit = 400;
        let seating = stream.below(100);
        let mut roles = [Role::Pupil; MAX_PLAYERS];
        for seat in Seat::all(players) {
            roles[seat] = match seating {
                0..32 => Role::Random,
                32..47 => Role::Basic,
                47..82 => Role::Hard,
                82..90 => Role::Pupil,
                _ => [Role::Random, Role::Basic, Role::Hard, Role::Pupil][stream.below(4)],
            };
        }
        roles[stream.below(players)] = Role::Pupil;
        let challengers = stream.below(100) < 12;
        Self { rules, players, roles, challengers, scores: [0; MAX_PLAYERS], is_for_the_match: false }
    }

    /// A table of two for plain rounds, most often against `hard`.
    pub fn duel(stream: &mut Stream) -> Self {
        let mut rules =
            if stream.below(100) < 92 { Rules::new(RuleSet::Official) } else { house_rules(2, stream) };
        rules.seven_zero = SevenZero::Off;
        rules.draw = Draw::One;
        rules.turn_limit = 400;
        let opponent = match stream.below(100) {
            0..18 => Role::Random,
            18..32 => Role::Basic,
            32..88 => Role::Hard,
            _ => Role::Pupil,
        };
        let mut roles = [opponent; MAX_PLAYERS];
        roles[stream.below(2)] = Role::Pupil;
        let challengers = stream.below(100) < 10;
        Self { rules, players: 2, roles, challengers, scores: [0; MAX_PLAYERS], is_for_the_match: false }
    }

    /// A table for the general networks: another box, other house rules, or the middle of a match.
    pub fn general(stream: &mut Stream) -> Self {
        let mut table = Self::plain(stream);
        let kind = stream.below(100);
        table.rules = match kind {
            0..48 => Rules::new(RuleSet::Official),
            48..68 => Rules::new(RuleSet::NoMercy),
            68..88 => Rules::new(RuleSet::Flip),
            _ => any_house_rules(table.players, stream),
        };
        table.players = table.players.min(*table.rules.base.players().end());
        table.rules.turn_limit = 400;
        // `random` teaches little where the cards are this strong.
        for role in table.roles.iter_mut().filter(|role| **role == Role::Random && !kind.is_multiple_of(3)) {
            *role = Role::Basic;
        }
        table.roles[stream.below(table.players)] = Role::Pupil;
        if kind < 48 || stream.below(4) == 0 {
            table.enter_a_match(stream);
        }
        table
    }

    /// Gives the table a way of scoring, and scores from some stage of a match.
    fn enter_a_match(&mut self, stream: &mut Stream) {
        let ways = [Scoring::Winner, Scoring::Winner, Scoring::Lowest, Scoring::Elimination];
        self.rules.scoring = if self.rules.teams { Scoring::Winner } else { one_of(stream, &ways) };
        self.rules.target = self.rules.target.max(500);
        let highest = 2 + stream.below(self.rules.target as usize - 2);
        for seat in Seat::all(self.players) {
            self.scores[seat] = match self.rules.scoring {
                _ if self.rules.teams && seat.index() >= 2 => self.scores[seat.index() % 2],
                Scoring::Winner => 1 + stream.below(highest) as u32,
                Scoring::Lowest | Scoring::Elimination => {
                    (highest - stream.below(highest * 3 / 5 + 1)) as u32
                }
            };
        }
        self.is_for_the_match = true;
    }

    /// The others at the table, for `seat`, whom `next` follows.
    pub fn opponent_mix(&self, seat: Seat, next: Seat) -> OpponentMix {
        let mut styles = [0.0; 4];
        for other in Seat::all(self.players).filter(|&other| other != seat) {
            styles[self.roles[other] as usize] += 1.0 / (self.players - 1) as f32;
        }
        OpponentMix { styles, challenger: self.challengers && self.roles[next] != Role::Pupil }
    }
}

fn one_of<T: Copy>(stream: &mut Stream, values: &[T]) -> T {
    values[stream.below(values.len())]
}

/// As [`house_rules`], and more often with the options that make a round other than plain.
fn any_house_rules(players: usize, stream: &mut Stream) -> Rules {
    let mut rules = house_rules(players, stream);
    if rules.base == RuleSet::Simple {
        return rules;
    }
    rules.seven_zero = one_of(stream, &[SevenZero::On, SevenZero::On, SevenZero::Off]);
    rules.draw = one_of(stream, &[Draw::One, Draw::UntilPlayable]);
    rules.multiples = stream.below(4) == 0;
    rules.deflect = stream.below(6) == 0;
    rules.last_card = one_of(stream, &[LastCard::Any, LastCard::Any, LastCard::NoWild, LastCard::Number]);
    if !rules.teams && stream.below(6) == 0 {
        rules.mercy = 20;
    }
    rules
}

fn house_rules(players: usize, stream: &mut Stream) -> Rules {
    if players <= 4 && stream.below(16) == 0 {
        return Rules::new(RuleSet::Simple);
    }
    let mut rules = Rules::new(RuleSet::Official);
    rules.stacking = one_of(stream, &[Stacking::Off, Stacking::Same, Stacking::Any]);
    rules.four = one_of(stream, &[Four::Challenge, Four::Challenge, Four::Strict, Four::Free]);
    rules.extra_wilds = one_of(stream, &[ExtraWilds::None, ExtraWilds::None, ExtraWilds::Both]);
    rules.seven_zero = if stream.below(5) < 2 { SevenZero::On } else { SevenZero::Off };
    rules.jump_in = stream.below(3) == 0;
    rules.teams = players >= 4 && players.is_multiple_of(2) && stream.below(2) == 0;
    if stream.below(6) == 0 {
        rules.draw = Draw::UntilPlayable;
    }
    if stream.below(6) == 0 {
        rules.drawn = one_of(stream, &[Drawn::MustPlay, Drawn::Keep]);
    }
    rules
}
