//! Tables of bots for the tests and benches/bots.rs to play.

use uno::rules::{RuleOption, Values};
use uno::{Action, Bot, BotKind, Card, Event, Game, GameBuilder, RuleSet, Rules, Seat};

/// `expert` with few enough playouts for a quick test.
pub const EXPERT: BotKind = BotKind::Expert { playouts: 6 };
pub const THINKERS: [BotKind; 4] = [BotKind::Easy, BotKind::Medium, BotKind::Hard, EXPERT];
pub const OFFICIAL: Rules = Rules::new(RuleSet::Official);

/// A small generator for the tests' own choices.
pub struct Luck(pub u64);

impl Luck {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }
}

pub fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub fn card(name: &str) -> Card {
    name.parse().unwrap()
}

pub fn official(players: usize, seed: u64) -> GameBuilder {
    GameBuilder::new(OFFICIAL, seed).players(players)
}

/// A game with a bot in every seat, and everything that has happened in it.
pub struct Table {
    pub game: Game,
    pub bots: Vec<Box<dyn Bot>>,
    pub log: Vec<(Event, Vec<Card>)>,
}

impl Table {
    pub fn new(builder: &GameBuilder, kinds: &[BotKind]) -> Option<Self> {
        let mut log = Vec::new();
        let game = builder.start(&mut |event, secret: &[Card]| log.push((event, secret.to_vec()))).ok()?;
        let mut table = Self { game, bots: Vec::new(), log };
        table.bots =
            kinds.iter().enumerate().map(|(index, kind)| table.brief(kind.build(), seat(index))).collect();
        Some(table)
    }

    /// Bots of one kind with the first `hands` arranged, an empty one being dealt, and seat 0 to play on `top`.
    pub fn arranged(rules: Rules, kind: BotKind, top: &str, hands: &[&str]) -> Self {
        let mut builder = GameBuilder::new(rules, 1).players(hands.len()).top(card(top), None).unwrap();
        for (index, hand) in hands.iter().enumerate() {
            let cards: Vec<Card> = hand.split_terminator(", ").map(card).collect();
            builder = builder.hand(seat(index), &cards).unwrap();
        }
        Self::new(&builder, &vec![kind; hands.len()]).unwrap()
    }

    /// Tells `bot` all that `seat` has heard.
    pub fn brief(&self, mut bot: Box<dyn Bot>, seat: Seat) -> Box<dyn Bot> {
        bot.begin(seat, self.game.rules(), seat.index() as u64);
        self.heard_by(seat).for_each(|(event, cards)| bot.observe(event, cards));
        bot
    }

    pub fn heard_by(&self, seat: Seat) -> impl Iterator<Item = (Event, &[Card])> {
        self.log.iter().map(move |(event, secret)| (*event, event.reveal(secret, seat)))
    }

    pub fn ask(&mut self, seat: Seat) -> Action {
        self.bots[seat.index()].choose(&self.game.view(seat))
    }

    pub fn apply(&mut self, mover: Seat, action: Action) {
        let result = self.game.apply(mover, action, &mut |event: Event, secret: &[Card]| {
            for (index, bot) in self.bots.iter_mut().enumerate() {
                bot.observe(event, event.reveal(secret, seat(index)));
            }
            self.log.push((event, secret.to_vec()));
        });
        assert_eq!(result, Ok(()), "{action:?} by {mover:?} under {:?}", self.game.rules());
    }

    /// Lets the next bot move, and tells who did what.
    pub fn step(&mut self) -> Option<(Seat, Action)> {
        let seat = self.game.to_ask()?;
        let action = self.ask(seat);
        assert!(!matches!(action, Action::Uno | Action::Leave));
        self.apply(seat, action);
        Some((seat, action))
    }

    pub fn finish(mut self) -> Self {
        while self.step().is_some() {}
        self
    }
}

/// Tables of 2 to 10 with the options chosen at random.
pub fn any_tables(seed: u64, count: usize) -> impl Iterator<Item = (Table, Vec<BotKind>)> {
    let mut luck = Luck(seed);
    let attempts = std::iter::repeat_with(move || {
        let mut rules = OFFICIAL;
        for option in RuleOption::ALL {
            let value = match option.values() {
                _ if luck.below(3) == 0 => continue,
                Values::Words(words) => words[luck.below(words.len())].0.to_owned(),
                Values::Range(low, high) => (low + luck.below((high - low + 1) as usize) as u32).to_string(),
                _ => continue,
            };
            rules.set(option.name(), &value).unwrap();
        }
        rules.turn_limit = 150;
        let kinds: Vec<_> = (0..2 + luck.below(9)).map(|_| THINKERS[luck.below(THINKERS.len())]).collect();
        let builder = GameBuilder::new(rules, luck.below(1 << 30) as u64).players(kinds.len());
        Some((Table::new(&builder, &kinds)?, kinds))
    });
    attempts.flatten().take(count)
}

/// The rounds won by the first of `kinds`, with seats rotated. If `challenged`, the others always challenge.
pub fn wins(kinds: &[BotKind], rules: Rules, rounds: usize, challenged: bool) -> usize {
    let won = (0..rounds).filter(|&round| {
        let (mut kinds, own) = (kinds.to_vec(), seat(round % kinds.len()));
        kinds.rotate_right(own.index());
        let mut table =
            Table::new(&GameBuilder::new(rules, round as u64).players(kinds.len()), &kinds).unwrap();
        while let Some(seat) = table.game.to_ask() {
            let challenges = challenged && seat != own && table.game.view(seat).allows(Action::Challenge);
            let action = if challenges { Action::Challenge } else { table.ask(seat) };
            table.apply(seat, action);
        }
        table.game.winner().is_some_and(|winner| table.game.same_side(winner, own))
    });
    won.count()
}

pub fn against(kind: BotKind, count: usize, other: BotKind) -> Vec<BotKind> {
    [vec![kind], vec![other; count]].concat()
}
