//! A pronouncing dictionary in memory.

use bstr::ByteSlice;

use super::Phone;
use crate::{
    letters::Folding,
    table::{Distinct, Index, Lines, Numbers, hash, stored},
};

/// A word's place in the pronouncing dictionary.
pub type Headword = usize;

pub struct PronouncingDictionary {
    words: Lines,
    /// Where each word's pronunciations start in `sounds`.
    first_sounds: Numbers,
    sounds: Lines,
    by_spelling: Index,
    by_letters: Index,
}
stored!(PronouncingDictionary { words, first_sounds, sounds, by_spelling, by_letters });

impl PronouncingDictionary {
    /// Takes a word and a pronunciation per row. Rows whose words differ only in case are one word.
    pub fn new(row_words: &Lines, row_sounds: &Lines) -> PronouncingDictionary {
        let mut spellings = Lines::default();
        row_words.iter().for_each(|word| spellings.push_with(|key| append_spelling(word, key)));
        // Each row, after the first row of its word.
        let mut rows: Vec<(u32, u32)> = (0..spellings.len() as u32).map(|row| (row, row)).collect();
        Index::of_firsts(&spellings, &spellings, |row, first| rows[row].0 = first as u32);
        rows.sort_unstable();

        let (mut words, mut sounds) = (Lines::default(), Lines::default());
        let mut first_sounds = Numbers::zeros(1);
        let mut own_sounds = Distinct::default();
        for word_rows in rows.chunk_by(|a, b| a.0 == b.0) {
            words.push(row_words.get(word_rows[0].0 as usize));
            own_sounds.clear();
            let all = word_rows.iter().map(|&(_, row)| row_sounds.get(row as usize));
            all.filter(|sound| own_sounds.insert(sound)).for_each(|sound| sounds.push(sound));
            first_sounds.push(sounds.len() as u32);
        }
        spellings.clear();
        words.iter().for_each(|word| spellings.push_with(|key| append_spelling(word, key)));
        let by_spelling = Index::of(&spellings);
        spellings.clear();
        Folding::STANDARD.fold_all(&words, &mut spellings);
        PronouncingDictionary {
            by_letters: Index::of(&spellings),
            words,
            first_sounds,
            sounds,
            by_spelling,
        }
    }

    pub fn words(&self) -> &Lines {
        &self.words
    }

    #[inline]
    pub fn sounds(&self, word: Headword) -> impl Iterator<Item = &[Phone]> + Clone {
        self.first_sounds.stretch(word).map(|row| self.sounds.get(row))
    }

    /// The word with this spelling, in any case. `key` is a buffer.
    #[inline]
    pub fn find_spelling(&self, text: &[u8], key: &mut Vec<u8>) -> Option<Headword> {
        key.clear();
        append_spelling(text, key);
        self.find_lower_case(key)
    }

    #[inline]
    pub fn find_lower_case(&self, key: &[u8]) -> Option<Headword> {
        self.by_spelling.candidates(hash(key)).find(|&word| {
            let word = self.words.get(word);
            word.eq_ignore_ascii_case(key)
                || !word.is_ascii() && {
                    let mut other = Vec::new();
                    append_spelling(word, &mut other);
                    other == key
                }
        })
    }

    /// False if no word has these folded letters.
    #[inline]
    pub fn may_have_letters(&self, folded: &[u8]) -> bool {
        self.by_letters.candidates(hash(folded)).next().is_some()
    }

    /// The first word that has these folded letters.
    pub fn find_letters(&self, folded: &[u8]) -> Option<Headword> {
        let has_them = |&word: &Headword| Folding::STANDARD.fold(self.words.get(word)) == folded;
        self.by_letters
            .candidates(hash(folded))
            .filter(has_them)
            .last()
            .filter(|_| !folded.is_empty())
    }
}

#[inline]
fn append_spelling(word: &[u8], key: &mut Vec<u8>) {
    match word.is_ascii() {
        true => Folding::CASE_ONLY.append(word, key),
        false => Folding::CASE_ONLY.append(&word.replace("’", "'"), key),
    }
}
