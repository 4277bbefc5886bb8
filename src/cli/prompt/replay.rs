//! Other moments of a game than its last: stepping through a replay, and trying a marked decision again.

use super::Prompt;
use crate::cli::failure::Failure;
use crate::game::engine::{Action, Seat};
use crate::host::cores::all_cores;
use crate::language::{Seek, say};
use crate::output::render::people::recount;
use crate::output::render::{Data, Reply, retry_text};
use crate::table::log::Log;
use crate::table::record::{Record, Recording, Step, TableState};
use crate::table::review::{Findings, Retry, Review};

/// The most events that one `forward` tells of.
const MOST_TOLD: usize = 40;

/// A game that `uno replay` has opened.
pub(super) struct Replay {
    recording: Recording,
    /// The moments at which it can stop, in order. The first is just after the deal.
    stops: Vec<Stop>,
}

#[derive(Clone, Copy)]
struct Stop {
    steps: usize,
    events: usize,
    round: usize,
    turn: usize,
}

impl Replay {
    /// `None` if no cards are dealt in `record`.
    pub(super) fn of(record: Record<'_>) -> Option<Self> {
        let mut recording = Recording::from(record);
        recording.steps = recording.steps.into_iter().map(Step::without_program).collect();
        let mut table = TableState::new(recording.rules, recording.seed);
        let mut log = Log::default();
        let mut stops = Vec::new();
        for (steps, step) in (1..).zip(&recording.steps) {
            table.apply(step, &mut log).ok()?;
            let shows_nothing =
                matches!(step, Step::Move(_, Action::Wait, _) | Step::HandOver(..) | Step::PlayedBy(..));
            let game = table.game.as_ref().filter(|_| !shows_nothing);
            stops.extend(game.map(|game| Stop {
                steps,
                events: log.len(),
                round: game.round().into(),
                turn: game.turns() as usize + 1,
            }));
        }
        (!stops.is_empty()).then_some(Self { recording, stops })
    }

    /// The last stop that `record` has passed through, and whether it has gone another way since.
    fn place_of(&self, record: Record<'_>) -> Option<(usize, bool)> {
        let is_same_game = record.seed == self.recording.seed && *record.rules == self.recording.rules;
        let shared =
            record.steps.iter().zip(&self.recording.steps).take_while(|(one, other)| one == other).count();
        let place = self
            .stops
            .partition_point(|stop| stop.steps <= shared)
            .checked_sub(1)
            .filter(|_| is_same_game)?;
        Some((place, record.bots_on || record.steps.len() > self.stops[place].steps))
    }

    fn target(&self, seek: Seek, record: Record<'_>) -> Result<usize, String> {
        let (place, has_left) = self.place_of(record).unwrap_or((0, true));
        let last = self.stops.len() - 1;
        match seek {
            Seek::Forward(_) if place == last && !has_left => Err(say!("replay-at-end")),
            Seek::Back(_) if place == 0 && !has_left => Err(say!("replay-at-start")),
            Seek::Forward(moves) => Ok(place.saturating_add(moves).min(last)),
            // The first step back is to where the game was left.
            Seek::Back(moves) => Ok(place.saturating_sub(moves - usize::from(has_left))),
            Seek::Turn { turn, round } => {
                let round = round.unwrap_or(self.stops[place].round);
                let found = self.stops.iter().position(|stop| stop.round == round && stop.turn >= turn);
                found.ok_or_else(|| match self.stops.iter().rfind(|stop| stop.round == round) {
                    Some(end) => say!("replay-no-such-turn", round, turn = end.turn),
                    None => {
                        say!(
                            "replay-no-such-round",
                            first = self.stops[0].round,
                            last = self.stops[last].round
                        )
                    }
                })
            }
        }
    }
}

impl Prompt {
    /// Whether the table stands at a moment of the replay, and no one has played on from there.
    pub(super) fn is_replaying(&self) -> bool {
        let place = self.replay.as_ref().and_then(|replay| replay.place_of(self.table.referee().record()));
        place.is_some_and(|(_, has_left)| !has_left)
    }

    pub(super) fn seek(&mut self, seek: Seek) -> Result<(), Failure> {
        let replay = self.replay.as_ref().ok_or_else(|| Failure::call(say!("replay-not-open")))?;
        let target = replay.target(seek, self.table.referee().record()).map_err(Failure::Call)?;
        let left =
            replay.place_of(self.table.referee().record()).filter(|_| matches!(seek, Seek::Forward(_)));
        self.go_to(target, left.map(|(place, _)| replay.stops[place].events))
    }

    /// Shows the stop at `place`, after the events from number `heard` on.
    pub(super) fn go_to(&mut self, place: usize, heard: Option<usize>) -> Result<(), Failure> {
        let Some(Replay { recording, stops }) = &self.replay else { return Ok(()) };
        let Stop { steps, round, turn, .. } = stops[place];
        let heading = say!("replay-heading", place, last = stops.len() - 1, round, turn);
        self.table.take_up(recording.record().up_to(steps)).map_err(Failure::call)?;
        self.handover.begin(&self.table);
        self.stats.ignore(self.table.referee());
        let referee = self.table.referee();
        let log = referee.log();
        let told = log.since(heard.unwrap_or(log.len()).max(log.len().saturating_sub(MOST_TOLD)));
        self.screen.say(&recount(told, self.handover.audience(&self.table), self.layout().voice(referee)))?;
        self.screen.say(&heading)?;
        self.screen.say(&self.layout().other_hands(referee, &self.table.actor()))?;
        self.show_table()
    }

    /// Keeps the review in `reply`, if there is one, for `retry`.
    pub(super) fn note_review(&mut self, reply: &Reply) -> Result<(), Failure> {
        let Some(Data::Findings(Findings::Review(review))) = &reply.data else { return Ok(()) };
        self.reviewed = Some((self.table.referee().record().into(), Review::clone(review)));
        if !review.mistakes.is_empty() {
            self.screen.say(&say!("replay-offer-retry"))?;
        }
        Ok(())
    }

    pub(super) fn retry(&mut self, number: usize) -> Result<(), Failure> {
        let (recording, review) =
            self.reviewed.as_ref().ok_or_else(|| Failure::call(say!("replay-review-first")))?;
        let mistake = review
            .mistakes
            .get(number - 1)
            .ok_or_else(|| Failure::call(say!("replay-marked", count = review.mistakes.len())))?;
        let retry = Retry::new(recording.record(), review, mistake)
            .map_err(|_| Failure::call(say!("replay-impossible")))?;
        let heading = say!("replay-retry-heading", round = review.round, turn = mistake.turn);
        self.table.take_up(retry.record()).map_err(Failure::call)?;
        self.look_as(retry.seat)?;
        self.handover.begin(&self.table);
        self.stats.ignore(self.table.referee());
        self.retry = Some(retry);
        self.screen.say(&heading)?;
        self.recap()?;
        self.show_table()
    }

    /// Plays on from a moment of a replay, in which `mover` has just moved, or judges their choice in a retry.
    pub(super) fn follow_move(&mut self, mover: Option<Seat>, was_replaying: bool) -> Result<(), Failure> {
        let referee = self.table.referee();
        let chosen = self.retry.as_ref().and_then(|retry| retry.choice_in(referee.record()));
        if let Some((chosen, retry)) = chosen.and_then(|chosen| Some((chosen, self.retry.take()?))) {
            let interrupt = self.table.roster().interrupt();
            let retried = retry.compare(chosen, all_cores(interrupt)).filter(|_| !interrupt.is_raised());
            let voice = self.layout().voice(referee);
            self.screen.say(
                &retried.map(|retried| retry_text(&retry.mistake, &retried, voice)).unwrap_or_default(),
            )?;
            self.table.play_on_as(retry.seat);
        } else if let Some(seat) = mover.filter(|_| was_replaying) {
            if !self.table.actor().audience.sees(seat) {
                self.look_as(seat)?;
            }
            self.table.play_on_as(seat);
        }
        Ok(())
    }

    /// Shows the hand of `seat` alone. In a replay the view stays there, whoever is on turn after the next step.
    fn look_as(&mut self, seat: Seat) -> Result<(), Failure> {
        let name = self.table.referee().name(seat).written();
        let line = if self.replay.is_some() { format!("view {name}") } else { "view turn".to_owned() };
        self.table.execute(&line).map(drop).map_err(Failure::call)
    }
}
