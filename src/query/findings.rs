//! Findings that are kept for later.

use std::{mem, ops::Range};

use super::{Finding, Rank, Sink};
use crate::{error::Result, table::check_room};

#[derive(Default)]
pub struct Findings {
    /// A line for each, as it is usually printed: its label if it has one, its record and its
    /// words, with tabs between.
    text: Vec<u8>,
    /// Where each of those parts ends. A record may hold tabs too.
    ends: Vec<u32>,
    rows: Vec<Kept>,
}

struct Kept {
    start: u32,
    first_part: u32,
    has_label: bool,
    rank: Rank,
}

impl Findings {
    #[inline]
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The bytes that they take in all.
    pub fn size(&self) -> usize {
        self.text.len() + size_of_val(&self.ends[..]) + size_of_val(&self.rows[..])
    }

    /// One finding's part of the text, with its line feed.
    #[inline]
    pub fn line(&self, row: usize) -> &[u8] {
        let end = self.rows.get(row + 1).map_or(self.text.len(), |next| next.start as usize);
        &self.text[self.rows[row].start as usize..end]
    }

    /// Keeps the first `count`.
    #[inline]
    pub fn truncate(&mut self, count: usize) {
        if let Some(row) = self.rows.get(count) {
            self.text.truncate(row.start as usize);
            self.ends.truncate(row.first_part as usize);
            self.rows.truncate(count);
        }
    }

    pub fn rank(&self, row: usize) -> Rank {
        self.rows[row].rank
    }

    /// Visits the rows that `order` names, or else all of them.
    pub fn for_each(
        &self,
        order: Option<&[u32]>,
        visit: &mut dyn FnMut(Finding) -> Result,
    ) -> Result {
        let mut words = Vec::new();
        for at in 0..order.map_or(self.len(), <[u32]>::len) {
            let row = order.map_or(at, |order| order[at] as usize);
            let Kept { mut start, has_label, rank, .. } = self.rows[row];
            let mut parts = self.ends[self.parts_of(row)]
                .iter()
                .map(|&end| &self.text[mem::replace(&mut start, end + 1) as usize..end as usize]);
            let label = if has_label { parts.next() } else { None };
            let record = parts.next().unwrap_or_default();
            words.clear();
            words.extend(parts);
            visit(Finding { label, record, words: &words, rank })?;
        }
        Ok(())
    }

    #[inline]
    fn parts_of(&self, row: usize) -> Range<usize> {
        let end = self.rows.get(row + 1).map_or(self.ends.len(), |next| next.first_part as usize);
        self.rows[row].first_part as usize..end
    }

    #[inline]
    fn push_part(&mut self, part: &[u8]) {
        self.text.extend_from_slice(part);
        self.ends.push(self.text.len() as u32);
    }
}

impl Sink for Findings {
    #[inline]
    fn put(&mut self, Finding { label, record, words, rank }: Finding) -> Result {
        check_room(self.text.len() + record.len())?;
        let (start, first_part) = (self.text.len() as u32, self.ends.len() as u32);
        self.rows.push(Kept { start, first_part, has_label: label.is_some(), rank });
        if let Some(label) = label {
            self.push_part(label);
            self.text.push(b'\t');
        }
        self.push_part(record);
        for word in words {
            self.text.push(b'\t');
            self.push_part(word);
        }
        self.text.push(b'\n');
        Ok(())
    }
}

/// One finding, for the sinks that keep a few and let them go one by one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnedFinding {
    label: Option<Vec<u8>>,
    record: Vec<u8>,
    words: Vec<Vec<u8>>,
    rank: Rank,
}

impl From<Finding<'_>> for OwnedFinding {
    fn from(Finding { label, record, words, rank }: Finding) -> OwnedFinding {
        let words = words.iter().map(|word| word.to_vec()).collect();
        OwnedFinding { label: label.map(<[u8]>::to_vec), record: record.to_vec(), words, rank }
    }
}

impl OwnedFinding {
    pub fn put(&self, sink: &mut dyn Sink) -> Result {
        let words: &Vec<&[u8]> = &self.words.iter().map(Vec::as_slice).collect();
        sink.put(Finding {
            label: self.label.as_deref(),
            record: &self.record,
            words,
            rank: self.rank,
        })
    }
}
