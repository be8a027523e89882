//! The few lines in which one table differs from another, so that the rest need no second copy.

use super::{FewRows, Lines, stored};

#[derive(Clone, Default)]
pub struct Patches {
    rows: FewRows,
    lines: Lines,
}
stored!(Patches { rows, lines });

impl Patches {
    /// What turns `base` into `patched`, which has as many lines.
    pub fn between(base: &Lines, patched: &Lines) -> Patches {
        let mut patches = Patches::default();
        for row in (0..base.len()).filter(|&row| base.get(row) != patched.get(row)) {
            patches.rows.push(row);
            patches.lines.push(patched.get(row));
        }
        patches
    }

    /// A row's line, if it differs.
    #[inline(always)]
    pub fn get(&self, row: usize) -> Option<&[u8]> {
        self.rows.place(row).map(|place| self.lines.get(place))
    }
}
