//! Words in which an apostrophe stands for a letter: call'd, o'er, flow'r, 'gainst, singin'.
//!
//! The letter is put back, the whole word is said, and what the letter added is taken out again.

use bstr::ByteSlice;
use memchr::memchr_iter;

use super::Sounds;
use crate::pronunciation::{
    Phone,
    arpabet::{self, is_vowel, name, spelled},
};

/// What is said for a word that has been run into the one before it, or the one after it.
const ENCLITICS: [(&str, &str); 5] =
    [("'ll", "L"), ("'ve", "V"), ("'re", "R"), ("'t", "T"), ("'m", "M")];
const PROCLITICS: [(&str, &str); 2] = [("th'", "DH"), ("t'", "T")];
/// A word with more is no word.
const MOST_APOSTROPHES: usize = 3;

/// Whether leaving out `word`'s apostrophes could make another word of it, as it would not of
/// cat's, O'Hara or Hawai'i. It is in lower case, without the punctuation around it.
pub fn hides_a_letter(word: &[u8]) -> bool {
    memchr_iter(b'\'', word).any(|at| match (&word[..at], &word[at + 1..]) {
        ([], _) | (_, [] | [b's']) => false,
        (before, [b'e', ..]) => before.len() <= 2 || before.ends_with(b"e") && word.ends_with(b"r"),
        (b"o" | b"d" | b"l", after) if after.len() > 3 => false,
        (b"th" | b"t", _) => true,
        (_, after) => after[0].is_ascii_alphabetic() && !b"aiou".contains(&after[0]),
    })
}

/// Whether `word`, with its apostrophes, is such as th', which is not the letters T H.
pub fn is_proclitic(word: &[u8]) -> bool {
    PROCLITICS.iter().any(|(letters, _)| word.eq_ignore_ascii_case(letters.as_bytes()))
}

/// `word` is in lower case. `say` knows words that have no apostrophe.
pub fn guess(word: &[u8], say: &dyn Fn(&[u8]) -> Option<Sounds>) -> Option<Sounds> {
    let Some(at) = word.find_byte(b'\'') else { return say(word) };
    if memchr_iter(b'\'', word).count() > MOST_APOSTROPHES {
        return None;
    }
    let (before, after) = (&word[..at], &word[at + 1..]);
    let changed = |word: &[u8], change: &dyn Fn(&[Phone]) -> Vec<Phone>| {
        guess(word, say).map(|sounds| sounds.iter().map(|phones| change(phones)).collect())
    };
    let restored = |letters: &str, elide: &dyn Fn(&[Phone]) -> Vec<Phone>| {
        changed(&[before, letters.as_bytes(), after].concat(), elide)
    };
    if let Some((letters, names)) =
        PROCLITICS.iter().find(|(letters, _)| word.starts_with_str(letters))
    {
        return match &word[letters.len()..] {
            [] => Some(vec![spelled(names)]),
            host => changed(host, &|phones| [&spelled(names), phones].concat()),
        };
    }
    let enclitic = || {
        let (letters, names) =
            ENCLITICS.iter().find(|(letters, _)| word[at..] == *letters.as_bytes())?;
        changed(&word[..word.len() - letters.len()], &|phones| [phones, &spelled(names)].concat())
    };
    let ends_in_vowel = before.last().is_some_and(|letter| b"aeo".contains(letter));
    match (before, after) {
        ([], _) => ["a", "be", "e", "i"]
            .iter()
            .find_map(|letters| restored(letters, &without_first_syllable)),
        ([.., b'i', b'n'], []) => {
            restored("g", &|phones| [&phones[..phones.len() - 1], &spelled("N")].concat())
        }
        (_, []) => None,
        (_, b"d" | b"st") => restored("e", &without_vowel_of_ending),
        (_, b"s") => restored("", &<[Phone]>::to_vec),
        (_, [b'e', ..]) if ends_in_vowel => ["v", "k"]
            .iter()
            .find_map(|letter| restored(letter, &|phones| run_together(phones, letter))),
        _ => enclitic().or_else(|| {
            let elide =
                |phones: &[Phone]| without_vowel(phones, syllables(before), syllables(after));
            ["e", "o", "a", "i", "u"].iter().find_map(|letter| restored(letter, &elide))
        }),
    }
}

fn is_weak(phone: Phone) -> bool {
    is_vowel(phone) && !arpabet::is_stressed(phone)
}

/// The vowel ER leaves its R behind.
fn taking_out(phones: &[Phone], at: usize) -> Vec<Phone> {
    let left = spelled(if name(phones[at]) == "ER" { "R" } else { "" });
    [&phones[..at], &left, &phones[at + 1..]].concat()
}

fn without_first_syllable(phones: &[Phone]) -> Vec<Phone> {
    let first = phones.iter().position(|&phone| is_vowel(phone));
    first
        .filter(|&at| at + 1 < phones.len())
        .map_or(phones.to_vec(), |at| taking_out(&phones[at..], 0))
}

/// For -ed and -est.
fn without_vowel_of_ending(phones: &[Phone]) -> Vec<Phone> {
    let is_ending = |vowel: Phone| is_weak(vowel) && matches!(name(vowel), "AH" | "IH" | "EH");
    match *phones {
        [.., before, vowel, last]
            if is_ending(vowel) && name(last) == "D" && !matches!(name(before), "T" | "D") =>
        {
            [
                &phones[..phones.len() - 2],
                &spelled(if arpabet::is_voiced(before) { "D" } else { "T" }),
            ]
            .concat()
        }
        [_, .., vowel, s, _] if is_ending(vowel) && name(s) == "S" => {
            taking_out(phones, phones.len() - 3)
        }
        _ => phones.to_vec(),
    }
}

/// Takes out the consonant that `letter` is, and the weak vowel after it.
fn run_together(phones: &[Phone], letter: &str) -> Vec<Phone> {
    let is_it = |pair: &[Phone]| name(pair[0]).eq_ignore_ascii_case(letter) && is_weak(pair[1]);
    let Some(at) = phones.windows(2).position(is_it).filter(|&at| at > 0) else {
        return phones.to_vec();
    };
    [&phones[..at], &taking_out(&phones[at + 1..], 0)].concat()
}

/// Takes out the weak vowel between so many syllables, unless the word is that short already.
fn without_vowel(phones: &[Phone], before: usize, after: usize) -> Vec<Phone> {
    let vowels: Vec<usize> = (0..phones.len()).filter(|&at| is_vowel(phones[at])).collect();
    match vowels.get(before) {
        Some(&at) if vowels.len() > (before + after).max(1) && is_weak(phones[at]) => {
            taking_out(phones, at)
        }
        _ => phones.to_vec(),
    }
}

/// Roughly: the runs of vowel letters, less a final silent e.
fn syllables(letters: &[u8]) -> usize {
    let sounded = ["e", "ed", "es"]
        .iter()
        .find_map(|end| letters.strip_suffix(end.as_bytes()))
        .unwrap_or(letters);
    sounded.fields_with(|c| !"aeiouy".contains(c)).count()
}
