//! Unicode's two canonical forms: letters apart from their marks, and joined with them.
//!
//! The crate's own iterators would link its tables for the other two forms, and a sort for each
//! type of text: 80 KB in every program.

use std::vec::IntoIter;

use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical};

use crate::table::sort_by_number;

pub fn nfd(mut text: impl Iterator<Item = char>) -> IntoIter<char> {
    apart(&mut text).into_iter()
}

pub fn nfc(mut text: impl Iterator<Item = char>) -> IntoIter<char> {
    joined(apart(&mut text)).into_iter()
}

fn apart(text: &mut dyn Iterator<Item = char>) -> Vec<char> {
    let mut parts = Vec::with_capacity(32);
    text.for_each(|character| decompose_canonical(character, |part| parts.push(part)));
    for marks in parts.split_mut(|&part| class(part) == 0).filter(|marks| marks.len() > 1) {
        sort_by_number(marks, |&mark| class(mark).into());
    }
    parts
}

fn joined(mut parts: Vec<char>) -> Vec<char> {
    let (mut kept, mut base, mut last_class) = (0, None, 0);
    for next in 0..parts.len() {
        let (part, class) = (parts[next], class(parts[next]));
        // A mark in between blocks it, unless that sits nearer to the letter.
        let reached = base.filter(|base| base + 1 == kept || last_class < class);
        if let Some((base, both)) = reached.and_then(|at| Some((at, compose(parts[at], part)?))) {
            parts[base] = both;
            continue;
        }
        base = if class == 0 { Some(kept) } else { base };
        (parts[kept], kept, last_class) = (part, kept + 1, class);
    }
    parts.truncate(kept);
    parts
}

fn class(character: char) -> u8 {
    if character < '\u{300}' { 0 } else { canonical_combining_class(character) }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..Default::default() })]

        #[test]
        fn both_agree_with_the_crate(
            text in "([aouéệǖᾆ\u{300}-\u{345}ᄀ-ᄂ\u{1161}\u{11a8}가क़\u{93c}\u{9c7}\u{9be}\u{f73}]|\\PC){0,8}",
        ) {
            prop_assert!(nfd(text.chars()).eq(text.nfd()));
            prop_assert!(nfc(text.chars()).eq(text.nfc()));
        }
    }
}
