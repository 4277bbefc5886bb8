//! Every move is legal, whatever the rules and whatever a bot is told.

use uno::{Action, Card, Cause, Deck, Event};

use super::support::{Luck, any_tables, seat};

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
