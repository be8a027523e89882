//! Text that is seldom read, and so is stored compressed.

use std::{io::Write, slice};

use flate2::{Compression, Decompress, FlushDecompress, write::DeflateEncoder};

use super::{Bytes, Lines, Packed, lines::append_short, sorted::common_length, stored};

/// So many bytes of a line fit in a register, where the next line finds what it shares.
const HEAD: usize = size_of::<u128>();

pub struct Deflated {
    shared: Packed,
    rests: Bytes,
    /// Of the rests, once inflated.
    size: u32,
}
stored!(Deflated { shared, rests, size });

impl Deflated {
    /// Sorted lines start alike, so each is written as the number of bytes that it shares with the
    /// one before, and the rest.
    pub fn new(lines: &Lines) -> Deflated {
        let (mut shared, mut rests, mut last) = (Vec::new(), Vec::new(), &b""[..]);
        for line in lines.iter() {
            let length = common_length(line, last).min(HEAD - 1);
            shared.push(length);
            rests.extend(line[length..].iter().chain(b"\n"));
            last = line;
        }
        // The last line too must have a whole head to read.
        rests.extend([b'\n'; HEAD]);
        Deflated {
            shared: shared.into_iter().collect(),
            rests: deflate(&rests),
            size: rests.len() as u32,
        }
    }

    /// One for each so many of `lines`.
    pub fn in_blocks(lines: &Lines, size: usize) -> Vec<Deflated> {
        let lines = Vec::from_iter(lines.iter());
        lines.chunks(size).map(|block| Deflated::new(&block.iter().collect())).collect()
    }

    pub fn inflate(&self) -> Lines {
        Deflated::inflate_all(slice::from_ref(self))
    }

    pub fn inflate_all(blocks: &[Deflated]) -> Lines {
        let mut lines = Lines::default();
        blocks.iter().for_each(|block| block.reader().append_to(block.shared.len(), &mut lines));
        lines
    }

    pub fn reader(&self) -> Inflater {
        let mut rests = Lines::default();
        rests.extend_with(|text| *text = inflate(&self.rests, self.size as usize));
        Inflater { shared: self.shared.clone(), rests, next: 0, head: 0 }
    }
}

/// Gives the lines a few at a time.
pub struct Inflater {
    shared: Packed,
    rests: Lines,
    next: usize,
    /// The start of the last line.
    head: u128,
}

impl Inflater {
    /// Adds the next `count` lines.
    pub fn append_to(&mut self, count: usize, lines: &mut Lines) {
        let Inflater { shared, rests, next, head } = self;
        let (rows, all) = (*next..*next + count, rests.text());
        let mut last = *head;
        lines.extend_by(rows.clone().zip(rests.spans_of(rows)), |(row, rest), text| {
            let (shared, first) = (shared.get(row), all[rest.start..].first_chunk());
            let end = text.len() + shared;
            text.extend_from_slice(&last.to_le_bytes());
            text.truncate(end);
            append_short(all, rest, text);
            let first = u128::from_le_bytes(*first.expect("it is padded"));
            last = last & !(u128::MAX << (8 * shared)) | first << (8 * shared);
        });
        (*head, *next) = (last, *next + count);
    }
}

fn deflate(bytes: &[u8]) -> Bytes {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("a Vec takes any write").into()
}

/// With room for all of it, the decoder needs no window of its own.
fn inflate(deflated: &[u8], size: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(size);
    let outcome =
        Decompress::new(false).decompress_vec(deflated, &mut bytes, FlushDecompress::Finish);
    outcome.expect("`deflate` wrote it");
    bytes
}
