//! Most words in the scripts of Asia and Africa are folded as they stand, and telling so is much
//! quicker than folding them. Their letters can be sorted in the same pass.

use std::{hint::select_unpredictable, iter};

use bstr::ByteSlice;
use unicode_normalization::{
    IsNormalized,
    char::{canonical_combining_class, compose},
    is_nfc_quick,
};

use super::{
    full_rules::{self, is_latin_or_greek, is_variation_selector},
    normal_forms::nfc,
    split::is_mark,
};
use crate::table::CharacterMemo;

/// The first script that no language has rules for.
const ARMENIAN: char = '\u{530}';
/// The one mark that has a case.
const IOTA_SUBSCRIPT: char = '\u{345}';

/// What a character may do to its word, as bits. A letter with none folds to itself, keeps its
/// marks, and never joins the letter before it.
const CHANGES: u8 = 1;
/// Normalising may exchange two such marks that stand together.
const MAY_MOVE: u8 = 2;
/// It may make one character with the one before it.
const MAY_JOIN: u8 = 4;
const IS_MARK: u8 = 8;

static HABITS: CharacterMemo = CharacterMemo::empty();

/// Whether every folding that drops punctuation plainly leaves `word` as it is.
pub fn is_folded(word: &[u8]) -> bool {
    let characters = word.chars();
    let habits = |character| HABITS.get(character, habits_of);
    let (mut any, mut in_a_row, mut last) = (0, 0, 0);
    for own in characters.clone().map(habits) {
        (any, in_a_row, last) = (any | own, in_a_row | own & last, own);
    }
    if any & CHANGES != 0 || characters.clone().next().is_some_and(is_mark) {
        return false;
    }
    let mut pairs = characters.clone().zip(characters.skip(1));
    let may_change = |(first, second): (char, char)| match habits(second) & (MAY_JOIN | MAY_MOVE) {
        MAY_JOIN => compose(first, second).is_some(),
        own => own & MAY_JOIN != 0,
    };
    in_a_row & MAY_MOVE == 0 && (any & MAY_JOIN == 0 || !pairs.any(may_change))
        || nfc(word.chars()).eq(word.chars())
}

/// Appends the sorted letters of a word that is folded as it stands, and has up to 32 characters of
/// three bytes. A letter may have two marks, from its own script's 128 code points.
#[inline]
pub fn append_sorted(word: &[u8], out: &mut Vec<u8>) -> Option<()> {
    const MOST: usize = 32;
    const MARK: i32 = 0x7f;
    let (characters @ [[0xe0..0xf0, ..], ..], []) = word.as_chunks::<3>() else { return None };
    if characters.len() > MOST {
        return None;
    }
    // A key is a letter's code, and then seven bits for each mark. The table counts from 1.
    let (mut keys, mut count) = ([i32::MAX; 2 * MOST], 0);
    let (mut key, mut shift, mut faults, mut any, mut last) = (0, -1, 0, 0, 0);
    for &[lead, middle, trail] in characters {
        let code =
            i32::from(lead & 0xf) << 12 | i32::from(middle & 0x3f) << 6 | i32::from(trail & 0x3f);
        let own = HABITS.get(char::from_u32(code as u32).filter(|_| lead >> 4 == 0xe)?, habits_of);
        (any, last) = (any | own & !MAY_MOVE | own & last & MAY_MOVE, own);
        let is_mark = own & IS_MARK != 0;
        let fits = (shift >= 0) & (code >> 7 == key >> 21) & (code & MARK != 0);
        faults |= u8::from(is_mark & !fits);
        let marked = (key | (code & MARK) << (shift & 7), shift - 7);
        (key, shift) = select_unpredictable(is_mark, marked, (code << 14, 7));
        count += usize::from(!is_mark);
        keys[count % (2 * MOST)] = key;
    }
    if faults != 0 || any & !IS_MARK != 0 && !is_folded(word) {
        return None;
    }
    // Each letter's place is the number that sort before it, as in `sort_short`. Equal letters
    // share one, and leave gaps after it. A multiple of eight is counted in whole vectors.
    let (keys, mut sorted) = (&keys[1..=count.next_multiple_of(8)], [0; MOST]);
    for key in &keys[..count] {
        let place: u32 = keys.iter().map(|other| u32::from(other < key)).sum();
        sorted[place as usize % MOST] = *key;
    }
    let (mut length, mut key) = (out.len(), 0);
    out.extend_from_slice(&[0; 3 * MOST + 4]);
    for &next in &sorted[..count] {
        key = key.max(next);
        // `encode_utf8` would ask how long each is.
        let mut put = |code: i32, is_there: bool| {
            let bytes = 0x8080e0 | code >> 12 | (code << 2) & 0x3f00 | (code & 0x3f) << 16;
            out[length..length + 4].copy_from_slice(&bytes.to_le_bytes());
            length += 3 * usize::from(is_there);
        };
        put(key >> 14, true);
        if any & IS_MARK != 0 {
            for mark in [key >> 7 & MARK, key & MARK] {
                put(key >> 14 & !MARK | mark, mark != 0);
            }
        }
    }
    out.truncate(length);
    Some(())
}

fn habits_of(character: char) -> u8 {
    let normal = is_nfc_quick(iter::once(character));
    if is_mark(character) {
        let is_kept = !is_variation_selector(character) && character != IOTA_SUBSCRIPT;
        return IS_MARK
            | (CHANGES * u8::from(!is_kept || normal == IsNormalized::No))
            | (MAY_MOVE * u8::from(canonical_combining_class(character) != 0))
            | (MAY_JOIN * u8::from(normal == IsNormalized::Maybe));
    }
    let mut folded = Vec::new();
    full_rules::append(&mut iter::once(character), false, None, &mut folded);
    let is_settled = character >= ARMENIAN
        && character.is_alphabetic()
        && !is_latin_or_greek(character)
        && normal == IsNormalized::Yes
        && folded.chars().eq([character]);
    CHANGES * u8::from(!is_settled)
}
