//! Moves, reasons and lessons in plain words. They speak to whoever made the move.

use super::Voice;
use crate::bots::{Clue, Occasion, Reason, Sign};
use crate::game::engine::{Action, Play};
use crate::language::plural;

pub(super) fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

/// `clause` with its first letter in upper case.
pub(super) fn capital(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `3 times in 10`.
fn how_often(rate: f64) -> String {
    match (rate * 10.0).round() as u8 {
        0 => "hardly ever".to_owned(),
        1 => "once in 10".to_owned(),
        10 => "nearly always".to_owned(),
        times => format!("{times} times in 10"),
    }
}

/// `3 times in 10 instead of 7`, or in hundredths where tenths would hide the difference.
fn how_often_instead(rates: [f64; 2]) -> String {
    let [tenths, hundredths] = [10.0, 100.0].map(|scale| rates.map(|rate| (rate * scale).round() as u8));
    match (tenths, hundredths) {
        ([one, other], [1, instead]) if one.abs_diff(other) < 2 => {
            format!("once in 100 instead of {instead} times")
        }
        ([one, other], [times, instead]) if one.abs_diff(other) < 2 => {
            format!("{times} times in 100 instead of {instead}")
        }
        ([2..10, instead @ 1..10], _) => format!("{} instead of {instead}", how_often(rates[0])),
        _ => format!("{}, instead of {}", how_often(rates[0]), how_often(rates[1])),
    }
}

/// The two forms of a verb in which a move is told: "play" and "playing".
#[derive(Clone, Copy)]
pub(super) enum Form {
    Command,
    Gerund,
}

impl Voice<'_> {
    /// `action`, as in "playing Wild and naming Green". The UNO call is left out.
    pub(super) fn move_in_words(self, action: Action, occasion: Occasion, form: Form) -> String {
        let verb = |command: &'static str, gerund: &'static str| [command, gerund][form as usize];
        let plays = match occasion {
            Occasion::OutOfTurn => verb("jump in with", "jumping in with"),
            Occasion::Turn | Occasion::Penalty => verb("play", "playing"),
        };
        let naming = |color| format!("{} {}", verb("name", "naming"), self.color(color));
        let play = |play: Play| {
            let card = play.card();
            let aims = self.rules.card_box().sets.aiming.contains(card);
            let target = play.target().map(|seat| self.object(seat));
            let at = target.filter(|_| aims).map(|name| format!(" at {name}")).unwrap_or_default();
            let parts = [
                Some(format!("{} {}{at}", plays, self.card(card))),
                play.color().filter(|_| card.is_wild()).map(naming),
                target.filter(|_| !aims).map(|name| format!("{} with {name}", verb("swap", "swapping"))),
                play.keeps_turn().then(|| format!("another {}", self.short_kind(card))),
            ];
            parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
        };
        match action {
            Action::Play(played) => play(played),
            Action::Color(color) => naming(color),
            Action::Draw if occasion == Occasion::Penalty => {
                verb("take the cards", "taking the cards").to_owned()
            }
            Action::Draw => verb("draw", "drawing").to_owned(),
            Action::Pass => verb("keep the card just drawn", "keeping the card just drawn").to_owned(),
            Action::Challenge => verb("challenge", "challenging").to_owned(),
            Action::Catch => verb("catch the missed UNO", "catching the missed UNO").to_owned(),
            Action::Uno => verb("call UNO", "calling UNO").to_owned(),
            Action::Wait => verb("wait", "waiting").to_owned(),
            Action::Leave => verb("leave", "leaving").to_owned(),
        }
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
            true => [better + " with the UNO call", other + " without the UNO call"],
            false => [better, other],
        }
    }

    /// A clause that can follow "since".
    pub(super) fn reason(self, reason: Reason) -> String {
        let has = |seat| self.says_within(seat, "has");
        match reason {
            Reason::GoesOut => "it empties your hand".to_owned(),
            Reason::Catches(seat) => format!("{} not called UNO, and must then take cards", has(seat)),
            Reason::CallsUno => "no one can then catch you".to_owned(),
            Reason::NothingFits => "no card fits".to_owned(),
            Reason::LikelyBluff(seat, guilt) | Reason::UnlikelyBluff(seat, guilt) => {
                let cost = if matches!(reason, Reason::LikelyBluff(..)) {
                    "must then take the cards"
                } else {
                    "a wrong challenge costs 2 more cards"
                };
                format!("{} bluffing here {}, and {cost}", self.says_within(seat, "is"), how_often(guilt))
            }
            Reason::ShowsHand(seat) => format!("right or wrong, you get to see {} hand", self.owner(seat)),
            Reason::PassesPenalty(seat, cards) => {
                format!("it passes {} on to {}", plural(cards, "card"), self.object(seat))
            }
            Reason::LeavesFewer([left, instead]) => {
                format!("it leaves you with {} instead of {instead}", plural(left, "card"))
            }
            Reason::Sheds => "it gets rid of a card".to_owned(),
            Reason::Keeps(card) if card.is_wild() => {
                format!("it saves your {} for a time when nothing else fits", self.card(card))
            }
            Reason::Keeps(card) => format!("it saves your {} for later", self.card(card)),
            Reason::Strikes(seat, cards) => {
                format!("it hits {} with {}", self.object(seat), plural(cards, "card"))
            }
            Reason::LeavesColor(color, [left, instead]) => {
                let cards = plural(left, &format!("{} card", self.color(color)));
                let instead = if instead == 0 { "none".to_owned() } else { instead.to_string() };
                format!(
                    "it leaves you {cards} to follow with, and the other move leaves {instead} of its colour"
                )
            }
            Reason::Rates { sign, rates, clue } => self.rates(sign, rates, clue),
        }
    }

    fn rates(self, sign: Sign, rates: [f64; 2], clue: Option<Clue>) -> String {
        let often = how_often_instead(rates);
        match (sign, clue) {
            (Sign::CanPlay(seat), _) if rates[0] == 0.0 => {
                format!("{} cannot then play before your next turn", self.object(seat))
            }
            (Sign::CanPlay(seat), Some(Clue { color, draws })) => {
                let times = ["", " twice"]
                    .get(usize::from(draws) - 1)
                    .map_or(format!(" {draws} times"), |&times| times.to_owned());
                format!("{} drew on {}{times}, and so can play {often}", self.object(seat), self.color(color))
            }
            (Sign::CanPlay(seat), None) if self.rules.card_box().is_two_sided() => {
                format!("to judge by the backs, {} can then play {often}", self.object(seat))
            }
            (Sign::CanPlay(seat), None) => format!("{} can then play {often}", self.object(seat)),
            (Sign::GoesOut(seat), _) => {
                format!("{} out before your next turn {often}", self.says_within(seat, "goes"))
            }
            (Sign::CanFollow, _) => format!("you can play on your next turn {often}"),
            (Sign::IsPenalised, _) => format!("you are then hit by a penalty {often}"),
            (Sign::RunsOut, _) => format!("you go out without drawing again {often}"),
            (Sign::Guilty, _) => format!("the challenge is right {often}"),
        }
    }
}

/// What to do next time.
pub(super) const fn lesson(reason: Reason, is_partner: bool) -> &'static str {
    match reason {
        Reason::GoesOut => "When you can play your last card, play it.",
        Reason::Catches(_) => "Watch for a missed UNO call, and catch it.",
        Reason::CallsUno => "Call UNO when you are down to one card.",
        Reason::NothingFits | Reason::Sheds => "A card that fits is usually worth playing.",
        Reason::LikelyBluff(..) | Reason::Rates { sign: Sign::Guilty, .. } => {
            "Challenge a player who probably held the old colour."
        }
        Reason::UnlikelyBluff(..) => "Challenge only when you have a reason to suspect a bluff.",
        Reason::ShowsHand(_) => "A look at another player's hand can be worth two cards.",
        Reason::PassesPenalty(..) => "Pass a penalty on when you can.",
        Reason::LeavesFewer(_) => "Count how many cards each move would leave you.",
        Reason::Keeps(card) if card.is_wild() => "Save your wilds for the end, even if you have to draw.",
        Reason::Keeps(_) => "Save your strong cards for when they matter.",
        Reason::Strikes(..) => "Use a draw card while it can still slow someone down.",
        Reason::LeavesColor(..) => "Stay in the colour that you hold most of.",
        Reason::Rates { sign: Sign::CanPlay(_) | Sign::GoesOut(_), .. } if is_partner => {
            "Help your partner to play."
        }
        Reason::Rates { clue: Some(_), .. } => "Remember which colours made the others draw.",
        Reason::Rates { sign: Sign::CanPlay(_), .. } => "Make it hard for the others to follow your card.",
        Reason::Rates { sign: Sign::GoesOut(_), .. } => {
            "When someone is close to going out, stopping them comes first."
        }
        Reason::Rates { sign: Sign::CanFollow, .. } => "Leave yourself a card to play on your next turn.",
        Reason::Rates { sign: Sign::IsPenalised, .. } => "Think about what could come back at you.",
        Reason::Rates { sign: Sign::RunsOut, .. } => {
            "Plan the order of your last cards, so that each fits on the one before."
        }
    }
}
