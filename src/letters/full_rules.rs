//! Folding by the rules of Unicode and of a language: right for any text, and slow.

use bstr::{ByteSlice, ByteVec};
use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use super::{Language, is_mark, letters};

/// Appends the letters and digits of `word`, without their case.
pub fn append(
    word: &mut dyn Iterator<Item = char>,
    keeps_accents: bool,
    language: Option<Language>,
    out: &mut Vec<u8>,
) {
    let (keeps_all_marks, mut takes_marks) = (keeps_accents || language.is_some(), false);
    let kept = word.nfd().map(ordinary_form).filter(|&character| {
        if is_mark(character) {
            return takes_marks && !is_variation_selector(character);
        }
        let is_letter = character.is_alphabetic();
        takes_marks = is_letter && (keeps_all_marks || !is_latin_or_greek(character));
        is_letter || character.is_numeric()
    });
    // Dropping a joiner can bring marks together out of order, so decompose once more.
    let Some(language) = language else {
        return kept.nfd().default_case_fold().nfc().for_each(|character| match character {
            'æ' if !keeps_accents => out.push_str("ae"),
            'œ' if !keeps_accents => out.push_str("oe"),
            _ => out.push_char(character),
        });
    };
    let lower_i = |c| if matches!(c, 'I' | 'İ') { lower_case(c, Some(language)) } else { c };
    let cased = kept.nfc().map(lower_i);
    let folded: String = cased.nfd().default_case_fold().nfc().collect();
    letters(folded.as_bytes())
        .for_each(|letter| append_letter(letter, keeps_accents, language, out));
}

/// `letter` is in lower case, and has all its marks.
fn append_letter(letter: &[u8], keeps_accents: bool, language: Language, out: &mut Vec<u8>) {
    let (Some(first), Some(base)) = (letter.chars().next(), letter.chars().nfd().next()) else {
        return;
    };
    let is_accented = first != base || letter.chars().nth(1).is_some();
    // Other scripts' marks are no accents, unless the language is written in that script.
    let is_cyrillic = matches!(base, 'а'..='я') && language.has_letter('й');
    if is_accented && keeps_accents || !is_latin_or_greek(base) && !is_cyrillic {
        return out.extend_from_slice(letter);
    }
    match language.writes(first).or_else(|| language.writes(base)) {
        _ if language.has_letter(first) => out.push_char(first),
        Some(written) => out.push_str(written),
        None => out.push_char(base),
    }
}

/// One key's character stays one character: `İ` is `i` here, and `ς` is `σ`.
pub fn lower_case(character: char, language: Option<Language>) -> char {
    match character {
        'ς' => 'σ',
        'I' if language.is_some_and(Language::has_dotless_i) => 'ı',
        _ => character.to_lowercase().next().unwrap_or(character),
    }
}

/// The letter that a final form of Hebrew, or a full-width form, is a way to draw.
pub fn ordinary_form(character: char) -> char {
    let code = u32::from(character);
    char::from_u32(match character {
        'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => code + 1,
        '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => code - 0xfee0,
        _ => code,
    })
    .unwrap_or(character)
}

pub fn is_latin_or_greek(letter: char) -> bool {
    matches!(letter,
        ..'\u{400}' | '\u{1d00}'..'\u{2000}' | '\u{2c60}'..'\u{2c80}' | '\u{a720}'..'\u{a800}'
        | '\u{ab30}'..'\u{ab70}' | '\u{fb00}'..'\u{fb07}')
}

pub fn is_variation_selector(mark: char) -> bool {
    matches!(mark, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}
