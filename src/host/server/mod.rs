//! Rooms on a network: the sockets, tasks, files and limits around [`crate::host::room`].
//!
//! A connection is one task and a room is another. They meet only through queues, so that neither a slow client
//! nor a slow room holds up anyone else.

mod clock;
mod connection;
mod disk;
mod hall;
mod limits;
mod lines;
mod lobby;
mod page;
mod queue;
mod room_task;
mod socket;
mod speaking;
#[cfg(test)]
mod tests;
mod web;
mod websocket;
mod words;
mod worker;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};

pub(crate) use self::clock::sleep_until;
pub(crate) use self::disk::Folder;
pub(crate) use self::hall::{Config, Hall};
pub(crate) use self::limits::Limits;
#[cfg(fuzzing)]
pub(crate) use self::lines::serve as serve_lines;
pub(crate) use self::socket::{listen, tune};
pub(crate) use self::speaking::speaking;

pub(crate) const LINES_PORT: u16 = 7866;
pub(crate) const WEB_PORT: u16 = 7867;

/// The pause after a failed `accept`, as when the process is out of file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Serves the lines and the page until [`Hall::stop`].
pub(crate) fn start(hall: &Arc<Hall>, lines: TcpListener, web: Option<TcpListener>) {
    hall.spawn(accept(Arc::clone(hall), lines, lines::serve));
    if let Some(web) = web {
        hall.spawn(accept(Arc::clone(hall), web, web::serve));
    }
    hall.spawn(Arc::clone(hall).forget_the_old());
}

async fn accept<Serving: Future<Output = ()> + Send + 'static>(
    hall: Arc<Hall>,
    listener: TcpListener,
    serve: impl Fn(Arc<Hall>, TcpStream, IpAddr) -> Serving,
) {
    while let Some(accepted) = hall.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                // It fails only for a connection that has already ended.
                let _ = tune(&stream);
                hall.spawn(serve(Arc::clone(&hall), stream, peer.ip()));
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}
