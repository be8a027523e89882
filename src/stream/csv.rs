//! The cells of one line as spreadsheets save it.
//!
//! Word lists are CSV only now and then, and their format is found by trying each separator on
//! lines that are already read. That is why this is no job for a streaming CSV parser.

use std::{borrow::Cow, iter};

use bstr::ByteSlice;

use super::trim;

/// The cells of `line`, trimmed and unquoted. A quote counts only if it wraps a whole cell.
pub fn cells(line: &[u8], separator: u8) -> impl Iterator<Item = Cow<'_, [u8]>> {
    let mut rest = Some(line);
    iter::from_fn(move || {
        let text = rest?;
        if let Some((inner, after)) = split_quoted(text.trim_start_with(|c| c == ' '))
            && let after = after.trim_start_with(|c| c == ' ')
            && after.first().is_none_or(|&next| next == separator)
        {
            rest = after.get(1..);
            return Some(match trim(inner) {
                inner if inner.contains(&b'"') => inner.replace("\"\"", "\"").into(),
                inner => inner.into(),
            });
        }
        let end = text.find_byte(separator).unwrap_or(text.len());
        rest = text.get(end + 1..);
        Some(trim(&text[..end]).into())
    })
}

/// What stands between an opening quote and its partner, and what follows.
fn split_quoted(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let body = text.strip_prefix(b"\"")?;
    let mut at = 0;
    loop {
        at += body[at..].find_byte(b'"')?;
        if body.get(at + 1) != Some(&b'"') {
            return Some((&body[..at], &body[at + 1..]));
        }
        at += 2;
    }
}

/// Whether a line is blank, or holds only the separators and quotes of empty cells.
pub fn is_empty_row(line: &[u8]) -> bool {
    trim(line).iter().all(|byte| b",;\t \"".contains(byte))
}

/// Whether a quoted cell is still open at the end of the line.
pub fn runs_on(line: &[u8], separator: u8) -> bool {
    let opens = |cell: Cow<[u8]>| cell.starts_with(b"\"");
    line.iter().filter(|&&byte| byte == b'"').count() % 2 == 1 && cells(line, separator).any(opens)
}
