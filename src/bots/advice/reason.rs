//! Why one move is better than another, from the same playouts that show that it is.
//!
//! Each reason is true of the better move and not of the other. Where several are, the one that accounts for much of
//! the gap comes first, then plain facts about the cards, and then smaller differences.

use super::sample::Sample;
use super::signs::{Immediate, Sign};
use crate::game::cards::{Card, Color, Faces};
use crate::game::engine::{Action, Phase, Seat};

/// What speaks for a move. Of two figures, the first is for that move and the second for the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    GoesOut,
    Catches(Seat),
    CallsUno,
    NothingFits,
    /// The move is a challenge, which is right in this share of the deals.
    LikelyBluff(Seat, f64),
    /// The other move is a challenge, which is right only in this share.
    UnlikelyBluff(Seat, f64),
    ShowsHand(Seat),
    PassesPenalty(Seat, usize),
    LeavesFewer([usize; 2]),
    /// The other move is to draw, or to keep a card.
    Sheds,
    /// The other move plays this wild or action card.
    Keeps(Card),
    /// This player takes or faces cards, and takes or faces fewer after the other move.
    Strikes(Seat, usize),
    /// The move leaves this colour in force. The figures are the cards that are left of the colour in force.
    LeavesColor(Color, [usize; 2]),
    Rates {
        sign: Sign,
        rates: [f64; 2],
        clue: Option<Clue>,
    },
}

/// The player of a sign has drawn on the colour that the move leaves in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub color: Color,
    pub draws: u8,
}

/// Two moves of a sample, the better first.
struct Comparison<'s, 'a> {
    sample: &'s Sample<'a>,
    places: [usize; 2],
    moves: [Action; 2],
}

impl Sample<'_> {
    /// Why the move at the first of `places` beats that at the second, if something true can be said.
    pub(crate) fn reason(&self, places: [usize; 2]) -> Option<Reason> {
        let comparison = Comparison { sample: self, places, moves: places.map(|place| self.moves[place]) };
        (self
            .plain_reason(self.moves[places[0]])
            .filter(|&plain| self.plain_reason(self.moves[places[1]]) != Some(plain)))
        .or_else(|| comparison.of_a_call_or_a_challenge())
        .or_else(|| comparison.of_signs(0.5).filter(|&reason| !comparison.only_restates_a_wild(reason)))
        .or_else(|| comparison.of_the_cards_played())
        .or_else(|| comparison.of_signs(0.1))
        .or_else(|| comparison.of_the_cards_kept())
    }

    /// What speaks for `action` against any other move.
    pub(super) fn plain_reason(&self, action: Action) -> Option<Reason> {
        let view = &self.view;
        if let Action::Play(play) = action {
            return (view.left_after(play) == 0).then_some(Reason::GoesOut);
        }
        if action == Action::Catch {
            return view.exposed().map(Reason::Catches);
        }
        (view.phase() == Phase::Turn && view.legal().eq([Action::Draw])).then_some(Reason::NothingFits)
    }
}

impl Comparison<'_, '_> {
    fn cards(&self) -> [Option<Card>; 2] {
        self.moves.map(|action| if let Action::Play(play) = action { Some(play.card()) } else { None })
    }

    /// The colour in force after each move, unless that is not yet known.
    fn colors(&self) -> [Option<Color>; 2] {
        let view = &self.sample.view;
        self.moves.map(|action| match action {
            Action::Play(play) => play.color().filter(|_| !view.flips(play.card())),
            Action::Color(color) => Some(color),
            Action::Pass => view.color(),
            Action::Draw | Action::Uno | Action::Catch | Action::Challenge | Action::Wait | Action::Leave => {
                None
            }
        })
    }

    fn immediate(&self) -> Option<[Immediate; 2]> {
        let [better, other] = self.places.map(|place| self.sample.trial.immediate(place));
        Some([better?, other?])
    }

    /// That a saved wild can be played later is better said of the wild.
    fn only_restates_a_wild(&self, reason: Reason) -> bool {
        matches!(reason, Reason::Rates { sign: Sign::CanFollow, .. }) && self.saved_wild().is_some()
    }

    fn saved_wild(&self) -> Option<Card> {
        self.kept().filter(|card| card.is_wild() && self.cards()[0].is_none_or(|played| !played.is_wild()))
    }

    fn of_a_call_or_a_challenge(&self) -> Option<Reason> {
        let [better, other] = self.moves;
        if let (Action::Play(better), Action::Play(other)) = (better, other)
            && better.calls_uno()
            && !other.calls_uno()
            && self.sample.view.left_after(other) == 1
            && !self.sample.view.exchanges_hands(other.card())
        {
            return Some(Reason::CallsUno);
        }
        let suspect = self.sample.view.suspect()?;
        let guilt = self.places.map(|place| self.sample.trial.rate(place, Sign::Guilty));
        match (better == Action::Challenge, other == Action::Challenge) {
            (true, _) if guilt[0] >= 0.25 => Some(Reason::LikelyBluff(suspect, guilt[0])),
            (true, _) => Some(Reason::ShowsHand(suspect)),
            (_, true) if better == Action::Draw && guilt[1] < 0.5 => {
                Some(Reason::UnlikelyBluff(suspect, guilt[1]))
            }
            _ => None,
        }
    }

    /// The sign that accounts for most of the gap, if that is at least this `share` of it.
    fn of_signs(&self, share: f64) -> Option<Reason> {
        let Sample { view, trial, .. } = self.sample;
        let others = view.active().without(view.seat()).iter();
        let signs = others.flat_map(|seat| [Sign::CanPlay(seat), Sign::GoesOut(seat)]);
        let signs = signs.chain([Sign::CanFollow, Sign::IsPenalised]);
        // To run out is to win, so that would account for any gap. It is said if it is sure, or for want of better.
        let runs_out = self.effect(Sign::RunsOut).map(|_| Sign::RunsOut);
        let sure_win = runs_out.filter(|&sign| self.rates(sign)[0] > 0.9);
        let last_resort = runs_out.filter(|_| share < 0.5);
        let least = share * trial.lead(self.places[0], self.places[1]).value;
        let effects =
            signs.filter_map(|sign| Some((sign, self.effect(sign)?))).filter(|&(_, effect)| effect >= least);
        let weightiest = effects.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(sign, _)| sign);
        let sign = sure_win.or(weightiest).or(last_resort)?;
        Some(Reason::Rates { sign, rates: self.rates(sign), clue: self.clue(sign) })
    }

    fn rates(&self, sign: Sign) -> [f64; 2] {
        self.places.map(|place| self.sample.trial.rate(place, sign))
    }

    /// How much of the better move's lead comes with `sign`. It is `None` unless the rates differ clearly, and in
    /// the way that a player would wish.
    fn effect(&self, sign: Sign) -> Option<f64> {
        /// What a sign is taken to be worth where the move alone decides it, as when a player is skipped.
        const USUAL_WORTH: f64 = 0.05;

        let Sample { view, trial, .. } = self.sample;
        let (is_welcome, least) = match sign {
            Sign::CanPlay(seat) => (view.same_side(seat, view.seat()), 0.12),
            Sign::GoesOut(seat) => (view.same_side(seat, view.seat()), 0.03),
            Sign::CanFollow | Sign::Guilty => (true, 0.1),
            Sign::RunsOut => (true, 0.04),
            Sign::IsPenalised => (false, 0.06),
        };
        let direction = if is_welcome { 1.0 } else { -1.0 };
        let [better, other] = self.rates(sign);
        let noise = ((better * (1.0 - better) + other * (1.0 - other)) / f64::from(trial.deals())).sqrt();
        let gain = direction * (better - other);
        let worth = trial.worth(self.places, sign).map_or(USUAL_WORTH, |worth| direction * worth);
        (gain >= (3.5 * noise).max(least) && worth > 0.0).then_some(gain * worth)
    }

    fn clue(&self, sign: Sign) -> Option<Clue> {
        let Sample { view, recollection, .. } = self.sample;
        let Sign::CanPlay(seat) = sign else { return None };
        let [color, other] = self.colors();
        let draws = recollection.draws_on(seat, color?);
        // Only in the standard box do the guessed deals heed such draws.
        let tells = view.rules().card_box().is_standard()
            && !view.same_side(seat, view.seat())
            && self.rates(sign)[0] > 0.0;
        let is_new = other.is_some_and(|other| recollection.draws_on(seat, other) == 0);
        (tells && is_new && draws > 0).then_some(Clue { color: color?, draws })
    }

    fn of_the_cards_played(&self) -> Option<Reason> {
        let view = &self.sample.view;
        let [played, other] = self.cards();
        let immediate = self.immediate();
        let struck = self.sample.trial.immediate(self.places[0]).and_then(|at_once| at_once.struck);
        if view.phase() == Phase::Penalty && played.is_some() && other.is_none() {
            return struck.map(|(victim, cards)| Reason::PassesPenalty(victim, cards));
        }
        if let Some([better, worse]) =
            immediate.filter(|[better, worse]| better.left + 2 <= worse.left && other.is_some())
        {
            return Some(Reason::LeavesFewer([better.left, worse.left]));
        }
        let strike = immediate.and_then(|[better, worse]| {
            let (victim, cards) =
                better.struck.filter(|&(victim, _)| !view.same_side(victim, view.seat()))?;
            worse
                .struck
                .is_none_or(|(other, fewer)| other != victim || fewer < cards)
                .then_some(Reason::Strikes(victim, cards))
        });
        self.saved_wild().map(Reason::Keeps).or(strike)
    }

    /// The card of the other move, if the better one surely leaves it in the hand.
    fn kept(&self) -> Option<Card> {
        let view = &self.sample.view;
        let [played, other] = self.cards();
        let keeps_the_rest = played.is_none_or(|card| self.leaves_the_rest(card));
        other.filter(|&card| played != Some(card) && keeps_the_rest && !view.draws_after_naming())
    }

    /// Whether playing `card` takes no other from the hand, and changes none.
    fn leaves_the_rest(&self, card: Card) -> bool {
        let view = &self.sample.view;
        !view.exchanges_hands(card)
            && !view.flips(card)
            && !view.rules().card_box().sets.resizing.contains(card)
    }

    fn of_the_cards_kept(&self) -> Option<Reason> {
        let view = &self.sample.view;
        let cards = self.cards();
        let plays_alone = cards[0].is_some_and(|card| self.leaves_the_rest(card));
        if plays_alone && matches!(self.moves[1], Action::Draw | Action::Pass) {
            return Some(Reason::Sheds);
        }
        let strength = |card: Card| {
            let does_something = !Faces::NUMBERS.contains(card) || view.exchanges_hands(card);
            (card.is_wild(), view.cards_for(card), does_something)
        };
        let is_stronger = |&card: &Card| strength(card) > cards[0].map_or((false, 0, false), strength);
        if let Some(card) = self.kept().filter(is_stronger) {
            return Some(Reason::Keeps(card));
        }
        let colors = self.colors();
        let left = |side: usize| {
            let of_the_color = Faces::of_color(colors[side].filter(|_| !view.draws_after_naming())?);
            let is_spent = cards[side].is_some_and(|card| of_the_color.contains(card));
            let is_sure = cards[side].is_none_or(|card| self.leaves_the_rest(card));
            is_sure.then(|| view.hand().count_among(of_the_color) - usize::from(is_spent))
        };
        let left = [left(0)?, left(1)?];
        (left[0] > left[1]).then_some(Reason::LeavesColor(colors[0]?, left))
    }
}
