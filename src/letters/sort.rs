//! Sorted letters: the key that anagrams share.

use std::hint::select_unpredictable;

use super::{
    Folding, letters,
    split::{is_mark, three_byte_characters, two_byte_character},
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
    let sort_quickly = |text: &mut [u8]| match (text.first(), text.len()) {
        (Some(0xe0..), ..=48) => sort_wide::<16>(text),
        (Some(0xe0..), _) => sort_wide::<32>(text),
        (_, ..=16) => sort_short::<16>(text),
        _ => sort_short::<32>(text),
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

/// The same for up to `N` characters of three bytes. A letter may have two marks, from its own
/// script's 128 code points.
#[inline]
fn sort_wide<const N: usize>(text: &mut [u8]) -> Option<()> {
    const MARK: i32 = 0x7f;
    // A key is a letter's code, and then seven bits for each mark. The first is no letter's.
    let (mut keys, mut count, mut marks) = ([0; 33], 0, 2);
    let (mut key, mut fits) = (0, text.len() <= 3 * N);
    for character in three_byte_characters(text).filter(|_| fits)? {
        let (code, is_mark) = (character as i32, is_mark(character));
        fits &= !is_mark | (marks < 2) & (code >> 7 == key >> 21) & (code & MARK != 0);
        let marked = key | (code & MARK) << if marks == 0 { 7 } else { 0 };
        (key, marks) = select_unpredictable(is_mark, (marked, marks + 1), (code << 14, 0));
        count += usize::from(!is_mark);
        keys[count] = key;
    }
    let keys: &[i32; N] = keys[1..].first_chunk().filter(|_| fits)?;
    let (mut places, mut sorted) = ([0; N], [0; N]);
    for other in &keys[..count] {
        places.iter_mut().zip(keys).for_each(|(place, key)| *place += i32::from(other < key));
    }
    keys[..count].iter().zip(places).for_each(|(&key, place)| sorted[place as usize] = key);
    // Equal letters share a place, and leave gaps after it. All three characters are written,
    // wanted or not, since marks cannot be predicted.
    let (mut out, mut length, mut key) = ([[0; 3]; 35], 0, 0);
    for &next in &sorted[..count] {
        key = next.max(key);
        let (code, bytes) = (key >> 14, |code: i32| {
            [0xe0 | code >> 12, 0x80 | code >> 6 & 0x3f, 0x80 | code & 0x3f]
        });
        let own = [code, code & !MARK | key >> 7 & MARK, code & !MARK | key & MARK];
        out[length..length + 3]
            .copy_from_slice(&own.map(|code| bytes(code).map(|byte| byte as u8)));
        length += 1 + usize::from(key >> 7 & MARK != 0) + usize::from(key & MARK != 0);
    }
    text.copy_from_slice(out[..length].as_flattened());
    Some(())
}
