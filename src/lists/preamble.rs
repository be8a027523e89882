//! Telling the titles and licences on top of a list from its entries.
//!
//! A skipped entry is lost in silence, while a title that is kept is one odd word. So each rule
//! here asks for evidence, and a line stays when there is none.

use bstr::ByteSlice;

use super::line::{Case, content, first_field, is_among, is_rule, most, word_count};
use crate::stream::csv;

/// Words that a title has and an entry seldom does.
const TITLE_WORDS: &str = "list lists wordlist words dictionary lexicon vocabulary copyright \
    license licence edition version export exported generated frequencies counts scores";
/// The most lines that may stand directly above a table without being part of it.
pub const MOST_TITLE_LINES: usize = 6;

/// The number of lines that the titles and licences at the top take up: paragraphs of prose,
/// each ended by a blank line or a rule, above entries that are no prose.
pub fn prose_end(head: &[&[u8]]) -> usize {
    let is_break = |line: &[u8]| csv::is_empty_row(line) || is_rule(line);
    let (mut end, mut at, mut is_licence) = (0, 0, false);
    while let Some(length) = head[at..].iter().position(|line| is_break(line)) {
        let paragraph: Vec<&[u8]> =
            head[at..][..length].iter().filter_map(|l| content(l)).collect();
        let is_ruled = is_rule(head[at + length]);
        let is_first = head[end..at].iter().all(|line| content(line).is_none());
        at += length + 1;
        if paragraph.is_empty() {
            continue;
        }
        let below: Vec<&[u8]> = head[at..].iter().filter_map(|line| content(line)).collect();
        if is_prose(&paragraph, is_ruled, &below) {
            is_licence |= mentions_terms(&paragraph);
            let is_unlike = is_licence || !is_like_entries(&paragraph, &below);
            let stands_out = is_ruled
                || mentions_terms(&paragraph)
                || is_first
                    && paragraph.len() <= 2
                    && paragraph.iter().any(|line| announces_a_list(line))
                || is_unlike && most(&below, |line| word_count(entry_of(line)) <= 2);
            if stands_out && !below.is_empty() {
                end = at;
            }
        } else if paragraph.len() > 2 || paragraph.iter().any(|line| !looks_like_heading(line)) {
            break;
        }
    }
    end
}

/// Whether a line right above a table is its title, and not an entry that lacks its other cells.
pub fn is_caption(line: &[u8], entries: &[&[u8]]) -> bool {
    let text = line.trim_end_with(|c| ",;".contains(c));
    let case = Case::of(text);
    let is_unlike = !entries.iter().any(|entry| Case::of(entry) == case);
    text.starts_with(b"sep=")
        || announces_a_list(text)
        || is_unlike && case == Case::Capitalised && !text.contains(&b'"')
        || (is_title(text) || word_count(text) > 2) && !is_like_entries(&[text], entries)
        || names_a_list(text) && entries.iter().all(|entry| word_count(entry) == 1)
}

/// Whether there are phrases among the entries that are written as these lines are.
fn is_like_entries(lines: &[&[u8]], entries: &[&[u8]]) -> bool {
    let case = Case::of(lines[0]);
    let lengths = entries
        .iter()
        .filter(|entry| Case::of(entry) == case)
        .map(|entry| word_count(entry_of(entry)));
    // A longer phrase is rarer, and so says more.
    let weight: usize = lengths.map(|length| [0, 0, 1, 4][length.min(3)]).sum();
    5 * weight >= entries.len()
}

fn is_prose(paragraph: &[&[u8]], is_ruled: bool, below: &[&[u8]]) -> bool {
    // A title may happen to end in a number, but then it must look the part.
    let is_shared =
        |has: &dyn Fn(&[u8]) -> bool| paragraph.iter().all(|l| has(l)) && most(below, |l| has(l));
    let has_cells = |line: &[u8], separator: u8| {
        line.split_once_str(&[separator])
            .is_some_and(|(_, rest)| rest.first().is_some_and(|&next| next != b' '))
    };
    let are_rows = is_shared(&|line| entry_of(line).len() < line.len())
        || b",;|".iter().any(|&separator| is_shared(&|line| has_cells(line, separator)));
    if are_rows && !paragraph.iter().all(|line| names_a_list(line)) {
        return false;
    }
    let phrases = paragraph.iter().filter(|line| word_count(entry_of(line)) > 1).count();
    let is_lower_word =
        |line: &&[u8]| entry_of(line).chars().all(|c| c.is_lowercase() || c == '\'');
    match paragraph {
        [line] if is_ruled && starts_with_capital(line) && below.iter().all(is_lower_word) => true,
        [_] if is_ruled => phrases == 1,
        [line] if starts_with_capital(line) && word_count(line) > 2 => {
            is_title(line) || below.iter().all(is_lower_word)
        }
        _ => {
            2 * phrases >= paragraph.len() && paragraph.iter().any(|line| is_title(entry_of(line)))
        }
    }
}

/// Whether a line reads as a title or a sentence, rather than as a phrase or a name.
pub fn is_title(line: &[u8]) -> bool {
    let words = word_count(line);
    let has_lower_word = line.fields().any(|word| word.len() > 3 && word[0].is_ascii_lowercase());
    let is_punctuated = line.ends_with(b".") || line.iter().any(|byte| b":(".contains(byte));
    names_a_list(line)
        || line.starts_with(b"sep=")
        || words >= 2 && line.ends_with(b":")
        || words >= 3 && starts_with_capital(line) && (has_lower_word || is_punctuated)
        || words >= 7
}

fn names_a_list(line: &[u8]) -> bool {
    word_count(line) >= 2 && is_among(line, TITLE_WORDS)
}

/// A title even above other titles, as `Schindler's List` and `louder than words` are not.
fn announces_a_list(line: &[u8]) -> bool {
    let is_plain = |word: &&[u8]| word[0].is_ascii_lowercase() && !word.starts_with(b"words");
    let mut telling = line
        .fields()
        .take(1)
        .filter(|word| !is_among(word, "license licence"))
        .chain(line.fields().filter(is_plain));
    word_count(line) >= 2
        && (line.ends_with(b":")
            || starts_with_capital(line) && telling.any(|word| is_among(word, TITLE_WORDS)))
}

/// Legal terms are no entry even above a list of proverbs. `Licence to Kill` is too short for them.
fn mentions_terms(paragraph: &[&[u8]]) -> bool {
    let has = |terms: &str| paragraph.iter().any(|line| is_among(line, terms));
    let is_legal = |line: &&[u8]| {
        is_among(line, "license licence")
            && (word_count(line) > 4 || line.contains(&b':') || !line.contains_str(" to "))
    };
    has("copyright warranty warranties redistribution wordlist") || paragraph.iter().any(is_legal)
}

/// A line that may stand between two paragraphs of a licence.
fn looks_like_heading(line: &[u8]) -> bool {
    starts_with_capital(line) || word_count(line) > 1 || line.contains_str("://")
}

fn starts_with_capital(line: &[u8]) -> bool {
    Case::of(line) != Case::Lower
}

fn entry_of(line: &[u8]) -> &[u8] {
    let entry = first_field(line);
    entry.trim_end_with(|c| c.is_ascii_digit() || " ,;".contains(c))
}
