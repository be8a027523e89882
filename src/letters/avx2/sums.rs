//! Sifting words by the sums of their letters.

use std::{arch::x86_64::*, array};

use super::{GROUP, LANE, UNFIT, fold, from_array, gather_group};
use crate::{
    letters::{Sums, sums},
    table::{Avx2, Lines},
};

pub fn sift(_proof: Avx2, sums: &Sums, words: &Lines, kept: &mut Lines) {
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

#[inline]
fn in_both_lanes(lane: [u8; LANE]) -> __m256i {
    from_array(array::from_fn(|at| lane[at % LANE]))
}
