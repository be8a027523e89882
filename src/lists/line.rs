//! What the formats agree on about one line: its comment, and what is no part of an entry.

use std::borrow::Cow;

use bstr::ByteSlice;

use crate::stream::{csv, trim, without_score};

/// A line without its comment, unless it is blank, a rule or an empty row.
pub fn content(line: &[u8]) -> Option<&[u8]> {
    if is_bare_word(line) {
        return Some(line);
    }
    let line = trim(without_comment(line));
    let is_comment = line.starts_with(b"#") || line.starts_with(b"//");
    (!is_comment && !csv::is_empty_row(line) && !is_rule(line)).then_some(line)
}

pub fn first_field(line: &[u8]) -> &[u8] {
    &line[..line.find_byte(b'\t').unwrap_or(line.len())]
}

pub fn without_comment(line: &[u8]) -> &[u8] {
    let is_unquoted = |&at: &usize| line[..at].find_iter("\"").count().is_multiple_of(2);
    let first = |mark: &[u8]| line.find_byte(mark[1]).and_then(|_| line.find(mark));
    let starts = [&b" # "[..], b" // "].into_iter().filter_map(first);
    &line[..starts.filter(is_unquoted).min().unwrap_or(line.len())]
}

pub fn is_rule(line: &[u8]) -> bool {
    let rule = line.trim_with(|c| matches!(c, ' ' | '\t' | ',' | ';'));
    let is_drawn =
        |byte: &u8| b"-=_*~+#| \t".contains(byte) || *byte == b':' && rule.contains(&b'|');
    rule.starts_with(b"```") || rule.len() >= 3 && rule.iter().all(is_drawn)
}

/// One word in any script, with no digits or spaces.
pub fn is_single_word(text: &[u8]) -> bool {
    text.chars().all(|c| c.is_alphabetic() || "'-".contains(c))
}

/// One word of ASCII letters and apostrophes.
#[inline]
pub fn is_bare_word(line: &[u8]) -> bool {
    !line.is_empty() && line.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'\'')
}

pub fn word_count(line: &[u8]) -> usize {
    line.fields().count()
}

/// Whether any word of `text` is one of the space-separated `words`.
pub fn is_among(text: &[u8], words: &str) -> bool {
    let mut own = text.fields_with(|c| !c.is_alphabetic());
    own.any(|word| words.split(' ').any(|known| word.eq_ignore_ascii_case(known.as_bytes())))
}

/// Whether over half of `items` pass.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// How a text's first word is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Lower,
    Capitalised,
    Upper,
}

impl Case {
    pub fn of(text: &[u8]) -> Case {
        let mut letters = text.chars().skip_while(|c| !c.is_alphabetic());
        match (letters.next(), letters.next()) {
            (Some(first), _) if !first.is_uppercase() => Case::Lower,
            (Some(_), Some(second)) if second.is_uppercase() => Case::Upper,
            (Some(_), _) if text.chars().any(char::is_lowercase) => Case::Capitalised,
            (Some(_), _) => Case::Upper,
            (None, _) => Case::Lower,
        }
    }
}

/// An entry less what a spreadsheet or an editor put around it, so that it reads back the same
/// from a list of its own.
pub fn tidy(entry: &[u8], keeps_semicolons: bool) -> Cow<'_, [u8]> {
    /// Of quotes and stray separators, one inside the other.
    const MOST_LAYERS: usize = 8;
    let mut entry = Cow::Borrowed(entry);
    if is_bare_word(&entry) {
        return entry;
    }
    // These would become breaks in the output.
    if entry.find_byteset(b"\t\n\r\0").is_some() {
        entry = entry
            .iter()
            .map(|&byte| if b"\t\n\r\0".contains(&byte) { b' ' } else { byte })
            .collect();
    }
    let is_padding = |c: char| c == ',' || c.is_whitespace() || c == ';' && !keeps_semicolons;
    for _ in 0..MOST_LAYERS {
        let text = content(&entry).unwrap_or(trim(&entry)).trim_end_with(is_padding);
        let text = if keeps_semicolons { text } else { without_score(text) };
        let unquoted = text.starts_with(b"\"").then(|| csv::cells(text, b'\t'));
        let text = unquoted.as_ref().map_or(text, |cells| cells.get(0));
        if text.len() == entry.len() {
            break;
        }
        entry = text.to_vec().into();
    }
    entry
}
