//! From a row's cells to an entry, with what is to be done about rows that are none.

use super::columns::{Columns, Score, cell};
use crate::{
    letters::has_letter,
    lists::{
        Listed,
        line::{is_among, tidy},
        number::number,
    },
    table::Lines,
};

const TOTALS: &str = "total totals totale totaal subtotal sum summe suma somme gesamt all overall";
/// After so many scores, no entry's is their sum by chance.
const ROWS_PAST_CHANCE: u64 = 10;

pub struct Picker {
    pub columns: Columns,
    /// What messages call a row.
    unit: &'static str,
    keeps_semicolons: bool,
    sum: f64,
    scored_rows: u64,
    /// A row that totals those before it. It is an entry only if another follows.
    total: Option<(Vec<u8>, f64)>,
    without_score: Faults,
    without_word: Faults,
}

#[derive(Default)]
struct Faults {
    first: u64,
    count: u64,
}

impl Picker {
    pub fn new(columns: Columns, unit: &'static str, keeps_semicolons: bool) -> Picker {
        let (without_score, without_word) = Default::default();
        Picker {
            columns,
            unit,
            keeps_semicolons,
            sum: 0.0,
            scored_rows: 0,
            total: None,
            without_score,
            without_word,
        }
    }

    pub fn pick(&mut self, cells: &Lines, row: u64, out: &mut Listed) {
        let word = match cell(cells, self.columns.word) {
            // A row that is only its word, in a list with numbers in front.
            b"" if cells.len() == 1
                && has_letter(cells.get(0))
                && self.columns.word == 1
                && self.columns.score == Score::In(0) =>
            {
                cells.get(0)
            }
            b"" => return self.without_word.note(row),
            word => word,
        };
        let score = self.columns.score_cell(cells).and_then(number);
        self.take(&tidy(word, self.keeps_semicolons), score, row, out);
    }

    /// `word` is tidy.
    #[inline(always)]
    pub fn take(&mut self, word: &[u8], score: Option<f64>, row: u64, out: &mut Listed) {
        if let Some((word, score)) = self.total.take() {
            out.push(&word, Some(score));
        }
        match score {
            None if self.columns.score == Score::None => out.push(word, None),
            None => {
                self.without_score.note(row);
                out.push(word, Some(f64::NAN));
            }
            Some(score) => {
                match self.is_total(word, score) {
                    true => self.total = Some((word.to_vec(), score)),
                    false => out.push(word, Some(score)),
                }
                self.sum += score;
                self.scored_rows += u64::from(score != 0.0);
            }
        }
    }

    #[inline]
    fn is_total(&self, word: &[u8], score: f64) -> bool {
        // Shares that were rounded do not add up exactly.
        let is_within = |share: f64| (score - self.sum).abs() <= self.sum.abs() * share;
        is_within(1e-3)
            && (is_within(1e-9) || self.sum.fract() != 0.0)
            && (self.scored_rows >= ROWS_PAST_CHANCE
                || self.scored_rows >= 2 && is_among(word, TOTALS))
    }

    pub fn warning(&self) -> Option<String> {
        let column = self.columns.word + 1;
        let unscored = self
            .without_score
            .describe(self.unit, "has no count or score, and is kept without one");
        let wordless = self
            .without_word
            .describe(self.unit, &format!("has no word in column {column}, and is skipped"));
        unscored.into_iter().chain(wordless).reduce(|first, second| format!("{first}; {second}"))
    }
}

impl Faults {
    fn note(&mut self, row: u64) {
        self.first = if self.count == 0 { row } else { self.first };
        self.count += 1;
    }

    fn describe(&self, unit: &str, fault: &str) -> Option<String> {
        let Faults { first, count } = self;
        match count {
            0 => None,
            1 => Some(format!("{unit} {first} {fault}")),
            _ => Some(format!("{unit} {first} {fault} (the first of {count})")),
        }
    }
}
