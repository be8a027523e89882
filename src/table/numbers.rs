//! An array of `u32` that needs no alignment and is little-endian on every target.

use std::{borrow::Cow, ops::Range};

use super::{Bytes, Stored};

/// One number, as it is kept.
pub type Cell = [u8; 4];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbers(Cow<'static, [Cell]>);

impl Numbers {
    pub fn zeros(count: usize) -> Numbers {
        Numbers(Cow::Owned(vec![[0; 4]; count]))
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
        u32::from_le_bytes(self.0[at])
    }

    #[inline]
    pub fn set(&mut self, at: usize, number: u32) {
        self.cells_mut()[at] = number.to_le_bytes();
    }

    #[inline]
    pub fn push(&mut self, number: u32) {
        self.cells_mut().push(number.to_le_bytes());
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
        self.0.to_mut()
    }
}

impl FromIterator<u32> for Numbers {
    fn from_iter<I: IntoIterator<Item = u32>>(numbers: I) -> Numbers {
        Numbers(numbers.into_iter().map(u32::to_le_bytes).collect())
    }
}

impl Stored for Numbers {
    fn save(&self, image: &mut Vec<u8>) {
        Bytes::Owned(self.0.as_flattened().to_vec()).save(image);
    }

    fn take(image: &mut &'static [u8]) -> Numbers {
        let Cow::Borrowed(bytes) = Bytes::take(image) else {
            unreachable!("stored bytes are borrowed")
        };
        Numbers(Cow::Borrowed(bytes.as_chunks().0))
    }
}
