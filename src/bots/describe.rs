//! Reading the features off a position.

use super::clues::{WILD_ROW, row_of};
use super::features::{Outcome, Situation};
use super::position::{DRAW_TWO_ROW, Other, Position, REVERSE_ROW, SKIP_ROW, chance_of_none, links_in};
use super::quad::{Quad, flag, max, min};
use crate::cards::{Card, Color, Faces, Symbol};
use crate::engine::{Action, Phase, Play};
use crate::rules::{Draw, Four, Stacking};

/// What a move leaves for the others to follow, and the way that the turn then takes.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    pub color: Color,
    row: usize,
    /// The card that leaves the hand, as a count in its row.
    spent: Quad,
    reverses: bool,
    pub skips: bool,
}

impl Position<'_> {
    /// The first `N` features of the situation; the others may be left at 0.
    #[inline(always)]
    pub(super) fn situation<const N: usize>(&self) -> Situation {
        let (view, rules, others) = (&self.view, self.view.rules(), &self.others);
        let (next, previous, leader) = (&others[0], &others[others.len() - 1], &others[self.leader]);
        let cards = view.hand().len().max(1) as f32;
        let hoard = |other: &Other<'_>| 2.0 - 2.0 * chance_of_none(other.clues.hoard * self.unseen_wilds());
        let core = Situation {
            bias: 1.0,
            duel: flag(others.len() == 1),
            intimacy: 1.0 / others.len() as f32,
            cards: min(cards, 15.0) * 0.2,
            nearness: 3.0 / cards,
            wilds: min(self.held[WILD_ROW].sum(), 3.0),
            next_threat: 2.0 * next.threat,
            previous_threat: 2.0 * previous.threat,
            leader_threat: 2.0 * leader.threat,
            leader_hoard: hoard(leader),
            drawn: flag(view.phase() == Phase::Drawn),
            pending: min(view.pending() as f32, 12.0) * 0.25,
            stacking: flag(rules.stacking != Stacking::Off),
            seven_zero: flag(rules.seven_zero),
            ..Situation::default()
        };
        if N <= Situation::CORE {
            return core;
        }
        let stash = |other: &Other<'_>| 2.0 - 2.0 * chance_of_none(other.clues.stash * self.unseen_wilds());
        let mut all = Situation {
            leader_stash: stash(leader),
            next_stash: stash(next),
            previous_stash: stash(previous),
            trio: flag(others.len() == 2),
            teams: flag(rules.teams),
            long_draws: flag(rules.draw == Draw::UntilPlayable),
            out_of_turn: flag(!view.on_turn()),
            two_cards: flag(cards == 2.0),
            three_cards: flag(cards == 3.0),
            fours: min(view.hand().count(Card::WILD_DRAW_FOUR) as f32, 2.0),
            next_cards: min(next.cards, 12.0) * 0.2,
            previous_cards: min(previous.cards, 12.0) * 0.2,
            leader_cards: min(leader.cards, 12.0) * 0.2,
            leader_on_uno: flag(leader.cards == 1.0),
            leader_wild: 3.0 - 3.0 * leader.lacks_wild,
            next_hoard: hoard(next),
            previous_hoard: hoard(previous),
            unseen_wilds: min(self.unseen_wilds() * 12.0, 3.0),
            deck: min(view.deck() as f32, 100.0) * 0.015,
            next_challenges: self.memory.challenges[next.seat].lean(),
            ..core
        };
        for other in others {
            let habits = &self.memory.habits[other.seat];
            all.table_cards += min(other.cards, 12.0) * 0.2 * core.intimacy;
            all.early_plays = min(all.early_plays + habits.early_plays * 0.06, 2.0);
            all.early_wilds = min(all.early_wilds + habits.early_wilds * 0.5, 2.0);
            all.idle_names = min(all.idle_names + habits.idle_names, 2.0);
            all.feints = min(all.feints + habits.feints, 2.0);
            all.table_challenges += self.memory.challenges[other.seat].lean();
        }
        Situation { table_challenges: all.table_challenges.clamp(-1.5, 1.5), ..all }
    }

    #[inline(always)]
    pub(super) fn lead(&self, action: Action) -> Lead {
        let color = self.view.color().unwrap_or(Color::Red);
        let standing =
            Lead { color, row: row_of(self.view.top()), spent: Quad::ZERO, reverses: false, skips: false };
        match action {
            Action::Play(play) => {
                let (card, row) = (play.card(), row_of(play.card()));
                let reverses = row == REVERSE_ROW;
                let attacks = (row == SKIP_ROW) | (row == DRAW_TWO_ROW) | (card == Card::WILD_DRAW_FOUR);
                Lead {
                    color: play.color().unwrap_or(color),
                    row,
                    spent: Quad::only(Color::from_index(card.index())) * flag(!card.is_wild()),
                    reverses,
                    skips: attacks | (reverses & (self.others.len() == 1)),
                }
            }
            Action::Color(color) => Lead { color, ..standing },
            _ => standing,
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
    pub(super) fn first(&self, lead: Lead) -> &Other<'_> {
        self.along(lead, usize::from(lead.skips))
    }

    /// The first `N` features of `action`; the others may be left at 0.
    #[inline(always)]
    pub(super) fn outcome<const N: usize>(&self, action: Action) -> Outcome {
        let (lead, mut outcome) = (self.lead(action), Outcome::default());
        self.hand_after::<N>(lead, &mut outcome);
        self.table_after::<N>(lead, &mut outcome);
        match action {
            Action::Play(play) => self.card_played(play, lead, &mut outcome),
            Action::Challenge => self.challenged(&mut outcome),
            Action::Draw if self.view.phase() == Phase::Turn => {
                let symbol = self.unseen[lead.row].sum() * flag(lead.row != WILD_ROW);
                outcome.draw_fits = min(3.0 * (self.unseen_colors[lead.color] + symbol), 2.0);
                (outcome.hold, outcome.draw) = (1.0, 1.0);
            }
            _ => outcome.hold = 1.0,
        }
        outcome
    }

    #[inline(always)]
    fn card_played(&self, play: Play, lead: Lead, outcome: &mut Outcome) {
        let (view, card) = (&self.view, play.card());
        outcome.draw_two = flag(lead.row == DRAW_TWO_ROW);
        outcome.four = flag(card == Card::WILD_DRAW_FOUR);
        outcome.skip = flag(lead.skips) - outcome.draw_two - outcome.four;
        outcome.reverse = flag(lead.reverses & !lead.skips);
        outcome.wild = flag(card.is_wild());
        outcome.change = flag(Some(lead.color) != view.color());
        outcome.twin = flag(view.hand().count(card) > 1);
        outcome.victim_threat = 2.0 * self.others[0].threat * flag(lead.skips);
        if lead.skips && self.others.len() == 1 {
            let (run, left) = (self.chain(card, lead.color), view.hand().len().max(2) - 1);
            outcome.again = 1.0;
            outcome.chain = 2.0 * run as f32 / left as f32;
            outcome.chain_out = flag(run >= left);
        }
        if card == Card::WILD_DRAW_FOUR
            && view.rules().four == Four::Challenge
            && !view.honest().contains(card)
        {
            outcome.bluff = 1.0 + 0.5 * self.memory.challenges[self.others[0].seat].lean();
            let open = view.color().map_or(0.0, |color| self.memory.clues[view.seat()].open_colors[color]);
            outcome.suspicion = min(open * 0.3, 2.0);
        }
        let rotates = view.rules().seven_zero && card.symbol() == Symbol::Zero;
        if play.target().is_some() || rotates || card == Card::WILD_SHUFFLE_HANDS {
            self.exchanged(play, outcome);
        }
    }

    /// About how many more cards can be played after `card` while the only other player loses every turn.
    fn chain(&self, card: Card, color: Color) -> usize {
        let hand = self.view.hand();
        let rest = hand.faces() - Faces::only(card).when(hand.count(card) == 1);
        let actions = rest - Faces::NUMBERS - Faces::WILDS;
        let (mut fits, mut reached) = (Faces::matching(card, color), Faces::NONE);
        while let Some(action) = ((actions & fits) - reached).first() {
            reached = reached | Faces::only(action);
            fits = fits | Faces::matching(action, Color::from_index(action.index()));
        }
        let free = reached | (rest & Faces::only(Card::WILD_DRAW_FOUR));
        let run = hand.count_among(free) - usize::from(free.contains(card));
        run + usize::from(!((rest & fits) - free).is_empty())
    }

    #[cold]
    fn exchanged(&self, play: Play, outcome: &mut Outcome) {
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
        outcome.exchange = 1.0;
        outcome.exchange_gain = 4.0 * matters * (given - taken) / (given + taken);
        outcome.victim_threat = source.map_or(0.0, |other| 2.0 * other.threat);
    }

    #[cold]
    fn challenged(&self, outcome: &mut Outcome) {
        outcome.challenge = 1.0;
        let Some(suspect) = self.view.suspect() else { return };
        outcome.guilt = 2.0 * self.chance_of_color_covered(self.view.cards(suspect));
        outcome.suspect_bluffs = self.memory.bluffs[suspect].lean();
    }

    /// The chance that the player of the top card, who has `cards` left, held the colour that it covered.
    pub(super) fn chance_of_color_covered(&self, cards: usize) -> f32 {
        let (color, open) = self.memory.covered;
        1.0 - chance_of_none(min(open, cards as f32) * self.unseen_colors[color] * 1.2)
    }

    #[inline(always)]
    fn hand_after<const N: usize>(&self, lead: Lead, outcome: &mut Outcome) {
        let Lead { color, row, spent, .. } = lead;
        let (held, in_row) = (self.held_colors - spent, self.held[row] - spent);
        let of = |wanted: usize| self.held[wanted] - spent * flag(row == wanted);
        let (draw_twos, reverses, skips) = (of(DRAW_TWO_ROW), of(REVERSE_ROW), of(SKIP_ROW));
        let (actions, present) = (draw_twos + reverses + skips, held.any());
        let links = self.links - links_in(self.held[row]) + links_in(in_row);
        let unmatched = self.unmatched + self.unseen[row] * (spent.sum() * flag(in_row.sum() == 0.0));

        outcome.color_held = min(held[color], 6.0) * 0.5;
        outcome.color_kept = present[color];
        outcome.color_actions = min(actions[color], 3.0);
        outcome.symbol_held = min(in_row.sum(), 2.0) * flag(row != WILD_ROW);
        outcome.colors = present.sum() - 2.0;
        outcome.longest = min(held.most(), 6.0) * 0.5;
        outcome.links = min(links.sum(), 8.0) * 0.4;
        outcome.cover = 1.5 - 4.0 * (unmatched * (Quad::ONE - present)).sum();
        if N <= Outcome::CORE {
            return;
        }
        outcome.draw_twos = min(draw_twos.sum(), 3.0);
        outcome.skips = min(skips.sum(), 3.0);
        outcome.reverses = min(reverses.sum(), 3.0);
        outcome.color_draw_twos = min(draw_twos[color], 2.0);
        outcome.color_reverses = min(reverses[color], 2.0);
        outcome.color_links = min(links[color], 3.0) * 0.7;
        outcome.stranded =
            (present * (Quad::ONE - links.any()) * (Quad::ONE - Quad::only(color))).sum() * 0.7;
        outcome.singles = (present - (held - 1.0).any()).sum() * 0.7;
        outcome.bare_actions = (present - (held - actions).any()).sum();
        let average = self.unseen_colors.sum() * 0.25;
        let scale = 1.0 / max(held.sum(), 1.0);
        outcome.supply = (20.0 * scale * (held * (self.unseen_colors - average)).sum()).clamp(-3.0, 3.0);
        outcome.traps = (present * self.first(lead).lacks).sum();
        self.round_trip(lead, held, outcome);
        let lacked = self.others.iter().fold(Quad::ZERO, |sum, other| sum + other.lacks);
        outcome.monopoly = 3.0 * scale * (held * lacked).sum() / self.others.len() as f32;
    }

    #[inline(always)]
    fn table_after<const N: usize>(&self, lead: Lead, outcome: &mut Outcome) {
        let Lead { color, row, .. } = lead;
        let steps = usize::from(lead.skips) + 1;
        let (first, second, exists) =
            (self.first(lead), self.along(lead, steps), flag(steps < self.others.len()));
        let (last, leader) = (self.along(lead, usize::MAX), &self.others[self.leader]);
        let lacks_symbol = self.lacks_symbol(first, row, color);

        outcome.color_unseen = (self.unseen_colors[color] * 16.0 - 3.7).clamp(-3.0, 3.0);
        outcome.first_threat = 2.0 * first.threat;
        outcome.first_lacks = 2.0 * first.lacks[color];
        outcome.first_stuck = 2.0 * first.lacks[color] * first.lacks_wild * lacks_symbol;
        outcome.first_likes = first.clues.named[color] - first.clues.left[color];
        outcome.second_lacks = 2.0 * second.lacks[color] * exists;
        outcome.last_lacks = 2.0 * last.lacks[color];
        outcome.leader_lacks = 2.0 * leader.lacks[color];
        if N <= Outcome::CORE {
            return;
        }
        let likes = |other: &Other<'_>| {
            other.clues.named[color] + 0.5 * other.clues.entered[color] - other.clues.left[color]
        };
        let fitting =
            |wanted: usize| if row == wanted { self.unseen[row].sum() } else { self.unseen[wanted][color] };
        outcome.symbol_unseen = min(self.unseen[row].sum() * 15.0, 3.0) * flag(row != WILD_ROW);
        outcome.attacks_unseen = min((fitting(DRAW_TWO_ROW) + fitting(SKIP_ROW)) * 20.0, 3.0);
        outcome.reverses_unseen = min(fitting(REVERSE_ROW) * 25.0, 3.0);
        outcome.first_lacks_symbol = 4.0 - 4.0 * lacks_symbol;
        outcome.first_left = first.clues.left[color];
        outcome.first_entered = first.clues.entered[color];
        outcome.first_played = first.clues.played[color];
        outcome.second_threat = 2.0 * second.threat * exists;
        outcome.second_likes = likes(second) * exists;
        outcome.last_threat = 2.0 * last.threat;
        outcome.last_likes = likes(last);
        outcome.leader_likes = likes(leader);
        outcome.leader_played = leader.clues.played[color];
        outcome.last_played = last.clues.played[color];
        let open = min(first.clues.open_colors[color], first.cards);
        let seen = (first.clues.known & Faces::of_color(color)) - Faces::NUMBERS;
        let actions = fitting(DRAW_TWO_ROW) + fitting(SKIP_ROW) + fitting(REVERSE_ROW);
        outcome.first_open = min(open * 0.4, 2.0);
        outcome.first_actions = min(2.0 * (flag(!seen.is_empty()) + open * actions), 3.0);
        let no_wild = min(first.lacks_wild, chance_of_none(first.clues.hoard * self.unseen_wilds()));
        outcome.first_danger = 3.0 * first.threat * (1.0 - first.lacks[color] * lacks_symbol * no_wild);
    }

    /// Follows the colour in force once round the table, as if no one played an action card.
    #[inline(always)]
    fn round_trip(&self, lead: Lead, held: Quad, outcome: &mut Outcome) {
        /// How often a player who could follow the colour takes a chance to change it.
        const WHIM: f32 = 0.35;
        /// How often a drawn card changes the colour.
        const LUCK: f32 = 0.12;

        let (mut colors, mut safe) = (Quad::only(lead.color), 1.0);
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
            outcome.pressure += 2.0 * plays * other.threat;
            safe *= 1.0 - plays * flag(other.threat == 1.0);
            let has = Quad::ONE - other.lacks;
            let leaving =
                colors * (other.lacks * (1.0 - bound + bound * LUCK) + has * ((1.0 - bound) * WHIM));
            let wanted = has + 0.02;
            colors = colors - leaving + wanted * (leaving.sum() / wanted.sum());
        }
        outcome.danger = 3.0 - 3.0 * safe;
        outcome.return_held = 3.0 * (colors * held.any()).sum() - 1.5;
        outcome.return_cards = min((colors * held).sum(), 5.0) * 0.5;
    }
}
