use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A request to stop, which one thread raises and long jobs look for. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Raises it, or lowers it so that work can go on.
    #[cfg_attr(not(feature = "table"), expect(dead_code))]
    pub fn set(&self, raised: bool) {
        self.0.store(raised, Ordering::Relaxed);
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
