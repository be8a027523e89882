//! A fair sample of a stream, in memory for the sample alone.

use std::hash::{BuildHasher, RandomState};

pub struct Sample<T> {
    size: usize,
    /// Each item with its place in the stream.
    kept: Vec<(u64, T)>,
    seen: u64,
    state: u64,
}

impl<T> Sample<T> {
    pub fn new(size: usize, seed: Option<u64>) -> Sample<T> {
        let state = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        Sample { size, kept: Vec::new(), seen: 0, state }
    }

    /// Reservoir sampling: the nth item replaces a kept one with a chance of `size` in n.
    pub fn offer(&mut self, item: impl FnOnce() -> T) {
        self.seen += 1;
        if self.kept.len() < self.size {
            return self.kept.push((self.seen, item()));
        }
        let place = (u128::from(self.next_random()) * u128::from(self.seen)) >> 64;
        if place < self.size as u128 {
            self.kept[place as usize] = (self.seen, item());
        }
    }

    /// The sample, in the order in which it came.
    pub fn finish(mut self) -> Vec<T> {
        self.kept.sort_unstable_by_key(|&(place, _)| place);
        self.kept.into_iter().map(|(_, item)| item).collect()
    }

    /// SplitMix64. It is written out because a seed must give the same sample in every release,
    /// which the random-number crates do not promise.
    fn next_random(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
