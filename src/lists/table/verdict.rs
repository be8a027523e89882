//! Which way to cut a list's head makes a table of it, if any does, and what stays in doubt.

use bstr::ByteSlice;

use super::{
    columns::{Column, Columns, Score, cell, column_of, numeric_columns},
    cutter::Separator,
    header::is_heading,
    sheet::{MANY_ROWS, Sheet, filled},
};
use crate::{
    error::Result,
    lists::{
        Options,
        line::{Case, content, most, word_count},
        number::{are_falling, is_running_index, may_have_thousands_points, number},
        preamble::is_title,
    },
    table::Lines,
};

pub enum Verdict {
    Table(Box<Sheet>),
    /// It is read as no table, with this warning.
    Ambiguous(String),
    NoTable,
}

impl Sheet {
    /// `start` is where the prose on top ends.
    pub fn recognise(head: &[&[u8]], start: usize, options: &Options) -> Verdict {
        let options = &Options { word_column: None, score_column: None, ..options.clone() };
        let mut sheets = Sheet::candidates(head, start, options);
        // Numbers and a header say more than marks, which phrases have too.
        let is_told = |sheet: &Sheet| {
            sheet.separator == Separator::TAB || sheet.header.is_some() || sheet.has_numbers()
        };
        sheets.sort_by_key(|sheet| !is_told(sheet));
        match sheets.iter().position(Sheet::is_table) {
            Some(at) => Verdict::Table(Box::new(sheets.swap_remove(at))),
            None => sheets
                .iter()
                .find_map(Sheet::warning_if_passed_over)
                .map_or(Verdict::NoTable, Verdict::Ambiguous),
        }
    }

    /// The table that has the columns that `options` name.
    pub fn as_named(head: &[&[u8]], start: usize, options: &Options) -> Result<Sheet> {
        let mut sheets = Sheet::candidates(head, start, options);
        sheets.sort_by_key(|sheet| {
            2 * i64::from(sheet.header.is_none()) + i64::from(!sheet.is_table())
        });
        let is_spaced = |sheet: &Sheet| matches!(sheet.separator, Separator::Numbers { .. });
        sheets.retain(|sheet| {
            sheet.is_table()
                || most(&sheet.rows, |row| filled(row) > 1)
                    && (is_spaced(sheet) || !sheet.has_phrases())
        });
        let is_number = |sheet: &Sheet| matches!(options.word_column, Some(Column::Number(number)) if numeric_columns(&sheet.rows).contains(&(number - 1)));
        sheets.retain(|sheet| !is_spaced(sheet) || !is_number(sheet));
        // Spaces cut a phrase only where the flag can mean nothing else.
        let is_phrase_list = || {
            head[start..].iter().filter_map(|line| content(line)).any(|row| word_count(row) == 1)
        };
        if sheets.is_empty() && !options.columns_are_optional && !is_phrase_list() {
            sheets.push(Sheet::new(head, start, Separator::Blanks, options));
        }
        sheets.push(Sheet::new(head, start, Separator::TAB, options));
        let mut outcomes = sheets.into_iter().map(|sheet| {
            Ok(Sheet {
                columns: Columns::choose(sheet.header.as_ref(), &sheet.rows, options)?,
                ..sheet
            })
        });
        let first = outcomes.next().expect("one was pushed");
        first.or_else(|error| outcomes.find(Result::is_ok).unwrap_or(Err(error)))
    }

    fn candidates(head: &[&[u8]], start: usize, options: &Options) -> Vec<Sheet> {
        let lines: Vec<&[u8]> = head[start..].iter().filter_map(|line| content(line)).collect();
        let is_common = |separator: &Separator| {
            let count = lines.iter().filter(|line| separator.occurs_in(line)).count();
            count > 0 && 10 * count >= lines.len()
        };
        let mut separators: Vec<Separator> =
            Separator::MARKS.into_iter().filter(is_common).collect();
        if is_common(&Separator::Blanks) {
            let untitled: Vec<&[u8]> = lines
                .iter()
                .copied()
                .skip_while(|line| is_title(line) || line.fields().all(is_heading))
                .collect();
            let numbers =
                Separator::around_numbers(if untitled.len() > 1 { &untitled } else { &lines });
            separators.extend(
                Some(numbers)
                    .filter(|&numbers| numbers != Separator::Numbers { before: 0, after: 0 }),
            );
        }
        let sheet = |separator| {
            // A cell's line breaks can make prose of the first rows.
            let whole = (start > 0).then(|| Sheet::new(head, 0, separator, options));
            whole
                .filter(|sheet| sheet.header.is_some())
                .unwrap_or_else(|| Sheet::new(head, start, separator, options))
        };
        separators.into_iter().map(sheet).collect()
    }

    fn is_table(&self) -> bool {
        let (all, scored) = (self.rows.len(), self.scores().len());
        let full = self.rows.iter().filter(|row| filled(row) > 1).count();
        match self.separator {
            _ if self.header.is_some() => 2 * full >= all || self.columns.is_named(),
            Separator::TAB => 2 * full > all,
            Separator::Numbers { before: 0, .. } => all > 1 && self.has_loose_scores(),
            Separator::Numbers { .. } => self.has_numbers_in_front(),
            _ if self.cuts_thousands() => false,
            _ if 2 * scored > all => !self.has_phrases() || self.has_loose_scores(),
            _ if self.has_phrases() && !self.has_numbers() => false,
            _ => full == all && all > 0 || all >= 10 && 10 * full >= 9 * all,
        }
    }

    /// Whether numbers that follow a space are scores, and not the ends of phrases.
    fn has_loose_scores(&self) -> bool {
        let (all, scores) = (self.rows.len(), self.scores());
        let are_nearly_all = scores.len() >= 4 && 4 * scores.len() >= 3 * all;
        scores.len() == all || !self.looks_like_titles() && (are_nearly_all || are_falling(&scores))
    }

    /// Whether numbers and a space in front are a column, and not the starts of phrases.
    fn has_numbers_in_front(&self) -> bool {
        let (numbers, entries) =
            (column_of(&self.rows, 0), column_of(&self.rows, self.columns.word));
        let is_lined_up = self.texts.iter().any(|(text, _)| text.starts_with(b"  "));
        let are_labels = most(&numbers, |cell| number(cell).is_none());
        let are_words = most(&entries, |entry| {
            word_count(entry) == 1
                && (Case::of(entry) != Case::Capitalised || entries.len() >= MANY_ROWS)
        });
        let is_ordered =
            is_running_index(&numbers) || are_falling(&numbers) && !self.looks_like_titles();
        is_lined_up || self.rows.len() > 1 && (are_labels || are_words || is_ordered)
    }

    /// As `Catch 22` and `12 Angry Men` do.
    fn looks_like_titles(&self) -> bool {
        let is_small = |cell: &[u8]| {
            number(cell).is_none() || cell.len() <= 4 && cell.iter().all(u8::is_ascii_digit)
        };
        self.rows.len() < MANY_ROWS
            && self.rows.iter().all(|row| row.iter().all(is_small))
            && most(column_of(&self.rows, self.columns.word), |entry| {
                Case::of(entry) == Case::Capitalised
            })
    }

    /// Phrases hold commas and semicolons too, but with a space after them.
    fn has_phrases(&self) -> bool {
        let Separator::Byte(mark @ (b',' | b';')) = self.separator else { return false };
        let is_phrase = |(text, _): &&(Vec<u8>, usize)| {
            text.split_once_str(&[mark])
                .is_some_and(|(head, tail)| !head.starts_with(b"\"") && tail.starts_with(b" "))
        };
        10 * self.texts.iter().filter(is_phrase).count() > self.texts.len()
    }

    /// As a comma would in `the 23,135` and `10,000 Maniacs`.
    fn cuts_thousands(&self) -> bool {
        let is_cut = |row: &Lines| {
            let (before, after) = (cell(row, 0).fields().last(), cell(row, 1).fields().next());
            let are_digits = |text: Option<&[u8]>, least| {
                text.is_some_and(|t| {
                    (least..=3).contains(&t.len()) && t.iter().all(u8::is_ascii_digit)
                })
            };
            are_digits(before, 1)
                && are_digits(after, 3)
                && word_count(cell(row, 0)) + word_count(cell(row, 1)) > 2
        };
        self.separator == Separator::Byte(b',')
            && most(self.rows.iter().filter(|row| row.len() > 1), is_cut)
    }

    fn has_numbers(&self) -> bool {
        self.columns.score != Score::None || !numeric_columns(&self.rows).is_empty()
    }

    fn scores(&self) -> Vec<&[u8]> {
        self.rows.iter().filter_map(|row| self.columns.score_cell(row)).collect()
    }

    /// What is in doubt if it is read as a table.
    pub(super) fn warning(&self) -> Option<String> {
        let is_guessed = self.header.is_none() && !self.columns.is_named();
        let is_spaced = matches!(self.separator, Separator::Numbers { before: 0, .. });
        let may_hold_results = self.separator == Separator::TAB
            || self.columns.score == Score::None
                && matches!(self.separator, Separator::Byte(b',' | b';' | b'|'));
        if may_have_thousands_points(&self.scores()) {
            Some("scores such as 1.200 are read as fractions; if the point marks thousands, remove it".into())
        } else if is_guessed
            && is_spaced
            && self.looks_like_titles()
            && !are_falling(&self.scores())
        {
            Some("the numbers that end its lines are read as scores; if they are part of the entries, say --plain".into())
        } else {
            self.columns.warning_about_word(&self.rows).filter(|_| is_guessed && may_hold_results)
        }
    }

    /// What is in doubt if it is not.
    fn warning_if_passed_over(&self) -> Option<String> {
        let has_number = |row: &Lines| row.iter().skip(1).any(|cell| number(cell).is_some());
        let (all, numbered) =
            (self.rows.len(), self.rows.iter().filter(|row| has_number(row)).count());
        let is_ambiguous = match self.separator {
            Separator::Numbers { before: 1.., .. } if all > 1 => {
                return Some("the numbers that start its lines are kept; if they are a column, say --column 2".into());
            }
            Separator::Numbers { .. } => numbered >= 4,
            // `WORD;50` loses its score in any list.
            Separator::Byte(b';') => false,
            _ => 2 * numbered >= all && !self.has_phrases() && !self.cuts_thousands(),
        };
        let line = 1 + self.texts[self.rows.iter().position(|row| !has_number(row))?].1;
        is_ambiguous.then(|| format!("line {line} has no count or score, so no line's number is read as one; say --score-column 2, or --plain"))
    }
}
