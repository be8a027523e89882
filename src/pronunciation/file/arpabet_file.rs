//! A pronouncing dictionary in ARPAbet: `PH O N ES` as in CMUdict and Sphinx, or Festival's
//! `(((ph o) 1) ...)`.

use bstr::ByteSlice;

use super::{
    Said,
    written::{Entry, Written},
};
use crate::{
    error::{Result, bail, quoted},
    pronunciation::{Inventory, Phone, arpabet, light_ending::lighten},
};

/// The reduced vowels of the larger ARPAbet.
const REDUCED: [(&str, &str); 3] = [("AXR", "ER"), ("AX", "AH"), ("IX", "IH")];

pub fn is_arpabet(written: &Written) -> bool {
    let sound = written.sample().filter(|&entry| Parser::default().parse(entry).is_ok());
    2 * sound.count() > written.sample().len()
}

pub fn read(written: &Written, said: &mut Said) -> Inventory {
    let mut parser = Parser::default();
    for entry in written.entries() {
        match parser.parse(entry) {
            Ok(()) => said.push(entry.word, &parser.phones),
            Err(error) => said.note_fault(entry.number, error),
        }
    }
    if !parser.has_stress {
        // Those of AX and AXR would be the only digits.
        let bare = |phones: &[Phone]| Vec::from_iter(phones.iter().copied().map(arpabet::bare));
        said.sounds = said.sounds.iter().map(bare).collect();
    }
    Inventory::arpabet(parser.has_stress)
}

#[derive(Default)]
struct Parser {
    /// Of the last entry.
    phones: Vec<Phone>,
    /// Whether any has had a stress digit.
    has_stress: bool,
}

impl Parser {
    fn parse(&mut self, entry: Entry) -> Result {
        let text = entry.checked("cat K AE1 T")?.as_bytes();
        self.phones.clear();
        if text.starts_with(b"(") {
            self.add_syllables(text)?;
        } else {
            let mut names = text.fields().take_while(|name| !name.starts_with(b"#"));
            names.try_for_each(|name| self.add_phone(name))?;
        }
        if self.phones.is_empty() {
            bail!("{} has no phones", quoted(entry.word));
        }
        lighten(entry.word, &mut self.phones);
        Ok(())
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
