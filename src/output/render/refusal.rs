//! A refused move in the game's words: the cause, and what can be done instead.

use super::{Code, Error, Scene, Voice};
use crate::game::cards::Color;
use crate::game::engine::{Action, Game, Phase, Play, Refusal, Seat};
use crate::game::rules::Catch;
use crate::language::join;

impl Scene<'_> {
    pub(super) fn refused_move(&self, seat: Seat, action: Action, refusal: Refusal) -> Error {
        let Some(game) = self.referee.game() else { return self.not_started() };
        let voice = self.voice();
        let play = if let Action::Play(play) = action { play } else { Play::new(game.top()) };
        let card = voice.card(play.card());
        let top = voice.top(game.top(), game.color());
        let turn = game.turn().unwrap_or(seat);
        let others = || join(game.active().without(seat).iter().map(|other| self.name(other)), "or");
        let example = |play: Play| format!("say, for example, `{}`", voice.written(Action::Play(play)));
        let [red, _, blue, _] = game.side().shades();

        let plain = |code: Code| Error::new(code, refusal);
        let or_else = |code: Code, cause: &dyn ToString| {
            Error::new(code, cause.to_string()).maybe_fix(self.options(seat))
        };
        match refusal {
            Refusal::RoundOver => {
                plain(Code::RoundOver).maybe_fix(self.if_open("next", "`next` deals another"))
            }
            Refusal::MatchOver => {
                plain(Code::MatchOver).maybe_fix(self.if_open("rematch", "`rematch` deals another"))
            }
            Refusal::NotPlaying => {
                Error::new(Code::NotPlaying, format!("{} out of the match", voice.says(seat, "is")))
            }
            Refusal::OutOfRound => Error::new(
                Code::NotPlaying,
                format!("{} out of this round, and back for the next", voice.says(seat, "is")),
            ),
            Refusal::LastCard => or_else(Code::LastCard, &format!("no one may go out on {card}")),
            Refusal::MoreToPlay => or_else(Code::MoreToPlay, &refusal),
            Refusal::NothingToFollow => Error::new(Code::NoMultiple, format!("nothing can follow {card}"))
                .fix("`and` is for a plain number, played in turn and not just drawn, while another is held"),
            Refusal::NotYourTurn if action == Action::Challenge => Error::new(
                Code::NotYourTurn,
                format!("only the next player, {}, may challenge", self.name(turn)),
            ),
            Refusal::NotYourTurn => {
                let tried_to_jump_in = matches!(action, Action::Play(_)) && game.rules().jump_in;
                let fix = match play.card() {
                    _ if !tried_to_jump_in => "wait for it to come round",
                    card if card.is_wild() => "a wild never jumps in",
                    card if card == game.top() => "it is too late to jump in on this card",
                    _ => "only a card identical to the top card jumps in",
                };
                Error::new(Code::NotYourTurn, format!("it is {} turn", voice.owner(turn))).fix(fix)
            }
            Refusal::ColorFirst => plain(Code::ColorFirst).fix(format!("say, for example, `color {blue}`")),
            Refusal::NextNamesColor => {
                Error::new(Code::NoColorToName, format!("the next player names the colour for {card}"))
                    .fix("leave it out")
            }
            Refusal::NoColors => plain(Code::NoColorToName).fix("leave it out"),
            Refusal::NoColorToName => plain(Code::NoColorToName)
                .fix(format!("to play a card, write it as `{red} 5`, with any wild's colour after it")),
            Refusal::CardNotHeld => {
                or_else(Code::CardNotHeld, &format!("{card} is not in {} hand", voice.owner(seat)))
            }
            Refusal::NoMatch => or_else(Code::NoMatch, &format!("{card} does not match {top}")),
            Refusal::OnlyDrawnCard => or_else(Code::OnlyDrawnCard, &refusal),
            Refusal::PenaltyPending => match game.pending() {
                _ if game.owes_color() => {
                    or_else(Code::PenaltyPending, &format!("{top} must be answered first"))
                }
                1 => or_else(Code::PenaltyPending, &"a card is at stake"),
                cards => or_else(Code::PenaltyPending, &format!("{cards} cards are at stake")),
            },
            Refusal::Bluff => {
                let wild = play.card().symbol();
                or_else(Code::Bluff, &format!("a {wild} cannot be played while holding the colour in force"))
            }
            Refusal::MustPlay => or_else(Code::MustPlay, &refusal),
            Refusal::AlreadyDrawn => or_else(Code::AlreadyDrawn, &refusal),
            Refusal::NothingToPass => or_else(Code::NothingDrawn, &"you can pass only after a draw"),
            Refusal::ColorNeeded => {
                Error::new(Code::ColorNeeded, format!("{refusal}: {}", join(game.side().shades(), "or")))
                    .fix(example(play.naming(Color::Blue)))
            }
            Refusal::TargetNeeded => {
                let aims = game.rules().card_box().sets.aiming.contains(play.card());
                let does = if aims { "is aimed at" } else { "swaps hands with" };
                Error::new(Code::TargetNeeded, format!("{card} {does} {}", others()))
                    .fix(example(play.swapping_with(game.after(seat))))
            }
            Refusal::BadTarget => plain(Code::BadTarget).fix(format!("choose {}", others())),
            Refusal::NoSwap => {
                Error::new(Code::BadTarget, format!("{card} swaps no hands here")).fix("leave the name out")
            }
            Refusal::NoCall => {
                plain(Code::NoCall).fix("call it with the play that leaves one card, as in `r5 uno`")
            }
            Refusal::NoOneExposed => plain(Code::NoOneExposed).fix("no UNO call is owed"),
            Refusal::MayNotCatch => self.may_not_catch(game, seat),
            Refusal::NoChallenge => {
                let cards = game.rules().card_box();
                let wild = (cards.sets.bluffable & cards.faces(game.side())).first();
                let or_a_wild = wild.map(|card| format!("a {} or ", card.symbol())).unwrap_or_default();
                Error::new(Code::NoChallenge, "there is nothing to challenge")
                    .fix(format!("that needs {or_a_wild}a missed UNO call"))
            }
            Refusal::NothingToWaitFor => {
                Error::new(Code::NoChance, "there is no catch or jump-in to let go by")
                    .fix(format!("it is {} turn", voice.owner(turn)))
            }
        }
    }

    fn may_not_catch(&self, game: &Game, seat: Seat) -> Error {
        let catcher = game.active().iter().find(|&other| game.view(other).allows(Action::Catch));
        if let Some(catcher) = catcher.filter(|_| game.rules().catch == Catch::Next) {
            let cause = format!("only the next player, {}, may make this catch", self.name(catcher));
            return Error::new(Code::MayNotCatch, cause);
        }
        let other = game.after(seat);
        let fix = format!("another says `{}: catch`", self.name(other).written());
        Error::new(Code::MayNotCatch, "you cannot catch yourself, but you can call `uno`")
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
    let mut options: Vec<String> = game.playable(seat).iter().map(|card| voice.card(card).into()).collect();
    if let Some(first) = options.first_mut() {
        first.insert_str(0, "play ");
    }
    let draw = match game.phase() {
        Phase::Penalty if game.owes_color() => "draw until the colour shows",
        Phase::Penalty => "draw them",
        _ => "draw",
    };
    let others = [(Action::Draw, draw), (Action::Pass, "pass"), (Action::Challenge, "challenge")];
    options.extend(
        others
            .into_iter()
            .filter(|&(action, _)| game.view(seat).allows(action))
            .map(|(_, word)| word.to_owned()),
    );
    format!("you can {}", join(options, "or"))
}
