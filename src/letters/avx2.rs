//! Folding and sorting ASCII words in vector registers: two words of up to 16 bytes at once, or
//! one of up to 32. The plain twin is `sort::sort_all_plainly`.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, mem::transmute, ops::Range};

use super::{Folding, sort_folded};
use crate::table::{Avx2, Lines};

const LANE: usize = 16;

/// `folding` must be one that drops punctuation.
pub(super) fn sort_all(_proof: Avx2, folding: Folding, words: &Lines, keys: &mut Lines) {
    // SAFETY: an `Avx2` exists only on a CPU that has the features.
    unsafe { sort_pairs(folding, words, keys) }
}

#[target_feature(enable = "avx2,popcnt")]
fn sort_pairs(folding: Folding, words: &Lines, keys: &mut Lines) {
    let text = words.text();
    let mut spans = words.spans();
    while let Some(first) = spans.next() {
        let second = spans.next();
        match second.clone().and_then(|second| load_pair(text, first.clone(), second)) {
            Some((bytes, lengths)) => {
                let (folded, kept) = fold(bytes, _mm256_cmpgt_epi8(lengths, LANE_POSITIONS));
                let sorted = to_array(sort_lanes(folded));
                let (key_text, starts) = keys.parts_mut();
                key_text.reserve(2 * (LANE + 1));
                let lanes = sorted.as_chunks::<LANE>().0;
                let ends = [(&lanes[0], kept as u16), (&lanes[1], (kept >> LANE) as u16)]
                    .map(|(lane, kept)| push_line(key_text, lane, kept.count_ones() as usize));
                starts.extend(ends.map(u32::to_le_bytes));
            }
            None => {
                for span in [Some(first), second].into_iter().flatten() {
                    keys.push_with(|key_text| sort_one(folding, &text[span], key_text));
                }
            }
        }
    }
}

/// Two short ASCII words, a lane each with whatever follows them, and their lengths.
#[inline]
#[target_feature(enable = "avx2")]
fn load_pair(text: &[u8], first: Range<usize>, second: Range<usize>) -> Option<(__m256i, __m256i)> {
    let (low, high) = (first.end - first.start, second.end - second.start);
    if low.max(high) > LANE {
        return None;
    }
    let lane = |start: usize| Some(from_half(*text.get(start..)?.first_chunk()?));
    let bytes = _mm256_set_m128i(lane(second.start)?, lane(first.start)?);
    let lengths = _mm256_set_m128i(_mm_set1_epi8(high as i8), _mm_set1_epi8(low as i8));
    let own = _mm256_and_si256(bytes, _mm256_cmpgt_epi8(lengths, LANE_POSITIONS));
    (_mm256_movemask_epi8(own) == 0).then_some((bytes, lengths))
}

/// Appends the first `count` bytes of `lane` and a line feed, and returns the new length.
/// Storing the whole lane is cheaper than a copy of unknown length.
#[inline]
fn push_line(text: &mut Vec<u8>, lane: &[u8; LANE], count: usize) -> u32 {
    let (start, count) = (text.len(), count.min(LANE));
    let room = &mut text.spare_capacity_mut()[..LANE + 1];
    room[..LANE].copy_from_slice(&lane.map(std::mem::MaybeUninit::new));
    room[count].write(b'\n');
    // SAFETY: `room` is within the capacity, and its first `count + 1` bytes are written.
    unsafe { text.set_len(start + count + 1) };
    text.len() as u32
}

/// Any one word. Most accented words are ASCII once folded, and still get the vector sort.
#[inline(never)]
#[target_feature(enable = "avx2")]
fn sort_one(folding: Folding, word: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    if word.is_ascii() && word.len() <= 2 * LANE {
        out.extend_from_slice(word);
    } else {
        folding.append(word, out);
        if out.len() - start > 2 * LANE || !out[start..].is_ascii() {
            return sort_folded(&mut out[start..]);
        }
    }
    // Zeros are no letters, so folding takes the padding away again.
    out.extend_from_slice(&[0; 2 * LANE]);
    let room = out[start..].first_chunk_mut().expect("it was just padded");
    let (folded, kept) = fold(from_array(*room), _mm256_set1_epi8(-1));
    *room = to_array(merge_lanes(sort_lanes(folded)));
    out.truncate(start + kept.count_ones() as usize);
}

/// Lowers the letters among the `wanted` bytes and keeps the digits. The rest become 0xFF, which
/// sorts last. Also returns a bit for each byte that was kept.
#[inline]
#[target_feature(enable = "avx2")]
fn fold(bytes: __m256i, wanted: __m256i) -> (__m256i, u32) {
    // Moving a range to the bottom of the signed bytes makes it one comparison.
    let within = |bytes, first: u8, count: i8| {
        let moved = _mm256_add_epi8(bytes, _mm256_set1_epi8((0x80 - first) as i8));
        _mm256_cmpgt_epi8(_mm256_set1_epi8(i8::MIN + count), moved)
    };
    // Digits have this bit already.
    let lower = _mm256_or_si256(bytes, _mm256_set1_epi8(0x20));
    let kept = _mm256_or_si256(within(lower, b'a', 26), within(bytes, b'0', 10));
    let kept = _mm256_and_si256(kept, wanted);
    (_mm256_blendv_epi8(_mm256_set1_epi8(-1), lower, kept), _mm256_movemask_epi8(kept) as u32)
}

/// One step of a bitonic sorting network: each byte meets the one at its position XOR `PARTNER`,
/// and the later of the two takes the greater value.
#[inline]
#[target_feature(enable = "avx2")]
fn exchange<const PARTNER: u8>(bytes: __m256i) -> __m256i {
    let partners = const { from_array(positions(PARTNER)) };
    let takes_greater = _mm256_cmpgt_epi8(LANE_POSITIONS, partners);
    let others = _mm256_shuffle_epi8(bytes, partners);
    let (lesser, greater) = (_mm256_min_epu8(bytes, others), _mm256_max_epu8(bytes, others));
    _mm256_blendv_epi8(lesser, greater, takes_greater)
}

#[inline]
#[target_feature(enable = "avx2")]
fn sort_lanes(bytes: __m256i) -> __m256i {
    let twos = exchange::<1>(bytes);
    let fours = exchange::<1>(exchange::<3>(twos));
    let eights = exchange::<1>(exchange::<2>(exchange::<7>(fours)));
    exchange::<1>(exchange::<2>(exchange::<4>(exchange::<15>(eights))))
}

/// Merges two sorted lanes into one run of 32.
#[inline]
#[target_feature(enable = "avx2")]
fn merge_lanes(bytes: __m256i) -> __m256i {
    let swapped = _mm256_permute2x128_si256::<1>(bytes, bytes);
    let reversed = _mm256_shuffle_epi8(swapped, const { from_array(positions(15)) });
    let (lesser, greater) = (_mm256_min_epu8(bytes, reversed), _mm256_max_epu8(bytes, reversed));
    let halves = _mm256_blend_epi32::<0xf0>(lesser, greater);
    exchange::<1>(exchange::<2>(exchange::<4>(exchange::<8>(halves))))
}

const LANE_POSITIONS: __m256i = from_array(positions(0));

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

#[inline]
const fn from_half(bytes: [u8; LANE]) -> __m128i {
    // SAFETY: the sizes match, and any bits are a valid vector.
    unsafe { transmute(bytes) }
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
                    let order = [offset, length, length, offset, length];
                    let words: Lines = order.into_iter().map(prefix).collect();
                    let (mut fast, mut plain) = (Lines::default(), Lines::default());
                    sort_all(avx2, folding, &words, &mut fast);
                    sort_all_plainly(folding, &words, &mut plain);
                    prop_assert_eq!(fast, plain);
                }
            }
        }
    }
}
