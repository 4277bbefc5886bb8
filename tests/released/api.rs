//! A program written against release 0.1.0, which uses every public item. It compiles and passes there too.

use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use uno::rules::{
    CardSet, Catch, Draw, Drawn, ExtraWilds, FirstCard, Four, Refill, RuleError, RuleOption, Scoring,
    Stacking, Values,
};
use uno::{
    Action, Blockage, Bot, BotKind, Card, Cause, Code, Color, Dealer, Deck, Direction, DiscardPile, DrawPile,
    Error, Event, Faces, Game, GameBuilder, Hand, IndexError, MAX_CARDS, MAX_PLAYERS, MAX_ROUNDS, Phase,
    Play, Player, Refusal, Reply, RuleSet, Rules, Seat, SeatSet, SetupError, Silent, Sink, Symbol, Table,
    TooManyCards, UnknownBot, View,
};

const RED_5: Card = Card::new(Symbol::Five, Some(Color::Red)).unwrap();
const BLUE_9: Card = Card::new(Symbol::Nine, Some(Color::Blue)).unwrap();
const RED_3: Card = Card::new(Symbol::Three, Some(Color::Red)).unwrap();
const ANN: Seat = Seat::FIRST;
const BOB: Seat = Seat::new(1).unwrap();
const CY: Seat = Seat::new(2).unwrap();

macro_rules! implement {
    ($($($kind:ty),+ => ($($bound:tt)+);)+) => {$(
        const _: () = {
            const fn holds<T: $($bound)+>() {}
            $(holds::<$kind>();)+
        };
    )+};
}

implement! {
    Action, Blockage, BotKind, Card, Cause, Code, Color, Dealer, Direction, Event, Faces, Hand, IndexError,
    Phase, Play, Refusal, RuleSet, Rules, Seat, SeatSet, Symbol, TooManyCards, CardSet, Catch, Draw, Drawn,
    ExtraWilds, FirstCard, Four, Refill, Scoring, Stacking => (Copy + Debug + Eq + Send + Sync);
    Deck, DiscardPile, DrawPile, Error, Game, GameBuilder, Player, RuleError, SetupError, UnknownBot
        => (Clone + Debug + Eq + Send + Sync + UnwindSafe + RefUnwindSafe);
    Card, Color, Seat, Symbol => (Ord + Hash);
    Code, Faces => (Hash);
    Card, Dealer, Deck, DiscardPile, Faces, Hand, RuleSet, Rules, SeatSet, Silent => (Default);
    BotKind, Card, Code, Color, Deck, Hand, Player, Reply, RuleSet, Symbol, Values => (Display);
    Error, IndexError, Refusal, RuleError, SetupError, TooManyCards, UnknownBot => (std::error::Error);
    Blockage, Card, Cause, Color, Direction, Event<String>, Phase => (Serialize + DeserializeOwned);
    Code, Error, Reply => (Serialize);
    Reply => (Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static);
    Silent, Values, View<'static> => (Copy + Send + Sync);
    Table, Box<dyn Bot> => (Send + 'static);
    SetupError => (From<RuleError> + From<TooManyCards>);
}

#[test]
fn cards() {
    const CONSTANT: (Symbol, Option<Color>, bool, u8, u32) =
        (RED_5.symbol(), RED_5.color(), RED_5.is_wild(), RED_5.action_code(), RED_5.value());
    assert_eq!(CONSTANT, (Symbol::Five, Some(Color::Red), false, 0, 5));
    let wilds = [Card::WILD, Card::WILD_DRAW_FOUR, Card::WILD_SWAP_HANDS, Card::WILD_SHUFFLE_HANDS];
    assert_eq!(Card::all().skip(52).collect::<Vec<_>>(), wilds);
    assert_eq!(Card::from_names("5", "red"), RED_5);
    assert_eq!(Card::from_names("5", "teal"), Card::default());
    assert_eq!((RED_5.canonical(), RED_5.to_string().as_str()), ("red 5", "[5:Red]"));
    assert_eq!((RED_5.cmp_symbol(RED_3), RED_5.cmp_color(BLUE_9)), (Ordering::Greater, Ordering::Less));
    assert_eq!(serde_json::from_value::<Card>(json!(RED_5)).unwrap(), RED_5);

    let initial = |color| match color {
        Color::Red => 'r',
        Color::Yellow => 'y',
        Color::Blue => 'b',
        Color::Green => 'g',
    };
    assert!(Color::ALL.into_iter().all(|color| color.word().starts_with(initial(color))));

    use Symbol::*;
    let symbols = [
        Zero,
        One,
        Two,
        Three,
        Four,
        Five,
        Six,
        Seven,
        Eight,
        Nine,
        DrawTwo,
        Reverse,
        Skip,
        Wild,
        WildDrawFour,
        WildSwapHands,
        WildShuffleHands,
    ];
    assert_eq!(Symbol::all().collect::<Vec<_>>(), symbols);
    assert_eq!((Symbol::from_number(7), Seven.number(), Skip.number()), (Some(Seven), Some(7), None));
    assert_eq!((DrawTwo.name(), DrawTwo.word(), DrawTwo.action_code()), ("Draw Two", "+2", 1));
    assert_eq!((WildSwapHands.is_wild(), WildSwapHands.value()), (true, 40));
}

#[test]
fn sets_and_hands() {
    assert_eq!([Faces::NONE, Faces::ALL, Faces::WILDS, Faces::NUMBERS].map(Faces::len), [0, 56, 4, 40]);
    let fives = Faces::of_symbol(Symbol::Five);
    assert_eq!(fives & Faces::of_color(Color::Red), Faces::only(RED_5));
    assert_eq!(Faces::matching(RED_5, Color::Blue) - Faces::WILDS, fives | Faces::of_color(Color::Blue));
    assert!(fives.contains(RED_5) && !fives.is_empty() && fives.first() == fives.iter().next());

    let mut hand = Hand::from_cards([BLUE_9, RED_5, BLUE_9]).unwrap();
    assert_eq!((hand.len(), hand.count(BLUE_9), hand.main_color()), (3, 2, Color::Blue));
    assert!(hand.remove(BLUE_9) && hand.add(RED_3).is_ok() && hand.contains(RED_3));
    assert_eq!((hand.count_among(fives), hand.faces().len(), hand.iter().next()), (1, 3, Some(RED_3)));
    assert_eq!(hand.to_string(), "[3:Red] [5:Red] [9:Blue]");
    assert!(Hand::new().is_empty());
    assert_eq!(Hand::from_cards([RED_5; MAX_CARDS + 1]), Err(TooManyCards));
}

#[test]
fn decks_and_piles() {
    let mut deck = Deck::standard();
    deck.shuffle(1);
    assert_eq!(deck.get(0), deck.cards().first().copied());
    deck.sort();
    assert!(deck == Deck::standard() && deck.take(RED_5) && deck.remove(0).is_some());
    let IndexError { index, len, .. } = deck.add(200, RED_5).unwrap_err();
    assert_eq!((index, len, deck.len(), Deck::new().is_empty()), (200, 106, 106, true));
    let mut deck: Deck = [RED_5].into_iter().collect();
    deck.extend([RED_3]);
    assert_eq!(deck.to_string(), "[5:Red] [3:Red]");

    let mut pile = DrawPile::from_bag(deck.cards(), 3).unwrap();
    pile.shuffle();
    pile.push_back(BLUE_9).unwrap();
    assert_eq!((pile.to_deck().get(2), pile.len(), pile.is_empty()), (Some(BLUE_9), 3, false));
    assert_eq!(pile.to_deck().get(0), pile.draw());

    let mut discards = DiscardPile::new();
    discards.push(RED_5).unwrap();
    assert_eq!((discards.top(), discards.cards(), discards.len()), (Some(RED_5), &[RED_5][..], 1));
    assert_eq!(discards.pop(), Some(RED_5));
    discards.clear();
    assert!(discards.is_empty());
}

#[test]
fn rules() {
    const PARTY: Rules = Rules::new(RuleSet::Party);
    assert_eq!(RuleSet::ALL[..4], [RuleSet::Classic, RuleSet::Official, RuleSet::Simple, RuleSet::Party]);
    assert_eq!((RuleSet::named("PARTY"), PARTY.base.name()), (Some(RuleSet::Party), "party"));
    assert_eq!(RuleSet::default().players(), 3..=9);

    let mut rules: uno::rules::Rules = Rules::new(uno::rules::RuleSet::Official);
    let numbers: [u32; 7] = [
        rules.ranks,
        rules.copies,
        rules.hand_size,
        rules.uno_penalty,
        rules.wild_points,
        rules.target,
        rules.turn_limit,
    ];
    assert_eq!(numbers, [5, 2, 7, 2, 50, 500, 10_000]);
    let switches: [bool; 4] = [rules.must_play, rules.teams, PARTY.seven_zero, PARTY.jump_in];
    assert_eq!(switches, [false, false, true, true]);
    macro_rules! choices {
        ($($field:ident $name:literal: $($word:literal $value:expr),+;)+) => {$($(
            let mut chosen = rules;
            chosen.set($name, $word).unwrap();
            assert_eq!(chosen.$field, $value);
        )+)+};
    }
    choices! {
        cards "cards": "standard" CardSet::Standard, "numbers" CardSet::Numbers;
        extra_wilds "extra-wilds": "none" ExtraWilds::None, "swap" ExtraWilds::Swap,
            "shuffle" ExtraWilds::Shuffle, "both" ExtraWilds::Both;
        first_card "first-card": "apply" FirstCard::Apply, "number" FirstCard::Number;
        draw "draw": "one" Draw::One, "until-playable" Draw::UntilPlayable;
        drawn "drawn": "may-play" Drawn::MayPlay, "must-play" Drawn::MustPlay, "keep" Drawn::Keep;
        four "four": "challenge" Four::Challenge, "strict" Four::Strict, "free" Four::Free;
        catch "catch": "next" Catch::Next, "anyone" Catch::Anyone, "off" Catch::Off;
        refill "refill": "shuffle" Refill::Shuffle, "in-order" Refill::InOrder;
        scoring "scoring": "winner" Scoring::Winner, "lowest" Scoring::Lowest, "elimination" Scoring::Elimination;
        stacking "stacking": "off" Stacking::Off, "same" Stacking::Same, "any" Stacking::Any;
    }
    assert_eq!(rules.set("colour", "on"), Err(RuleError::UnknownOption("colour".into())));
    let refused = RuleError::BadValue { option: "ranks", value: "0".into(), allowed: "1 to 9".into() };
    assert_eq!(rules.set("ranks", "0"), Err(refused));

    rules.seven_zero = true;
    assert_eq!(rules.changes().map(RuleOption::name).collect::<Vec<_>>(), ["seven-zero"]);
    let option = RuleOption::named("seven-zero").unwrap();
    assert!(option.get(&rules) == "on" && !option.meaning().is_empty());
    assert!(matches!(option.values(), Values::Words([("off", _), ("on", _), ..])));
    assert!(matches!(RuleOption::ALL[1].values(), Values::Range(1, 9)));
    let hand = Hand::from_cards([RED_5, Card::WILD]).unwrap();
    assert_eq!((rules.points(Card::WILD), rules.hand_points(&hand), rules.deck().len()), (50, 55, 108));
}

#[test]
fn seats() {
    let set: SeatSet = Seat::all(3).collect();
    assert_eq!(set.without(BOB), SeatSet::NONE.with(ANN).with(CY));
    assert!(set.contains(CY) && set.len() == 3 && !set.is_empty() && set.iter().eq([ANN, BOB, CY]));
    let mut scores = [0; MAX_PLAYERS];
    scores[CY] = CY.index();
    assert_eq!((scores[CY], scores.len(), MAX_ROUNDS), (2, 10, 1000_u16));
}

struct Counter(usize);

impl Sink for Counter {
    const WANTS_SECRETS: bool = false;

    fn emit(&mut self, _: Event, _: &[Card]) {
        self.0 += 1;
    }
}

fn arranged() -> Result<GameBuilder, SetupError> {
    let builder = GameBuilder::new(Rules::default(), 7).players(3).dealer(Dealer::Seat(CY)).score(BOB, 40);
    builder.hand(ANN, &[RED_5, BLUE_9])?.top(RED_3, None)
}

#[test]
fn a_game() -> Result<(), Box<dyn std::error::Error>> {
    let mut builder = arranged()?;
    builder.shuffle_deck();
    builder.set_deck(&builder.pile().to_deck())?;
    let mut counter = Counter(0);
    let mut game = builder.start(&mut counter)?;
    assert_eq!((counter.0, game.players(), game.active().len(), game.round(), game.turns()), (5, 3, 3, 1, 0));
    assert_eq!((game.turn(), game.to_ask(), game.after(ANN)), (Some(ANN), Some(ANN), BOB));
    assert_eq!((game.phase(), game.direction()), (Phase::Turn, Direction::Forward));
    assert_eq!((game.top(), game.color(), game.pending()), (RED_3, Some(Color::Red), 0));
    assert_eq!([game.suspect(), game.exposed(), game.winner(), game.champion()], [None; 4]);
    assert_eq!((game.drawn(), game.score(BOB), game.hand(ANN).len()), (None, 40, 2));
    assert_eq!((game.pile().len(), game.discards().len(), *game.rules()), (91, 1, Rules::default()));
    assert!(!game.same_side(ANN, BOB) && !game.needs_target(ANN, RED_5) && game.chances().is_empty());
    assert_eq!(game.playable(ANN), Faces::only(RED_5));
    assert_eq!(game.legal(ANN).collect::<Vec<_>>(), [Action::Play(Play::new(RED_5)), Action::Draw]);

    let view: View<'_> = game.view(ANN);
    assert_eq!((view.seat(), view.on_turn(), view.phase(), view.drawn()), (ANN, true, Phase::Turn, None));
    assert_eq!((view.rules(), view.players(), view.active()), (game.rules(), 3, game.active()));
    assert_eq!((view.after(CY), view.same_side(ANN, ANN), view.round(), view.turns()), (ANN, true, 1, 0));
    assert_eq!((view.turn(), view.direction(), view.top()), (Some(ANN), Direction::Forward, RED_3));
    assert_eq!((view.color(), view.pending(), view.suspect(), view.exposed()), (game.color(), 0, None, None));
    assert_eq!((view.score(BOB), view.cards(BOB), view.deck(), view.discards()), (40, 7, 91, 1));
    assert_eq!(
        (view.hand(), view.playable(), view.honest()),
        (game.hand(ANN), game.playable(ANN), Faces::only(RED_5))
    );
    assert!(!view.needs_target(RED_5) && view.allows(Action::Draw) && view.legal().eq(game.legal(ANN)));
    assert_eq!(view.check(Action::Pass), Err(Refusal::NothingToPass));

    let refusals = [
        (Action::Color(Color::Red), Refusal::NoColorToName),
        (Action::Catch, Refusal::NoOneExposed),
        (Action::Challenge, Refusal::NoChallenge),
        (Action::Wait, Refusal::NothingToWaitFor),
    ];
    assert!(refusals.into_iter().all(|(action, refusal)| game.check(ANN, action) == Err(refusal)));
    game.apply(ANN, Action::Uno, &mut Silent)?;
    game.shuffle_deck();
    game.set_deck(&Deck::new())?;
    assert_eq!(game.next_round(&mut Silent), Err(SetupError::RoundInPlay));
    game.apply(BOB, Action::Leave, &mut Silent)?;

    let play = Play::new(Card::WILD_SWAP_HANDS).naming(Color::Blue).swapping_with(BOB).calling_uno(true);
    assert_eq!((play.card(), play.color()), (Card::WILD_SWAP_HANDS, Some(Color::Blue)));
    assert_eq!((play.target(), play.calls_uno()), (Some(BOB), true));
    Ok(())
}

#[test]
fn every_variant_keeps_its_fields() {
    let (player, card, color, count, direction) = (ANN, RED_5, Some(Color::Red), 1, Direction::Reversed);
    let events: [Event; 27] = [
        Event::Cut { player, card },
        Event::RoundStarted { round: 1_u16, dealer: player },
        Event::Dealt { player, count },
        Event::Buried { card },
        Event::Flipped { card, color },
        Event::ColorNamed { player, color: Color::Red },
        Event::JumpedIn { player },
        Event::Played { player, card, color },
        Event::Drew { player, count, cause: Cause::Turn },
        Event::Passed { player },
        Event::Skipped { player },
        Event::Reversed { direction },
        Event::Threatened { player, count: 2_u16 },
        Event::Uno { player },
        Event::Caught { player, by: BOB },
        Event::Challenged { player, by: BOB, guilty: true },
        Event::Swapped { player, with: BOB },
        Event::Rotated { direction },
        Event::Shuffled { player },
        Event::Received { player, count },
        Event::Refilled { count },
        Event::Left { player, count },
        Event::RoundWon { player, points: 1_u32 },
        Event::Blocked { reason: Blockage::NoCards },
        Event::Scored { player, points: 1_u32, total: 2_u32 },
        Event::Eliminated { player },
        Event::MatchOver { champion: Some(player) },
    ];
    assert_eq!(events.iter().filter_map(Event::witness).collect::<Vec<_>>(), [&ANN, &ANN, &BOB, &ANN]);
    assert_eq!([ANN, BOB].map(|seat| events[2].reveal(&[RED_5], seat).len()), [1, 0]);
    assert_eq!(json!(events[14].map(Seat::index)), json!({"type": "caught", "player": 0, "by": 1}));
    assert_eq!(
        json!((Cause::Penalty, Cause::Challenge, Cause::Caught, Blockage::TurnLimit)),
        json!(["penalty", "challenge", "caught", "turn-limit"])
    );
    let words = [Direction::Forward, direction].map(|direction| match direction {
        Direction::Forward | Direction::Reversed => direction.word(),
    });
    assert_eq!(words, ["forward", "reversed"]);
    let phases = [
        Phase::Turn,
        Phase::Drawn,
        Phase::Penalty,
        Phase::Color,
        Phase::RoundOver,
        Phase::MatchOver,
        Phase::Setup,
    ];
    assert_eq!(phases.map(Phase::word).join(" "), "turn drawn penalty color round-over match-over setup");
    assert_eq!(phases.into_iter().filter(|phase| phase.in_play()).count(), 4);
    assert_eq!([Dealer::Last, Dealer::Draw].map(|dealer| dealer == Dealer::default()), [true, false]);

    use Refusal::*;
    let refusals = [
        RoundOver,
        MatchOver,
        NotPlaying,
        NotYourTurn,
        ColorFirst,
        NoColorToName,
        CardNotHeld,
        NoMatch,
        OnlyDrawnCard,
        PenaltyPending,
        Bluff,
        ColorNeeded,
        TargetNeeded,
        BadTarget,
        NoSwap,
        MustPlay,
        AlreadyDrawn,
        NothingToPass,
        NoCall,
        NoOneExposed,
        MayNotCatch,
        NoChallenge,
        NothingToWaitFor,
    ];
    assert!(refusals.into_iter().enumerate().all(|(index, refusal)| refusal as usize == index));
    let errors = [
        SetupError::Players { set: RuleSet::Classic, seated: 2_usize },
        SetupError::TeamSize { seated: 3 },
        SetupError::TeamScoring,
        SetupError::TooFewCards { needed: 2_usize, available: 1_usize },
        SetupError::NoFirstCard { left: 1_usize },
        SetupError::NotInDeck(card),
        SetupError::EmptySeat(player),
        SetupError::RoundInPlay,
        SetupError::MatchOver,
        SetupError::Rule(RuleError::UnknownOption(String::new())),
        SetupError::TooManyCards(TooManyCards),
    ];
    assert_eq!(arranged().unwrap().players(2).start(&mut Silent).unwrap_err(), errors[0]);
}

#[test]
fn error_codes() {
    use Code::*;
    let codes = [
        Syntax,
        UnknownCommand,
        BadCard,
        BadName,
        BadJson,
        Encoding,
        Limit,
        OutOfRange,
        UnknownOption,
        BadValue,
        UnknownPlayer,
        UnknownBot,
        UnknownTopic,
        DuplicateName,
        AlreadyStarted,
        NotStarted,
        WouldUndo,
        NotInDeck,
        BadTable,
        CannotDeal,
        RoundInPlay,
        RoundOver,
        MatchOver,
        NotPlaying,
        NotYourTurn,
        ColorFirst,
        NoColorToName,
        CardNotHeld,
        NoMatch,
        OnlyDrawnCard,
        PenaltyPending,
        NoPenalty,
        Bluff,
        ColorNeeded,
        TargetNeeded,
        BadTarget,
        MustPlay,
        AlreadyDrawn,
        NothingDrawn,
        NoCall,
        NoOneExposed,
        MayNotCatch,
        NoChallenge,
        NoChance,
        Ambiguous,
        NotAllowed,
        NothingToUndo,
        File,
        NotASave,
        LoadFailed,
        Version,
        ExpectationFailed,
        NotRefused,
    ];
    assert_eq!(Code::ALL[..codes.len()], codes);
    for code in codes {
        assert_eq!(code.name().replace('-', ""), format!("{code:?}").to_lowercase());
    }
}

/// It implements only the methods that a bot had to.
struct FirstLegal;

impl Bot for FirstLegal {
    fn begin(&mut self, _: Seat, _: &Rules, _: u64) {}

    fn choose(&mut self, view: &View<'_>) -> Action {
        view.legal().next().unwrap()
    }
}

#[test]
fn bots() {
    use BotKind::*;
    assert_eq!(BotKind::ALL[..6], [Random, Basic, Simple, Easy, Hard, BotKind::EXPERT]);
    assert_eq!("expert:100000".parse(), Ok(Expert { playouts: BotKind::MAX_PLAYOUTS }));
    assert_eq!("expert:x".parse::<BotKind>(), Err(UnknownBot::Playouts("x".into())));
    assert_eq!("x".parse::<BotKind>(), Err(UnknownBot::Name("x".into())));

    let rules = Rules::default();
    let mut bots: [Box<dyn Bot>; 3] = [Box::new(FirstLegal), Random.build(), Basic.build()];
    Seat::all(3).for_each(|seat| bots[seat.index()].begin(seat, &rules, 5));
    let mut game = GameBuilder::new(rules, 5).players(3).start(&mut Silent).unwrap();
    while let Some(seat) = game.to_ask() {
        let action = bots[seat.index()].choose(&game.view(seat));
        let mut tell = |event: Event, secret: &[Card]| bots[0].observe(event, event.reveal(secret, ANN));
        game.apply(seat, action, &mut tell).unwrap();
    }
    assert_eq!((game.winner().map(Seat::index), game.turns()), (Some(0), 32));
}

#[test]
fn a_table() -> Result<(), Error> {
    const fn is_dealt(table: &Table) -> bool {
        table.game().is_some()
    }
    let mut table = Table::new(RuleSet::Classic, Some(0)).in_memory();
    for line in ["players Ann Bob Cy", "hand Ann = red 5, blue 9", "top = red 3", "start"] {
        assert!(!is_dealt(&table));
        table.execute(line)?;
    }
    let error = table.execute("Ann: b9").unwrap_err();
    assert_eq!((error.code(), error.column()), (Code::NoMatch, 6));
    assert_eq!(json!(error), json!({"code": "no-match", "message": error.to_string(), "column": 6}));
    let reply: Reply = table.execute("r5 uno")?;
    assert_eq!(reply.to_string(), "Ann plays [5:Red].\nAnn calls UNO!\nIt is Bob's turn.\n");
    assert_eq!(json!(reply)["events"][1], json!({"type": "uno", "player": "Ann"}));
    assert!(!reply.is_quit() && table.execute("quit")?.is_quit());

    let mut ann = Player::new("Ann");
    ann.hand.add(BLUE_9).unwrap();
    assert_eq!((ann.name.as_str(), ann.score, ann.to_string().as_str()), ("Ann", 0_u32, "Ann: [9:Blue]"));
    assert_eq!(table.players().next(), Some(ann));
    assert!(table.saved_game().ends_with("start\nAnn: play red 5 uno\nbots on\n"));
    Ok(())
}
