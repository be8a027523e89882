//! What the names of columns say.

use bstr::ByteSlice;

use crate::{
    letters::has_letter,
    lists::text::{is_among, word_count},
    table::Lines,
};

/// The most telling first.
const WORDS: &str = "word words lemma headword wort mot palabra term entry answer phrase token \
    ortho spelling wordform form name title text";
const SCORES: &str =
    "count counts freq frequency score occurrences weight anzahl zipf points total";
/// Their numbers say nothing of how common a word is.
const NO_SCORES: &str = "rank ranking rang id length len index idx no nr pos position line row \
    letters syllables year";
const OTHERS: &str = "definition def defn desc hint meaning gloss clue note notes translation category type tag tags \
    speech pronunciation example language source comment description";

/// The column that holds the words, among those that `may_be`.
pub fn word_column(header: &Lines, may_be: impl Fn(usize) -> bool) -> Option<usize> {
    let is_other = |at: usize| has_part(header.get(at), OTHERS) || has_part(header.get(at), SCORES);
    find(header, WORDS, |at| may_be(at) && !is_other(at) && !is_no_score(header.get(at)))
}

pub fn score_column(header: &Lines, may_be: impl Fn(usize) -> bool) -> Option<usize> {
    find(header, SCORES, |at| may_be(at) && !is_no_score(header.get(at)))
}

pub fn is_no_score(name: &[u8]) -> bool {
    name == b"#" || has_part(name, NO_SCORES)
}

/// Whether a cell is a name that columns often have.
pub fn is_heading(cell: &[u8]) -> bool {
    word_count(cell) <= 3
        && [WORDS, SCORES, NO_SCORES, OTHERS].iter().any(|names| has_part(cell, names))
}

/// Whether a cell is a name that hardly anything but the column of words has.
pub fn is_word_heading(cell: &[u8]) -> bool {
    word_count(cell) == 1 && is_among(cell, "word words headword lemma")
}

/// Whether a cell above numbers may be their name, and is not one of them gone wrong.
pub fn may_name_numbers(cell: &[u8]) -> bool {
    let is_lost_number = cell.starts_with(b"#")
        || cell.eq_ignore_ascii_case(b"n/a")
        || is_among(cell, "nan na inf infinity null none unknown");
    has_letter(cell)
        && !is_lost_number
        && (is_heading(cell) || !cell.iter().any(u8::is_ascii_digit))
}

/// A whole name goes before one that only has a known part.
fn find(header: &Lines, names: &str, may_be: impl Fn(usize) -> bool) -> Option<usize> {
    let columns = || (0..header.len()).filter(|&at| may_be(at));
    let whole =
        |name: &str| columns().find(|&at| header.get(at).eq_ignore_ascii_case(name.as_bytes()));
    let in_part = |name: &str| columns().find(|&at| has_part(header.get(at), name));
    names.split(' ').find_map(whole).or_else(|| names.split(' ').find_map(in_part))
}

/// The parts of `word_count`, `lemFreq` and `FREQcount` are words too.
fn has_part(name: &[u8], parts: &str) -> bool {
    let spaced = |is_break: fn(u8, u8) -> bool| {
        let runs = name.chunk_by(|&before, &after| !is_break(before, after));
        is_among(&bstr::join(" ", runs), parts)
    };
    name.len() <= 64
        && (spaced(|before, after| before.is_ascii_lowercase() && after.is_ascii_uppercase())
            || name.chars().take(2).all(char::is_uppercase)
                && spaced(|before, after| {
                    before.is_ascii_uppercase() && after.is_ascii_lowercase()
                }))
}
