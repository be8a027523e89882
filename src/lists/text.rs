//! Small questions about the text of a line or a cell.

use bstr::ByteSlice;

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

/// Whether its first letter is one.
pub fn starts_with_capital(text: &[u8]) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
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
