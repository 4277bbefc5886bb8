//! The tables at which a network practises.

use crate::bots::critic::Company;
use crate::engine::{MAX_PLAYERS, Seat};
use crate::random::Stream;
use crate::rules::{Draw, Drawn, ExtraWilds, Four, RuleSet, Rules, Stacking};

/// Who decides for a seat, in the order of [`Company::styles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The network in training, trying moves and learning from them.
    Pupil,
    Random,
    Basic,
    /// The network of `hard`: finished, or as it stands if it is the one in training.
    Hard,
}

/// The set-up of one practice round.
pub(super) struct PracticeTable {
    pub rules: Rules,
    pub players: usize,
    pub roles: [Role; MAX_PLAYERS],
    /// Whether all but the pupils challenge every Wild Draw Four.
    pub challengers: bool,
}

impl PracticeTable {
    pub fn pick(stream: &mut Stream) -> Self {
        let players = match stream.below(100) {
            0..12 => 2,
            12..32 => 3,
            32..95 => 4,
            _ => 5 + stream.below(6),
        };
        let mut rules =
            if stream.below(100) < 88 { Rules::new(RuleSet::Official) } else { house(players, stream) };
        rules.turn_limit = 400;
        let company = stream.below(100);
        let mut roles = [Role::Pupil; MAX_PLAYERS];
        for seat in Seat::all(players) {
            roles[seat] = match company {
                0..32 => Role::Random,
                32..47 => Role::Basic,
                47..82 => Role::Hard,
                82..90 => Role::Pupil,
                _ => [Role::Random, Role::Basic, Role::Hard, Role::Pupil][stream.below(4)],
            };
        }
        roles[stream.below(players)] = Role::Pupil;
        Self { rules, players, roles, challengers: stream.below(100) < 12 }
    }

    /// The others at the table, for `seat`, whom `next` follows.
    pub fn company(&self, seat: Seat, next: Seat) -> Company {
        let mut styles = [0.0; 4];
        for other in Seat::all(self.players).filter(|&other| other != seat) {
            styles[self.roles[other] as usize] += 1.0 / (self.players - 1) as f32;
        }
        Company { styles, challenger: self.challengers && self.roles[next] != Role::Pupil }
    }
}

fn house(players: usize, stream: &mut Stream) -> Rules {
    fn one_of<T: Copy>(stream: &mut Stream, values: &[T]) -> T {
        values[stream.below(values.len())]
    }
    if players <= 4 && stream.below(16) == 0 {
        return Rules::new(RuleSet::Simple);
    }
    let mut rules = Rules::new(RuleSet::Official);
    rules.stacking = one_of(stream, &[Stacking::Off, Stacking::Same, Stacking::Any]);
    rules.four = one_of(stream, &[Four::Challenge, Four::Challenge, Four::Strict, Four::Free]);
    rules.extra_wilds = one_of(stream, &[ExtraWilds::None, ExtraWilds::None, ExtraWilds::Both]);
    rules.seven_zero = stream.below(5) < 2;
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
