//! Cutting text into letters and words. A letter is a character with the marks that follow it.

use std::{iter, mem, ops::Range};

use bstr::ByteSlice;
use unicode_normalization::char::is_combining_mark;

use super::memo::CharacterMemo;

/// A mark that also takes the next character into its letter, as folding writes a digraph. It is
/// the last variation selector, which nothing uses.
pub(super) const JOINER: char = '\u{e01ef}';

/// The letters of folded text. As bytes, they sort by code point.
#[inline]
pub fn letters(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    iter::from_fn(move || {
        let length = match text {
            [] => return None,
            [0..0x80] | [0..0x80, 0..0x80, ..] => 1,
            _ => first_letter_length(text),
        };
        let letter;
        (letter, text) = text.split_at(length);
        Some(letter)
    })
}

fn first_letter_length(text: &[u8]) -> usize {
    let (mut later, mut last) = (text.char_indices().skip(1), ' ');
    let next =
        later.find(|&(_, _, next)| mem::replace(&mut last, next) != JOINER && !is_mark(next));
    next.map_or(text.len(), |(start, ..)| start)
}

#[inline]
pub fn is_mark(character: char) -> bool {
    static MARKS: CharacterMemo = CharacterMemo::empty();
    // Latin, Greek and Cyrillic letters need no table.
    !matches!(character, ..'\u{300}' | '\u{370}'..'\u{483}')
        && (character == JOINER || MARKS.get(character, |own| is_combining_mark(own).into()) == 1)
}

#[inline]
pub(super) fn two_byte_character(lead: u8, trail: u8) -> char {
    let code = u32::from(lead & 0x1f) << 6 | u32::from(trail & 0x3f);
    char::from_u32(code).expect("eleven bits are below the surrogates")
}

/// The number of letters in folded text.
#[inline]
pub fn count(text: &[u8]) -> usize {
    if text.is_ascii() { text.len() } else { letters(text).count() }
}

/// The number of different letters in folded text.
pub fn count_distinct(text: &[u8]) -> usize {
    match text.is_ascii() {
        true => text.iter().fold(0u128, |set, byte| set | 1 << byte).count_ones() as usize,
        false => tally(text).len(),
    }
}

/// The different letters of folded text in order, each with how often it occurs.
pub fn tally(text: &[u8]) -> Vec<(&[u8], usize)> {
    let mut sorted: Vec<&[u8]> = letters(text).collect();
    sorted.sort();
    sorted.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}

pub fn has_apostrophe(text: &[u8]) -> bool {
    text.contains(&b'\'') || !text.is_ascii() && text.contains_str("’")
}

/// Whether it has only a to z.
#[inline]
pub fn is_lower_case(text: &[u8]) -> bool {
    text.iter().all(u8::is_ascii_lowercase)
}

#[inline]
pub fn has_letter(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_alphabetic) || text.chars().any(char::is_alphabetic)
}

/// The words of an unfolded phrase: what stands between spaces, dashes and underscores and
/// holds a letter or a digit.
pub fn phrase_words(phrase: &[u8]) -> impl Iterator<Item = &[u8]> {
    phrase
        .fields_with(|c| c.is_whitespace() || matches!(c, '-' | '_' | '\u{2010}'..='\u{2015}'))
        .filter(|word| word.chars().any(char::is_alphanumeric))
}

/// Folded text, addressed by letter.
pub struct Spelling<'a> {
    text: &'a [u8],
    /// Where each letter starts, and then the end. Empty for ASCII, where a byte is a letter.
    bounds: Vec<usize>,
}

impl<'a> Spelling<'a> {
    #[inline]
    pub fn new(text: &'a [u8]) -> Spelling<'a> {
        let mut bounds = Vec::new();
        if !text.is_ascii() {
            bounds.push(0);
            letters(text).for_each(|letter| bounds.push(bounds[bounds.len() - 1] + letter.len()));
        }
        Spelling { text, bounds }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.bounds.len().checked_sub(1).unwrap_or(self.text.len())
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    #[inline]
    pub fn letter(&self, at: usize) -> &'a [u8] {
        self.run(at..at + 1)
    }

    #[inline]
    pub fn run(&self, letters: Range<usize>) -> &'a [u8] {
        &self.text[self.offset(letters.start)..self.offset(letters.end)]
    }

    /// The letters before position `at`.
    #[inline]
    pub fn head(&self, at: usize) -> &'a [u8] {
        &self.text[..self.offset(at)]
    }

    /// The letters from position `at` on.
    #[inline]
    pub fn tail(&self, at: usize) -> &'a [u8] {
        &self.text[self.offset(at)..]
    }

    #[inline]
    fn offset(&self, letter: usize) -> usize {
        if self.bounds.is_empty() { letter } else { self.bounds[letter] }
    }
}
