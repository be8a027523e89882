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
use crate::{error::Result, stream::Block, table::Lines, tuning};

struct Table {
    rows: Rows,
    cutter: Cutter,
    picker: Picker,
    cells: Lines,
    /// What the list's head has left in doubt.
    warning: Option<String>,
}

impl Format for Table {
    fn read_block(&mut self, block: &Block, out: &mut Listed) -> Result {
        let is_scored = self.picker.columns.are_word_and_score() && tuning::shortcut();
        for (line, number) in block.lines.iter().zip(block.first_line..) {
            if is_scored
                && !self.rows.is_open()
                && let Some((word, score)) = self.cutter.bare_word_and_number(line)
            {
                self.picker.take(word, Some(score), number, out);
            } else {
                self.read_line(line, number, out)?;
            }
        }
        Ok(())
    }

    fn read_line(&mut self, line: &[u8], number: u64, out: &mut Listed) -> Result {
        let Table { rows, cutter, picker, cells, .. } = self;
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
