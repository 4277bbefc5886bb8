//! Why the large network likes one move better than another.
//!
//! The features are grouped by topic. A topic's weight is the score that the move loses when it is given the
//! rival's features for that topic. The reason is the weightiest topic about which something true can be said.

use crate::bots::features::position::{BotPosition, Other};
use crate::bots::features::{MoveFeatures, SituationFeatures};
use crate::bots::memory::Habits;
use crate::bots::memory::quad::flag;
use crate::bots::policy::level::plain_expert;
use crate::game::cards::{Color, Faces};
use crate::game::engine::{Action, Phase, Seat};

/// What speaks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    GoesOut,
    Sweeps,
    NoCall(Seat),
    CallsUno,
    NothingFits,
    NoAlternative,
    DrewOn(Seat, Color),
    MayLack(Seat, Color),
    ChangedFrom(Seat, Color),
    Named(Seat, Color),
    Scarce(Color),
    KeepsColor(Color, usize),
    HardToMatch,
    KeepsSymbol,
    Flexible,
    FewerColors,
    SavesWild,
    SavesAction,
    Sheds,
    PlaysAgain,
    Stops(Seat),
    TurnsAway(Seat),
    PassesPenalty,
    BetterHand,
    KeepsHand,
    NoBluff,
    MayHaveHeld(Seat, Color),
    SeesHand(Seat),
    RiskyChallenge,
    Alike,
    NothingStandsOut,
}

/// A move as the network sees it.
struct DescribedMove {
    action: Action,
    features: MoveFeatures,
    color: Color,
}

impl BotPosition<'_> {
    /// What speaks most for `action`, against the first of `rivals` over which it has an edge worth a mention.
    pub(crate) fn reason(&self, action: Action, rivals: &[Action]) -> Reason {
        /// The least weight that is worth a mention.
        const NOTABLE: f32 = 0.1;
        /// Moves whose scores are this close differ by well under a point in their chances.
        const ALIKE: f32 = 1.5;

        if let Some(reason) = self.plain_reason(action, rivals) {
            return reason;
        }
        let candidate = |action| DescribedMove {
            action,
            features: self.move_features::<{ MoveFeatures::PLAIN }>(action),
            color: self.lead(action).color,
        };
        let network = plain_expert(&self.view);
        let prepared = network.prepare(&self.situation_input::<{ SituationFeatures::PLAIN }>());
        let score = |features: &MoveFeatures| network.score(&prepared, &features.values());
        let ours = candidate(action);
        let whole = score(&ours.features);
        let edge = |&rival: &Action| {
            let topics = self.topics(&ours, &candidate(rival)).into_iter();
            let weighed = topics.filter_map(|(rest, reason)| Some((whole - score(&rest), reason?)));
            weighed.filter(|&(weight, _)| weight > NOTABLE).max_by(|a, b| a.0.total_cmp(&b.0))
        };
        match (rivals.iter().find_map(edge), rivals.first()) {
            (Some((_, reason)), _) => reason,
            (None, None) => self.reason_for_only(action),
            (None, Some(&rival)) if (whole - score(&candidate(rival).features)).abs() < ALIKE => {
                Reason::Alike
            }
            (None, Some(_)) => Reason::NothingStandsOut,
        }
    }

    /// For each topic, our features with theirs on that topic, and what may truly be said for ours.
    fn topics(&self, ours: &DescribedMove, theirs: &DescribedMove) -> [(MoveFeatures, Option<Reason>); 15] {
        let a = ours.features;
        let b = theirs.features;
        macro_rules! without {
            ($($feature:ident),+) => { MoveFeatures { $($feature: b.$feature,)+ ..a } };
        }
        let next = self.others[0].seat;
        let spares = b.skip + b.reverse + b.draw_two > a.skip + a.reverse + a.draw_two;
        [
            (
                without!(first_lacks, first_stuck, second_lacks, last_lacks, leader_lacks, pressure, danger),
                self.lack(ours, theirs),
            ),
            (
                without!(first_likes, first_left, first_entered, second_likes, last_likes, leader_likes),
                self.taste(ours, theirs),
            ),
            (without!(color_unseen), (a.color_unseen < b.color_unseen).then_some(Reason::Scarce(ours.color))),
            (
                without!(color_held, color_kept, color_actions, color_links, return_held, return_cards),
                (a.color_held > b.color_held)
                    .then(|| Reason::KeepsColor(ours.color, self.left_in_color(ours))),
            ),
            (without!(cover, links, stranded, twin), (a.cover > b.cover).then_some(Reason::Flexible)),
            (
                without!(symbol_unseen, first_lacks_symbol, first_stuck),
                (a.hold + b.hold + a.wild == 0.0 && a.symbol_unseen < b.symbol_unseen)
                    .then_some(Reason::HardToMatch),
            ),
            (
                without!(symbol_held, twin),
                (a.hold + a.challenge == 0.0 && a.symbol_held > b.symbol_held).then_some(Reason::KeepsSymbol),
            ),
            (without!(colors, singles, longest), (a.colors < b.colors).then_some(Reason::FewerColors)),
            (without!(wild, four), (a.wild < b.wild).then_some(Reason::SavesWild)),
            (without!(hold, draw, draw_fits), self.shedding(&a, &b)),
            (
                without!(
                    skip,
                    reverse,
                    draw_two,
                    four,
                    draw_twos,
                    skips,
                    reverses,
                    again,
                    chain,
                    chain_out,
                    victim_threat
                ),
                match self.lead(ours.action) {
                    _ if a.again > b.again => Some(Reason::PlaysAgain),
                    lead if lead.skips && !self.lead(theirs.action).skips => Some(Reason::Stops(next)),
                    _ => spares.then_some(Reason::SavesAction),
                },
            ),
            (
                without!(reverse, first_threat, second_threat, last_threat),
                (a.reverse > b.reverse).then_some(Reason::TurnsAway(next)),
            ),
            (
                without!(exchange, exchange_gain),
                if a.exchange_gain > b.exchange_gain.max(0.0) {
                    Some(Reason::BetterHand)
                } else {
                    (a.exchange < b.exchange).then_some(Reason::KeepsHand)
                },
            ),
            (without!(bluff, suspicion), (a.bluff < b.bluff).then_some(Reason::NoBluff)),
            (without!(challenge, hold, guilt, suspect_bluffs), self.challenging(&a, &b)),
        ]
    }

    /// A reason that needs no network to see.
    fn plain_reason(&self, action: Action, rivals: &[Action]) -> Option<Reason> {
        match action {
            Action::Catch => self.view.exposed().map(Reason::NoCall),
            Action::Play(play) if self.view.left_after(play) == 0 => Some(Reason::GoesOut),
            Action::Play(play) if rivals == [Action::Play(play.calling_uno(false))] => Some(Reason::CallsUno),
            Action::Play(_)
            | Action::Draw
            | Action::Pass
            | Action::Color(_)
            | Action::Uno
            | Action::Challenge
            | Action::Wait
            | Action::Leave => None,
        }
    }

    fn reason_for_only(&self, action: Action) -> Reason {
        match action {
            Action::Play(play) if self.view.left_after(play) + 1 < self.view.hand().len() => Reason::Sweeps,
            Action::Draw if self.view.playable().is_empty() => Reason::NothingFits,
            Action::Play(_)
            | Action::Draw
            | Action::Pass
            | Action::Color(_)
            | Action::Challenge
            | Action::Catch
            | Action::Uno
            | Action::Wait
            | Action::Leave => Reason::NoAlternative,
        }
    }

    fn left_in_color(&self, candidate: &DescribedMove) -> usize {
        let spent = matches!(candidate.action, Action::Play(play) if !play.card().is_wild());
        self.view.hand().count_among(Faces::of_color(candidate.color)) - usize::from(spent)
    }

    /// The opponent with the greatest `gain`, weighted by threat, if anyone's is worth a mention.
    fn most(&self, gain: impl Fn(&Other<'_>, &Habits) -> f32) -> Option<&Other<'_>> {
        const NOTABLE: f32 = 0.1;
        let gains = self.others.iter().map(|other| (other, gain(other, &self.memory.habits[other.seat])));
        let notable = gains.filter(|&(other, gain)| other.threat > 0.0 && gain > NOTABLE);
        notable.max_by(|a, b| (a.0.threat * a.1).total_cmp(&(b.0.threat * b.1))).map(|(other, _)| other)
    }

    fn lack(&self, ours: &DescribedMove, theirs: &DescribedMove) -> Option<Reason> {
        let skipped = self.lead(ours.action).skips && self.others.len() > 1;
        let other = self.most(|other, _| {
            let acts = !skipped || other.seat != self.others[0].seat;
            flag(acts) * (other.lacks[ours.color] - other.lacks[theirs.color])
        })?;
        let drew = self.memory.habits[other.seat].drew_on[ours.color as usize];
        let telling = drew && other.clues.open_colors[ours.color] < other.cards - 0.5;
        Some(if telling { Reason::DrewOn } else { Reason::MayLack }(other.seat, ours.color))
    }

    fn taste(&self, ours: &DescribedMove, theirs: &DescribedMove) -> Option<Reason> {
        let color = ours.color;
        let avoided = theirs.color;
        let named = self.most(|other, habits| {
            let gain = other.clues.named[avoided] - other.clues.named[color];
            if habits.named[avoided as usize] { gain } else { 0.0 }
        });
        let left = self.most(|other, habits| {
            let gain = other.clues.left[color] - other.clues.left[avoided];
            if habits.covered[color as usize] { gain } else { 0.0 }
        });
        (named.map(|other| Reason::Named(other.seat, avoided)))
            .or(left.map(|other| Reason::ChangedFrom(other.seat, color)))
    }

    fn shedding(&self, ours: &MoveFeatures, theirs: &MoveFeatures) -> Option<Reason> {
        let stacks = self.view.phase() == Phase::Penalty;
        (ours.hold + ours.challenge < theirs.hold).then_some(if stacks {
            Reason::PassesPenalty
        } else {
            Reason::Sheds
        })
    }

    fn challenging(&self, ours: &MoveFeatures, theirs: &MoveFeatures) -> Option<Reason> {
        let suspect = self.view.suspect()?;
        if ours.challenge == 0.0 {
            return (theirs.challenge > 0.0).then_some(Reason::RiskyChallenge);
        }
        let suspicious = ours.suspect_bluffs > 0.0 || ours.guilt > 1.0;
        Some(if suspicious {
            Reason::MayHaveHeld(suspect, self.memory.covered.0)
        } else {
            Reason::SeesHand(suspect)
        })
    }
}
