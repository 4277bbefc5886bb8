use super::deal::{Top, renew};
use super::{Detail, Event, Game, JoinError, MAX_PLAYERS, PositionError, Seat, SeatSet, Silent, Sink};
use crate::game::cards::{Card, Color, Deck, DrawPile, Hand, MAX_CARDS, Side, TooManyCards};
use crate::game::random::{Purpose, derive};
use crate::game::rules::{RuleError, RuleOption, RuleSet, Rules, Scoring};

/// A table before the deal. It may hold anything; [`GameBuilder::start`] checks it.
///
/// ```
/// use uno::{GameBuilder, RuleSet, Rules, SetupError, Silent};
///
/// let table = GameBuilder::new(Rules::new(RuleSet::Classic), 7);
/// assert!(matches!(table.clone().players(2).start(&mut Silent), Err(SetupError::Players { .. })));
/// assert_eq!(table.players(3).start(&mut Silent)?.round(), 1);
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameBuilder {
    rules: Rules,
    seed: u64,
    players: usize,
    dealer: Dealer,
    pile: DrawPile,
    edited: bool,
    hands: [Deck; MAX_PLAYERS],
    scores: [u32; MAX_PLAYERS],
    top: Option<Top>,
    /// With any of these, the round is taken up in the middle.
    details: Vec<Detail>,
}

/// Who deals the first round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dealer {
    /// The last seat.
    #[default]
    Last,
    /// This seat.
    Seat(Seat),
    /// Whoever draws the highest number. Symbols count zero, and those who tie draw again.
    Draw,
}

/// Why a round cannot be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The rule set does not seat this many.
    Players {
        /// The rule set.
        set: RuleSet,
        /// How many players there are.
        seated: usize,
    },
    /// The players cannot be split into two teams.
    TeamSize {
        /// How many players there are.
        seated: usize,
    },
    /// Teams were asked for with another way of scoring.
    TeamScoring,
    /// Teams were asked for with a rule that takes players out of a round.
    TeamExits,
    /// The deck is too small for the deal and a first card.
    TooFewCards {
        /// How many cards it takes.
        needed: usize,
        /// How many the deck has.
        available: usize,
    },
    /// The deal would leave no card that may open the round.
    NoFirstCard {
        /// How many cards it would leave.
        left: usize,
    },
    /// An arrangement asks for a card that the deck lacks.
    NotInDeck(Card),
    /// A hand, a score or the deal is arranged for a seat beyond the table.
    EmptySeat(Seat),
    /// The next round was asked for before this one ended.
    RoundInPlay,
    /// The next round was asked for after the match ended.
    MatchOver,
    /// An option is out of its range.
    Rule(RuleError),
    /// The game would hold too many cards.
    TooManyCards(TooManyCards),
    /// The box has no coloured card, and this card does something with a colour.
    NeedsColors(Card),
    /// The arranged position cannot be played from.
    Position(PositionError),
}

impl From<PositionError> for SetupError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

impl From<RuleError> for SetupError {
    fn from(error: RuleError) -> Self {
        Self::Rule(error)
    }
}

impl From<TooManyCards> for SetupError {
    fn from(error: TooManyCards) -> Self {
        Self::TooManyCards(error)
    }
}

impl GameBuilder {
    /// An empty table, with the deck of `rules` shuffled by `seed`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut pile = DrawPile::empty(seed);
        renew(&mut pile, &rules, seed, 1);
        let hands = Default::default();
        let scores = [0; MAX_PLAYERS];
        let details = Vec::new();
        Self {
            rules,
            seed,
            players: 0,
            dealer: Dealer::Last,
            pile,
            edited: false,
            hands,
            scores,
            top: None,
            details,
        }
    }

    /// Sets the number of players.
    #[must_use]
    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// Chooses the first dealer.
    #[must_use]
    pub fn dealer(self, dealer: Dealer) -> Self {
        Self { dealer, ..self }
    }

    /// Gives `seat` a score to start with. Partners both start with the higher of theirs.
    #[must_use]
    pub fn score(mut self, seat: Seat, score: u32) -> Self {
        self.scores[seat] = score;
        self
    }

    /// Gives `seat` these cards from the deck in place of a deal. Any that it had go to the bottom first.
    ///
    /// Among two-sided cards, a light face alone stands for the one with the lowest back.
    pub fn hand(mut self, seat: Seat, cards: &[Card]) -> Result<Self, SetupError> {
        let returned = std::mem::take(&mut self.hands[seat]);
        self.hands[seat] = self.withdraw(returned.cards(), cards)?.into_iter().collect();
        self.hands[seat].sort();
        Ok(self)
    }

    /// Takes the first card from the deck. A wild given a `color` is just the position, and has no effect.
    pub fn top(mut self, card: Card, color: Option<Color>) -> Result<Self, SetupError> {
        let returned = self.top.take().map(|(card, _)| card);
        let taken = self.withdraw(returned.as_slice(), &[card])?;
        self.top = taken.first().map(|&card| (card, color.filter(|_| card.is_wild())));
        Ok(self)
    }

    /// Adds a fact of a position, in place of any that it contradicts. Its cards are taken as a hand's are.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn detail(mut self, mut detail: Detail) -> Result<Self, SetupError> {
        let earlier = self.details.extract_if(.., |earlier| detail.replaces(earlier)).next();
        if let Detail::Cards(_, cards) = &mut detail {
            *cards = self.withdraw(earlier.as_ref().map_or(&[], Detail::cards), cards)?;
        }
        self.details.push(detail);
        Ok(self)
    }

    /// Puts `returned` under the deck, and takes out the cards `named`.
    fn withdraw(&mut self, returned: &[Card], named: &[Card]) -> Result<Vec<Card>, SetupError> {
        let mut deck = self.pile.to_deck();
        deck.extend(returned.iter().copied());
        let taken = deck.take_named(named, Side::Light).map_err(SetupError::NotInDeck)?;
        self.set_deck(&deck)?;
        Ok(taken)
    }

    /// The draw pile as it stands.
    pub const fn pile(&self) -> &DrawPile {
        &self.pile
    }

    /// Replaces the draw pile of the first round.
    pub fn set_deck(&mut self, deck: &Deck) -> Result<(), TooManyCards> {
        let piles = self.hands.iter().map(Deck::cards).chain(self.details.iter().map(Detail::cards));
        let elsewhere = usize::from(self.top.is_some()) + piles.map(<[Card]>::len).sum::<usize>();
        self.pile.replace(deck, MAX_CARDS - elsewhere)?;
        self.edited = true;
        Ok(())
    }

    /// Shuffles the draw pile again.
    pub fn shuffle_deck(&mut self) {
        self.pile.shuffle();
        self.edited = true;
    }

    /// Checks the table and deals the first round. `sink` hears nothing of a table that is refused.
    pub fn start(&self, sink: &mut impl Sink) -> Result<Game, SetupError> {
        self.validate()?;
        let mut game: Game = Game::undealt(self.rules, self.players, self.seed);
        game.pile = self.pile.clone();
        let is_a_position = !self.details.is_empty();
        if is_a_position {
            game.seat_for_position(&self.details);
        }
        for seat in Seat::all(self.players) {
            game.hands.put_all(seat, self.hands[seat].cards().iter().copied());
            // A partner who has left has not shared the later scores.
            let shares = |other: Seat| game.same_side(seat, other) && game.in_match().contains(seat);
            let side = game.in_match().iter().filter(|&other| shares(other));
            game.scores[seat] = side.map(|other| self.scores[other]).max().unwrap_or(self.scores[seat]);
        }
        if is_a_position {
            let everyone = Seat::all(self.players).collect();
            game.dealer = self.first_dealer(everyone, &mut Silent);
            game.take_up(&self.details, self.top)?;
            game.announce_position(sink);
            return Ok(game);
        }
        let receivers = game.active().iter().filter(|&seat| self.hands[seat].is_empty()).collect();
        game.prepare_deal(receivers, self.top, !self.edited)?;
        game.dealer = self.first_dealer(game.active(), sink);
        game.deal(receivers, self.top, sink);
        Ok(game)
    }

    fn first_dealer(&self, seats: SeatSet, sink: &mut impl Sink) -> Seat {
        match self.dealer {
            Dealer::Last => seats.iter().last().unwrap_or(Seat::FIRST),
            Dealer::Seat(seat) => seat,
            Dealer::Draw => self.draw_for_dealer(seats, sink),
        }
    }

    fn validate(&self) -> Result<(), SetupError> {
        // Setting each option again refuses a number that was written to its field out of range.
        let mut checked = self.rules;
        RuleOption::ALL.iter().try_for_each(|option| option.copy(&self.rules, &mut checked))?;
        self.rules.check_box()?;
        let seated = self.players;
        self.rules.check_players(seated)?;
        if self.rules.teams && self.rules.scoring != Scoring::Winner {
            return Err(SetupError::TeamScoring);
        }
        if self.rules.teams && (self.rules.places || self.rules.mercy > 0) {
            return Err(SetupError::TeamExits);
        }
        let stray = Seat::all(MAX_PLAYERS).skip(seated).find(|&seat| self.is_arranged(seat));
        stray.map_or(Ok(()), |seat| Err(SetupError::EmptySeat(seat)))
    }

    fn draw_for_dealer(&self, mut tied: SeatSet, sink: &mut impl Sink) -> Seat {
        let mut pile = DrawPile::empty(derive(self.seed, Purpose::Dealer, 0));
        self.rules.fill(&mut pile);
        while tied.len() > 1 && pile.len() >= tied.len() {
            let mut numbers = [0; MAX_PLAYERS];
            for (player, card) in tied.iter().zip(std::iter::from_fn(|| pile.draw())) {
                numbers[player] = card.symbol().number().unwrap_or(0);
                sink.emit(Event::Cut { player, card: card.face(Side::Light) }, &[]);
            }
            let highest = numbers.into_iter().max();
            tied = tied.iter().filter(|&seat| Some(numbers[seat]) == highest).collect();
        }
        tied.iter().last().unwrap_or(Seat::FIRST)
    }
}

impl Rules {
    fn check_box(&self) -> Result<(), SetupError> {
        if !self.card_box().is_changed() {
            return Ok(());
        }
        self.check_size().map_err(|_| TooManyCards)?;
        let has_colors = self.has_colors();
        let lacks_colors =
            |&&card: &&Card| !has_colors && self.effects(card).iter().any(|effect| effect.needs_colors());
        self.deck()
            .cards()
            .iter()
            .find(lacks_colors)
            .map_or(Ok(()), |&card| Err(SetupError::NeedsColors(card)))
    }

    /// Whether this many can play under these rules.
    pub(crate) fn check_players(&self, seated: usize) -> Result<(), SetupError> {
        if !self.base.players().contains(&seated) {
            return Err(SetupError::Players { set: self.base, seated });
        }
        if self.teams && (seated < 4 || seated % 2 == 1) {
            return Err(SetupError::TeamSize { seated });
        }
        Ok(())
    }
}

/// What a table needs in order to show a set-up, and to change it in any order.
impl GameBuilder {
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn rules(&self) -> &Rules {
        &self.rules
    }

    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn seed(&self) -> u64 {
        self.seed
    }

    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) const fn is_edited(&self) -> bool {
        self.edited
    }

    pub(crate) fn arranged_cards(&self, seat: Seat) -> &[Card] {
        self.hands[seat].cards()
    }

    /// The faces that `side` shows of the cards arranged for `seat`.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn arranged_hand(&self, seat: Seat, side: Side) -> Hand {
        Hand::from_cards(self.arranged_cards(seat).iter().map(|card| card.face(side))).unwrap_or_default()
    }

    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn arranged_score(&self, seat: Seat) -> u32 {
        self.scores[seat]
    }

    pub(crate) fn is_arranged(&self, seat: Seat) -> bool {
        let has_a_role = self.details.iter().any(|detail| detail.players().contains(&seat));
        !self.hands[seat].is_empty()
            || self.scores[seat] != 0
            || self.dealer == Dealer::Seat(seat)
            || has_a_role
    }

    /// Changes the rules and the seed. An edited deck stays as it is; any other is built anew.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn reconfigure(&mut self, rules: Rules, seed: u64) {
        self.rules = rules;
        self.seed = seed;
        if !self.edited {
            renew(&mut self.pile, &rules, seed, 1);
        }
    }

    /// Seats one more player after the last.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn add_seat(&mut self) -> Result<(), JoinError> {
        if self.players >= MAX_PLAYERS {
            return Err(JoinError::Full);
        }
        self.players += 1;
        Ok(())
    }

    /// Seats one player for each of `origins`, with what was arranged for the seat that they come from.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub(crate) fn reseat(&mut self, origins: &[Option<Seat>]) {
        let origin = |index: usize| origins.get(index).copied().flatten();
        let hands = std::mem::take(&mut self.hands);
        let scores = self.scores;
        self.hands =
            std::array::from_fn(|index| origin(index).map_or(Deck::new(), |seat| hands[seat].clone()));
        self.scores = std::array::from_fn(|index| origin(index).map_or(0, |seat| scores[seat]));
        let moved =
            |seat: &Seat| origins.iter().position(|&origin| origin == Some(*seat)).and_then(Seat::new);
        if let Dealer::Seat(dealer) = self.dealer {
            self.dealer = moved(&dealer).map_or(Dealer::Last, Dealer::Seat);
        }
        for detail in &mut self.details {
            if let Detail::Players(_, seats) = detail {
                *seats = seats.iter().filter_map(moved).collect();
            }
        }
        self.players = origins.len();
    }
}
