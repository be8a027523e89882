//! Text that is seldom read, and so is stored compressed.

use std::io::{Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::{Bytes, Lines, stored};

pub struct Deflated {
    bytes: Bytes,
}
stored!(Deflated { bytes });

impl Deflated {
    pub fn new(lines: &Lines) -> Deflated {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
        let bytes = encoder.write_all(lines.text()).and_then(|()| encoder.finish());
        Deflated { bytes: bytes.expect("a Vec takes any write").into() }
    }

    pub fn inflate(&self) -> Lines {
        let mut lines = Lines::default();
        lines.extend_with(|text| {
            DeflateDecoder::new(&self.bytes[..]).read_to_end(text).expect("`new` wrote it");
        });
        lines
    }
}
