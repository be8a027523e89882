//! Sorted letters, by a sorting network.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::{GROUP, LANE, Vector, alphabet::Alphabet, fold, gather_group, high_bits, padded};
use crate::{
    letters::{Folding, sort::append_sorted},
    table::{Cell, Lines, cpu::Cpu},
};

/// `folding` must be one that drops punctuation.
pub fn sort_all(cpu: Cpu, folding: Folding, words: &Lines, keys: &mut Lines) {
    let mut group = Group {
        lanes: [[0; LANE]; GROUP],
        lengths: [0; GROUP],
        irregular: 0,
        alphabets: [None; GROUP],
    };
    // The network is one long chain of dependencies, and only a pass of its own keeps several
    // chains in flight.
    cpu.vectorize(
        #[inline(always)]
        || {
            for first in (0..words.len()).step_by(GROUP) {
                let rows = first..words.len().min(first + GROUP);
                group.fill(cpu, folding, words, rows.clone());
                group.sort(cpu);
                group.write(cpu, folding, words, rows, keys);
            }
        },
    );
}

/// Folded words, a lane each.
struct Group {
    lanes: [[u8; LANE]; GROUP],
    lengths: [u8; GROUP],
    /// A bit for each lane that does not hold its word in ASCII.
    irregular: u32,
    /// For each of those, the alphabet that it holds it in, if it holds it at all.
    alphabets: [Option<&'static Alphabet>; GROUP],
}

impl Group {
    #[inline(always)]
    fn fill(&mut self, cpu: Cpu, folding: Folding, words: &Lines, rows: Range<usize>) {
        gather_group(cpu, words, rows.clone(), &mut self.lanes);
        let mut others = 0u32;
        for (at, pair) in self.lanes.as_flattened_mut().as_chunks_mut().0.iter_mut().enumerate() {
            let bytes = Vector::load_array_ref(cpu, pair);
            let folded = fold(bytes);
            folded.store_array(pair);
            let (not_ascii, letters) = (high_bits(bytes), !high_bits(folded));
            for (lane, shift) in [(2 * at, 0), (2 * at + 1, LANE)] {
                self.lengths[lane] = ((letters >> shift) as u16).count_ones() as u8;
                others |= u32::from((not_ascii >> shift) as u16 != 0) << lane;
            }
        }
        if let Some(digraphs) = folding.digraphs {
            for (lane, row) in rows.clone().enumerate() {
                others |= u32::from(digraphs.may_be_in(words.get(row))) << lane;
            }
        }
        others &= u32::MAX >> (GROUP - rows.len());
        self.irregular = others;
        while others != 0 {
            let lane = others.trailing_zeros() as usize;
            self.encode(lane, words.get(rows.start + lane), folding);
            others &= others - 1;
        }
    }

    #[inline(never)]
    fn encode(&mut self, lane: usize, word: &[u8], folding: Folding) {
        self.alphabets[lane] = Alphabet::of(word, folding).and_then(|alphabet| {
            self.lengths[lane] = alphabet.encode(word, &mut self.lanes[lane])? as u8;
            Some(alphabet)
        });
    }

    #[inline(always)]
    fn sort(&mut self, cpu: Cpu) {
        for four in self.lanes.as_flattened_mut().as_chunks_mut().0.as_chunks_mut::<4>().0 {
            let mut vectors = [Vector::splat(cpu, 0); 4];
            for at in 0..4 {
                vectors[at] = Vector::load_array_ref(cpu, &four[at]);
            }
            sort_lanes(cpu, &mut vectors);
            for at in 0..4 {
                vectors[at].store_array(&mut four[at]);
            }
        }
    }

    #[inline(always)]
    fn write(
        &self,
        cpu: Cpu,
        folding: Folding,
        words: &Lines,
        rows: Range<usize>,
        keys: &mut Lines,
    ) {
        let (text, starts) = keys.parts_mut();
        let (mut buffer, mut length) = ([0; GROUP * (2 * LANE + 1)], 0);
        let mut ends = [Cell::ZERO; GROUP];
        for (lane, end) in ends[..rows.len()].iter_mut().enumerate() {
            let (letters, count) = (&self.lanes[lane], usize::from(self.lengths[lane]));
            if self.irregular >> lane & 1 == 0 {
                // Storing a whole lane is cheaper than a copy of unknown length.
                buffer[length..length + LANE].copy_from_slice(letters);
                length += count;
            } else if let Some(alphabet) = self.alphabets[lane] {
                length += alphabet.decode(letters, count, &mut buffer[length..]);
            } else {
                text.extend_from_slice(&buffer[..length]);
                length = 0;
                sort_alone(cpu, folding, words.get(rows.start + lane), text);
            }
            buffer[length] = b'\n';
            length += 1;
            *end = Cell::new((text.len() + length) as u32);
        }
        text.extend_from_slice(&buffer[..length]);
        starts.extend_from_slice(&ends[..rows.len()]);
    }
}

/// A word that no lane could take: across a whole vector if it fits, or else the plain way.
#[inline(never)]
fn sort_alone(cpu: Cpu, folding: Folding, word: &[u8], out: &mut Vec<u8>) {
    let mut bytes = [0; 2 * LANE];
    if word.len() <= 2 * LANE && word.is_ascii() && folding.digraphs.is_none() {
        let (sorted, count) = cpu.vectorize(
            #[inline(always)]
            || {
                let folded = fold(Vector::load_array(cpu, padded(word)));
                (sort_vector(cpu, folded), high_bits(folded).count_zeros() as usize)
            },
        );
        out.extend_from_slice(&sorted[..count]);
    } else if let Some(alphabet) = Alphabet::of(word, folding)
        && let Some(count) = alphabet.encode(word, &mut bytes)
    {
        let sorted = cpu.vectorize(
            #[inline(always)]
            || sort_vector(cpu, Vector::load_array(cpu, bytes)),
        );
        let mut text = [0; 4 * LANE];
        let length = alphabet.decode(&sorted, count, &mut text);
        out.extend_from_slice(&text[..length]);
    } else {
        append_sorted(folding, word, out);
    }
}

/// One step of a bitonic sorting network: each byte meets the one at its position XOR `PARTNER`,
/// and the later of the two takes the greater value.
#[inline(always)]
fn exchange<const PARTNER: u8>(cpu: Cpu, vectors: &mut [Vector]) {
    let partners = Vector::load_array(cpu, const { positions(PARTNER) });
    let takes_greater = Vector::load_array(cpu, const { positions(0) }).simd_gt(partners);
    for bytes in vectors {
        let others = bytes.swizzle_dyn_within_blocks(partners);
        *bytes = takes_greater.select(bytes.max(others), bytes.min(others));
    }
}

/// Each byte's position in its lane, XOR `flip`.
const fn positions(flip: u8) -> [u8; 2 * LANE] {
    let mut positions = [0; 2 * LANE];
    let mut at = 0;
    while at < positions.len() {
        positions[at] = (at % LANE) as u8 ^ flip;
        at += 1;
    }
    positions
}

/// Runs the steps of a network, given by their partners.
macro_rules! network {
    ($cpu:ident, $vectors:expr, $($partner:literal)+) => {
        $(exchange::<$partner>($cpu, $vectors);)+
    };
}

#[inline(always)]
fn sort_lanes(cpu: Cpu, vectors: &mut [Vector]) {
    network!(cpu, vectors, 1  3 1  7 2 1  15 4 2 1);
}

/// Sorts the two lanes, and merges them into one run.
#[inline(always)]
fn sort_vector(cpu: Cpu, bytes: Vector) -> [u8; 2 * LANE] {
    let mut vectors = [bytes];
    sort_lanes(cpu, &mut vectors);
    let (low, high) = vectors[0].split();
    vectors[0] = low.min(high.reverse()).combine(high.max(low.reverse()));
    network!(cpu, &mut vectors, 8 4 2 1);
    vectors[0].to_array()
}
