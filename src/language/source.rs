//! Lines from bytes, however an editor saved them, in bounded memory.

use std::collections::VecDeque;
use std::io::{self, BufRead};

/// The most bytes in a line, as UTF-8 and without its ending.
pub(crate) const MAX_LINE: usize = 4096;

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
    Utf32,
}

/// The lines of UTF-8 or UTF-16 text, ended by LF, CRLF or CR. It never waits for more than the line.
pub(crate) struct Lines<R> {
    bytes: io::Bytes<R>,
    unread: VecDeque<u8>,
    encoding: Option<Encoding>,
    after_cr: bool,
    in_long_line: bool,
    units: Vec<u16>,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(reader: R) -> Self {
        let (unread, units) = (VecDeque::new(), Vec::new());
        Self { bytes: reader.bytes(), unread, encoding: None, after_cr: false, in_long_line: false, units }
    }

    #[inline]
    fn byte(&mut self) -> io::Result<Option<u8>> {
        self.unread.pop_front().map(Ok).or_else(|| self.bytes.next()).transpose()
    }

    /// Reads just enough to tell the encoding, and drops a UTF-16 byte-order mark.
    fn detect(&mut self) -> io::Result<Encoding> {
        let mut start = self.bytes.by_ref().take(2).collect::<io::Result<Vec<u8>>>()?;
        if matches!(start[..], [0xff, 0xfe] | [0, 0]) {
            start.extend(self.bytes.by_ref().take(2).collect::<io::Result<Vec<u8>>>()?);
        }
        let (encoding, mark) = match start[..] {
            [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => (Encoding::Utf32, 0),
            [0xff, 0xfe, ..] => (Encoding::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff] => (Encoding::Utf16 { big_endian: true }, 2),
            [1..0x80, 0] => (Encoding::Utf16 { big_endian: false }, 0),
            [0, 1..0x80] => (Encoding::Utf16 { big_endian: true }, 0),
            _ => (Encoding::Utf8, 0),
        };
        self.unread.extend(&start[mark..]);
        Ok(encoding)
    }

    /// The next byte, or the next pair in UTF-16. Half a pair becomes a lone surrogate, which is invalid.
    #[inline]
    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = encoding else { return Ok(Some(first.into())) };
        let join = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        Ok(Some(self.byte()?.map_or(0xd800, |second| join([first, second]))))
    }

    fn line(&mut self) -> Result<Option<String>, SourceError> {
        let encoding = match self.encoding {
            Some(Encoding::Utf32) => return Ok(None),
            Some(encoding) => encoding,
            None => self.detect()?,
        };
        self.encoding = Some(encoding);
        if encoding == Encoding::Utf32 {
            return Err(SourceError::Encoding("this text is UTF-32".to_owned()));
        }
        self.units.clear();
        while let Some(unit) = self.unit(encoding)? {
            let after_cr = std::mem::replace(&mut self.after_cr, unit == 0x0d);
            match unit {
                0x0a if after_cr => {}
                0x0a | 0x0d if self.in_long_line => self.in_long_line = false,
                0x0a | 0x0d => return self.decode(encoding).map(Some),
                _ if self.in_long_line => {}
                // The margin is for a byte-order mark; `decode` applies the exact limit.
                _ if self.units.len() >= MAX_LINE + 3 => {
                    self.in_long_line = true;
                    return Err(SourceError::TooLong);
                }
                _ => self.units.push(unit),
            }
        }
        if self.units.is_empty() { Ok(None) } else { self.decode(encoding).map(Some) }
    }

    fn decode(&self, encoding: Encoding) -> Result<String, SourceError> {
        let mut line = if encoding == Encoding::Utf8 {
            String::from_utf8(self.units.iter().map(|&unit| unit as u8).collect()).map_err(|error| {
                let byte = error.as_bytes()[error.utf8_error().valid_up_to()];
                format!("byte 0x{byte:02X} is not UTF-8: this may be Windows-1252 or another legacy encoding")
            })
        } else {
            String::from_utf16(&self.units).map_err(|_| "this line is not valid UTF-16".to_owned())
        }
        .map_err(SourceError::Encoding)?;
        if line.starts_with('\u{feff}') {
            line.remove(0);
        }
        if line.len() > MAX_LINE { Err(SourceError::TooLong) } else { Ok(line) }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, SourceError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}
