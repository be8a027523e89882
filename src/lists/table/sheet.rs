//! The head of a list, cut into cells: its titles, its header and its first rows.

use bstr::ByteSlice;

use super::{
    Table,
    columns::{Columns, Score, cell, column_of, numeric_columns},
    cutter::{Cutter, Separator},
    header::{is_heading, is_word_heading, may_name_numbers},
    picker::Picker,
    rows::Rows,
};
use crate::{
    lists::{
        Format, Options,
        line::{Case, is_rule, most, word_count},
        number::number,
        preamble::{MOST_TITLE_LINES, is_caption, is_title},
    },
    stream::trim,
    table::Lines,
};

/// So many rows that agree are a table, whatever they look like.
pub(super) const MANY_ROWS: usize = 50;

pub struct Sheet {
    /// The line of the first row, from 0.
    pub start: usize,
    pub(super) separator: Separator,
    pub(super) header: Option<Lines>,
    /// Whether a flag gave one of its names.
    pub(super) is_header_named: bool,
    pub(super) rows: Vec<Lines>,
    /// The rows as they were written, with their lines.
    pub(super) texts: Vec<(Vec<u8>, usize)>,
    pub(super) columns: Columns,
    pub(super) keeps_semicolons: bool,
}

impl Sheet {
    /// So many lines on top are surely no entries: those down to a header that has known names.
    pub fn sure_end(&self) -> usize {
        let is_known = |names: &Lines| match self.columns.score {
            _ if self.is_header_named => true,
            Score::None => has_headings(names),
            _ => names.iter().any(is_heading),
        };
        if self.header.as_ref().is_some_and(is_known) { self.start } else { 0 }
    }

    pub fn into_reader(self) -> Box<dyn Format> {
        let mut cutter = Cutter::new(self.separator);
        cutter.skips_indent = self.columns.word == 0;
        cutter.is_word_and_score =
            self.columns.are_word_and_score() && most(&self.rows, |row| row.len() == 2);
        Box::new(Table {
            rows: Rows::new(self.separator.byte()),
            cutter,
            picker: Picker::new(self.columns, "line", self.keeps_semicolons),
            cells: Lines::default(),
            warning: self.warning(),
        })
    }

    pub(super) fn new(
        head: &[&[u8]],
        start: usize,
        separator: Separator,
        options: &Options,
    ) -> Sheet {
        let (mut texts, mut joiner, mut cutter) =
            (Vec::new(), Rows::new(separator.byte()), Cutter::new(separator));
        let mut keep = |row: &[u8], line: u64| texts.push((row.to_vec(), line as usize));
        head.iter().zip(0..).skip(start).for_each(|(line, at)| joiner.push(line, at, &mut keep));
        joiner.finish(&mut keep);
        let mut cut = |text: &[u8]| {
            let mut cells = Lines::default();
            cutter.cut(text, &mut cells);
            cells
        };
        let rows: Vec<Lines> = texts.iter().map(|(text, _)| cut(text)).collect();
        let mut sheet = Sheet {
            start,
            separator,
            header: None,
            is_header_named: false,
            columns: Columns::guess(None, &rows),
            rows,
            texts,
            keeps_semicolons: options.keeps_semicolons,
        };
        let names = |text: &[u8], cells: Lines| {
            if separator.byte().is_some() { cells } else { text.fields().collect() }
        };
        let named = sheet.find_named_header(options);
        sheet.is_header_named = named.is_some();
        let above = match named.or_else(|| sheet.find_header()) {
            Some(at) => {
                sheet.header = Some(names(&sheet.texts[at].0, sheet.rows[at].clone()));
                at + 1
            }
            None => {
                // A header may be written as a comment.
                let first = sheet.texts.first().map_or(0, |(_, line)| *line);
                let comment = head[..first]
                    .last()
                    .map(|line| trim(line))
                    .filter(|line| line.starts_with(b"#") && !is_rule(line));
                let comment = comment.map(|line| {
                    if line.get(1).copied() == separator.byte() { line } else { trim(&line[1..]) }
                });
                let is_header =
                    |names: &Lines| names.len() == sheet.rows[0].len() && has_headings(names);
                sheet.header = comment.map(|line| names(line, cut(line))).filter(is_header);
                sheet.count_captions()
            }
        };
        sheet.start = sheet.texts.get(above).map_or(head.len(), |(_, line)| *line);
        sheet.texts.drain(..above);
        sheet.rows.drain(..above);
        sheet.columns = Columns::guess(sheet.header.as_ref(), &sheet.rows);
        // Its counts may happen to rise by one.
        let is_from_uniq = |(text, _): &(Vec<u8>, usize)| {
            matches!(text[..], [b' ', _, _, _, _, _, b'0'..=b'9', b' ', ..])
        };
        if separator == (Separator::Numbers { before: 1, after: 0 })
            && most(&sheet.texts, is_from_uniq)
        {
            sheet.columns.score = Score::In(0);
        }
        sheet
    }

    fn find_named_header(&self, options: &Options) -> Option<usize> {
        let named = || [&options.word_column, &options.score_column].into_iter().flatten();
        let is_named = |cell: &[u8]| named().any(|column| column.is_named(cell));
        (0..self.rows.len().min(MOST_TITLE_LINES + 1))
            .find(|&at| self.names(at).iter().any(is_named))
    }

    fn find_header(&self) -> Option<usize> {
        let top = 0..self.rows.len().saturating_sub(1).min(MOST_TITLE_LINES + 1);
        top.into_iter().find(|&at| self.is_header(&self.names(at), at))
    }

    /// A row's cells, if it were the header.
    fn names(&self, at: usize) -> Lines {
        match self.separator {
            Separator::Numbers { .. } => self.texts[at].0.fields().collect(),
            _ => self.rows[at].clone(),
        }
    }

    fn is_header(&self, names: &Lines, at: usize) -> bool {
        let (above, below) = (&self.rows[..at], &self.rows[at + 1..]);
        let numeric = numeric_columns(&below[..below.len().min(MANY_ROWS)]);
        let is_data =
            |row: &Lines| numeric.iter().any(|&column| number(cell(row, column)).is_some());
        let is_first_row = above.iter().all(|row| {
            if numeric.is_empty() { filled(row) < filled(names) } else { !is_data(row) }
        });
        if let Separator::Numbers { .. } = self.separator {
            return is_first_row && names.len() == below[0].len() && names.iter().all(is_heading);
        }
        // Where the rest have a number, a name can only be the column's.
        let is_name =
            |&column: &usize| may_name_numbers(cell(names, column), names.iter().any(is_heading));
        let names_numbers = numeric.iter().any(is_name)
            && !is_data(names)
            && filled(names) > 1
            && !(above.is_empty()
                && below.len() > 1
                && has_headings(&below[0])
                && !is_data(&below[0]));
        let are_titles = || self.texts[..at].iter().all(|(text, _)| Case::of(text) != Case::Lower);
        // As in `word,gloss` over longer texts, whatever the second name is.
        let names_texts = names.iter().any(is_word_heading)
            && (0..names.len()).any(|column| {
                word_count(names.get(column)) == 1
                    && most(below, |row| word_count(cell(row, column)) > 1)
            });
        is_first_row && (names_numbers || (has_headings(names) || names_texts) && !is_data(names))
            || names_numbers && has_headings(names) && are_titles()
    }

    /// The number of rows on top that are only titles.
    fn count_captions(&self) -> usize {
        let is_full = |row: &Lines| match self.columns.score {
            Score::None => filled(row) > 1,
            _ => self.columns.score_cell(row).is_some(),
        };
        let Some(first) = self.rows.iter().position(is_full) else { return 0 };
        let entries = column_of(&self.rows[first..], self.columns.word);
        let is_caption = |&at: &usize| {
            let text = trim(&self.texts[at].0);
            match self.separator {
                Separator::Numbers { .. } => is_title(text) && is_caption(text, &entries),
                _ => (filled(&self.rows[at]) < 2 || is_title(text)) && is_caption(text, &entries),
            }
        };
        let count = (0..first.min(MOST_TITLE_LINES)).take_while(is_caption).count();
        // Otherwise these may be the entries, and the rows with cells the odd ones.
        let lone_words =
            self.texts[..count].iter().filter(|(text, _)| word_count(text) < 2).count();
        let are_outnumbered = entries.len() >= count.max(2) && lone_words <= 1;
        if are_outnumbered || self.texts[..count].iter().all(|(text, _)| is_title(text)) {
            count
        } else {
            0
        }
    }
}

fn has_headings(names: &Lines) -> bool {
    let headings = names.iter().filter(|name| is_heading(name)).count();
    headings >= 2 && 3 * headings >= filled(names)
}

/// The number of cells that hold something.
pub(super) fn filled(row: &Lines) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}
