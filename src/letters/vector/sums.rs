//! Sifting words by the sums of their letters.

use fearless_simd::{prelude::*, u8x16, u64x4};

use super::{GROUP, LANE, Vector, fold, gather_group, high_bits};
use crate::{
    letters::{Sums, sums},
    table::{Lines, cpu::Cpu},
};

pub fn sift(cpu: Cpu, sums: &Sums, words: &Lines, kept: &mut Lines) {
    cpu.vectorize(
        #[inline(always)]
        || sift_groups(cpu, sums, words, kept),
    );
}

#[inline(always)]
fn sift_groups(cpu: Cpu, sums: &Sums, words: &Lines, kept: &mut Lines) {
    let mut lanes = [[0; LANE]; GROUP];
    for first in (0..words.len()).step_by(GROUP) {
        let rows = first..words.len().min(first + GROUP);
        gather_group(cpu, words, rows.clone(), &mut lanes);
        let mut admitted = 0u32;
        for pair in lanes.as_flattened().as_chunks().0.iter().rev() {
            let bytes = Vector::load_array_ref(cpu, pair);
            let ([low, high], not_ascii) = (lane_sums(cpu, fold(bytes)), high_bits(bytes));
            for (sum, not_ascii) in [(high, not_ascii >> LANE), (low, not_ascii & 0xffff)] {
                let is_marked = sums.is_marked[sum % sums.is_marked.len()];
                admitted = admitted << 1 | u32::from(is_marked | (not_ascii != 0));
            }
        }
        admitted &= u32::MAX >> (GROUP - rows.len());
        while admitted != 0 {
            let at = first + admitted.trailing_zeros() as usize;
            if !sums.is_too_long(words.get(at)) {
                kept.push_line_of(words, at);
            }
            admitted &= admitted - 1;
        }
    }
}

#[inline(always)]
fn lane_sums(cpu: Cpu, folded: Vector) -> [usize; 2] {
    /// Multiplying by it adds up the four quarters of a number in the highest.
    const QUARTERS: u64 = 0x0001_0001_0001_0001;
    let low_weights = Vector::block_splat(u8x16::load_array(cpu, sums::LOW_WEIGHTS));
    let high_weights = Vector::block_splat(u8x16::load_array(cpu, sums::HIGH_WEIGHTS));
    let weights = low_weights.swizzle_dyn_within_blocks(folded & 15)
        + high_weights.swizzle_dyn_within_blocks(folded >> 4);
    let [a, b, c, d] = weights.pairwise_widening_add().bitcast::<u64x4<Cpu>>().to_array();
    [
        ((a + b).wrapping_mul(QUARTERS) >> 48) as usize,
        ((c + d).wrapping_mul(QUARTERS) >> 48) as usize,
    ]
}
