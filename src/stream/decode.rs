//! From bytes to UTF-8. flate2 undoes gzip, and `encoding_rs_io` any other encoding.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::error::{Error, Result};

pub type ByteStream = Box<dyn Read + Send>;
pub type Encoding = &'static encoding_rs::Encoding;

pub(super) const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
const GZIP: [u8; 2] = [0x1f, 0x8b];

/// Looks a name up in the WHATWG's list.
pub fn encoding_named(name: &str) -> Result<Encoding> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
        Error::new("unknown encoding; try a name such as utf-16le, windows-1251 or koi8-r")
    })
}

/// The text of `bytes`, and the encoding that it is decoded from, in which case each fault has
/// become U+FFFD. Without one, the bytes pass as they are.
pub(super) fn decode(
    bytes: ByteStream,
    named: Option<Encoding>,
) -> io::Result<(ByteStream, Option<Encoding>)> {
    let (start, bytes) = match peek(bytes)? {
        (start, bytes) if start == GZIP => peek(Box::new(MultiGzDecoder::new(bytes)))?,
        uncompressed => uncompressed,
    };
    let named = named.filter(|&encoding| encoding != encoding_rs::UTF_8);
    // The decoder waits for the three bytes of a mark, and a coprocess may send only `a\n`. So it
    // gets one to throw away.
    let is_short = start.iter().any(|byte| b"\r\n".contains(byte));
    let filler = if is_short { BYTE_ORDER_MARK } else { b"" };
    let text = DecodeReaderBytesBuilder::new()
        .encoding(named)
        .utf8_passthru(named.is_none())
        .bom_override(true)
        .bom_sniffing(!is_short)
        .strip_bom(true)
        .build(filler.chain(bytes));
    let marked = encoding_rs::Encoding::for_bom(&start).map(|(encoding, _)| encoding);
    Ok((Box::new(text), marked.or(named)))
}

/// The first two bytes, and all of them.
fn peek(mut bytes: ByteStream) -> io::Result<(Vec<u8>, ByteStream)> {
    let mut start = Vec::new();
    bytes.by_ref().take(2).read_to_end(&mut start)?;
    // A terminal would be asked for its end of file a second time.
    let rest: ByteStream = if start.len() < 2 { Box::new(io::empty()) } else { bytes };
    Ok((start.clone(), Box::new(Cursor::new(start).chain(rest))))
}

/// flate2's errors do not all say that they are about gzip.
pub(super) fn explain(error: &io::Error) -> Error {
    match error.kind() {
        _ if error.raw_os_error().is_some() => Error::reading(error),
        io::ErrorKind::UnexpectedEof => Error::new("the gzip data is cut short"),
        _ => Error::new(format_args!("the gzip data is damaged ({error})")),
    }
}
