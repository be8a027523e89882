//! How close a word is in meaning to a clue. `docs/design.md` describes the method.

mod agreement;
mod clue;
mod pool;
mod products;
mod profiles;
mod sums;
mod tokens;

use bstr::ByteSlice;

pub use self::{clue::Clue, pool::Pool, profiles::Profiles};
use self::{
    sums::Sums,
    tokens::{Tokens, Vector},
};
use super::{PartOfSpeech, WordNet, readings::Reading, wordnet::Synset};
use crate::{
    english::Vocabulary,
    letters::phrase_words,
    table::{Lines, Stored, stored},
};

/// How much a sense's words count beside its definition.
const WORDS_WEIGHT: f32 = 0.7;
/// How much a rare word's senses count in a clue, where the median token counts 1.
const RARE_WORD_WEIGHT: f32 = 0.7;
/// Two words are compared in so many of their commonest senses.
const SENSES_COMPARED: usize = 6;

pub struct Meanings {
    wordnet: WordNet,
    vocabulary: Vocabulary,
    vectors: Vectors,
}

/// A sense's vector is not stored, but follows from its tokens.
pub struct Vectors {
    tokens: Tokens,
    /// By synset.
    senses: Sums,
}
stored!(Vectors { tokens, senses });

impl Meanings {
    pub fn builtin() -> Meanings {
        let vectors = Vectors::load(image!("vectors"));
        Meanings { wordnet: WordNet::builtin(), vocabulary: Vocabulary::builtin(), vectors }
    }

    /// For the build script.
    pub fn compile(
        wordnet: WordNet,
        vocabulary: Vocabulary,
        definitions: &Lines,
        table: &str,
    ) -> Meanings {
        let tokens = Tokens::compile(table);
        let texts = |(synset, definition): (_, &[u8])| {
            [definition.to_vec(), bstr::join(" ", wordnet.words(synset))]
        };
        let senses =
            Sums::new(definitions.iter().enumerate().map(texts), [1.0, WORDS_WEIGHT], &tokens);
        Meanings { wordnet, vocabulary, vectors: Vectors { tokens, senses } }
    }

    pub fn vectors(&self) -> &Vectors {
        &self.vectors
    }

    /// How alike two texts are, up to 1: as wholes, and in their closest senses.
    pub fn between(&self, texts: [&[u8]; 2]) -> Option<f32> {
        let [first, second] = texts.map(|text| {
            let own = self.is_known(text).then(|| self.vector(text))?;
            let readings = self.wordnet.commonest_first(text);
            let senses = readings.iter().take(SENSES_COMPARED);
            let senses = senses.map(|reading| self.vectors.of_sense(reading.synset));
            Some(Vec::from_iter([own].into_iter().chain(senses)))
        });
        let (first, second) = (first?, second?);
        let pairs = first.iter().flat_map(|one| second.iter().map(|other| one.dot(other)));
        Some((first[0].dot(&second[0]) + pairs.fold(-1.0, f32::max)) / 2.0)
    }

    /// It has unit length. The pieces of a rare word say little, and the words of an idiom may
    /// mislead, so their senses count too.
    fn vector(&self, text: &[u8]) -> Vector {
        let (tokens, mut sum) = (&self.vectors.tokens, Vector::ZERO);
        for word in tokens::words(text) {
            tokens.cut(&word).for_each(|token| sum.add(&tokens.vector(token), 1.0));
            if tokens.cut(&word).nth(1).is_some() {
                sum.add(&self.vector_of_senses(&word), RARE_WORD_WEIGHT);
            }
        }
        if phrase_words(without_article(text)).nth(1).is_some() {
            sum = sum.unit();
            sum.add(&self.vector_of_senses(without_article(text)), 1.0);
        }
        sum.unit()
    }

    fn vector_of_senses(&self, text: &[u8]) -> Vector {
        let mut sum = Vector::ZERO;
        for (reading, place) in self.wordnet.commonest_first(text).iter().zip(1u16..) {
            sum.add(&self.vectors.of_sense(reading.synset), 1.0 / f32::from(place));
        }
        sum.unit()
    }

    /// Whether any of its words is English, or a name.
    fn is_known(&self, text: &[u8]) -> bool {
        tokens::words(text).any(|word| {
            self.vocabulary.zipf_of_phrase(&word, &mut Vec::new()).is_some()
                || self.vectors.tokens.cut(&word).count() == 1 && word.is_ascii()
        }) || !self.readings(text).is_empty()
    }

    fn readings(&self, text: &[u8]) -> Vec<Reading> {
        self.wordnet.readings(text, &PartOfSpeech::IN_WORDNET)
    }
}

impl Vectors {
    fn of_sense(&self, synset: Synset) -> Vector {
        self.senses.vector(synset, &self.tokens)
    }
}

fn without_article(text: &[u8]) -> &[u8] {
    let is_article = |word: &[u8]| {
        [&b"a"[..], b"an", b"the", b"to"].iter().any(|each| word.eq_ignore_ascii_case(each))
    };
    text.split_once_str(" ").filter(|(first, _)| is_article(first)).map_or(text, |(_, rest)| rest)
}
