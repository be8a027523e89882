//! Whether a pattern's capitals are variables, or letters as a crossword writes them.

use crate::{error::quoted, stream::messages};

/// Only those of a lone term can be letters. `parts` are the pattern's terms and constraints.
pub fn are_letters(parts: &[&str]) -> bool {
    let is_term = |part: &&&str| !part.starts_with('|') && !part.contains('=');
    let [term] = Vec::from_iter(parts.iter().filter(is_term))[..] else { return false };
    let outside_classes = term.split('[').map(|part| part.rsplit(']').next().unwrap_or(part));
    let mut capitals =
        Vec::from_iter(outside_classes.flat_map(str::bytes).filter(u8::is_ascii_uppercase));
    let uses = capitals.len();
    capitals.sort_unstable();
    capitals.dedup();
    let is_constrained = parts.len() > 1 || term.contains('~');
    if term.contains('_') || !is_constrained && capitals.len() == uses {
        return true;
    }
    // People name variables from A or from X on, and write a crossword's gaps as question marks.
    let are_named_from = |first: u8| capitals.iter().copied().eq((first..).take(capitals.len()));
    if !is_constrained && (term.contains('?') || !are_named_from(b'A') && !are_named_from(b'X')) {
        messages::warn(format_args!(
            "a capital repeats in {}, so its capitals are variables; for letters, write {}",
            quoted(term),
            quoted(term.to_lowercase())
        ));
    }
    false
}
