//! Telling anagrams without sorting their letters.

use super::sort_folded;
use crate::table::Lines;

/// For each byte, from SplitMix64. A line feed weighs nothing.
const WEIGHTS: [u64; 256] = {
    let (mut weights, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let mut bits = (byte as u64 ^ b'\n' as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        weights[byte] = bits ^ bits >> 31;
        byte += 1;
    }
    weights
};

/// A hash of folded text that its anagrams share. To add or drop a letter is to add or subtract
/// that letter's sum, with wrapping.
#[inline]
pub fn letter_sum(folded: &[u8]) -> u64 {
    folded.iter().fold(0, |sum, &byte| sum.wrapping_add(WEIGHTS[usize::from(byte)]))
}

/// Replaces `sums` with that of each line. One loop over all of the text mispredicts no line's end.
pub fn letter_sums(folded: &Lines, sums: &mut Vec<u64>) {
    sums.clear();
    sums.resize(folded.len(), 0);
    let (mut total, mut line, totals) = (0u64, 0, &mut sums[..]);
    for &byte in folded.text() {
        total = total.wrapping_add(WEIGHTS[usize::from(byte)]);
        totals[line] = total;
        line += usize::from(byte == b'\n');
    }
    let mut before = 0;
    for sum in sums {
        (*sum, before) = (sum.wrapping_sub(before), *sum);
    }
}

/// Whether two folded words have the same letters. `keys` are buffers.
#[inline]
pub fn are_anagrams(first: &[u8], second: &[u8], keys: &mut [Vec<u8>; 2]) -> bool {
    first.len() == second.len()
        && (first == second || {
            for (word, key) in [first, second].into_iter().zip(&mut *keys) {
                word.clone_into(key);
                sort_folded(key);
            }
            keys[0] == keys[1]
        })
}
