//! A hash index from keys that live elsewhere to their row numbers.

use std::{hint::black_box, iter};

use hashbrown::HashMap;

use super::{Lines, Numbers, hash, stored, warm};

/// Chained hashing in two flat arrays. Several rows may share a key.
///
/// The bits of a bucket that its row number leaves free are a small Bloom filter. Most lookups
/// in a puzzle miss, and so most touch one cache line and no key.
#[derive(Clone, Debug)]
pub struct Index {
    /// The filter bits, over the bucket's latest row plus one.
    buckets: Numbers,
    /// For each row, some bits of its hash, over the row before it in its bucket plus one.
    earlier: Numbers,
    filter_bits: u32,
}
stored!(Index { buckets, earlier, filter_bits });

impl Index {
    /// An empty index with room for rows below `rows`. With the filter, two rows to a bucket are as
    /// quick as one, since more of the buckets stay in the cache.
    pub fn with_rows(rows: usize) -> Index {
        let filter_bits = (rows as u32 + 1).leading_zeros();
        Index { buckets: Numbers::zeros(rows / 2 + 1), earlier: Numbers::zeros(rows), filter_bits }
    }

    pub fn from_hashes(hashes: impl ExactSizeIterator<Item = u64>) -> Index {
        let mut index = Index::with_rows(hashes.len());
        hashes.enumerate().for_each(|(row, hash)| index.insert(hash, row));
        index
    }

    pub fn of(keys: &Lines) -> Index {
        Index::from_hashes(keys.hashes())
    }

    /// Indexes rows by `keys`, but leaves out each whose line in `identities` an earlier row has
    /// too. `repeat` gets that row and the earlier one. Equal identities must have equal keys.
    #[inline]
    pub fn of_firsts(
        keys: &Lines,
        identities: &Lines,
        mut repeat: impl FnMut(usize, usize),
    ) -> Index {
        const BATCH: usize = 256;
        /// Rows that have so many later ones with their key are found by their identities instead.
        const CROWD: usize = 16;
        let (mut index, mut suspects) = (Index::with_rows(keys.len()), Vec::new());
        let mut crowded: HashMap<&[u8], usize> = HashMap::new();
        for start in (0..keys.len()).step_by(BATCH) {
            let rows = start..keys.len().min(start + BATCH);
            let mut hashes = [0; BATCH];
            hashes.iter_mut().zip(keys.hashes_of(rows.clone())).for_each(|(to, hash)| *to = hash);
            index.warm(&hashes[..rows.len()], &mut suspects, |row| identities.get(row));
            for (row, hash) in rows.zip(hashes) {
                let mut candidates = index.candidates(hash);
                let is_same = |&first: &usize| identities.is_equal(first, identities, row);
                let latest = candidates.by_ref().take(CROWD).find(is_same);
                let first = latest.or_else(|| {
                    let is_new = |&row: &usize| crowded.insert(identities.get(row), row).is_none();
                    candidates.take_while(is_new).for_each(drop);
                    crowded.get(identities.get(row)).copied()
                });
                match first {
                    Some(first) => repeat(row, first),
                    None => index.insert(hash, row),
                }
            }
        }
        index
    }

    /// Brings into the cache the buckets of `hashes`, and the keys that they lead to.
    /// No branch here waits on a load, so the misses overlap; the lookups that follow would take
    /// them one at a time. `rows` is a buffer.
    #[inline]
    pub fn warm<'a>(&self, hashes: &[u64], rows: &mut Vec<usize>, key: impl Fn(usize) -> &'a [u8]) {
        rows.resize(rows.len().max(hashes.len()), 0);
        let mut count = 0;
        for &hash in hashes {
            let link = self.first_link(hash) as usize;
            rows[count] = link.wrapping_sub(1);
            count += usize::from(link != 0);
        }
        let rows = rows[..count].iter().copied();
        black_box(rows.clone().fold(0, |all, row| all | self.earlier.get(row)));
        warm(rows, key);
    }

    /// Replaces `found` with the candidates of each of `hashes`, after its place, in order. All
    /// chains are followed a link at a time, so that no branch waits on a load and the cache misses
    /// overlap. `open` is a buffer.
    pub fn all_candidates(
        &self,
        hashes: &[u64],
        open: &mut Vec<(u32, u32)>,
        found: &mut Vec<(u32, u32)>,
    ) {
        let (row_mask, mut count) = (u32::MAX >> self.filter_bits, 0);
        open.resize(open.len().max(hashes.len()), (0, 0));
        for (&hash, at) in hashes.iter().zip(0..) {
            let link = self.first_link(hash);
            open[count] = (at, link);
            count += usize::from(link != 0);
        }
        found.clear();
        while count > 0 {
            let (mut still_open, mut kept) = (0, found.len());
            found.resize(kept + count, (0, 0));
            for next in 0..count {
                let (at, link) = open[next];
                let entry = self.earlier.get(link as usize - 1);
                found[kept] = (at, link - 1);
                kept += usize::from((entry ^ hashes[at as usize] as u32) & !row_mask == 0);
                open[still_open] = (at, entry & row_mask);
                still_open += usize::from(entry & row_mask != 0);
            }
            found.truncate(kept);
            count = still_open;
        }
        found.sort_unstable_by_key(|&(at, row)| u64::from(at) << 32 | u64::from(row));
    }

    #[inline(always)]
    pub fn insert(&mut self, hash: u64, row: usize) {
        let (bucket, filter, row_mask) = self.locate(hash);
        let old = self.buckets.get(bucket);
        self.earlier.set(row, hash as u32 & !row_mask | old & row_mask);
        self.buckets.set(bucket, old & !row_mask | filter | (row as u32 + 1));
    }

    /// The rows that may have this hash, latest first. The caller compares the keys.
    #[inline]
    pub fn candidates(&self, hash: u64) -> impl Iterator<Item = usize> + use<'_> {
        let (mut link, row_mask) = (self.first_link(hash), self.locate(hash).2);
        iter::from_fn(move || {
            loop {
                let row = link.checked_sub(1)? as usize;
                let entry = self.earlier.get(row);
                link = entry & row_mask;
                if (entry ^ hash as u32) & !row_mask == 0 {
                    return Some(row);
                }
            }
        })
    }

    /// The rows of `keys` that equal `key`, latest first.
    #[inline]
    pub fn find<'a>(&'a self, keys: &'a Lines, key: &[u8]) -> impl Iterator<Item = usize> {
        self.candidates(hash(key)).filter(move |&row| keys.get(row) == key)
    }

    /// The latest row that may have this hash, plus one; or zero.
    #[inline(always)]
    fn first_link(&self, hash: u64) -> u32 {
        let (bucket, filter, row_mask) = self.locate(hash);
        let head = self.buckets.get(bucket);
        (head & row_mask) * u32::from(head & filter == filter)
    }

    /// A hash's bucket and two filter bits, and the mask of the bits that hold a row.
    #[inline]
    fn locate(&self, hash: u64) -> (usize, u32, u32) {
        let bucket = ((hash >> 32) * self.buckets.len() as u64) >> 32;
        let bit = |byte: u8| 1 << 31 >> ((u32::from(byte) * self.filter_bits) >> 8);
        (bucket as usize, bit(hash as u8) | bit((hash >> 8) as u8), u32::MAX >> self.filter_bits)
    }
}
