//! Text that is seldom read, and so is stored compressed.

use std::{
    io::{Read, Write},
    iter,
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
        let (mut lines, mut reader) = (Lines::default(), self.reader());
        reader.append_to(reader.shared.len(), &mut lines);
        lines
    }

    pub fn reader(&self) -> Inflater {
        let mut rests = Lines::default();
        rests.extend_with(|text| *text = inflate(&self.rests));
        Inflater { shared: inflate(&self.shared), rests, next: 0, line: Vec::new() }
    }
}

/// Gives the lines a few at a time.
pub struct Inflater {
    shared: Vec<u8>,
    rests: Lines,
    next: usize,
    line: Vec<u8>,
}

impl Inflater {
    /// Adds the next `count` lines.
    pub fn append_to(&mut self, count: usize, lines: &mut Lines) {
        let Inflater { shared, rests, next, line } = self;
        for (at, &shared) in (*next..).zip(&shared[*next..*next + count]) {
            line.truncate(shared.into());
            rests.append_line_to(at, line);
            // With room after it, a short line is copied without a call.
            let length = line.len();
            line.extend_from_slice(&[0; 32]);
            lines.extend_from_stretches(line, iter::once(0..length));
        }
        *next += count;
    }
}

fn deflate(bytes: &[u8]) -> Bytes {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes any write").into()
}

fn inflate(deflated: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(3 * deflated.len());
    DeflateDecoder::new(deflated).read_to_end(&mut bytes).expect("`deflate` wrote it");
    bytes
}
