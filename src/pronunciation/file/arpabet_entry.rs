//! One line in ARPAbet: `WORD  PH O N ES` as in CMUdict and Sphinx, or Festival's
//! `("word" pos (((ph o) 1) ...))`.

use bstr::ByteSlice;

use super::is_probability;
use crate::{
    error::{Result, bail, quoted},
    lists::without_variant,
    pronunciation::{Phone, arpabet},
};

/// The reduced vowels of the larger ARPAbet.
const REDUCED: [(&str, &str); 3] = [("AXR", "ER"), ("AX", "AH"), ("IX", "IH")];

#[derive(Default)]
pub struct Entry {
    pub word: Vec<u8>,
    pub phones: Vec<Phone>,
    /// Whether the line has a stress digit.
    pub has_stress: bool,
}

impl Entry {
    pub fn parse(line: &[u8]) -> Result<Entry> {
        let mut entry = Entry::default();
        let word = match line.strip_prefix(b"(\"").and_then(|rest| rest.rsplit_once_str("\"")) {
            Some((word, rest)) => {
                entry.add_syllables(&rest[rest.find("((").or(rest.rfind("(")).unwrap_or(0)..])?;
                word
            }
            None => {
                let space =
                    || line.char_indices().find(|(.., c)| c.is_whitespace()).map(|(at, ..)| at);
                let (word, rest) =
                    line.split_at(line.find_byte(b'\t').or_else(space).unwrap_or(line.len()));
                let names = rest.fields().take_while(|name| !name.starts_with(b"#"));
                names
                    .skip_while(|name| is_probability(name))
                    .try_for_each(|name| entry.add_phone(name))?;
                without_variant(word.trim_with(char::is_whitespace))
            }
        };
        if word.is_empty() || word.contains(&b'\t') || entry.phones.is_empty() {
            bail!("expected a word and its phones, as in `cat K AE1 T`");
        }
        Ok(Entry { word: word.to_vec(), ..entry })
    }

    /// Festival puts a syllable's stress after its phones.
    fn add_syllables(&mut self, text: &[u8]) -> Result {
        let mut start = 0;
        for name in text.fields_with(|c| c.is_whitespace() || c == '(' || c == ')') {
            let &[digit @ b'0'..=b'2'] = name else {
                self.add_phone(name)?;
                continue;
            };
            let vowels = self.phones[start..].iter_mut().filter(|phone| arpabet::is_vowel(**phone));
            vowels.for_each(|vowel| *vowel = arpabet::with_stress(*vowel, digit - b'0'));
            (start, self.has_stress) = (self.phones.len(), true);
        }
        Ok(())
    }

    fn add_phone(&mut self, name: &[u8]) -> Result {
        let reduced = || {
            let (stem, digit) = name.split_at(name.trim_end_with(|c| c.is_ascii_digit()).len());
            let (_, full) =
                REDUCED.iter().find(|(own, _)| stem.eq_ignore_ascii_case(own.as_bytes()))?;
            arpabet::parse(&[full.as_bytes(), if digit.is_empty() { b"0" } else { digit }].concat())
        };
        let Some(phone) = arpabet::parse(name).or_else(reduced) else {
            bail!("{} is no ARPAbet phone; phonefilter(1) has the table of phones", quoted(name));
        };
        self.has_stress |= name.last().is_some_and(u8::is_ascii_digit);
        self.phones.push(phone);
        Ok(())
    }
}
