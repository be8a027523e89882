//! Evidence for entries that have certain letters.

use hashbrown::HashMap;

use super::evidence::{Amount, Evidence, Weights};
use crate::table::{Distinct, hash};

/// The kinds of evidence that add up. Within one, only an entry's best mark counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Blank,
    Partner,
    Abbreviation,
    Kind,
    KindOfWords,
}

/// It stands for an entry's folded letters. Two entries seldom share one, and it does little harm.
pub fn fingerprint(key: &[u8]) -> u32 {
    (hash(key) >> 32) as u32
}

struct Mark {
    source: Source,
    score: f32,
    amounts: Vec<Amount>,
}

pub struct Marks<'a> {
    weights: &'a Weights,
    /// The number of bytes that an answer has at least. Shorter keys need no marks.
    shortest: usize,
    by_fingerprint: HashMap<u32, Vec<Mark>>,
    /// What fills the blank well, or is the abbreviation asked for. It need be no entry, as topsy is not.
    pub fillers: Distinct,
}

impl<'a> Marks<'a> {
    pub fn new(weights: &'a Weights, length: Option<usize>) -> Marks<'a> {
        Marks {
            weights,
            shortest: length.unwrap_or(1),
            by_fingerprint: HashMap::new(),
            fillers: Distinct::default(),
        }
    }

    pub fn offer(&mut self, key: &[u8], source: Source, amounts: &[Amount]) {
        if key.len() < self.shortest {
            return;
        }
        let (own, score) =
            (self.by_fingerprint.entry(fingerprint(key)).or_default(), self.weights.sum(amounts));
        own.retain(|mark| mark.source != source || mark.score >= score);
        if own.iter().all(|mark| mark.source != source) {
            own.push(Mark { source, score, amounts: amounts.to_vec() });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_fingerprint.is_empty()
    }

    /// The sum of an entry's marks, and whether one of them settles it.
    #[inline]
    pub fn score(&self, fingerprint: u32) -> (f32, bool) {
        let Some(own) = self.by_fingerprint.get(&fingerprint) else { return (0.0, false) };
        let settles = |mark: &Mark| mark.amounts.contains(&(Evidence::Settled, 1.0));
        (own.iter().map(|mark| mark.score).sum(), own.iter().any(settles))
    }

    pub fn amounts(&self, fingerprint: u32) -> impl Iterator<Item = Amount> {
        let own = self.by_fingerprint.get(&fingerprint).into_iter().flatten();
        own.flat_map(|mark| mark.amounts.iter().copied())
    }
}
