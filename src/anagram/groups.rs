//! Gathering the places of equal hashes, with no branch that depends on them.

use std::{mem, ops::Range};

use crate::table::keep;

/// It keeps its buffers from one use to the next.
#[derive(Default)]
pub struct Groups {
    hashes: Vec<u32>,
    /// For each place, the first that has its hash.
    firsts: Vec<u32>,
    /// A hash table at first, and then a number for each group, at its first place.
    slots: Vec<u32>,
    /// The places that are still being worked on.
    open: Vec<u32>,
    members: Vec<u32>,
    ends: Vec<u32>,
}

impl Groups {
    /// Replaces the groups with those of `hashes` that have at least `least` members.
    pub fn find(&mut self, hashes: impl Iterator<Item = u32>, least: usize) {
        self.hashes.clear();
        self.hashes.extend(hashes);
        self.find_firsts();
        self.gather(least.try_into().unwrap_or(u32::MAX));
    }

    /// Places, group by group. Both the groups and their members are in order.
    pub fn members(&self) -> &[u32] {
        &self.members
    }

    /// Where each group lies among the members.
    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        self.ends.iter().map(move |&end| mem::replace(&mut start, end as usize)..end as usize)
    }

    /// The first place to want a slot gets it, and so its whole group is found. The others try again
    /// with other slots, and there are about a fifth as many of them each time.
    fn find_firsts(&mut self) {
        let Groups { hashes, firsts, slots, open, .. } = self;
        open.clear();
        open.extend(0..hashes.len() as u32);
        firsts.resize(hashes.len(), 0);
        slots.resize(2 * hashes.len(), 0);
        let mut factor = 1u32;
        while !open.is_empty() {
            let size = 2 * open.len() as u64;
            let slot = |hash: u32| ((u64::from(hash.wrapping_mul(factor)) * size) >> 32) as usize;
            open.iter().rev().for_each(|&place| slots[slot(hashes[place as usize])] = place);
            keep(open, |place| {
                let place = place as usize;
                firsts[place] = slots[slot(hashes[place])];
                hashes[firsts[place] as usize] != hashes[place]
            });
            factor = factor.wrapping_mul(0x9e37_79b1);
        }
    }

    /// A counting sort.
    fn gather(&mut self, least: u32) {
        let Groups { firsts, slots, open, members, ends, .. } = self;
        let sizes = &mut slots[..firsts.len()];
        sizes.fill(0);
        firsts.iter().for_each(|&first| sizes[first as usize] += 1);
        open.extend(0..firsts.len() as u32);
        keep(open, |place| sizes[firsts[place as usize] as usize] >= least);
        ends.clone_from(open);
        keep(ends, |place| firsts[place as usize] == place);

        let (next, mut total) = (sizes, 0);
        for end in ends {
            total += mem::replace(&mut next[*end as usize], total);
            *end = total;
        }
        members.resize(open.len(), 0);
        for &place in &*open {
            let next = &mut next[firsts[place as usize] as usize];
            members[mem::replace(next, *next + 1) as usize] = place;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn they_are_the_places_of_each_hash(uses in vec((vec(0..40u32, 0..90), 1..4usize), 2)) {
            let mut groups = Groups::default();
            for (hashes, least) in uses {
                groups.find(hashes.iter().copied(), least);
                let like = |own| Vec::from_iter((0..).zip(&hashes).filter(|at| at.1 == own).map(|at| at.0));
                let expected = (0..).zip(&hashes).map(|(place, hash)| (place, like(hash)));
                let expected = expected.filter(|(place, all)| *place == all[0] && all.len() >= least);
                let found = groups.spans().map(|span| groups.members()[span].to_vec());
                prop_assert!(found.eq(expected.map(|(_, all)| all)));
            }
        }
    }
}
