//! The least that a token can cost under each repair, by its first few bytes. That rules out most
//! repairs of most tokens, and tokens start alike often enough for it to be worth keeping.

use hashbrown::HashMap;

use super::{
    repair::Repair,
    token_costs::{Bias, TokenCosts},
};
use crate::{english::Cost, tuning};

/// The bytes that are read. The next one only shows that no mark follows them.
const HEAD: usize = 4;
const MOST_KEPT: usize = 1 << 14;
/// A byte numbers the repairs.
static NONE: [Cost; 256] = [0; _];

#[derive(Default)]
pub struct Floors {
    /// Where those of a head start in `all`.
    places: HashMap<([u8; HEAD], Bias), usize>,
    all: Vec<Cost>,
    /// By byte: whether all repairs read it as ASCII.
    are_plain: Vec<bool>,
}

impl Floors {
    /// One for each of `repairs`.
    #[inline]
    pub fn of(
        &mut self,
        token: &[u8],
        bias: Bias,
        repairs: &[(Repair, Cost)],
        costs: &TokenCosts,
    ) -> &[Cost] {
        if self.are_plain.is_empty() {
            let is_plain = |byte| repairs.iter().all(|(repair, _)| repair.stays_ascii(&[byte]));
            self.are_plain.extend((0..=u8::MAX).map(is_plain));
        }
        let is_plain = |own: &&[u8; HEAD + 1]| self.are_plain[usize::from(own[HEAD])];
        let Some(&[head @ .., _]) =
            token.first_chunk().filter(is_plain).filter(|_| tuning::shortcut())
        else {
            return &NONE[..repairs.len()];
        };
        if self.places.len() == MOST_KEPT {
            self.places.clear();
            self.all.clear();
        }
        let place = *self.places.entry((head, bias)).or_insert_with(|| {
            self.all.extend(repairs.iter().map(|(repair, _)| floor(&head, bias, repair, costs)));
            self.all.len() - repairs.len()
        });
        &self.all[place..][..repairs.len()]
    }
}

fn floor(head: &[u8], bias: Bias, repair: &Repair, costs: &TokenCosts) -> Cost {
    if !repair.stays_ascii(head) {
        return 0;
    }
    let (mut least, mut key) = (Cost::MAX, Vec::new());
    repair.for_each_reading(head, &mut Vec::new(), |reading| {
        // A reading that is the token itself has that cost instead.
        least = least.min(if reading == head {
            0
        } else {
            costs.least_as_repaired(reading, bias, &mut key)
        });
    });
    least
}
