//! Decoding a stream to UTF-8, strictly and without reading ahead.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Decoder, DecoderResult};

use super::ByteStream;
use crate::error::{Error, Result};

pub type Encoding = &'static encoding_rs::Encoding;

/// Looks a name up in the WHATWG's list, with or without its hyphens.
pub fn encoding_named(name: &str) -> Result<Encoding> {
    let lower = name.to_ascii_lowercase();
    let spellings = [
        lower.replace('_', "-"),
        lower.replace(['-', '_'], ""),
        lower.replacen("utf", "utf-", 1),
        lower.replace("macroman", "macintosh"),
    ];
    let known = |label: &String| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
    spellings.iter().find_map(known).ok_or_else(|| {
        Error::new("unknown encoding; try a name such as utf-16le, windows-1251 or koi8-r")
    })
}

pub(super) struct Transcoder {
    bytes: BufReader<ByteStream>,
    decoder: Decoder,
    state: State,
}

enum State {
    Decoding,
    /// The text before the fault has been handed out; the fault comes next.
    Malformed,
    Finished,
}

impl Transcoder {
    /// A byte-order mark overrules `encoding`.
    pub(super) fn new(bytes: ByteStream, encoding: Encoding) -> Transcoder {
        let bytes = BufReader::with_capacity(32 << 10, bytes);
        Transcoder { bytes, decoder: encoding.new_decoder(), state: State::Decoding }
    }
}

impl Read for Transcoder {
    /// `text` must have room for a few characters; the reader's buffer always has.
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.state {
                State::Decoding => {}
                State::Finished => return Ok(0),
                State::Malformed => {
                    let name = self.decoder.encoding().name();
                    return Err(io::Error::other(format!(
                        "binary data, or text that is not valid {name}; --encoding names another"
                    )));
                }
            }
            let bytes = self.bytes.fill_buf()?;
            let last = bytes.is_empty();
            let (outcome, read, written) =
                self.decoder.decode_to_utf8_without_replacement(bytes, text, last);
            self.bytes.consume(read);
            self.state = match outcome {
                DecoderResult::Malformed(..) => State::Malformed,
                DecoderResult::InputEmpty if last => State::Finished,
                _ => State::Decoding,
            };
            if written > 0 {
                return Ok(written);
            }
        }
    }
}
