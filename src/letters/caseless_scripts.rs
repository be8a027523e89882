//! Most words in the scripts of Asia and Africa are folded as they stand, and telling so is much
//! quicker than folding them.

use std::iter;

use bstr::ByteSlice;
use unicode_normalization::{
    IsNormalized, UnicodeNormalization,
    char::{canonical_combining_class, compose},
    is_nfc_quick,
};

use super::{
    full_rules::{self, is_latin_or_greek, is_variation_selector},
    memo::CharacterMemo,
    split::is_mark,
};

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
        || word.chars().nfc().eq(word.chars())
}

fn habits_of(character: char) -> u8 {
    let normal = is_nfc_quick(iter::once(character));
    if is_mark(character) {
        let is_kept = !is_variation_selector(character) && character != IOTA_SUBSCRIPT;
        return (CHANGES * u8::from(!is_kept || normal == IsNormalized::No))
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
