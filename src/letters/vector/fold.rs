//! Folding lines of ASCII, where punctuation is dropped.

use std::mem;

use fearless_simd::prelude::*;

use super::{NO_LETTER, Vector, fold};
use crate::table::cpu::Cpu;

/// Folds all but the last few bytes of `text`, and returns those.
pub fn append_ascii_lines<'t>(cpu: Cpu, text: &'t [u8], out: &mut Vec<u8>) -> &'t [u8] {
    // As a local, its length stays in a register.
    let ((chunks, rest), mut all) = (text.as_chunks(), mem::take(out));
    *out = cpu.vectorize(
        #[inline(always)]
        move || {
            for chunk in chunks {
                let bytes = Vector::load_array_ref(cpu, chunk);
                let folded = bytes.simd_eq(b'\n').select(bytes, fold(bytes));
                let is_kept = folded.simd_lt(NO_LETTER);
                let end = all.len() + is_kept.to_bitmask().count_ones() as usize;
                all.extend_from_slice(&folded.compress(is_kept).to_array());
                all.truncate(end);
            }
            all
        },
    );
    rest
}
