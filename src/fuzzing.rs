//! The ways in that the fuzz targets need and the public API lacks. Built only by `cargo fuzz`.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::bots::BotKind;
use crate::cli::read_simulation_flags;
use crate::cli::rooms::{message::FromServer, view::GuestView};
use crate::game::cards::{CardBox, Side};
use crate::game::engine::Silent;
use crate::game::rules::{RuleSet, Rules};
use crate::host::arena::{read_answer, serve};
use crate::host::local::Table;
use crate::host::room::{
    Entrance, GuestId, Input, Journal, MemoryJournal, Room, RoomCode, RoomConfig, Ticket, WireFormat,
};
use crate::host::server::{Config, Hall, serve_lines};
use crate::language::{HandOrder, Line, Lines, Locale, Venue, Vocabulary, printable};
use crate::output::render::{Manner, people::TextLayout};

/// Parses every line. An error must be safe to print, and point into its line.
pub fn parse(bytes: &[u8]) {
    for raw in Lines::new(bytes).expect("memory can be read").flatten() {
        let line = Line::new(&raw);
        let decks =
            CardBox::ALL.into_iter().flat_map(|cards| Side::ALL.map(|side| Vocabulary { cards, side }));
        for error in decks.filter_map(|deck| line.parse(deck, Venue::Room).err()) {
            assert_eq!(printable(&error.problem.to_string()), error.problem.to_string());
            assert!(error.span.column(line.text()) <= line.text().chars().count() + 1);
        }
    }
}

/// Reads every line as the prompt does, in a game of each box. A refusal must be safe to print.
pub fn speech(text: &str) {
    for set in [RuleSet::Party, RuleSet::NoMercy, RuleSet::Flip] {
        let mut table = Table::new(set, Some(text.len() as u64)).in_memory().with_venue(Venue::Prompt);
        for line in ["players Ann Bob Cy", "start"] {
            table.execute(line).expect("the table can be dealt");
        }
        for error in text.lines().filter_map(|line| table.execute(line).err()) {
            anstream::adapter::strip_str(&error.to_string())
                .to_string()
                .lines()
                .for_each(|line| assert_eq!(printable(line), line));
        }
    }
}

/// Restores a room from `text`, and lets a watcher in. Damage must be safe to print.
pub fn journal(text: &str) {
    let mut journal = MemoryJournal::default();
    journal.replace(text).expect("memory can be written");
    let now = Instant::now();
    match Room::restore(RoomCode::from_bits(0), RoomConfig::default(), Box::new(journal), Duration::ZERO, now)
    {
        Ok(mut room) => {
            for (guest, format) in (0..).zip([WireFormat::Prose, WireFormat::Json]) {
                let ticket = Ticket { format, locale: Locale::ENGLISH, line: 1, id: None };
                room.handle(Input::Enter(GuestId(guest), ticket, Entrance::Watch), now);
            }
        }
        Err(damage) => assert_eq!(printable(&damage.to_string()), damage.to_string()),
    }
}

/// Reads each line as a flag of `uno sim`, which its first character chooses.
pub fn flags(text: &str) {
    const FLAGS: [&str; 4] = ["bots", "set", "versus", "sweep"];
    let flag = |line: &str| {
        let mut chars = line.chars();
        Some(format!("--{}={}", FLAGS[chars.next()? as usize % FLAGS.len()], chars.as_str()))
    };
    read_simulation_flags(text.lines().filter_map(flag));
}

/// Sends each piece of `bytes` between two zero bytes over a connection of its own, all to one server with one
/// room that is being played in. `@` stands for that room's code. All that comes back must be safe to print.
pub fn connection(bytes: &[u8]) {
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_time().build().expect("it needs no I/O");
    runtime.block_on(async {
        let hall =
            Hall::new(Config { rules: Rules::new(RuleSet::Party), seed: Some(1), ..Config::default() });
        let welcome = converse(&hall, b"open Ann\nbot Ada random\npace 0\nstart\n").await;
        let code = &welcome.split("in room ").nth(1).expect("the room has opened")[..6];
        for piece in bytes.split(|&byte| byte == 0) {
            let piece = piece.split(|&byte| byte == b'@').collect::<Vec<_>>().join(code.as_bytes());
            let answers = converse(&hall, &piece).await;
            answers.lines().for_each(|line| assert_eq!(printable(line), line));
        }
        hall.stop().await;
    });
}

async fn converse(hall: &Arc<Hall>, input: &[u8]) -> String {
    let mut output = Vec::new();
    let stream = tokio::io::join(input, &mut output);
    serve_lines(Arc::clone(hall), stream, IpAddr::from([127, 0, 0, 1])).await;
    String::from_utf8(output).expect("a server speaks UTF-8")
}

/// Draws what `uno join` would, were a server to send these lines. It must be safe to print.
pub fn pushes(bytes: &[u8]) {
    let layout = TextLayout { manner: Manner::Terminal, width: 40, order: HandOrder::Color };
    let mut view = None;
    for message in String::from_utf8_lossy(bytes).lines().filter_map(FromServer::read) {
        let FromServer::Push(push) = message else { continue };
        let view = view.insert(GuestView::after(view.as_ref(), *push));
        let screen = view.screen(layout);
        let parts =
            [view.news(layout), view.standing(layout), screen.table(), screen.hand().unwrap_or_default()];
        let text = anstream::adapter::strip_str(&parts.concat()).to_string() + &view.phrases().concat();
        text.lines().for_each(|line| assert_eq!(printable(line), line));
    }
}

/// Reads an answer to one of several requests. What is accepted must be accepted by the game.
pub fn answer(situation: u8, bytes: &[u8]) {
    let opening = ["", "r1", "wild +4 blue", "r+2", "draw", "rs"][usize::from(situation) % 6];
    let mut table = Table::new(RuleSet::Party, Some(u64::from(situation))).in_memory();
    let setup = "set four challenge; players Ann Bob Cy; hand Ann = r1, w4, r+2, rs, r7, w; top = r9; start";
    for line in setup.split(';').chain([opening]) {
        table.execute(line).expect("the situation is legal");
    }
    let mut game = table.game().expect("dealt").clone();
    let seat = table.actor().speaker.expect("in play");
    match read_answer(bytes, 7, &game.view(seat), table.referee().names()) {
        Ok(action) => game.apply(seat, action, &mut Silent).expect("an accepted answer is legal"),
        Err((_, cause)) => assert_eq!(printable(&cause), cause),
    }
    for kind in
        [BotKind::Random, BotKind::Easy, BotKind::Medium, BotKind::Hard, BotKind::Expert { playouts: 6 }]
    {
        let _ = serve(kind, bytes, std::io::sink());
    }
}
