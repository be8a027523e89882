//! Some entries, ready to be found by their letters and to be scored against the words of a clue.

use super::letters::Letters;
use crate::{
    letters::Folding,
    lexicon::WordId,
    meaning::{Clue, Meanings, Pool, Profiles, Weights},
    table::{Index, Lines, Top},
};

/// What an entry scores if it or the words are not English.
const LOWEST: f32 = 0.0;
/// An entry that is so far below the best has no share to speak of.
const NEGLIGIBLE: f32 = 6.0;

/// A place on a shelf.
pub type Row = usize;

pub struct Shelf {
    pub ids: Vec<WordId>,
    pub keys: Lines,
    pub letters: Vec<Letters>,
    by_bag: Index,
    pool: Pool,
}

/// How close each entry of a shelf is in meaning to some words.
pub struct Closeness {
    scores: Vec<f32>,
    /// The logarithm of the sum of the exponentials of those.
    total: f32,
}

impl Shelf {
    /// It has those of the `ids` that are spelled with English letters.
    pub fn new(
        all: &Lines,
        profiles: &Profiles,
        ids: impl Iterator<Item = WordId>,
        folding: Folding,
    ) -> Shelf {
        let mut keys = Lines::default();
        let (mut kept, mut letters, mut buffer) = (Vec::new(), Vec::new(), Vec::new());
        for id in ids {
            let key = folding.fold_in(all.get(id), &mut buffer);
            if let Some(own) = Letters::of(key) {
                keys.push(key);
                letters.push(own);
                kept.push(id);
            }
        }
        let by_bag = Index::from_hashes(letters.iter().map(|own| own.bag()));
        let pool = Pool::new(&kept, profiles, Meanings::builtin());
        Shelf { ids: kept, keys, letters, by_bag, pool }
    }

    /// The rows that have these letters in any order, and now and then another.
    pub fn with_bag(&self, bag: u64) -> impl Iterator<Item = Row> {
        self.by_bag.candidates(bag)
    }

    /// A word may have several spellings.
    pub fn find(&self, letters: Letters) -> impl Iterator<Item = Row> {
        self.with_bag(letters.bag()).filter(move |&row| self.letters[row] == letters)
    }

    pub fn zipf(&self, row: Row) -> f32 {
        self.pool.profiles.zipf(row)
    }

    /// The entries have `length` letters, if that is given.
    pub fn closeness(&self, text: &str, length: Option<usize>) -> Closeness {
        let (pool, weights) = (&self.pool, Weights::fitted(true));
        let clue =
            Clue::new(text.as_bytes(), length, Some(pool), weights, Meanings::builtin()).ok();
        let score = |row| clue.as_ref()?.score(&pool.profiles, row, None);
        let scores =
            Vec::from_iter((0..self.letters.len()).map(|row| score(row).unwrap_or(LOWEST)));
        let best = scores.iter().copied().fold(LOWEST, f32::max);
        let near = scores.iter().filter(|&&score| score > best - NEGLIGIBLE);
        let total =
            best + libm::logf(near.map(|score| libm::expf(score - best)).sum::<f32>().max(1.0));
        Closeness { scores, total }
    }
}

impl Closeness {
    /// A row's score, and the logarithm of its share of all. Both are about 0 for a fair match.
    pub fn of(&self, row: Row) -> [f32; 2] {
        const FAIR: [f32; 2] = [9.0, -5.0];
        [self.scores[row] - FAIR[0], self.scores[row] - self.total - FAIR[1]]
    }

    /// So many of the closest.
    pub fn closest(&self, rows: impl Iterator<Item = Row>, count: usize) -> Vec<Row> {
        best(rows.map(|row| (row, self.scores[row])), count)
    }
}

/// So many of the rows that have the highest scores, the best first.
pub fn best(scored: impl Iterator<Item = (Row, f32)>, count: usize) -> Vec<Row> {
    let mut top = Top::new(count);
    // A cost must be a whole number to be ordered. This keeps all the digits that a score has.
    for own in scored.map(|(row, score)| ((f64::from(score) * -1e12) as i64, row)) {
        if top.bar().is_none_or(|&bar| own < bar) {
            top.offer(own);
        }
    }
    top.take().into_iter().map(|(_, row)| row).collect()
}
