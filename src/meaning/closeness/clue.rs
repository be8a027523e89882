//! One clue, ready to score any number of entries.

use std::hint::select_unpredictable;

use super::{
    Meanings, Pool, Profiles,
    agreement::{self, ByForm},
    tokens, without_article,
};
use crate::{
    error::{Result, bail, quoted, refuse},
    letters::{Folding, phrase_words},
    meaning::{Link, function_words::is_function_word},
};

const LONGEST: usize = 2000;

/// How much an entry's own vector counts beside its best sense.
const OWN: f32 = 0.3;
/// For an entry that WordNet lacks, so much of its own vector stands in for a sense.
const WITHOUT_SENSE: f32 = 0.7;
/// What a sense gains if WordNet has the whole clue in it, or one step from it.
const LINKED: f32 = 0.15;
/// What an entry loses if it is built on a word of the clue. Setters avoid that.
const ECHO: f32 = 0.12;
const SHORTEST_ECHO: usize = 4;
/// Rounding can lift one a little over 1.
const HIGHEST_COSINE: f32 = 1.02;

pub struct Clue {
    /// Of its vector with each token's.
    products: Vec<f32>,
    /// By synset, or by its number in the pool.
    sense_scores: Vec<f32>,
    penalties: ByForm,
    /// Folded: its words, their bases, and the whole of it.
    own_keys: Vec<Vec<u8>>,
    /// Folded, and without function words.
    telling_words: Vec<Vec<u8>>,
}

impl Clue {
    /// If a `pool` is given, it can score only the entries of that.
    pub fn new(text: &[u8], pool: Option<&Pool>, meanings: &Meanings) -> Result<Clue> {
        let Meanings { wordnet, vectors, .. } = meanings;
        if text.len() > LONGEST {
            refuse!("the clue {} is too long: the limit is 2,000 bytes", quoted(text));
        }
        if !meanings.is_known(text) {
            bail!("the clue {} has no word that is known as English", quoted(text));
        }
        let mut own_keys = Vec::new();
        for word in phrase_words(text).chain([text]) {
            own_keys.push(Folding::STANDARD.fold(word));
            own_keys.extend(wordnet.base_keys(&meanings.readings(word)));
        }
        let products = vectors.tokens.products(&meanings.vector(text));
        let senses = pool.map_or(&vectors.senses, |pool| &pool.senses);
        let mut sense_scores = vec![0.0; senses.count()];
        let readings = meanings.readings(without_article(text));
        let linked = wordnet.near(Link::Similar, &readings);
        let linked =
            linked.filter_map(|synset| pool.map_or(Some(synset), |own| own.number(synset)));
        linked.for_each(|sense| sense_scores[sense] = LINKED);
        for (sense, score) in sense_scores.iter_mut().enumerate() {
            *score += senses.cosine(sense, &products);
        }
        let is_telling = |word: &Vec<u8>| word.len() > 1 && !is_function_word(word);
        Ok(Clue {
            products,
            sense_scores,
            penalties: agreement::penalties(text, wordnet),
            own_keys,
            telling_words: tokens::words(text).filter(is_telling).collect(),
        })
    }

    /// The most that an entry can score. It is `None` if the entry has no English letter, and may be
    /// if it does not beat `bar`. Few entries come high enough to need [`Clue::corrected`].
    #[inline]
    pub fn score(&self, profiles: &Profiles, entry: usize, bar: Option<f32>) -> Option<f32> {
        let mut best = f32::NEG_INFINITY;
        for sense in profiles.senses(entry) {
            let score =
                self.sense_scores[sense.synset] - sense.penalty - self.penalties[sense.form];
            best = if score > best { score } else { best };
        }
        let (has_sense, bonus) = (best > f32::NEG_INFINITY, profiles.bonus(entry));
        let with_own = |own: f32| {
            select_unpredictable(has_sense, best, WITHOUT_SENSE * own) + OWN * own + bonus
        };
        if Some(with_own(HIGHEST_COSINE)) <= bar || !profiles.own.has_tokens(entry) {
            return None;
        }
        Some(with_own(profiles.own.cosine(entry, &self.products)))
    }

    /// `None` if `entry` is a word of the clue, or a form of one.
    pub fn corrected(&self, score: f32, entry: &[u8], meanings: &Meanings) -> Option<f32> {
        let key = Folding::STANDARD.fold(entry);
        let bases = meanings.wordnet.base_keys(&meanings.readings(entry));
        if bases.iter().chain([&key]).any(|key| self.own_keys.contains(key)) {
            return None;
        }
        let is_echo = |word: &Vec<u8>| {
            word.len() >= SHORTEST_ECHO && key.windows(word.len()).any(|run| run == word)
                || key.len() >= SHORTEST_ECHO && word.starts_with(&key)
        };
        let echoes = self.telling_words.iter().any(is_echo)
            || tokens::words(entry).any(|own| self.telling_words.contains(&own));
        Some(score - ECHO * f32::from(echoes))
    }
}
