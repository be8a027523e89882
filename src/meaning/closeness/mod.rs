//! How close a word is in meaning to a clue. `docs/design.md` describes the method.

mod agreement;
mod clue;
mod evidence;
mod knowledge;
mod known_phrases;
mod links;
mod marks;
mod pool;
mod products;
mod profiles;
mod senses;
mod sums;
mod tokens;
mod word_index;
mod wording;

use std::sync::OnceLock;

pub use self::{
    clue::Clue,
    evidence::{Amount, Evidence, Weights},
    known_phrases::KnownPhrases,
    pool::Pool,
    profiles::Profiles,
};
use self::{
    knowledge::Knowledge,
    senses::Senses,
    tokens::{Tokens, Vector},
    wording::without_article,
};
use super::{PartOfSpeech, WordNet, readings::Reading, wordnet::Synset};
use crate::{
    english::Vocabulary,
    letters::phrase_words,
    table::{Lines, Stored, stored},
};

/// How much a rare word's senses count in a clue, where the median token counts 1.
const RARE_WORD_WEIGHT: f32 = 1.4;
/// Two words are compared in so many of their commonest senses.
const SENSES_COMPARED: usize = 6;

pub struct Meanings {
    wordnet: WordNet,
    vocabulary: Vocabulary,
    vectors: Vectors,
    knowledge: OnceLock<Knowledge>,
}

pub struct Vectors {
    tokens: Tokens,
    senses: Senses,
}
stored!(Vectors { tokens, senses });

impl Meanings {
    /// It lasts as long as the program, so that clues can refer to it.
    pub fn builtin() -> &'static Meanings {
        static BUILTIN: OnceLock<Meanings> = OnceLock::new();
        BUILTIN.get_or_init(|| {
            Meanings::new(
                WordNet::builtin(),
                Vocabulary::builtin(),
                Vectors::load(image!("vectors")),
            )
        })
    }

    /// For the build script.
    pub fn compile(
        wordnet: WordNet,
        vocabulary: Vocabulary,
        definitions: &Lines,
        descriptions: &str,
        table: &str,
    ) -> Meanings {
        let tokens = Tokens::compile(table);
        let senses = Senses::compile(&wordnet, definitions, descriptions, &tokens);
        Meanings::new(wordnet, vocabulary, Vectors { tokens, senses })
    }

    fn new(wordnet: WordNet, vocabulary: Vocabulary, vectors: Vectors) -> Meanings {
        Meanings { wordnet, vocabulary, vectors, knowledge: OnceLock::new() }
    }

    pub fn vectors(&self) -> &Vectors {
        &self.vectors
    }

    pub fn wordnet(&self) -> &WordNet {
        &self.wordnet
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

    /// It has unit length. The words of an idiom may mislead, so its senses count too.
    fn vector(&self, text: &[u8]) -> Vector {
        let mut sum = Vector::ZERO;
        tokens::words(text).for_each(|word| self.add_word(&word, &mut sum));
        if phrase_words(without_article(text)).nth(1).is_some() {
            sum = sum.unit();
            sum.add(&self.vector_of_senses(without_article(text)), 1.0);
        }
        sum.unit()
    }

    /// A known word that has no token goes by its senses, since its pieces may be other words.
    fn add_word(&self, word: &[u8], sum: &mut Vector) {
        let tokens = &self.vectors.tokens;
        let readings = if tokens.is_in_pieces(word) { self.readings(word) } else { Vec::new() };
        let base =
            self.wordnet.base_keys(&readings).into_iter().find(|base| !tokens.is_in_pieces(base));
        match base {
            None if !readings.is_empty() => sum.add(&self.vector_of_senses(word), RARE_WORD_WEIGHT),
            _ => tokens
                .cut(base.as_deref().unwrap_or(word))
                .for_each(|token| sum.add(&tokens.vector(token), 1.0)),
        }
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
        self.senses.sums.vector(synset, &self.tokens)
    }
}
