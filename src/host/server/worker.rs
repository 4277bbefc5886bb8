//! Doing a room's job in its turn, unless no one waits for it any more.

use std::pin::pin;
use std::sync::Arc;

use tokio::select;
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::hall::{Booking, Hall};
use super::limits::Address;
use super::room_task::{Mail, Mailbox};
use crate::bots::interrupt::Interrupt;
use crate::host::room::{Effort, Input, Job, RoomCode};

pub(super) struct Workers {
    hall: Arc<Hall>,
    room: RoomCode,
    mailbox: Mailbox,
}

impl Workers {
    pub(super) fn of(booking: &Booking) -> Self {
        Self { hall: Arc::clone(&booking.hall), room: booking.code, mailbox: booking.mailbox.clone() }
    }

    /// Does a job of the room's own.
    pub(super) async fn work(self, job: Job) {
        let _permit = select! {
            permit = self.hall.queues.wait(job.effort, self.room, None) => permit,
            // A program's job is kept, since dropping it would wait here for the program to exit.
            () = self.mailbox.closed(), if job.effort != Effort::Program => return,
        };
        self.run(job).await;
    }

    /// Does a job for a guest at `address`. Once they have `hung_up`, it is interrupted and needs no turn.
    pub(super) async fn work_for(
        self,
        address: Address,
        hung_up: CancellationToken,
        job: Job,
        interrupt: Interrupt,
    ) {
        let turn = self.hall.queues.wait(job.effort, self.room, Some(address));
        let _permit = hung_up.run_until_cancelled(turn).await;
        interrupt.set(hung_up.is_cancelled());
        let mut running = pin!(self.run(job));
        if hung_up.run_until_cancelled(&mut running).await.is_none() {
            interrupt.set(true);
            running.await;
        }
    }

    async fn run(&self, job: Job) {
        if let Ok(result) = spawn_blocking(job.run).await {
            // The room may have closed meanwhile.
            let _ = self.mailbox.send(Mail::Input(Input::Done(result)));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::time::{Duration, Instant};

    use tokio::sync::mpsc;

    use super::*;
    use crate::host::room::JobResult;
    use crate::host::server::Config;

    fn worker() -> (Workers, mpsc::UnboundedReceiver<Mail>) {
        let (mailbox, inbox) = mpsc::unbounded_channel();
        (Workers { hall: Hall::new(Config::default()), room: RoomCode::from_bits(0), mailbox }, inbox)
    }

    #[tokio::test]
    async fn a_running_job_is_interrupted_when_its_guest_hangs_up() {
        let (worker, mut inbox) = worker();
        let hung_up = CancellationToken::new();
        let interrupt = Interrupt::default();
        let (guest, watched) = (hung_up.clone(), interrupt.clone());
        let run = Box::new(move || {
            assert!(!watched.is_raised());
            guest.cancel();
            // The deadline only keeps a failure from hanging.
            let began = Instant::now();
            while !watched.is_raised() {
                assert!(began.elapsed() < Duration::from_secs(120));
                std::thread::yield_now();
            }
            JobResult::Nothing
        });
        let address = IpAddr::from([192, 0, 2, 1]).into();
        worker.work_for(address, hung_up, Job { effort: Effort::Review, run }, interrupt).await;
        assert!(inbox.recv().await.is_some());
    }

    #[tokio::test(start_paused = true)]
    async fn a_search_leaves_the_queue_when_its_room_closes() {
        let (worker, inbox) = worker();
        let _earlier = worker.hall.queues.wait(Effort::Search, worker.room, None).await;
        drop(inbox);
        let job = Job { effort: Effort::Search, run: Box::new(|| JobResult::Nothing) };
        assert!(tokio::time::timeout(Duration::from_secs(1), worker.work(job)).await.is_ok());
    }
}
