//! Pronunciations in the order of a rhyming dictionary: by their last phone, then by the one before.

use std::ops::Range;

use crate::{
    pronunciation::{Guessing, Inventory, Node, Phone, PhoneGraph},
    table::{Bytes, Lines, Numbers, stored},
};

/// A row for each way to say each entry.
pub struct SoundTable {
    /// Without stress, and backwards.
    sounds: Lines,
    entries: Numbers,
    rhyme_lengths: Bytes,
    /// Twice the row's [`Guessing`], plus one unless it is its entry's first pronunciation.
    marks: Bytes,
}
stored!(SoundTable { sounds, entries, rhyme_lengths, marks });

#[derive(Clone, Copy)]
pub struct Sound<'a> {
    pub entry: usize,
    pub is_first: bool,
    pub guessing: Guessing,
    /// Without stress, and backwards.
    pub phones: &'a [Phone],
    pub rhyme: &'a [Phone],
}

/// The part of a word that is compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    Rhyme,
}

#[derive(Default)]
pub struct SoundTableBuilder {
    sounds: Lines,
    /// The entry, its marks, and the length of its rhyme.
    rows: Vec<(u32, u8, u8)>,
}

impl SoundTableBuilder {
    pub fn add(
        &mut self,
        entry: usize,
        guessing: Guessing,
        ways: impl Iterator<Item = impl AsRef<[Phone]>>,
        inventory: &Inventory,
    ) {
        for (number, way) in ways.enumerate() {
            let phones = way.as_ref();
            let rhyme = u8::try_from(phones.len() - inventory.rhyme_start(phones));
            if let (Ok(rhyme), Ok(())) = (rhyme, self.sounds.check_room(phones.len())) {
                let backwards = phones.iter().rev().map(|&phone| inventory.bare(phone));
                self.sounds.push_with(|text| text.extend(backwards));
                self.rows.push((entry as u32, 2 * guessing as u8 + u8::from(number > 0), rhyme));
            }
        }
    }

    pub fn finish(self) -> SoundTable {
        let mut sorted = Vec::from_iter(self.sounds.iter().zip(self.rows));
        sorted.sort_unstable();
        SoundTable {
            sounds: sorted.iter().map(|&(phones, _)| phones).collect(),
            entries: sorted.iter().map(|(_, row)| row.0).collect(),
            marks: sorted.iter().map(|(_, row)| row.1).collect(),
            rhyme_lengths: sorted.iter().map(|(_, row)| row.2).collect(),
        }
    }
}

impl SoundTable {
    /// The rows that have just these phones.
    pub fn sounding_like(&self, backwards: &[Phone]) -> impl Iterator<Item = Sound<'_>> {
        let first = self.first_not(0..self.sounds.len(), |phones| phones < backwards);
        self.rows(first..self.sounds.len()).take_while(move |row| row.phones == backwards)
    }

    /// Visits the rows that are said along a path of `graph` up to `end`, each with the node that
    /// it starts at. At the graph's start, only their `extent` must be.
    pub fn find(
        &self,
        graph: &PhoneGraph,
        end: Node,
        extent: Extent,
        visit: &mut dyn FnMut(Node, Sound),
    ) {
        // The rows that end in the phones of a path from the node, and the number of those.
        let mut open = vec![(end, 0..self.sounds.len(), 0)];
        while let Some((node, rows, depth)) = open.pop() {
            let ending = self.rows(rows.clone());
            if node == PhoneGraph::START && extent == Extent::Rhyme {
                ending.filter(|row| row.rhyme.len() == depth).for_each(|row| visit(node, row));
            } else {
                ending.take_while(|row| row.phones.len() == depth).for_each(|row| visit(node, row));
            }
            for (phone, earlier) in graph.arcs_into(node) {
                let first = self.first_not(rows.clone(), |own| own.get(depth) < Some(phone));
                let end = self.first_not(first..rows.end, |own| own.get(depth) == Some(phone));
                open.extend((first < end).then_some((*earlier, first..end, depth + 1)));
            }
        }
    }

    /// Visits the `extent` of each row. Failing with a number passes over the later ones that end in
    /// the same so many phones.
    pub fn scan(
        &self,
        extent: Extent,
        visit: &mut impl FnMut(&[Phone], Sound) -> Result<(), usize>,
    ) {
        let mut hopeless: &[Phone] = &[];
        for row in self.rows(0..self.sounds.len()) {
            let phones = if extent == Extent::Whole { row.phones } else { row.rhyme };
            let is_hopeless =
                !hopeless.is_empty() && phones.iter().take(hopeless.len()).eq(hopeless);
            if !is_hopeless && let Err(count) = visit(phones, row) {
                hopeless = &phones[..count];
            }
        }
    }

    /// A binary search for the first of `rows` that fails `test`.
    fn first_not(&self, mut rows: Range<usize>, test: impl Fn(&[Phone]) -> bool) -> usize {
        while !rows.is_empty() {
            let middle = rows.start.midpoint(rows.end);
            rows = if test(self.sounds.get(middle)) {
                middle + 1..rows.end
            } else {
                rows.start..middle
            };
        }
        rows.start
    }

    #[inline]
    fn rows(&self, rows: Range<usize>) -> impl Iterator<Item = Sound<'_>> {
        rows.map(|row| {
            let (phones, marks) = (self.sounds.get(row), self.marks[row]);
            Sound {
                entry: self.entries.get(row) as usize,
                is_first: marks % 2 == 0,
                guessing: Guessing::ALL[usize::from(marks / 2)],
                phones,
                rhyme: &phones[..self.rhyme_lengths[row].into()],
            }
        })
    }
}
