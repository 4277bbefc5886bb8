//! The built-in bots, through the public interface: honest, repeatable, legal and strong.

use uno::rules::{RuleOption, Values};
use uno::{
    Action, Bot, BotKind, Card, Cause, Color, Deck, Event, Game, GameBuilder, Play, RuleSet, Rules, Seat,
};

/// `expert` with few enough playouts for a quick test.
const EXPERT: BotKind = BotKind::Expert { playouts: 6 };
const THINKERS: [BotKind; 4] = [BotKind::Easy, BotKind::Medium, BotKind::Hard, EXPERT];
const OFFICIAL: Rules = Rules::new(RuleSet::Official);

/// A small generator for the tests' own choices.
struct Luck(u64);

impl Luck {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }
}

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

fn official(players: usize, seed: u64) -> GameBuilder {
    GameBuilder::new(OFFICIAL, seed).players(players)
}

/// A game with a bot in every seat, and everything that has happened in it.
struct Table {
    game: Game,
    bots: Vec<Box<dyn Bot>>,
    log: Vec<(Event, Vec<Card>)>,
}

impl Table {
    fn new(builder: &GameBuilder, kinds: &[BotKind]) -> Option<Self> {
        let mut log = Vec::new();
        let game = builder.start(&mut |event, secret: &[Card]| log.push((event, secret.to_vec()))).ok()?;
        let mut table = Self { game, bots: Vec::new(), log };
        table.bots =
            kinds.iter().enumerate().map(|(index, kind)| table.brief(kind.build(), seat(index))).collect();
        Some(table)
    }

    /// Bots of one kind with the first `hands` arranged, an empty one being dealt, and seat 0 to play on `top`.
    fn arranged(rules: Rules, kind: BotKind, top: &str, hands: &[&str]) -> Self {
        let mut builder = GameBuilder::new(rules, 1).players(hands.len()).top(card(top), None).unwrap();
        for (index, hand) in hands.iter().enumerate() {
            let cards: Vec<Card> = hand.split_terminator(", ").map(card).collect();
            builder = builder.hand(seat(index), &cards).unwrap();
        }
        Self::new(&builder, &vec![kind; hands.len()]).unwrap()
    }

    /// Tells `bot` all that `seat` has heard.
    fn brief(&self, mut bot: Box<dyn Bot>, seat: Seat) -> Box<dyn Bot> {
        bot.begin(seat, self.game.rules(), seat.index() as u64);
        self.heard_by(seat).for_each(|(event, cards)| bot.observe(event, cards));
        bot
    }

    fn heard_by(&self, seat: Seat) -> impl Iterator<Item = (Event, &[Card])> {
        self.log.iter().map(move |(event, secret)| (*event, event.reveal(secret, seat)))
    }

    fn ask(&mut self, seat: Seat) -> Action {
        self.bots[seat.index()].choose(&self.game.view(seat))
    }

    fn apply(&mut self, mover: Seat, action: Action) {
        let result = self.game.apply(mover, action, &mut |event: Event, secret: &[Card]| {
            for (index, bot) in self.bots.iter_mut().enumerate() {
                bot.observe(event, event.reveal(secret, seat(index)));
            }
            self.log.push((event, secret.to_vec()));
        });
        assert_eq!(result, Ok(()), "{action:?} by {mover:?} under {:?}", self.game.rules());
    }

    /// Lets the next bot move, and tells who did what.
    fn step(&mut self) -> Option<(Seat, Action)> {
        let seat = self.game.to_ask()?;
        let action = self.ask(seat);
        assert!(!matches!(action, Action::Uno | Action::Leave));
        self.apply(seat, action);
        Some((seat, action))
    }

    fn finish(mut self) -> Self {
        while self.step().is_some() {}
        self
    }
}

/// Tables of 2 to 10 with the options chosen at random.
fn any_tables(seed: u64, count: usize) -> impl Iterator<Item = (Table, Vec<BotKind>)> {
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

/// The game of `table`, dealt from `deck`, with the cards that seat 0 has not seen dealt anew.
///
/// Two cards trade places in the deck, many times over. A trade is kept if `moves` can still be made, and
/// seat 0 hears the same.
fn redealt(table: &Table, deck: &Deck, moves: &[(Seat, Action)], luck: &mut Luck) -> Table {
    let replay = |order: &[Card]| {
        let mut builder = official(table.game.players(), 0);
        builder.set_deck(&order.iter().copied().collect()).unwrap();
        let mut twin = Table::new(&builder, &[])?;
        for &(seat, action) in moves {
            twin.game.check(seat, action).ok()?;
            twin.apply(seat, action);
        }
        let alike = twin.heard_by(seat(0)).eq(table.heard_by(seat(0))) && twin.game.to_ask() == Some(seat(0));
        alike.then_some(twin)
    };
    let mut order = deck.cards().to_vec();
    for _ in 0..60 {
        let (one, other) = (luck.below(40), luck.below(order.len()));
        order.swap(one, other);
        if replay(&order).is_none() {
            order.swap(one, other);
        }
    }
    replay(&order).unwrap()
}

#[test]
fn redealing_the_hidden_cards_changes_no_decision() {
    let (mut luck, mut redeals) = (Luck(1), 0);
    for seed in 0..45 {
        let (kind, players) = (THINKERS[seed % 4], 2 + seed % 3);
        let (mut builder, mut deck) = (official(players, 0), Deck::standard());
        deck.shuffle(seed as u64);
        builder.set_deck(&deck).unwrap();
        let (mut table, mut moves) = (Table::new(&builder, &vec![kind; players]).unwrap(), Vec::new());
        while table.game.to_ask().is_some() && table.game.pile().len() > 10 {
            if table.game.to_ask() == Some(seat(0)) {
                let twin = redealt(&table, &deck, &moves, &mut luck);
                let choice = twin.brief(kind.build(), seat(0)).choose(&twin.game.view(seat(0)));
                assert_eq!(choice, table.ask(seat(0)), "{kind}, seed {seed}, move {}", moves.len());
                redeals += usize::from(twin.game.hand(seat(1)) != table.game.hand(seat(1)));
            }
            moves.extend(table.step());
        }
    }
    assert!(redeals > 300, "only {redeals} redeals changed the next player's hand");
}

#[test]
fn under_any_rules_a_decision_is_the_same_in_a_game_that_looks_the_same() {
    for (mut table, _) in any_tables(7, 40) {
        while let Some(seat) = table.game.to_ask() {
            let twin = table.game.redeal(seat, [], table.log.len() as u64);
            let choice = table.bots[seat.index()].choose(&twin.view(seat));
            assert_eq!(table.step(), Some((seat, choice)), "{:?}", twin.rules());
        }
    }
}

#[test]
fn a_bot_rebuilt_from_its_events_chooses_the_same() {
    for (mut table, kinds) in any_tables(2, 40) {
        while let Some(seat) = table.game.to_ask() {
            let choice = table.ask(seat);
            let mut rebuilt = table.brief(kinds[seat.index()].build(), seat);
            assert_eq!(rebuilt.choose(&table.game.view(seat)), choice);
            assert_eq!(table.brief(rebuilt, seat).choose(&table.game.view(seat)), choice, "after `begin`");
            assert_eq!(table.step(), Some((seat, choice)), "asked twice");
        }
    }
}

#[test]
fn every_move_is_legal_under_any_mix_of_options() {
    let winners = any_tables(3, 600).filter_map(|(table, _)| table.finish().game.winner());
    assert!(winners.count() > 300);
}

#[test]
fn every_move_is_legal_despite_edited_decks_leavers_and_false_events() {
    let (mut luck, mut moves, faces) = (Luck(4), 0, Card::all().collect::<Vec<_>>());
    let rumours: Vec<_> = any_tables(6, 30).flat_map(|(table, _)| table.finish().log).collect();
    for (mut table, kinds) in any_tables(5, 400) {
        while table.step().is_some() {
            moves += 1;
            let victim = seat(luck.below(kinds.len()));
            let bot = &mut table.bots[victim.index()];
            match luck.below(40) {
                0 => {
                    let deck: Deck = (0..luck.below(256)).map(|_| faces[luck.below(faces.len())]).collect();
                    // A deck too large for the game is refused, which leaves the old one.
                    table.game.set_deck(&deck).ok();
                }
                1 if luck.below(4) == 0 && table.game.check(victim, Action::Leave).is_ok() => {
                    table.apply(victim, Action::Leave);
                }
                2 => bot.begin(victim, table.game.rules(), 0),
                3 => bot.observe(
                    Event::Drew { player: seat(luck.below(10)), count: 255, cause: Cause::Turn },
                    &[],
                ),
                4..12 => {
                    let (event, secret) = &rumours[luck.below(rumours.len())];
                    bot.observe(*event, secret);
                }
                _ => {}
            }
        }
    }
    assert!(moves > 10_000);
}

/// The rounds won by the first of `kinds`, with seats rotated. If `challenged`, the others always challenge.
fn wins(kinds: &[BotKind], rules: Rules, rounds: usize, challenged: bool) -> usize {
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

fn against(kind: BotKind, count: usize, other: BotKind) -> Vec<BotKind> {
    [vec![kind], vec![other; count]].concat()
}

#[track_caller]
fn assert_wins(kinds: &[BotKind], rules: Rules, at_least: usize, rounds: usize) {
    let wins = wins(kinds, rules, rounds, false);
    assert!(wins >= at_least, "{wins} of {rounds}");
}

#[test]
fn hard_beats_the_baselines() {
    assert_wins(&against(BotKind::Hard, 1, BotKind::Random), OFFICIAL, 715, 1000);
    assert_wins(&against(BotKind::Hard, 3, BotKind::Random), OFFICIAL, 1760, 5000);
    assert_wins(&against(BotKind::Hard, 3, BotKind::Basic), OFFICIAL, 1500, 5000);
}

#[test]
fn expert_beats_random_by_more() {
    assert_wins(&against(EXPERT, 1, BotKind::Random), OFFICIAL, 240, 300);
}

/// A search that took any but its best move would overrule the network on most close calls.
#[test]
fn the_search_overrules_the_network_only_now_and_then() {
    let (mut choices, mut overruled) = (0, 0);
    for seed in 0..15 {
        let mut table = Table::new(&official(2, seed), &[BotKind::Expert { playouts: 0 }; 2]).unwrap();
        while let Some(seat) = table.game.to_ask() {
            let unaided = table.ask(seat);
            if table.game.view(seat).playable().len() > 1 {
                let mut searcher = table.brief(BotKind::Expert { playouts: 48 }.build(), seat);
                choices += 1;
                overruled += usize::from(searcher.choose(&table.game.view(seat)) != unaided);
            }
            table.apply(seat, unaided);
        }
    }
    assert!(overruled > 0 && overruled * 4 < choices, "{overruled} of {choices}");
}

#[test]
fn hard_beats_easy_under_house_rules() {
    assert_wins(&against(BotKind::Hard, 3, BotKind::Easy), Rules::new(RuleSet::Party), 580, 2000);
}

#[test]
fn hard_knows_the_other_boxes() {
    assert_wins(&against(BotKind::Hard, 3, BotKind::Basic), Rules::new(RuleSet::NoMercy), 170, 400);
    assert_wins(&against(BotKind::Hard, 3, BotKind::Basic), Rules::new(RuleSet::Flip), 560, 2000);
}

#[test]
fn medium_beats_easy_and_never_draws_while_it_can_play() {
    assert_wins(&against(BotKind::Medium, 3, BotKind::Easy), OFFICIAL, 640, 2000);
    for seed in 0..50 {
        let mut table = Table::new(&official(3, seed), &[BotKind::Medium; 3]).unwrap();
        while let Some(seat) = table.game.to_ask() {
            let can_play = !table.game.view(seat).honest().is_empty();
            let (_, action) = table.step().unwrap();
            assert_eq!(matches!(action, Action::Play(_)), can_play);
        }
    }
}

#[test]
fn where_a_low_score_wins_hard_is_left_with_few_points() {
    let points_left = |scoring: &str| {
        let mut rules = OFFICIAL;
        rules.set("scoring", scoring).unwrap();
        let left = |seed| {
            let builder = GameBuilder::new(rules, seed).players(4);
            let table = Table::new(&builder, &against(BotKind::Hard, 3, BotKind::Basic)).unwrap();
            table.finish().game.points_held(Seat::FIRST)
        };
        (0..300).map(left).sum::<u32>()
    };
    assert!(3 * points_left("lowest") < 2 * points_left("winner"));
}

#[test]
fn experts_do_not_stall_where_defence_is_strong() {
    let mixes: [&[(&str, &str)]; 5] = [
        &[("seven-zero", "on"), ("draw", "until-playable")],
        &[("seven-zero", "on"), ("draw", "until-playable"), ("cards", "numbers"), ("ranks", "9")],
        &[("cards", "no-mercy"), ("seven-zero", "on")],
        &[("cards", "flip"), ("draw", "until-playable")],
        &[("last-card", "number"), ("stacking", "up")],
    ];
    for (mix, players) in mixes.into_iter().zip([4, 2, 5, 3, 2]) {
        let mut rules = OFFICIAL;
        mix.iter().for_each(|(option, value)| rules.set(option, value).unwrap());
        let turns = |kind| {
            let table = |seed| {
                Table::new(&GameBuilder::new(rules, seed).players(players), &vec![kind; players]).unwrap()
            };
            (0..100).map(|seed| table(seed).finish().game.turns()).sum::<u32>()
        };
        assert!(turns(EXPERT) < 2 * turns(BotKind::Basic), "{mix:?}");
    }
}

#[test]
#[ignore = "a measurement for docs/bots.md"]
fn measure_the_length_of_rounds_over_random_mixes() {
    let mut ratios: Vec<(f64, String)> = Vec::new();
    for (table, kinds) in any_tables(8, 200) {
        let mut rules = *table.game.rules();
        rules.turn_limit = 2000;
        // Few of the limits that are drawn would ever be reached, so half of the tables have none.
        rules.mercy *= ratios.len() as u32 % 2;
        let turns = |kind| {
            let builder = |seed| GameBuilder::new(rules, seed).players(kinds.len());
            let tables = (0..200).filter_map(|seed| Table::new(&builder(seed), &vec![kind; kinds.len()]));
            f64::from(tables.map(|table| table.finish().game.turns() + 1).sum::<u32>())
        };
        let ratio = turns(BotKind::Expert { playouts: 0 }) / turns(BotKind::Basic);
        ratios.push((ratio, format!("{} players, {rules:?}", kinds.len())));
    }
    ratios.sort_by(|one, other| other.0.total_cmp(&one.0));
    ratios[..5].iter().for_each(|(ratio, table)| println!("{ratio:.2}: {table}"));
    println!("median {:.2}", ratios[ratios.len() / 2].0);
    assert!(ratios[0].0 <= 2.0);
}

#[test]
#[ignore = "a measurement for docs/bots.md"]
fn measure_what_challenges_are_worth() {
    const ROUNDS: u64 = 40_000;
    for other in [BotKind::Basic, BotKind::Hard] {
        let is_won = |seed: u64, may_challenge: bool| {
            let own = seat(seed as usize % 2);
            let mut kinds = [other; 2];
            kinds[own.index()] = BotKind::Expert { playouts: 0 };
            let mut table = Table::new(&official(2, seed), &kinds).unwrap();
            while let Some(seat) = table.game.to_ask() {
                let action = table.ask(seat);
                let is_barred = seat == own && action == Action::Challenge && !may_challenge;
                table.apply(seat, if is_barred { Action::Draw } else { action });
            }
            f64::from(table.game.winner() == Some(own))
        };
        let gains: Vec<f64> = (0..ROUNDS).map(|seed| is_won(seed, true) - is_won(seed, false)).collect();
        let gain = 100.0 * gains.iter().sum::<f64>() / ROUNDS as f64;
        let margin = 196.0 * gains.iter().map(|gain| gain * gain).sum::<f64>().sqrt() / ROUNDS as f64;
        println!("against {other}, challenging gains {gain:.2} ± {margin:.2} points");
        assert!(gain + margin > 0.0, "challenges lose");
    }
}

#[test]
fn hard_partners_beat_basic_ones() {
    let mut rules = OFFICIAL;
    rules.teams = true;
    assert_wins(&[BotKind::Hard, BotKind::Basic].repeat(2), rules, 1120, 2000);
}

#[test]
fn hard_beats_players_who_always_challenge() {
    let wins = wins(&against(BotKind::Hard, 3, BotKind::Basic), OFFICIAL, 3000, true);
    assert!(wins >= 900, "{wins} of 3000");
}

#[test]
#[ignore = "a measurement for docs/bots.md"]
fn measure_against_players_who_always_challenge() {
    const ROUNDS: usize = 200_000;
    let tables = [
        (1, BotKind::Random),
        (2, BotKind::Random),
        (3, BotKind::Random),
        (3, BotKind::Basic),
        (3, BotKind::Hard),
    ];
    let kinds = [BotKind::Hard, BotKind::Expert { playouts: 0 }];
    for (kind, (count, other)) in kinds.into_iter().flat_map(|kind| tables.map(|table| (kind, table))) {
        let wins = wins(&against(kind, count, other), OFFICIAL, ROUNDS, true);
        let share = wins as f64 / ROUNDS as f64;
        let margin = 1.96 * (share * (1.0 - share) / ROUNDS as f64).sqrt();
        println!(
            "{kind}, {count} {other}: {wins} of {ROUNDS}, {:.2}% ± {:.2}",
            100.0 * share,
            100.0 * margin
        );
        assert!(share + margin > 1.0 / (count + 1) as f64, "this is less than an even share");
    }
}

#[test]
fn the_strong_bots_catch_an_opponent_but_not_a_partner() {
    for kind in [BotKind::Hard, EXPERT] {
        for (teams, answer) in [(false, Action::Catch), (true, Action::Wait)] {
            let mut rules = OFFICIAL;
            rules.teams = teams;
            let mut table = Table::arranged(rules, kind, "red 3", &["red 5, blue 1", "", "", ""]);
            table.apply(seat(0), Action::Play(Play::new(card("red 5"))));
            assert_eq!([table.ask(seat(2)), table.ask(seat(3))], [answer, Action::Catch]);
        }
    }
}

#[test]
fn a_seven_is_swapped_for_the_smallest_hand() {
    let hands = ["red 7, blue 1, blue 2, green 4, green 5, yellow 6, yellow 8", "", "blue 9", ""];
    for kind in THINKERS {
        let choice = Table::arranged(Rules::new(RuleSet::Party), kind, "red 3", &hands).ask(seat(0));
        assert!(matches!(choice, Action::Play(play) if play.target() == Some(seat(2))), "{kind}: {choice:?}");
    }
}

#[test]
fn the_strong_bots_go_out_with_a_run_of_skips() {
    for kind in [BotKind::Hard, EXPERT] {
        let table = Table::arranged(OFFICIAL, kind, "red 3", &["red 5, red skip, red reverse", ""]).finish();
        assert_eq!((table.game.winner(), table.game.turns()), (Some(seat(0)), 3), "{kind}");
    }
}

#[test]
fn a_flipped_wild_gets_the_colour_held_most() {
    for kind in THINKERS {
        let mut table = Table::arranged(OFFICIAL, kind, "wild", &["blue 1, blue 2, blue 5, red 4", "", ""]);
        assert_eq!(table.ask(seat(0)), Action::Color(Color::Blue), "{kind}");
    }
}

#[test]
fn only_easy_forgets_the_call_and_misses_a_catch() {
    let count = |kind| {
        let (mut chances, mut lapses, mut catches) = (0, 0, 0);
        for seed in 0..200 {
            let mut table = Table::new(&official(2, seed), &[kind; 2]).unwrap();
            while let Some((seat, action)) = table.step() {
                chances += usize::from(matches!(action, Action::Play(_)) && table.game.hand(seat).len() == 1);
                lapses +=
                    usize::from(matches!(action, Action::Play(_)) && table.game.exposed() == Some(seat));
                catches += usize::from(action == Action::Catch);
            }
        }
        (chances, lapses, catches)
    };
    let (chances, lapses, catches) = count(BotKind::Easy);
    assert!(0 < catches && catches < lapses && lapses < chances / 2, "{chances} {lapses} {catches}");
    assert!(matches!(count(BotKind::Hard), (1.., 0, 0)));
}

#[test]
fn kinds_are_read_as_they_are_written() {
    for &kind in BotKind::ALL.iter().chain(&[BotKind::Expert { playouts: 2000 }]) {
        assert_eq!(kind.to_string().to_uppercase().parse(), Ok(kind));
    }
    let error = |name: &str| name.parse::<BotKind>().unwrap_err().to_string();
    assert_eq!(error("expert:100001"), "`expert:` takes a count of playouts from 0 to 100000, not `100001`");
    assert_eq!(
        error("hard:5"),
        "there is no built-in bot `hard:5`; the kinds are random, basic, simple, easy, medium, hard, expert"
    );
}
