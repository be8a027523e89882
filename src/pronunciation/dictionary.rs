//! A pronouncing dictionary in memory.

use bstr::ByteSlice;

use super::Phone;
use crate::{
    letters::Folding,
    table::{Distinct, FewRows, Index, Lines, Offsets, Strings, hash, sort_pairs, stored},
};

/// A word's place in the pronouncing dictionary.
pub type Headword = usize;

pub struct PronouncingDictionary {
    words: Strings,
    /// Where each word's pronunciations start in `sounds`.
    first_sounds: Offsets,
    sounds: Strings,
    /// By their folded letters, which all ways to write one spelling share.
    by_letters: Index,
    pub(super) corrections: Corrections,
}
stored!(PronouncingDictionary { words, first_sounds, sounds, by_letters, corrections });

/// Pronunciations that take the place of a few words' own.
#[derive(Default)]
pub struct Corrections {
    words: FewRows,
    sounds: Vec<Strings>,
}
stored!(Corrections { words, sounds });

impl Corrections {
    /// What would make `wrong` say its words as `right` does.
    pub fn between(wrong: &PronouncingDictionary, right: &PronouncingDictionary) -> Corrections {
        let mut all = Corrections::default();
        for (word, spelling) in wrong.words.iter().enumerate() {
            if let Some(corrected) = right.find_spelling(spelling, &mut Vec::new()) {
                all.words.push(word);
                all.sounds.push(right.sounds(corrected).collect());
            }
        }
        all
    }

    pub(super) fn is_empty(&self) -> bool {
        self.sounds.is_empty()
    }

    #[inline]
    fn of(&self, word: Headword) -> Option<&Strings> {
        self.words.place(word).map(|place| &self.sounds[place])
    }
}

impl PronouncingDictionary {
    /// Takes a word and a pronunciation per row. Rows whose words differ only in case are one word.
    pub fn new(row_words: &Lines, row_sounds: &Lines) -> PronouncingDictionary {
        let mut spellings = Lines::default();
        row_words.iter().for_each(|word| spellings.push_with(|key| append_spelling(word, key)));
        // Each row, after the first row of its word.
        let mut rows: Vec<(u32, u32)> = (0..spellings.len() as u32).map(|row| (row, row)).collect();
        Index::of_firsts(&spellings, &spellings, &mut |row, first| rows[row].0 = first as u32);
        sort_pairs(&mut rows);

        let (mut words, mut sounds) = (Lines::default(), Lines::default());
        let mut first_sounds = vec![0];
        let mut own_sounds = Distinct::default();
        for word_rows in rows.chunk_by(|a, b| a.0 == b.0) {
            words.push(row_words.get(word_rows[0].0 as usize));
            own_sounds.clear();
            let all = word_rows.iter().map(|&(_, row)| row_sounds.get(row as usize));
            let is_new = |sound: &&[u8]| word_rows.len() == 1 || own_sounds.insert(sound);
            all.filter(is_new).for_each(|sound| sounds.push(sound));
            first_sounds.push(sounds.len());
        }
        spellings.clear();
        Folding::STANDARD.fold_all(&words, &mut spellings);
        PronouncingDictionary {
            words: words.iter().collect(),
            first_sounds: Offsets::new(&first_sounds),
            sounds: sounds.iter().collect(),
            by_letters: Index::of(&spellings),
            corrections: Corrections::default(),
        }
    }

    pub fn words(&self) -> &Strings {
        &self.words
    }

    #[inline(always)]
    pub fn sounds(&self, word: Headword) -> impl Iterator<Item = &[Phone]> + Clone {
        let (sounds, rows) = match self.corrections.of(word) {
            Some(sounds) => (sounds, 0..sounds.count()),
            None => (&self.sounds, self.first_sounds.stretch(word)),
        };
        rows.map(|row| sounds.get(row))
    }

    /// For a job that will read all of them.
    pub fn warm_sounds(&self) {
        self.sounds.warm();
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

    /// False if no word has these folded letters.
    #[inline]
    pub fn may_have_letters(&self, folded: &[u8]) -> bool {
        self.by_letters.candidates(hash(folded)).next().is_some()
    }

    /// The same for each of many, in far less time.
    pub fn may_have_all(&self, folded: &Lines) -> Vec<bool> {
        let (mut chains, mut found) = Default::default();
        let hashes = Vec::from_iter(folded.hashes());
        self.by_letters.all_candidates(&hashes, Index::USUAL_LINKS, &mut chains, &mut found);
        let mut answers = vec![false; folded.len()];
        let places = found.into_iter().map(|(at, _)| at as usize).chain(chains.open());
        places.for_each(|at| answers[at] = true);
        answers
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
