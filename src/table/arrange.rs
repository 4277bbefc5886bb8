//! `hand NAME =`, `top =` and `score NAME =`.

use super::reply::Notice;
use super::{Error, Reply, Table};
use crate::cards::Card;
use crate::engine::SetupError;
use crate::language::{Arrange, At, card_list};

pub(super) fn values(cards: &[At<Card>]) -> Vec<Card> {
    cards.iter().map(|card| card.value).collect()
}

/// Points `error` at the last mention of the card that the deck lacks.
pub(super) fn blame(error: SetupError, cards: &[At<Card>]) -> Error {
    let missing = cards.iter().rfind(|card| error == SetupError::NotInDeck(card.value));
    missing.into_iter().fold(error.into(), |error: Error, card| error.at(card.span))
}

impl Table {
    pub(super) fn arrange(&mut self, arrangement: &Arrange, reply: &mut Reply) -> Result<(), Error> {
        self.check_in_setup()?;
        let notice = match arrangement {
            Arrange::Hand(name, cards) => {
                let seat = self.seat(name)?;
                let (player, returned) = (self.name(seat).clone(), self.now.setup.arranged(seat).0.len());
                self.build(|setup| setup.hand(seat, &values(cards)).map_err(|error| blame(error, cards)))?;
                self.history.write(format_args!("hand {} = {}", player.written(), card_list(values(cards))));
                Notice::HandArranged { player, count: cards.len(), returned }
            }
            Arrange::Top(card, color) => {
                let blamed = |error| blame(error, std::slice::from_ref(card));
                self.build(|setup| setup.top(card.value, *color).map_err(blamed))?;
                let named = color.map(|color| format!(" {color}")).unwrap_or_default();
                self.history.write(format_args!("top = {}{named}", card.value.canonical()));
                Notice::TopArranged { card: card.value, color: *color }
            }
            Arrange::Score(name, score) => {
                let seat = self.seat(name)?;
                let player = self.name(seat).clone();
                self.build(|setup| Ok(setup.score(seat, *score)))?;
                self.history.write(format_args!("score {} = {score}", player.written()));
                Notice::ScoreArranged { player, score: *score }
            }
        };
        reply.notice(notice);
        Ok(())
    }
}
