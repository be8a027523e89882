//! Picking one word out of a phrase, and putting another in its place.

use bstr::ByteSlice;

use super::{Folding, letters, phrase_words};

/// One word of a phrase, with the folded letters of the words before and after it. `number` counts
/// from 1, or from the end as -1.
pub fn around_word(
    phrase: &[u8],
    number: i32,
    folding: Folding,
) -> Option<(Vec<u8>, &[u8], Vec<u8>)> {
    let words: Vec<&[u8]> = phrase_words(phrase).collect();
    let distance = number.unsigned_abs() as usize;
    let word =
        *words.get(if number > 0 { distance - 1 } else { words.len().checked_sub(distance)? })?;
    let (before, after) = sides(phrase, word);
    Some((folding.fold(before), word, folding.fold(after)))
}

/// `phrase` with `new` for one of its [`phrase_words`], in that word's capitals and punctuation.
pub fn with_word(phrase: &[u8], word: &[u8], new: &[u8]) -> Vec<u8> {
    let is_part = |c: char| c.is_alphanumeric() || super::is_mark(c);
    // A question mark in front is a blank.
    let old = word.trim_start_with(|c| !is_part(c) && c != '?').trim_end_with(|c| !is_part(c));
    let is_capital = |letter: &[u8]| letter.chars().any(char::is_uppercase);
    let has_no_lower_case = |text: &[u8]| !text.chars().any(char::is_lowercase);
    let capitals = match letters(old).next().is_some_and(is_capital) {
        true if has_no_lower_case(if letters(old).count() > 1 { old } else { phrase }) => new.len(),
        true => letters(new).next().map_or(0, <[u8]>::len),
        false => 0,
    };
    let (before, after) = sides(phrase, old);
    [before, &new[..capitals].to_uppercase(), &new[capitals..], after].concat()
}

/// What stands before and after a `part` of `text`.
fn sides<'a>(text: &'a [u8], part: &[u8]) -> (&'a [u8], &'a [u8]) {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    (&text[..start], &text[start + part.len()..])
}
