//! A hash index from keys that live elsewhere to their row numbers.

use std::iter;

use super::{Lines, Numbers, hash, stored};

/// Chained hashing in two flat arrays. Several rows may share a key.
///
/// The bits of a bucket that its row number leaves free are a small Bloom filter. Most lookups
/// in a puzzle miss, and so most touch one cache line and no key.
#[derive(Clone, Debug)]
pub struct Index {
    /// The filter bits, over the bucket's latest row plus one.
    buckets: Numbers,
    /// For each row, the one before it in its bucket plus one.
    earlier: Numbers,
}
stored!(Index { buckets, earlier });

impl Index {
    /// An empty index with room for rows below `rows`.
    pub fn with_rows(rows: usize) -> Index {
        Index { buckets: Numbers::zeros(rows + 1), earlier: Numbers::zeros(rows) }
    }

    pub fn from_hashes(hashes: impl ExactSizeIterator<Item = u64>) -> Index {
        let mut index = Index::with_rows(hashes.len());
        hashes.enumerate().for_each(|(row, hash)| index.insert(hash, row));
        index
    }

    pub fn of(keys: &Lines) -> Index {
        Index::from_hashes(keys.hashes())
    }

    #[inline]
    pub fn insert(&mut self, hash: u64, row: usize) {
        let (bucket, filter_bit, row_mask) = self.locate(hash);
        let old = self.buckets.get(bucket);
        self.earlier.set(row, old & row_mask);
        self.buckets.set(bucket, old & !row_mask | filter_bit | (row as u32 + 1));
    }

    /// The rows that may have this hash, latest first. The caller compares the keys.
    #[inline]
    pub fn candidates(&self, hash: u64) -> impl Iterator<Item = usize> + use<'_> {
        let (bucket, filter_bit, row_mask) = self.locate(hash);
        let head = self.buckets.get(bucket);
        let mut link = if head & filter_bit == 0 { 0 } else { head & row_mask };
        iter::from_fn(move || {
            let row = link.checked_sub(1)? as usize;
            link = self.earlier.get(row);
            Some(row)
        })
    }

    /// The rows of `keys` that equal `key`, latest first.
    #[inline]
    pub fn find<'a>(&'a self, keys: &'a Lines, key: &[u8]) -> impl Iterator<Item = usize> {
        self.candidates(hash(key)).filter(move |&row| keys.get(row) == key)
    }

    /// A hash's bucket and filter bit, and the mask of the bits that hold a row.
    #[inline]
    fn locate(&self, hash: u64) -> (usize, u32, u32) {
        let count = self.buckets.len() as u32;
        let free_bits = count.leading_zeros();
        let bucket = ((hash >> 32) * u64::from(count)) >> 32;
        let filter_bit = 1 << 31 >> (((hash >> 16) as u16 as u32 * free_bits) >> 16);
        (bucket as usize, filter_bit, u32::MAX >> free_bits)
    }
}
