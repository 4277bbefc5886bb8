//! What `undo` took back.

use crate::game::engine::Action;
use crate::language::{all_of, say};
use crate::output::render::Voice;
use crate::table::referee::Undone;

/// How many commands are named before the rest are only counted.
const NAMED: usize = 3;

pub(super) fn took_back(undone: &[Undone], voice: Voice<'_>) -> String {
    let mut parts: Vec<String> = undone.iter().take(NAMED).map(|undone| describe(undone, voice)).collect();
    if undone.len() > NAMED {
        parts.push(say!("undone-earlier", count = undone.len() - NAMED));
    }
    say!("undone-list", what = all_of(parts))
}

fn describe(undone: &Undone, voice: Voice<'_>) -> String {
    match *undone {
        Undone::Move { seat, action, side, ref names, replies } => {
            let (voice, player) = (voice.on(side), &names[seat.index()]);
            let item = match action {
                Action::Play(play) => {
                    say!("undone-play", player, card = voice.top(play.card(), play.color()))
                }
                Action::Color(color) => say!("undone-color", player, color = voice.color(color)),
                Action::Draw => say!("undone-draw", player),
                Action::Pass => say!("undone-pass", player),
                Action::Uno => say!("undone-uno", player),
                Action::Catch => say!("undone-catch", player),
                Action::Challenge => say!("undone-challenge", player),
                Action::Leave => say!("undone-leave", player),
                // To say whose would give away a card.
                Action::Wait => say!("undone-wait"),
            };
            if replies == 0 { item } else { say!("undone-with-replies", item, count = replies) }
        }
        Undone::AnotherGame => say!("undone-game"),
        Undone::Deal => say!("undone-deal"),
        Undone::Abandon => say!("undone-abandon"),
        Undone::Seating => say!("undone-seating"),
        Undone::Arrangement => say!("undone-arrangement"),
        Undone::Rules => say!("undone-rules"),
        Undone::Seed => say!("undone-seed"),
        Undone::BotsSwitch => say!("undone-bots"),
        Undone::Repeat => say!("undone-repeat"),
    }
}
