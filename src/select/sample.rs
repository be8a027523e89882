//! A fair sample of a stream, in memory for the sample alone.

use std::hash::{BuildHasher, RandomState};

use crate::{
    error::Result,
    query::{Finding, OwnedFinding, Sink},
};

pub struct Sampled<'a> {
    size: usize,
    /// Each finding with its place in the stream.
    kept: Vec<(u64, OwnedFinding)>,
    seen: u64,
    state: u64,
    next: &'a mut dyn Sink,
}

impl Sink for Sampled<'_> {
    /// Reservoir sampling: the nth finding replaces a kept one with a chance of `size` in n.
    fn put(&mut self, finding: Finding) -> Result {
        self.seen += 1;
        if self.kept.len() < self.size {
            self.kept.push((self.seen, finding.into()));
            return Ok(());
        }
        let place = (u128::from(self.next_random()) * u128::from(self.seen)) >> 64;
        if place < self.size as u128 {
            self.kept[place as usize] = (self.seen, finding.into());
        }
        Ok(())
    }

    /// Passes the sample on in the order in which it came.
    fn finish(&mut self) -> Result {
        self.kept.sort_unstable_by_key(|&(place, _)| place);
        self.kept.iter().try_for_each(|(_, finding)| finding.put(self.next))?;
        self.next.finish()
    }
}

impl<'a> Sampled<'a> {
    pub fn new(size: usize, seed: Option<u64>, next: &'a mut dyn Sink) -> Sampled<'a> {
        let state = seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        Sampled { size, kept: Vec::new(), seen: 0, state, next }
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
