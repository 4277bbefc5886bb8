//! A refused move in the game's words: the cause, and what can be done instead.

use super::{Code, Error, Scene, Voice};
use crate::game::cards::Color;
use crate::game::engine::{Action, Game, Phase, Play, Refusal, Seat};
use crate::game::rules::Catch;
use crate::language::locale::color_word;
use crate::language::{as_typed, in_a_row, one_of, say};

impl Scene<'_> {
    pub(super) fn refused_move(&self, seat: Seat, action: Action, refusal: Refusal) -> Error {
        let Some(game) = self.referee.game() else { return self.not_started() };
        let voice = self.voice();
        let play = if let Action::Play(play) = action { play } else { Play::new(game.top()) };
        let card = voice.card(play.card());
        let top = voice.top(game.top(), game.color());
        let player = self.name(seat);
        let on_turn = self.name(game.turn().unwrap_or(seat));
        let others = || one_of(game.active().without(seat).iter().map(|other| self.name(other).shown()));
        let example = |play: Play| say!("refusal-example-fix", command = voice.typed(Action::Play(play)));
        let [red, _, blue, _] = game.side().shades();

        let plain = |code: Code| Error::new(code, refusal);
        let or_else = |code: Code, cause: String| Error::new(code, cause).maybe_fix(self.options(seat));
        match refusal {
            Refusal::RoundOver => {
                plain(Code::RoundOver).maybe_fix(self.if_open("next", say!("refusal-round-over-fix")))
            }
            Refusal::MatchOver => {
                plain(Code::MatchOver).maybe_fix(self.if_open("rematch", say!("refusal-match-over-fix")))
            }
            Refusal::NotPlaying => Error::new(Code::NotPlaying, say!("refusal-out-of-match", player)),
            Refusal::OutOfRound => Error::new(Code::NotPlaying, say!("refusal-out-of-round", player)),
            Refusal::LastCard => or_else(Code::LastCard, say!("refusal-last-card", card)),
            Refusal::MoreToPlay => or_else(Code::MoreToPlay, refusal.to_string()),
            Refusal::NothingToFollow => Error::new(Code::NoMultiple, say!("refusal-nothing-to-follow", card))
                .fix(say!("refusal-nothing-to-follow-fix")),
            Refusal::NotYourTurn if action == Action::Challenge => {
                Error::new(Code::NotYourTurn, say!("refusal-may-not-challenge", player = on_turn))
            }
            Refusal::NotYourTurn => {
                let tried_to_jump_in = matches!(action, Action::Play(_)) && game.rules().jump_in;
                let fix = match play.card() {
                    _ if !tried_to_jump_in => say!("refusal-wait-fix"),
                    card if card.is_wild() => say!("refusal-wild-jump-in-fix"),
                    card if card == game.top() => say!("refusal-late-jump-in-fix"),
                    _ => say!("refusal-unlike-jump-in-fix"),
                };
                Error::new(Code::NotYourTurn, say!("refusal-whose-turn", player = on_turn)).fix(fix)
            }
            Refusal::ColorFirst => plain(Code::ColorFirst)
                .fix(say!("refusal-example-fix", command = as_typed(&format!("color {}", blue.word())))),
            Refusal::NextNamesColor => {
                Error::new(Code::NoColorToName, say!("refusal-next-names-color", card))
                    .fix(say!("refusal-no-color-fix"))
            }
            Refusal::NoColors => plain(Code::NoColorToName).fix(say!("refusal-no-color-fix")),
            Refusal::NoColorToName => plain(Code::NoColorToName)
                .fix(say!("refusal-no-color-to-name-fix", command = as_typed(&format!("{} 5", red.word())))),
            Refusal::CardNotHeld => or_else(Code::CardNotHeld, say!("refusal-card-not-held", card, player)),
            Refusal::NoMatch => or_else(Code::NoMatch, say!("refusal-no-match", card, top)),
            Refusal::OnlyDrawnCard => or_else(Code::OnlyDrawnCard, refusal.to_string()),
            Refusal::PenaltyPending if game.owes_color() => {
                or_else(Code::PenaltyPending, say!("refusal-answer-first", top))
            }
            Refusal::PenaltyPending => {
                or_else(Code::PenaltyPending, say!("refusal-at-stake", count = game.pending()))
            }
            Refusal::Bluff => or_else(Code::Bluff, say!("refusal-bluff", wild = play.card().symbol())),
            Refusal::MustPlay => or_else(Code::MustPlay, refusal.to_string()),
            Refusal::AlreadyDrawn => or_else(Code::AlreadyDrawn, refusal.to_string()),
            Refusal::NothingToPass => or_else(Code::NothingDrawn, say!("refusal-nothing-to-pass")),
            Refusal::ColorNeeded => {
                let colors = one_of(game.side().shades().map(color_word));
                Error::new(
                    Code::ColorNeeded,
                    say!("refusal-color-needed", cause = refusal.to_string(), colors),
                )
                .fix(example(play.naming(Color::Blue)))
            }
            Refusal::TargetNeeded => {
                let aims = game.rules().card_box().sets.aiming.contains(play.card());
                let cause = if aims {
                    say!("refusal-aim-needed", card, players = others())
                } else {
                    say!("refusal-swap-needed", card, players = others())
                };
                Error::new(Code::TargetNeeded, cause).fix(example(play.swapping_with(game.after(seat))))
            }
            Refusal::BadTarget => {
                plain(Code::BadTarget).fix(say!("refusal-bad-target-fix", players = others()))
            }
            Refusal::NoSwap => {
                Error::new(Code::BadTarget, say!("refusal-no-swap", card)).fix(say!("refusal-no-swap-fix"))
            }
            Refusal::NoCall => plain(Code::NoCall).fix(say!("refusal-no-call-fix")),
            Refusal::NoOneExposed => plain(Code::NoOneExposed).fix(say!("refusal-no-one-exposed-fix")),
            Refusal::MayNotCatch => self.may_not_catch(game, seat),
            Refusal::NoChallenge => {
                let cards = game.rules().card_box();
                let fix = match (cards.sets.bluffable & cards.faces(game.side())).first() {
                    Some(wild) => say!("refusal-no-challenge-wild-fix", wild = wild.symbol()),
                    None => say!("refusal-no-challenge-fix"),
                };
                Error::new(Code::NoChallenge, say!("refusal-no-challenge")).fix(fix)
            }
            Refusal::NothingToWaitFor => Error::new(Code::NoChance, say!("refusal-nothing-to-wait-for"))
                .fix(say!("refusal-whose-turn", player = on_turn)),
        }
    }

    fn may_not_catch(&self, game: &Game, seat: Seat) -> Error {
        let catcher = game.active().iter().find(|&other| game.view(other).allows(Action::Catch));
        if let Some(catcher) = catcher.filter(|_| game.rules().catch == Catch::Next) {
            let cause = say!("refusal-may-not-catch", player = self.name(catcher));
            return Error::new(Code::MayNotCatch, cause);
        }
        let other = game.after(seat);
        let fix = say!("refusal-self-catch-fix", name = self.name(other).written());
        Error::new(Code::MayNotCatch, say!("refusal-self-catch"))
            .maybe_fix(self.actor.may_speak_for(other).then_some(fix))
    }

    /// What `seat` can do, if the actor may know that.
    pub(super) fn options(&self, seat: Seat) -> Option<String> {
        let game = self.referee.game().filter(|_| self.actor.audience.sees(seat))?;
        game.legal(seat).next().map(|_| options(game, seat, self.voice()))
    }
}

/// "you can play [5:Red] or draw".
fn options(game: &Game, seat: Seat, voice: Voice<'_>) -> String {
    let draw = match game.phase() {
        Phase::Penalty if game.owes_color() => "refusal-option-draw-to-color",
        Phase::Penalty => "refusal-option-draw-penalty",
        _ => "refusal-option-draw",
    };
    let others = [
        (Action::Draw, draw),
        (Action::Pass, "refusal-option-pass"),
        (Action::Challenge, "refusal-option-challenge"),
    ];
    let allowed = others.into_iter().filter(|&(action, _)| game.view(seat).allows(action));
    let mut options: Vec<String> = allowed.map(|(_, id)| say!(id)).collect();
    let cards: Vec<_> = game.playable(seat).iter().map(|card| voice.card(card)).collect();
    if !cards.is_empty() {
        // The whole list has one "or", before its last item.
        let cards = if options.is_empty() { one_of(cards) } else { in_a_row(cards) };
        options.insert(0, say!("refusal-option-play", cards));
    }
    say!("refusal-options-fix", options = one_of(options))
}
