//! A refused move in the game's words: the cause, and what can be done instead.

use super::{Code, Error, Scene, Voice};
use crate::engine::{Action, Game, Phase, Play, Refusal, Seat};
use crate::language::join;
use crate::rules::Catch;

impl Scene<'_> {
    pub(super) fn refused_move(&self, seat: Seat, action: Action, refusal: Refusal) -> Error {
        let Some(game) = self.referee.game() else { return self.not_started() };
        let voice = self.voice();
        let play = if let Action::Play(play) = action { play } else { Play::new(game.top()) };
        let card = voice.card(play.card());

        let or_else = |cause: String| self.with_options(cause, seat);
        let turn = game.turn().unwrap_or(seat);
        let [red, _, blue, _] = game.side().shades();
        let bluffable =
            (game.rules().edition().bluffable & game.rules().edition().faces(game.side())).first();

        let (code, message) = match refusal {
            Refusal::RoundOver => (Code::RoundOver, self.advise_table(refusal, "`next` deals another")),
            Refusal::MatchOver => (Code::MatchOver, self.advise_table(refusal, "`rematch` deals another")),
            Refusal::NotPlaying => (Code::NotPlaying, format!("{} out of the match", voice.says(seat, "is"))),
            Refusal::OutOfRound => (
                Code::NotPlaying,
                format!("{} out of this round, and back for the next", voice.says(seat, "is")),
            ),
            Refusal::LastCard => (Code::LastCard, or_else(format!("no one may go out on {card}"))),
            Refusal::MoreToPlay => (Code::MoreToPlay, or_else(refusal.to_string())),
            Refusal::NothingToFollow => (
                Code::NoMultiple,
                format!(
                    "nothing can follow {card}; `and` is for a plain number, played in turn and not just drawn, while another is held"
                ),
            ),
            Refusal::NotYourTurn if action == Action::Challenge => {
                (Code::NotYourTurn, format!("only the next player, {}, may challenge", self.name(turn)))
            }
            Refusal::NotYourTurn => {
                let tried_to_jump_in = matches!(action, Action::Play(_)) && game.rules().jump_in;
                let fix = match play.card() {
                    _ if !tried_to_jump_in => "wait for it to come round",
                    card if card.is_wild() => "a wild never jumps in",
                    card if card == game.top() => "it is too late to jump in on this card",
                    _ => "only a card identical to the top card jumps in",
                };
                (Code::NotYourTurn, format!("it is {} turn; {fix}", voice.owner(turn)))
            }
            Refusal::ColorFirst => (Code::ColorFirst, format!("{refusal}; say, for example, `color {blue}`")),
            Refusal::NextNamesColor => {
                (Code::NoColorToName, format!("the next player names the colour for {card}; leave it out"))
            }
            Refusal::NoColorToName => {
                let fix = format!("to play a card, write it as `{red} 5`, with any wild's colour after it");
                (Code::NoColorToName, format!("{refusal}; {fix}"))
            }
            Refusal::CardNotHeld => {
                (Code::CardNotHeld, or_else(format!("{card} is not in {} hand", voice.owner(seat))))
            }
            Refusal::NoMatch => (
                Code::NoMatch,
                or_else(format!("{card} does not match {}", voice.top(game.top(), game.color()))),
            ),
            Refusal::OnlyDrawnCard => (Code::OnlyDrawnCard, or_else(refusal.to_string())),
            Refusal::PenaltyPending if game.owes_color() => (
                Code::PenaltyPending,
                or_else(format!("{} must be answered first", voice.top(game.top(), game.color()))),
            ),
            Refusal::PenaltyPending => (
                Code::PenaltyPending,
                or_else(format!(
                    "{} at stake",
                    if game.pending() == 1 {
                        "a card is".to_owned()
                    } else {
                        format!("{} cards are", game.pending())
                    }
                )),
            ),
            Refusal::Bluff => (
                Code::Bluff,
                or_else(format!(
                    "a {} cannot be played while holding the colour in force",
                    play.card().symbol()
                )),
            ),
            Refusal::MustPlay => (Code::MustPlay, or_else(refusal.to_string())),
            Refusal::AlreadyDrawn => (Code::AlreadyDrawn, or_else(refusal.to_string())),
            Refusal::NothingToPass => {
                (Code::NothingDrawn, or_else("you can pass only after a draw".to_owned()))
            }
            Refusal::ColorNeeded => return self.color_needed(seat, play),
            Refusal::TargetNeeded => return self.target_needed(game, seat, play),
            Refusal::BadTarget => {
                let others = join(game.active().without(seat).iter().map(|other| self.name(other)), "or");
                (Code::BadTarget, format!("{refusal}; choose {others}"))
            }
            Refusal::NoSwap => (Code::BadTarget, format!("{card} swaps no hands here; leave the name out")),
            Refusal::NoCall => (
                Code::NoCall,
                format!("{refusal}; call it with the play that leaves one card, as in `r5 uno`"),
            ),
            Refusal::NoOneExposed => (Code::NoOneExposed, format!("{refusal}; no UNO call is owed")),
            Refusal::MayNotCatch => {
                let catcher = game.active().iter().find(|&other| game.view(other).allows(Action::Catch));
                let message = match catcher.filter(|_| game.rules().catch == Catch::Next) {
                    Some(catcher) => {
                        format!("only the next player, {}, may make this catch", self.name(catcher))
                    }
                    None => {
                        let other = self.name(game.after(seat)).written();
                        self.advise_table(
                            "you cannot catch yourself, but you can call `uno`",
                            &format!("another says `{other}: catch`"),
                        )
                    }
                };
                (Code::MayNotCatch, message)
            }
            Refusal::NoChallenge => (
                Code::NoChallenge,
                format!(
                    "there is nothing to challenge; that needs {}a missed UNO call",
                    bluffable.map(|card| format!("a {} or ", card.symbol())).unwrap_or_default()
                ),
            ),
            Refusal::NothingToWaitFor => (
                Code::NoChance,
                format!("there is no catch or jump-in to let go by; it is {} turn", voice.owner(turn)),
            ),
        };
        Error::new(code, message)
    }

    /// `cause`, and what `seat` can do instead, if the actor may know that.
    pub(crate) fn with_options(&self, cause: String, seat: Seat) -> String {
        match self
            .referee
            .game()
            .filter(|game| self.actor.audience.sees(seat) && game.legal(seat).next().is_some())
        {
            Some(game) => format!("{cause}; {}", options(game, seat, self.voice())),
            None => cause,
        }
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
