//! Most words in the scripts of Asia and Africa are folded as they stand, and telling so is much
//! quicker than folding them.

use std::{iter, sync::OnceLock};

use bstr::ByteSlice;
use unicode_normalization::{IsNormalized, is_nfc, is_nfc_quick};

use super::{
    full_rules::{self, is_latin_or_greek, is_variation_selector},
    is_mark,
};

const PAGE: usize = 32;
/// The first script that no language has rules for.
const ARMENIAN: char = '\u{530}';
/// The one mark that has a case.
const IOTA_SUBSCRIPT: char = '\u{345}';

/// Whether every folding that drops punctuation plainly leaves `word` as it is.
pub fn is_folded(word: &[u8]) -> bool {
    let is_kept_mark = |c| is_mark(c) && !is_variation_selector(c) && c != IOTA_SUBSCRIPT;
    let mut others = word.char_indices().filter(|&(.., c)| !is_settled_letter(c)).peekable();
    others.peek().is_none()
        || others.all(|(at, _, c)| at > 0 && is_kept_mark(c)) && word.to_str().is_ok_and(is_nfc)
}

/// Whether it folds to itself, keeps its marks, and never joins the letter before it.
#[inline]
fn is_settled_letter(character: char) -> bool {
    /// Filled a page at a time, with a bit for each character below U+10000.
    static PAGES: OnceLock<Vec<OnceLock<u32>>> = OnceLock::new();
    let (pages, code) =
        (PAGES.get_or_init(|| vec![OnceLock::new(); 0x10000 / PAGE]), character as usize);
    pages
        .get(code / PAGE)
        .is_some_and(|page| page.get_or_init(|| settled_in(code / PAGE)) >> (code % PAGE) & 1 == 1)
}

#[cold]
fn settled_in(page: usize) -> u32 {
    let is_settled = |character: char| {
        let mut folded = Vec::new();
        full_rules::append(&mut iter::once(character), false, None, &mut folded);
        character >= ARMENIAN
            && character.is_alphabetic()
            && !is_latin_or_greek(character)
            && is_nfc_quick(iter::once(character)) == IsNormalized::Yes
            && folded.chars().eq([character])
    };
    let bit = |at: usize| char::from_u32((page * PAGE + at) as u32).is_some_and(is_settled);
    (0..PAGE).fold(0, |bits, at| bits | u32::from(bit(at)) << at)
}
