//! The load benchmark, for Linux: `cargo bench --bench load`. docs/performance.md gives its method.

mod clients;
mod servers;

use std::time::Duration;

use self::clients::{Pace, echo_load, room_load};
use self::servers::{Server, serve_echoes};

const PACED: Duration = Duration::from_secs(30);
const FLAT_OUT: Duration = Duration::from_secs(10);
/// Enough rooms to keep a server busy while some of them wait.
const BUSY_ROOMS: usize = 100;

#[tokio::main]
async fn main() {
    if std::env::args().any(|argument| argument == "echo") {
        return serve_echoes().await;
    }
    servers::allow_all_descriptors();
    println!("rooms  moves  median ms  99% ms  CPU us a move  peak MB  kB a room");
    for rooms in [100, 1000] {
        let server = Server::uno(true);
        let empty = server.peak_kb();
        let load = room_load(&server, rooms, Pace::OnceASecond, PACED).await;
        let peak = server.peak_kb();
        println!(
            "{rooms:5}  {:5}  {:9.2}  {:6.2}  {:13.0}  {:7.1}  {:9.0}",
            load.replies.len(),
            load.percentile_ms(50),
            load.percentile_ms(99),
            load.cpu.as_secs_f64() * 1e6 / load.replies.len() as f64,
            peak / 1024.0,
            (peak - empty) / rooms as f64,
        );
    }
    let echoes = echo_load(&Server::echo(), BUSY_ROOMS, FLAT_OUT).await as f64 / FLAT_OUT.as_secs_f64();
    println!("\nflat out      a second  of echo\necho lines    {echoes:8.0}");
    for (label, has_folder) in [("moves, disk  ", true), ("moves, memory", false)] {
        let load = room_load(&Server::uno(has_folder), BUSY_ROOMS, Pace::FlatOut, FLAT_OUT).await;
        let moves = load.replies.len() as f64 / FLAT_OUT.as_secs_f64();
        println!("{label} {moves:8.0}  {:7.3}", moves / echoes);
    }
}
