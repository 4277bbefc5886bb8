//! The options of a TCP socket.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpSocket, TcpStream};

/// Enough for all the clients of a restarted server to come back at once.
const BACKLOG: u32 = 4096;
/// What the system may hold for a peer that is not reading, in bytes.
const SEND_BUFFER: usize = 64 << 10;
/// The system gives up on a silent peer that has answered none of these probes, after 20 s in all.
const KEEPALIVE: TcpKeepalive =
    TcpKeepalive::new().with_time(Duration::from_secs(10)).with_interval(Duration::from_secs(2));
const PROBES: u32 = 5;

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let a second server take the same port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Makes `stream` send each line at once, and fail when its peer has vanished.
pub(crate) fn tune(stream: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(stream);
    socket.set_tcp_nodelay(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    // No probe is sent while data is unacknowledged, so at worst this time is added to that of the probes.
    #[cfg(any(target_os = "linux", target_os = "android"))]
    socket.set_tcp_user_timeout(Some(Duration::from_secs(20)))?;
    socket.set_tcp_keepalive(&KEEPALIVE.with_retries(PROBES))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_system_gives_up_on_a_vanished_peer_within_45_seconds() -> io::Result<()> {
        let listener = listen(([127, 0, 0, 1], 0).into())?;
        let stream = TcpStream::connect(listener.local_addr()?).await?;
        tune(&stream)?;
        let socket = SockRef::from(&stream);
        let probing = socket.tcp_keepalive_time()?
            + socket.tcp_keepalive_interval()? * socket.tcp_keepalive_retries()?;
        let resending = socket.tcp_user_timeout()?.unwrap();
        assert!(socket.keepalive()?);
        // Where there is a limit on resending, it ends the probing too.
        assert!(probing.max(resending) + resending < Duration::from_secs(45));
        Ok(())
    }
}
