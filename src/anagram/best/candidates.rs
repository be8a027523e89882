//! The words that a rack can play, and what each costs beyond the price of its letters.

use super::prices::{Offers, prices};
use crate::{
    anagram::{items::Items, plan::Plan, rack::Rack},
    english::{Cost, Likelihood, Piece, TENFOLD},
    lexicon::WordId,
};

pub struct Candidate {
    pub id: WordId,
    pub class: usize,
    pub piece: Piece,
}

/// In the order of the plan.
pub fn candidates(plan: &Plan, likelihood: &Likelihood) -> Vec<Candidate> {
    let (mut all, mut key) = (Vec::new(), Vec::new());
    for class in 0..plan.classes.len() {
        let ids = plan.words[plan.places(class)].iter();
        all.extend(ids.map(|&id| Candidate { id, class, piece: likelihood.entry(id, &mut key) }));
    }
    all
}

pub fn priced(candidates: &[Candidate], plan: &Plan, rack: &Rack) -> Items {
    // The goods are the letters, and last the right to a word.
    let word = rack.slot_count();
    let mut offers = Offers::default();
    for candidate in candidates {
        let letters = plan.classes[candidate.class].iter().copied();
        let goods = letters.filter(|&slot| rack.unplayed(slot) > 0).chain([word]);
        offers.push(goods, candidate.piece.cost as f64 / TENFOLD as f64);
    }
    let prices = rack_prices(&offers, rack, plan.shape.most_words_from(rack.size()));
    let as_cost = |tenfolds: f64| (tenfolds.clamp(0.0, 1e5) * TENFOLD as f64) as Cost;
    let excesses = offers.iter().map(|offer| as_cost(offer.excess(&prices)));
    let classes = candidates.iter().map(|candidate| candidate.class);
    Items::new(plan, rack, classes.zip(excesses), as_cost(-prices[word]))
}

/// Where answers need not use the same letters, letters have no price.
fn rack_prices(offers: &Offers, rack: &Rack, most_words: usize) -> Vec<f64> {
    /// The method takes memory for the square of this.
    const MOST_LETTERS: usize = 1000;
    let letters = rack.slot_count();
    if rack.rules.within || rack.rules.reuse || letters > MOST_LETTERS {
        return vec![0.0; letters + 1];
    }
    let stock = (0..letters).map(|slot| rack.unplayed(slot)).chain([most_words]);
    // No letter may really be left over, unless a drop takes it or a blank helps to play it.
    let dearest = offers.iter().map(|offer| offer.cost).fold(0.0, f64::max);
    let leaving_cost = if rack.is_rigid() { 2.0 * dearest } else { dearest / 4.0 };
    let leaving_costs = [vec![leaving_cost; letters], vec![0.0]].concat();
    prices(offers, &Vec::from_iter(stock.map(|count| count as f64)), &leaving_costs)
}
