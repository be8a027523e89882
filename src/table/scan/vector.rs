//! The vector twins of the routines in `plain`.

use fearless_simd::{prelude::*, u8x64};

use super::plain;
use crate::table::{Cell, cpu::Cpu};

pub(super) fn holds_bare_words(cpu: Cpu, text: &[u8]) -> bool {
    cpu.vectorize(
        #[inline(always)]
        || plain::holds_bare_words(text),
    )
}

pub(super) fn find_line_starts(cpu: Cpu, text: &[u8], base: u32, starts: &mut Vec<Cell>) {
    let (chunks, tail) = text.as_chunks();
    cpu.vectorize(
        #[inline(always)]
        || find_in_chunks(cpu, chunks, base, starts),
    );
    plain::find_line_starts(tail, base + (text.len() - tail.len()) as u32, starts);
}

#[inline(always)]
fn find_in_chunks(cpu: Cpu, chunks: &[[u8; 64]], mut base: u32, starts: &mut Vec<Cell>) {
    /// So many chunks share one copy into `starts`.
    const RUN: usize = 16;
    /// Offsets are written so many at a time, wanted or not: a loop that stopped at the right
    /// count would mispredict on every chunk.
    const GROUP: usize = 10;

    let mut found = [Cell::ZERO; RUN * 64 + GROUP];
    for run in chunks.chunks(RUN) {
        let mut count = 0;
        for chunk in run {
            let mut feeds = u8x64::load_array_ref(cpu, chunk).simd_eq(b'\n').to_bitmask();
            let groups = found[count..].as_chunks_mut::<GROUP>().0;
            count += feeds.count_ones() as usize;
            for group in groups {
                for cell in group {
                    *cell = Cell::new(base + feeds.trailing_zeros() + 1);
                    feeds &= feeds.wrapping_sub(1);
                }
                if feeds == 0 {
                    break;
                }
            }
            base += 64;
        }
        starts.extend_from_slice(&found[..count]);
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::table::cpu;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn twins_agree(
            text in prop_oneof![
                vec(prop_oneof![Just(b'\n'), any::<u8>()], 0..200),
                vec(Just(b'\n'), 0..1200),
                "([a-zé]{1,20}\n){0,20}[ ;\n]?".prop_map(String::into_bytes),
            ]
        ) {
            let cpu = cpu::required();
            for text in (0..=text.len().min(70)).map(|start| &text[start..]) {
                let (mut fast, mut slow) = (Vec::new(), Vec::new());
                find_line_starts(cpu, text, 7, &mut fast);
                plain::find_line_starts(text, 7, &mut slow);
                prop_assert_eq!(fast, slow);
                prop_assert_eq!(holds_bare_words(cpu, text), plain::holds_bare_words(text));
            }
        }
    }
}
