//! Which way to cut a list's head makes a table of it, if any does.

use hashbrown::HashSet;

use super::{
    columns::{Column, Columns, column_of, is_from_uniq},
    cut::Cut,
    draft::Draft,
};
use crate::{
    error::Result,
    letters::has_letter,
    lists::{
        Options, Reading,
        number::{Decimal, is_number, is_running_index, number},
        text::{most, starts_with_capital, word_count},
        title::Title,
        words::Words,
    },
    stream::{Row, content},
    table::Lines,
};

/// So many numbers are not in order by chance.
const MANY_ROWS: usize = 10;

/// Whether a draft is a table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Yes,
    /// A plain list could look the same.
    Maybe,
    No,
}

pub fn recognise(head: &Lines, ruled: &Title) -> Option<Reading> {
    let (fit, draft) = drafts(head, ruled, &Options::default()).into_iter().next()?;
    let Draft { cut, columns, .. } = draft;
    // What a transformer prints looks like this, and so do words in rows.
    let may_be_words =
        cut == Cut::At("\t") || columns.score.is_none() && matches!(cut, Cut::At("," | ";" | "|"));
    let doubt =
        columns.doubt_about_word(&draft.rows).filter(|_| may_be_words && draft.header.is_none());
    let advice = format!("if it has columns, say --column {}", columns.word + 1);
    match fit {
        Fit::Yes => Some(draft.into_reading().doubting(doubt)),
        Fit::Maybe => Some(Words::reading(head, ruled, Some(&advice))),
        Fit::No => None,
    }
}

/// The table that has the columns that `options` name.
pub fn with_named_columns(head: &Lines, ruled: &Title, options: &Options) -> Result<Reading> {
    let mut drafts = drafts(head, ruled, options);
    drafts.retain(|(fit, draft)| match draft.cut {
        _ if options.columns_are_optional => *fit == Fit::Yes,
        // In `the DT 500`, the second column is not the number.
        Cut::AroundNumbers { before: 0, .. } if options.word_column == Some(Column::Number(2)) => {
            false
        }
        Cut::At("\t" | ";") => draft.rows.iter().any(Row::has_columns),
        _ => *fit < Fit::No || most(&draft.rows, Row::has_columns),
    });
    // Spaces cut a phrase only where the flag can mean nothing else.
    let are_phrases =
        options.columns_are_optional || content(head).any(|(_, line)| word_count(line) == 1);
    let last =
        Draft::new(head, ruled, if are_phrases { Cut::At("\t") } else { Cut::AtSpaces }, options);
    let mut outcomes = drafts.into_iter().map(|(_, draft)| draft).chain([last]).map(|draft| {
        let columns = Columns::choose(draft.header.as_ref(), &draft.rows, options)?;
        Ok(Draft { columns, ..draft }.into_reading())
    });
    let first = outcomes.next().expect("there is a last");
    first.or_else(|error| outcomes.find(Result::is_ok).unwrap_or(Err(error)))
}

/// The best first.
fn drafts(head: &Lines, ruled: &Title, options: &Options) -> Vec<(Fit, Draft)> {
    let drafts = Cut::all_for(head).into_iter().map(|cut| Draft::new(head, ruled, cut, options));
    let mut drafts = Vec::from_iter(drafts.map(|draft| (fit(&draft), draft)));
    // A tab, a header and numbers say more than marks, which the cells may hold too.
    drafts.sort_by_key(|(fit, Draft { cut, title, header, rows, .. })| {
        let has_numbers = matches!(cut, Cut::At(_)) && most(rows, is_numbered);
        let is_told = *cut == Cut::At("\t") || header.is_some() || has_numbers;
        (
            *fit,
            !is_told,
            title.doubt.is_some(),
            if header.is_some() { title.end } else { usize::MAX },
        )
    });
    drafts
}

fn fit(draft: &Draft) -> Fit {
    let Draft { cut, rows, .. } = draft;
    let is_cut = |row: &Row| row.cells.len() > 1;
    let full = || rows.iter().filter(|row| row.has_columns());
    let is_loose = |row: &Row| cut.is_loose(row);
    let is_whole = rows.len() > 1 && rows.iter().all(|row| is_cut(row) && !is_loose(row));
    match (most(rows, is_numbered), most(full(), is_loose)) {
        _ if rows.is_empty() => Fit::No,
        _ if draft.header.is_some() && !most(rows, |row| !is_cut(row)) => Fit::Yes,
        // One column, and empty ones beside it.
        _ if full().next().is_none() && is_whole => Fit::Yes,
        _ if !most(rows, Row::has_columns) => Fit::No,
        _ if *cut == Cut::At("\t") => Fit::Yes,
        _ if *cut == Cut::At(",") && most(full(), is_cut_in_number) => Fit::Maybe,
        (true, false) => Fit::Yes,
        (true, true) if has_counts(draft) => Fit::Yes,
        (false, false) if is_whole => Fit::Yes,
        (true, true) if full().count() < 2 || 4 * full().count() < 3 * rows.len() => Fit::No,
        (false, true) if matches!(cut, Cut::At(_)) => Fit::No,
        _ => Fit::Maybe,
    }
}

/// Whether numbers that a space parts from the words cannot belong to them, as in `Catch 22`.
fn has_counts(Draft { cut, rows, columns, title, .. }: &Draft) -> bool {
    let entries = column_of(rows, columns.word);
    let cells = column_of(rows, columns.score.unwrap_or(usize::from(columns.word == 0)));
    let numbers = Vec::from_iter(cells.iter().filter_map(|cell| number(cell)));
    let is_whole = rows.iter().all(|row| is_numbered(row) || !has_letter(&row.text));
    let are_many = rows.len() >= MANY_ROWS;
    let are_distinct = rows.len() > 1 && 2 * HashSet::<_>::from_iter(&entries).len() > rows.len();

    let are_small_words =
        most(&entries, |entry| word_count(entry) == 1 && !starts_with_capital(entry))
            && (are_many || !entries.iter().any(|entry| starts_with_capital(entry)));
    let are_falling = numbers.is_sorted_by(|a, b| a >= b) && numbers.first() != numbers.last();
    let are_in_order = are_many && (are_falling || columns.word > 0 && is_running_index(&cells));
    let are_long = most(&cells, |cell| cell.len() >= 5 && !cell.contains(&b','));
    let are_labels = most(&cells, |cell| matches!(cell.last(), Some(b'.' | b')')));
    // `catch 22,5` is a row of CSV too.
    let may_be_csv =
        cells.iter().all(|cell| cell.contains(&b',')) && Decimal::of(&cells).0 == Decimal::Comma;
    let are_scores = *cut == Cut::At(";") && columns.word == 0;
    let are_counts = are_small_words || are_in_order || are_long || are_labels || are_scores;
    is_whole
        && title.doubt.is_none()
        && (are_distinct && !may_be_csv && are_counts || is_from_uniq(rows))
}

/// `12.` and `1-2-6` number a row too.
fn is_numbered(row: &Row) -> bool {
    let is_label = |cell: &[u8]| cell.first().is_some_and(u8::is_ascii_digit) && !has_letter(cell);
    row.has_columns()
        && has_letter(&row.text)
        && row.cells.iter().any(|cell| is_label(cell) || is_number(cell))
}

/// As by the comma of `the 23,135`, `cat 0,5` or `10,000 Maniacs`.
fn is_cut_in_number(row: &Row) -> bool {
    let (before, after) = (row.cell(0), row.cell(1));
    let are_digits =
        before.last().into_iter().chain(after.first()).filter(|byte| byte.is_ascii_digit()).count()
            == 2;
    let is_spaced = before.contains(&b' ') || !is_number(after);
    are_digits && !row.text.contains(&b'"') && (is_spaced || !has_letter(&row.text))
}
