//! One move in one position, legal or not.

use std::sync::Arc;

use crate::game::cards::{Card, Color, Side};
use crate::game::engine::{Action, Detail, Event, Game, Phase, Play, Refusal, Role, Seat};
use crate::game::rules::Rules;
use crate::language::Name;

#[derive(Clone)]
pub(crate) struct Case {
    pub game: Game,
    pub names: Arc<[Name]>,
    pub seat: Seat,
    pub action: Action,
}

/// Moves that an engine is likely to get right or wrong together, such as `play skip`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct MoveKind(pub String);

impl MoveKind {
    fn of(action: Action, phase: Phase, rules: &Rules) -> Self {
        Self(match action {
            Action::Play(play) if play.card().symbol().number().is_some() => "play a number".to_owned(),
            Action::Play(play) => format!("play {}", rules.card_box().word(play.card().kind())),
            Action::Draw if phase == Phase::Penalty => "draw a penalty".to_owned(),
            Action::Draw
            | Action::Pass
            | Action::Color(_)
            | Action::Uno
            | Action::Catch
            | Action::Challenge
            | Action::Wait
            | Action::Leave => type_of(action).to_owned(),
        })
    }

    /// The kinds that an ordinary round under `rules` can have.
    pub(crate) fn all_under(rules: &Rules) -> Vec<Self> {
        let deck = rules.deck();
        let faces = deck.cards().iter().flat_map(|card| Side::ALL.map(|side| card.face(side)));
        let plays = faces.map(|card| Action::Play(Play::new(card)));
        let others = [
            Action::Draw,
            Action::Pass,
            Action::Color(Color::Red),
            Action::Uno,
            Action::Catch,
            Action::Challenge,
        ];
        let in_turn = plays.chain(others).map(|action| Self::of(action, Phase::Turn, rules));
        let has_penalties = deck.cards().iter().any(|&card| rules.effects(card).draws() > 0);
        in_turn.chain(has_penalties.then(|| Self::of(Action::Draw, Phase::Penalty, rules))).collect()
    }
}

/// The `type` of a move in a request.
pub(super) const fn type_of(action: Action) -> &'static str {
    match action {
        Action::Play(_) => "play",
        Action::Draw => "draw",
        Action::Pass => "pass",
        Action::Color(_) => "color",
        Action::Uno => "uno",
        Action::Catch => "catch",
        Action::Challenge => "challenge",
        Action::Wait => "wait",
        Action::Leave => "leave",
    }
}

impl Case {
    pub(super) fn kind(&self) -> MoveKind {
        MoveKind::of(self.action, self.game.phase(), self.game.rules())
    }

    /// Whether the position holds all that the answer depends on. A suspect who has drawn since the play may now
    /// hold a colour that they lacked.
    pub(super) fn is_decidable(&self) -> bool {
        let hides_the_guilt = |detail: &Detail| matches!(detail, Detail::Players(Role::Guilty, _));
        self.action != Action::Challenge || !self.game.details().iter().any(hides_the_guilt)
    }

    /// The game after the move, and what happened.
    pub(super) fn outcome(&self) -> Result<(Game, Vec<Event>), Refusal> {
        let mut game = self.game.clone();
        let mut events = Vec::new();
        game.apply(self.seat, self.action, &mut |event: Event, _: &[Card]| events.push(event))?;
        Ok((game, events))
    }
}
