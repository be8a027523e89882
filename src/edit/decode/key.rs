//! A record as the signs of a code, with whatever gaps it shows.

use bstr::{ByteSlice, ByteVec};

use crate::{
    edit::groups::{Group, Width, groups},
    error::{Result, quoted, refuse},
    letters::{Code, CodeTable, Folding, letters},
};

pub const LETTER_GAP: u8 = b'\t';
pub const WORD_GAP: u8 = b' ';
const LONGEST: usize = 10_000;

/// What else is typed for the signs of Morse, or put in their place by a word processor.
const MORSE_FORMS: [(&str, &str); 3] = [("·•∙⋅*", "."), ("_−–—‐‑", "-"), ("…", "...")];

pub enum Key {
    /// The gaps give each letter away, so this is the text, with any spaces that they show.
    Spelt(Vec<u8>),
    /// With a [`LETTER_GAP`] or a [`WORD_GAP`] for each gap.
    Signs(Vec<u8>),
}

impl Key {
    pub fn read(text: &[u8], table: &CodeTable, folding: Folding) -> Result<Key> {
        if letters(text).nth(LONGEST).is_some() {
            refuse!("too long to decode: the limit is {LONGEST} characters");
        }
        let text = match table.code {
            Code::Consonants => return consonants(text, table, folding),
            Code::Morse => plain_morse(text),
            Code::Keypad | Code::Numbers => with_blank_keys_as_gaps(text, table.code),
        };
        let is_own_sign = |c: char| match table.code {
            Code::Morse => matches!(c, '.' | '-'),
            _ => c.is_ascii_digit(),
        };
        // A letter beyond a to z stands for itself.
        let is_sign = |c: char| is_own_sign(c) || !c.is_ascii() && c.is_alphanumeric();
        if let Some(stray) = text.chars().find(|&c| c.is_ascii_alphanumeric() && !is_sign(c)) {
            refuse!("{} is no sign of this code", quoted(stray.to_string()));
        }
        let (groups, _) = groups(&text, is_sign);
        let strays = Vec::from_iter(groups.iter().filter(|own| letter_of(own, table).is_none()));
        let has_letter_gaps = groups.len() > 1 && strays.is_empty();
        let usual = if has_letter_gaps { Width::between_letters(&groups) } else { Width::NONE };
        let is_word_gap = |group: &Group| group.width() > usual;
        let mut key = Vec::new();
        if has_letter_gaps && table.code != Code::Keypad {
            for (at, group) in groups.iter().enumerate() {
                key.extend((at > 0 && is_word_gap(group)).then_some(WORD_GAP));
                key.extend(letter_of(group, table).into_iter().flatten());
            }
            return Ok(Key::Spelt(key));
        }
        // Among so many single letters, it is a slip and no word.
        if table.code != Code::Keypad && !strays.is_empty() && groups.len() >= 5 * strays.len() {
            refuse!("no letter is written {}", quoted(strays[0].signs));
        }
        for (at, group) in groups.iter().enumerate() {
            let gap = if is_word_gap(group) { WORD_GAP } else { LETTER_GAP };
            key.extend((at > 0).then_some(gap));
            key.extend(group.signs);
        }
        Ok(Key::Signs(key))
    }
}

/// The letter that a whole group stands for, or one of them.
fn letter_of(group: &Group, table: &CodeTable) -> Option<Vec<u8>> {
    if !group.signs.is_ascii() && letters(group.signs).count() == 1 {
        return Some(group.signs.to_vec());
    }
    table.character(group.signs.trim_start_with(|c| c == '0')).map(|letter| vec![letter])
}

fn consonants(text: &[u8], table: &CodeTable, folding: Folding) -> Result<Key> {
    let mut key = folding.fold(text);
    key.retain(|byte| !byte.is_ascii_whitespace());
    if let Some(vowel) = letters(&key).find(|letter| table.sign(letter).is_empty()) {
        refuse!("{} is a vowel, and this code has none", quoted(vowel));
    }
    Ok(Key::Signs(key))
}

fn plain_morse(text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    for character in text.chars() {
        match MORSE_FORMS.iter().find(|(forms, _)| forms.contains(character)) {
            Some((_, signs)) => plain.push_str(signs),
            None => plain.push_char(character),
        }
    }
    plain
}

/// No letter is on a telephone's 0 or 1, or has the number 0, so puzzles use those for a space.
fn with_blank_keys_as_gaps(text: &[u8], code: Code) -> Vec<u8> {
    let is_together =
        |a: &u8, b: &u8| code == Code::Numbers && a.is_ascii_digit() && b.is_ascii_digit();
    let runs = text.chunk_by(is_together).map(|run| match (code, run) {
        (_, b"0" | b"00") | (Code::Keypad, b"1") => b" / ",
        _ => run,
    });
    bstr::concat(runs)
}
