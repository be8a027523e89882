//! The run-time choice of AVX2, and the vector twins of the routines in `scan`.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, env, sync::OnceLock};

use zerocopy::transmute;

use super::{numbers::Cell, scan};
use crate::tuning;

/// Proof that this CPU has AVX2, BMI1 and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// `WORDPIPE_NO_SIMD` hides the features, so that the plain twins can be run and timed.
    #[inline]
    pub fn detect() -> Option<Avx2> {
        static FOUND: OnceLock<bool> = OnceLock::new();
        let found = FOUND.get_or_init(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("popcnt")
                && env::var_os("WORDPIPE_NO_SIMD").is_none_or(|value| value.is_empty())
        });
        (*found && tuning::shortcut()).then_some(Avx2(()))
    }

    /// For the tests that compare twins, which must not pass by testing nothing.
    #[cfg(test)]
    pub fn required() -> Avx2 {
        Avx2::detect().expect("this test needs AVX2; on a CPU without it, add `-- --skip avx2`")
    }

    pub(super) fn find_line_starts(self, text: &[u8], base: u32, starts: &mut Vec<Cell>) {
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { find_line_starts(text, base, starts) }
    }

    pub(super) fn holds_bare_words(self, text: &[u8]) -> bool {
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { holds_bare_words(text) }
    }
}

#[target_feature(enable = "avx2")]
fn holds_bare_words(text: &[u8]) -> bool {
    scan::holds_bare_words_plainly(text)
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn find_line_starts(text: &[u8], mut base: u32, starts: &mut Vec<Cell>) {
    const CHUNK: usize = 64;
    /// Offsets are written so many at a time, wanted or not: a loop that stopped at the right
    /// count would mispredict on every chunk.
    const GROUP: usize = 10;

    let (chunks, tail) = text.as_chunks::<CHUNK>();
    for chunk in chunks {
        let halves: [__m256i; 2] = transmute!(*chunk);
        let [low, high] = halves.map(|bytes| {
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(b'\n' as i8))) as u32
        });
        let mut feeds = u64::from(low) | u64::from(high) << 32;
        let total = starts.len() + feeds.count_ones() as usize;
        starts.reserve(CHUNK + GROUP);
        for group in starts.spare_capacity_mut().as_chunks_mut::<GROUP>().0 {
            for cell in group {
                cell.write(Cell::new(base + feeds.trailing_zeros() + 1));
                feeds &= feeds.wrapping_sub(1);
            }
            if feeds == 0 {
                break;
            }
        }
        // SAFETY: there was room for every line feed of the chunk, and each has been written.
        unsafe { starts.set_len(total) };
        base += CHUNK as u32;
    }
    scan::find_line_starts_plainly(tail, base, starts);
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn twins_agree(
            text in prop_oneof![
                vec(prop_oneof![Just(b'\n'), any::<u8>()], 0..200),
                vec(Just(b'\n'), 0..200),
                "([a-zé]{1,20}\n){0,20}[ ;\n]?".prop_map(String::into_bytes),
            ]
        ) {
            let avx2 = Avx2::required();
            for text in (0..=text.len()).map(|start| &text[start..]) {
                let (mut fast, mut plain) = (Vec::new(), Vec::new());
                avx2.find_line_starts(text, 7, &mut fast);
                scan::find_line_starts_plainly(text, 7, &mut plain);
                prop_assert_eq!(fast, plain);
                prop_assert_eq!(avx2.holds_bare_words(text), scan::holds_bare_words_plainly(text));
            }
        }
    }
}
