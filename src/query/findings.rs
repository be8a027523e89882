//! Findings that are kept for later.

use super::{Finding, Rank, Sink};
use crate::{error::Result, table::Lines};

#[derive(Default)]
pub struct Findings {
    /// For each finding in turn: its record, its label if it has one, and its words.
    lines: Lines,
    rows: Vec<Row>,
}

struct Row {
    first_line: u32,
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

    /// The size of their text.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.lines.text().len()
    }

    /// Keeps the first `count`.
    #[inline]
    pub fn truncate(&mut self, count: usize) {
        if let Some(row) = self.rows.get(count) {
            self.lines.truncate(row.first_line as usize);
            self.rows.truncate(count);
        }
    }

    pub fn rank(&self, row: usize) -> Rank {
        self.rows[row].rank
    }

    #[inline]
    pub fn for_each(&self, visit: impl FnMut(Finding) -> Result) -> Result {
        self.for_each_of(0..self.len(), visit)
    }

    #[inline]
    pub fn for_each_of(
        &self,
        rows: impl IntoIterator<Item = usize>,
        mut visit: impl FnMut(Finding) -> Result,
    ) -> Result {
        let mut words = Vec::new();
        for row in rows {
            let Row { has_label, rank, .. } = self.rows[row];
            let mut lines = self.lines_of(row).map(|line| self.lines.get(line));
            let record = lines.next().unwrap_or_default();
            let label = if has_label { lines.next() } else { None };
            words.clear();
            words.extend(lines);
            visit(Finding { label, record, words: &words, rank })?;
        }
        Ok(())
    }

    #[inline]
    fn lines_of(&self, row: usize) -> std::ops::Range<usize> {
        let end = self.rows.get(row + 1).map_or(self.lines.len(), |next| next.first_line as usize);
        self.rows[row].first_line as usize..end
    }
}

impl Sink for Findings {
    #[inline]
    fn put(&mut self, finding: Finding) -> Result {
        let Finding { label, record, words, rank } = finding;
        self.lines.check_room(record.len())?;
        self.rows.push(Row {
            first_line: self.lines.len() as u32,
            has_label: label.is_some(),
            rank,
        });
        for line in [record].iter().chain(&label).chain(words) {
            self.lines.push_inline(line);
        }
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
