//! `expect`.

use super::{Actor, Objection, Player, Referee};
use crate::game::cards::{Card, Hand, Shade, Side};
use crate::game::engine::{Action, Direction, Game, Phase, Seat};
use crate::language::{At, Fact, Move, Name};

/// The value of a fact, as expected or as found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FactValue {
    None,
    Player(Seat),
    Phase(Phase),
    Card(Card),
    Color(Shade),
    Side(Side),
    Direction(Direction),
    Count(usize),
    /// In card order.
    Cards(Vec<Card>),
    Players(Vec<Seat>),
    /// In the order of `legal`, and then any that are not legal.
    Moves(Vec<Action>),
}

/// What a fact should be, beside what it is.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    /// The fact's word in `expect`.
    pub fact: &'static str,
    /// The player whose cards or score it is about.
    pub owner: Option<Seat>,
    pub expected: FactValue,
    pub actual: FactValue,
}

fn sorted(cards: &[At<Card>]) -> FactValue {
    let mut cards: Vec<Card> = At::values(cards);
    cards.sort_unstable();
    FactValue::Cards(cards)
}

impl Referee {
    pub(crate) fn expect(&self, actor: &Actor, fact: &At<Fact>) -> Result<(), Objection> {
        let comparison = self.compare(actor, &fact.value)?;
        if comparison.expected == comparison.actual {
            return Ok(());
        }
        Err(Objection::ExpectationFailed(Box::new(At { value: comparison, span: fact.span })))
    }

    fn compare_moves(&self, actor: &Actor, moves: &[Move]) -> Result<Finding, Objection> {
        let game = self.started()?;
        // Outside a round no one has a move, so any seat will do.
        let seat = actor.speaker.unwrap_or(Seat::FIRST);
        let legal: Vec<Action> = game.legal(seat).collect();
        let mut expected = Vec::new();
        for written in moves {
            let action = match written.resolve(&game.view(seat), self.names())? {
                Action::Play(play) => Action::Play(play.calling_uno(false)),
                action => action,
            };
            if !expected.contains(&action) {
                expected.push(action);
            }
        }
        expected.sort_by_key(|action| legal.iter().position(|open| open == action).unwrap_or(usize::MAX));
        Ok(Finding {
            fact: "legal",
            owner: None,
            expected: FactValue::Moves(expected),
            actual: FactValue::Moves(legal),
        })
    }

    fn compare(&self, actor: &Actor, fact: &Fact) -> Result<Finding, Objection> {
        use FactValue as Value;
        let game = self.game();
        let of_table = |fact: &'static str, expected: Value, actual: Option<Value>| {
            Ok(Finding { fact, owner: None, expected, actual: actual.unwrap_or(Value::None) })
        };
        let count = |fact: &'static str, expected: usize, actual: usize| {
            of_table(fact, Value::Count(expected), Some(Value::Count(actual)))
        };
        let who = |fact: &'static str, name: Option<&At<Name>>, read: fn(&Game) -> Option<Seat>| {
            let expected = name.map(|name| self.seat(name)).transpose()?;
            of_table(
                fact,
                expected.map_or(Value::None, Value::Player),
                game.and_then(read).map(Value::Player),
            )
        };
        let of_player = |fact: &'static str, name: &At<Name>, expected: Value, read: fn(Player) -> Value| {
            let seat = self.seat(name)?;
            Ok(Finding { fact, owner: Some(seat), expected, actual: read(self.player(seat)) })
        };
        match *fact {
            Fact::Legal(ref moves) => self.compare_moves(actor, moves),
            Fact::Turn(ref name) => who("turn", Some(name), Game::turn),
            Fact::Exposed(ref name) => who("exposed", name.as_ref(), Game::exposed),
            Fact::Winner(ref name) => who("winner", name.as_ref(), Game::winner),
            Fact::Champion(ref name) => who("champion", name.as_ref(), Game::champion),
            Fact::Places(ref names) => {
                let expected = names.iter().map(|name| self.seat(name)).collect::<Result<_, _>>()?;
                of_table(
                    "places",
                    Value::Players(expected),
                    Some(Value::Players(game.map_or(&[][..], Game::places).to_vec())),
                )
            }
            Fact::Phase(phase) => of_table("phase", Value::Phase(phase), Some(Value::Phase(self.phase()))),
            Fact::Top(card) => of_table("top", Value::Card(card), game.map(Game::top).map(Value::Card)),
            Fact::Color(shade) => {
                let in_force = game.and_then(Game::color).map(|color| self.side().shade(color));
                of_table("color", Value::Color(shade), in_force.map(Value::Color))
            }
            Fact::Side(side) => of_table("side", Value::Side(side), Some(Value::Side(self.side()))),
            Fact::Direction(way) => {
                of_table("direction", Value::Direction(way), game.map(Game::direction).map(Value::Direction))
            }
            Fact::Deck(size) => count("deck", size, self.state.pile().len()),
            Fact::Discards(size) => count("discards", size, game.map_or(0, |game| game.discards().len())),
            Fact::Pending(size) => count("pending", size, game.map_or(0, Game::pending)),
            Fact::Cards(ref name, size) => {
                of_player("cards", name, Value::Count(size), |player| Value::Count(player.hand.len()))
            }
            Fact::Score(ref name, score) => {
                of_player("score", name, Value::Count(score), |player| Value::Count(player.score as usize))
            }
            Fact::Hand(ref name, ref cards) => {
                of_player("hand", name, sorted(cards), |player| Value::Cards(player.hand.iter().collect()))
            }
            Fact::Backs(ref name, ref cards) => {
                let seat = self.seat(name)?;
                let backs = |backs: Hand| Value::Cards(backs.iter().collect());
                let actual = self.state.backs(seat).map_or(Value::None, backs);
                Ok(Finding { fact: "backs", owner: Some(seat), expected: sorted(cards), actual })
            }
        }
    }
}
