//! The words that a rack can play, priced and laid out for the search.

use std::ops::Range;

use hashbrown::HashMap;

use super::prices::{Offer, Offers, prices};
use crate::{
    anagram::{
        copies::{Copies, CopyBits},
        phrase::plan::Plan,
        rack::{Rack, Slot},
        sparse_map::SparseMap,
    },
    english::{Cost, Likelihood, Piece, TENFOLD},
    lexicon::WordId,
    table::hash,
};

pub struct Candidate {
    pub id: WordId,
    pub class: usize,
    pub piece: Piece,
    /// The sum of its letters' [`signature`]s.
    pub signature: u64,
}

/// What the inner loop needs of a candidate.
#[derive(Clone, Copy)]
pub struct Item {
    pub copies: Copies,
    pub excess: Cost,
    pub candidate: u32,
    pub length: u16,
    /// The place of its rarest letter in the plan's order.
    pub rarest: u16,
}

pub struct Candidates {
    /// Both in the order of the plan.
    pub all: Vec<Candidate>,
    pub items: Vec<Item>,
    pub copy_bits: CopyBits,
    /// The candidates from the first to the last that has a signature.
    pub by_signature: SparseMap<Range<usize>>,
    /// The excess of each word that a phrase may have and has not.
    pub unused_word: Cost,
}

impl Candidates {
    pub fn new(plan: &Plan, rack: &Rack, likelihood: &Likelihood) -> Candidates {
        let (mut all, mut by_signature, mut key) = (Vec::new(), HashMap::new(), Vec::new());
        for (class, letters) in plan.classes.iter().enumerate() {
            let signature =
                letters.iter().fold(0, |sum: u64, &slot| sum.wrapping_add(signature(slot)));
            by_signature.entry(signature).or_insert(all.len()..0).end = plan.places(class).end;
            all.extend(plan.words[plan.places(class)].iter().map(|&id| Candidate {
                id,
                class,
                piece: likelihood.entry(id, &mut key),
                signature,
            }));
        }
        let letters = |candidate: &Candidate| plan.classes[candidate.class].iter().copied();
        // The goods are the letters, and last the right to a word.
        let word = rack.slot_count();
        let mut offers = Offers::default();
        for candidate in &all {
            let goods = letters(candidate).filter(|&slot| rack.unplayed(slot) > 0).chain([word]);
            offers.push(goods, candidate.piece.cost as f64 / TENFOLD as f64);
        }
        let prices = rack_prices(&offers, rack, plan.shape.most_words_from(rack.size()));

        let as_cost = |tenfolds: f64| (tenfolds.clamp(0.0, 1e5) * TENFOLD as f64) as Cost;
        let copy_bits = CopyBits::new(rack, &plan.classes);
        let mut rarest = 0;
        let item = |((candidate, offer), at): ((&Candidate, Offer), u32)| {
            while Some(plan.by_rarity[rarest]) != letters(candidate).next() {
                rarest += 1;
            }
            Item {
                copies: copy_bits.of_word(&plan.classes[candidate.class]),
                excess: as_cost(offer.excess(&prices)),
                candidate: at,
                length: letters(candidate).len().try_into().unwrap_or(u16::MAX),
                rarest: rarest.try_into().unwrap_or(u16::MAX),
            }
        };
        let items = all.iter().zip(offers.iter()).zip(0..).map(item).collect();
        let by_signature = SparseMap::new(by_signature);
        Candidates { all, items, copy_bits, by_signature, unused_word: as_cost(-prices[word]) }
    }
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

/// A number for a letter, such that sums of them seldom agree by chance.
#[inline]
pub fn signature(slot: Slot) -> u64 {
    hash(&(slot as u64).to_le_bytes())
}
