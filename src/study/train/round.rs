//! Playing one practice round, in which someone else makes the pupil's moves.

use super::tables::{PracticeTable, Role};
use crate::bots::{Baseline, Bot, Memory, Small};
use crate::game::cards::Card;
use crate::game::engine::{Action, Event, Game, GameBuilder, MAX_PLAYERS, Seat, SeatSet, Sink};
use crate::game::random::Stream;

/// The opponents of a pupil, what each seat remembers, and the luck of a run of rounds.
pub(super) struct Opposition<'a> {
    hard: Small<'a>,
    memories: Vec<Memory>,
    pub stream: Stream,
}

/// A decision that is the pupil's.
pub(super) struct PupilTurn<'a> {
    pub game: &'a Game,
    pub seat: Seat,
    pub memory: &'a Memory,
    pub stream: &'a mut Stream,
}

pub(super) struct PracticeRound {
    pub dealt: Game,
    pub ended: Game,
}

/// The seats that remember, and the memories of all.
struct SeatMemories<'a> {
    seats: SeatSet,
    memories: &'a mut [Memory],
}

impl Sink for SeatMemories<'_> {
    #[inline]
    fn emit(&mut self, event: Event, secret: &[Card]) {
        for seat in self.seats.iter() {
            self.memories[seat.index()].observe(event, event.reveal(secret, seat));
        }
    }
}

impl<'a> Opposition<'a> {
    /// `hard` is the weights of the network for plain rounds.
    pub fn new(hard: &'a [f32], seed: u64) -> Self {
        let memories = vec![Memory::default(); MAX_PLAYERS];
        Self { hard: Small::new(hard), memories, stream: Stream::new(seed) }
    }

    pub fn play(
        &mut self,
        table: &PracticeTable,
        pupil: &mut dyn FnMut(PupilTurn<'_>) -> Action,
    ) -> PracticeRound {
        let remembers = |&seat: &Seat| matches!(table.roles[seat], Role::Pupil | Role::Hard);
        let seats: SeatSet = Seat::all(table.players).filter(remembers).collect();
        seats.iter().for_each(|seat| self.memories[seat.index()].reset(seat, &table.rules));
        let mut random = Baseline::RANDOM;
        let mut basic = Baseline::BASIC;
        random.begin(Seat::FIRST, &table.rules, self.stream.word());
        basic.begin(Seat::FIRST, &table.rules, self.stream.word());

        let builder = GameBuilder::new(table.rules, self.stream.word()).players(table.players);
        let dealt = Seat::all(table.players)
            .fold(builder, |builder, seat| builder.score(seat, table.scores[seat]))
            .start(&mut SeatMemories { seats, memories: &mut self.memories })
            .expect("every practice table can be dealt");
        let mut game = dealt.clone();
        while let Some(seat) = game.to_ask() {
            let view = game.view(seat);
            let memory = &self.memories[seat.index()];
            let action = match table.roles[seat] {
                Role::Pupil => pupil(PupilTurn { game: &game, seat, memory, stream: &mut self.stream }),
                _ if table.challengers && view.allows(Action::Challenge) => Action::Challenge,
                Role::Random => random.choose(&view),
                Role::Basic => basic.choose(&view),
                Role::Hard => self.hard.choose(&view, memory),
            };
            game.apply_legal(seat, action, &mut SeatMemories { seats, memories: &mut self.memories });
        }
        PracticeRound { dealt, ended: game }
    }
}
