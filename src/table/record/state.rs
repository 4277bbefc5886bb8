//! Who is at a table and how its game stands, and what each step does to that.

use std::sync::Arc;

use super::{BotName, DeckStep, Step, dealer_of};
use crate::game::cards::{Card, Deck, DrawPile, Hand, Side, TooManyCards, card_named};
use crate::game::engine::{Action, Game, GameBuilder, JoinError, Refusal, Seat, SetupError, Sink};
use crate::game::rules::Rules;
use crate::language::Name;

/// All that `undo` puts back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableState {
    /// The set-up, kept after the deal for its rules and its seed.
    pub setup: Arc<GameBuilder>,
    /// Boxed, so that a state without it is small.
    pub game: Option<Box<Game>>,
    pub names: Arc<[Name]>,
    /// For each of `names`, its bot, or `None` for a human.
    pub bots: Arc<[Option<BotName>]>,
    pub bots_on: bool,
    /// The step after which the bots have already paused for a jump-in.
    pub paused_after: Option<usize>,
}

/// Why a step cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StepError {
    NotStarted,
    Setup(SetupError),
    Join(JoinError),
    Refused {
        seat: Seat,
        action: Action,
        refusal: Refusal,
    },
    /// The draw pile has only `positions` that the edit could name.
    NoPosition {
        index: usize,
        positions: usize,
    },
}

impl From<SetupError> for StepError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<TooManyCards> for StepError {
    fn from(error: TooManyCards) -> Self {
        Self::Setup(error.into())
    }
}

impl TableState {
    /// An empty table.
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        let setup = Arc::new(GameBuilder::new(rules, seed));
        Self { setup, game: None, names: Arc::new([]), bots: Arc::new([]), bots_on: true, paused_after: None }
    }

    /// A copy of all but the game, which is cheap.
    pub(crate) fn without_game(&self) -> Self {
        let Self { setup, names, bots, .. } = self;
        Self { setup: setup.clone(), game: None, names: names.clone(), bots: bots.clone(), ..*self }
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.names.len())
    }

    /// The steps that seat the present players and bots at an empty table.
    pub(crate) fn seating(&self) -> Vec<Step> {
        let players = (!self.names.is_empty()).then(|| Step::Players(self.names.clone()));
        let bots = self.seats().zip(self.bots.iter()).filter(|(_, bot)| bot.is_some());
        players.into_iter().chain(bots.map(|(seat, bot)| Step::HandOver(seat, bot.clone()))).collect()
    }

    pub(crate) fn pile(&self) -> &DrawPile {
        self.game.as_deref().map_or(self.setup.pile(), Game::pile)
    }

    pub(crate) fn side(&self) -> Side {
        self.game.as_deref().map_or(Side::Light, Game::side)
    }

    /// The cards that `seat` holds, or before the deal those arranged for it.
    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.game
            .as_ref()
            .map_or_else(|| self.setup.arranged_hand(seat, Side::Light), |game| *game.hand(seat))
    }

    /// The backs of those cards, if cards have two sides.
    pub(crate) fn backs(&self, seat: Seat) -> Option<Hand> {
        let is_two_sided = self.setup.rules().card_box().is_two_sided();
        let arranged = || is_two_sided.then(|| self.setup.arranged_hand(seat, Side::Dark));
        self.game.as_ref().map_or_else(arranged, |game| game.backs(seat))
    }

    pub(crate) fn score(&self, seat: Seat) -> u32 {
        self.game.as_ref().map_or(self.setup.arranged_score(seat), |game| game.score(seat))
    }

    /// Takes `step`, and tells `sink` its events. On an error nothing has changed.
    pub(crate) fn apply(&mut self, step: &Step, sink: &mut impl Sink) -> Result<(), StepError> {
        match *step {
            Step::Players(ref names) => self.seat_humans(names),
            Step::Unseat(seat) => self.unseat(seat)?,
            Step::HandOver(seat, ref bot) => Arc::make_mut(&mut self.bots)[seat.index()].clone_from(bot),
            Step::Join(ref name) => self.join(name, sink).map_err(StepError::Join)?,
            Step::Rejoin(seat) => {
                self.game_mut()?.rejoin(seat, sink).map_err(StepError::Join)?;
                Arc::make_mut(&mut self.bots)[seat.index()] = None;
            }
            Step::Replace(seat, ref name) => {
                self.game_mut()?.take_over(seat, sink).map_err(StepError::Join)?;
                Arc::make_mut(&mut self.names)[seat.index()] = name.clone();
                Arc::make_mut(&mut self.bots)[seat.index()] = None;
            }
            Step::Rename(seat, ref name) => Arc::make_mut(&mut self.names)[seat.index()] = name.clone(),
            Step::PlayedBy(..) => {}
            Step::Dealer(choice) => self.build(|setup| Ok(setup.dealer(dealer_of(choice))))?,
            Step::Hand(seat, ref cards) => self.build(|setup| setup.hand(seat, cards))?,
            Step::Top(card, color) => self.build(|setup| setup.top(card, color))?,
            Step::Score(seat, score) => self.build(|setup| Ok(setup.score(seat, score)))?,
            Step::Detail(ref detail) => self.build(|setup| setup.detail(detail.clone()))?,
            Step::Deck(ref edit) => self.edit_deck(edit)?,
            Step::Start => self.game = Some(Box::new(self.setup.start(sink)?)),
            Step::Move(seat, action, _) => {
                let outcome = self.game_mut()?.apply(seat, action, sink);
                outcome.map_err(|refusal| StepError::Refused { seat, action, refusal })?;
            }
            Step::NextRound => self.game_mut()?.next_round(sink)?,
            Step::Abandon => self.game_mut()?.abandon(sink)?,
        }
        Ok(())
    }

    fn game_mut(&mut self) -> Result<&mut Game, StepError> {
        self.game.as_deref_mut().ok_or(StepError::NotStarted)
    }

    fn build(
        &mut self,
        step: impl FnOnce(GameBuilder) -> Result<GameBuilder, SetupError>,
    ) -> Result<(), SetupError> {
        self.setup = Arc::new(step(GameBuilder::clone(&self.setup))?);
        Ok(())
    }

    fn seat_humans(&mut self, names: &Arc<[Name]>) {
        let origin = |name: &Name| self.seats().find(|seat| self.names[seat.index()] == *name);
        let origins: Vec<_> = names.iter().map(origin).collect();
        Arc::make_mut(&mut self.setup).reseat(&origins);
        self.names = names.clone();
        self.bots = vec![None; names.len()].into();
    }

    fn join(&mut self, name: &Name, sink: &mut impl Sink) -> Result<(), JoinError> {
        match &mut self.game {
            Some(game) => drop(game.join(sink)?),
            None => Arc::make_mut(&mut self.setup).add_seat()?,
        }
        self.names = with(&self.names, name.clone());
        self.bots = with(&self.bots, None);
        Ok(())
    }

    /// Removes a seat. Any hand that was arranged for it goes under the deck.
    fn unseat(&mut self, seat: Seat) -> Result<(), SetupError> {
        if !self.setup.arranged_cards(seat).is_empty() {
            self.build(|setup| setup.hand(seat, &[]))?;
        }
        let origins: Vec<_> = self.seats().filter(|&other| other != seat).map(Some).collect();
        Arc::make_mut(&mut self.setup).reseat(&origins);
        self.names = without(&self.names, seat);
        self.bots = without(&self.bots, seat);
        Ok(())
    }

    fn edit_deck(&mut self, edit: &DeckStep) -> Result<(), StepError> {
        let mut deck = self.pile().to_deck();
        let size = deck.len();
        let printed = self.setup.rules().card_box().printed_cards();
        let whole = |named: Card| card_named(printed, named, self.side()).unwrap_or(named);
        match *edit {
            DeckStep::Set(ref cards) => deck = cards.iter().copied().map(whole).collect(),
            DeckStep::Add(named, index) => {
                deck.add(index, whole(named))
                    .map_err(|_| StepError::NoPosition { index, positions: size + 1 })?;
            }
            DeckStep::Remove(index) => {
                deck.remove(index).ok_or(StepError::NoPosition { index, positions: size })?;
            }
            DeckStep::Stack(ref cards) => deck = stacked(deck, cards, self.side())?,
            DeckStep::Sort => deck.sort_on(self.side()),
            DeckStep::Clear => deck = Deck::new(),
            DeckStep::Shuffle => {
                self.shuffle_deck();
                return Ok(());
            }
        }
        match &mut self.game {
            Some(game) => Ok(game.set_deck(&deck)?),
            None => Ok(Arc::make_mut(&mut self.setup).set_deck(&deck)?),
        }
    }

    fn shuffle_deck(&mut self) {
        match &mut self.game {
            Some(game) => game.shuffle_deck(),
            None => Arc::make_mut(&mut self.setup).shuffle_deck(),
        }
    }
}

/// A list with an item for each seat, and one for a new seat.
pub(super) fn with<T: Clone>(items: &[T], last: T) -> Arc<[T]> {
    items.iter().cloned().chain([last]).collect()
}

/// A list with an item for each seat, less that of `seat`.
pub(super) fn without<T: Clone>(items: &[T], seat: Seat) -> Arc<[T]> {
    let others = items.iter().enumerate().filter(|&(index, _)| index != seat.index());
    others.map(|(_, item)| item.clone()).collect()
}

/// `deck` with `cards` moved to its top.
fn stacked(mut deck: Deck, cards: &[Card], side: Side) -> Result<Deck, SetupError> {
    let taken = deck.take_named(cards, side).map_err(SetupError::NotInDeck)?;
    Ok(taken.iter().chain(deck.cards()).copied().collect())
}
