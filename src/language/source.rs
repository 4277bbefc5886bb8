//! Lines from bytes, however an editor saved them, in bounded memory.

use std::io::{self, BufRead, BufReader, Chain, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::MAX_LINE;

/// Why a line could not be read. Reading can go on after any but `Io`.
#[derive(Debug)]
pub(crate) enum SourceError {
    TooLong,
    /// The first byte that is not UTF-8.
    NotUtf8(u8),
    /// A NUL, as UTF-32 has, and UTF-16 without its byte-order mark.
    Nul,
    /// The decoder has written U+FFFD for what it could not read.
    NotUtf16,
    Io(io::Error),
}

type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// UTF-8 `bytes`, or UTF-16 ones that begin with a byte-order mark, as UTF-8 without one.
pub(crate) fn decode<R: Read>(bytes: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// The lines of a text, ended by LF, CRLF or CR. It never waits for more than the line.
pub(crate) struct Lines<R> {
    text: BufReader<Decoded<Chain<&'static [u8], BufReader<R>>>>,
    /// The most bytes in a line.
    limit: usize,
    /// The bytes of the latest line.
    line: Vec<u8>,
    /// Whether the decoder converts the text, and so writes U+FFFD for whatever it cannot read.
    converted: bool,
    after_cr: bool,
    /// Whether the rest of a line that was too long is still to be skipped.
    in_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(bytes: R) -> io::Result<Self> {
        let mut bytes = BufReader::new(bytes);
        let first = bytes.fill_buf()?.first().copied();
        // The decoder would wait for three bytes, and the first line of a pipe may be shorter.
        let mark: &[u8] = if first.is_some_and(|byte| byte.is_ascii()) { b"\xef\xbb\xbf" } else { b"" };
        Ok(Self {
            text: BufReader::new(decode(mark.chain(bytes))),
            limit: MAX_LINE,
            line: Vec::new(),
            converted: matches!(first, Some(0xfe | 0xff)),
            after_cr: false,
            in_long_line: false,
        })
    }

    pub(crate) fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// As [`Iterator::next`], without a copy of the line.
    pub(crate) fn next_line(&mut self) -> Option<Result<&str, SourceError>> {
        match self.read_line() {
            Ok(is_read) => is_read.then(|| check(&self.line, self.converted)),
            Err(error) => Some(Err(error)),
        }
    }

    /// Fills `line`, and tells whether there was one.
    fn read_line(&mut self) -> Result<bool, SourceError> {
        self.line.clear();
        loop {
            let buffer = match self.text.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map_err(SourceError::Io)?,
            };
            if buffer.is_empty() {
                return Ok(!self.line.is_empty());
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.text.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            if !self.in_long_line {
                self.line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            }
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.text.consume(used);

            if self.line.len() > self.limit {
                self.in_long_line = end.is_none();
                return Err(SourceError::TooLong);
            }
            if end.is_some() && !std::mem::take(&mut self.in_long_line) {
                return Ok(true);
            }
        }
    }
}

/// `line`, which was not read through [`Lines`], unless it is too long.
pub(crate) const fn within_limit(line: &str) -> Result<&str, SourceError> {
    if line.len() > MAX_LINE { Err(SourceError::TooLong) } else { Ok(line) }
}

/// A line as a string, if it is sound text.
fn check(bytes: &[u8], converted: bool) -> Result<&str, SourceError> {
    if bytes.contains(&0) {
        return Err(SourceError::Nul);
    }
    let line = str::from_utf8(bytes).map_err(|error| SourceError::NotUtf8(bytes[error.valid_up_to()]))?;
    if converted && line.contains(char::REPLACEMENT_CHARACTER) {
        return Err(SourceError::NotUtf16);
    }
    Ok(line)
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_line()?.map(str::to_owned))
    }
}
