//! Text that is seldom read, and so is stored compressed.

use std::{
    io::{Read, Write},
    mem,
};

use flate2::{Compression, bufread::DeflateDecoder, write::DeflateEncoder};

use super::{Bytes, Lines, stored};

pub struct Deflated {
    shared: Bytes,
    rests: Bytes,
}
stored!(Deflated { shared, rests });

impl Deflated {
    /// Sorted lines start alike, so each is written as the number of bytes that it shares with the
    /// one before, and the rest.
    pub fn new(lines: &Lines) -> Deflated {
        let (mut shared, mut rests, mut last) = (Vec::new(), Vec::new(), &b""[..]);
        for line in lines.iter() {
            let length = line.iter().zip(last).take(255).take_while(|(a, b)| a == b).count();
            shared.push(length as u8);
            rests.extend(line[length..].iter().chain(b"\n"));
            last = line;
        }
        Deflated { shared: deflate(&shared), rests: deflate(&rests) }
    }

    pub fn inflate(&self) -> Lines {
        let (mut lines, mut rests, mut last) = (Lines::default(), Lines::default(), 0);
        rests.extend_with(|text| *text = inflate(&self.rests));
        for (at, shared) in inflate(&self.shared).into_iter().enumerate() {
            lines.push_with(|text| {
                let start = mem::replace(&mut last, text.len());
                text.extend_from_within(start..start + usize::from(shared));
                rests.append_line_to(at, text);
            });
        }
        lines
    }
}

fn deflate(bytes: &[u8]) -> Bytes {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes any write").into()
}

fn inflate(deflated: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(deflated).read_to_end(&mut bytes).expect("`deflate` wrote it");
    bytes
}
