//! ARPAbet's 39 phones, a byte each. A pronunciation is then a string, which arenas can hold and
//! regular expressions can match.

pub type Phone = u8;

/// A vowel's byte is its number times four, plus its stress, plus this.
const FIRST_VOWEL: Phone = 32;
const FIRST_CONSONANT: Phone = 96;
/// In place of a stress digit.
const NO_DIGIT: u8 = 3;

/// Each name, and its IPA.
#[rustfmt::skip]
const VOWELS: [(&str, &str); 15] = [
    ("AA", "ɑ"), ("AE", "æ"), ("AH", "ʌ"), ("AO", "ɔ"), ("AW", "aʊ"),
    ("AY", "aɪ"), ("EH", "ɛ"), ("ER", "ɝ"), ("EY", "eɪ"), ("IH", "ɪ"),
    ("IY", "i"), ("OW", "oʊ"), ("OY", "ɔɪ"), ("UH", "ʊ"), ("UW", "u"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Lips,
    Teeth,
    Ridge,
    Palate,
    Velum,
    Glottis,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Stop,
    Affricate,
    Fricative,
    Nasal,
    Liquid,
    Glide,
}

/// Each name, its IPA, where and how it is made, and whether it is voiced.
const CONSONANTS: [(&str, &str, Place, Manner, bool); 24] = {
    use {Manner::*, Place::*};
    [
        ("B", "b", Lips, Stop, true),
        ("CH", "tʃ", Palate, Affricate, false),
        ("D", "d", Ridge, Stop, true),
        ("DH", "ð", Teeth, Fricative, true),
        ("F", "f", Lips, Fricative, false),
        ("G", "ɡ", Velum, Stop, true),
        ("HH", "h", Glottis, Fricative, false),
        ("JH", "dʒ", Palate, Affricate, true),
        ("K", "k", Velum, Stop, false),
        ("L", "l", Ridge, Liquid, true),
        ("M", "m", Lips, Nasal, true),
        ("N", "n", Ridge, Nasal, true),
        ("NG", "ŋ", Velum, Nasal, true),
        ("P", "p", Lips, Stop, false),
        ("R", "ɹ", Palate, Liquid, true),
        ("S", "s", Ridge, Fricative, false),
        ("SH", "ʃ", Palate, Fricative, false),
        ("T", "t", Ridge, Stop, false),
        ("TH", "θ", Teeth, Fricative, false),
        ("V", "v", Lips, Fricative, true),
        ("W", "w", Lips, Glide, true),
        ("Y", "j", Palate, Glide, true),
        ("Z", "z", Ridge, Fricative, true),
        ("ZH", "ʒ", Palate, Fricative, true),
    ]
};

/// Every byte that is a phone.
pub fn all() -> impl Iterator<Item = Phone> + Clone {
    let vowels = FIRST_VOWEL..FIRST_VOWEL + 4 * VOWELS.len() as u8;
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
    VOWELS[usize::from(phone - FIRST_VOWEL) / 4]
}

fn consonant(phone: Phone) -> (&'static str, &'static str, Place, Manner, bool) {
    CONSONANTS[usize::from(phone - FIRST_CONSONANT)]
}

#[inline]
pub fn is_vowel(phone: Phone) -> bool {
    phone < FIRST_CONSONANT
}

#[inline]
pub fn stress(phone: Phone) -> Option<u8> {
    Some(phone % 4).filter(|&digit| is_vowel(phone) && digit != NO_DIGIT)
}

#[inline]
pub fn is_stressed(phone: Phone) -> bool {
    matches!(stress(phone), Some(1 | 2))
}

pub fn with_stress(vowel: Phone, digit: u8) -> Phone {
    vowel & !NO_DIGIT | digit
}

/// The phone without its stress digit.
#[inline]
pub fn bare(phone: Phone) -> Phone {
    if is_vowel(phone) { phone | NO_DIGIT } else { phone }
}

pub fn all_bare(phones: &[Phone]) -> Vec<Phone> {
    phones.iter().map(|&phone| bare(phone)).collect()
}

pub fn sound_alike(first: &[Phone], second: &[Phone]) -> bool {
    first.len() == second.len() && first.iter().zip(second).all(|(&a, &b)| bare(a) == bare(b))
}

pub fn is_voiced(phone: Phone) -> bool {
    is_vowel(phone) || consonant(phone).4
}

/// Whether two consonants differ in at most one of place, manner and voicing.
pub fn are_close(first: Phone, second: Phone) -> bool {
    let (a, b) = (consonant(first), consonant(second));
    u8::from(a.2 != b.2) + u8::from(a.3 != b.3) + u8::from(a.4 != b.4) <= 1
}

/// From the last stressed vowel on; failing that the last vowel, or else everything.
pub fn rhyme(phones: &[Phone]) -> &[Phone] {
    let last = |test: fn(Phone) -> bool| phones.iter().rposition(|&phone| test(phone));
    &phones[last(is_stressed).or_else(|| last(is_vowel)).unwrap_or(0)..]
}
