//! A fair sample of a stream, in memory for the sample alone.

use crate::{
    error::Result,
    query::{Finding, OwnedFinding, Sink},
    random::Random,
};

pub struct Sampled<'a> {
    size: usize,
    /// Each finding with its place in the stream.
    kept: Vec<(u64, OwnedFinding)>,
    seen: u64,
    random: Random,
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
        let place = self.random.below(self.seen);
        if place < self.size as u64 {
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
        Sampled { size, kept: Vec::new(), seen: 0, random: Random::new(seed), next }
    }
}
