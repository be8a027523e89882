//! A set of strings that remembers their order.

use hashbrown::{HashTable, hash_table::Entry};

use super::{Lines, hash};

#[derive(Default)]
pub struct Distinct {
    lines: Lines,
    rows: HashTable<u32>,
}

impl Distinct {
    /// Adds `text` unless it is there, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, text: &[u8]) -> bool {
        let Distinct { lines, rows } = self;
        let line = |&row: &u32| lines.get(row as usize);
        let entry = rows.entry(hash(text), |row| line(row) == text, |row| hash(line(row)));
        let Entry::Vacant(free) = entry else { return false };
        free.insert(lines.len() as u32);
        lines.push(text);
        true
    }

    pub fn contains(&self, text: &[u8]) -> bool {
        self.find(text).is_some()
    }

    /// The place of `text`, which is added if it is new.
    pub fn number(&mut self, text: &[u8]) -> usize {
        self.find(text).unwrap_or_else(|| {
            self.insert(text);
            self.lines.len() - 1
        })
    }

    pub fn find(&self, text: &[u8]) -> Option<usize> {
        let row = self.rows.find(hash(text), |&row| self.lines.get(row as usize) == text)?;
        Some(*row as usize)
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
        match self.rows.capacity() {
            ..1024 => self.rows.clear(),
            _ => self.rows = HashTable::new(),
        }
    }
}
