//! Giving new letters the case, the spaces and the punctuation of the old ones.

use bstr::ByteSlice;

use crate::letters::{Folding, count, letters};

/// Appends `text`, with its folded letters replaced by those of `new`, one for one.
pub fn lay_out(text: &[u8], new: &[u8], folding: Folding, out: &mut Vec<u8>) {
    let (mut new, mut key) = (letters(new), Vec::new());
    for old in letters(text) {
        let folded = folding.fold_in(old, &mut key);
        let is_capital = folded != old && old.chars().any(char::is_uppercase);
        if folded.is_empty() {
            out.extend_from_slice(old);
        }
        for letter in new.by_ref().take(count(folded)) {
            match letter {
                b"i" if is_capital && folding.has_dotless_i() => out.extend("İ".bytes()),
                _ if is_capital => letter.to_uppercase_into(out),
                _ => out.extend_from_slice(letter),
            }
        }
    }
}
