//! Reading the rows of a table whose cut and columns are known.

use bstr::ByteSlice;

use super::{Columns, Picker, cut::Cut};
use crate::{
    error::Result,
    lists::{Format, Listed, number::is_number},
    stream::{Block, LONGEST_ROW, Row, RowReader, is_blank, is_comment, trim},
    table::Lines,
    tuning,
};

pub struct Table {
    pub cut: Cut,
    pub picker: Picker,
    /// Whether rows are an entry and its score, and nothing else.
    pub has_pairs: bool,
    /// The last lines wait here, since a row may run on into the next block.
    pub pending: Block,
}

impl Table {
    /// Reads the pending rows that start before line `end`.
    fn read_rows(&mut self, end: usize, out: &mut Listed) {
        let Table { cut, picker, has_pairs, pending: Block { lines, first_line, .. } } = self;
        let (mut reader, mut at) = (RowReader::new(cut.separator()), 0);
        let takes_shortcut = *has_pairs && tuning::shortcut();
        while at < end {
            if takes_shortcut && let Some((word, score)) = cut.bare_word_and_number(lines.get(at)) {
                picker.take(word, score, out);
                at += 1;
                continue;
            }
            let (number, row) = (*first_line + at as u64, reader.read(lines, at));
            at = row.lines.end;
            cut.finish(row);
            // `Goodbye, Columbus,40` lacks its quotes, and spare tabs may line up the scores.
            if *has_pairs
                && !is_number(row.cell(1))
                && let Some((entry, score)) = row.text.rsplit_once_str(cut.separator())
                && is_number(trim(score))
            {
                row.cells = Lines::from_iter([trim(entry), trim(score)]);
            }
            if !is_blank(&row.text) && is_entry(row, picker.columns) {
                picker.pick(row, number, out);
            }
        }
        let rest = Lines::from_iter(lines.iter().skip(at));
        (*lines, *first_line) = (rest, *first_line + at as u64);
    }
}

impl Format for Table {
    fn read(&mut self, block: &Block, out: &mut Listed) -> Result {
        self.pending.first_line = block.first_line - self.pending.lines.len() as u64;
        self.pending.lines.append(&block.lines)?;
        self.read_rows(self.pending.lines.len().saturating_sub(LONGEST_ROW), out);
        Ok(())
    }

    fn finish(&mut self, out: &mut Listed) -> Result<bool> {
        self.read_rows(self.pending.lines.len(), out);
        Ok(false)
    }
}

/// Whether a row starts as a comment does, and not as `#tbt` does.
pub fn is_remark(row: &Row) -> bool {
    is_comment(&row.text) && !matches!(trim(&row.text), [b'#', next, ..] if !b"# ".contains(next))
}

/// Among the rows, even a remark is one if it has their shape.
pub fn is_entry(row: &Row, columns: Columns) -> bool {
    !is_remark(row) || columns.score.map_or(row.has_columns(), |at| is_number(row.cell(at)))
}
