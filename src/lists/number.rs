//! Counts and scores as people and spreadsheets write them.

use std::cmp::Ordering;

use bstr::ByteSlice;

const DOUBT: &str =
    "the point in scores such as 1.200 is taken to mark thousands; for a fraction, write 1.2000";

/// What starts a fraction. The other of the two marks thousands.
#[derive(Clone, Copy, PartialEq)]
pub enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    /// The one by which more of a column's `cells` are numbers, and any doubt that matters.
    pub fn of(cells: &[&[u8]]) -> (Decimal, Option<&'static str>) {
        let count = |decimal: Decimal| cells.iter().filter_map(|cell| decimal.read(cell)).count();
        let has_point = cells.iter().any(|cell| cell.contains(&b'.') && is_number(cell));
        let has_whole = cells.iter().any(|cell| !cell.contains(&b'.') && is_number(cell));
        match count(Decimal::Comma).cmp(&count(Decimal::Point)) {
            Ordering::Greater => (Decimal::Comma, None),
            Ordering::Equal if has_point && has_whole => (Decimal::Comma, Some(DOUBT)),
            _ => (Decimal::Point, None),
        }
    }

    /// Reads such as `1200`, `1,200`, `1 200`, `0.5`, `12%` and `1e-6`.
    pub fn read(self, cell: &[u8]) -> Option<f64> {
        let (decimal, thousands) = if self == Decimal::Point { ('.', ',') } else { (',', '.') };
        let text = cell.to_str().ok()?.trim_end_matches('%').trim_end();
        if !text.ends_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let is_gap = |c: char| c == thousands || c == '\'' || c.is_whitespace();
        let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
        if fraction.is_empty() && !whole.contains(is_gap) {
            return whole.parse().ok().filter(|number: &f64| number.is_finite());
        }
        let groups = Vec::from_iter(whole.split(is_gap));
        if let [first, middle @ .., last] = &groups[..] {
            let first = first.trim_start_matches('-');
            // India counts in pairs above a thousand.
            let is_grouped = matches!(first.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
                && last.len() == 3;
            is_grouped.then_some(())?;
        }
        format!("{}.{fraction}", groups.concat()).parse().ok().filter(|n: &f64| n.is_finite())
    }
}

/// The likeliest value of a cell on its own.
pub fn number(cell: &[u8]) -> Option<f64> {
    Decimal::Point.read(cell).or_else(|| Decimal::Comma.read(cell))
}

pub fn is_number(cell: &[u8]) -> bool {
    number(cell).is_some()
}

/// Whether these only number their rows: they rise, mostly by one, or are throws of dice.
pub fn is_running_index(cells: &[&[u8]]) -> bool {
    let is_throw = |cell: &&[u8]| {
        cell.len() == cells[0].len()
            && cell.len() >= 4
            && cell.iter().all(|d| matches!(d, b'1'..=b'6'))
    };
    let numbers: Vec<f64> = cells.iter().filter_map(|cell| number(cell)).collect();
    let steps = || numbers.windows(2).map(|pair| pair[1] - pair[0]);
    let by_one = steps().filter(|&step| step == 1.0).count();
    steps().all(|step| step > 0.0) && (2 * by_one >= steps().len() || cells.iter().all(is_throw))
}
