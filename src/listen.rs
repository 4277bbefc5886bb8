//! Lines from people: the grammar first, and everyday speech where that would be refused.

use crate::engine::{Action, Play, Seat};
use crate::language::speech::{self, Meaning};
use crate::language::{At, Command, Line, Move, Span, Speaker, Statement};
use crate::referee::{Actor, BotNames, Objection, Referee};
use crate::render::{Code, Error, Manner, Question, Scene};

/// Reads what people say at a table.
pub(crate) struct Listener<'a> {
    pub referee: &'a Referee,
    /// Whoever gives a line that names no one.
    pub actor: Actor,
    pub kinds: &'a dyn BotNames,
    pub manner: Manner,
}

impl Listener<'_> {
    fn scene(&self, actor: Actor) -> Scene<'_> {
        Scene { referee: self.referee, actor, kinds: self.kinds, manner: self.manner }
    }

    /// The statement that a person means by `line`. One that the grammar reads and the rules accept is never
    /// read in any other way.
    pub(crate) fn understand(&self, line: &Line<'_>) -> Result<Statement, Error> {
        let deck = self.referee.vocabulary();
        let formal = line.parse(deck).map_err(Error::from);
        let Ok((speaker, said)) = line.split_speaker() else { return formal };
        let actor = match self.referee.actor(speaker.as_ref(), self.actor) {
            Ok(actor) => actor,
            Err(objection @ Objection::BotsSeat(_)) => {
                return Err(self.scene(self.actor).explain(objection));
            }
            Err(_) => return formal,
        };
        // Without its `and`, a run would be another move.
        let is_refused_move = |written: &Move| {
            !matches!(written, Move::Run(..) if self.referee.rules().multiples)
                && self.referee.check_move(&actor, written).is_err()
        };
        if formal
            .as_ref()
            .is_ok_and(|statement| !statement.command.value.as_move().is_some_and(is_refused_move))
        {
            return formal;
        }

        let view = self.referee.game().zip(actor.visible_speaker()).map(|(game, seat)| game.view(seat));
        let Some(meaning) = speech::understand(said.value, view.as_ref(), self.referee.names(), deck) else {
            return formal;
        };
        let stated = |command: Command| Statement {
            speaker: speaker.clone(),
            command: At { value: command, span: said.span },
        };
        match (meaning, view) {
            (Meaning::Command(command), _) => formal.or_else(|_| Ok(stated(command))),
            (Meaning::JumpIn { calls_uno }, _) => self.jump_in(&actor, calls_uno, said.span),
            (Meaning::Moves(moves), Some(view)) => match moves[..] {
                [action] => {
                    let written = Move::Plain(speech::aim_at_only_opponent(action, &view));
                    // If both readings are refused for the same reason, the grammar's points at the very word.
                    let is_same = |statement: &Statement| {
                        let formal = statement
                            .command
                            .value
                            .as_move()
                            .and_then(|formal| formal.resolve(&view, self.referee.names()).ok());
                        formal == Some(action) && is_refused_move(&written)
                    };
                    Ok(formal.ok().filter(is_same).unwrap_or_else(|| stated(written.into())))
                }
                _ => Err(self.scene(actor).ambiguous(view.seat(), moves).at(said.span)),
            },
            (Meaning::NoSuchCard, Some(view)) => {
                let message = self
                    .scene(actor)
                    .with_options("no card like that can be played now".to_owned(), view.seat());
                // The code stays the one that the grammar's reading is refused with.
                let refusal =
                    formal.map_or_else(|error| error, |statement| self.refusal_of(&statement, actor));
                Err(refusal.reworded(message))
            }
            (Meaning::Moves(_) | Meaning::NoSuchCard, None) => formal,
        }
    }

    /// Why the move of `statement` is refused.
    fn refusal_of(&self, statement: &Statement, actor: Actor) -> Error {
        let objection = statement
            .command
            .value
            .as_move()
            .and_then(|written| self.referee.check_move(&actor, written).err());
        self.scene(actor).explain(objection.unwrap_or(Objection::NotStarted)).at(statement.command.span)
    }

    /// A jump-in by the player who speaks, or at the table's own keyboard by the one human who can.
    fn jump_in(&self, actor: &Actor, calls_uno: bool, span: Span) -> Result<Statement, Error> {
        let candidates =
            self.referee.humans().iter().filter(|&seat| actor.player.is_none_or(|player| player == seat));
        let able: Vec<(Seat, Action)> = self
            .referee
            .game()
            .into_iter()
            .flat_map(|game| {
                let action = Action::Play(Play::new(game.top()).calling_uno(calls_uno));
                let views = candidates.clone().map(|seat| game.view(seat));
                let able = views.filter(|view| !view.on_turn() && view.playable().contains(view.top()));
                able.map(move |view| (view.seat(), speech::aim_at_only_opponent(action, &view)))
            })
            .collect();
        match able[..] {
            [(seat, action)] => Ok(self.move_by(seat, action, span)),
            [] if !self.referee.rules().jump_in => {
                Err(Error::new(Code::NoChance, "these rules have no jumping in").at(span))
            }
            [] => Err(Error::new(
                Code::NoChance,
                "jumping in takes a card identical to the top card, out of turn",
            )
            .at(span)),
            _ => Err(Error::new(Code::Ambiguous, "say who jumps in, as in `Ann: jump in`").at(span)),
        }
    }

    /// The move that `line` picks in answer to `question`, if it is an answer.
    pub(crate) fn understand_answer(&self, question: &Question, line: &Line<'_>) -> Option<Statement> {
        let (None, said) = line.split_speaker().ok()? else { return None };
        let action =
            speech::choose(&question.options, said.value, self.referee.names(), self.referee.vocabulary())?;
        let action = speech::aim_at_only_opponent(action, &self.referee.game()?.view(question.seat));
        Some(self.move_by(question.seat, action, said.span))
    }

    fn move_by(&self, seat: Seat, action: Action, span: Span) -> Statement {
        let name = At { value: self.referee.name(seat).clone(), span };
        Statement {
            speaker: Some(Speaker { name, hosted: false }),
            command: At { value: Move::Plain(action).into(), span },
        }
    }
}
