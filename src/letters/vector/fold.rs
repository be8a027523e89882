//! Folding lines of ASCII, where punctuation is dropped.

use fearless_simd::prelude::*;

use super::{NO_LETTER, Vector, fold};
use crate::table::cpu::Cpu;

/// Folds all but the last few bytes of `text`, and returns those.
pub fn append_ascii_lines<'t>(cpu: Cpu, text: &'t [u8], out: &mut Vec<u8>) -> &'t [u8] {
    let ((chunks, rest), mut end) = (text.as_chunks(), out.len());
    out.resize(end + text.len(), 0);
    let room = &mut out[..];
    cpu.vectorize(
        #[inline(always)]
        || {
            for chunk in chunks {
                let bytes = Vector::load_array_ref(cpu, chunk);
                let folded = bytes.simd_eq(b'\n').select(bytes, fold(bytes));
                let is_kept = folded.simd_lt(NO_LETTER);
                folded.compress(is_kept).store_slice(&mut room[end..end + chunk.len()]);
                end += is_kept.to_bitmask().count_ones() as usize;
            }
        },
    );
    out.truncate(end);
    rest
}
