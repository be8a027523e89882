//! Pronunciations in the order of a rhyming dictionary: by their last phone, then by the one before.

use std::ops::Range;

use crate::{
    pronunciation::{Inventory, Phone, PronouncedText},
    table::{Lines, Packed, Strings, stored},
};

/// A row for each way to say each entry.
pub struct SoundTable {
    /// Without stress, and backwards.
    sounds: Strings,
    /// The entry's number times two, plus one unless this is its first pronunciation.
    owners: Packed,
    rhyme_lengths: Packed,
}
stored!(SoundTable { sounds, owners, rhyme_lengths });

pub struct Row<'a> {
    pub entry: usize,
    pub is_first: bool,
    /// Without stress, and backwards.
    pub rhyme: &'a [Phone],
}

/// What must have a [`Shape`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    Rhyme,
}

/// For each place, the phones that may stand there, without their stress.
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
            sounds: sorted.iter().map(|&(phones, _)| phones).collect(),
            owners: sorted.iter().map(|&(_, (owner, _))| owner).collect(),
            rhyme_lengths: sorted.iter().map(|&(_, (_, length))| length).collect(),
        }
    }
}

impl SoundTable {
    /// Visits the rows that have `shape`.
    pub fn find<'a>(
        &'a self,
        shape: &[Vec<Phone>],
        extent: Extent,
        visit: &mut dyn FnMut(Row<'a>),
    ) {
        // Each is some rows that fit the end of the shape, and so many places of it.
        let mut open = vec![(0..self.sounds.count(), 0)];
        let mut run = Vec::new();
        while let Some((rows, depth)) = open.pop() {
            let rest = &shape[..shape.len() - depth];
            let Some((last, before)) = rest.split_last() else {
                self.each_of(rows, depth, extent, visit);
                continue;
            };
            // The places before it that leave no choice are sought in the same step.
            let settled = before.iter().rev().take_while(|place| place.len() == 1);
            for &phone in last {
                run.clear();
                run.push(phone);
                run.extend(settled.clone().flatten());
                let going_on = self.going_on(rows.clone(), depth, &run);
                open.extend((!going_on.is_empty()).then_some((going_on, depth + run.len())));
            }
        }
    }

    /// Those of `rows`, which share their first `depth` phones, that have `run` next.
    fn going_on(&self, rows: Range<usize>, depth: usize, run: &[Phone]) -> Range<usize> {
        let order = |row| self.sounds.get(row)[depth..].iter().take(run.len()).cmp(run);
        let start = first_where(rows.clone(), |row| order(row).is_ge());
        // Most such rows are few, so their end is sought nearby first.
        let mut reach = 1;
        while start + reach < rows.end && order(start + reach).is_eq() {
            reach *= 4;
        }
        start..first_where(start..rows.end.min(start + reach), |row| order(row).is_gt())
    }

    /// Visits those of `rows` whose `extent` has just this `length`.
    fn each_of<'a>(
        &'a self,
        rows: Range<usize>,
        length: usize,
        extent: Extent,
        visit: &mut dyn FnMut(Row<'a>),
    ) {
        // The shortest come first.
        let rows =
            rows.take_while(|&row| extent == Extent::Rhyme || self.sounds.get(row).len() == length);
        for row in
            rows.filter(|&row| extent == Extent::Whole || self.rhyme_lengths.get(row) == length)
        {
            let (owner, rhyme) =
                (self.owners.get(row), &self.sounds.get(row)[..self.rhyme_lengths.get(row)]);
            visit(Row { entry: owner / 2, is_first: owner.is_multiple_of(2), rhyme });
        }
    }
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
