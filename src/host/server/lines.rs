//! The wire of `nc`: UTF-8 lines over a stream.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use futures_util::StreamExt;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder, Framed, LinesCodec, LinesCodecError};

use super::connection::{self, BadLine, Incoming};
use super::hall::Hall;
use crate::language::MAX_LINE;

/// The bytes that each of a connection's two buffers starts with.
const BUFFER: usize = 2048;

/// A [`LinesCodec`] for which a bad line is not the end of the stream.
struct Codec(LinesCodec);

pub(crate) async fn serve(hall: Arc<Hall>, stream: impl AsyncRead + AsyncWrite + Unpin, ip: IpAddr) {
    // The codec counts a carriage return as part of the line.
    let codec = Codec(LinesCodec::new_with_max_length(MAX_LINE + 1));
    let (outgoing, incoming) = Framed::with_capacity(stream, codec, BUFFER).split();
    let address = ip.into();
    let share = hall.connections.take(address);
    connection::serve(hall, incoming, outgoing, address, share).await;
}

impl Decoder for Codec {
    type Item = Incoming;
    type Error = io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Incoming>> {
        let line = match self.0.decode(bytes) {
            Ok(None) => return Ok(None),
            Ok(Some(line)) if line.len() <= MAX_LINE => Ok(line),
            Ok(Some(_)) | Err(LinesCodecError::MaxLineLengthExceeded) => Err(BadLine::TooLong),
            Err(LinesCodecError::Io(_)) => Err(BadLine::NotUtf8),
        };
        Ok(Some(Incoming::Line(line)))
    }

    /// Half a line is no command: `kick Anna` may have been cut to `kick Ann`.
    fn decode_eof(&mut self, bytes: &mut BytesMut) -> io::Result<Option<Incoming>> {
        self.decode(bytes)
    }
}

impl Encoder<String> for Codec {
    type Error = io::Error;

    fn encode(&mut self, text: String, bytes: &mut BytesMut) -> io::Result<()> {
        self.0.encode(text, bytes).map_err(io::Error::other)
    }
}
