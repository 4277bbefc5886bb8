//! Sharing the shards of a batch among threads.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Calls `work` with each of `jobs`, on up to `threads` threads, the caller's included.
///
/// Each thread begins on the same stretch of jobs in every call, whose data its core's cache may still hold, and then
/// helps the others from the far ends of theirs. The threads last for one call, so that none is lost when a process
/// forks, as those of a pool would be.
pub(super) fn share<Job: Send, Error: Send>(
    jobs: &mut [Job],
    threads: NonZeroUsize,
    work: impl Fn(&mut Job) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let length = jobs.len().div_ceil(threads.get()).max(1);
    let stretches: Vec<_> = jobs.chunks_mut(length).map(|stretch| Mutex::new(stretch.iter_mut())).collect();
    let work_from = |own: usize| {
        for stretch in (own..stretches.len()).chain(0..own) {
            let take = || {
                let mut jobs = stretches[stretch].lock().unwrap_or_else(PoisonError::into_inner);
                if stretch == own { jobs.next() } else { jobs.next_back() }
            };
            std::iter::from_fn(take).try_for_each(&work)?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        // If one cannot be started, the others do its share.
        let start = |own: usize| thread::Builder::new().spawn_scoped(scope, move || work_from(own));
        let helpers: Vec<_> = (1..stretches.len()).flat_map(start).collect();
        let own = work_from(0);
        let finish = |helper: thread::ScopedJoinHandle<'_, _>| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        helpers.into_iter().map(finish).fold(own, Result::and)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_job_is_done_once() {
        for (count, threads) in [(0, 1), (1, 4), (5, 4), (64, 1), (64, 2), (100, 7)] {
            let mut jobs = vec![0; count];
            let result = share(&mut jobs, threads.try_into().unwrap(), |done| {
                *done += 1;
                Ok::<(), ()>(())
            });
            assert_eq!((result, jobs), (Ok(()), vec![1; count]));
        }
    }

    #[test]
    fn a_failure_on_any_thread_is_returned() {
        for bad in 0..6 {
            let work = |job: &mut usize| if *job == bad { Err(bad) } else { Ok(()) };
            assert_eq!(share(&mut [0, 1, 2, 3, 4, 5], 3.try_into().unwrap(), work), Err(bad));
        }
    }
}
