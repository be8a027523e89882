//! The Arabic keys that type lam and alef at one stroke. A layout gives each as one character, but
//! text has the two letters.

use std::{iter, ops::RangeInclusive};

use bstr::ByteVec;
use unicode_normalization::UnicodeNormalization;

const LAM_WITH_ALEF: RangeInclusive<char> = '\u{fef5}'..='\u{fefc}';

/// `None` unless it is one of those.
pub fn letters(character: char) -> Option<Vec<char>> {
    LAM_WITH_ALEF.contains(&character).then(|| iter::once(character).nfkc().collect())
}

/// Appends what a key types.
#[inline]
pub fn append(character: char, text: &mut Vec<u8>) {
    match letters(character) {
        Some(letters) => letters.into_iter().for_each(|letter| text.push_char(letter)),
        None => text.push_char(character),
    }
}

/// Up to about `most` of the ways to type `text` with a board that has these `ligatures`.
pub fn keystrokes(text: Vec<char>, ligatures: &[(char, Vec<char>)], most: usize) -> Vec<Vec<char>> {
    let mut ways = vec![text];
    // From the end, so that each place still is where it was.
    for at in (0..ways[0].len()).rev() {
        for (ligature, letters) in ligatures {
            if ways.len() < most && ways[0][at..].starts_with(letters) {
                let joined = |way: &Vec<char>| {
                    [&way[..at], &[*ligature], &way[at + letters.len()..]].concat()
                };
                ways.extend(Vec::from_iter(ways.iter().map(joined)));
            }
        }
    }
    ways
}
