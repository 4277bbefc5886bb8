//! The choice that a move lacks, which the player's next line may make.

use crate::game::cards::Color;
use crate::game::engine::{Action, Refusal, Seat};
use crate::table::referee::{GameId, Objection, Referee};

#[derive(Clone)]
pub(crate) struct Question {
    /// Who is asked.
    pub seat: Seat,
    pub lacking: Lacking,
    pub options: Vec<Action>,
}

#[derive(Clone, Copy)]
pub(crate) enum Lacking {
    Color,
    Target,
    /// The words fit several moves.
    Move,
}

impl Question {
    /// What can be asked in place of refusing with `objection`.
    pub(super) fn after(objection: &Objection, referee: &Referee) -> Option<Self> {
        let (seat, lacking, options) = match *objection {
            Objection::SeveralMoves { seat, ref options } => (seat, Lacking::Move, options.clone()),
            Objection::Move { seat, action: Action::Play(play), refusal: Refusal::ColorNeeded, .. } => {
                (seat, Lacking::Color, Color::ALL.map(|color| Action::Play(play.naming(color))).into())
            }
            Objection::Move { seat, action: Action::Play(play), refusal: Refusal::TargetNeeded, .. } => {
                let others = referee.game()?.active().without(seat).iter();
                (seat, Lacking::Target, others.map(|other| Action::Play(play.swapping_with(other))).collect())
            }
            _ => return None,
        };
        Some(Self { seat, lacking, options })
    }
}

/// A question that has been asked. It lapses with the turn or a change of hand, so that a later `red` plays no
/// forgotten wild.
pub(super) struct OpenQuestion {
    pub question: Question,
    /// What asks it again.
    pub objection: Objection,
    asked_at: Option<Occasion>,
}

#[derive(PartialEq, Eq)]
struct Occasion {
    game: GameId,
    round: u16,
    turn: u32,
    cards_held: usize,
}

impl OpenQuestion {
    pub(super) fn after(objection: &Objection, referee: &Referee) -> Option<Self> {
        let question = Question::after(objection, referee)?;
        let asked_at = Occasion::now(referee, question.seat);
        Some(Self { question, objection: objection.clone().at(None), asked_at })
    }

    pub(super) fn is_current(&self, referee: &Referee) -> bool {
        self.asked_at == Occasion::now(referee, self.question.seat)
    }
}

impl Occasion {
    fn now(referee: &Referee, seat: Seat) -> Option<Self> {
        let game = referee.game().filter(|game| seat.index() < game.players())?;
        Some(Self {
            game: referee.game_id(),
            round: game.round(),
            turn: game.turns(),
            cards_held: game.hand(seat).len(),
        })
    }
}
