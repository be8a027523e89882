//! A hash index from keys that live elsewhere to their row numbers.

use std::{iter, mem};

use hashbrown::HashMap;

use super::{Bytes, Lines, Numbers, hash, stored, stored::owned};

/// Cache misses overlap best in a loop that does little else. So hashes and links are worked out in
/// loops of their own, for so many rows at a time.
const RUN: usize = 512;

/// Chained hashing in two flat arrays. Several rows may share a key.
///
/// The bits of a bucket that its row number leaves free are a small Bloom filter. Most lookups
/// in a puzzle miss, and so most touch one cache line and no key.
#[derive(Clone, Debug)]
pub struct Index {
    /// The filter bits, over the bucket's latest row plus one.
    buckets: Numbers,
    /// For each row, some bits of its hash, over the row before it in its bucket plus one.
    earlier: Bytes,
    /// The bytes in each of those: three, if that leaves six bits for the hash, and else four.
    link_size: u32,
    filter_bits: u32,
    /// Two of those bits for each value of a hash's last byte.
    filters: Numbers,
}
stored!(Index { buckets, earlier, link_size, filter_bits, filters });

/// The buffers of [`Index::all_candidates`].
#[derive(Default)]
pub struct Chains {
    /// For each that goes on: the place of its hash, and its next row plus one.
    open: Vec<(u32, u32)>,
    entries: Vec<u32>,
}

impl Chains {
    /// The places of the hashes that may have more candidates than were found.
    pub fn open(&self) -> impl Iterator<Item = usize> {
        self.open.iter().map(|&(at, _)| at as usize)
    }
}

impl Index {
    /// Few chains are longer, but one key may have thousands of rows.
    pub const USUAL_LINKS: usize = 6;

    /// An empty index with room for rows below `rows`. With the filter, two rows to a bucket are as
    /// quick as one, since more of the buckets stay in the cache.
    fn with_rows(rows: usize) -> Index {
        let filter_bits = (rows as u32 + 1).leading_zeros();
        let link_size = if filter_bits >= 8 + 6 { 3 } else { 4 };
        let earlier = vec![0; rows * link_size as usize + 1].into();
        let bit = |digit: u32| 1 << 31 >> (digit * filter_bits / 16);
        let filters = (0..256).map(|byte| bit(byte / 16) | bit(byte % 16)).collect();
        Index { buckets: Numbers::zeros(rows / 2 + 1), earlier, link_size, filter_bits, filters }
    }

    pub fn from_hashes(hashes: impl ExactSizeIterator<Item = u64>) -> Index {
        let mut index = Index::with_rows(hashes.len());
        in_runs(hashes, |row, hash| index.insert(hash, row));
        index
    }

    pub fn of(keys: &Lines) -> Index {
        Index::from_hashes(keys.hashes())
    }

    /// Indexes rows by `keys`, but leaves out each whose line in `identities` an earlier row has
    /// too. `repeat` gets that row and the earlier one. Equal identities must have equal keys.
    pub fn of_firsts(
        keys: &Lines,
        identities: &Lines,
        repeat: &mut dyn FnMut(usize, usize),
    ) -> Index {
        /// Rows that have so many later ones with their key are found by their identities instead.
        const CROWD: usize = 16;
        let (mut index, suspects) = (Index::with_rows(keys.len()), possible_repeats(identities));
        let mut crowded: HashMap<&[u8], usize> = HashMap::new();
        in_runs(keys.hashes(), |row, hash| {
            if suspects[row] {
                let mut candidates = index.candidates(hash);
                let is_same = |&first: &usize| identities.is_equal(first, identities, row);
                let latest = candidates.by_ref().take(CROWD).find(is_same);
                let first = latest.or_else(|| {
                    let is_new = |&row: &usize| crowded.insert(identities.get(row), row).is_none();
                    candidates.take_while(is_new).for_each(drop);
                    crowded.get(identities.get(row)).copied()
                });
                if let Some(first) = first {
                    return repeat(row, first);
                }
            }
            index.insert(hash, row);
        });
        index
    }

    /// Replaces `found` with the candidates of each of `hashes`, after its place, in no useful
    /// order. All chains are followed a link at a time, so that no branch waits on a load and the
    /// cache misses overlap. Those with more than `most_links` are left open in `chains`.
    pub fn all_candidates(
        &self,
        hashes: &[u64],
        most_links: usize,
        Chains { open, entries }: &mut Chains,
        found: &mut Vec<(u32, u32)>,
    ) {
        let (row_mask, goes_on) = (u32::MAX >> self.filter_bits, |(_, link)| link != 0);
        open.clear();
        open.extend(
            hashes.iter().enumerate().map(|(at, &hash)| (at as u32, self.first_link(hash))),
        );
        keep(open, goes_on);
        found.clear();
        for _ in 0..most_links {
            if open.is_empty() {
                break;
            }
            entries.clear();
            entries.extend(open.iter().map(|&(_, link)| self.entry(link as usize - 1)));
            let mut kept = found.len();
            found.extend_from_slice(open);
            let room = &mut found[..];
            for ((at, link), &entry) in open.iter_mut().zip(&*entries) {
                room[kept] = (*at, mem::replace(link, entry & row_mask) - 1);
                kept += usize::from(self.may_have(entry, hashes[*at as usize]));
            }
            found.truncate(kept);
            keep(open, goes_on);
        }
    }

    /// Rows must come in order, since an entry may spill into the next one's place.
    #[inline]
    fn insert(&mut self, hash: u64, row: usize) {
        let (bucket, filter, row_mask) = self.locate(hash);
        let old = self.buckets.get(bucket);
        let entry = hash as u32 & !row_mask | old & row_mask;
        owned(&mut self.earlier)[row * self.link_size as usize..][..4]
            .copy_from_slice(&entry.to_le_bytes());
        self.buckets.set(bucket, old & !row_mask | filter | (row as u32 + 1));
    }

    /// The rows that may have this hash, latest first. The caller compares the keys.
    #[inline]
    pub fn candidates(&self, hash: u64) -> impl Iterator<Item = usize> + use<'_> {
        let (mut link, row_mask) = (self.first_link(hash), self.locate(hash).2);
        iter::from_fn(move || {
            loop {
                let row = link.checked_sub(1)? as usize;
                let entry = self.entry(row);
                link = entry & row_mask;
                if self.may_have(entry, hash) {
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

    #[inline]
    fn entry(&self, row: usize) -> u32 {
        let bytes = self.earlier[row * self.link_size as usize..].first_chunk();
        u32::from_le_bytes(*bytes.expect("there is room at the end"))
    }

    #[inline]
    fn may_have(&self, entry: u32, hash: u64) -> bool {
        let own_bits = u32::MAX >> (32 - 8 * self.link_size);
        (entry ^ hash as u32) & own_bits & !(u32::MAX >> self.filter_bits) == 0
    }

    /// The latest row that may have this hash, plus one; or zero.
    #[inline]
    fn first_link(&self, hash: u64) -> u32 {
        let (bucket, filter, row_mask) = self.locate(hash);
        let head = self.buckets.get(bucket);
        (head & row_mask) * u32::from(head & filter == filter)
    }

    /// A hash's bucket and two filter bits, and the mask of the bits that hold a row.
    #[inline]
    fn locate(&self, hash: u64) -> (usize, u32, u32) {
        let bucket = ((hash >> 32) * self.buckets.len() as u64) >> 32;
        (bucket as usize, self.filters.get(hash as usize % 256), u32::MAX >> self.filter_bits)
    }
}

/// For each line, whether an earlier one may be the same. Few are, and a Bloom filter says so without
/// a branch.
fn possible_repeats(lines: &Lines) -> Vec<bool> {
    let mut seen = vec![0u64; lines.len() / 8 + 1];
    let mut are_seen = vec![false; lines.len()];
    in_runs(lines.hashes(), |row, hash| {
        let at = ((hash >> 32) * seen.len() as u64) >> 32;
        let (cell, bits) = (&mut seen[at as usize], 1 << (hash % 64) | 1 << (hash / 64 % 64));
        are_seen[row] = mem::replace(cell, *cell | bits) & bits == bits;
    });
    are_seen
}

/// Visits each hash with its row, but works out a [`RUN`] of them first.
#[inline]
fn in_runs(mut hashes: impl ExactSizeIterator<Item = u64>, mut visit: impl FnMut(usize, u64)) {
    let (mut run, count) = ([0; RUN], hashes.len());
    for first in (0..count).step_by(RUN) {
        let run = &mut run[..RUN.min(count - first)];
        run.iter_mut().zip(&mut hashes).for_each(|(slot, hash)| *slot = hash);
        run.iter().zip(first..).for_each(|(&hash, row)| visit(row, hash));
    }
}

/// `retain` without a branch.
#[inline]
pub fn keep<T: Copy>(items: &mut Vec<T>, mut test: impl FnMut(T) -> bool) {
    let (all, mut kept) = (&mut items[..], 0);
    for next in 0..all.len() {
        let item = all[next];
        all[kept] = item;
        kept += usize::from(test(item));
    }
    items.truncate(kept);
}
