//! A string hash for saved indexes.
//!
//! It is our own because the build host and the target must agree on it, which the fast hashing
//! crates do not promise, and because a word in an arena can be read without branching on its
//! length.

use std::ops::Range;

/// The bytes that fit in a `u128`.
const CHUNK: usize = 16;

/// For each length, the mask that keeps so many bytes of a chunk.
const KEEP: [u128; CHUNK + 1] = {
    let mut masks = [u128::MAX; CHUNK + 1];
    let mut length = 0;
    while length < CHUNK {
        masks[length] = (1 << (8 * length)) - 1;
        length += 1;
    }
    masks
};

#[inline]
pub fn hash(bytes: &[u8]) -> u64 {
    let mut state = 0;
    let mut rest = bytes;
    while let Some((chunk, after)) = rest.split_first_chunk().filter(|_| rest.len() > CHUNK) {
        state = mix(state, u128::from_le_bytes(*chunk));
        rest = after;
    }
    mix(state, padded(rest))
}

/// The hash of `text[span]`.
#[inline(always)]
pub(super) fn hash_within(text: &[u8], span: Range<usize>) -> u64 {
    match chunk_within(text, span.clone()) {
        Some(chunk) => mix(0, chunk),
        None => hash_rarely(text, span),
    }
}

/// A short `text[span]` as a number. It loads a whole chunk, if there is one, and masks the excess.
#[inline(always)]
pub(super) fn chunk_within(text: &[u8], span: Range<usize>) -> Option<u128> {
    let chunk = text.get(span.start..span.start + CHUNK)?.first_chunk()?;
    Some(u128::from_le_bytes(*chunk) & KEEP.get(span.end - span.start)?)
}

/// Out of line, so that the usual case is small enough to be inlined into every loop.
#[cold]
#[inline(never)]
fn hash_rarely(text: &[u8], span: Range<usize>) -> u64 {
    // Most are phrases that two chunks hold, and masking the second spares a mispredicted branch.
    if let Some((head, [_, ..])) = text[span.clone()].split_first_chunk()
        && let Some(rest) = chunk_within(text, span.start + CHUNK..span.end)
    {
        return mix(mix(0, u128::from_le_bytes(*head)), rest);
    }
    hash(&text[span])
}

/// Up to a chunk of bytes as a number. Two overlapping loads beat a copy of unknown length.
#[inline]
fn padded(bytes: &[u8]) -> u128 {
    if let (Some(head), Some(tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let (head, tail) = (u64::from_le_bytes(*head), u64::from_le_bytes(*tail));
        u128::from(head) | u128::from(tail) << (8 * (bytes.len() - 8))
    } else if let (Some(head), Some(tail)) = (bytes.first_chunk(), bytes.last_chunk()) {
        let (head, tail) = (u32::from_le_bytes(*head), u32::from_le_bytes(*tail));
        (u64::from(head) | u64::from(tail) << (8 * (bytes.len() - 4))).into()
    } else {
        bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte)).into()
    }
}

#[inline]
fn mix(state: u64, chunk: u128) -> u64 {
    // Digits of pi and of the golden ratio. Neither of the first two is UTF-8, so no word
    // cancels one and zeroes the product.
    let low = chunk as u64 ^ state ^ 0x243f_6a88_85a3_08d3;
    let high = (chunk >> 64) as u64 ^ 0xa409_3822_299f_31d0;
    let product = u128::from(low) * u128::from(high);
    // The high bits of a product are the best mixed, and hashbrown wants good low ones too.
    let spread = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    spread ^ spread >> 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_agree_at_every_length_and_offset() {
        let text: Vec<u8> = (1..=70).collect();
        for start in 0..text.len() {
            for end in start..=text.len() {
                assert_eq!(hash_within(&text, start..end), hash(&text[start..end]));
            }
        }
    }
}
