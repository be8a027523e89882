//! Numbers that never change, in no more bits than they need.

use std::ops::Range;

use super::{Bytes, Numbers, stored};

/// Each has as many bits as the greatest.
#[derive(Clone)]
pub struct Packed {
    /// With room at the end to read any number as part of a `u64`.
    bits: Bytes,
    width: u32,
    count: u32,
}
stored!(Packed { bits, width, count });

impl Packed {
    #[inline]
    pub fn len(&self) -> usize {
        self.count as usize
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub fn get(&self, at: usize) -> usize {
        self.get_wide(at) as usize
    }

    #[inline]
    pub(super) fn get_wide(&self, at: usize) -> u64 {
        let start = at * self.width as usize;
        let bytes = self.bits[start / 8..].first_chunk().expect("there is room at the end");
        u64::from_le_bytes(*bytes) >> (start % 8) & !(u64::MAX << self.width)
    }

    /// Among ascending offsets, the stretch that starts at offset number `at`.
    #[inline]
    pub fn stretch(&self, at: usize) -> Range<usize> {
        self.get(at)..self.get(at + 1)
    }

    /// Where the numbers reach `least`, among `places` at which they are in order.
    #[inline]
    pub fn first_at_least(&self, least: usize, places: Range<usize>) -> usize {
        let (mut first, mut count) = (places.start, places.len());
        while count > 1 {
            let half = count / 2;
            first += half * usize::from(self.get(first + half) < least);
            count -= half;
        }
        first + usize::from(count == 1 && self.get(first) < least)
    }

    pub(super) fn of(numbers: &[u64]) -> Packed {
        let width = u64::BITS - numbers.iter().max().unwrap_or(&0).leading_zeros();
        assert!(width <= 57, "a number must lie within eight bytes, from any bit of the first");
        let mut bits = vec![0; numbers.len() * width as usize / 8 + size_of::<u64>()];
        for (at, &number) in numbers.iter().enumerate() {
            let start = at * width as usize;
            let bytes = bits[start / 8..].first_chunk_mut().expect("there is room at the end");
            *bytes = (u64::from_le_bytes(*bytes) | number << (start % 8)).to_le_bytes();
        }
        Packed { bits: bits.into(), width, count: numbers.len() as u32 }
    }
}

impl FromIterator<usize> for Packed {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Packed {
        Packed::of(&Vec::from_iter(numbers.into_iter().map(|number| number as u64)))
    }
}

/// Where each of many short stretches starts, and then where the last one ends. It takes about a
/// byte for each, since most are kept as the distance from a landmark.
pub struct Offsets {
    landmarks: Numbers,
    distances: Packed,
}
stored!(Offsets { landmarks, distances });

const BETWEEN_LANDMARKS: usize = 16;

impl Offsets {
    /// `offsets` are in order.
    pub fn new(offsets: &[usize]) -> Offsets {
        let runs = || offsets.chunks(BETWEEN_LANDMARKS);
        Offsets {
            landmarks: runs().map(|run| run[0] as u32).collect(),
            distances: runs().flat_map(|run| run.iter().map(|offset| offset - run[0])).collect(),
        }
    }

    /// The number of stretches.
    #[inline]
    pub fn count(&self) -> usize {
        self.distances.len() - 1
    }

    #[inline]
    pub fn stretch(&self, at: usize) -> Range<usize> {
        self.get(at)..self.get(at + 1)
    }

    #[inline(always)]
    fn get(&self, at: usize) -> usize {
        self.landmarks.get(at / BETWEEN_LANDMARKS) as usize + self.distances.get(at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_width_come_back() {
        for width in 0..=57 {
            let greatest = (1u64 << width) - 1;
            let numbers = Vec::from_iter((1..40).map(|divisor| greatest / divisor));
            let packed = Packed::of(&numbers);
            assert!((0..packed.len()).map(|at| packed.get_wide(at)).eq(numbers));
        }
    }
}
