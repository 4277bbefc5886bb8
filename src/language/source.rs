//! Lines from bytes, however an editor saved them, in bounded memory.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::line::LONGEST_CARD_LIST;
use super::{Line, MAX_LINE};

/// Why a line could not be read. Reading can go on after any but `Io`.
#[derive(Debug, thiserror::Error)]
pub(crate) enum SourceError {
    #[error("this line is longer than {MAX_LINE} bytes")]
    TooLong,
    #[error("{0}; save the file as UTF-8")]
    Encoding(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

type Marked<R> = Chain<Cursor<Vec<u8>>, R>;
type Decoded<R> = DecodeReaderBytes<Marked<R>, Vec<u8>>;

/// UTF-8 or UTF-16 `bytes` as UTF-8, without a byte-order mark.
pub(crate) fn decode<R: Read>(bytes: R) -> io::Result<Decoded<R>> {
    with_mark(bytes).map(decoder)
}

fn decoder<R: Read>(marked: Marked<R>) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(marked)
}

/// Gives text that begins with an ASCII character the byte-order mark that it lacks. That tells the decoder
/// about UTF-16, and spares it a wait for a third byte, which a pipe may not have yet.
fn with_mark<R: Read>(mut bytes: R) -> io::Result<Marked<R>> {
    let mut start = Vec::new();
    bytes.by_ref().take(2).read_to_end(&mut start)?;
    let mark: &[u8] = match start[..] {
        [1..0x80, 0] => b"\xff\xfe",
        [0, 1..0x80] => b"\xfe\xff",
        [0..0x80, ..] => b"\xef\xbb\xbf",
        _ => b"",
    };
    Ok(Cursor::new([mark, &start].concat()).chain(bytes))
}

/// The lines of a text, ended by LF, CRLF or CR. It never waits for more than the line.
pub(crate) struct Lines<R> {
    text: BufReader<Decoded<R>>,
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
        let marked = with_mark(bytes)?;
        let converted = matches!(marked.get_ref().0.get_ref()[..], [0xfe | 0xff, ..]);
        let text = BufReader::new(decoder(marked));
        Ok(Self { text, line: Vec::new(), converted, after_cr: false, in_long_line: false })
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
                result => result?,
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

            if self.line.len() > LONGEST_CARD_LIST {
                self.in_long_line = end.is_none();
                return Err(SourceError::TooLong);
            }
            if end.is_some() && !std::mem::take(&mut self.in_long_line) {
                return Ok(true);
            }
        }
    }
}

/// `line` as a string, if it is sound text within the limit.
fn check(bytes: &[u8], converted: bool) -> Result<&str, SourceError> {
    let line = str::from_utf8(bytes).map_err(|error| {
        let byte = bytes[error.valid_up_to()];
        SourceError::Encoding(format!(
            "byte 0x{byte:02X} is not UTF-8: this may be Windows-1252 or another encoding"
        ))
    })?;
    if Line::is_too_long(line) {
        return Err(SourceError::TooLong);
    }
    if line.starts_with('\0') {
        return Err(SourceError::Encoding("this line begins with a NUL, as UTF-32 does".to_owned()));
    }
    if converted && line.contains(char::REPLACEMENT_CHARACTER) {
        return Err(SourceError::Encoding("this line is not valid UTF-16".to_owned()));
    }
    Ok(line)
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_line()?.map(str::to_owned))
    }
}
