//! How the meanings of two words relate.

use super::{
    PartOfSpeech, WordNet,
    function_words::is_function_word,
    readings::Reading,
    wordnet::{Pointer, Synset},
};
use crate::letters::Folding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Linked(Link),
    /// The first is a kind of the second.
    Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Synonyms,
    Antonyms,
    /// Synonyms, similar adjectives, and one step up or down.
    Similar,
}

impl WordNet {
    pub fn is_part_of_speech(&self, word: &[u8], parts: &[PartOfSpeech]) -> bool {
        parts.contains(&PartOfSpeech::Function) && is_function_word(&Folding::STANDARD.fold(word))
            || !self.all_readings(word, parts).is_empty()
    }

    pub fn relates(&self, relation: Relation, first: &[u8], second: &[u8]) -> bool {
        let parts = if relation == Relation::Kind {
            &[PartOfSpeech::Noun][..]
        } else {
            &PartOfSpeech::IN_WORDNET
        };
        let [first, second] = [first, second].map(|word| self.readings(word, parts));
        let synsets = Vec::from_iter(second.iter().map(|reading| reading.synset));
        let opposes = |from: &[Reading], to: &[Reading]| {
            let antonyms = self.antonyms(from);
            to.iter().any(|reading| antonyms.contains(&self.sense_of(reading)))
        };
        match relation {
            Relation::Linked(Link::Antonyms) => {
                opposes(&first, &second) || opposes(&second, &first)
            }
            // Neither a word nor another form of it is its synonym.
            Relation::Linked(link) => {
                let own = self.base_keys(&first);
                self.near(link, &first).any(|synset| synsets.contains(&synset))
                    && !self.base_keys(&second).iter().any(|key| own.contains(key))
            }
            Relation::Kind => {
                let mut above =
                    first.iter().flat_map(|reading| self.follow(reading.synset, Pointer::Hypernym));
                above.any(|synset| self.is_under(synset, &synsets))
            }
        }
    }

    /// The words linked to `word` as one of `parts`, in WordNet's order of senses. They may
    /// repeat. Its own base forms are none of them.
    pub fn linked(&self, link: Link, word: &[u8], parts: &[PartOfSpeech]) -> Vec<&[u8]> {
        let parts = Vec::from_iter(
            PartOfSpeech::IN_WORDNET.into_iter().filter(|part| parts.contains(part)),
        );
        let readings = self.readings(word, &parts);
        let mut words: Vec<&[u8]> = match link {
            Link::Antonyms => {
                self.antonyms(&readings).into_iter().map(|antonym| self.spelling(antonym)).collect()
            }
            _ => self.near(link, &readings).flat_map(|synset| self.polite_words(synset)).collect(),
        };
        let mut own = self.base_keys(&readings);
        own.push(Folding::STANDARD.fold(word));
        words.retain(|other| !own.contains(&Folding::STANDARD.fold(other)));
        words
    }

    /// The readings' own synsets, and then for `Similar` those that are one step from them.
    pub(super) fn near(&self, link: Link, readings: &[Reading]) -> impl Iterator<Item = Synset> {
        let steps: &[Pointer] = match link {
            Link::Similar => {
                &[Pointer::Head, Pointer::Satellite, Pointer::Hypernym, Pointer::Hyponym]
            }
            _ => &[],
        };
        let own = readings.iter().map(|reading| reading.synset);
        own.clone().chain(
            own.flat_map(move |synset| {
                steps.iter().flat_map(move |&step| self.follow(synset, step))
            }),
        )
    }

    pub(super) fn base_keys(&self, readings: &[Reading]) -> Vec<Vec<u8>> {
        let lemmas = readings.chunk_by(|a, b| a.lemma == b.lemma);
        lemmas.map(|same| Folding::STANDARD.fold(self.spellings.get(same[0].lemma))).collect()
    }
}
