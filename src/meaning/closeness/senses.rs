//! The senses that a clue is compared with: WordNet's, and after those our everyday descriptions.

use hashbrown::HashMap;

use super::{
    evidence::{Amount, Evidence},
    sums::Sums,
    tokens::{self, Tokens},
    word_index::WordIndex,
};
use crate::{
    letters::Folding,
    meaning::{PartOfSpeech, WordNet, function_words::is_function_word, wordnet::Pointer},
    table::{Lines, stored},
};

/// How much a sense's words count beside its definition.
const WORDS_WEIGHT: f32 = 0.7;
/// A word that is in more senses tells too little to repay visiting them.
const COMMONEST_WORD: usize = 5000;
/// Where a sense may have a word.
const PLACES: [Evidence; 3] = [Evidence::InWords, Evidence::InDefinition, Evidence::InAbove];

pub struct Senses {
    /// A sense's vector is not stored, but follows from its tokens.
    pub sums: Sums,
    /// By stem, each sense times 4 plus the place where it has that.
    mentions: WordIndex,
    /// By folded word, each description's sense times 4 plus its part of speech.
    descriptions: WordIndex,
    synset_count: u32,
}
stored!(Senses { sums, mentions, descriptions, synset_count });

impl Senses {
    /// Each line of `descriptions` has a word, WordNet's letter for its class, and the text.
    pub fn compile(
        wordnet: &WordNet,
        definitions: &Lines,
        descriptions: &str,
        tokens: &Tokens,
    ) -> Senses {
        let words_of = |synset| bstr::join(" ", wordnet.words(synset));
        let mut texts =
            Vec::from_iter(definitions.iter().enumerate().map(|(synset, definition)| {
                let above = [Pointer::Hypernym, Pointer::Head]
                    .into_iter()
                    .flat_map(|up| wordnet.follow(synset, up));
                [words_of(synset), definition.to_vec(), bstr::join(" ", above.map(words_of))]
            }));
        let mut described = Vec::new();
        for line in descriptions.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let [word, class, text] = Vec::from_iter(line.split('\t'))[..] else {
                panic!("no description: {line}")
            };
            let part =
                PartOfSpeech::IN_WORDNET.iter().position(|part| [part.class()] == class.as_bytes());
            described.push((
                Folding::STANDARD.fold(word.as_bytes()),
                4 * texts.len() + part.expect("a class"),
            ));
            texts.push([word.into(), text.into(), Vec::new()]);
        }

        let mut known = HashMap::new();
        let mentions = texts.iter().enumerate().flat_map(|(sense, texts)| {
            let mut own = Vec::new();
            for (place, text) in texts.iter().enumerate() {
                for word in tokens::words(text).filter(|word| !is_function_word(word)) {
                    let stem = known.entry(word).or_insert_with_key(|word| stem(word, wordnet));
                    if own.iter().all(|(other, _)| other != stem) {
                        own.push((stem.clone(), 4 * sense + place));
                    }
                }
            }
            own
        });
        Senses {
            mentions: WordIndex::new(mentions),
            sums: Sums::new(
                texts.iter().map(|[words, text, _]| [text, words]),
                [1.0, WORDS_WEIGHT],
                tokens,
            ),
            descriptions: WordIndex::new(described.into_iter()),
            synset_count: definitions.len() as u32,
        }
    }

    #[inline]
    pub fn is_description(&self, sense: usize) -> bool {
        sense >= self.synset_count as usize
    }

    /// Those of a folded base form.
    pub fn descriptions_of(
        &self,
        key: &[u8],
    ) -> impl Iterator<Item = (usize, PartOfSpeech)> + use<'_> {
        self.descriptions.find(key).map(|number| (number / 4, PartOfSpeech::IN_WORDNET[number % 4]))
    }

    /// Visits what the senses that are `wanted` have of some folded `words`.
    pub fn each_mention(
        &self,
        words: &[Vec<u8>],
        wordnet: &WordNet,
        wanted: impl Fn(usize) -> bool,
        mut visit: impl FnMut(usize, Amount),
    ) {
        let mut stems = Vec::from_iter(words.iter().map(|word| stem(word, wordnet)));
        stems.sort();
        stems.dedup();
        let (mut all, mut total) = (Vec::new(), 0.0);
        for mentions in stems.iter().map(|stem| self.mentions.find(stem)) {
            let rarity = libm::logf(self.sums.count() as f32 / (mentions.len() + 10) as f32);
            total += rarity;
            if mentions.len() <= COMMONEST_WORD {
                all.extend(mentions.filter(|own| wanted(own / 4)).map(|own| (own, rarity)));
            }
        }
        all.sort_by_key(|&(own, _)| own / 4);
        for own in all.chunk_by(|a, b| a.0 / 4 == b.0 / 4) {
            own.iter().for_each(|&(own, rarity)| visit(own / 4, (PLACES[own % 4], rarity / total)));
            let share = own.iter().map(|&(_, rarity)| rarity).sum::<f32>() / total;
            if own.len() > 1 {
                visit(own[0].0 / 4, (Evidence::MostWords, share * share));
            }
        }
    }
}

/// A folded word without its ending.
fn stem(word: &[u8], wordnet: &WordNet) -> Vec<u8> {
    let mut bases = Vec::new();
    for part in [PartOfSpeech::Noun, PartOfSpeech::Verb] {
        wordnet.bases_of(
            word,
            part,
            |base| base.len() > 2 && wordnet.lemmas(base).next().is_some(),
            &mut bases,
        );
    }
    bases.into_iter().next().unwrap_or_else(|| word.to_vec())
}
