//! What a program can ask of a table without reading text.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use serde_json::json;
use uno::{Action, Bot, Card, Cause, Code, Event, Play, Rules, Seat, Table, View};

use crate::support::{DEALT, table};

const ANN: Seat = Seat::FIRST;
const BOB: Seat = Seat::new(1).unwrap();

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn deciders(table: &Table) -> Vec<usize> {
    table.deciders().iter().map(Seat::index).collect()
}

#[test]
fn a_card_is_read_from_any_of_its_spellings() {
    for card in Card::all() {
        assert_eq!(card.canonical().parse(), Ok(card));
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    assert_eq!(card(" R+2\n").canonical(), "red +2");
    for text in ["", "red", "wild blue", "red 5 uno", "red 5, red 6", "\x1b[0m"] {
        assert!(!text.parse::<Card>().unwrap_err().to_string().contains('\x1b'), "{text}");
    }
    assert_eq!(
        "rde 5".parse::<Card>().unwrap_err().to_string(),
        "`rde 5` is not a card; did you mean `red 5`?"
    );
}

#[test]
fn seats_and_events_go_through_serde_and_into_sets() {
    let event = Event::Caught { player: ANN, by: BOB };
    assert_eq!(json!(event), json!({"type": "caught", "player": 0, "by": 1}));
    assert_eq!(serde_json::from_value::<Event>(json!(event)).unwrap(), event);
    assert!(serde_json::from_value::<Seat>(json!(10)).unwrap_err().to_string().contains("0 to 9"));
    let keys = [Action::Draw, Action::Play(Play::new(Card::WILD)), Action::Draw]
        .map(|action| (action, event, Rules::default()));
    assert_eq!(HashSet::from(keys).len(), 2);
}

#[test]
fn a_reply_has_its_events_with_the_secrets_that_the_view_shows() {
    let drew = Event::Drew { player: ANN, count: 1, cause: Cause::Turn };
    for (view, cards) in
        [("all", vec![card("y8")]), ("Ann", vec![card("y8")]), ("Bob", vec![]), ("public", vec![])]
    {
        let reply = table(&format!("{DEALT}deck stack y8\nview {view}")).execute("Ann: draw").unwrap();
        assert_eq!(
            reply.events().collect::<Vec<_>>(),
            [(drew, &cards[..]), (Event::Passed { player: ANN }, &[])]
        );
    }
}

#[test]
fn each_seat_can_catch_up_from_any_number() {
    let mut table = table(&format!("{DEALT}deck stack y8"));
    let next = table.events_since(None, 0).count();
    table.execute("draw").unwrap();
    let seen = |seat| {
        table.events_since(seat, next).map(|(number, _, cards)| (number, cards.len())).collect::<Vec<_>>()
    };
    assert_eq!(seen(Some(ANN)), [(5, 1), (6, 0)]);
    assert_eq!(seen(Some(BOB)), [(5, 0), (6, 0)]);
    assert_eq!(seen(None), seen(Some(BOB)));
    assert_eq!(table.events_since(None, usize::MAX).count(), 0);
}

#[test]
fn the_deciders_are_those_whom_the_game_waits_for() {
    let party = "rules party\nplayers Ann Bob Cy\nhand Ann = r5, b8, b9\nhand Bob = r1, g3, g4\nhand Cy = r5, g1, g2\ntop = r3\n";
    assert_eq!(deciders(&table(party)), [0; 0]);
    let after = |seats: &str| deciders(&table(&format!("{party}{seats}\nstart\nAnn: r5")));
    assert_eq!(after(""), [1], "a human's turn does not wait for a jump-in");
    assert_eq!(after("bot Bob simple"), [2], "a bot's turn does");
    assert_eq!(after("bot Bob simple\nbots off"), [1], "a held bot's moves are typed");

    let mut table = table(&format!("{party}bot Cy random\nbots off\nstart\nAnn: r5\nbots on"));
    assert_eq!(table.game().unwrap().turns(), 2, "a bot takes its chance at once");
    table.execute("undo").unwrap();
    assert_eq!(deciders(&table), [1]);
}

/// The seeds that a bot was given, and how many cards it was shown.
type Notes = Arc<Mutex<(Vec<u64>, usize)>>;

/// Makes one move whatever the position.
struct Stubborn(Action, Notes);

impl Bot for Stubborn {
    fn begin(&mut self, _: Seat, _: &Rules, seed: u64) {
        self.1.lock().unwrap().0.push(seed);
    }

    fn observe(&mut self, _: Event, cards: &[Card]) {
        self.1.lock().unwrap().1 += cards.len();
    }

    fn choose(&mut self, _: &View<'_>) -> Action {
        self.0
    }
}

fn with_stubborn_bob(action: Action) -> (Table, Notes) {
    let mut table = table(&format!("seed 77\n{DEALT}deck stack y8"));
    let notes = Arc::new(Mutex::default());
    let shared = Arc::clone(&notes);
    table.add_bot("mule", move || Box::new(Stubborn(action, shared.clone()))).unwrap();
    table.execute("bot Bob Mule").unwrap();
    (table, notes)
}

#[test]
fn ones_own_bot_is_seated_saved_and_shown_only_its_own_cards() {
    let (mut table, notes) = with_stubborn_bob(Action::Draw);
    assert!(table.execute("r5").unwrap().to_string().contains("Bob draws [8:Yellow]."));
    let (seeds, cards_shown) = notes.lock().unwrap().clone();
    assert!(seeds.len() == 1 && seeds[0] != 77 && cards_shown == 2);
    for line in ["save game", "load game", "expect cards Bob 3"] {
        table.execute(line).unwrap();
    }
    assert!(table.saved_game().contains("\nbot Bob mule\n"));
    for kind in ["mule", "HARD", "two words", "9", ""] {
        assert_eq!(
            table.add_bot(kind, || uno::BotKind::Hard.build()).unwrap_err().code(),
            Code::BadName,
            "{kind}"
        );
    }
}

#[test]
fn an_illegal_move_of_ones_own_bot_is_a_fault() {
    for action in [Action::Pass, Action::Uno, Action::Leave] {
        let (mut table, _) = with_stubborn_bob(action);
        let events = json!(table.execute("r5").unwrap())["events"].take();
        assert_eq!(events[1], json!({"type": "fault", "player": "Bob", "kind": "illegal-move"}));
        table.execute("expect turn Cy").unwrap();
    }
}
