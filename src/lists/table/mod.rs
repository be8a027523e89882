//! Lists in columns.

mod columns;
mod cutter;
mod header;
mod picker;
mod rows;
mod sheet;
mod verdict;

pub use self::{
    columns::{Column, Columns},
    picker::Picker,
    sheet::Sheet,
    verdict::Verdict,
};
use self::{cutter::Cutter, rows::Rows};
use super::{Format, Listed};
use crate::{error::Result, table::Lines, tuning};

struct Table {
    rows: Rows,
    cutter: Cutter,
    picker: Picker,
    cells: Lines,
    /// What the list's head has left in doubt.
    warning: Option<String>,
}

impl Format for Table {
    #[inline]
    fn read_line(&mut self, line: &[u8], number: u64, out: &mut Listed) -> Result {
        let Table { rows, cutter, picker, cells, .. } = self;
        if picker.columns.are_word_and_score()
            && !rows.is_open()
            && tuning::shortcut()
            && let Some((word, score)) = cutter.bare_word_and_number(line)
        {
            picker.take(word, Some(score), number, out);
            return Ok(());
        }
        rows.push(line, number, &mut |row, number| {
            cutter.cut(row, cells);
            picker.pick(cells, number, out);
        });
        Ok(())
    }

    fn finish(&mut self, out: &mut Listed) -> Result<bool> {
        let Table { rows, cutter, picker, cells, .. } = self;
        rows.finish(&mut |row, number| {
            cutter.cut(row, cells);
            picker.pick(cells, number, out);
        });
        Ok(false)
    }

    fn warning(&self) -> Option<String> {
        self.picker.warning().or_else(|| self.warning.clone())
    }
}
