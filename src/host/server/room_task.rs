//! The task that owns a room: it brings the room its inputs and its time, and carries its outputs away.

use std::collections::HashMap;
use std::time::Instant;

use tokio::select;
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::clock::sleep_until;
use super::hall::Booking;
use super::limits::Address;
use super::queue::Permit;
use super::worker::Workers;
use crate::host::room::{Entrance, GuestId, Input, Output, Request, Room, Ticket};
use crate::language::Locale;
use crate::output::protocol::Farewell;

/// How many pushes may wait for a client before it is dropped.
const QUEUE: usize = 1024;

/// It needs no bound of its own, since a connection waits for the answer to each line.
pub(super) type Mailbox = mpsc::UnboundedSender<Mail>;

/// A permit comes with what is heavy work for the room itself, and is held until the room has done it.
pub(super) enum Mail {
    Enter(GuestId, Ticket, Entrance, Outbox, Option<Permit>),
    Line(GuestId, Request, Option<Permit>),
    Input(Input),
}

/// What a room gives a connection.
pub(super) enum Delivery {
    Pushes(Vec<String>),
    Answer(String),
    TurnAway(String),
    Dismiss(Farewell),
    Language(Locale),
}

pub(super) struct Outbox {
    queue: mpsc::Sender<Delivery>,
    address: Address,
    overflow: CancellationToken,
    /// Cancelled when the guest is no longer taken to wait for a hint or a review.
    hung_up: CancellationToken,
}

impl Outbox {
    /// A queue that cancels `overflow` if it is ever too full.
    pub(super) fn new(
        address: Address,
        overflow: CancellationToken,
        hung_up: CancellationToken,
    ) -> (Self, mpsc::Receiver<Delivery>) {
        let (queue, deliveries) = mpsc::channel(QUEUE);
        (Self { queue, address, overflow, hung_up }, deliveries)
    }

    fn put(&self, delivery: Delivery) {
        if matches!(delivery, Delivery::Dismiss(_)) {
            self.hung_up.cancel();
        }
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
        outputs.drain(..).for_each(|output| carry(output, &outboxes, Some(&booking)));
        let Some((input, permit)) = next_input(&mut booking, room.next_wake(), &mut outboxes).await else {
            break;
        };
        // The room may wait for the disk, which must not stop a thread that other rooms share.
        let handled = spawn_blocking(move || (room.handle(input, Instant::now()), room)).await;
        drop(permit);
        let Ok(handled) = handled else { return tracing::error!(room = %booking.code, "stopped by a fault") };
        (outputs, room) = handled;
        booking.set_abandoned(room.is_abandoned());
    }
    if room.is_closed() {
        tracing::info!(room = %booking.code, "closed");
    }
    // Its place is free before anyone hears that it has closed.
    drop(booking);
    for output in outputs {
        carry(output, &outboxes, None);
    }
    // Its outside bots are given time to exit.
    let _ = spawn_blocking(move || drop(room)).await;
}

/// `None` when the server stops.
async fn next_input(
    booking: &mut Booking,
    wake: Option<Instant>,
    outboxes: &mut HashMap<GuestId, Outbox>,
) -> Option<(Input, Option<Permit>)> {
    let mail = select! {
        biased;
        () = booking.hall.stopping.cancelled() => None,
        mail = booking.inbox.recv() => mail,
        () = sleep_until(wake) => Some(Mail::Input(Input::Tick)),
    };
    Some(match mail? {
        Mail::Enter(guest, ticket, entrance, outbox, permit) => {
            outboxes.insert(guest, outbox);
            (Input::Enter(guest, ticket, entrance), permit)
        }
        Mail::Line(guest, request, permit) => (Input::Line(guest, request), permit),
        Mail::Input(Input::Gone(guest)) => {
            outboxes.remove(&guest);
            (Input::Gone(guest), None)
        }
        Mail::Input(input) => (input, None),
    })
}

/// A room that has given up its `booking` has no more work done.
fn carry(output: Output, outboxes: &HashMap<GuestId, Outbox>, booking: Option<&Booking>) {
    let (guest, delivery) = match output {
        Output::Tell(guest, pushes) => (guest, Delivery::Pushes(pushes)),
        Output::Answer(guest, answer) => (guest, Delivery::Answer(answer)),
        Output::TurnAway(guest, answer) => (guest, Delivery::TurnAway(answer)),
        Output::Dismiss(guest, reason) => (guest, Delivery::Dismiss(reason)),
        Output::Language(guest, locale) => (guest, Delivery::Language(locale)),
        Output::Work(job) => {
            if let Some(booking) = booking {
                tokio::spawn(Workers::of(booking).work(job));
            }
            return;
        }
        Output::WorkFor(guest, job, interrupt) => {
            if let Some((booking, outbox)) = booking.zip(outboxes.get(&guest)) {
                let worker = Workers::of(booking);
                tokio::spawn(worker.work_for(outbox.address, outbox.hung_up.clone(), job, interrupt));
            }
            return;
        }
    };
    if let Some(outbox) = outboxes.get(&guest) {
        outbox.put(delivery);
    }
}
