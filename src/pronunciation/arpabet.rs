//! ARPAbet's 39 phones, and what is known of them beyond what an [`Inventory`] says.
//!
//! [`Inventory`]: super::Inventory

use super::Phone;

/// A vowel's byte is its number times four, plus its stress, plus this.
const FIRST_VOWEL: Phone = 32;
const FIRST_CONSONANT: Phone = 96;
/// In place of a stress digit.
const NO_DIGIT: u8 = 3;

/// IY2 and OW2 have second bytes, after the other vowels, for where they carry no rhyme.
const FIRST_LIGHT: Phone = FIRST_VOWEL + 4 * VOWELS.len() as u8;
const CAN_BE_LIGHT: [Phone; 2] = [FIRST_VOWEL + 4 * 10 + 2, FIRST_VOWEL + 4 * 11 + 2];

/// Each name, and its IPA.
#[rustfmt::skip]
const VOWELS: [(&str, &str); 15] = [
    ("AA", "ɑ"), ("AE", "æ"), ("AH", "ʌ"), ("AO", "ɔ"), ("AW", "aʊ"),
    ("AY", "aɪ"), ("EH", "ɛ"), ("ER", "ɝ"), ("EY", "eɪ"), ("IH", "ɪ"),
    ("IY", "i"), ("OW", "oʊ"), ("OY", "ɔɪ"), ("UH", "ʊ"), ("UW", "u"),
];

/// Each name, its IPA, and whether it is voiced.
#[rustfmt::skip]
const CONSONANTS: [(&str, &str, bool); 24] = [
    ("B", "b", true), ("CH", "tʃ", false), ("D", "d", true), ("DH", "ð", true),
    ("F", "f", false), ("G", "ɡ", true), ("HH", "h", false), ("JH", "dʒ", true),
    ("K", "k", false), ("L", "l", true), ("M", "m", true), ("N", "n", true),
    ("NG", "ŋ", true), ("P", "p", false), ("R", "ɹ", true), ("S", "s", false),
    ("SH", "ʃ", false), ("T", "t", false), ("TH", "θ", false), ("V", "v", true),
    ("W", "w", true), ("Y", "j", true), ("Z", "z", true), ("ZH", "ʒ", true),
];
/// The nasals, liquids and glides.
const SOFT_CONSONANTS: [&str; 7] = ["L", "M", "N", "NG", "R", "W", "Y"];

/// The runs of several consonants that can start an English syllable.
const CLUSTERS: &str = "B L,B R,B Y,D R,D W,F L,F R,F Y,G L,G R,G W,G Y,HH Y,HH W,K L,K R,K W,K Y,\
    M Y,P L,P R,P Y,S F,S K,S L,S M,S N,S P,S T,S W,SH R,T R,T W,TH R,TH W,V Y,\
    S K L,S K R,S K W,S K Y,S P L,S P R,S P Y,S T R";

/// What most Americans make of a vowel before R: here is near, Mary is merry and marry, poor is
/// tour, and hoarse is horse.
pub const MERGED_BEFORE_R: [(&str, &str); 5] =
    [("IY", "IH"), ("EY", "EH"), ("AE", "EH"), ("UW", "UH"), ("OW", "AO")];

const VOWEL_NAMES: [(&str, &str); 10] = [
    ("short-a", "AE"),
    ("short-e", "EH"),
    ("short-i", "IH"),
    ("short-o", "AA"),
    ("short-u", "AH"),
    ("long-a", "EY"),
    ("long-e", "IY"),
    ("long-i", "AY"),
    ("long-o", "OW"),
    ("long-u", "UW"),
];

/// Every byte that is a phone.
pub fn all() -> impl Iterator<Item = Phone> + Clone {
    let vowels = FIRST_VOWEL..FIRST_LIGHT + CAN_BE_LIGHT.len() as u8;
    vowels.chain(FIRST_CONSONANT..FIRST_CONSONANT + CONSONANTS.len() as u8)
}

/// Reads a name in either case, such as `k` or `AE1`.
pub fn parse(text: &[u8]) -> Option<Phone> {
    let (name, digit) = match text {
        [name @ .., digit @ b'0'..=b'2'] => (name, Some(digit - b'0')),
        _ => (text, None),
    };
    let is_named = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
    if let Some(vowel) = VOWELS.iter().position(|vowel| is_named(vowel.0)) {
        return Some(FIRST_VOWEL + 4 * vowel as u8 + digit.unwrap_or(NO_DIGIT));
    }
    let consonant = CONSONANTS.iter().position(|consonant| is_named(consonant.0))?;
    digit.is_none().then_some(FIRST_CONSONANT + consonant as u8)
}

/// The vowel that a name such as `short-a` stands for.
pub fn vowel_named(name: &str) -> Option<&'static str> {
    VOWEL_NAMES.iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).map(|&(_, vowel)| vowel)
}

/// Reads names that are written in our own source.
pub fn spelled(names: &str) -> Vec<Phone> {
    names.split_whitespace().map(|name| parse(name.as_bytes()).expect("a phone")).collect()
}

/// Without a stress digit.
pub fn name(phone: Phone) -> &'static str {
    if is_vowel(phone) { vowel(phone).0 } else { consonant(phone).0 }
}

pub fn ipa(phone: Phone) -> &'static str {
    match (name(phone), stress(phone)) {
        ("AH", Some(0)) => "ə",
        ("ER", Some(0)) => "ɚ",
        _ if is_vowel(phone) => vowel(phone).1,
        _ => consonant(phone).1,
    }
}

fn vowel(phone: Phone) -> (&'static str, &'static str) {
    VOWELS[usize::from(plain(phone) - FIRST_VOWEL) / 4]
}

fn consonant(phone: Phone) -> (&'static str, &'static str, bool) {
    CONSONANTS[usize::from(phone - FIRST_CONSONANT)]
}

#[inline]
pub fn is_vowel(phone: Phone) -> bool {
    phone < FIRST_CONSONANT
}

#[inline]
pub fn stress(phone: Phone) -> Option<u8> {
    Some(plain(phone) % 4).filter(|&digit| is_vowel(phone) && digit != NO_DIGIT)
}

#[inline]
pub fn is_stressed(phone: Phone) -> bool {
    matches!(stress(phone), Some(1 | 2))
}

/// The same vowel with the same stress, but one that carries no rhyme.
pub fn light(vowel: Phone) -> Option<Phone> {
    CAN_BE_LIGHT.iter().zip(FIRST_LIGHT..).find(|(own, _)| **own == vowel).map(|(_, light)| light)
}

/// Undoes [`light`].
#[inline]
pub fn plain(phone: Phone) -> Phone {
    *CAN_BE_LIGHT.get(usize::from(phone.wrapping_sub(FIRST_LIGHT))).unwrap_or(&phone)
}

pub fn with_stress(vowel: Phone, digit: u8) -> Phone {
    plain(vowel) & !NO_DIGIT | digit
}

/// The phone without its stress digit.
#[inline]
pub fn bare(phone: Phone) -> Phone {
    if is_vowel(phone) { plain(phone) | NO_DIGIT } else { phone }
}

pub fn is_voiced(phone: Phone) -> bool {
    is_vowel(phone) || consonant(phone).2
}

/// Whether these consonants can start a syllable.
pub fn is_onset(consonants: &[Phone]) -> bool {
    let names = || consonants.iter().map(|&consonant| name(consonant));
    match consonants {
        &[only] => name(only) != "NG",
        _ => CLUSTERS.split(',').any(|cluster| cluster.split(' ').eq(names())),
    }
}

/// An L, M or N that ends a syllable after a harder consonant is a syllable itself, as in "prism".
pub fn add_schwas(phones: &mut Vec<Phone>) {
    let is_hard = |phone| !is_vowel(phone) && !SOFT_CONSONANTS.contains(&name(phone));
    let first_vowel = phones.iter().position(|&phone| is_vowel(phone)).unwrap_or(phones.len());
    for at in (first_vowel + 2..phones.len()).rev() {
        let ends_syllable = phones.get(at + 1).is_none_or(|&next| is_hard(next));
        if ends_syllable && is_hard(phones[at - 1]) && ["L", "M", "N"].contains(&name(phones[at])) {
            let has_stress = stress(phones[first_vowel]).is_some();
            phones.insert(at, spelled(if has_stress { "AH0" } else { "AH" })[0]);
        }
    }
}
