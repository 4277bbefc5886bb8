//! Heavy work: how much of it runs at once, and whose turn is next.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::limits::{Address, Limits, lock};
use crate::host::cores::CORES;
use crate::host::room::{Effort, RoomCode};

/// How many outside bots can be waited for at once. It leaves most of tokio's 512 threads to the rooms.
const PROGRAM_THREADS: usize = 128;

/// A queue for each kind of work, so that short work never waits for long work.
pub(super) struct Queues {
    /// Replaying a journal for someone who enters, a `log`, and a QR code.
    pub lookups: Queue,
    searches: Queue,
    reviews: Queue,
    programs: Queue,
}

/// First come, first served, but a room or an address has only one place in it at a time.
pub(super) struct Queue {
    threads: Arc<Semaphore>,
    places: Mutex<HashMap<Claimant, Weak<Semaphore>>>,
    counts_addresses: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Claimant {
    Room(RoomCode),
    Address(Address),
}

/// The right to do one piece of work. The next has its turn when this is dropped.
pub(super) struct Permit {
    _held: Vec<OwnedSemaphorePermit>,
}

impl Queues {
    pub(super) fn new(limits: &Limits) -> Self {
        let cores = *CORES;
        // One is left for the moves of people.
        let spare_cores = cores.max(2) - 1;
        let queue = |threads| Queue::new(threads, limits.per_address.is_some());
        Self {
            // A room may wait for the disk while it holds one of these.
            lookups: queue(2 * cores),
            searches: queue(spare_cores),
            reviews: queue(spare_cores),
            programs: queue(PROGRAM_THREADS),
        }
    }

    /// Waits for the turn of a room's job, which a guest at `address` may have asked for.
    pub(super) async fn wait(
        &self,
        effort: Effort,
        room: RoomCode,
        address: Option<Address>,
    ) -> Option<Permit> {
        Some(match effort {
            Effort::Slight => return None,
            Effort::Search => self.searches.wait(Some(room), address).await,
            Effort::Review => self.reviews.wait(Some(room), address).await,
            // A program that is slow to exit must not hold up the others of its room.
            Effort::Program => self.programs.wait(None, None).await,
        })
    }

    pub(super) fn forget_the_old(&self) {
        for queue in [&self.lookups, &self.searches, &self.reviews] {
            lock(&queue.places).retain(|_, place| place.strong_count() > 0);
        }
    }
}

impl Queue {
    fn new(threads: usize, counts_addresses: bool) -> Self {
        Self { threads: Arc::new(Semaphore::new(threads)), places: Mutex::default(), counts_addresses }
    }

    /// To drop the future is to leave the queue.
    pub(super) async fn wait(&self, room: Option<RoomCode>, address: Option<Address>) -> Permit {
        let address = address.filter(|_| self.counts_addresses);
        // Everyone takes these in the same order, so no two can wait for each other.
        let claimants = [room.map(Claimant::Room), address.map(Claimant::Address)];
        let mut held = Vec::new();
        for claimant in claimants.into_iter().flatten() {
            held.extend(self.place_of(claimant).acquire_owned().await);
        }
        held.extend(Arc::clone(&self.threads).acquire_owned().await);
        Permit { _held: held }
    }

    fn place_of(&self, claimant: Claimant) -> Arc<Semaphore> {
        let mut places = lock(&self.places);
        let place = places.get(&claimant).and_then(Weak::upgrade);
        let place = place.unwrap_or_else(|| Arc::new(Semaphore::new(1)));
        places.insert(claimant, Arc::downgrade(&place));
        place
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::FutureExt;

    use super::*;

    /// The order in which one thread serves `requests`. Each is the number of a room and that of an address.
    fn order(requests: &[(u8, u8)]) -> Vec<(u8, u8)> {
        let queue = Queue::new(1, true);
        let ask = |&(room, address): &(u8, u8)| {
            let code = RoomCode::from_bits(room.into());
            let turn = queue.wait(Some(code), Some(IpAddr::from([192, 0, 2, address]).into()));
            ((room, address), Box::pin(turn))
        };
        let mut waiting: Vec<_> = requests.iter().map(ask).collect();
        let mut served = Vec::new();
        for _ in requests {
            let mut running = Vec::new();
            waiting.retain_mut(|(request, turn)| {
                let Some(permit) = turn.now_or_never() else { return true };
                served.push(*request);
                running.push(permit);
                false
            });
            assert_eq!(running.len(), 1);
        }
        served
    }

    #[test]
    fn a_room_that_asks_for_much_goes_behind_the_others() {
        assert_eq!(order(&[(1, 1), (1, 2), (1, 3), (2, 4)]), [(1, 1), (2, 4), (1, 2), (1, 3)]);
        assert_eq!(order(&[(1, 1), (1, 1), (1, 1), (2, 1)]), [(1, 1), (2, 1), (1, 1), (1, 1)]);
    }

    #[test]
    fn an_address_gains_nothing_by_having_many_rooms() {
        assert_eq!(order(&[(1, 1), (2, 1), (3, 1), (4, 2)]), [(1, 1), (4, 2), (2, 1), (3, 1)]);
    }
}
