//! A reader's language over work that waits.

use std::future::poll_fn;
use std::pin::pin;

use crate::language::Locale;

/// Runs `work` in `locale`. The thread speaks it only during each poll, so that no other task does.
pub(crate) async fn speaking<T>(locale: Locale, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| locale.during(|| work.as_mut().poll(context))).await
}
