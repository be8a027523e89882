//! Endless words at random, each as often as the model expects it after the one before.

use hashbrown::HashMap;

use super::{Cost, Likelihood, Piece, TENFOLD, pairs::PairRow};
use crate::{lexicon::WordId, random::Random};

/// The weight of what is certain.
const CERTAIN: f64 = 1e10;

/// Words to choose from, each with the sum of the weights up to it.
struct Wheel(Vec<(u64, u32)>);

impl Likelihood {
    /// It uses only the entries `ids`, and is the same on every run.
    pub fn babble(&self, ids: &[WordId]) -> impl Iterator<Item = WordId> {
        let pieces = Vec::from_iter(ids.iter().map(|&id| self.entry(id, &mut Vec::new())));
        let least = pieces.iter().map(|piece| piece.cost).min().unwrap_or(0);
        let any = Wheel::of(pieces.iter().zip(0..).map(|(piece, at)| (piece.cost - least, at)));
        let by_row: HashMap<PairRow, u32> =
            (0..pieces.len()).rev().map(|at| (pieces[at].ends[0], at as u32)).collect();
        let followers = move |piece: &Piece, pieces: &[Piece]| {
            let listed = self.pairs().map(|pairs| pairs.listed_after(piece.ends[1]));
            Wheel::of(listed.into_iter().flatten().filter_map(|(row, link)| {
                by_row.get(&row).map(|&at| (pieces[at as usize].cost + link, at))
            }))
        };
        let mut wheels = Vec::from_iter(pieces.iter().map(|_| None));
        let (mut random, mut last) = (Random::new(Some(1)), 0);
        std::iter::from_fn(move || {
            let wheel =
                wheels.get_mut(last)?.get_or_insert_with(|| followers(&pieces[last], &pieces));
            // What the listed words leave goes to any word.
            let listed = wheel.at(random.below(wheel.total().max(CERTAIN as u64)));
            last = listed.or_else(|| any.at(random.below(any.total())))?;
            Some(ids[last])
        })
    }
}

impl Wheel {
    fn of(words: impl Iterator<Item = (Cost, u32)>) -> Wheel {
        let sums = words.scan(0u64, |sum, (cost, word)| {
            *sum += (CERTAIN * libm::exp10(-cost.max(0) as f64 / TENFOLD as f64)) as u64;
            Some((*sum, word))
        });
        Wheel(sums.collect())
    }

    fn total(&self) -> u64 {
        self.0.last().map_or(0, |&(sum, _)| sum)
    }

    fn at(&self, point: u64) -> Option<usize> {
        self.0.get(self.0.partition_point(|&(sum, _)| sum <= point)).map(|own| own.1 as usize)
    }
}
