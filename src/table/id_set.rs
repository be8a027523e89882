//! A set of row numbers that remembers their order, and is cheap to empty.

#[derive(Default)]
pub struct IdSet {
    ids: Vec<usize>,
    bits: Vec<u64>,
}

impl IdSet {
    #[inline]
    pub fn insert(&mut self, id: usize) {
        if self.bits.len() <= id / 64 {
            self.bits.resize(id / 64 + 1, 0);
        }
        if !self.contains(id) {
            self.bits[id / 64] |= 1 << (id % 64);
            self.ids.push(id);
        }
    }

    #[inline]
    pub fn contains(&self, id: usize) -> bool {
        self.bits.get(id / 64).is_some_and(|bits| bits >> (id % 64) & 1 == 1)
    }

    #[inline]
    pub fn ids(&self) -> &[usize] {
        &self.ids
    }

    #[inline]
    pub fn clear(&mut self) {
        self.ids.drain(..).for_each(|id| self.bits[id / 64] = 0);
    }
}
