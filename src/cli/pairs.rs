//! The report of `--pairs`: each pair once, longest first.

use std::cmp::Reverse;

use hashbrown::HashSet;

use super::Printer;
use crate::{
    error::Result,
    letters::{Folding, count},
    stream::Output,
    table::Lines,
    transform::{Outcome, Results},
};

/// A row for each result.
#[derive(Default)]
pub struct Report {
    records: Vec<usize>,
    labels: Lines,
    words: Lines,
    /// The folded result.
    keys: Lines,
}

impl Report {
    pub fn add(&mut self, record: usize, results: &Results, folding: Folding) -> Result {
        for outcome in results.iter() {
            self.words.check_room(outcome.words.len())?;
            self.records.push(record);
            self.labels.push(outcome.label.unwrap_or_default());
            self.words.push(outcome.words);
            self.keys.push_with(|key| folding.append(outcome.words, key));
        }
        Ok(())
    }

    pub fn print(
        &self,
        record_keys: &Lines,
        records: &Lines,
        printer: Printer,
        out: &mut Output,
    ) -> Result {
        let pair = |row: usize| (record_keys.get(self.records[row]), self.keys.get(row));
        let all: HashSet<(&[u8], &[u8])> = (0..self.records.len()).map(pair).collect();
        let is_mirrored = |(from, to): (&[u8], &[u8])| from > to && all.contains(&(to, from));
        let mut rows: Vec<usize> =
            (0..self.records.len()).filter(|&row| !is_mirrored(pair(row))).collect();
        rows.sort_by_cached_key(|&row| (Reverse(count(pair(row).0)), pair(row)));

        let mut printed = HashSet::new();
        for row in rows {
            let (record, label, words) =
                (records.get(self.records[row]), self.labels.get(row), self.words.get(row));
            if printed.insert((record, label, words)) {
                printer.outcome(
                    record,
                    Outcome { label: (!label.is_empty()).then_some(label), words },
                    out,
                )?;
            }
        }
        Ok(())
    }
}
