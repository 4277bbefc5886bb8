//! Being asked to stop.

use tokio_util::sync::CancellationToken;

use crate::cli::failure::Failure;

/// A token that SIGTERM and Ctrl-C cancel from now on.
#[cfg(unix)]
pub(super) fn on_stop() -> Result<CancellationToken, Failure> {
    use tokio::signal::unix::{SignalKind, signal};
    let listen = |kind| signal(kind).map_err(|error| Failure::call(format!("cannot catch signals: {error}")));
    // Once this is caught, a file that may grow no more fails a write instead of ending the process.
    drop(listen(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    let stop = CancellationToken::new();
    for kind in [SignalKind::terminate(), SignalKind::interrupt()] {
        let mut signals = listen(kind)?;
        let stop = stop.clone();
        tokio::spawn(async move { signals.recv().await.inspect(|()| stop.cancel()) });
    }
    Ok(stop)
}

/// A token that Ctrl-C cancels.
#[cfg(not(unix))]
pub(super) fn on_stop() -> Result<CancellationToken, Failure> {
    let stop = CancellationToken::new();
    let cancelled = stop.clone();
    tokio::spawn(async move { tokio::signal::ctrl_c().await.inspect(|()| cancelled.cancel()) });
    Ok(stop)
}
