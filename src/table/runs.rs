//! A byte for each row, where long runs of rows have the same.

use std::ops::Range;

use super::{Bytes, Numbers, stored};

#[derive(Clone, Debug, Default)]
pub struct Runs {
    ends: Numbers,
    values: Bytes,
}
stored!(Runs { ends, values });

impl Runs {
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// `None` past the last run.
    #[inline]
    pub fn get(&self, row: usize) -> Option<u8> {
        self.values.get(self.ends.cells().partition_point(|end| end.get() as usize <= row)).copied()
    }

    /// Where the runs in ascending order go past `highest`.
    pub fn end_of(&self, highest: u8) -> usize {
        let last = self.values.partition_point(|&value| value <= highest).checked_sub(1);
        last.map_or(0, |run| self.ends.get(run) as usize)
    }

    /// The rows of the zeros that have these ascending `places` among the zeros. Rows past the last
    /// run count as zeros.
    pub fn rows_of_zeros(&self, places: impl Iterator<Item = usize>) -> Vec<usize> {
        let (mut run, mut start, mut skipped) = (0, 0, 0);
        let row = |place: usize| {
            while let Some(&value) = self.values.get(run) {
                let end = self.ends.get(run) as usize;
                match value {
                    0 if place + skipped < end => break,
                    0 => {}
                    _ => skipped += end - start,
                }
                (run, start) = (run + 1, end);
            }
            place + skipped
        };
        places.map(row).collect()
    }

    /// Gives `value` to the rows from the last run's end up to `end`.
    pub fn fill_to(&mut self, end: usize, value: u8) {
        if self.values.last() == Some(&value) {
            self.ends.set(self.ends.len() - 1, end as u32);
        } else if end > self.ends.cells().last().map_or(0, |last| last.get() as usize) {
            self.ends.push(end as u32);
            self.values.to_mut().push(value);
        }
    }

    /// Adds what `other` has for some of its `rows`, from row `start` on. Rows in between get zero.
    pub fn extend_from(&mut self, start: usize, other: &Runs, rows: Range<usize>) {
        let first = other.ends.cells().partition_point(|end| end.get() as usize <= rows.start);
        for run in first..other.ends.len() {
            if run == first {
                self.fill_to(start, 0);
            }
            let end = rows.end.min(other.ends.get(run) as usize);
            self.fill_to(start + end - rows.start, other.values[run]);
            if end == rows.end {
                break;
            }
        }
    }
}

impl FromIterator<u8> for Runs {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Runs {
        let mut runs = Runs::default();
        values.into_iter().zip(1..).for_each(|(value, end)| runs.fill_to(end, value));
        runs
    }
}
