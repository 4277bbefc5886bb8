//! Where a room's entries are kept.

use std::io;

/// A text that grows at its end. What `append` and `replace` have accepted is not lost, and what they have
/// refused is not there.
pub(crate) trait Journal: Send {
    fn read(&self) -> io::Result<Vec<u8>>;

    fn append(&mut self, text: &str) -> io::Result<()>;

    fn replace(&mut self, text: &str) -> io::Result<()>;

    /// Forgets all but the first `length` bytes.
    fn cut_to(&mut self, length: usize);

    fn remove(&mut self);
}

/// The journal of a server that has no folder.
#[derive(Default)]
pub(crate) struct MemoryJournal(Vec<u8>);

impl Journal for MemoryJournal {
    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }

    fn append(&mut self, text: &str) -> io::Result<()> {
        self.0.extend(text.bytes());
        Ok(())
    }

    fn replace(&mut self, text: &str) -> io::Result<()> {
        self.0 = text.into();
        Ok(())
    }

    fn cut_to(&mut self, length: usize) {
        self.0.truncate(length);
    }

    fn remove(&mut self) {
        self.0.clear();
    }
}
