//! ASCII words in vector registers: two of up to 16 bytes at once, or one of up to 32. These are
//! the twins of `sort::sort_all_plainly` and `Sums::sift_plainly`.
#![allow(unsafe_code)]

use std::{
    arch::x86_64::*,
    array,
    mem::{MaybeUninit, transmute},
    ops::Range,
};

use super::{Folding, Sums, sort_folded, sums};
use crate::table::{Avx2, Lines};

const LANE: usize = 16;
/// The words that are gathered at a time.
const GROUP: usize = 32;
/// Neither ASCII nor the start of a character.
const UNFIT: u8 = 0x80;

/// `folding` must be one that drops punctuation.
pub(super) fn sort_all(_proof: Avx2, folding: Folding, words: &Lines, keys: &mut Lines) {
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

        let mut ends = [[0; 4]; GROUP];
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
                ends[row] = (key_text.len() as u32).to_le_bytes();
                row += 1;
            }
        }
        starts.extend_from_slice(&ends[..count]);
    }
}

/// Each word in a lane, followed by zeros, which are no letters. A word that is too long, or too
/// near the end of the text for a whole load, fills its lane with `UNFIT`.
#[inline]
#[target_feature(enable = "avx2")]
fn gather_group(words: &Lines, rows: Range<usize>, lanes: &mut [[u8; LANE]; GROUP]) {
    let text = words.text();
    for (lane, span) in lanes.iter_mut().zip(words.spans_of(rows)) {
        match text.get(span.start..span.start + LANE).and_then(<[u8]>::first_chunk) {
            Some(&bytes) if span.end - span.start <= LANE => {
                let length = _mm_set1_epi8((span.end - span.start) as i8);
                let own = _mm_cmpgt_epi8(length, _mm256_castsi256_si128(POSITIONS));
                *lane = to_lane(_mm_and_si128(from_lane(bytes), own));
            }
            _ => *lane = [UNFIT; LANE],
        }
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
    ends: &mut [[u8; 4]],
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
        *end = ((start + written) as u32).to_le_bytes();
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

pub(super) fn sift(_proof: Avx2, sums: &Sums, words: &Lines, kept: &mut Lines) {
    // SAFETY: an `Avx2` exists only on a CPU that has the features.
    unsafe { sift_groups(sums, words, kept) }
}

#[target_feature(enable = "avx2")]
fn sift_groups(sums: &Sums, words: &Lines, kept: &mut Lines) {
    let [low_weights, high_weights] = [sums::LOW_WEIGHTS, sums::HIGH_WEIGHTS].map(in_both_lanes);
    let mut lanes = [[0; LANE]; GROUP];
    for first in (0..words.len()).step_by(GROUP) {
        let rows = first..words.len().min(first + GROUP);
        gather_group(words, rows.clone(), &mut lanes);
        let mut admitted = 0u32;
        for &pair in lanes.as_flattened().as_chunks().0.iter().rev() {
            let mut bytes = from_array(pair);
            let not_ascii = _mm256_movemask_epi8(bytes) as u32;
            // What folding drops has its high bit set, for which a shuffle gives zero.
            fold(&mut bytes);
            let high_halves = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), _mm256_set1_epi8(15));
            let weights = _mm256_add_epi8(
                _mm256_shuffle_epi8(low_weights, bytes),
                _mm256_shuffle_epi8(high_weights, high_halves),
            );
            let quarters = _mm256_sad_epu8(weights, _mm256_setzero_si256());
            let halves = _mm256_add_epi32(quarters, _mm256_shuffle_epi32::<2>(quarters));
            let [low, high] =
                [_mm256_extract_epi32::<0>(halves), _mm256_extract_epi32::<4>(halves)];
            for (sum, not_ascii) in [(high, not_ascii >> LANE), (low, not_ascii & 0xffff)] {
                let is_marked = sums.is_marked[sum as usize % sums.is_marked.len()];
                admitted = admitted << 1 | u32::from(is_marked | (not_ascii != 0));
            }
        }
        while admitted != 0 {
            let row = first + admitted.trailing_zeros() as usize;
            // The last few words of a text are unfit whatever they are.
            let is_sure = lanes[row - first][0] != UNFIT;
            if rows.contains(&row) && (is_sure || sums.admits(words.get(row))) {
                kept.push_line_of(words, row);
            }
            admitted &= admitted - 1;
        }
    }
}

/// Lowers the letters and keeps the digits. The rest become 0xFF, which sorts last. Returns a bit
/// for each byte that was kept.
#[inline]
#[target_feature(enable = "avx2")]
fn fold(bytes: &mut __m256i) -> u32 {
    // Moving a range to the bottom of the signed bytes makes it one comparison.
    let outside = |bytes, first: u8, count: i8| {
        let moved = _mm256_add_epi8(bytes, _mm256_set1_epi8((0x80 - first) as i8));
        _mm256_cmpgt_epi8(moved, _mm256_set1_epi8(i8::MIN + count - 1))
    };
    // Digits have this bit already.
    let lower = _mm256_or_si256(*bytes, _mm256_set1_epi8(0x20));
    let dropped = _mm256_and_si256(outside(lower, b'a', 26), outside(*bytes, b'0', 10));
    *bytes = _mm256_or_si256(lower, dropped);
    !_mm256_movemask_epi8(dropped) as u32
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

const POSITIONS: __m256i = from_array(positions(2 * LANE, 0));
const LANE_POSITIONS: __m256i = from_array(positions(LANE, 0));

/// Each byte's position modulo `period`, XOR `flip`.
const fn positions(period: usize, flip: u8) -> [u8; 2 * LANE] {
    let mut positions = [0; 2 * LANE];
    let mut at = 0;
    while at < positions.len() {
        positions[at] = (at % period) as u8 ^ flip;
        at += 1;
    }
    positions
}

#[inline]
fn in_both_lanes(lane: [u8; LANE]) -> __m256i {
    from_array(array::from_fn(|at| lane[at % LANE]))
}

#[inline]
const fn from_lane(bytes: [u8; LANE]) -> __m128i {
    // SAFETY: the sizes match, and any bits are a valid vector.
    unsafe { transmute(bytes) }
}

#[inline]
const fn to_lane(vector: __m128i) -> [u8; LANE] {
    // SAFETY: the sizes match, and any bits are valid bytes.
    unsafe { transmute(vector) }
}

#[inline]
const fn from_array(bytes: [u8; 2 * LANE]) -> __m256i {
    // SAFETY: the sizes match, and any bits are a valid vector.
    unsafe { transmute(bytes) }
}

#[inline]
const fn to_array(vector: __m256i) -> [u8; 2 * LANE] {
    // SAFETY: the sizes match, and any bits are valid bytes.
    unsafe { transmute(vector) }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{super::sort::sort_all_plainly, *};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 48,
            rng_seed: RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn twins_agree_at_every_length_and_offset(
            source in "[\\x01-\\x09\\x0b-\\x7f]{40}|[a-zA-Z0-9]{40}|[a-zéÜß']{40}|[a-zя ]{40}"
        ) {
            let Some(avx2) = Avx2::detect() else { return Ok(()) };
            let prefix = |length| source.chars().take(length).collect::<String>();
            for folding in [Folding::Standard, Folding::KeepAccents] {
                for (offset, length) in (0..=33).flat_map(|o| (0..=40).map(move |l| (o, l))) {
                    // The word is tried in both lanes, and at the very end of the text.
                    let order = [offset, length, length, offset, 40, length];
                    let words: Lines = order.into_iter().map(prefix).collect();
                    let (mut fast, mut plain) = (Lines::default(), Lines::default());
                    sort_all(avx2, folding, &words, &mut fast);
                    sort_all_plainly(folding, &words, &mut plain);
                    prop_assert_eq!(&fast, &plain);

                    let sums = Sums::of(&[plain.get(0)].into_iter().collect());
                    let (mut fast, mut plain) = (Lines::default(), Lines::default());
                    sift(avx2, &sums, &words, &mut fast);
                    sums.sift_plainly(&words, &mut plain);
                    prop_assert_eq!(plain.get(0), words.get(0));
                    prop_assert_eq!(fast, plain);
                }
            }
        }
    }
}
