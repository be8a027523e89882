//! Sorted letters: the key that anagrams share.

use super::{
    Folding, letters,
    split::{is_mark, two_byte_character},
};
use crate::{table::Lines, tuning};

/// Appends the folded and sorted letters of each of `words` to `keys`.
pub fn sort_all(folding: Folding, words: &Lines, keys: &mut Lines) {
    #[cfg(vectors)]
    if let Some(cpu) = crate::table::cpu::detect()
        .filter(|_| folding.drops_punctuation() && !folding.has_dotless_i())
        .filter(|_| !are_in_wide_script(words))
    {
        return super::vector::sort_all(cpu, folding, words, keys);
    }
    sort_all_plainly(folding, words, keys);
}

/// Whether they seem to have letters of three bytes, which no vector takes.
#[cfg(vectors)]
fn are_in_wide_script(words: &Lines) -> bool {
    let is_wide = |word: &[u8]| word.first().is_some_and(|&lead| lead >= 0xe0);
    !words.is_empty() && words.iter().take(4).all(is_wide)
}

pub(super) fn sort_all_plainly(folding: Folding, words: &Lines, keys: &mut Lines) {
    words.iter().for_each(|word| keys.push_with(|text| append_sorted(folding, word, text)));
}

/// The same for one word.
pub(super) fn append_sorted(folding: Folding, word: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    folding.append(word, out);
    sort_folded(&mut out[start..]);
}

/// Sorts the letters of folded text by code point.
pub fn sort_folded(text: &mut [u8]) {
    if tuning::shortcut() && sort_short::<16>(text).or_else(|| sort_short::<32>(text)).is_some() {
        return;
    }
    if text.is_ascii() {
        return text.sort_unstable();
    }
    let mut sorted = Vec::with_capacity(text.len());
    sorted.extend(letters(text));
    sorted.sort_unstable_by(|a, b| a.iter().cmp(*b));
    let sorted = sorted.concat();
    text.copy_from_slice(&sorted);
}

/// Sorts up to `N` bytes, at most 32, of letters that have one or two. Gives up on any others.
///
/// Each letter's place is the number of bytes that sort before it. Counting those is more work
/// than the library's sort, but it has no branch to mispredict, and compilers vectorise it.
#[inline]
fn sort_short<const N: usize>(text: &mut [u8]) -> Option<()> {
    // For each byte: its letter's code, and then its offset to break ties.
    let mut keys = [0u16; N];
    let own = keys.get_mut(..text.len())?;
    let mut at = 0;
    while at < text.len() {
        match text[at..] {
            [byte @ 0..0x80, ..] => own[at] = u16::from(byte) << 5 | at as u16,
            [lead @ 0xc2..0xe0, trail, ..] if !is_mark(two_byte_character(lead, trail)) => {
                own[at] = (two_byte_character(lead, trail) as u16) << 5 | at as u16;
                own[at + 1] = own[at] + 1;
                at += 1;
            }
            _ => return None,
        }
        at += 1;
    }
    let mut places = [0u16; N];
    for other in &keys[..text.len()] {
        places.iter_mut().zip(&keys).for_each(|(place, key)| *place += u16::from(other < key));
    }
    let mut sorted = [0; N];
    text.iter().zip(places).for_each(|(&byte, place)| sorted[usize::from(place)] = byte);
    text.copy_from_slice(&sorted[..text.len()]);
    Some(())
}
