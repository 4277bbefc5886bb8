//! The built-in bots in the seats after a learner's.

use arrayvec::ArrayVec;

use super::actions::distance;
use super::{EnvError, Episode};
use crate::bots::cpu::at_full_speed;
use crate::bots::interrupt::Interrupt;
use crate::bots::{Baseline, Bot, BotKind, bot_seed};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, MAX_PLAYERS, Seat, Silent, Sink};

/// The bots of one game, in the order of seating.
pub(super) enum Opponents {
    /// Bots that need no events. With none, the learner plays every seat.
    Baselines(ArrayVec<Baseline, { MAX_PLAYERS - 1 }>),
    Listening(ListeningBots),
}

pub(super) struct ListeningBots {
    bots: Vec<(Seat, Box<dyn Bot>)>,
    interrupt: Interrupt,
}

impl Sink for ListeningBots {
    fn emit(&mut self, event: Event, secret: &[Card]) {
        self.bots.iter_mut().for_each(|(seat, bot)| bot.observe(event, event.reveal(secret, *seat)));
    }
}

impl Opponents {
    pub(super) fn new(kinds: &[BotKind], interrupt: &Interrupt) -> Self {
        let build = |kind: &BotKind| (Seat::FIRST, kind.build_interruptible(interrupt));
        match kinds.iter().map(|kind| kind.baseline()).collect() {
            Some(baselines) => Self::Baselines(baselines),
            None => Self::Listening(ListeningBots {
                bots: kinds.iter().map(build).collect(),
                interrupt: interrupt.clone(),
            }),
        }
    }

    /// Takes the seats after `learner`, deals, and plays until the learner must decide.
    pub(super) fn deal(&mut self, episode: &mut Episode, learner: Seat, seed: u64) -> Result<(), EnvError> {
        let rules = *episode.game.rules();
        let seats = Seat::all(episode.game.players()).cycle().skip(learner.index() + 1);
        match self {
            Self::Baselines(bots) => {
                bots.iter_mut()
                    .zip(seats)
                    .for_each(|(bot, seat)| bot.begin(seat, &rules, bot_seed(seed, seat)));
                episode.deal(seed, &mut Silent)?;
            }
            Self::Listening(listeners) => {
                for ((own, bot), seat) in listeners.bots.iter_mut().zip(seats) {
                    *own = seat;
                    bot.begin(seat, &rules, bot_seed(seed, seat));
                }
                episode.deal(seed, listeners)?;
            }
        }
        self.play_on(episode, learner, None)
    }

    /// Makes any `first` move, and then the bots' until the learner must decide or the episode is over.
    #[inline]
    pub(super) fn play_on(
        &mut self,
        episode: &mut Episode,
        learner: Seat,
        mut first: Option<(Seat, Action)>,
    ) -> Result<(), EnvError> {
        let players = episode.game.players();
        // The learner's own place, less one, is that of no bot.
        let place = |seat: Seat| distance(learner, seat, players).wrapping_sub(1);
        match self {
            Self::Baselines(bots) => at_full_speed(
                #[inline(always)]
                || play_baselines(bots, episode, first, place),
            ),
            Self::Listening(listeners) => {
                while let Some((seat, action)) = first.take().or_else(|| listeners.choose(episode, place)) {
                    if listeners.interrupt.is_raised() {
                        return Err(EnvError::Interrupted);
                    }
                    episode.perform(seat, action, listeners);
                }
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn play_baselines(
    bots: &[Baseline],
    episode: &mut Episode,
    mut first: Option<(Seat, Action)>,
    place: impl Fn(Seat) -> usize,
) {
    loop {
        let (seat, action) = match first.take() {
            Some(first) => first,
            None => {
                let Some(seat) = episode.decider() else { return };
                let Some(bot) = bots.get(place(seat)) else { return };
                (seat, bot.decide(&episode.game.view(seat)))
            }
        };
        // The common moves each have a call of their own, from which the compiler drops all others.
        match action {
            Action::Play(play) => episode.perform(seat, Action::Play(play), &mut Silent),
            Action::Draw => episode.perform(seat, Action::Draw, &mut Silent),
            Action::Pass
            | Action::Color(_)
            | Action::Uno
            | Action::Catch
            | Action::Challenge
            | Action::Wait
            | Action::Leave => perform_rare(episode, seat, action),
        }
    }
}

#[inline(never)]
fn perform_rare(episode: &mut Episode, seat: Seat, action: Action) {
    episode.perform(seat, action, &mut Silent);
}

impl ListeningBots {
    /// The move of the decider, if that is a bot.
    fn choose(&mut self, episode: &Episode, place: impl Fn(Seat) -> usize) -> Option<(Seat, Action)> {
        let seat = episode.decider()?;
        let (_, bot) = self.bots.get_mut(place(seat))?;
        Some((seat, bot.choose(&episode.game.view(seat))))
    }
}
