//! Telling the titles and licences on top of a list from its entries.
//!
//! A skipped entry is lost, while a title that is kept is one odd word. So a line that is written
//! like the entries stays, and one that is skipped on weak evidence is reported.

use bstr::ByteSlice;

use super::line::{Case, content, first_field, is_among, is_rule, most, word_count};
use crate::stream::csv;

/// Words that a title has and an entry seldom does.
const TITLE_WORDS: &str = "list lists wordlist words dictionary lexicon vocabulary copyright \
    license licence edition version export exported generated frequencies counts scores";
/// The most lines that may stand directly above a table without being part of it.
pub const MOST_TITLE_LINES: usize = 6;

/// The paragraphs of prose at the top, each ended by a blank line or a rule.
#[derive(Clone, Copy, Default)]
pub struct Preamble {
    /// The number of lines that they take up.
    pub end: usize,
    /// So many of those are surely no entries.
    pub sure_end: usize,
}

impl Preamble {
    pub fn of(head: &[&[u8]]) -> Preamble {
        let is_break = |line: &[u8]| csv::is_empty_row(line) || is_rule(line);
        let (mut preamble, mut at, mut is_licence) = (Preamble::default(), 0, false);
        while let Some(length) = head[at..].iter().position(|line| is_break(line)) {
            let paragraph = Vec::from_iter(head[at..][..length].iter().filter_map(|l| content(l)));
            let is_ruled = is_rule(head[at + length]);
            at += length + 1;
            if paragraph.is_empty() {
                continue;
            }
            let below = Vec::from_iter(head[at..].iter().filter_map(|line| content(line)));
            if below.is_empty() {
                break;
            } else if is_prose(&paragraph, is_ruled, &below) {
                let has_terms = paragraph.iter().any(|line| is_legal(line));
                let may_be_title = !is_like_entries(&paragraph, &below)
                    && most(&below, |line| word_count(entry_of(line)) <= 2)
                    && paragraph.iter().any(|line| is_sentence(line) || stands_out(line, &below));
                let is_short = paragraph.len() <= 2 && preamble.end == 0;
                let says = |test: fn(&[u8]) -> bool| paragraph.iter().any(|line| test(line));
                is_licence |= has_terms;
                if is_ruled
                    || has_terms
                    || is_licence && says(is_sentence)
                    || (is_short || may_be_title) && says(is_surely_title)
                {
                    preamble = Preamble { end: at, sure_end: at };
                } else if may_be_title || is_short && says(announces_a_list) {
                    preamble.end = at;
                }
            } else if paragraph.len() > 2 || !paragraph.iter().all(|line| looks_like_heading(line))
            {
                break;
            }
        }
        preamble
    }

    /// The warning for a reader that starts at line `start`, if it skips what may be an entry.
    pub fn warning(self, head: &[&[u8]], start: usize) -> Option<String> {
        let is_unsure = |&at: &usize| content(head[at]).is_some_and(|line| !is_surely_title(line));
        let mut unsure = (self.sure_end..start).filter(is_unsure);
        let (first, more) = (unsure.next()? + 1, unsure.count());
        Some(match more {
            0 => format!(
                "line {first} is skipped as a title or a header; if it is an entry, say --plain"
            ),
            _ => format!(
                "line {first} and {more} more are skipped as titles or notes; if they are entries, say --plain"
            ),
        })
    }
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

/// As `Word list` does, but `Schindler's List` and `louder than words` do not.
fn announces_a_list(line: &[u8]) -> bool {
    let is_plain = |word: &&[u8]| word[0].is_ascii_lowercase() && !word.starts_with(b"words");
    let first = line.fields().take(1).filter(|word| !is_among(word, "license licence copyright"));
    let mut telling = first.chain(line.fields().filter(is_plain));
    word_count(line) >= 2
        && (line.ends_with(b":")
            || starts_with_capital(line) && telling.any(|word| is_among(word, TITLE_WORDS)))
}

/// It ends in a colon, or it speaks of a list in small letters, which no name of a work does.
fn is_surely_title(line: &[u8]) -> bool {
    let line = line.trim_end_with(|c| ",;\t".contains(c));
    let is_telling = |word: &[u8]| word[0].is_ascii_lowercase() && is_among(word, TITLE_WORDS);
    // Many a saying ends so.
    let title = line.strip_suffix(b" words").filter(|_| word_count(line) > 3).unwrap_or(line);
    line.starts_with(b"sep=")
        || is_legal(line)
        || word_count(line) >= 2 && line.ends_with(b":")
        || starts_with_capital(line) && title.fields().any(is_telling)
}

/// Legal terms are no entry even above proverbs. `Licence to Kill` only has one of their words.
fn is_legal(line: &[u8]) -> bool {
    let has_year = line.windows(4).any(|run| run.iter().all(u8::is_ascii_digit));
    let has_sign = ["©", "(c)", "(C)", ":"].iter().any(|sign| line.contains_str(sign));
    let names_terms = is_among(line, "mit bsd gpl lgpl apache mozilla commons licensed public");
    is_among(line, "copyright license licence licensed warranty warranties redistribution")
        && (has_year || has_sign || names_terms && word_count(line) > 1 || word_count(line) > 5)
}

fn is_sentence(line: &[u8]) -> bool {
    word_count(line) >= 3 && line.ends_with(b".")
}

/// Whether hardly any of the entries starts in the same case.
fn stands_out(line: &[u8], entries: &[&[u8]]) -> bool {
    10 * entries.iter().filter(|entry| Case::of(entry) == Case::of(line)).count() < entries.len()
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
