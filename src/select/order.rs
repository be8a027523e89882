//! The order of `--best`.

use super::Criteria;
use crate::{
    english::{Cost, Likelihood, TENFOLD, fame_cost},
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
            true => rank_as_kinds(fields, rank, criteria, key),
            false => rank,
        }
    }
}

/// `rank` is that of `words` in all their senses. As members of the kinds, the typical come first,
/// and then the others by how often they are used so.
fn rank_as_kinds<'a>(
    words: impl Iterator<Item = &'a [u8]> + Clone,
    rank: Rank,
    Criteria { known, kinds, .. }: &Criteria,
    key: &mut Vec<u8>,
) -> Rank {
    let mut places_of =
        |word| kinds.iter().filter_map(|kind| known.place_in(kind, word, key)).reduce(usize::max);
    if let Some(places) = words.clone().filter_map(&mut places_of).reduce(|sum, own| sum + own) {
        return Rank { has_unknown_word: false, cost: Cost::MIN + places as Cost };
    }
    let tenfold = TENFOLD as f64;
    let frequency = libm::exp10(-rank.cost as f64 / tenfold);
    let shares = words.map(|word| known.share_of_uses(word, kinds, frequency));
    let costs = shares.filter(|&share| share > 0.0).map(|share| -libm::log10(share) * tenfold);
    Rank { cost: rank.cost + costs.sum::<f64>() as Cost, ..rank }
}

/// By an entry's own score or fame, if it has one.
pub(super) fn rank_of_entry(weights: &Weights, id: WordId) -> Option<Rank> {
    // The bits of a float sort as its size does, so the positive ones need turning round.
    let of_score = |score: f64| score.abs().to_bits() as i64 * if score > 0.0 { -1 } else { 1 };
    let cost = weights.score(id).map(of_score).or(weights.fame(id).map(fame_cost))?;
    Some(Rank { has_unknown_word: false, cost })
}
