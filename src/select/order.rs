//! The order of `--best`.

use super::Criteria;
use crate::{
    english::{Likelihood, fame_cost},
    lexicon::{Weights, WordId},
    query::Rank,
};

pub struct Order(pub Likelihood);

impl Order {
    /// The rank of a record with these fields, which has passed `criteria`. `key` is a buffer.
    pub fn rank<'a>(
        &self,
        fields: impl Iterator<Item = &'a [u8]> + Clone,
        criteria: &Criteria,
        key: &mut Vec<u8>,
    ) -> Rank {
        let Order(likelihood) = self;
        let rank = likelihood.rank(fields.clone().map(|field| likelihood.text(field, key)));
        match likelihood.is_english() && !criteria.kinds.is_empty() {
            true => criteria.rank_by_sense(fields, rank),
            false => rank,
        }
    }
}

/// By an entry's own score or fame, if it has one.
pub(super) fn rank_of_entry(weights: &Weights, id: WordId) -> Option<Rank> {
    // The bits of a float sort as its size does, so the positive ones need turning round.
    let of_score = |score: f64| score.abs().to_bits() as i64 * if score > 0.0 { -1 } else { 1 };
    let cost = weights.score(id).map(of_score).or(weights.fame(id).map(fame_cost))?;
    Some(Rank { has_unknown_word: false, cost })
}
