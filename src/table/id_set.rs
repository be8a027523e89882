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
        if self.bits[id / 64] >> (id % 64) & 1 == 0 {
            self.bits[id / 64] |= 1 << (id % 64);
            self.ids.push(id);
        }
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
