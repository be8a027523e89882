//! Folding: the form in which words are compared.

use std::{iter, sync::OnceLock};

use bstr::{ByteSlice, ByteVec};
use unicode_normalization::UnicodeNormalization;

use super::{
    Language, caseless_scripts,
    digraphs::{self, Digraphs},
    full_rules::{self, lower_case},
    split::{is_mark, phrase_words, two_byte_character},
};
use crate::{error::Result, table::Lines, tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    rule: Rule,
    language: Option<Language>,
    pub(super) digraphs: Option<&'static Digraphs>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Rule {
    #[default]
    Standard,
    KeepAccents,
    CaseOnly,
    Exact,
}

/// What each ASCII byte folds to; zero if it is dropped. Line feeds stay, to keep lines apart.
const ASCII: [u8; 256] = {
    let mut folded = [0; 256];
    let mut byte = 0u8;
    while byte < 128 {
        if byte.is_ascii_alphanumeric() || byte == b'\n' {
            folded[byte as usize] = byte.to_ascii_lowercase();
        }
        byte += 1;
    }
    folded
};

impl Folding {
    /// Letters and digits only, without case, and without the accents of Latin and Greek.
    pub const STANDARD: Folding = Folding::of(Rule::Standard);
    /// The same, but an accented letter is a letter of its own.
    pub const KEEP_ACCENTS: Folding = Folding::of(Rule::KeepAccents);
    /// Every character stays, in lower case: keystrokes, Shift aside.
    pub const CASE_ONLY: Folding = Folding::of(Rule::CaseOnly);
    pub const EXACT: Folding = Folding::of(Rule::Exact);
    pub(super) const COUNT: usize = 2 * (1 + Language::COUNT);

    const fn of(rule: Rule) -> Folding {
        Folding { rule, language: None, digraphs: None }
    }

    /// With the letters of `language`, as far as it has a say.
    pub fn with(self, language: Option<Language>) -> Folding {
        let has_a_say = |language: &Language| {
            self.drops_punctuation() || self.rule == Rule::CaseOnly && language.has_dotless_i()
        };
        let language = language.filter(has_a_say);
        let digraphs = language.filter(|own| own.has_dotted_l()).map(|_| &digraphs::CATALAN);
        Folding { language, digraphs, ..self }
    }

    /// With each of these runs of letters as one letter.
    pub fn with_tiles(self, tiles: &[String]) -> Result<Folding> {
        if tiles.is_empty() {
            return Ok(self);
        }
        let own = Digraphs::new(tiles, self.has_dotted_l(), &self.without_digraphs())?;
        Ok(Folding { digraphs: Some(Box::leak(own.into())), ..self })
    }

    pub(super) fn without_digraphs(self) -> Folding {
        Folding { digraphs: None, ..self }
    }

    pub fn has_dotted_l(self) -> bool {
        self.digraphs.is_some_and(|own| own.has_dotted_l)
    }

    /// Whether each ASCII letter folds to its own lower case, as the shortcuts take for granted.
    #[inline]
    pub fn is_plain_on_ascii(self) -> bool {
        self.digraphs.is_none() && !self.has_dotless_i()
    }

    pub fn language(self) -> Option<Language> {
        self.language
    }

    /// Whether spaces and punctuation are ignored.
    pub fn drops_punctuation(self) -> bool {
        matches!(self.rule, Rule::Standard | Rule::KeepAccents)
    }

    /// Whether `I` folds to `ı`.
    #[inline]
    pub fn has_dotless_i(self) -> bool {
        self.language.is_some_and(Language::has_dotless_i)
    }

    /// The same as [`Folding::fold`], but with a space between the words of a phrase.
    pub fn fold_words(self, phrase: &[u8]) -> Vec<u8> {
        let mut folded = Vec::new();
        self.append_words(phrase, &mut folded);
        folded
    }

    pub fn append_words(self, phrase: &[u8], out: &mut Vec<u8>) {
        if !self.drops_punctuation() {
            return self.append(phrase, out);
        }
        for (at, word) in phrase_words(phrase).enumerate() {
            out.extend((at > 0).then_some(b' '));
            self.append(word, out);
        }
    }

    pub fn fold(self, word: &[u8]) -> Vec<u8> {
        let mut folded = Vec::new();
        self.append(word, &mut folded);
        folded
    }

    /// Folds into a buffer that is used again and again.
    #[inline]
    pub fn fold_in<'b>(self, word: &[u8], buffer: &'b mut Vec<u8>) -> &'b [u8] {
        buffer.clear();
        self.append(word, buffer);
        buffer
    }

    #[inline]
    pub fn append(self, word: &[u8], out: &mut Vec<u8>) {
        if let Some(digraphs) = self.digraphs {
            return digraphs.append(word, &self.without_digraphs(), out);
        }
        match self.rule {
            _ if word.is_ascii() && tuning::shortcut() && !self.has_dotless_i() => {
                self.append_ascii(word, out)
            }
            Rule::Exact => out.extend_from_slice(word),
            Rule::CaseOnly => {
                word.chars().nfc().for_each(|c| out.push_char(lower_case(c, self.language)))
            }
            Rule::Standard | Rule::KeepAccents => {
                let start = out.len();
                if !tuning::shortcut() || self.append_by_table(word, out).is_none() {
                    out.truncate(start);
                    match tuning::shortcut() && caseless_scripts::is_folded(word) {
                        true => out.extend_from_slice(word),
                        false => self.append_in_full(&mut word.chars(), out),
                    }
                }
            }
        }
    }

    /// Appends the folded form of each of `words` to `folded`.
    pub fn fold_all(self, words: &Lines, folded: &mut Lines) {
        if !tuning::shortcut() || !self.is_plain_on_ascii() {
            return words.iter().for_each(|word| folded.push_with(|out| self.append(word, out)));
        }
        folded.extend_with(|out| {
            out.reserve(words.text().len());
            for (ascii, other) in words.ascii_runs() {
                self.append_ascii_lines(ascii, out);
                if let Some(word) = other {
                    self.append(word, out);
                    out.push(b'\n');
                }
            }
        });
    }

    fn append_ascii_lines(self, text: &[u8], out: &mut Vec<u8>) {
        #[cfg(vectors)]
        let text = match crate::table::cpu::detect().filter(|_| self.drops_punctuation()) {
            Some(cpu) => super::vector::append_ascii_lines(cpu, text, out),
            None => text,
        };
        // Most of a list is folded already, and need only be copied.
        for chunk in text.chunks(256) {
            if is_folded_already(chunk) {
                out.extend_from_slice(chunk)
            } else {
                self.append_ascii(chunk, out)
            }
        }
    }

    /// `words` themselves if they are folded already, or else their folded forms in `buffer`.
    pub fn folded<'a>(self, words: &'a Lines, buffer: &'a mut Lines) -> &'a Lines {
        if self.keeps_all(words) {
            return words;
        }
        buffer.clear();
        self.fold_all(words, buffer);
        buffer
    }

    /// Whether folding would plainly leave all of `words` as they are.
    pub fn keeps_all(self, words: &Lines) -> bool {
        tuning::shortcut()
            && self.digraphs.is_none()
            && (self == Folding::EXACT || words.text().chunks(4096).all(is_folded_already))
    }

    #[inline]
    fn append_ascii(self, text: &[u8], out: &mut Vec<u8>) {
        let start = out.len();
        out.extend_from_slice(text);
        match self.rule {
            Rule::Exact => {}
            Rule::CaseOnly => out[start..].make_ascii_lowercase(),
            Rule::Standard | Rule::KeepAccents => {
                let (room, mut kept) = (&mut out[start..], 0);
                for &byte in text {
                    let folded = ASCII[usize::from(byte)];
                    room[kept] = folded;
                    kept += usize::from(folded != 0);
                }
                out.truncate(start + kept);
            }
        }
    }

    /// Folds a character at a time, which is right while all have at most two bytes and none is
    /// a mark: that covers most text in Latin, Greek and Cyrillic letters.
    fn append_by_table(self, mut word: &[u8], out: &mut Vec<u8>) -> Option<()> {
        out.reserve(word.len());
        loop {
            word = match *word {
                [] => return Some(()),
                [b'I', ..] if self.has_dotless_i() => return None,
                [byte @ 0..0x80, ref rest @ ..] => {
                    out.extend(Some(ASCII[usize::from(byte)]).filter(|&folded| folded != 0));
                    rest
                }
                [lead @ 0xc2..0xe0, trail, ref rest @ ..] => {
                    let code = two_byte_character(lead, trail) as usize;
                    self.folded_alone(code)?.iter().for_each(|&byte| out.push(byte));
                    rest
                }
                _ => return None,
            };
        }
    }

    /// Its place among the [`Folding::COUNT`] that drop punctuation.
    #[inline]
    pub(super) fn number(self) -> usize {
        let language = self.language.map_or(0, |language| 1 + language.number());
        2 * language + usize::from(self.rule == Rule::KeepAccents)
    }

    /// What a character below U+0800 folds to. `None` for a mark.
    #[inline]
    pub(super) fn folded_alone(self, code: usize) -> Option<&'static [u8]> {
        /// Filled a page at a time, so that a short query pays only for its own script.
        type Page = OnceLock<Vec<Option<Vec<u8>>>>;
        const PAGE: usize = 64;
        static PAGES: [OnceLock<Box<[Page; 0x800 / PAGE]>>; Folding::COUNT] =
            [const { OnceLock::new() }; Folding::COUNT];

        let page = PAGES[self.number()].get_or_init(Box::default)[code / PAGE].get_or_init(|| {
            let first = code / PAGE * PAGE;
            let fold = |code: usize| {
                let character = char::from_u32(code as u32).filter(|&c| !is_mark(c))?;
                let mut folded = Vec::new();
                self.append_in_full(&mut iter::once(character), &mut folded);
                Some(folded)
            };
            (first..first + PAGE).map(fold).collect()
        });
        page[code % PAGE].as_deref()
    }

    fn append_in_full(self, word: &mut dyn Iterator<Item = char>, out: &mut Vec<u8>) {
        full_rules::append(word, self.rule == Rule::KeepAccents, self.language, out);
    }
}

impl digraphs::Plain for Folding {
    fn append(&self, word: &[u8], out: &mut Vec<u8>) {
        Folding::append(*self, word, out);
    }

    fn drops_punctuation(&self) -> bool {
        Folding::drops_punctuation(*self)
    }
}

/// Whether it is only lines of a to z. Without a branch, the loop is vectorised.
fn is_folded_already(text: &[u8]) -> bool {
    text.iter().fold(true, |all, &byte| all & (byte.is_ascii_lowercase() | (byte == b'\n')))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn foldings() -> impl Iterator<Item = Folding> {
        let languages = [None].into_iter().chain(Language::all().map(Some));
        languages.flat_map(|language| {
            [Folding::STANDARD, Folding::KEEP_ACCENTS].map(|rule| rule.with(language))
        })
    }

    #[test]
    fn the_table_agrees_with_the_full_rules() {
        for folding in foldings() {
            for character in '\u{80}'..'\u{900}' {
                let word = format!("é{character}-Йi{character}");
                let mut in_full = Vec::new();
                folding.append_in_full(&mut word.chars(), &mut in_full);
                assert_eq!(folding.fold(word.as_bytes()), in_full, "{word}");
            }
        }
    }

    #[test]
    fn a_word_that_is_taken_for_folded_is() {
        let mut taken = 0;
        for folding in foldings().step_by(3) {
            for c in '\u{300}'..'\u{10100}' {
                let words = [
                    format!("{c}{c}"),
                    format!("가{c}\u{301}"),
                    format!("ᄀ{c}"),
                    format!("கெ{c}"),
                ];
                for word in words.iter().filter(|word| caseless_scripts::is_folded(word.as_bytes()))
                {
                    let mut in_full = Vec::new();
                    folding.append_in_full(&mut word.chars(), &mut in_full);
                    assert_eq!(in_full, word.as_bytes(), "{folding:?} {word:?}");
                    taken += 1;
                }
            }
        }
        assert!(taken > 1_000_000, "{taken}");
    }

    #[test]
    fn every_character_is_settled_by_one_folding() {
        for folding in foldings() {
            for character in
                '\u{80}'..if folding.language.is_none() { '\u{20000}' } else { '\u{2000}' }
            {
                let once = folding.fold(character.to_string().as_bytes());
                assert_eq!(folding.fold(&once), once, "{character:?}");
            }
        }
    }
}
