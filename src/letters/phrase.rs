//! Picking one word out of a phrase.

use super::{Folding, phrase_words};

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
    let start = word.as_ptr() as usize - phrase.as_ptr() as usize;
    Some((folding.fold(&phrase[..start]), word, folding.fold(&phrase[start + word.len()..])))
}
