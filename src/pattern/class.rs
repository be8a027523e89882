//! The letters that may stand in one place.

use bstr::ByteSlice;

use crate::letters::Language;

#[derive(Clone, Default)]
pub struct Class {
    /// Folded letters, and ranges of them. As bytes they sort by code point.
    others: Vec<[Vec<u8>; 2]>,
    ascii: u128,
    is_negated: bool,
}

impl Class {
    pub fn any() -> Class {
        Class::default().negated()
    }

    /// `@` and `#`. Without a language they hold only a to z.
    pub fn vowels_or_consonants(wants_vowels: bool, language: Option<Language>) -> Class {
        let english = ('a'..='z').filter(|&letter| "aeiouy".contains(letter) == wants_vowels);
        let members: Vec<char> = match language {
            Some(language) => language.vowels_or_consonants(wants_vowels).collect(),
            None => english.collect(),
        };
        let mut class = Class::default();
        for letter in members.iter().map(char::to_string) {
            class.add(letter.as_bytes(), letter.as_bytes());
        }
        class
    }

    pub fn negated(self) -> Class {
        Class { is_negated: true, ..self }
    }

    pub fn add(&mut self, first: &[u8], last: &[u8]) {
        let members = (0..128u8).filter(|&byte| (first..=last).contains(&&[byte][..]));
        self.ascii = members.fold(self.ascii, |set, byte| set | 1 << byte);
        self.others.push([first.to_vec(), last.to_vec()]);
    }

    #[inline]
    pub fn has(&self, letter: &[u8]) -> bool {
        let is_listed = match *letter {
            [byte] => self.ascii >> (byte % 128) & 1 == 1,
            // A letter with a mark is in a range of letters only by name.
            _ => self.others.iter().any(|[first, last]| {
                let is_plain = letter.chars().nth(1).is_none();
                letter == first
                    || letter == last
                    || is_plain && (&first[..]..=&last[..]).contains(&letter)
            }),
        };
        is_listed != self.is_negated
    }
}
