//! Arranging a position: `hand NAME =`, `top =`, `score NAME =`, its details, and the edits of the deck.

use super::{News, Notice, Objection, Referee};
use crate::game::cards::Card;
use crate::game::engine::SetupError;
use crate::language::{Arrange, At, DeckEdit, field_of};
use crate::table::record::{DeckStep, Step, StepError};

/// `error`, pointed at the last mention of the card that the deck lacks.
fn blame(error: StepError, cards: &[At<Card>]) -> Objection {
    let missing = cards.iter().rfind(|card| error == StepError::Setup(SetupError::NotInDeck(card.value)));
    Objection::from(error).at(missing.map(|card| card.span))
}

impl Referee {
    pub(super) fn arrange(&mut self, arrangement: &Arrange, news: &mut Vec<News>) -> Result<(), Objection> {
        self.check_in_setup()?;
        let notice = match arrangement {
            Arrange::Hand(name, cards) => {
                let seat = self.seat(name)?;
                let returned = self.state.setup.arranged_cards(seat).len();
                self.take(Step::Hand(seat, At::values(cards)), news).map_err(|error| blame(error, cards))?;
                Notice::HandArranged { player: self.name(seat).clone(), count: cards.len(), returned }
            }
            Arrange::Top(card, color) => {
                let taken = self.take(Step::Top(card.value, *color), news);
                taken.map_err(|error| blame(error, std::slice::from_ref(card)))?;
                Notice::TopArranged { card: card.value, color: *color }
            }
            Arrange::Score(name, score) => {
                let seat = self.seat(name)?;
                self.take(Step::Score(seat, *score), news)?;
                Notice::ScoreArranged { player: self.name(seat).clone(), score: *score }
            }
            Arrange::Detail(At { value: written, span }) => {
                let detail =
                    written.with_players(|names| names.iter().map(|name| self.seat(name)).collect())?;
                let field = field_of(&detail);
                self.take(Step::Detail(detail), news)
                    .map_err(|error| Objection::from(error).at(Some(*span)))?;
                Notice::DetailArranged { field }
            }
        };
        news.push(notice.into());
        Ok(())
    }

    pub(super) fn edit_deck(&mut self, edit: &DeckEdit, news: &mut Vec<News>) -> Result<(), Objection> {
        let mut removed = None;
        let (step, position, cards): (DeckStep, Option<&At<usize>>, &[At<Card>]) = match edit {
            DeckEdit::Add(card, index) => {
                (DeckStep::Add(*card, index.as_ref().map_or(0, |index| index.value)), index.as_ref(), &[])
            }
            DeckEdit::Remove(index) => {
                removed = self.state.pile().peek().nth(index.value);
                (DeckStep::Remove(index.value), Some(index), &[])
            }
            DeckEdit::Stack(cards) => (DeckStep::Stack(At::values(cards)), None, cards),
            DeckEdit::Set(cards) => (DeckStep::Set(At::values(cards)), None, &[]),
            DeckEdit::Shuffle => (DeckStep::Shuffle, None, &[]),
            DeckEdit::Sort => (DeckStep::Sort, None, &[]),
            DeckEdit::Clear => (DeckStep::Clear, None, &[]),
        };
        self.take(Step::Deck(step), news).map_err(|error| match error {
            StepError::NoPosition { .. } => Objection::from(error).at(position.map(|index| index.span)),
            error => blame(error, cards),
        })?;
        news.push(Notice::DeckEdited { size: self.state.pile().len(), removed }.into());
        Ok(())
    }
}
