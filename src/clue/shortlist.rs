//! The best few entries, of which no two have the same letters.

use std::collections::BTreeMap;

use hashbrown::HashMap;

use crate::{lexicon::WordId, query::Rank};

/// Of two that rank alike, the earlier entry is the better.
type Place = (Rank, WordId);

pub struct Shortlist {
    size: usize,
    /// Each with its folded letters, and its score if it has one.
    entries: BTreeMap<Place, (Vec<u8>, Option<f32>)>,
    by_key: HashMap<Vec<u8>, Place>,
    /// The score that a new entry must beat, once there are enough.
    pub bar: Option<f32>,
}

impl Shortlist {
    pub fn new(size: usize) -> Shortlist {
        Shortlist { size, entries: BTreeMap::new(), by_key: HashMap::new(), bar: None }
    }

    pub fn offer(&mut self, id: WordId, key: Vec<u8>, score: Option<f32>) {
        let place = (super::Closeness::of_score(score).rank(), id);
        let held = self.by_key.entry(key.clone()).or_insert(place);
        if *held < place {
            return;
        }
        self.entries.remove(held);
        *held = place;
        self.entries.insert(place, (key, score));
        if self.entries.len() > self.size
            && let Some((_, (key, _))) = self.entries.pop_last()
        {
            self.by_key.remove(&key);
        }
        let last = self.entries.last_key_value().filter(|_| self.entries.len() == self.size);
        self.bar = last.and_then(|(_, &(_, score))| score);
    }

    /// The best first.
    pub fn entries(&self) -> impl Iterator<Item = (WordId, Option<f32>)> {
        self.entries.iter().map(|(&(_, id), &(_, score))| (id, score))
    }
}
