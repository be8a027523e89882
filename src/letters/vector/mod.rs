//! Words in vector registers, a byte to a letter: two of up to 16 letters at once, or one of up to
//! 32. These are the twins of `sort::sort_all_plainly`, `Sums::sift_plainly` and `Folding::append`.

mod alphabet;
mod fold;
mod sort;
mod sums;

use std::ops::Range;

use fearless_simd::{i8x32, prelude::*, u8x16, u8x32};

pub(super) use self::{fold::append_ascii_lines, sort::sort_all, sums::sift};
use crate::table::{Lines, cpu::Cpu};

/// Two lanes.
type Vector = u8x32<Cpu>;

const LANE: usize = 16;
/// The words that are gathered at a time.
const GROUP: usize = 32;
/// Neither ASCII nor the start of a character.
const UNFIT: u8 = 0x80;
/// In a folded lane. It sorts last.
const NO_LETTER: u8 = 0xff;

/// Each word in a lane, followed by zeros. A word that is too long fills its lane with `UNFIT`.
#[inline(always)]
fn gather_group(cpu: Cpu, words: &Lines, rows: Range<usize>, lanes: &mut [[u8; LANE]; GROUP]) {
    /// For each length, the bytes to keep.
    static KEEP: [u8; 2 * LANE] = zerocopy::transmute!([u128::MAX, 0]);
    let text = words.text();
    for (lane, span) in lanes.iter_mut().zip(words.spans_of(rows)) {
        let length = span.end - span.start;
        match text.get(span.start..span.start + LANE) {
            _ if length > LANE => *lane = [UNFIT; LANE],
            Some(bytes) => {
                let keep = u8x16::from_slice(cpu, &KEEP[LANE - length..][..LANE]);
                (u8x16::from_slice(cpu, bytes) & keep).store_array(lane);
            }
            None => *lane = padded(&text[span]),
        }
    }
}

fn padded<const N: usize>(word: &[u8]) -> [u8; N] {
    let mut bytes = [0; N];
    bytes[..word.len()].copy_from_slice(word);
    bytes
}

/// A bit for each byte that is not ASCII.
#[inline(always)]
fn high_bits(bytes: Vector) -> u32 {
    bytes.bitcast::<i8x32<Cpu>>().simd_lt(0).to_bitmask() as u32
}

/// Lowers the letters of ASCII and keeps its digits. The rest become `NO_LETTER`.
#[inline(always)]
fn fold(bytes: Vector) -> Vector {
    // Digits have this bit already.
    let lower = bytes | 0x20;
    let is_kept = (lower - b'a').simd_le(25) | (bytes - b'0').simd_le(9);
    is_kept.select(lower, Vector::splat(bytes.simd, NO_LETTER))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{
        letters::{Folding, Language, Sums, sort::sort_all_plainly},
        table::cpu,
    };

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 48,
            rng_seed: RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn twins_agree_at_every_length_and_offset(
            source in "[\\x01-\\x09\\x0b-\\x7f]{40}|[a-zA-Z0-9]{40}|[a-zéÜß']{40}|[a-zя ]{40}|[а-яЁЇ-]{40}|[α-ωΆΐא-תж]{40}|[aą-žİǄ\u{301}€]{40}"
        ) {
            let cpu = cpu::required();
            let prefix = |length| source.chars().take(length).collect::<String>();
            let in_language = |code: &str| Folding::STANDARD.with(code.parse().ok());
            let tiles = [0, 5, 12].map(|at| String::from_iter(source.chars().skip(at).take(2)));
            let tiled = in_language("ca").with_tiles(&tiles).unwrap_or(in_language("ca"));
            for folding in [Folding::STANDARD, Folding::KEEP_ACCENTS, in_language("de"), in_language("ru"), tiled] {
                for (offset, length) in (0..=33).step_by(3).flat_map(|o| (0..=40).map(move |l| (o, l))) {
                    // The word is tried in both lanes, and at the very end of the text.
                    let order = [offset, length, length, offset, 40, length];
                    let words: Lines = order.into_iter().map(prefix).collect();
                    let (mut fast, mut plain) = (Lines::default(), Lines::default());
                    sort_all(cpu, folding, &words, &mut fast);
                    sort_all_plainly(folding, &words, &mut plain);
                    prop_assert_eq!(&fast, &plain);
                    if folding == tiled {
                        continue;
                    }

                    let sums = Sums::of(&[plain.get(0)].into_iter().collect());
                    let (mut fast, mut plain) = (Lines::default(), Lines::default());
                    sift(cpu, &sums, &words, &mut fast);
                    sums.sift_plainly(&words, &mut plain);
                    prop_assert_eq!(plain.get(0), words.get(0));
                    prop_assert_eq!(fast, plain);
                }
            }
        }
    }

    #[test]
    fn twins_fold_every_byte_of_ascii_at_every_offset() {
        let text = Vec::from_iter((1..0x80).chain(*b"Cat's\nice cream\n").cycle().take(500));
        for text in (0..200).map(|start| &text[start..]) {
            let mut fast = b"before".to_vec();
            let done = text.len() - append_ascii_lines(cpu::required(), text, &mut fast).len();
            let lines = text[..done].split(|&byte| byte == b'\n');
            let plain = bstr::join("\n", lines.map(|line| Folding::STANDARD.fold(line)));
            assert!(done > text.len() - 32 && fast == [b"before", &plain[..]].concat());
        }
    }

    #[test]
    fn twins_agree_on_every_character_of_two_bytes() {
        let words: Lines = ('\u{80}'..'\u{900}').map(|c| format!("z{c}Ab{c}")).collect();
        for language in [None].into_iter().chain(Language::all().map(Some)) {
            for folding in [Folding::STANDARD, Folding::KEEP_ACCENTS] {
                let (mut fast, mut plain) = (Lines::default(), Lines::default());
                sort_all(cpu::required(), folding.with(language), &words, &mut fast);
                sort_all_plainly(folding.with(language), &words, &mut plain);
                assert!(fast.iter().eq(plain.iter()), "{folding:?} {language:?}");
            }
        }
    }
}
