//! What a word can mean, in any of its inflected forms, and how two words' meanings relate.

use super::{
    WordNet,
    function_words::is_function_word,
    wordnet::{Class, Pointer, Synset},
};
use crate::letters::{Folding, phrase_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
    Function,
}

impl PartOfSpeech {
    pub const IN_WORDNET: [PartOfSpeech; 4] =
        [Self::Noun, Self::Verb, Self::Adjective, Self::Adverb];

    /// Its class, and WordNet's rules for it: an ending, and what the base form has in its place.
    #[rustfmt::skip]
    fn grammar(self) -> Option<(Class, &'static [(&'static str, &'static str)])> {
        Some(match self {
            PartOfSpeech::Noun => (b'n', &[
                ("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"),
                ("men", "man"), ("ies", "y"), ("sful", "ful"),
            ]),
            PartOfSpeech::Verb => (b'v', &[
                ("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""),
            ]),
            PartOfSpeech::Adjective => (b'a', &[("er", ""), ("est", ""), ("er", "e"), ("est", "e")]),
            PartOfSpeech::Adverb => (b'r', &[]),
            PartOfSpeech::Function => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Synonym,
    Antonym,
    /// The first is a kind of the second.
    Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Synonyms,
    Antonyms,
}

impl WordNet {
    pub fn is_part_of_speech(&self, word: &[u8], parts: &[PartOfSpeech]) -> bool {
        parts.contains(&PartOfSpeech::Function) && is_function_word(&Folding::Standard.fold(word))
            || !self.meanings(word, parts).is_empty()
    }

    pub fn relates(&self, relation: Relation, first: &[u8], second: &[u8]) -> bool {
        let [first, second] =
            [first, second].map(|word| self.meanings(word, &PartOfSpeech::IN_WORDNET));
        let points = |from: &[Synset], to: &[Synset]| {
            from.iter()
                .flat_map(|&synset| self.follow(synset, Pointer::Antonym))
                .any(|other| to.contains(&other))
        };
        match relation {
            Relation::Synonym => first.iter().any(|synset| second.contains(synset)),
            Relation::Antonym => points(&first, &second) || points(&second, &first),
            Relation::Kind => {
                let mut above =
                    first.iter().flat_map(|&synset| self.follow(synset, Pointer::Hypernym));
                above.any(|synset| self.is_under(synset, &second))
            }
        }
    }

    /// The words linked to `word` as one of `parts`, in WordNet's order of senses. They may
    /// repeat. Its own base forms are no synonyms of it.
    pub fn linked(&self, link: Link, word: &[u8], parts: &[PartOfSpeech]) -> Vec<&[u8]> {
        let mut words = Vec::new();
        for &part in PartOfSpeech::IN_WORDNET.iter().filter(|part| parts.contains(part)) {
            let bases = self.base_forms(word, part);
            let is_new = |other: &&[u8]| !bases.contains(&Folding::Standard.fold(other));
            for own in self.meanings(word, &[part]) {
                let synsets = match link {
                    Link::Synonyms => vec![own],
                    Link::Antonyms => self.follow(own, Pointer::Antonym).collect(),
                };
                words.extend(
                    synsets.into_iter().flat_map(|synset| self.words(synset)).filter(is_new),
                );
            }
        }
        words
    }

    /// The synsets of `word` and of its base forms, as any of `parts`.
    pub(super) fn meanings(&self, word: &[u8], parts: &[PartOfSpeech]) -> Vec<Synset> {
        let mut synsets = Vec::new();
        for (part, (class, _)) in parts.iter().filter_map(|part| Some((*part, part.grammar()?))) {
            for base in self.base_forms(word, part) {
                let senses = self.lemmas(&base).flat_map(|lemma| self.senses.get(lemma));
                synsets.extend(senses.filter(|&synset| self.classes[synset] == class));
            }
        }
        synsets
    }

    /// Whether `synset` is one of `tops`, or lies below one.
    pub(super) fn is_under(&self, synset: Synset, tops: &[Synset]) -> bool {
        tops.contains(&synset)
            || self.follow(synset, Pointer::Hypernym).any(|above| self.is_under(above, tops))
    }

    /// The folded word, and what it may be an inflected form of. Those need not exist.
    fn base_forms(&self, word: &[u8], part: PartOfSpeech) -> Vec<Vec<u8>> {
        /// No entry of WordNet's has more words.
        const MOST_WORDS: usize = 9;
        let mut forms = vec![Folding::Standard.fold(word)];
        forms.extend(self.uninflected(&forms[0], part));
        if word.iter().all(u8::is_ascii_alphabetic) {
            return forms;
        }
        // Any word of a phrase may be the inflected one: "courts of law", "gave up".
        let words: Vec<_> =
            phrase_words(word).take(MOST_WORDS + 1).map(|w| Folding::Standard.fold(w)).collect();
        for at in (0..words.len()).filter(|_| (2..=MOST_WORDS).contains(&words.len())) {
            let (before, after) = (words[..at].concat(), words[at + 1..].concat());
            let bases = self.uninflected(&words[at], part).into_iter();
            forms.extend(bases.map(|base| [&before[..], &base, &after].concat()));
        }
        forms
    }

    /// As in WordNet's own programs, a word on the exception list is exempt from the rules.
    fn uninflected(&self, folded: &[u8], part: PartOfSpeech) -> Vec<Vec<u8>> {
        let Some((class, rules)) = part.grammar() else { return Vec::new() };
        let rows = self.irregular_index.find(&self.irregulars, folded);
        let listed = rows.filter_map(|row| self.irregular_bases.get(row).strip_prefix(&[class]));
        let mut bases: Vec<Vec<u8>> = listed.map(<[u8]>::to_vec).collect();
        let is_no_plural = class == b'n' && (folded.len() <= 2 || folded.ends_with(b"ss"));
        if bases.is_empty() && !is_no_plural {
            bases.extend(rules.iter().filter_map(|(ending, base_ending)| {
                let stem =
                    folded.strip_suffix(ending.as_bytes()).filter(|stem| !stem.is_empty())?;
                Some([stem, base_ending.as_bytes()].concat())
            }));
        }
        bases
    }
}
