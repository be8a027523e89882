//! What word lists, pronouncing files and layouts agree on: which lines hold no row.

use bstr::ByteSlice;

use super::{Row, RowReader, Separator, trim};
use crate::table::Lines;

/// A file's format is judged by this many lines: room for the longest licence, and rows.
pub const HEAD_LINES: usize = 2000;

/// Whether a line says nothing: it is empty, a row of empty cells, a rule, the fence of a block of
/// code, or Excel's note of the separator.
pub fn is_blank(line: &[u8]) -> bool {
    let line = trim(line);
    line.iter().all(|byte| b",;\t \"".contains(byte))
        || is_rule(line)
        || line.starts_with(b"```")
        || line.strip_prefix(b"sep=").is_some_and(|separator| separator.len() <= 1)
}

pub fn is_rule(line: &[u8]) -> bool {
    let rule = line.trim_with(|c| matches!(c, ' ' | '\t' | ',' | ';'));
    let is_drawn =
        |byte: &u8| b"-=_*~+#| \t".contains(byte) || *byte == b':' && rule.contains(&b'|');
    rule.len() >= 3 && rule.iter().all(is_drawn)
}

/// Whether a line starts as a comment does. It is one unless it has the shape of a row.
pub fn is_comment(line: &[u8]) -> bool {
    matches!(trim(line), [b'#', ..] | [b'/', b'/', ..] | [b';', b';', b';', ..])
}

/// The lines that are neither blank nor comments, trimmed, and their places.
pub fn content(lines: &Lines) -> impl Iterator<Item = (usize, &[u8])> + Clone {
    lines.iter().map(trim).enumerate().filter(|(_, line)| !is_blank(line) && !is_comment(line))
}

/// Lines, and how they are cut.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub lines: &'a Lines,
    pub separator: Separator,
}

impl<'a> Sheet<'a> {
    /// Cuts at the first of a spreadsheet's separators that gives most rows the shape that `fits`,
    /// or else at tabs.
    pub fn saved(lines: &'a Lines, fits: impl Fn(&Row) -> bool) -> Sheet<'a> {
        let is_in_use = |&separator: &Separator| {
            let mut reader = RowReader::new(separator);
            let head = content(lines).take(HEAD_LINES);
            let shapes = Vec::from_iter(head.map(|(_, line)| fits(reader.cut(line))));
            let titles = shapes.iter().take_while(|&&fits| !fits).count();
            let fitting = shapes.iter().filter(|&&fits| fits).count();
            2 * fitting > shapes.len() - titles && fitting >= titles.min(2)
        };
        Sheet { lines, separator: ["\t", ";", ","].into_iter().find(is_in_use).unwrap_or("\t") }
    }

    pub fn for_each_row(self, mut visit: impl FnMut(&mut Row)) {
        let (mut reader, mut start) = (RowReader::new(self.separator), 0);
        while start < self.lines.len() {
            let row = reader.read(self.lines, start);
            start = row.lines.end;
            if !is_blank(&row.text) {
                visit(row);
            }
        }
    }

    /// The rows without the comments and the title, which is all above the first row that `fits`.
    pub fn for_each_entry(self, fits: impl Fn(&Row) -> bool, mut visit: impl FnMut(&Row)) {
        let mut is_on_top = true;
        self.for_each_row(|row| {
            if !is_on_top && !is_comment(&row.text) || fits(row) {
                is_on_top = false;
                visit(row);
            }
        });
    }
}
