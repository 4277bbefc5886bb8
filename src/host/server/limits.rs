//! How much of the server one address or one connection may have.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio_util::sync::CancellationToken;

use crate::language::{MAX_LINE, say};
use crate::output::render::{Code, Error};

/// A burst may have as many lines as this many seconds.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(2).unwrap();
const CHAT: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(5).unwrap());
const LINE_BYTES: NonZeroU32 = NonZeroU32::new(MAX_LINE as u32).unwrap();
/// The least burst of bytes. It has room for a few of the longest requests and messages.
const BYTE_BURST: NonZeroU32 = NonZeroU32::new(256 << 10).unwrap();

/// `None` is no limit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Limits {
    pub rooms: Option<usize>,
    /// Connections, and also rooms.
    pub per_address: Option<usize>,
    /// Lines a second on a connection. Without it, chat has no limit either.
    pub rate: Option<NonZeroU32>,
    /// Wrong codes and tokens a minute from an address.
    pub guesses: Option<NonZeroU32>,
    pub watchers: Option<usize>,
    pub entry_time: Option<Duration>,
    pub idle_life: Option<Duration>,
}

/// Where a client is. One home has a whole IPv6 network, so that counts as one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(address) => address.into(),
        })
    }
}

/// No lock here is held over anything that could leave its data half changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Counts what each address has of one thing.
pub(super) struct AddressLimit {
    most: Option<usize>,
    taken: Arc<Mutex<HashMap<Address, usize>>>,
}

/// One of a [`AddressLimit`], which is given back when this is dropped.
pub(super) struct Share {
    pub address: Address,
    taken: Arc<Mutex<HashMap<Address, usize>>>,
}

impl AddressLimit {
    pub(super) fn new(most: Option<usize>) -> Self {
        Self { most, taken: Arc::default() }
    }

    pub(super) fn take(&self, address: Address) -> Option<Share> {
        let mut taken = lock(&self.taken);
        let count = taken.entry(address).or_default();
        if self.most.is_some_and(|most| *count >= most) {
            return None;
        }
        *count += 1;
        Some(Share { address, taken: Arc::clone(&self.taken) })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        if let Some(count) = taken.remove(&self.address).filter(|&count| count > 1) {
            taken.insert(self.address, count - 1);
        }
    }
}

/// The wrong codes and tokens of each address.
pub(super) struct Guesses {
    limiter: Option<DefaultKeyedRateLimiter<Address>>,
    barred_until: Mutex<HashMap<Address, Instant>>,
}

impl Guesses {
    /// How long an address is barred, and so how often there is something to forget.
    pub(super) const BAR: Duration = Duration::from_secs(60);

    pub(super) fn new(per_minute: Option<NonZeroU32>) -> Self {
        let limiter = per_minute.map(Quota::per_minute).map(RateLimiter::keyed);
        Self { limiter, barred_until: Mutex::default() }
    }

    /// Refuses an address that is barred, whether its next code is right or not.
    pub(super) fn check(&self, address: Address) -> Result<(), Error> {
        if lock(&self.barred_until).get(&address).is_some_and(|&until| Instant::now() < until) {
            return Err(Error::new(Code::Limit, say!("lobby-too-many-guesses")));
        }
        Ok(())
    }

    /// Counts a wrong guess, and refuses it if it is one too many.
    pub(super) fn count(&self, address: Address) -> Result<(), Error> {
        if self.limiter.as_ref().is_some_and(|limiter| limiter.check_key(&address).is_err()) {
            lock(&self.barred_until).insert(address, Instant::now() + Self::BAR);
        }
        self.check(address)
    }

    pub(super) fn forget_the_old(&self) {
        self.limiter.iter().for_each(DefaultKeyedRateLimiter::retain_recent);
        lock(&self.barred_until).retain(|_, until| Instant::now() < *until);
    }
}

/// How fast one connection may speak.
pub(super) struct Throttle {
    rate: NonZeroU32,
    lines: DefaultDirectRateLimiter,
    chat: DefaultDirectRateLimiter,
}

impl Throttle {
    pub(super) fn new(rate: NonZeroU32) -> Self {
        let quota = Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS));
        Self { rate, lines: RateLimiter::direct(quota), chat: RateLimiter::direct(CHAT) }
    }

    pub(super) fn count_line(&self) -> Result<(), Error> {
        self.lines
            .check()
            .map_err(|_| Error::new(Code::Limit, say!("room-too-fast", count = self.rate.get())))
    }

    pub(super) fn count_chat(&self) -> Result<(), Error> {
        self.chat.check().map_err(|_| Error::new(Code::Limit, say!("room-too-much-chat")))
    }
}

/// Counts bytes, and so also the frames of a WebSocket that complete no message.
pub(super) struct ByteLimit {
    limiter: Option<DefaultDirectRateLimiter>,
    exceeded: CancellationToken,
}

impl ByteLimit {
    /// It allows what `rate` of the longest lines would take, and past that cancels `exceeded`.
    pub(super) fn new(rate: Option<NonZeroU32>, exceeded: CancellationToken) -> Self {
        let quota = |rate: NonZeroU32| {
            // A quota counts in whole nanoseconds.
            let bytes =
                rate.saturating_mul(LINE_BYTES).min(const { NonZeroU32::new(1_000_000_000).unwrap() });
            Quota::per_second(bytes).allow_burst(bytes.saturating_mul(BURST_SECONDS).max(BYTE_BURST))
        };
        Self { limiter: rate.map(quota).map(RateLimiter::direct), exceeded }
    }

    pub(super) fn count(&self, bytes: &[u8]) {
        if let Some(limiter) = &self.limiter
            && let Some(count) = NonZeroU32::new(bytes.len() as u32)
            && !matches!(limiter.check_n(count), Ok(Ok(())))
        {
            self.exceeded.cancel();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_network_of_one_home_is_one_address() {
        assert_eq!(address("2001:db8:1:2::7"), address("2001:db8:1:2:ffff::9"));
        assert_ne!(address("2001:db8:1:2::7"), address("2001:db8:1:3::7"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }

    #[test]
    fn a_share_is_given_back_and_its_address_forgotten() {
        let limit = AddressLimit::new(Some(2));
        let [ann, bob] = ["192.0.2.1", "192.0.2.2"].map(address);
        let mut shares = vec![limit.take(ann).unwrap(), limit.take(ann).unwrap()];
        assert!(limit.take(ann).is_none() && limit.take(bob).is_some());
        shares.pop();
        assert!(limit.take(ann).is_some());
        shares.clear();
        assert!(lock(&limit.taken).is_empty());
    }
}
