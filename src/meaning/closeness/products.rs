//! Multiplying one vector with many rows of four-bit digits: in vector code, and its plain twin.

pub const DIMENSIONS: usize = 128;
const ROW_BYTES: usize = DIMENSIONS / 2;

/// The low half of a byte comes first.
pub type Packed = [u8; ROW_BYTES];
type Factors = [i16; DIMENSIONS];

pub fn with_each(factors: &Factors, rows: &[Packed]) -> Vec<i32> {
    #[cfg(vectors)]
    if let Some(cpu) = crate::table::cpu::detect() {
        return vector::with_each(cpu, factors, rows);
    }
    plain(factors, rows)
}

fn plain(factors: &Factors, rows: &[Packed]) -> Vec<i32> {
    let [low, high]: [[i16; ROW_BYTES]; 2] =
        [0, 1].map(|half| std::array::from_fn(|at| factors[2 * at + half]));
    let product = |row: &Packed| {
        let times = |digit: u8, factor: i16| i32::from(digit) * i32::from(factor);
        (0..ROW_BYTES).map(|at| times(row[at] & 15, low[at]) + times(row[at] >> 4, high[at])).sum()
    };
    rows.iter().map(product).collect()
}

#[cfg(vectors)]
mod vector {
    use std::array;

    use fearless_simd::{i16x16, i32x8, prelude::*, u8x32};

    use super::{Factors, Packed};
    use crate::table::cpu::Cpu;

    pub fn with_each(cpu: Cpu, factors: &Factors, rows: &[Packed]) -> Vec<i32> {
        // A lane of 16 bits holds four digits, and each of those gets a pass of its own.
        let by_pass: [[[i16; 16]; 4]; 2] = array::from_fn(|half| {
            array::from_fn(|digit| array::from_fn(|lane| factors[64 * half + 4 * lane + digit]))
        });
        let mut products = vec![0; rows.len()];
        cpu.vectorize(
            #[inline(always)]
            || {
                for (row, product) in rows.iter().zip(&mut products) {
                    let mut sums = i32x8::splat(cpu, 0);
                    for (half, passes) in row.as_chunks().0.iter().zip(&by_pass) {
                        let mut lanes: i16x16<Cpu> = u8x32::load_array_ref(cpu, half).bitcast();
                        for factors in passes {
                            sums += (lanes & 15)
                                .pairwise_dot_product(i16x16::load_array_ref(cpu, factors));
                            lanes >>= 4;
                        }
                    }
                    *product = sums.to_array().iter().sum();
                }
            },
        );
        products
    }

    #[cfg(test)]
    mod tests {
        use proptest::{array::uniform, collection::vec, prelude::*, test_runner::RngSeed};

        proptest! {
            #![proptest_config(ProptestConfig {
                rng_seed: RngSeed::Fixed(2026),
                failure_persistence: None,
                ..ProptestConfig::default()
            })]

            #[test]
            fn the_twins_agree(factors in uniform(any::<i16>()), rows in vec(uniform(any::<u8>()), 0..4)) {
                let ours = super::with_each(crate::table::cpu::required(), &factors, &rows);
                prop_assert_eq!(ours, super::super::plain(&factors, &rows));
            }
        }
    }
}
