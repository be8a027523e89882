//! Pronunciations in the order of a rhyming dictionary: by their last phone, then by the one before.

use std::{array, ops::Range};

use zerocopy::little_endian::U64;

use crate::{
    pronunciation::{Inventory, Phone, PronouncedText},
    table::{Array, Lines, Packed, Strings, stored},
};

/// A row for each way to say each entry.
pub struct SoundTable {
    /// Without stress, and backwards.
    sounds: Strings,
    /// The entry's number times two, plus one unless this is its first pronunciation.
    owners: Packed,
    rhyme_lengths: Packed,
    /// As at the top of a printed page, so that a search reads few rows.
    guide_words: Array<U64>,
}
stored!(SoundTable { sounds, owners, rhyme_lengths, guide_words });

const PAGE: usize = 16;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub entry: usize,
    pub is_first: bool,
    /// Without stress, and backwards.
    pub phones: &'a [Phone],
    pub rhyme: &'a [Phone],
}

/// What must have a [`Shape`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    Rhyme,
}

/// For each place, the phones that may stand there, in order and without their stress.
pub type Shape = Vec<Vec<Phone>>;

#[derive(Default)]
pub struct SoundTableBuilder {
    sounds: Lines,
    /// The owner and the length of the rhyme.
    rows: Vec<(usize, usize)>,
}

impl SoundTableBuilder {
    pub fn add(&mut self, entry: usize, pronounced: &PronouncedText, inventory: &Inventory) {
        let mut owner = 2 * entry;
        // An entry with too many pronunciations to list cannot be a result.
        let _ = pronounced.for_each_pronunciation(|pronunciation| {
            let phones = pronunciation.phones;
            self.sounds.check_room(phones.len())?;
            let backwards = phones.iter().rev().map(|&phone| inventory.bare(phone));
            self.sounds.push_with(|text| text.extend(backwards));
            self.rows.push((owner, phones.len() - inventory.rhyme_start(phones)));
            owner |= 1;
            Ok(())
        });
    }

    pub fn finish(self) -> SoundTable {
        let mut sorted = Vec::from_iter(self.sounds.iter().zip(self.rows));
        sorted.sort_unstable();
        SoundTable {
            guide_words: sorted
                .iter()
                .step_by(PAGE)
                .map(|row| U64::new(guide_word(row.0)))
                .collect(),
            sounds: sorted.iter().map(|&(phones, _)| phones).collect(),
            owners: sorted.iter().map(|&(_, (owner, _))| owner).collect(),
            rhyme_lengths: sorted.iter().map(|&(_, (_, length))| length).collect(),
        }
    }
}

impl SoundTable {
    /// The rows that have just these phones.
    pub fn sounding_like<'a>(&'a self, backwards: &'a [Phone]) -> impl Iterator<Item = Row<'a>> {
        let own = guide_word(backwards);
        let page = self.guide_words.partition_point(|guide| guide.get() < own);
        let pages = page.saturating_sub(1)
            ..page + self.guide_words[page..].iter().take_while(|guide| guide.get() == own).count();
        let rows = pages.start * PAGE..self.sounds.count().min(pages.end * PAGE);
        let first = first_where(rows, |row| self.sounds.get(row) >= backwards);
        let equal =
            (first..self.sounds.count()).take_while(move |&row| self.sounds.get(row) == backwards);
        equal.map(|row| self.row(row))
    }

    /// Visits the rows that have `shape`.
    pub fn find<'a>(
        &'a self,
        shape: &[Vec<Phone>],
        extent: Extent,
        visit: &mut dyn FnMut(Row<'a>),
    ) {
        let fits = |&row: &usize| {
            let phones = self.sounds.get(row);
            let length =
                if extent == Extent::Whole { phones.len() } else { self.rhyme_lengths.get(row) };
            length == shape.len()
                && shape.iter().rev().zip(phones).all(|(all, own)| all.contains(own))
        };
        // Each is the rows that share an ending which fits so many places of the shape.
        let mut open = vec![(0..self.sounds.count(), 0)];
        while let Some((rows, depth)) = open.pop() {
            let Some(place) = shape.iter().nth_back(depth).filter(|_| rows.len() > PAGE) else {
                rows.filter(fits).for_each(|row| visit(self.row(row)));
                continue;
            };
            let (mut later, next) = (rows, |row| self.sounds.get(row).get(depth));
            for phone in place {
                if later.is_empty() || next(later.start) > Some(phone) {
                    continue;
                }
                let start = match next(later.start) == Some(phone) {
                    true => later.start,
                    false => first_where(later.clone(), |row| next(row) >= Some(phone)),
                };
                later.start = first_where(start..later.end, |row| next(row) > Some(phone));
                open.push((start..later.start, depth + 1));
            }
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        (0..self.sounds.count()).map(|row| self.row(row))
    }

    #[inline]
    fn row(&self, row: usize) -> Row<'_> {
        let phones = self.sounds.get(row);
        let (owner, rhyme) = (self.owners.get(row), self.rhyme_lengths.get(row));
        Row { entry: owner / 2, is_first: owner.is_multiple_of(2), phones, rhyme: &phones[..rhyme] }
    }
}

/// A row's first phones, as a number that sorts as they do.
fn guide_word(phones: &[Phone]) -> u64 {
    u64::from_be_bytes(array::from_fn(|at| phones.get(at).copied().unwrap_or(0)))
}

/// A binary search. `test` must hold from some row on.
#[inline]
fn first_where(mut rows: Range<usize>, test: impl Fn(usize) -> bool) -> usize {
    while !rows.is_empty() {
        let middle = rows.start.midpoint(rows.end);
        rows = if test(middle) { rows.start..middle } else { middle + 1..rows.end };
    }
    rows.start
}
