//! A room's own events, in the pseudo-language.

use super::*;

#[test]
fn no_english_shows_in_an_event_of_the_room() {
    let mut evening = Evening::dealt_with(LAST_CARD, "language en-XA");
    evening.must(ANN, "r5");
    evening.join(DI, "Di");
    evening.must(DI, "rename Dee");
    for line in ["say 1", "lock", "hints on", "pace 0", "kick Dee", "clock 30"] {
        evening.must(ANN, line);
    }
    evening.wait_ms(30_000);
    evening.must(BOB, "next");
    evening.wait_ms(30_000);
    evening.handle(Input::Gone(CY));
    evening.back(CY, None);
    [ANN, BOB, CY].into_iter().for_each(|guest| evening.must(guest, "rematch"));
    evening.must(ANN, "host Bob");

    let mut alone = Evening::after_a_blunder("language en-XA");
    ["review", "retry 1"].into_iter().for_each(|line| alone.must(ANN, line));

    let pushes = [evening.pushes(ANN), alone.pushes(ANN)].concat();
    let text: String = pushes.iter().map(|push| format!("{} ", push["text"].as_str().unwrap())).collect();
    let plain = text.split('`').step_by(2).flat_map(|prose| prose.split(|c: char| !c.is_ascii_alphabetic()));
    let english = plain.filter(|word| !["", "Ann", "Bob", "Cy", "Di", "Dee"].contains(word));
    assert_eq!(Vec::from_iter(english), [""; 0]);

    let events = pushes.iter().flat_map(|push| push["events"].as_array().unwrap());
    let seen = Vec::from_iter(events.map(|event| event["type"].as_str().unwrap()));
    let manual = include_str!("../../../../docs/server.md");
    let rows =
        manual.lines().skip_while(|row| !row.starts_with("| `said`")).map_while(|row| row.split('|').nth(1));
    let listed = rows.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    // That one needs an outside bot.
    assert_eq!(Vec::from_iter(listed.filter(|event| !seen.contains(event))), ["fault"]);
}
