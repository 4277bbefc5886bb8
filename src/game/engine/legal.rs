//! What may be done. [`Game::check`] and [`Game::legal`] share every test, so they cannot disagree.

use arrayvec::ArrayVec;

use super::{Action, Game, MAX_PLAYERS, Mode, Phase, Play, Refusal, Seat, SeatSet};
use crate::game::cards::{Card, Color, Faces};
use crate::game::rules::{Catch, Drawn, Four, LastCard};

impl<M: Mode> Game<M> {
    /// The cards that `seat` may play now, bluffs and jump-ins included.
    #[inline]
    pub fn playable(&self, seat: Seat) -> Faces {
        let offered = M::faces(self.hands[seat].faces() & self.open_to(seat));
        if !M::IS_USUAL && self.powers.forbids { offered - self.forbidden(seat) } else { offered }
    }

    /// The cards that the phase lets `seat` play, held or not.
    #[inline]
    fn open_to(&self, seat: Seat) -> Faces {
        if seat == self.turn {
            return self.allowed;
        }
        let may_jump_in = self.rules.jump_in && matches!(self.phase, Phase::Turn | Phase::Penalty);
        (Faces::only(M::card(self.top)) - Faces::WILDS).when(may_jump_in)
    }

    /// The cards that `seat` may not play even where they fit.
    #[inline(never)]
    fn forbidden(&self, seat: Seat) -> Faces {
        self.bluffs(seat).when(self.rules.four == Four::Strict) | self.barred_as_last(seat)
    }

    /// The cards that would empty the hand of `seat`, and that no one may go out on.
    fn barred_as_last(&self, seat: Seat) -> Faces {
        let held = self.hands[seat].faces();
        let barred = match self.rules.last_card {
            LastCard::Any => return Faces::NONE,
            LastCard::NoWild => held & Faces::WILDS,
            LastCard::Number => held - Faces::NUMBERS,
        };
        barred.only_those(|card| self.left_after(seat, Play::new(card)) == 0)
    }

    /// Whether a play by `seat` could now leave them one card, and so go with the UNO call.
    pub(super) fn is_call_due(&self, seat: Seat) -> bool {
        let leaves_one = |card: Card| {
            Color::ALL.iter().any(|&color| self.left_after(seat, Play::new(card).naming(color)) == 1)
        };
        self.hands[seat].len() == 2
            || (self.card_box().sets.resizing & self.playable(seat)).iter().any(leaves_one)
    }

    /// Whether `seat`, playing `card`, may keep the turn for another of its number.
    #[inline(always)]
    pub fn may_keep_turn(&self, seat: Seat, card: Card) -> bool {
        self.is_unusual()
            && self.rules.multiples
            && seat == self.turn
            && matches!(self.phase, Phase::Turn | Phase::More)
            && Faces::NUMBERS.contains(card)
            && !self.exchanges_hands(card)
            && self.hands[seat].count_among(Faces::of_symbol(card.symbol())) > 1
    }

    /// The Wild Draw Four and its like if `seat` holds the colour in force, and otherwise nothing.
    #[inline]
    pub(super) fn bluffs(&self, seat: Seat) -> Faces {
        let holds_color = !M::faces(self.hands[seat].faces() & self.color_cards).is_empty();
        M::faces(self.card_box().sets.bluffable).when(holds_color)
    }

    /// The cards that make the player on turn "able to play". No rule forces a bluff.
    #[inline]
    pub(super) fn obligatory(&self) -> Faces {
        self.playable(self.turn) - self.bluffs(self.turn).when(self.rules.four != Four::Free)
    }

    /// Whether [`Game::apply`] would accept this.
    #[inline(always)]
    pub fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Play(play) => self.check_play(seat, play),
            Action::Draw => self.check_draw(seat),
            Action::Pass => self.check_pass(seat),
            Action::Color(_) => self.check_color(seat),
            Action::Uno => self.check_call(seat),
            Action::Catch => self.check_catch(seat),
            Action::Challenge => self.check_challenge(seat),
            Action::Wait => self.check_wait(seat),
            Action::Leave => self.check_leave(seat),
        }
    }

    #[inline(always)]
    fn check_play(&self, seat: Seat, play: Play) -> Result<(), Refusal> {
        let card = M::card(play.card());
        if card.is_two_sided() || !self.playable(seat).contains(card) {
            return Err(self.why_unplayable(seat, card));
        }
        refuse_if(play.keeps_turn() && !self.may_keep_turn(seat, card), Refusal::NothingToFollow)?;
        if self.sets_color(card) {
            refuse_if(play.color().is_none(), Refusal::ColorNeeded)?;
        } else {
            let refusal = if self.has_colors() { Refusal::NextNamesColor } else { Refusal::NoColors };
            refuse_if(play.color().is_some(), refusal)?;
        }
        match (self.needs_target(seat, card), play.target()) {
            (false, None) => Ok(()),
            (false, Some(_)) => Err(Refusal::NoSwap),
            (true, None) => Err(Refusal::TargetNeeded),
            (true, Some(target)) => {
                refuse_if(!self.active().without(seat).contains(target), Refusal::BadTarget)
            }
        }
    }

    #[cold]
    fn why_unplayable(&self, seat: Seat, card: Card) -> Refusal {
        if (self.open_to(seat) & self.barred_as_last(seat)).contains(card) {
            return Refusal::LastCard;
        }
        let was_just_drawn = self.rules.drawn == Drawn::Ask && card == self.at_issue.face(self.side());
        match (self.check_turn(seat), self.phase) {
            (Err(refusal), _) => refusal,
            (_, Phase::Color) => Refusal::ColorFirst,
            _ if card.is_two_sided() || !self.hands[seat].contains(card) => Refusal::CardNotHeld,
            _ if self.allowed.contains(card) => Refusal::Bluff,
            (_, Phase::Drawn) if was_just_drawn && self.fitting().contains(card) => Refusal::Bluff,
            (_, Phase::Drawn) if !was_just_drawn => Refusal::OnlyDrawnCard,
            (_, Phase::More) => Refusal::MoreToPlay,
            (_, Phase::Penalty) => Refusal::PenaltyPending,
            _ => Refusal::NoMatch,
        }
    }

    #[inline(always)]
    fn check_draw(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        match self.phase {
            Phase::Turn => {
                refuse_if(self.rules.must_play && !self.obligatory().is_empty(), Refusal::MustPlay)
            }
            Phase::Drawn => Err(Refusal::AlreadyDrawn),
            Phase::More => Err(Refusal::MoreToPlay),
            Phase::Color => Err(Refusal::ColorFirst),
            Phase::Setup | Phase::Penalty | Phase::RoundOver | Phase::MatchOver => Ok(()),
        }
    }

    fn check_pass(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let must_play = self.rules.drawn == Drawn::MustPlay;
        match self.phase {
            Phase::Drawn => refuse_if(must_play && !self.obligatory().is_empty(), Refusal::MustPlay),
            Phase::Color => Err(Refusal::ColorFirst),
            Phase::Penalty => Err(Refusal::PenaltyPending),
            Phase::More => Err(Refusal::MoreToPlay),
            Phase::Setup | Phase::Turn | Phase::RoundOver | Phase::MatchOver => Err(Refusal::NothingToPass),
        }
    }

    fn check_color(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        refuse_if(self.phase != Phase::Color, Refusal::NoColorToName)
    }

    fn check_call(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        let early = seat == self.turn && self.is_call_due(seat);
        let late = self.window.exposed == Some(seat);
        refuse_if(!early && !late, Refusal::NoCall)
    }

    fn check_catch(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        refuse_if(self.window.exposed.is_none(), Refusal::NoOneExposed)?;
        refuse_if(!self.may_catch(seat), Refusal::MayNotCatch)
    }

    fn check_challenge(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        refuse_if(self.suspect.is_none(), Refusal::NoChallenge)?;
        self.check_turn(seat)
    }

    fn check_wait(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        refuse_if(!self.has_chance(seat), Refusal::NothingToWaitFor)
    }

    fn check_leave(&self, seat: Seat) -> Result<(), Refusal> {
        refuse_if(!self.in_match().contains(seat), Refusal::NotPlaying)?;
        refuse_if(self.in_match().len() == 1, Refusal::MatchOver)
    }

    fn check_playing(&self, seat: Seat) -> Result<(), Refusal> {
        match self.phase {
            Phase::RoundOver => Err(Refusal::RoundOver),
            Phase::MatchOver => Err(Refusal::MatchOver),
            _ if !self.in_match().contains(seat) => Err(Refusal::NotPlaying),
            Phase::Setup | Phase::Color | Phase::Turn | Phase::Drawn | Phase::More | Phase::Penalty => {
                refuse_if(!self.active().contains(seat), Refusal::OutOfRound)
            }
        }
    }

    #[inline]
    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        if self.turn() == Some(seat) {
            Ok(())
        } else {
            self.check_playing(seat).and(Err(Refusal::NotYourTurn))
        }
    }

    fn may_catch(&self, seat: Seat) -> bool {
        self.window.exposed.is_some_and(|exposed| match self.rules.catch {
            Catch::Next if self.turn == exposed => seat == self.after(exposed),
            Catch::Next => seat == self.turn,
            Catch::Anyone => seat != exposed,
            Catch::Off => false,
        })
    }

    fn has_chance(&self, seat: Seat) -> bool {
        seat != self.turn && (self.may_catch(seat) || !self.playable(seat).is_empty())
    }

    /// The players who could catch or jump in out of turn, and have not chosen to wait.
    ///
    /// This is a secret, as it tells who holds a copy of the top card.
    pub fn chances(&self) -> SeatSet {
        if self.is_quiet() {
            return SeatSet::NONE;
        }
        self.active()
            .iter()
            .filter(|&seat| !self.window.waited.contains(seat) && self.has_chance(seat))
            .collect()
    }

    /// Whom to ask next: the first of [`Game::chances`], and otherwise the player on turn.
    #[inline]
    pub fn to_ask(&self) -> Option<Seat> {
        let turn = self.turn()?;
        if self.is_quiet() { Some(turn) } else { self.chances().iter().next().or(Some(turn)) }
    }

    /// Whether no one can move out of turn, whatever they hold: there is no jump-in and no one to catch.
    #[inline]
    pub(crate) const fn is_quiet(&self) -> bool {
        !self.rules.jump_in && self.window.exposed.is_none()
    }

    /// Gives `visit` each way for `seat` to play `card`: once for each colour of a wild, and each player whom it
    /// can name. None keeps the turn.
    #[inline(always)]
    pub(super) fn for_each_play(&self, seat: Seat, card: Card, mut visit: impl FnMut(Play)) {
        let names_color = card.is_wild() && self.sets_color(card);
        for &color in if names_color { &Color::ALL[..] } else { &Color::ALL[..1] } {
            let play = if names_color { Play::new(card).naming(color) } else { Play::new(card) };
            if self.needs_target(seat, card) {
                self.active().without(seat).iter().for_each(|target| visit(play.swapping_with(target)));
            } else {
                visit(play);
            }
        }
    }

    fn plays(&self, seat: Seat, card: Card) -> ArrayVec<Play, { Color::ALL.len() * MAX_PLAYERS }> {
        let mut plays = ArrayVec::new();
        self.for_each_play(seat, card, |play| plays.push(play));
        plays.extend(self.may_keep_turn(seat, card).then(|| Play::new(card).keeping_turn(true)));
        plays
    }

    /// Every play, draw, pass, colour, challenge and catch open to `seat`, in that order. No play calls UNO.
    pub fn legal(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let plays = self.playable(seat).iter().flat_map(move |card| self.plays(seat, card));
        let others = [Action::Draw, Action::Pass]
            .into_iter()
            .chain(Color::ALL.map(Action::Color))
            .chain([Action::Challenge, Action::Catch]);
        plays.map(Action::Play).chain(others.filter(move |&action| self.check(seat, action).is_ok()))
    }
}

#[inline]
const fn refuse_if(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Err(refusal) } else { Ok(()) }
}
