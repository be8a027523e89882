//! What a word can mean: its own entries, and those of the words that it is a form of.

use std::cmp::Reverse;

use hashbrown::HashSet;

use super::{
    PartOfSpeech, WordNet,
    function_words::is_function_word,
    spelling::is_abbreviation,
    wordnet::{Lemma, Synset, WordSense},
};
use crate::letters::{Folding, phrase_words};

/// No entry of WordNet's has more words.
const MOST_WORDS: usize = 9;

#[derive(Clone, Copy)]
pub struct Reading {
    pub part: PartOfSpeech,
    pub lemma: Lemma,
    pub synset: Synset,
    pub is_inflected: bool,
}

impl WordNet {
    /// The meanings of `word` as any of `parts`, in WordNet's order. No slur or obscenity is one.
    pub(super) fn readings(&self, word: &[u8], parts: &[PartOfSpeech]) -> Vec<Reading> {
        let mut readings = self.all_readings(word, parts);
        readings.retain(|reading| {
            !(self.may_offend(reading.synset) && self.is_offensive(self.sense_of(reading)))
        });
        readings
    }

    /// The same with those, for questions of grammar. An entry that has the word's letters in
    /// another number of words counts only if `word` has no entry of its own: ICECREAM is ice
    /// cream, but dragon is not drag on.
    pub(super) fn all_readings(&self, word: &[u8], parts: &[PartOfSpeech]) -> Vec<Reading> {
        let mut readings = self.readings_by_letters(word, parts);
        let word_count = |text| phrase_words(text).count();
        let is_own =
            |reading: &Reading| word_count(self.spellings.get(reading.lemma)) == word_count(word);
        if !readings.iter().all(is_own)
            && (self.readings_by_letters(word, &PartOfSpeech::IN_WORDNET).iter().any(is_own)
                || word_count(word) == 1 && is_function_word(&Folding::STANDARD.fold(word)))
        {
            readings.retain(is_own);
        }
        readings
    }

    /// Each sense of `word` once, by how often it occurs in WordNet's tagged texts.
    pub(super) fn commonest_first(&self, word: &[u8]) -> Vec<Reading> {
        let mut readings = self.readings(word, &PartOfSpeech::IN_WORDNET);
        readings.sort_by_cached_key(|reading| {
            let sense = self.sense_of(reading);
            // Banks is more often a plural than a name, though neither sense may have been seen.
            let is_other_case =
                self.spelling(sense)[0].is_ascii_uppercase() != word[0].is_ascii_uppercase();
            (Reverse(self.uses(sense)), is_other_case)
        });
        let mut seen = HashSet::new();
        readings.retain(|reading| seen.insert(reading.synset));
        readings
    }

    /// The reading's lemma as its synset has it.
    pub(super) fn sense_of(&self, &Reading { lemma, synset, .. }: &Reading) -> WordSense {
        let place = self
            .words(synset)
            .position(|word| word.eq_ignore_ascii_case(self.spellings.get(lemma)));
        WordSense { synset, place: place.unwrap_or(0) }
    }

    fn readings_by_letters(&self, word: &[u8], parts: &[PartOfSpeech]) -> Vec<Reading> {
        let (key, mut readings, mut bases) = (Folding::STANDARD.fold(word), Vec::new(), Vec::new());
        let is_entry = self.lemmas(&key).next().is_some();
        for &part in parts.iter().filter(|&&part| part != PartOfSpeech::Function) {
            let senses = |key: &[u8], is_inflected| {
                let senses = self.lemmas(key).flat_map(|lemma| {
                    self.senses.numbers(lemma).map(move |synset| (lemma, synset))
                });
                let own = senses.filter(|&(_, synset)| self.class(synset) == part.class());
                Vec::from_iter(own.map(|(lemma, synset)| Reading {
                    part,
                    lemma,
                    synset,
                    is_inflected,
                }))
            };
            // Written as TVs, it is plainly a plural.
            let takes_endings = |reading: &Reading| {
                let spelling = self.spelling(self.sense_of(reading));
                !is_abbreviation(spelling)
                    || spelling.len() > 1
                        && spelling[1..].iter().any(u8::is_ascii_uppercase)
                        && word.strip_suffix(b"s") == Some(spelling)
            };
            if is_entry {
                readings.append(&mut senses(&key, false));
            }
            self.bases_of(&key, part, |base| self.lemmas(base).next().is_some(), &mut bases);
            self.bases_of_phrase(word, part, &mut bases);
            readings
                .extend(bases.drain(..).flat_map(|base| senses(&base, true)).filter(takes_endings));
        }
        readings
    }

    /// Any word of a phrase may be the inflected one: "courts of law", "gave up".
    fn bases_of_phrase(&self, phrase: &[u8], part: PartOfSpeech, bases: &mut Vec<Vec<u8>>) {
        if phrase.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'\'') {
            return;
        }
        let words: Vec<_> = phrase_words(phrase)
            .take(MOST_WORDS + 1)
            .map(|word| Folding::STANDARD.fold(word))
            .collect();
        for at in (0..words.len()).filter(|_| (2..=MOST_WORDS).contains(&words.len())) {
            let (before, after, start) =
                (words[..at].concat(), words[at + 1..].concat(), bases.len());
            self.bases_of(&words[at], part, |_| true, bases);
            bases[start..].iter_mut().for_each(|base| *base = [&before[..], base, &after].concat());
        }
    }
}
