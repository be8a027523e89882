//! What the next letter says of a token: an R or an E changes how the letters beside it are said.
//! The n-grams learn of it only a step later, when a narrow beam has dropped the right reading.

use super::ngrams::{Cost, Group, Token, cost_of};
use crate::table::{Array, stored};

/// A letter's usual tokens count as so many examples beside each other letter.
const PRIOR: f64 = 20.0;

/// For each letter, and last for none, how much dearer each token is if that comes next.
pub struct Lookahead {
    costs: Array<i8>,
    tokens: u32,
}
stored!(Lookahead { costs, tokens });

impl Lookahead {
    /// `letter_of` is by token. There are so many `letters`.
    pub fn count(sequences: &[Vec<Token>], letter_of: &[Group], letters: usize) -> Lookahead {
        let mut uses = vec![vec![0.0; letter_of.len()]; letters + 1];
        for sequence in sequences {
            let later = sequence.iter().skip(1).map(|&next| letter_of[usize::from(next)].into());
            for (&token, next) in sequence.iter().zip(later.chain([letters])) {
                uses[next][usize::from(token)] += 1.0;
            }
        }
        let by_letter = |by_token: &[f64]| {
            let mut sums = [0.0; 256];
            letter_of.iter().zip(by_token).for_each(|(&own, uses)| sums[usize::from(own)] += uses);
            Vec::from_iter(letter_of.iter().map(|&own| sums[usize::from(own)]))
        };
        let all =
            Vec::from_iter((0..letter_of.len()).map(|at| uses.iter().map(|row| row[at]).sum()));
        let (mut costs, all_by_letter) = (Vec::new(), by_letter(&all));
        for row in &uses {
            for (token, of_letter) in by_letter(row).into_iter().enumerate() {
                let usual = all[token] / all_by_letter[token];
                let here = (row[token] + PRIOR * usual) / (of_letter + PRIOR);
                costs.push(cost_of(here / usual).clamp(i8::MIN.into(), i8::MAX.into()) as i8);
            }
        }
        Lookahead { costs: costs.into(), tokens: letter_of.len() as u32 }
    }

    #[inline]
    pub fn cost(&self, token: Token, next: Option<Group>) -> Cost {
        let tokens = self.tokens as usize;
        let row = next.map_or(self.costs.len() - tokens, |next| usize::from(next) * tokens);
        self.costs[row + usize::from(token)].into()
    }
}
