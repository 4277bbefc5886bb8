//! What a person means by a line: the grammar first, and everyday speech where that would be refused.

use super::Question;
use crate::game::engine::{Action, Play, View};
use crate::language::speech::{self, Meaning};
use crate::language::{At, Line, Move, Span, Speaker, Statement, Venue, Verb, excerpt, find_seat};
use crate::table::referee::{Actor, Objection, Referee};

#[derive(Clone, Copy)]
pub(super) struct Listener<'a> {
    pub referee: &'a Referee,
    /// Whom the line speaks for.
    pub actor: Actor,
    pub venue: Venue,
}

impl Listener<'_> {
    /// The statement of a line in the grammar.
    pub(super) fn parse(&self, line: &Line<'_>) -> Result<Statement, Objection> {
        let deck = self.referee.vocabulary();
        line.parse(deck, self.venue).map_err(|error| {
            let seated = |(name, rest)| Some((find_seat(&name, self.referee.names())?, rest));
            match line.name_and_command(deck).and_then(seated) {
                Some((seat, command)) => Objection::LacksColon { error, seat, command: excerpt(command) },
                None => Objection::Syntax(error),
            }
        })
    }

    /// The statement that a person means. One that the grammar reads and the rules accept is never read in any
    /// other way.
    pub(super) fn understand(&self, line: &Line<'_>) -> Result<Statement, Objection> {
        let formal = self.parse(line);
        let is_settled = match &formal {
            Ok(statement) => self.objection_to(statement).is_none(),
            Err(objection) => matches!(objection, Objection::LacksColon { .. }),
        };
        let Some((speaker, said)) = line.split_speaker().ok().filter(|_| !is_settled) else { return formal };

        let Self { referee, actor, venue } = *self;
        let deck = referee.vocabulary();
        let view = referee.game().zip(actor.visible_speaker()).map(|(game, seat)| game.view(seat));
        match (speech::understand(said.value, view.as_ref(), referee.names(), deck, venue), view) {
            (Some(Meaning::Command(text)), _) => formal.or_else(|objection| {
                let Statement { verb, command, .. } =
                    Line::new(&text).parse(deck, venue).map_err(|_| objection)?;
                Ok(Statement { speaker, verb, command: At { span: said.span, ..command } })
            }),
            (Some(Meaning::JumpIn { calls_uno }), _) => self.jump_in(calls_uno, said.span),
            (Some(Meaning::Moves(options)), Some(view)) => match options[..] {
                [action] => {
                    let spoken = move_at(speaker, speech::aim_at_only_opponent(action, &view), said.span);
                    // If both readings are refused for the same reason, the grammar's points at the very word.
                    let is_same = |formal: &Statement| self.action_of(formal, &view) == Some(action);
                    Ok(formal
                        .ok()
                        .filter(|formal| is_same(formal) && self.objection_to(&spoken).is_some())
                        .unwrap_or(spoken))
                }
                _ => Err(Objection::SeveralMoves { seat: view.seat(), options }),
            },
            (Some(Meaning::NoSuchCard), Some(view)) => {
                let as_written = formal.map_or_else(Some, |statement| self.objection_to(&statement));
                Err(Objection::NoSuchCard {
                    seat: view.seat(),
                    as_written: as_written.unwrap_or(Objection::NotStarted).into(),
                })
            }
            (Some(Meaning::Moves(_) | Meaning::NoSuchCard), None) | (None, _) => formal,
        }
    }

    /// Why the rules would refuse `statement`, if it is a move.
    fn objection_to(&self, statement: &Statement) -> Option<Objection> {
        match statement.command.value.as_move()? {
            // Without its `and`, a run would be another move.
            Move::Run(..) if self.referee.rules().multiples => None,
            written => self.referee.check_move(&self.actor, written).err(),
        }
    }

    pub(super) fn action_of(&self, statement: &Statement, view: &View<'_>) -> Option<Action> {
        statement.command.value.as_move()?.resolve(view, self.referee.names()).ok()
    }

    /// A jump-in by the player who speaks, or at the table's own keyboard by the one human who can.
    fn jump_in(&self, calls_uno: bool, span: Span) -> Result<Statement, Objection> {
        let game = self.referee.started()?;
        let candidates = self.referee.humans().iter().filter(|&seat| self.actor.may_speak_for(seat));
        let is_able = |view: &View<'_>| !view.on_turn() && view.playable().contains(view.top());
        match candidates.map(|seat| game.view(seat)).filter(is_able).collect::<Vec<_>>()[..] {
            [view] => {
                Ok(self.move_by(&view, Action::Play(Play::new(game.top()).calling_uno(calls_uno)), span))
            }
            [] => Err(Objection::CannotJumpIn),
            _ => Err(Objection::WhoJumpsIn),
        }
    }

    /// The move that `line` picks in answer to `question`, if it is an answer.
    pub(super) fn understand_answer(&self, question: &Question, line: &Line<'_>) -> Option<Statement> {
        let (_, said) = line.split_speaker().ok()?;
        let referee = self.referee;
        let action = speech::choose(&question.options, said.value, referee.names(), referee.vocabulary())?;
        Some(self.move_by(&referee.game()?.view(question.seat), action, said.span))
    }

    fn move_by(&self, view: &View<'_>, action: Action, span: Span) -> Statement {
        let name = At { value: self.referee.name(view.seat()).clone(), span };
        move_at(Some(Speaker { name, hosted: false }), speech::aim_at_only_opponent(action, view), span)
    }
}

fn move_at(speaker: Option<Speaker>, action: Action, span: Span) -> Statement {
    Statement { speaker, verb: Verb::PLAY, command: At { value: action.into(), span } }
}
