//! The `deck` commands.

use super::arrange::{blame, values};
use super::reply::{Answer, Notice};
use super::{Code, Error, Reply, Table};
use crate::cards::Deck;
use crate::engine::SetupError;
use crate::language::{At, DeckCommand, card_list};
use crate::protocol::Eyes;

/// The refusal of `index` where there are only `positions`.
fn no_position(index: &At<usize>, positions: usize) -> Error {
    let fix =
        positions.checked_sub(1).map_or("the deck is empty".to_owned(), |last| format!("use 0 to {last}"));
    Error::new(Code::OutOfRange, format!("the deck has no position {}; {fix}", index.value)).at(index.span)
}

impl Table {
    pub(super) fn deck(&mut self, command: &DeckCommand, reply: &mut Reply) -> Result<(), Error> {
        let mut deck = self.pile().to_deck();
        let (size, peek) = (deck.len(), self.eyes() != Eyes::All);
        let edit = match command {
            DeckCommand::Size => {
                reply.answer = Some(Answer::Size { size });
                return Ok(());
            }
            DeckCommand::Show(index) => {
                let one = |index: &At<usize>| deck.get(index.value).ok_or_else(|| no_position(index, size));
                let cards = index
                    .as_ref()
                    .map(one)
                    .transpose()?
                    .map_or_else(|| deck.cards().to_vec(), |card| vec![card]);
                reply.answer = Some(Answer::Deck { cards, peek });
                return Ok(());
            }
            DeckCommand::Add(card, index) => {
                let position = index.as_ref().map_or(0, |index| index.value);
                if let (Err(_), Some(index)) = (deck.add(position, *card), index) {
                    return Err(no_position(index, size + 1));
                }
                format!("add {} at {position}", card.canonical())
            }
            DeckCommand::Remove(index) => {
                let removed = deck.remove(index.value).ok_or_else(|| no_position(index, size))?;
                reply.answer = Some(Answer::Removed { removed, peek });
                format!("remove {}", index.value)
            }
            DeckCommand::Stack(cards) => {
                if let Some(missing) = cards.iter().find(|card| !deck.take(card.value)) {
                    return Err(blame(SetupError::NotInDeck(missing.value), cards));
                }
                deck = values(cards).into_iter().chain(deck.cards().iter().copied()).collect();
                format!("stack {}", card_list(values(cards)))
            }
            DeckCommand::Sort => {
                deck.sort();
                "sort".to_owned()
            }
            DeckCommand::Clear => {
                deck = Deck::new();
                "clear".to_owned()
            }
            DeckCommand::Shuffle => "shuffle".to_owned(),
        };
        match (&mut self.now.game, matches!(command, DeckCommand::Shuffle)) {
            (Some(game), true) => game.shuffle_deck(),
            (None, true) => self.setup_mut().shuffle_deck(),
            (Some(game), false) => game.set_deck(&deck).map_err(SetupError::from)?,
            (None, false) => self.setup_mut().set_deck(&deck).map_err(SetupError::from)?,
        }
        self.history.write(format_args!("deck {edit}"));
        reply.notice(Notice::DeckEdited { size: deck.len() });
        Ok(())
    }
}
