//! An array of `u32` that needs no alignment and is little-endian on every target.

use std::{borrow::Cow, ops::Range};

use zerocopy::little_endian::U32;

use super::{Array, Stored, stored::owned};

/// One number, as it is kept.
pub type Cell = U32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers(Array<Cell>);

impl Numbers {
    pub fn zeros(count: usize) -> Numbers {
        // A page that the system zeroed would fault twice: once when read, and again when written.
        Numbers(Cow::Owned(vec![Cell::new(0); count]))
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn get(&self, at: usize) -> u32 {
        self.0[at].get()
    }

    #[inline]
    pub fn set(&mut self, at: usize, number: u32) {
        self.cells_mut()[at] = number.into();
    }

    #[inline]
    pub fn push(&mut self, number: u32) {
        self.cells_mut().push(number.into());
    }

    /// In an array of ascending offsets, the stretch that starts at offset number `at`.
    #[inline]
    pub fn stretch(&self, at: usize) -> Range<usize> {
        self.get(at) as usize..self.get(at + 1) as usize
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    #[inline]
    pub fn cells_mut(&mut self) -> &mut Vec<Cell> {
        owned(&mut self.0)
    }
}

impl FromIterator<u32> for Numbers {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Numbers {
        Numbers(numbers.into_iter().map(Cell::new).collect())
    }
}

impl Stored for Numbers {
    fn save(&self, image: &mut Vec<u8>) {
        self.0.save(image);
    }

    fn take(image: &mut &'static [u8]) -> Numbers {
        Numbers(Array::take(image))
    }
}
