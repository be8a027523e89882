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
        .filter(|_| folding.drops_punctuation() && folding.is_plain_on_ascii())
    {
        return super::vector::sort_all(cpu, folding, words, keys);
    }
    sort_all_plainly(folding, words, keys);
}

pub(super) fn sort_all_plainly(folding: Folding, words: &Lines, keys: &mut Lines) {
    for word in words.iter() {
        keys.push_with(|text| {
            let start = text.len();
            folding.append(word, text);
            sort_folded(&mut text[start..]);
        });
    }
}

/// Sorts the letters of folded text by code point.
pub fn sort_folded(text: &mut [u8]) {
    let sort_quickly = |text: &mut [u8]| {
        sort_short::<16>(text).or_else(|| sort_short::<32>(text)).or_else(|| sort_wide(text))
    };
    if tuning::shortcut() && sort_quickly(text).is_some() {
        return;
    }
    let mut sorted: Vec<&[u8]> = letters(text).collect();
    sorted.sort_unstable();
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

/// Sorts up to 32 letters of any script, each as a number, if none has over 16 bytes.
fn sort_wide(text: &mut [u8]) -> Option<()> {
    let (mut keys, mut count) = ([0u128; 32], 0);
    for letter in letters(text) {
        let mut bytes = [0; 16];
        bytes.get_mut(..letter.len())?.iter_mut().zip(letter).for_each(|(to, &byte)| *to = byte);
        let mut carried = u128::from_be_bytes(bytes);
        for key in &mut keys[..count] {
            (*key, carried) = (carried.min(*key), carried.max(*key));
        }
        *keys.get_mut(count)? = carried;
        count += 1;
    }
    // No letter holds a NUL.
    let own = |key: &u128| key.to_be_bytes().into_iter().take_while(|&byte| byte != 0);
    let mut places = text.iter_mut();
    keys[..count].iter().flat_map(own).for_each(|byte| *places.next().expect("as many") = byte);
    Some(())
}
