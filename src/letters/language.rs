//! The letters of each language's word games.

use std::{iter, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, bail};

struct Alphabet {
    /// ISO 639-1 codes. The first is the one that is listed.
    codes: &'static str,
    /// Letters of their own, which keep their marks. Any other loses them.
    own: &'static str,
    /// Letters that are written as others.
    written: &'static [(char, &'static str)],
}

const fn alphabet(
    codes: &'static str,
    own: &'static str,
    written: &'static [(char, &'static str)],
) -> Alphabet {
    Alphabet { codes, own, written }
}

/// `wordpipe(7)` prints this table, and a test holds the two together.
const ALPHABETS: [Alphabet; 16] = [
    alphabet("ca", "ç", &[]),
    alphabet("cs", "áčďéěíňóřšťúůýž", &[]),
    alphabet("da", "æøå", &[('ä', "æ"), ('ö', "ø")]),
    alphabet("de", "", &[('ä', "ae"), ('ö', "oe"), ('ü', "ue")]),
    alphabet("en", "", &[]),
    alphabet("es", "ñ", &[]),
    alphabet("fi", "åäö", &[]),
    alphabet("fr", "", &[]),
    alphabet("it", "", &[]),
    alphabet("nl", "", &[]),
    alphabet("no nb nn", "æøå", &[('ä', "æ"), ('ö', "ø")]),
    alphabet("pl", "ąćęłńóśźż", &[]),
    alphabet("pt", "ç", &[]),
    alphabet("ru", "й", &[]),
    alphabet("sv", "åäö", &[('æ', "ä"), ('ø', "ö")]),
    alphabet("tr", "çğıöşü", &[]),
];

/// How every language writes these, unless it has them.
const FOREIGN: [(char, &str); 10] = [
    ('æ', "ae"),
    ('œ', "oe"),
    ('ĳ', "ij"),
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('þ', "th"),
    ('ħ', "h"),
    ('ı', "i"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(u8);

impl FromStr for Language {
    type Err = Error;

    /// Takes a locale's name too, such as `pt_BR.UTF-8`.
    fn from_str(text: &str) -> Result<Language> {
        let code = text.trim().split(['_', '-', '.']).next().unwrap_or_default();
        let has_code =
            |language: &Language| language.codes().any(|known| known.eq_ignore_ascii_case(code));
        match Language::all().find(has_code) {
            Some(language) => Ok(language),
            None => {
                let known: Vec<&str> = Language::all().map(Language::code).collect();
                bail!("unknown language; the known are {}", known.join(", "))
            }
        }
    }
}

impl Language {
    pub(super) const COUNT: usize = ALPHABETS.len();

    pub(super) fn all() -> impl Iterator<Item = Language> {
        (0..Language::COUNT as u8).map(Language)
    }

    pub(super) fn number(self) -> usize {
        usize::from(self.0)
    }

    /// Whether `I` is the capital of `ı`, and `İ` that of `i`.
    #[inline]
    pub(super) fn has_dotless_i(self) -> bool {
        ALPHABETS[self.number()].codes == "tr"
    }

    pub fn is_english(self) -> bool {
        self.code() == "en"
    }

    pub(super) fn code(self) -> &'static str {
        self.codes().next().unwrap_or_default()
    }

    pub(super) fn has_dotted_l(self) -> bool {
        ALPHABETS[self.number()].codes == "ca"
    }

    /// `letter` is in lower case, here and below.
    pub(super) fn has_letter(self, letter: char) -> bool {
        ALPHABETS[self.number()].own.contains(letter)
    }

    /// The letters that stand for one that it lacks, if it has a rule for that.
    pub(super) fn writes(self, letter: char) -> Option<&'static str> {
        let mut rules = ALPHABETS[self.number()].written.iter().chain(&FOREIGN);
        rules
            .find(|(own, _)| *own == letter && !self.has_letter(letter))
            .map(|&(_, written)| written)
    }

    /// Its vowels or its consonants, in lower case. They take in every accented Latin letter, since
    /// `--keep-accents` leaves those.
    pub fn vowels_or_consonants(self, wants_vowels: bool) -> impl Iterator<Item = char> {
        let code = ALPHABETS[self.number()].codes;
        let cyrillic = ('а'..='я').chain(['ё']).filter(move |c| code == "ru" && !"ъь".contains(*c));
        let latin = ('a'..='z').chain('ß'..='ž').filter(|c| c.is_lowercase());
        latin.chain(cyrillic).filter(move |&letter| {
            let base = iter::once(letter).nfd().next().filter(|_| letter != 'й').unwrap_or(letter);
            let is_vowel =
                "aeiouæøœıаеиоуыэюя".contains(base) || base == 'y' && !["es", "tr"].contains(&code);
            is_vowel == wants_vowels
        })
    }

    fn codes(self) -> impl Iterator<Item = &'static str> {
        ALPHABETS[self.number()].codes.split(' ')
    }
}
