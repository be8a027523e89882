//! Pronunciations in the order of a rhyming dictionary: by their last phone, then by the one before.

use std::{iter, mem, ops::Range};

use memchr::memchr_iter;

use crate::{
    pronunciation::{Guessing, Inventory, Node, Phone, PhoneGraph},
    table::{Bytes, Lines, Numbers, stored},
};

/// A row for each way to say each entry.
pub struct SoundTable {
    /// Without stress, and backwards.
    sounds: Lines,
    entries: Numbers,
    /// How many phones it has in common with the row before. With that, the rows are a trie.
    shared: Bytes,
    lengths: Bytes,
    rhyme_lengths: Bytes,
    /// Twice the row's [`Guessing`], plus one unless it is its entry's first pronunciation.
    marks: Bytes,
}
stored!(SoundTable { sounds, entries, shared, lengths, rhyme_lengths, marks });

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

/// The last phones of some sounds.
#[derive(Clone, Copy)]
pub struct Ending {
    pub length: usize,
    /// The earliest of them, without stress.
    pub phone: Phone,
    /// None of those sounds has more phones before them.
    pub most_before: usize,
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
        let capped = |count: usize| count.try_into().unwrap_or(u8::MAX);
        let mut last: &[Phone] = &[];
        let shared = |&(phones, _): &(_, _)| {
            let pairs = iter::zip(mem::replace(&mut last, phones), phones);
            capped(pairs.take_while(|(a, b)| a == b).count())
        };
        SoundTable {
            shared: sorted.iter().map(shared).collect(),
            lengths: sorted.iter().map(|(phones, _)| capped(phones.len())).collect(),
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

    /// Visits each ending of the rows' `extent`, with the rows that have no more than that. If `visit`
    /// says so, the endings that are one phone longer come next. None has over 254.
    pub fn walk(
        &self,
        extent: Extent,
        visit: &mut impl FnMut(Ending, &mut dyn Iterator<Item = Sound>) -> bool,
    ) {
        let lengths = if extent == Extent::Whole { &self.lengths } else { &self.rhyme_lengths };
        self.walk_among(0..lengths.len(), 0, lengths, visit);
    }

    /// The `rows` have their first `depth` phones in common.
    fn walk_among(
        &self,
        rows: Range<usize>,
        depth: u8,
        lengths: &[u8],
        visit: &mut impl FnMut(Ending, &mut dyn Iterator<Item = Sound>) -> bool,
    ) {
        let (mut first, length) = (rows.start, depth + 1);
        let changes = memchr_iter(depth, &self.shared[rows.clone()]).map(|at| rows.start + at);
        for end in changes.chain([rows.end]) {
            let alike = mem::replace(&mut first, end)..end;
            let longest = lengths[alike.clone()].iter().fold(0, |most, &own| own.max(most));
            let Some(most_before) = longest.checked_sub(length).map(usize::from) else { continue };
            let phone = self.sounds.get(alike.start)[usize::from(depth)];
            let whole = memchr_iter(length, &lengths[alike.clone()]);
            let ending = Ending { length: length.into(), phone, most_before };
            if visit(ending, &mut whole.map(|at| self.row(alike.start + at)))
                && length + 1 < u8::MAX
            {
                self.walk_among(alike, length, lengths, visit);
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
        rows.map(|row| self.row(row))
    }

    #[inline]
    fn row(&self, row: usize) -> Sound<'_> {
        let (phones, marks) = (self.sounds.get(row), self.marks[row]);
        Sound {
            entry: self.entries.get(row) as usize,
            is_first: marks % 2 == 0,
            guessing: Guessing::ALL[usize::from(marks / 2)],
            phones,
            rhyme: &phones[..self.rhyme_lengths[row].into()],
        }
    }
}
