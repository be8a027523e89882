//! A set of strings that remembers their order.

use hashbrown::HashTable;

use super::{Lines, hash};
use crate::tuning;

/// Up to so many strings are compared one by one, which is all that most sets need.
const FEW: usize = 8;

#[derive(Default)]
pub struct Distinct {
    lines: Lines,
    first_hashes: [u64; FEW],
    /// The rows that `first_hashes` does not cover.
    table: HashTable<u32>,
}

impl Distinct {
    /// Adds `text` unless it is there, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, text: &[u8]) -> bool {
        let Distinct { lines, first_hashes, table } = self;
        let first_hashes = &mut first_hashes[..if tuning::shortcut() { FEW } else { 0 }];
        let (own_hash, line) = (hash(text), |&row: &u32| lines.get(row as usize));
        let mut first = (0..lines.len() as u32).zip(&*first_hashes);
        if first.any(|(row, &hash)| hash == own_hash && line(&row) == text) {
            return false;
        }
        match first_hashes.get_mut(lines.len()) {
            Some(free) => *free = own_hash,
            None if table.find(own_hash, |row| line(row) == text).is_some() => return false,
            None => drop(table.insert_unique(own_hash, lines.len() as u32, |row| hash(line(row)))),
        }
        lines.push(text);
        true
    }

    pub fn contains(&self, text: &[u8]) -> bool {
        let is_it = |&row: &u32| self.lines.get(row as usize) == text;
        self.lines.iter().take(FEW).any(|line| line == text)
            || self.table.find(hash(text), is_it).is_some()
    }

    #[inline]
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    #[inline]
    pub fn clear(&mut self) {
        if self.lines.is_empty() {
            return;
        }
        self.lines.clear();
        // Clearing costs a table's whole capacity, so one that has grown large is dropped.
        match self.table.capacity() {
            ..1024 => self.table.clear(),
            _ => self.table = HashTable::new(),
        }
    }
}
