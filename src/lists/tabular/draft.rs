//! The head of a list as one way to cut it would have it: a title, a header and rows.

use bstr::ByteSlice;

use super::{
    Picker,
    columns::{Columns, numeric_columns},
    cut::Cut,
    header::{is_heading, is_word_heading, may_name_numbers},
    reader::{Table, is_entry, is_remark},
};
use crate::{
    lists::{
        Options, Reading,
        number::is_number,
        text::{most, word_count},
        title::Title,
    },
    stream::{Block, Row, Sheet},
    table::Lines,
};

/// A header may stand below so many rows that have cells, such as the details of an export.
const MOST_DETAILS: usize = 8;

pub struct Draft {
    pub cut: Cut,
    /// All that is above the rows.
    pub title: Title,
    pub header: Option<Lines>,
    pub rows: Vec<Row>,
    pub columns: Columns,
}

impl Draft {
    pub fn new(head: &Lines, ruled: &Title, cut: Cut, options: &Options) -> Draft {
        let mut rows = Vec::new();
        Sheet { lines: head, separator: cut.separator() }.for_each_row(|row| {
            cut.finish(row);
            rows.push(row.clone());
        });
        let numeric = numeric_columns(&rows);
        let is_full = |row: &Row| row.has_columns() && !is_remark(row);
        let is_data = |row: &Row| {
            is_full(row)
                && (numeric.is_empty() || numeric.iter().any(|&at| is_number(row.cell(at))))
        };
        // A rule may underline the header, or stand between the rows and their total.
        let ruled = match most(rows.iter().filter(|row| row.lines.start < ruled.end), is_data) {
            true => &Title::default(),
            false => ruled,
        };
        let first = |test: &dyn Fn(&Row) -> bool| {
            rows.iter().position(|row| row.lines.start >= ruled.end && test(row))
        };
        let title_above = |test| ruled.down_to(rows[first(test)?].lines.start, head);
        let found = find_header(&rows, first(&is_data).unwrap_or(0), &numeric, cut, options);
        let header = found.map(|row| names(row, cut));
        let title = match found {
            Some(row) => {
                let names = || header.iter().flat_map(Lines::iter);
                let above = ruled.down_to(row.lines.start, head);
                let has_caption = row.lines.start == 1 && !is_data(&rows[0]);
                // A header that could be a phrase does not vouch for what is above it.
                let is_on_top = match cut.is_loose(row) {
                    true => above.is_some_and(|title| title.doubt.is_none()),
                    false => above.is_some() || has_caption,
                };
                let is_sure =
                    names().any(|name| is_named(name, options) || is_on_top && is_heading(name));
                Title::new(row.lines.end, is_sure)
            }
            // A row whose score is faulty is no title.
            None => (title_above(&is_data).filter(|title| title.doubt.is_none()))
                .or_else(|| title_above(&is_full))
                .unwrap_or(ruled.clone()),
        };
        rows.retain(|row| row.lines.start >= title.end);
        let columns = Columns::guess(header.as_ref(), &rows);
        rows.retain(|row| is_entry(row, columns));
        Draft { cut, title, header, rows, columns }
    }

    pub fn into_reading(self) -> Reading {
        let Draft { cut, title, rows, columns, .. } = self;
        let has_pairs = (columns.word, columns.score) == (0, Some(1))
            && most(&rows, |row| row.filled().count() <= 2);
        let picker = Picker::new(columns, &rows, "line");
        let doubt = picker.doubt;
        Reading::new(Table { cut, picker, has_pairs, pending: Block::default() }, &title)
            .doubting(doubt)
    }
}

/// The row that names the columns: the nearest above the data, or else the first among them.
fn find_header<'a>(
    rows: &'a [Row],
    first_data: usize,
    numeric: &[usize],
    cut: Cut,
    options: &Options,
) -> Option<&'a Row> {
    let top = &rows[..rows.len().min(first_data + MOST_DETAILS)];
    let is_header = |&(at, row): &(usize, &Row)| {
        let names = names(row, cut);
        let filled = Vec::from_iter(names.iter().filter(|name| !name.is_empty()));
        let headings = filled.iter().filter(|name| is_heading(name)).count();
        let are_words = filled.iter().all(|name| word_count(name) == 1);
        let names_words = are_words && filled.iter().any(|name| is_word_heading(name));
        let mut over_numbers = numeric.iter().map(|&at| row.cell(at));
        let are_names = if at > first_data {
            names_words && headings >= 2
        } else if cut.is_loose(row) || is_remark(row) {
            // It is a phrase or a comment unless it is nothing but names.
            let is_as_wide = filled.len() == rows[first_data].filled().count();
            let heads_numbers = matches!(cut, Cut::At(_)) && !is_remark(row) && !numeric.is_empty();
            is_as_wide && (are_words && headings == filled.len() || names_words && heads_numbers)
        } else if numeric.is_empty() {
            names_words || headings >= 2
        } else {
            over_numbers.clone().any(may_name_numbers) && (headings > 0 || at + 1 == first_data)
        };
        are_names
            && filled.len() > 1
            && !filled[0].eq_ignore_ascii_case(filled[1])
            && !over_numbers.any(is_number)
    };
    let (above, below): (Vec<_>, Vec<_>) =
        top.iter().enumerate().partition(|&(at, _)| at <= first_data);
    let named = top.iter().find(|row| names(row, cut).iter().any(|name| is_named(name, options)));
    named.or_else(|| Some(above.into_iter().rev().chain(below).find(is_header)?.1))
}

fn is_named(name: &[u8], options: &Options) -> bool {
    [&options.word_column, &options.score_column]
        .into_iter()
        .flatten()
        .any(|column| column.is_named(name))
}

/// A row's cells, if it were the header. That may be written as a comment.
fn names(row: &Row, cut: Cut) -> Lines {
    match cut {
        Cut::At(_) => {
            row.cells.iter().map(|name| name.strip_prefix(b"# ").unwrap_or(name)).collect()
        }
        _ => row.text.fields().filter(|&name| name != b"#").collect(),
    }
}
