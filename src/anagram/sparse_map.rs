//! A map of numbers for searches in which nearly every lookup misses, which one bit then tells.

use hashbrown::HashMap;

pub struct SparseMap<T> {
    map: HashMap<u64, T>,
    bits: Box<[u64; 1 << 12]>,
}

impl<T> SparseMap<T> {
    pub fn new(map: HashMap<u64, T>) -> SparseMap<T> {
        let mut bits = Box::new([0; 1 << 12]);
        map.keys().map(|&key| place(key)).for_each(|(at, bit)| bits[at] |= bit);
        SparseMap { map, bits }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<&T> {
        let (at, bit) = place(key);
        if self.bits[at] & bit == 0 { None } else { self.map.get(&key) }
    }
}

/// By the top 18 bits of a multiplicative hash.
#[inline]
fn place(key: u64) -> (usize, u64) {
    let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 46;
    ((hash >> 6) as usize, 1 << (hash & 63))
}
