//! How likely each word is to be the hidden one.

use std::sync::Arc;

use crate::{
    english::{Cost, Likelihood, Scale, TENFOLD},
    letters::{count, has_apostrophe},
    lexicon::{Lexicon, WordId},
    range::Range,
    table::Distinct,
};

/// Setters choose evenly among the words that everyone knows. So the chance rises with frequency
/// only around this many tenfolds below certainty, and over about that span.
const HALF_KNOWN: f64 = 6.6;
const SPAN: f64 = 0.35;
/// They seldom choose a plain plural or past.
const INFLECTED: f64 = 0.02;
/// Each such ending, and what the stem has in its place.
const ENDINGS: [(&str, &str); 7] =
    [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"), ("ied", "ie")];

pub struct Chances {
    pub lexicon: Arc<Lexicon>,
    model: Model,
}

enum Model {
    Alike,
    Scores(Scale),
    English(Likelihood),
}

impl Chances {
    pub fn new(lexicon: Arc<Lexicon>) -> Chances {
        let model = match &lexicon.weights().scores[..] {
            [] if lexicon.is_of_builtin_lists() => Model::English(Likelihood::new(lexicon.clone())),
            [] => Model::Alike,
            scores => Model::Scores(Scale::of(scores)),
        };
        Chances { lexicon, model }
    }

    /// The entries of some lengths and their chances, likeliest first. Of spellings that fold alike,
    /// only the likeliest is there.
    pub fn likeliest_first(&self, lengths: Range) -> Vec<(WordId, f64)> {
        let (lexicon, mut keys) = (&self.lexicon, Distinct::default());
        let ids = lexicon.ids().filter(|&id| {
            lengths.contains(count(lexicon.key(id))) && !has_apostrophe(lexicon.word(id))
        });
        let mut words = Vec::from_iter(ids.map(|id| (id, self.of_entry(id))));
        words.sort_by(|a, b| b.1.total_cmp(&a.1));
        words.retain(|&(id, _)| keys.insert(lexicon.key(id)));
        words
    }

    /// A folded word that the dictionary lacks is as unlikely as can be, unless all are alike.
    pub fn of_key(&self, key: &[u8]) -> f64 {
        let unlisted = if matches!(self.model, Model::Alike) { 1.0 } else { 0.0 };
        self.lexicon.find(key).map(|id| self.of_entry(id)).fold(unlisted, f64::max)
    }

    /// Whether a game can have this folded word.
    pub fn has(&self, key: &[u8]) -> bool {
        self.lexicon.find(key).any(|id| !has_apostrophe(self.lexicon.word(id)))
    }

    fn of_entry(&self, id: WordId) -> f64 {
        let tenfolds = |cost: Cost| cost as f64 / TENFOLD as f64;
        match &self.model {
            Model::Alike => 1.0,
            Model::Scores(scale) => {
                libm::exp10(-tenfolds(scale.cost(self.lexicon.weights().score(id))))
            }
            Model::English(likelihood) => {
                let rarity = tenfolds(likelihood.alone(&likelihood.entry(id, &mut Vec::new())));
                let top = if self.is_inflected(self.lexicon.word(id)) { INFLECTED } else { 1.0 };
                top / (1.0 + libm::exp((rarity - HALF_KNOWN) / SPAN))
            }
        }
    }

    /// The stem must be about as common as the word, or "focus" and "speed" would count.
    fn is_inflected(&self, word: &[u8]) -> bool {
        let level = |word: &[u8]| {
            self.lexicon.find(word).filter_map(|id| self.lexicon.weights().level(id)).min()
        };
        let stems = ENDINGS.iter().filter_map(|(ending, end)| {
            Some([word.strip_suffix(ending.as_bytes())?, end.as_bytes()].concat())
        });
        let mut levels = stems.filter(|stem| stem.len() > 2).filter_map(|stem| level(&stem));
        !word.ends_with(b"ss") && levels.any(|stem| level(word).is_some_and(|own| stem <= own + 15))
    }
}
