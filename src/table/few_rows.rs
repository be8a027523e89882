//! A few rows of a large table. One bit says that a row is none of them.

use super::{Bytes, Numbers, stored};

#[derive(Clone, Default)]
pub struct FewRows {
    marks: Bytes,
    rows: Numbers,
}
stored!(FewRows { marks, rows });

impl FewRows {
    /// Rows must come in order.
    pub fn push(&mut self, row: usize) {
        let marks = self.marks.to_mut();
        marks.resize(row / 8 + 1, 0);
        marks[row / 8] |= 1 << (row % 8);
        self.rows.push(row as u32);
    }

    /// Which of them `row` is.
    #[inline(always)]
    pub fn place(&self, row: usize) -> Option<usize> {
        let is_marked = self.marks.get(row / 8)? >> (row % 8) & 1 == 1;
        is_marked.then(|| self.count_before(row))
    }

    #[cold]
    fn count_before(&self, row: usize) -> usize {
        self.rows.cells().partition_point(|other| (other.get() as usize) < row)
    }
}
