//! The task that owns a room: it brings the room its inputs and its time, and carries its outputs away.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use tokio::select;
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::clock::sleep_until;
use super::hall::{Booking, Hall};
use crate::protocol::Farewell;
use crate::room::{Effort, Entrance, GuestId, Input, Job, Output, Room, Ticket};

/// How many pushes may wait for a client before it is dropped.
const QUEUE: usize = 1024;

/// It needs no bound of its own, since a connection waits for the answer to each line.
pub(super) type Mailbox = mpsc::UnboundedSender<Mail>;

pub(super) enum Mail {
    Enter(GuestId, Ticket, Entrance, Outbox),
    Input(Input),
}

/// What a room gives a connection.
pub(super) enum Delivery {
    Pushes(Vec<String>),
    Answer(String),
    TurnAway(String),
    Dismiss(Farewell),
}

pub(super) struct Outbox {
    queue: mpsc::Sender<Delivery>,
    overflow: CancellationToken,
}

impl Outbox {
    /// A queue that cancels `overflow` if it is ever too full.
    pub(super) fn new(overflow: CancellationToken) -> (Self, mpsc::Receiver<Delivery>) {
        let (queue, deliveries) = mpsc::channel(QUEUE);
        (Self { queue, overflow }, deliveries)
    }

    fn put(&self, delivery: Delivery) {
        // After one is lost no later one may get through, or the client would not know what it lacks.
        if !self.overflow.is_cancelled()
            && matches!(self.queue.try_send(delivery), Err(TrySendError::Full(_)))
        {
            self.overflow.cancel();
        }
    }
}

pub(super) async fn run(mut booking: Booking, mut room: Room) {
    let mut outboxes = HashMap::new();
    let mut outputs = Vec::new();
    while !room.is_closed() {
        outputs.drain(..).for_each(|output| carry(output, &mut outboxes, &booking));
        let Some(input) = next_input(&mut booking, room.next_wake(), &mut outboxes).await else { break };
        // The room may wait for the disk, which must not stop a thread that other rooms share.
        let handled = spawn_blocking(move || (room.handle(input, Instant::now()), room)).await;
        let Ok(handled) = handled else { return tracing::error!(room = %booking.code, "stopped by a fault") };
        (outputs, room) = handled;
    }
    if room.is_closed() {
        tracing::info!(room = %booking.code, "closed");
    }
    // Its place is free before anyone hears that it has closed.
    drop(booking);
    for output in outputs {
        deliver(output, &mut outboxes);
    }
    // Its outside bots are given time to exit.
    let _ = spawn_blocking(move || drop(room)).await;
}

/// `None` when the server stops.
async fn next_input(
    booking: &mut Booking,
    wake: Option<Instant>,
    outboxes: &mut HashMap<GuestId, Outbox>,
) -> Option<Input> {
    let mail = select! {
        biased;
        () = booking.hall.stopping.cancelled() => None,
        mail = booking.inbox.recv() => mail,
        () = sleep_until(wake) => Some(Mail::Input(Input::Tick)),
    };
    Some(match mail? {
        Mail::Enter(guest, ticket, entrance, outbox) => {
            outboxes.insert(guest, outbox);
            Input::Enter(guest, ticket, entrance)
        }
        Mail::Input(Input::Gone(guest)) => {
            outboxes.remove(&guest);
            Input::Gone(guest)
        }
        Mail::Input(input) => input,
    })
}

fn carry(output: Output, outboxes: &mut HashMap<GuestId, Outbox>, booking: &Booking) {
    if let Some(job) = deliver(output, outboxes) {
        tokio::spawn(work(job, Arc::clone(&booking.hall), booking.mailbox.clone()));
    }
}

/// Gives back a job, which is for no guest.
fn deliver(output: Output, outboxes: &mut HashMap<GuestId, Outbox>) -> Option<Job> {
    let (guest, delivery) = match output {
        Output::Tell(guest, pushes) => (guest, Delivery::Pushes(pushes)),
        Output::Answer(guest, answer) => (guest, Delivery::Answer(answer)),
        Output::TurnAway(guest, answer) => (guest, Delivery::TurnAway(answer)),
        Output::Dismiss(guest, reason) => (guest, Delivery::Dismiss(reason)),
        Output::Work(job) => return Some(job),
    };
    outboxes.get(&guest)?.put(delivery);
    None
}

async fn work(job: Job, hall: Arc<Hall>, mailbox: Mailbox) {
    let _permit = match job.effort {
        Effort::Slight => None,
        Effort::Search => hall.searches.acquire().await.ok(),
        Effort::Review => hall.reviews.acquire().await.ok(),
        Effort::Program => hall.programs.acquire().await.ok(),
    };
    if let Ok(result) = spawn_blocking(job.run).await {
        // The room may have closed meanwhile.
        let _ = mailbox.send(Mail::Input(Input::Done(result)));
    }
}
