//! Rooms on a network: the sockets, tasks, files and limits around [`crate::room`].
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
mod room_task;
mod web;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

pub(crate) use self::clock::sleep_until;
pub(crate) use self::disk::Folder;
pub(crate) use self::hall::{Config, Hall};
pub(crate) use self::limits::Limits;
#[cfg(fuzzing)]
pub(crate) use self::lines::serve as serve_lines;

use self::limits::Address;

pub(crate) const LINES_PORT: u16 = 7866;
pub(crate) const WEB_PORT: u16 = 7867;

/// Enough for all the clients of a restarted server to come back at once.
const BACKLOG: u32 = 4096;
/// What the system may hold for a client that is not reading, in bytes.
const SEND_BUFFER: usize = 64 << 10;
/// How long a connection may be silent before the system asks whether its other end is still there.
const KEEPALIVE: Duration = Duration::from_secs(30);
/// The pause after a failed `accept`, as when the process is out of file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let a second server take the same port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves the lines and the page until [`Hall::stop`].
pub(crate) fn start(hall: &Arc<Hall>, lines: TcpListener, web: Option<TcpListener>) {
    hall.spawn(accept(Arc::clone(hall), lines, lines::serve));
    if let Some(web) = web {
        hall.spawn(accept(Arc::clone(hall), web, web::serve));
    }
    hall.spawn(Arc::clone(hall).forget_old_guesses());
}

async fn accept<Serving: Future<Output = ()> + Send + 'static>(
    hall: Arc<Hall>,
    listener: TcpListener,
    serve: impl Fn(Arc<Hall>, TcpStream, Address) -> Serving,
) {
    while let Some(accepted) = hall.stopping.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((stream, peer)) => {
                // It fails only for a connection that has already ended.
                let _ = tune(&stream);
                hall.spawn(serve(Arc::clone(&hall), stream, peer.ip().into()));
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

fn tune(stream: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(stream);
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE))
}
