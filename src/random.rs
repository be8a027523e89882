//! SplitMix64. It is written out because a seed must give the same result in every release, which
//! the random-number crates do not promise.

use std::hash::{BuildHasher, RandomState};

#[derive(Clone, Copy)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: Option<u64>) -> Random {
        Random(seed.unwrap_or_else(|| RandomState::new().hash_one(0)))
    }

    /// Another stream for each `text`, whatever was drawn for other texts.
    pub fn for_text(self, text: &[u8]) -> Random {
        text.iter().fold(self, |mut random, &byte| Random(random.next() ^ u64::from(byte)))
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.next()) * u128::from(bound)) >> 64) as u64
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
