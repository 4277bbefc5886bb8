//! What a player must do now. A transcript, the panel and the page all put this into words.

use serde::{Deserialize, Serialize};

use crate::game::engine::{Action, Phase, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Todo {
    PlayOrDraw,
    Play,
    Draw,
    PlayOrKeepDrawn,
    PlayDrawn,
    /// The drawn card does not fit.
    Pass,
    /// Another card of the same number must follow.
    PlayMore,
    NameColor,
    AnswerPenalty,
    /// It is another's turn, but they may.
    JumpIn,
}

impl Todo {
    /// `None` if the seat of `view` can only wait, call or catch.
    pub(crate) fn of(view: &View<'_>) -> Option<Self> {
        let can_play = view.active().contains(view.seat()) && !view.playable().is_empty();
        Some(match view.phase() {
            Phase::Setup | Phase::RoundOver | Phase::MatchOver => return None,
            _ if !view.on_turn() => return can_play.then_some(Self::JumpIn),
            Phase::Turn if !can_play => Self::Draw,
            Phase::Turn if view.allows(Action::Draw) => Self::PlayOrDraw,
            Phase::Turn => Self::Play,
            Phase::Drawn if !can_play => Self::Pass,
            Phase::Drawn if view.allows(Action::Pass) => Self::PlayOrKeepDrawn,
            Phase::Drawn => Self::PlayDrawn,
            Phase::More => Self::PlayMore,
            Phase::Color => Self::NameColor,
            Phase::Penalty => Self::AnswerPenalty,
        })
    }
}
