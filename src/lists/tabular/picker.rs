//! From rows to entries and their scores, with what is to be done about rows that are none.

use bstr::ByteSlice;

use super::columns::{Columns, column_of};
use crate::{
    lists::{Listed, number::Decimal},
    stream::Row,
};

const TOTALS: &str = "total,totals,grand total,sum total,subtotal,sum,totale,totaal,summe,suma,\
    somme,gesamt,insgesamt,gesamtsumme,razem,итого,всего";

pub struct Picker {
    pub columns: Columns,
    /// What messages call a row.
    unit: &'static str,
    decimal: Decimal,
    pub doubt: Option<&'static str>,
    /// Of the scores so far.
    sum: f64,
    count: usize,
    /// A row that calls itself the total of those before it, and is. It is an entry if another follows.
    total: Option<(Vec<u8>, f64)>,
}

impl Picker {
    /// The first `rows` show how the scores are written.
    pub fn new(columns: Columns, rows: &[Row], unit: &'static str) -> Picker {
        let scores = columns.score.map(|at| column_of(rows, at));
        let (decimal, doubt) = Decimal::of(&scores.unwrap_or_default());
        Picker { columns, unit, decimal, doubt, sum: 0.0, count: 0, total: None }
    }

    pub fn pick(&mut self, row: &Row, number: u64, out: &mut Listed) {
        let place = format_args!("{} {number}", self.unit);
        // In a list with numbers in front, a row may be only its word.
        let is_alone = row.cells.len() == 1 && self.columns.score == Some(0);
        let word = row.cell(if is_alone { 0 } else { self.columns.word });
        if word.is_empty() {
            return out.note(place, "has no word in the column of words, and is skipped");
        }
        let Some(column) = self.columns.score else { return out.push_text(word, None) };
        let score = self.decimal.read(row.cell(column));
        if score.is_none() {
            out.note(place, "has no count or score, and is kept without one");
        }
        self.take(&word.replace("\t", " "), score.unwrap_or(f64::NAN), out);
    }

    #[inline]
    pub fn take(&mut self, word: &[u8], score: f64, out: &mut Listed) {
        if let Some((word, score)) = self.total.take() {
            out.push(&word, Some(score));
        }
        // Shares that were rounded do not add up exactly.
        let is_near = |share: f64| (score - self.sum).abs() < self.sum.abs() * share;
        let is_sum = is_near(1e-2) && (is_near(1e-9) || self.sum.fract() != 0.0);
        if is_sum && self.count > 1 && is_total(word) {
            self.total = Some((word.to_vec(), score));
        } else {
            out.push(word, Some(score));
        }
        self.sum += if score.is_nan() { 0.0 } else { score };
        self.count += 1;
    }
}

fn is_total(word: &[u8]) -> bool {
    let name = word.trim_with(|c| !c.is_alphabetic()).to_lowercase();
    TOTALS.split(',').any(|total| total.as_bytes() == name)
}
