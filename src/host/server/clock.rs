//! Waiting for a deadline that there may not be.

use std::future::pending;

use tokio::time::Instant;

/// Sleeps for ever if there is no `instant`.
pub(crate) async fn sleep_until(instant: Option<impl Into<Instant>>) {
    match instant {
        Some(instant) => tokio::time::sleep_until(instant.into()).await,
        None => pending().await,
    }
}
