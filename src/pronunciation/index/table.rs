//! Pronunciations in the order of a rhyming dictionary: by their last phone, then by the one before.

use std::ops::ControlFlow::{Break, Continue};

use crate::{
    pronunciation::{Inventory, Phone, PronouncedText},
    table::{Lines, Packed, SortedStrings, stored},
};

/// A row for each way to say each entry.
pub struct SoundTable {
    /// Without stress, and backwards.
    sounds: SortedStrings,
    /// The entry's number times two, plus one unless this is its first pronunciation.
    owners: Packed,
    rhyme_lengths: Packed,
}
stored!(SoundTable { sounds, owners, rhyme_lengths });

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
            sounds: SortedStrings::new(&Vec::from_iter(sorted.iter().map(|&(phones, _)| phones))),
            owners: sorted.iter().map(|&(_, (owner, _))| owner).collect(),
            rhyme_lengths: sorted.iter().map(|&(_, (_, length))| length).collect(),
        }
    }
}

impl SoundTable {
    /// Visits the rows that have just these phones, and leaves those as they were.
    #[inline]
    pub fn sounding_like(&self, backwards: &mut Vec<Phone>, mut visit: impl FnMut(Row)) {
        self.sounds.walk(backwards, |row, phones, backwards| {
            if phones != backwards {
                return Break(());
            }
            visit(self.row(row, phones));
            Continue(false)
        });
    }

    /// Visits the rows that have `shape`.
    pub fn find(&self, shape: &[Vec<Phone>], extent: Extent, visit: &mut dyn FnMut(Row)) {
        let places = Vec::from_iter(shape.iter().rev());
        let Some(least) =
            places.iter().map(|place| place.first().copied()).collect::<Option<Vec<_>>>()
        else {
            return;
        };
        self.sounds.walk(&mut least.clone(), |row, phones, next| {
            let fitting =
                places.iter().zip(phones).take_while(|(all, own)| all.contains(own)).count();
            if fitting == places.len() && (extent == Extent::Rhyme || fitting == phones.len()) {
                if extent == Extent::Whole || self.rhyme_lengths.get(row) == fitting {
                    visit(self.row(row, phones));
                }
                return Continue(false);
            }
            // The next sound that could fit has a later phone, as near to the misfit as may be.
            let later = |at: usize| {
                Some((at, *places.get(at)?.iter().find(|&own| Some(own) > phones.get(at))?))
            };
            let Some((at, phone)) = (0..=fitting).rev().find_map(later) else { return Break(()) };
            next.clone_from(&least);
            next[..at].copy_from_slice(&phones[..at]);
            next[at] = phone;
            Continue(true)
        });
    }

    #[inline]
    pub fn for_each_row(&self, mut visit: impl FnMut(Row)) {
        self.sounds.walk(&mut Vec::new(), |row, phones, _| {
            visit(self.row(row, phones));
            Continue(false)
        });
    }

    #[inline]
    fn row<'a>(&self, row: usize, phones: &'a [Phone]) -> Row<'a> {
        let (owner, rhyme) = (self.owners.get(row), self.rhyme_lengths.get(row));
        Row { entry: owner / 2, is_first: owner.is_multiple_of(2), phones, rhyme: &phones[..rhyme] }
    }
}
