//! Counts and scores as people and spreadsheets write them.

use bstr::ByteSlice;

/// Reads `1200`, `1,200`, `1 200`, `0.5`, `0,5`, `12%` and `1e-6`.
#[inline(always)]
pub fn number(cell: &[u8]) -> Option<f64> {
    /// They fit a float exactly.
    const MOST_DIGITS: usize = 15;
    if (1..=MOST_DIGITS).contains(&cell.len()) && cell.iter().all(u8::is_ascii_digit) {
        return Some(cell.iter().fold(0, |sum, digit| 10 * sum + u64::from(digit - b'0')) as f64);
    }
    formatted(cell).filter(|number| number.is_finite())
}

fn formatted(cell: &[u8]) -> Option<f64> {
    let text = cell.to_str().ok()?.trim_end_matches('%');
    if !text.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text = text.replace([' ', '\u{a0}', '\u{202f}', '\''], "");
    let is_thousands =
        |mark| !text.starts_with('0') && text.split(mark).skip(1).all(|g| g.len() == 3);
    let plain = match (text.rfind(','), text.rfind('.')) {
        (Some(comma), Some(point)) if comma < point => text.replace(',', ""),
        (Some(_), None) if is_thousands(',') => text.replace(',', ""),
        (Some(_), _) => text.replace('.', "").replace(',', "."),
        (None, _) if text.matches('.').count() > 1 && is_thousands('.') => text.replace('.', ""),
        (None, _) => text,
    };
    plain.parse().ok()
}

/// Whether these are small whole numbers and such as `1.200`, whose point may mark thousands.
pub fn may_have_thousands_points(cells: &[&[u8]]) -> bool {
    let is_pointed =
        |cell: &&[u8]| cell.len() <= 7 && matches!(cell, [b'1'..=b'9', .., b'.', _, _, _]);
    let is_small = |cell: &&[u8]| cell.len() <= 3 && !cell.contains(&b'.');
    cells.iter().any(is_pointed)
        && cells.iter().any(is_small)
        && cells.iter().all(|cell| is_pointed(cell) || is_small(cell))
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

/// Whether there are a few of these, highest first, as in a list by frequency.
pub fn are_falling(cells: &[&[u8]]) -> bool {
    let numbers: Vec<f64> = cells.iter().filter_map(|cell| number(cell)).collect();
    numbers.len() >= 3 && numbers.is_sorted_by(|earlier, later| earlier >= later)
}
