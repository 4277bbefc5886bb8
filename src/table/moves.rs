//! Moves: finding whom one speaks for, and making it.

use super::reply::Item;
use super::{Code, Error, Reply, Table};
use crate::engine::{Action, Game, Phase, Refusal, Seat};
use crate::language::{Move, Unresolved, Written};
use crate::protocol::Eyes;
use crate::rules::RuleSet;

impl Table {
    pub(super) fn make_move(
        &mut self,
        written: &Move,
        prefix: Option<Seat>,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        if let (Move::Plain(Action::Leave), None) = (written, self.game()) {
            return self.unseat(prefix.map_or_else(|| self.only_human(), Ok)?, reply);
        }
        let game = self.started()?;
        if let (Move::Plain(Action::Wait), None, Some(_)) = (written, prefix, self.awaited().next()) {
            for seat in self.awaited() {
                self.perform(seat, Action::Wait, reply)
                    .map_err(|refusal| Error::new(Code::NoChance, refusal))?;
            }
            return Ok(());
        }
        let seat = prefix.map_or_else(|| self.mover(game, written), Ok)?;
        let action = written.resolve(&game.view(seat), self.names()).map_err(|error| match &error {
            Unresolved::UnknownPlayer(name) => self.unknown_player(name),
            Unresolved::AmbiguousChallenge => Error::new(Code::Ambiguous, error),
            Unresolved::NothingDrawn => Error::new(Code::NothingDrawn, error),
            Unresolved::NotExposed(name) => Error::new(Code::NoOneExposed, &error).at(name.span),
            Unresolved::NoPenalty => Error::new(Code::NoPenalty, error),
        })?;
        if let Err(refusal) = game.check(seat, action) {
            let eyes = prefix.map_or(self.eyes(), Eyes::Seat);
            let error = self.explain(game, seat, action, refusal, eyes);
            return Err(if let Move::Play(play, _) = written { error.at(play.span) } else { error });
        }
        self.perform(seat, action, reply).map_err(|refusal| Error::new(Code::NotAllowed, refusal))
    }

    /// Whom `written` speaks for when it has no prefix.
    fn mover(&self, game: &Game, written: &Move) -> Result<Seat, Error> {
        let Some(speaker) = self.speaker() else {
            // Between rounds only `leave` can be accepted, so for the rest any seat will do.
            return if matches!(written, Move::Plain(Action::Leave)) {
                self.only_human()
            } else {
                Ok(Seat::FIRST)
            };
        };
        match (written, game.exposed().filter(|&seat| self.humans().contains(seat))) {
            (Move::Plain(Action::Uno), Some(late))
                if late != speaker && game.view(speaker).allows(Action::Uno) =>
            {
                let (late, early) = (self.name(late).written(), self.name(speaker).written());
                Err(Error::new(
                    Code::Ambiguous,
                    format!("two players could call; say `{late}: uno` or `{early}: uno`"),
                ))
            }
            (Move::Plain(Action::Uno), Some(late)) => Ok(late),
            _ => Ok(speaker),
        }
    }

    fn only_human(&self) -> Result<Seat, Error> {
        let only = self.humans().iter().next().filter(|_| self.humans().len() == 1);
        only.ok_or_else(|| {
            Error::new(Code::Ambiguous, "no one is on turn; say who leaves, as in `Ann: leave`")
        })
    }

    /// Makes a move and records it, whoever chose it.
    pub(super) fn perform(&mut self, seat: Seat, action: Action, reply: &mut Reply) -> Result<(), Refusal> {
        let Some(game) = &mut self.now.game else { return Err(Refusal::NotPlaying) };
        let (action, before) = (game.view(seat).tidy(action), (game.turn(), game.turns()));
        game.apply(seat, action, &mut self.history.sink(reply))?;
        let moved_on = before != (game.turn(), game.turns());
        let name = self.name(seat).written();
        self.history.write(format_args!("{name}: {}", Written(action, &self.now.names)));
        if moved_on {
            self.announce_turn(reply);
        }
        Ok(())
    }

    /// Heads a turn, as the simple game's wording does.
    pub(super) fn announce_turn(&self, reply: &mut Reply) {
        if let Some(game) = self.game().filter(|game| game.rules().base == RuleSet::Simple) {
            reply.items.extend(game.turn().map(|seat| Item::Heading { seat, top: game.top() }));
        }
    }

    /// Ends a reply with whom the table is waiting for.
    pub(super) fn tell_standing(&self, reply: &mut Reply) {
        let Some((game, turn)) = self.game().and_then(|game| Some((game, game.turn()?))) else { return };
        reply.items.extend(game.exposed().map(Item::Exposed));
        if self.is_driven(turn) || game.chances().iter().any(|seat| self.is_driven(seat)) {
            reply
                .items
                .extend(self.awaited().map(|seat| Item::Chance { seat, legal: game.legal(seat).collect() }));
        }
        if game.rules().base != RuleSet::Simple || game.phase() != Phase::Turn {
            reply.items.push(Item::Standing { seat: turn, phase: game.phase() });
        }
    }
}
