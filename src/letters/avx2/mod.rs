//! ASCII words in vector registers: two of up to 16 bytes at once, or one of up to 32. These are
//! the twins of `sort::sort_all_plainly` and `Sums::sift_plainly`.
#![allow(unsafe_code)]

mod sort;
mod sums;

use std::{arch::x86_64::*, ops::Range};

use zerocopy::transmute;

pub(super) use self::{sort::sort_all, sums::sift};
use crate::table::Lines;

const LANE: usize = 16;
/// The words that are gathered at a time.
const GROUP: usize = 32;
/// Neither ASCII nor the start of a character.
const UNFIT: u8 = 0x80;

/// Each word in a lane, followed by zeros, which are no letters. A word that is too long, or too
/// near the end of the text for a whole load, fills its lane with `UNFIT`.
#[inline]
#[target_feature(enable = "avx2")]
fn gather_group(words: &Lines, rows: Range<usize>, lanes: &mut [[u8; LANE]; GROUP]) {
    let text = words.text();
    for (lane, span) in lanes.iter_mut().zip(words.spans_of(rows)) {
        match text.get(span.start..span.start + LANE).and_then(<[u8]>::first_chunk::<LANE>) {
            Some(&bytes) if span.end - span.start <= LANE => {
                let length = _mm_set1_epi8((span.end - span.start) as i8);
                let own = _mm_cmpgt_epi8(length, _mm256_castsi256_si128(POSITIONS));
                *lane = transmute!(_mm_and_si128(transmute!(bytes), own));
            }
            _ => *lane = [UNFIT; LANE],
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

const POSITIONS: __m256i = from_array(positions(2 * LANE, 0));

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
const fn from_array(bytes: [u8; 2 * LANE]) -> __m256i {
    transmute!(bytes)
}

#[inline]
const fn to_array(vector: __m256i) -> [u8; 2 * LANE] {
    transmute!(vector)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{
        letters::{Folding, Sums, sort::sort_all_plainly},
        table::Avx2,
    };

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
            let avx2 = Avx2::required();
            let prefix = |length| source.chars().take(length).collect::<String>();
            for folding in [Folding::STANDARD, Folding::KEEP_ACCENTS] {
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
