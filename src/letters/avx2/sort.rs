//! Sorted letters, by a sorting network.

use std::{arch::x86_64::*, mem::MaybeUninit, ops::Range};

use super::{GROUP, LANE, POSITIONS, UNFIT, fold, from_array, gather_group, positions, to_array};
use crate::{
    letters::{Folding, sort_folded},
    table::{Avx2, Cell, Lines},
};

const LANE_POSITIONS: __m256i = from_array(positions(LANE, 0));

/// `folding` must be one that drops punctuation.
pub fn sort_all(_proof: Avx2, folding: Folding, words: &Lines, keys: &mut Lines) {
    // SAFETY: an `Avx2` exists only on a CPU that has the features.
    unsafe { sort_groups(folding, words, keys) }
}

/// Works through a group of words in three passes: gather, sort, write. The sorting network is
/// one long chain of dependencies, and only a pass of its own keeps several chains in flight.
#[target_feature(enable = "avx2,popcnt")]
fn sort_groups(folding: Folding, words: &Lines, keys: &mut Lines) {
    let (text, mut lanes) = (words.text(), [[0; LANE]; GROUP]);
    for first in (0..words.len()).step_by(GROUP) {
        let count = GROUP.min(words.len() - first);
        gather_group(words, first..first + count, &mut lanes);
        let masks = sort_group(folding, &mut lanes);

        let mut ends = [Cell::ZERO; GROUP];
        let (key_text, starts) = keys.parts_mut();
        let mut row = 0;
        while row < count {
            let rest = row..count;
            row +=
                push_lanes(&lanes[rest.clone()], &masks[rest.clone()], key_text, &mut ends[rest]);
            if row < count {
                let span = words.span(first + row);
                sort_alone(folding, text, span, key_text);
                key_text.push(b'\n');
                ends[row] = Cell::new(key_text.len() as u32);
                row += 1;
            }
        }
        starts.extend_from_slice(&ends[..count]);
    }
}

/// A bit for each byte of a lane.
#[derive(Clone, Copy, Default)]
struct Masks {
    letters: u16,
    not_ascii: u16,
}

/// Folds and sorts each lane.
#[inline]
#[target_feature(enable = "avx2")]
fn sort_group(folding: Folding, lanes: &mut [[u8; LANE]; GROUP]) -> [Masks; GROUP] {
    let bytes = lanes.as_flattened_mut();
    folding.overwrite_accents(bytes);
    let mut masks = [Masks::default(); GROUP];
    let fours = bytes.as_chunks_mut::<{ 2 * LANE }>().0.as_chunks_mut::<4>().0;
    for (four, masks) in fours.iter_mut().zip(masks.as_chunks_mut::<8>().0) {
        // Plain loops: a closure here has the target features, so `array::map` cannot inline it.
        let mut vectors = [_mm256_setzero_si256(); 4];
        for at in 0..4 {
            vectors[at] = from_array(four[at]);
            let not_ascii = _mm256_movemask_epi8(vectors[at]) as u32;
            let letters = fold(&mut vectors[at]);
            masks[2 * at] = Masks { letters: letters as u16, not_ascii: not_ascii as u16 };
            masks[2 * at + 1] =
                Masks { letters: (letters >> LANE) as u16, not_ascii: (not_ascii >> LANE) as u16 };
        }
        sort_lanes(&mut vectors);
        *four = vectors.map(to_array);
    }
    masks
}

/// Appends the letters of each lane as a line, up to the first lane that is not ASCII, and
/// returns how many that was. Storing a whole lane is cheaper than a copy of unknown length.
#[inline]
#[target_feature(enable = "popcnt")]
fn push_lanes(
    lanes: &[[u8; LANE]],
    masks: &[Masks],
    text: &mut Vec<u8>,
    ends: &mut [Cell],
) -> usize {
    text.reserve(GROUP * (LANE + 1));
    let (start, mut written, mut count) = (text.len(), 0, 0);
    let spare = text.spare_capacity_mut();
    for ((lane, masks), end) in lanes.iter().zip(masks).zip(ends) {
        if masks.not_ascii != 0 {
            break;
        }
        let (room, length) = (&mut spare[written..][..=LANE], masks.letters.count_ones() as usize);
        room[..LANE].copy_from_slice(&lane.map(MaybeUninit::new));
        room[length].write(b'\n');
        written += length + 1;
        *end = Cell::new((start + written) as u32);
        count += 1;
    }
    // SAFETY: each step wrote all the bytes that it counted, and within the spare capacity.
    unsafe { text.set_len(start + written) };
    count
}

/// A word that no lane could take: across a whole vector if it fits, or else the plain way.
#[inline(never)]
#[target_feature(enable = "avx2,popcnt")]
fn sort_alone(folding: Folding, text: &[u8], span: Range<usize>, out: &mut Vec<u8>) {
    let start = out.len();
    let mut bytes = [UNFIT; 2 * LANE];
    if let Some(&loaded) = text[span.start..].first_chunk().filter(|_| span.len() <= 2 * LANE) {
        let own = _mm256_cmpgt_epi8(_mm256_set1_epi8(span.len() as i8), POSITIONS);
        bytes = to_array(_mm256_and_si256(from_array(loaded), own));
    }
    let is_ascii = |bytes| _mm256_movemask_epi8(from_array(bytes)) == 0;
    if !is_ascii(bytes) {
        folding.overwrite_accents(&mut bytes);
    }
    if !is_ascii(bytes) {
        folding.append(&text[span], out);
        return sort_folded(&mut out[start..]);
    }
    let mut vectors = [from_array(bytes)];
    let kept = fold(&mut vectors[0]);
    sort_lanes(&mut vectors);
    merge_lanes(&mut vectors);
    out.extend_from_slice(&to_array(vectors[0]));
    out.truncate(start + kept.count_ones() as usize);
}

/// One step of a bitonic sorting network: each byte meets the one at its position XOR `PARTNER`,
/// and the later of the two takes the greater value.
#[inline]
#[target_feature(enable = "avx2")]
fn exchange<const PARTNER: u8, const N: usize>(vectors: &mut [__m256i; N]) {
    let partners = const { from_array(positions(LANE, PARTNER)) };
    let takes_greater = _mm256_cmpgt_epi8(LANE_POSITIONS, partners);
    for bytes in vectors {
        let others = _mm256_shuffle_epi8(*bytes, partners);
        let (lesser, greater) = (_mm256_min_epu8(*bytes, others), _mm256_max_epu8(*bytes, others));
        *bytes = _mm256_blendv_epi8(lesser, greater, takes_greater);
    }
}

/// Runs the steps of a network, given by their partners.
macro_rules! network {
    ($vectors:ident, $count:tt: $($partner:literal)+) => {
        $(exchange::<$partner, $count>($vectors);)+
    };
}

#[inline]
#[target_feature(enable = "avx2")]
fn sort_lanes<const N: usize>(vectors: &mut [__m256i; N]) {
    network!(vectors, N: 1  3 1  7 2 1  15 4 2 1);
}

/// Merges two sorted lanes into one run of 32.
#[inline]
#[target_feature(enable = "avx2")]
fn merge_lanes(vectors: &mut [__m256i; 1]) {
    let [bytes] = *vectors;
    let swapped = _mm256_permute2x128_si256::<1>(bytes, bytes);
    let reversed = _mm256_shuffle_epi8(swapped, const { from_array(positions(LANE, 15)) });
    let (lesser, greater) = (_mm256_min_epu8(bytes, reversed), _mm256_max_epu8(bytes, reversed));
    *vectors = [_mm256_blend_epi32::<0xf0>(lesser, greater)];
    network!(vectors, 1: 8 4 2 1);
}
