//! Passes over a whole block of text, which spare each line a search of its own.

mod plain;
#[cfg(vectors)]
mod vector;

use super::Cell;

/// Appends `base` plus the offset that follows each line feed.
pub(super) fn find_line_starts(text: &[u8], base: u32, starts: &mut Vec<Cell>) {
    #[cfg(vectors)]
    if let Some(cpu) = super::cpu::detect() {
        return vector::find_line_starts(cpu, text, base, starts);
    }
    plain::find_line_starts(text, base, starts);
}

/// Whether each line is a word as it stands, as a record and in a list. None may be blank, start
/// with punctuation, as comments, quotes and rules do, or hold a control character, a space of any
/// kind, a byte-order mark, a comma or a semicolon. It may say no when unsure.
pub fn holds_bare_words(text: &[u8]) -> bool {
    #[cfg(vectors)]
    if let Some(cpu) = super::cpu::detect() {
        return vector::holds_bare_words(cpu, text);
    }
    plain::holds_bare_words(text)
}
