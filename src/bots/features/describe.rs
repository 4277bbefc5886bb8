//! Reading the features off a position.
//!
//! The bare factors and caps only bring each feature to a range of about 0 to 2. The weights were trained on
//! these exact values.

use super::position::{BotPosition, DRAW_TWO_ROW, Other, REVERSE_ROW, SKIP_ROW, chance_of_none, links_in};
use super::{MoveFeatures, SituationFeatures};
use crate::bots::memory::grid::{OnGrid, WILD_ROW};
use crate::bots::memory::quad::{Quad, flag, max, min};
use crate::game::cards::{Card, Color, Faces};
use crate::game::engine::{Action, Phase, Play};
use crate::game::rules::{Draw, Stacking};

/// What a move leaves for the others to follow, and the way that the turn then takes.
#[derive(Clone, Copy)]
pub(crate) struct Lead {
    pub color: Color,
    row: usize,
    /// The card that leaves the hand, as a count in its row.
    spent: Quad,
    reverses: bool,
    pub skips: bool,
}

impl BotPosition<'_> {
    /// The first `N` features of the situation; the others may be left at 0.
    #[inline(always)]
    pub(crate) fn situation_features<const N: usize>(&self) -> SituationFeatures {
        let view = &self.view;
        let rules = self.view.rules();
        let others = &self.others;
        let next = &others[0];
        let previous = &others[others.len() - 1];
        let leader = &others[self.leader];
        let cards = view.hand().len().max(1) as f32;
        let saved_wilds =
            |other: &Other<'_>| 2.0 - 2.0 * chance_of_none(other.clues.saved_wilds * self.unseen_wilds());
        let core = SituationFeatures {
            bias: 1.0,
            duel: flag(others.len() == 1),
            inverse_others: 1.0 / others.len() as f32,
            cards: min(cards, 15.0) * 0.2,
            inverse_cards: 3.0 / cards,
            wilds: min(self.held[WILD_ROW].sum(), 3.0),
            next_threat: 2.0 * next.threat,
            previous_threat: 2.0 * previous.threat,
            leader_threat: 2.0 * leader.threat,
            leader_saved_wild: saved_wilds(leader),
            drawn: flag(view.phase() == Phase::Drawn),
            pending: min(view.pending() as f32, 12.0) * 0.25,
            stacking: flag(rules.stacking != Stacking::Off),
            seven_zero: flag(rules.has_seven_zero()),
            ..SituationFeatures::default()
        };
        if N <= SituationFeatures::CORE {
            return core;
        }
        let guarded_wilds =
            |other: &Other<'_>| 2.0 - 2.0 * chance_of_none(other.clues.guarded_wilds * self.unseen_wilds());
        let mut all = SituationFeatures {
            leader_guarded_wild: guarded_wilds(leader),
            next_guarded_wild: guarded_wilds(next),
            previous_guarded_wild: guarded_wilds(previous),
            trio: flag(others.len() == 2),
            teams: flag(rules.teams),
            long_draws: flag(rules.draw == Draw::UntilPlayable),
            out_of_turn: flag(!view.on_turn()),
            two_cards: flag(cards == 2.0),
            three_cards: flag(cards == 3.0),
            fours: min(self.held[WILD_ROW][Card::WILD_DRAW_FOUR.column()], 2.0),
            next_cards: min(next.cards, 12.0) * 0.2,
            previous_cards: min(previous.cards, 12.0) * 0.2,
            leader_cards: min(leader.cards, 12.0) * 0.2,
            leader_on_uno: flag(leader.cards == 1.0),
            leader_wild: 3.0 - 3.0 * leader.lacks_wild,
            next_saved_wild: saved_wilds(next),
            previous_saved_wild: saved_wilds(previous),
            unseen_wilds: min(self.unseen_wilds() * 12.0, 3.0),
            deck: min(view.deck() as f32, 100.0) * 0.015,
            next_challenges: self.memory.challenges[next.seat].lean(),
            ..core
        };
        for other in others {
            let habits = &self.memory.habits[other.seat];
            all.table_cards += min(other.cards, 12.0) * 0.2 * core.inverse_others;
            all.early_plays = min(all.early_plays + habits.early_plays * 0.06, 2.0);
            all.early_wilds = min(all.early_wilds + habits.early_wilds * 0.5, 2.0);
            all.draws_on_own_color = min(all.draws_on_own_color + habits.draws_on_own_color, 2.0);
            all.unexpected_plays = min(all.unexpected_plays + habits.unexpected_plays, 2.0);
            all.table_challenges += self.memory.challenges[other.seat].lean();
        }
        SituationFeatures { table_challenges: all.table_challenges.clamp(-1.5, 1.5), ..all }
    }

    #[inline(always)]
    pub(crate) fn lead(&self, action: Action) -> Lead {
        let color = self.view.color().unwrap_or(Color::Red);
        let standing =
            Lead { color, row: self.view.top().row(), spent: Quad::ZERO, reverses: false, skips: false };
        match action {
            Action::Play(play) => {
                let card = play.card();
                Lead {
                    color: play.color().unwrap_or(color),
                    row: card.row(),
                    spent: Quad::only(card.column()) * flag(!card.is_wild()),
                    reverses: self.view.reverses(card),
                    skips: self.view.costs_a_turn(card),
                }
            }
            Action::Color(color) => Lead { color, ..standing },
            Action::Draw
            | Action::Pass
            | Action::Challenge
            | Action::Catch
            | Action::Uno
            | Action::Wait
            | Action::Leave => standing,
        }
    }

    /// The other player who is `steps` seats on from this one, in the direction that `lead` leaves.
    #[inline(always)]
    pub(super) fn along(&self, lead: Lead, steps: usize) -> &Other<'_> {
        let last = self.others.len() - 1;
        &self.others[if lead.reverses { last - steps.min(last) } else { steps.min(last) }]
    }

    /// The first other player to act after `lead`.
    #[inline(always)]
    pub(crate) fn first(&self, lead: Lead) -> &Other<'_> {
        self.along(lead, usize::from(lead.skips))
    }

    /// The first `N` features of `action`; the others may be left at 0.
    #[inline(always)]
    pub(crate) fn move_features<const N: usize>(&self, action: Action) -> MoveFeatures {
        let lead = self.lead(action);
        let mut features = MoveFeatures::default();
        self.hand_after::<N>(lead, &mut features);
        self.table_after::<N>(lead, &mut features);
        match action {
            Action::Play(play) => self.card_played(play, lead, &mut features),
            Action::Challenge => {
                features.challenge = 1.0;
                [features.guilt, features.suspect_bluffs] = self.grounds_for_a_challenge();
            }
            Action::Draw if self.view.phase() == Phase::Turn => {
                let symbol = self.unseen[lead.row].sum() * flag(lead.row != WILD_ROW);
                features.draw_fits = min(3.0 * (self.unseen_colors[lead.color] + symbol), 2.0);
                features.hold = 1.0;
                features.draw = 1.0;
            }
            Action::Draw
            | Action::Pass
            | Action::Color(_)
            | Action::Catch
            | Action::Uno
            | Action::Wait
            | Action::Leave => features.hold = 1.0,
        }
        features
    }

    #[inline(always)]
    fn card_played(&self, play: Play, lead: Lead, features: &mut MoveFeatures) {
        let view = &self.view;
        let card = play.card();
        features.draw_two = flag(lead.row == DRAW_TWO_ROW);
        features.four = flag(card.stand_in() == Card::WILD_DRAW_FOUR);
        features.skip = flag(lead.skips) - features.draw_two - features.four;
        features.reverse = flag(lead.reverses & !lead.skips);
        features.wild = flag(card.is_wild());
        features.change = flag(Some(lead.color) != view.color());
        features.twin = flag(view.hand().count(card) > 1);
        features.victim_threat = 2.0 * self.others[0].threat * flag(lead.skips);
        if lead.skips && self.others.len() == 1 {
            let run = self.chain(card, lead.color);
            let left = view.hand().len().max(2) - 1;
            features.again = 1.0;
            features.chain = 2.0 * run as f32 / left as f32;
            features.chain_out = flag(run >= left);
        }
        if view.rules().may_challenge(card) && !view.honest().contains(card) {
            features.bluff = 1.0 + 0.5 * self.memory.challenges[self.others[0].seat].lean();
            let open = view.color().map_or(0.0, |color| self.memory.clues[view.seat()].open_colors[color]);
            features.suspicion = min(open * 0.3, 2.0);
        }
        if view.exchanges_hands(card) {
            features.exchange = 1.0;
            [features.exchange_gain, features.victim_threat] = self.gain_and_victim(play);
        }
    }

    /// About how many more cards can be played after `card` while the only other player loses every turn.
    fn chain(&self, card: Card, color: Color) -> usize {
        let hand = self.view.hand();
        let rest = hand.faces() - Faces::only(card).when(hand.count(card) == 1);
        let actions = rest - Faces::NUMBERS - Faces::WILDS;
        let mut fits = Faces::matching(card, color);
        let mut reached = Faces::NONE;
        while let Some(action) = ((actions & fits) - reached).first() {
            reached = reached | Faces::only(action);
            fits = fits | Faces::matching(action, action.column());
        }
        let free = reached | (rest & Faces::only(Card::WILD_DRAW_FOUR));
        let run = hand.count_among(free) - usize::from(free.contains(card));
        run + usize::from(!((rest & fits) - free).is_empty())
    }

    /// The gain in cards of an exchange of hands, and the threat of the player whose hand is taken.
    #[cold]
    fn gain_and_victim(&self, play: Play) -> [f32; 2] {
        let given = self.view.hand().len().max(2) as f32 - 1.0;
        let source = match play.target() {
            Some(target) => self.others.iter().find(|other| other.seat == target),
            None => self.others.last().filter(|_| !play.card().is_wild()),
        };
        let average = (self.others.iter().map(|other| other.cards).sum::<f32>() + given)
            / (self.others.len() + 1) as f32;
        let taken = source.map_or(average, |other| other.cards);
        // A swap between partners leaves their side with the same cards.
        let matters = flag(source.is_none_or(|other| other.threat > 0.0));
        [4.0 * matters * (given - taken) / (given + taken), source.map_or(0.0, |other| 2.0 * other.threat)]
    }

    /// How likely the suspect is to be guilty, and how much they lean to bluffing.
    #[cold]
    fn grounds_for_a_challenge(&self) -> [f32; 2] {
        let Some(suspect) = self.view.suspect() else { return [0.0; 2] };
        [2.0 * self.chance_of_color_covered(self.view.cards(suspect)), self.memory.bluffs[suspect].lean()]
    }

    /// The chance that the player of the top card, who has `cards` left, held the colour that it covered.
    pub(super) fn chance_of_color_covered(&self, cards: usize) -> f32 {
        let (color, open) = self.memory.covered;
        1.0 - chance_of_none(min(open, cards as f32) * self.unseen_colors[color] * 1.2)
    }

    #[inline(always)]
    fn hand_after<const N: usize>(&self, lead: Lead, features: &mut MoveFeatures) {
        let Lead { color, row, spent, .. } = lead;
        let held = self.held_colors - spent;
        let in_row = self.held[row] - spent;
        let of = |wanted: usize| self.held[wanted] - spent * flag(row == wanted);
        let draw_twos = of(DRAW_TWO_ROW);
        let reverses = of(REVERSE_ROW);
        let skips = of(SKIP_ROW);
        let actions = draw_twos + reverses + skips;
        let present = held.any();
        let links = self.links - links_in(self.held[row]) + links_in(in_row);
        let unmatched = self.unmatched + self.unseen[row] * (spent.sum() * flag(in_row.sum() == 0.0));

        features.color_held = min(held[color], 6.0) * 0.5;
        features.color_kept = present[color];
        features.color_actions = min(actions[color], 3.0);
        features.symbol_held = min(in_row.sum(), 2.0) * flag(row != WILD_ROW);
        features.colors = present.sum() - 2.0;
        features.longest = min(held.most(), 6.0) * 0.5;
        features.links = min(links.sum(), 8.0) * 0.4;
        features.cover = 1.5 - 4.0 * (unmatched * (Quad::ONE - present)).sum();
        if N <= MoveFeatures::CORE {
            return;
        }
        features.draw_twos = min(draw_twos.sum(), 3.0);
        features.skips = min(skips.sum(), 3.0);
        features.reverses = min(reverses.sum(), 3.0);
        features.color_draw_twos = min(draw_twos[color], 2.0);
        features.color_reverses = min(reverses[color], 2.0);
        features.color_links = min(links[color], 3.0) * 0.7;
        features.stranded =
            (present * (Quad::ONE - links.any()) * (Quad::ONE - Quad::only(color))).sum() * 0.7;
        features.singles = (present - (held - 1.0).any()).sum() * 0.7;
        features.bare_actions = (present - (held - actions).any()).sum();
        let average = self.unseen_colors.sum() * 0.25;
        let scale = 1.0 / max(held.sum(), 1.0);
        features.supply = (20.0 * scale * (held * (self.unseen_colors - average)).sum()).clamp(-3.0, 3.0);
        features.traps = (present * self.first(lead).lacks).sum();
        self.round_trip(lead, held, features);
        let lacked = self.others.iter().fold(Quad::ZERO, |sum, other| sum + other.lacks);
        features.monopoly = 3.0 * scale * (held * lacked).sum() / self.others.len() as f32;
    }

    #[inline(always)]
    fn table_after<const N: usize>(&self, lead: Lead, features: &mut MoveFeatures) {
        let Lead { color, row, .. } = lead;
        let steps = usize::from(lead.skips) + 1;
        let first = self.first(lead);
        let second = self.along(lead, steps);
        let exists = flag(steps < self.others.len());
        let last = self.along(lead, usize::MAX);
        let leader = &self.others[self.leader];
        let lacks_symbol = self.lacks_symbol(first, row, color);

        features.color_unseen = (self.unseen_colors[color] * 16.0 - 3.7).clamp(-3.0, 3.0);
        features.first_threat = 2.0 * first.threat;
        features.first_lacks = 2.0 * first.lacks[color];
        features.first_stuck = 2.0 * first.lacks[color] * first.lacks_wild * lacks_symbol;
        features.first_likes = first.clues.named[color] - first.clues.left[color];
        features.second_lacks = 2.0 * second.lacks[color] * exists;
        features.last_lacks = 2.0 * last.lacks[color];
        features.leader_lacks = 2.0 * leader.lacks[color];
        if N <= MoveFeatures::CORE {
            return;
        }
        let likes = |other: &Other<'_>| {
            other.clues.named[color] + 0.5 * other.clues.entered[color] - other.clues.left[color]
        };
        let fitting =
            |wanted: usize| if row == wanted { self.unseen[row].sum() } else { self.unseen[wanted][color] };
        features.symbol_unseen = min(self.unseen[row].sum() * 15.0, 3.0) * flag(row != WILD_ROW);
        features.attacks_unseen = min((fitting(DRAW_TWO_ROW) + fitting(SKIP_ROW)) * 20.0, 3.0);
        features.reverses_unseen = min(fitting(REVERSE_ROW) * 25.0, 3.0);
        features.first_lacks_symbol = 4.0 - 4.0 * lacks_symbol;
        features.first_left = first.clues.left[color];
        features.first_entered = first.clues.entered[color];
        features.first_played = first.clues.played[color];
        features.second_threat = 2.0 * second.threat * exists;
        features.second_likes = likes(second) * exists;
        features.last_threat = 2.0 * last.threat;
        features.last_likes = likes(last);
        features.leader_likes = likes(leader);
        features.leader_played = leader.clues.played[color];
        features.last_played = last.clues.played[color];
        let open = min(first.clues.open_colors[color], first.cards);
        let seen = (first.clues.known & Faces::standard_of_color(color)) - Faces::NUMBERS;
        let actions = fitting(DRAW_TWO_ROW) + fitting(SKIP_ROW) + fitting(REVERSE_ROW);
        features.first_open = min(open * 0.4, 2.0);
        features.first_actions = min(2.0 * (flag(!seen.is_empty()) + open * actions), 3.0);
        let no_wild = min(first.lacks_wild, chance_of_none(first.clues.saved_wilds * self.unseen_wilds()));
        features.first_danger = 3.0 * first.threat * (1.0 - first.lacks[color] * lacks_symbol * no_wild);
    }

    /// Follows the colour in force once round the table, as if no one played an action card.
    #[inline(always)]
    fn round_trip(&self, lead: Lead, held: Quad, features: &mut MoveFeatures) {
        /// How often a player who could follow the colour takes a chance to change it.
        const WHIM: f32 = 0.35;
        /// How often a drawn card changes the colour.
        const LUCK: f32 = 0.12;

        let mut colors = Quad::only(lead.color);
        let mut safe = 1.0;
        let start = usize::from(lead.skips);
        for steps in start..self.others.len() {
            let other = self.along(lead, steps);
            let lacks_symbol = if steps == start {
                self.lacks_symbol(other, lead.row, lead.color)
            } else {
                chance_of_none(other.cards * 0.06)
            };
            let bound = lacks_symbol * other.lacks_wild;
            let plays = 1.0 - (colors * other.lacks).sum() * bound;
            features.pressure += 2.0 * plays * other.threat;
            safe *= 1.0 - plays * flag(other.threat == 1.0);
            let has = Quad::ONE - other.lacks;
            let leaving =
                colors * (other.lacks * (1.0 - bound + bound * LUCK) + has * ((1.0 - bound) * WHIM));
            let wanted = has + 0.02;
            colors = colors - leaving + wanted * (leaving.sum() / wanted.sum());
        }
        features.danger = 3.0 - 3.0 * safe;
        features.return_held = 3.0 * (colors * held.any()).sum() - 1.5;
        features.return_cards = min((colors * held).sum(), 5.0) * 0.5;
    }
}
