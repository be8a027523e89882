//! The least few of many items, in memory for those few.

use std::collections::BinaryHeap;

pub struct Top<T> {
    size: usize,
    kept: BinaryHeap<T>,
}

impl<T: Ord> Top<T> {
    pub fn new(size: usize) -> Top<T> {
        Top { size, kept: BinaryHeap::new() }
    }

    /// The item that a new one must beat, once there are enough.
    #[inline]
    pub fn bar(&self) -> Option<&T> {
        self.kept.peek().filter(|_| self.kept.len() == self.size)
    }

    pub fn offer(&mut self, item: T) {
        self.kept.push(item);
        if self.kept.len() > self.size {
            self.kept.pop();
        }
    }

    /// Empties it, least first.
    pub fn take(&mut self) -> Vec<T> {
        std::mem::take(&mut self.kept).into_sorted_vec()
    }
}
