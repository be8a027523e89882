//! How rare words are.

use std::sync::Arc;

use super::Criteria;
use crate::{
    english::{Likelihood, Vocabulary, fame_cost},
    letters::phrase_words,
    lexicon::{Lexicon, Weights, WordId},
    query::Rank,
};

/// `rarest` is the weight of the rarest known word.
fn rank(has_unknown_word: bool, rarest: f64) -> Rank {
    // The bits of a float sort as its size does, so the negative ones need turning round.
    let size = rarest.abs().to_bits() as i64;
    Rank { has_unknown_word, cost: if rarest < 0.0 { -size } else { size } }
}

/// What puts records in order.
pub enum Order {
    /// `--rank`.
    Rarest(Box<Ranker>),
    /// `--best`.
    Likeliest(Likelihood),
}

impl Order {
    /// The rank of a record with these fields, which has passed `criteria`. `key` is a buffer.
    pub fn rank<'a>(
        &self,
        fields: impl Iterator<Item = &'a [u8]> + Clone,
        criteria: &Criteria,
        key: &mut Vec<u8>,
    ) -> Rank {
        match self {
            Order::Rarest(ranker) => ranker.rank(fields),
            Order::Likeliest(likelihood) => {
                let rank = likelihood.rank(fields.clone().map(|field| likelihood.text(field, key)));
                match likelihood.is_english() && !criteria.kinds.is_empty() {
                    true => criteria.rank_by_sense(fields, rank),
                    false => rank,
                }
            }
        }
    }

    /// By an entry's own weight, if it has one that this measure goes by.
    pub fn rank_of_entry(&self, weights: &Weights, id: WordId) -> Option<Rank> {
        match (self, weights.score(id)) {
            (Order::Likeliest(_), None) => {
                weights.fame(id).map(|fame| Rank { has_unknown_word: false, cost: fame_cost(fame) })
            }
            _ => weight(weights, id).map(|weight| rank(false, weight)),
        }
    }
}

/// Lower is commoner.
fn weight(weights: &Weights, id: WordId) -> Option<f64> {
    weights.score(id).map(|score| -score).or(weights.level(id).map(f64::from))
}

pub struct Ranker {
    lexicon: Arc<Lexicon>,
    /// The source of levels, for a list that has no scores.
    builtin: Option<Lexicon>,
}

impl Ranker {
    pub fn new(lexicon: Arc<Lexicon>) -> Ranker {
        let Weights { levels, scores, .. } = lexicon.weights();
        let has_weights = !(levels.is_empty() && scores.is_empty());
        if !has_weights {
            Vocabulary::builtin().check_is_english(&lexicon);
        }
        Ranker { builtin: (!has_weights).then(|| Lexicon::builtin(lexicon.folding())), lexicon }
    }

    fn rank<'a>(&self, fields: impl IntoIterator<Item = &'a [u8]>) -> Rank {
        let weights: Vec<Option<f64>> =
            fields.into_iter().map(|field| self.of_phrase(field)).collect();
        let rarest = weights.iter().flatten().copied().reduce(f64::max);
        rank(weights.contains(&None), rarest.unwrap_or(f64::INFINITY))
    }

    /// A phrase that is no entry is as rare as its rarest word.
    pub(super) fn of_phrase(&self, phrase: &[u8]) -> Option<f64> {
        self.of_word(phrase).or_else(|| {
            let words: Option<Vec<f64>> =
                phrase_words(phrase).map(|word| self.of_word(word)).collect();
            words?.into_iter().reduce(f64::max)
        })
    }

    fn of_word(&self, word: &[u8]) -> Option<f64> {
        let key = self.lexicon.folding().fold(word);
        let commonest = |lexicon: &Lexicon| {
            let weights = lexicon.find(&key).map(|id| weight(lexicon.weights(), id));
            weights.map(|weight| weight.unwrap_or(f64::MAX)).reduce(f64::min)
        };
        let own = commonest(&self.lexicon)?;
        Some(self.builtin.as_ref().and_then(commonest).unwrap_or(own))
    }
}
