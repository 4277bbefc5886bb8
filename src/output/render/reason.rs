//! Moves, reasons and lessons in plain words. They speak to whoever made the move.

use super::Voice;
use crate::bots::{Clue, Occasion, Reason, Sign};
use crate::game::engine::{Action, Play};
use crate::language::locale::{Argument, Value};
use crate::language::say;

pub(super) fn percent(chance: f64) -> String {
    say!("hint-percent", number = format!("{:.0}", chance * 100.0))
}

/// `3 times in 10`.
fn how_often(rate: f64) -> String {
    say!("reason-often", times = (rate * 10.0).round() as u8)
}

/// `3 times in 10 instead of 7`, or in hundredths where tenths would hide the difference.
fn how_often_instead(rates: [f64; 2]) -> String {
    let [tenths, hundredths] = [10.0, 100.0].map(|scale| rates.map(|rate| (rate * scale).round() as u8));
    match (tenths, hundredths) {
        ([one, other], [times, instead]) if one.abs_diff(other) < 2 => {
            say!("reason-often-in-hundred", times, instead)
        }
        ([times @ 2..10, instead @ 1..10], _) => say!("reason-often-in-ten", times, instead),
        _ => say!("reason-often-instead", often = how_often(rates[0]), instead = how_often(rates[1])),
    }
}

/// The two forms of a verb in which a move is told: "play" and "playing".
#[derive(Clone, Copy)]
pub(super) enum Form {
    Command,
    Gerund,
}

impl Argument for Form {
    fn value(&self) -> Value<'_> {
        match self {
            Self::Command => "command".value(),
            Self::Gerund => "gerund".value(),
        }
    }
}

impl Voice<'_> {
    /// `action`, as in "playing Wild and naming Green". The UNO call is left out.
    pub(super) fn move_in_words(self, action: Action, occasion: Occasion, form: Form) -> String {
        match action {
            Action::Play(play) => self.play_in_words(play, occasion, form),
            Action::Color(color) => say!("hint-move-color", form, color = self.color(color)),
            Action::Draw if occasion == Occasion::Penalty => say!("hint-move-take", form),
            Action::Draw => say!("hint-move-draw", form),
            Action::Pass => say!("hint-move-pass", form),
            Action::Challenge => say!("hint-move-challenge", form),
            Action::Catch => say!("hint-move-catch", form),
            Action::Uno => say!("hint-move-uno", form),
            Action::Wait => say!("hint-move-wait", form),
            Action::Leave => say!("hint-move-leave", form),
        }
    }

    fn play_in_words(self, played: Play, occasion: Occasion, form: Form) -> String {
        let card = played.card();
        let aims = self.rules.card_box().sets.aiming.contains(card);
        let target = played.target().map(|seat| self.name(seat));
        let mut play = match occasion {
            Occasion::OutOfTurn => say!("hint-move-jump-in", form, card = self.card(card)),
            Occasion::Turn | Occasion::Penalty => say!("hint-move-play", form, card = self.card(card)),
        };
        if let Some(player) = target.filter(|_| aims) {
            play = say!("hint-move-aiming", play, player);
        }
        if let Some(color) = played.color().filter(|_| card.is_wild()) {
            play = say!("hint-move-naming", play, form, color = self.color(color));
        }
        if let Some(player) = target.filter(|_| !aims) {
            play = say!("hint-move-swapping", play, form, player);
        }
        if played.keeps_turn() {
            play = say!("hint-move-another", play, form, kind = self.short_kind(card));
        }
        play
    }

    /// Two moves as gerunds, with the call where only one of them has it and needs it.
    pub(super) fn moves_in_words(
        self,
        moves: [Action; 2],
        occasion: Occasion,
        reason: Option<Reason>,
    ) -> [String; 2] {
        let [better, other] = moves.map(|action| self.move_in_words(action, occasion, Form::Gerund));
        match reason == Some(Reason::CallsUno) || better == other {
            true => {
                [say!("hint-move-with-call", play = better), say!("hint-move-without-call", play = other)]
            }
            false => [better, other],
        }
    }

    /// A clause that can follow "since", or stand alone.
    pub(super) fn reason(self, reason: Reason) -> String {
        match reason {
            Reason::GoesOut => say!("reason-goes-out"),
            Reason::Catches(seat) => say!("reason-catches", player = self.name(seat)),
            Reason::CallsUno => say!("reason-calls-uno"),
            Reason::NothingFits => say!("reason-nothing-fits"),
            Reason::LikelyBluff(seat, guilt) => {
                say!("reason-likely-bluff", player = self.name(seat), often = how_often(guilt))
            }
            Reason::UnlikelyBluff(seat, guilt) => {
                say!("reason-unlikely-bluff", player = self.name(seat), often = how_often(guilt))
            }
            Reason::ShowsHand(seat) => say!("reason-shows-hand", player = self.name(seat)),
            Reason::PassesPenalty(seat, count) => {
                say!("reason-passes-penalty", player = self.name(seat), count)
            }
            Reason::LeavesFewer([count, instead]) => say!("reason-leaves-fewer", count, instead),
            Reason::Sheds => say!("reason-sheds"),
            Reason::Keeps(card) if card.is_wild() => say!("reason-keeps-wild", card = self.card(card)),
            Reason::Keeps(card) => say!("reason-keeps", card = self.card(card)),
            Reason::Strikes(seat, count) => say!("reason-strikes", player = self.name(seat), count),
            Reason::LeavesColor(color, [count, instead]) => {
                say!("reason-leaves-color", color = self.color(color), count, instead)
            }
            Reason::Rates { sign, rates, clue } => self.rates(sign, rates, clue),
        }
    }

    fn rates(self, sign: Sign, rates: [f64; 2], clue: Option<Clue>) -> String {
        let often = how_often_instead(rates);
        match (sign, clue) {
            (Sign::CanPlay(seat), _) if rates[0] == 0.0 => {
                say!("reason-cannot-play", player = self.name(seat))
            }
            (Sign::CanPlay(seat), Some(Clue { color, draws })) => say!(
                "reason-drew-on",
                player = self.name(seat),
                color = self.color(color),
                count = draws,
                often
            ),
            (Sign::CanPlay(seat), None) if self.rules.card_box().is_two_sided() => {
                say!("reason-backs", player = self.name(seat), often)
            }
            (Sign::CanPlay(seat), None) => say!("reason-can-play", player = self.name(seat), often),
            (Sign::GoesOut(seat), _) => say!("reason-other-goes-out", player = self.name(seat), often),
            (Sign::CanFollow, _) => say!("reason-can-follow", often),
            (Sign::IsPenalised, _) => say!("reason-is-penalised", often),
            (Sign::RunsOut, _) => say!("reason-runs-out", often),
            (Sign::Guilty, _) => say!("reason-guilty", often),
        }
    }
}

/// What to do next time.
pub(super) fn lesson(reason: Reason, is_partner: bool) -> String {
    match reason {
        Reason::GoesOut => say!("lesson-goes-out"),
        Reason::Catches(_) => say!("lesson-catches"),
        Reason::CallsUno => say!("lesson-calls-uno"),
        Reason::NothingFits | Reason::Sheds => say!("lesson-sheds"),
        Reason::LikelyBluff(..) | Reason::Rates { sign: Sign::Guilty, .. } => {
            say!("lesson-likely-bluff")
        }
        Reason::UnlikelyBluff(..) => say!("lesson-unlikely-bluff"),
        Reason::ShowsHand(_) => say!("lesson-shows-hand"),
        Reason::PassesPenalty(..) => say!("lesson-passes-penalty"),
        Reason::LeavesFewer(_) => say!("lesson-leaves-fewer"),
        Reason::Keeps(card) if card.is_wild() => say!("lesson-keeps-wild"),
        Reason::Keeps(_) => say!("lesson-keeps"),
        Reason::Strikes(..) => say!("lesson-strikes"),
        Reason::LeavesColor(..) => say!("lesson-leaves-color"),
        Reason::Rates { sign: Sign::CanPlay(_) | Sign::GoesOut(_), .. } if is_partner => {
            say!("lesson-partner")
        }
        Reason::Rates { clue: Some(_), .. } => say!("lesson-drew-on"),
        Reason::Rates { sign: Sign::CanPlay(_), .. } => say!("lesson-can-play"),
        Reason::Rates { sign: Sign::GoesOut(_), .. } => {
            say!("lesson-other-goes-out")
        }
        Reason::Rates { sign: Sign::CanFollow, .. } => say!("lesson-can-follow"),
        Reason::Rates { sign: Sign::IsPenalised, .. } => say!("lesson-is-penalised"),
        Reason::Rates { sign: Sign::RunsOut, .. } => {
            say!("lesson-runs-out")
        }
    }
}
