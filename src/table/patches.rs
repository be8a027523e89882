//! The few lines in which one table differs from another, so that the rest need no second copy.

use super::{Bytes, Lines, Numbers, stored};

#[derive(Clone, Default)]
pub struct Patches {
    /// A bit for each row, set where it differs.
    marks: Bytes,
    /// Those rows in order, and their lines.
    rows: Numbers,
    lines: Lines,
}
stored!(Patches { marks, rows, lines });

impl Patches {
    /// What turns `base` into `patched`, which has as many lines.
    pub fn between(base: &Lines, patched: &Lines) -> Patches {
        let mut patches =
            Patches { marks: vec![0; base.len().div_ceil(8)].into(), ..Self::default() };
        for row in (0..base.len()).filter(|&row| base.get(row) != patched.get(row)) {
            patches.marks.to_mut()[row / 8] |= 1 << (row % 8);
            patches.rows.push(row as u32);
            patches.lines.push(patched.get(row));
        }
        patches
    }

    /// A row's line, if it differs.
    #[inline(always)]
    pub fn get(&self, row: usize) -> Option<&[u8]> {
        let differs = self.marks.get(row / 8)? >> (row % 8) & 1 == 1;
        differs.then(|| self.line_of(row))
    }

    #[cold]
    fn line_of(&self, row: usize) -> &[u8] {
        self.lines.get(self.rows.cells().partition_point(|other| (other.get() as usize) < row))
    }
}
