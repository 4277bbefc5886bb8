//! Making moves.

use super::{Actor, News, Objection, Referee};
use crate::game::engine::{Action, AnySink, Phase, Seat};
use crate::game::rules::Drawn;
use crate::language::Move;
use crate::table::log::Entry;
use crate::table::record::Step;

impl Referee {
    pub(super) fn make_move(
        &mut self,
        actor: &Actor,
        written: &Move,
        news: &mut Vec<News>,
    ) -> Result<(), Objection> {
        self.check_multiples(written)?;
        if matches!(written, Move::Plain(Action::Wait)) && self.is_paused() {
            return self.end_pause(actor, news);
        }
        for seat in self.movers(actor, written)?.iter() {
            if let Move::Run(plays, _) = written {
                for play in plays {
                    self.perform(seat, Action::Play(play.value), news)
                        .map_err(|objection| objection.at(Some(play.span)))?;
                }
                return Ok(());
            }
            if self.game().is_none() && matches!(written, Move::Plain(Action::Leave)) {
                return self.unseat(seat, news);
            }
            let action = written.resolve(&self.started()?.view(seat), self.names())?;
            self.perform(seat, action, news).map_err(|objection| objection.at(written.card_span()))?;
        }
        Ok(())
    }

    fn check_multiples(&self, written: &Move) -> Result<(), Objection> {
        if let Move::Run(_, span) = written
            && !self.rules().multiples
        {
            return Err(Objection::NoMultiples(*span));
        }
        Ok(())
    }

    /// Whether the rules would accept `written` from `actor` in the game that has been dealt.
    pub(crate) fn check_move(&self, actor: &Actor, written: &Move) -> Result<(), Objection> {
        let game = self.started()?;
        for seat in self.movers(actor, written)?.iter() {
            let action = written.resolve(&game.view(seat), self.names())?;
            let span = written.card_span();
            game.check(seat, action).map_err(|refusal| Objection::Move { seat, action, refusal, span })?;
        }
        Ok(())
    }

    /// Makes a move and records it, whoever chose it.
    pub(crate) fn perform(
        &mut self,
        seat: Seat,
        action: Action,
        news: &mut Vec<News>,
    ) -> Result<(), Objection> {
        let game = self.started()?;
        if game.is_repeat(seat, action) && game.check(seat, action).is_ok() {
            return self.repeat(seat, action, news);
        }
        let step = Step::of_move(game, seat, action);
        let before = (game.turn(), game.turns());
        let ends_with_a_misfit = match action {
            Action::Draw => game.phase() == Phase::Turn && game.rules().drawn != Drawn::Keep,
            _ => action == Action::Pass && game.playable(seat).is_empty(),
        };
        self.take(step, news)?;
        let game = self.started()?;
        if before != (game.turn(), game.turns()) {
            news.extend(ends_with_a_misfit.then_some(News::Misfit));
            self.announce_turn(news);
        }
        Ok(())
    }

    /// Accepts a move that changes nothing. It stays out of the record and the log, which a player could
    /// otherwise grow without end.
    fn repeat(&mut self, seat: Seat, action: Action, news: &mut Vec<News>) -> Result<(), Objection> {
        let side = self.side();
        let mut tell: AnySink<'_> =
            &mut |event, secret| news.push(News::Event(Entry::new(event, side, secret)));
        self.state.apply(&Step::Move(seat, action, side), &mut tell)?;
        self.history.note_change();
        Ok(())
    }

    pub(super) fn announce_turn(&self, news: &mut Vec<News>) {
        if let Some(game) = self.game() {
            news.extend(game.turn().map(|seat| News::TurnBegan { seat, top: game.top() }));
        }
    }
}
