//! The passes as any CPU can run them.

use crate::table::Cell;

pub(super) fn find_line_starts(text: &[u8], base: u32, starts: &mut Vec<Cell>) {
    let ends = memchr::memchr_iter(b'\n', text);
    starts.extend(ends.map(|end| Cell::new(base + end as u32 + 1)));
}

/// Written without early exits, so that the compiler vectorises it.
#[inline]
pub(super) fn holds_bare_words(text: &[u8]) -> bool {
    let Some((&first, rest)) = text.split_first() else { return true };
    let needs_care = |before: u8, byte: u8| {
        let is_letter = (byte | 0x20).wrapping_sub(b'a') < 26;
        let is_sign = !(is_letter | (byte.wrapping_sub(b'0') < 10) | (byte >= 0x80));
        let blank_or_control = (byte <= b' ') & (byte != b'\n');
        // The spaces beyond ASCII, and the byte-order mark, start with one of these.
        let maybe_wide_space = (byte == 0xc2)
            | (byte == 0xe2)
            | (byte >= 0xee)
            | (before == 0xe1) & (byte == 0x9a)
            | (before == 0xe3) & (byte == 0x80);
        let is_separator = (byte == b',') | (byte == b';');
        (before == b'\n') & is_sign | blank_or_control | maybe_wide_space | is_separator
    };
    let pairs = text.iter().zip(rest);
    !pairs.fold(needs_care(b'\n', first), |seen, (&before, &byte)| seen | needs_care(before, byte))
}
