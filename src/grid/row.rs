//! Cutting a row of a board into its cells, however they are set apart.

use bstr::ByteSlice;

use crate::letters::{count, letters};

/// The cells of `text`, if it is one row. Among letters that stand alone, two that stand together
/// are one cell, as in `A Qu E N`. Between tabs or commas a cell may be empty.
pub fn cells(text: &[u8]) -> Option<Vec<&[u8]>> {
    let pieces = pieces(text);
    match pieces[..] {
        _ if text.contains(&b'/') => None,
        [only] => Some(unspaced(only)),
        _ => {
            let is_single = |piece: &&&[u8]| unspaced(piece).len() <= 1;
            let are_cells = 2 * pieces.iter().filter(is_single).count() >= pieces.len()
                && pieces.iter().all(|piece| is_single(&piece) || count(piece) == 2);
            are_cells.then_some(pieces)
        }
    }
}

/// What stands between tabs, or else between commas, or else between spaces.
pub fn pieces(text: &[u8]) -> Vec<&[u8]> {
    match b"\t,;".iter().find(|separator| text.contains(separator)) {
        Some(separator) => text.split(|byte| byte == separator).map(<[u8]>::trim).collect(),
        None => text.fields().collect(),
    }
}

/// Each letter is a cell, and so is what stands in brackets.
pub fn unspaced(mut text: &[u8]) -> Vec<&[u8]> {
    let mut cells = Vec::new();
    while let Some(letter) = letters(text).next() {
        let close = text.find_byte(b']').filter(|_| letter == b"[");
        let cell;
        (cell, text) = text.split_at(close.map_or(letter.len(), |close| close + 1));
        cells.push(cell);
    }
    cells
}

/// The same cells, with a u after a q as part of it.
pub fn with_qu<'a>(cells: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let is = |at: usize, letter: &[u8]| cells[at].eq_ignore_ascii_case(letter);
    (0..cells.len())
        .filter(|&at| !(at > 0 && is(at - 1, b"q") && is(at, b"u")))
        .map(|at| cells[at])
        .collect()
}

/// The side of the square that so many cells make.
pub fn side(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|side| side * side == cells)
}
