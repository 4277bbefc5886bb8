//! What happens soon after a move in a playout. Reasons are made of these, as chances are made of who wins.

use crate::game::engine::{Cause, Event, Game, MAX_PLAYERS, Phase, Seat};

/// Something that does or does not happen in a playout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    /// Before the seat's next turn, this player has a turn and a card that fits.
    CanPlay(Seat),
    /// This player wins before the seat's next turn.
    GoesOut(Seat),
    /// The seat has another turn, and a card that fits.
    CanFollow,
    /// Before its next turn, the seat takes cards as a penalty.
    IsPenalised,
    /// The seat goes out, and has drawn no card since the move.
    RunsOut,
    /// The move is a challenge, and it is right.
    Guilty,
}

/// What a move does at once, whatever the hidden cards are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Immediate {
    /// The cards that the seat then holds.
    pub left: usize,
    /// The first other player who takes or faces cards, and how many.
    pub struck: Option<(Seat, usize)>,
}

impl Sign {
    pub(super) const COUNT: usize = 2 * MAX_PLAYERS + 4;

    pub(super) const fn index(self) -> usize {
        match self {
            Self::CanFollow => 0,
            Self::IsPenalised => 1,
            Self::RunsOut => 2,
            Self::Guilty => 3,
            Self::CanPlay(seat) => 4 + seat.index(),
            Self::GoesOut(seat) => 4 + MAX_PLAYERS + seat.index(),
        }
    }
}

/// Follows one playout.
pub(super) struct Watch {
    seat: Seat,
    /// A bit for each [`Sign`] that has been seen.
    pub signs: u32,
    pub immediate: Immediate,
    is_first_move: bool,
    is_before_own_turn: bool,
    has_drawn: bool,
}

impl Watch {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            signs: 0,
            immediate: Immediate::default(),
            is_first_move: true,
            is_before_own_turn: true,
            has_drawn: false,
        }
    }

    fn note(&mut self, sign: Sign, is_seen: bool) {
        self.signs |= u32::from(is_seen) << sign.index();
    }

    #[inline]
    pub fn hear(&mut self, event: Event) {
        if let Event::Drew { player, cause, .. } = event
            && player == self.seat
        {
            self.has_drawn |= !self.is_first_move;
            self.note(Sign::IsPenalised, self.is_before_own_turn && cause != Cause::Turn);
        }
        if self.is_first_move {
            self.hear_of_the_move(event);
        }
    }

    fn hear_of_the_move(&mut self, event: Event) {
        self.note(Sign::Guilty, matches!(event, Event::Challenged { guilty: true, .. }));
        let struck = if let Event::Threatened { player, count } = event {
            Some((player, count.into()))
        } else if let Event::Drew { player, count, cause: Cause::Penalty } = event {
            Some((player, count.into()))
        } else {
            None
        };
        self.immediate.struck =
            self.immediate.struck.or(struck.filter(|&(player, count)| player != self.seat && count > 0));
    }

    /// Looks at the table after a move.
    #[inline]
    pub fn see(&mut self, game: &Game) {
        if std::mem::take(&mut self.is_first_move) {
            self.immediate.left = game.hand(self.seat).len();
        }
        if self.is_before_own_turn
            && game.phase() == Phase::Turn
            && let Some(turn) = game.turn()
        {
            self.is_before_own_turn = turn != self.seat;
            let sign = if turn == self.seat { Sign::CanFollow } else { Sign::CanPlay(turn) };
            self.note(sign, !game.playable(turn).is_empty());
        }
    }

    /// Looks at the table once the round is decided.
    pub fn see_the_end(&mut self, game: &Game) {
        let out =
            game.places().first().copied().or(game.winner()).filter(|&winner| game.hand(winner).is_empty());
        match out {
            Some(winner) if winner == self.seat => self.note(Sign::RunsOut, !self.has_drawn),
            Some(winner) => self.note(Sign::GoesOut(winner), self.is_before_own_turn),
            None => {}
        }
    }
}
