//! Places in a line.

/// A place in a line, kept as the number of bytes after it, which is what a parser has at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span(pub(super) usize);

impl Span {
    /// The part of `line` from this place on.
    pub(super) fn rest_of(self, line: &str) -> &str {
        line.get(line.len().saturating_sub(self.0)..).unwrap_or_default()
    }

    /// The column in `line`, in characters from 1.
    pub(crate) fn column(self, line: &str) -> usize {
        let offset = line.len().saturating_sub(self.0);
        line.char_indices().take_while(|&(index, _)| index < offset).count() + 1
    }
}

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct At<T> {
    pub value: T,
    pub span: Span,
}

impl<T: Clone> At<T> {
    /// The values of a list, without their places.
    pub(crate) fn values<List: FromIterator<T>>(list: &[Self]) -> List {
        list.iter().map(|item| item.value.clone()).collect()
    }
}
