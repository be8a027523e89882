//! A pronouncing dictionary in memory.

use bstr::ByteSlice;

use super::Phone;
use crate::{
    letters::Folding,
    table::{Distinct, Index, Lines, Lists, Numbers, hash, stored},
};

/// A word's place in the pronouncing dictionary.
pub type Headword = usize;

pub struct PronouncingDictionary {
    words: Lines,
    /// Where each word's pronunciations start in `sounds`.
    first_sounds: Numbers,
    sounds: Lines,
    /// By their folded letters, which all ways to write one spelling share.
    by_letters: Index,
}
stored!(PronouncingDictionary { words, first_sounds, sounds, by_letters });

impl PronouncingDictionary {
    /// Takes a word and a pronunciation per row. Rows whose words differ only in case are one word.
    pub fn new(row_words: &Lines, row_sounds: &Lines) -> PronouncingDictionary {
        let mut spellings = Lines::default();
        row_words.iter().for_each(|word| spellings.push_with(|key| append_spelling(word, key)));
        let mut firsts = Vec::from_iter(0..spellings.len());
        Index::of_firsts(&spellings, &spellings, &mut |row, first| firsts[row] = first);
        let by_first = Lists::dealt(firsts.len(), firsts.iter().copied().zip(0..firsts.len()));

        let (mut words, mut sounds) = (Lines::default(), Lines::default());
        let (mut first_sounds, mut own_sounds) = (Numbers::zeros(1), Distinct::default());
        for rows in (0..firsts.len()).map(|row| by_first.get(row)).filter(|rows| !rows.is_empty()) {
            words.push(row_words.get(rows[0]));
            own_sounds.clear();
            let all = rows.iter().map(|&row| row_sounds.get(row));
            let is_new = |sound: &&[u8]| rows.len() == 1 || own_sounds.insert(sound);
            all.filter(is_new).for_each(|sound| sounds.push(sound));
            first_sounds.push(sounds.len() as u32);
        }
        spellings.clear();
        Folding::STANDARD.fold_all(&words, &mut spellings);
        PronouncingDictionary { words, first_sounds, sounds, by_letters: Index::of(&spellings) }
    }

    pub fn words(&self) -> &Lines {
        &self.words
    }

    #[inline]
    pub fn sounds(&self, word: Headword) -> impl Iterator<Item = &[Phone]> + Clone {
        self.first_sounds.stretch(word).map(|row| self.sounds.get(row))
    }

    /// The spellings that have only the letters a to z.
    pub fn lower_case_words(&self) -> Lines {
        let (mut all, mut key) = (Lines::default(), Vec::new());
        for word in self.words.iter() {
            key.clear();
            append_spelling(word, &mut key);
            if key.iter().all(u8::is_ascii_lowercase) {
                all.push(&key);
            }
        }
        all
    }

    pub(super) fn warm(&self, keys: &Lines) {
        let (hashes, mut found) = (Vec::from_iter(keys.hashes()), Vec::new());
        self.by_letters.all_candidates(
            &hashes,
            Index::USUAL_LINKS,
            &mut Default::default(),
            &mut found,
        );
    }

    /// False only if no word has the letters of `text`. `key` is a buffer.
    #[inline]
    pub fn may_have_letters(&self, text: &[u8], key: &mut Vec<u8>) -> bool {
        self.by_letters.candidates(hash(Folding::STANDARD.fold_in(text, key))).next().is_some()
    }

    /// The word with this spelling, in any case. `key` is a buffer.
    #[inline]
    pub fn find_spelling(&self, text: &[u8], key: &mut Vec<u8>) -> Option<Headword> {
        let mut candidates = self.by_letters.candidates(hash(Folding::STANDARD.fold_in(text, key)));
        candidates.find(|&word| are_one_spelling(self.words.get(word), text))
    }

    /// The same for one of [`PronouncingDictionary::lower_case_words`]. Since it is there, the last
    /// candidate need not be looked at.
    #[inline]
    pub fn find_lower_case(&self, key: &[u8]) -> Option<Headword> {
        let is_it = |word: Headword| are_one_spelling(self.words.get(word), key);
        self.by_letters
            .candidates(hash(key))
            .reduce(|word, next| if is_it(word) { word } else { next })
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
fn are_one_spelling(first: &[u8], second: &[u8]) -> bool {
    let spelling = |word| {
        let mut key = Vec::new();
        append_spelling(word, &mut key);
        key
    };
    first.eq_ignore_ascii_case(second)
        || !(first.is_ascii() && second.is_ascii()) && spelling(first) == spelling(second)
}

#[inline]
fn append_spelling(word: &[u8], key: &mut Vec<u8>) {
    match word.is_ascii() {
        true => Folding::CASE_ONLY.append(word, key),
        false => Folding::CASE_ONLY.append(&word.replace("’", "'"), key),
    }
}
