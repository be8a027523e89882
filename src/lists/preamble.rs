//! Telling where a list's entries start, and what format they have, from its first lines.
//!
//! A skipped entry is lost in silence, while a title that is kept is one odd word. So each rule
//! here asks for evidence, and a line stays when there is none.

use bstr::ByteSlice;

use super::{
    row::{self, Format, content},
    warnings::FormatWarnings,
};
use crate::{letters::has_letter, stream::csv};

/// Words that head a column.
const HEADINGS: &str = "word words term entry lemma headword name answer phrase token wort mot \
    count counts frequency freq score rank weight total occurrences definition meaning gloss clue \
    pos note notes";
/// Words that a title has and an entry seldom does.
const TITLE_WORDS: &str = "list lists wordlist words dictionary lexicon vocabulary copyright \
    license licence edition version export exported generated frequencies counts scores";
/// The most lines that may stand directly above a table without being part of it.
const MOST_TITLE_LINES: usize = 6;

/// The number of lines above the first entry, and the format of the entries.
pub fn examine(head: &[&[u8]], file: &str, warnings: &mut FormatWarnings) -> (usize, Format) {
    let start = prose_end(head);
    let numbered = head.iter().enumerate().skip(start);
    let rows: Vec<(usize, &[u8])> =
        numbered.filter_map(|(at, line)| Some((at, content(line)?))).collect();
    let lines: Vec<&[u8]> = rows.iter().map(|&(_, line)| line).collect();

    if is_hunspell(&lines, file) {
        return (rows[0].0 + 1, Format::Hunspell);
    }
    for format in Format::COLUMNAR {
        if let Some(above) = lines_above_table(&lines, format) {
            let header =
                above.checked_sub(1).map(|at| lines[at]).filter(|line| is_header(line, format));
            let is_word = |cell: std::borrow::Cow<[u8]>| cell.eq_ignore_ascii_case(b"word");
            warnings.has_header = header.is_some();
            warnings.word_column =
                header.and_then(|line| csv::cells(line, format.separator()).position(is_word));
            return (rows[above].0, format);
        }
    }
    (start, Format::Words)
}

/// Hunspell's lists start with their length.
fn is_hunspell(lines: &[&[u8]], file: &str) -> bool {
    let [length, entries @ ..] = lines else { return false };
    let file = file.to_lowercase();
    length.trim_end_with(|c| ",;".contains(c)).iter().all(u8::is_ascii_digit)
        && !entries.is_empty()
        && (file.trim_end_matches(".gz").ends_with(".dic")
            || entries.iter().any(|entry| entry.contains(&b'/')))
}

/// If `lines` are a table in `format` under titles and a header, the number of those.
fn lines_above_table(lines: &[&[u8]], format: Format) -> Option<usize> {
    let mut above = lines.iter().rposition(|line| !format.fits(line)).map_or(0, |last| last + 1);
    if lines.len() > above + 1 && is_header(lines[above], format) {
        above += 1;
    }
    if above > MOST_TITLE_LINES + 1 {
        return None;
    }
    let (titles, rows) = lines.split_at(above);
    let has_header = titles.last().is_some_and(|line| is_header(line, format));
    let titles = &titles[..above - usize::from(has_header)];

    let are_titles = match format {
        // Phrases end in numbers too, and must be told from titles by their looks.
        Format::Scored(b' ') => titles.iter().all(|line| is_title(line)),
        _ if has_header => true,
        _ if titles.iter().all(|line| names_a_list(line) && !format.fits(line)) => true,
        _ => {
            let lone_words = titles.iter().filter(|line| word_count(line) < 2).count();
            let is_outnumbered = rows.len() >= titles.len().max(2) && lone_words <= 1;
            is_outnumbered && titles.iter().all(|line| is_title(line) || is_caption(line, format))
        }
    };
    // `catch 22` alone is a phrase.
    let fewest_rows = if format == Format::Scored(b' ') && !has_header { 2 } else { 1 };
    (are_titles && titles.len() <= MOST_TITLE_LINES && rows.len() >= fewest_rows).then_some(above)
}

/// A short title, as against an entry whose other columns are missing.
fn is_caption(line: &[u8], format: Format) -> bool {
    let text = line.trim_end_with(|c| ",;".contains(c));
    let is_capitalised =
        starts_with_capital(text) && text.chars().any(|c| !c.is_uppercase() && c != ' ');
    !text.contains(&format.separator())
        && !text.contains(&b'"')
        && (is_capitalised
            || is_among(text, HEADINGS)
            || is_among(text, TITLE_WORDS)
            || word_count(text) > 2)
}

fn is_header(line: &[u8], format: Format) -> bool {
    let cells: Vec<_> = csv::cells(line, format.separator()).filter(|c| !c.is_empty()).collect();
    let is_heading = |cell: &[u8]| is_among(cell, HEADINGS);
    let is_name = |cell: &[u8]| {
        let is_lost_number = cell.starts_with(b"#")
            || cell.eq_ignore_ascii_case(b"n/a")
            || is_among(cell, "nan na inf infinity null none");
        let has_digit = cell.iter().any(u8::is_ascii_digit);
        has_letter(cell)
            && !is_lost_number
            && (!has_digit || is_heading(cell) || is_heading(&cells[0]))
    };
    match (format, &cells[..]) {
        (_, [] | [_]) => false,
        (Format::Scored(b' '), _) => cells.iter().all(|cell| is_heading(cell)),
        // Where the rest have a number, a name can only be the column's.
        (Format::Scored(_), [_, later @ ..]) => {
            !format.fits(line) && later.iter().all(|cell| is_name(cell))
        }
        (_, [first, second, ..]) => is_heading(first) && is_heading(second),
    }
}

/// The number of lines that the titles and licences at the top take up: paragraphs of prose,
/// each ended by a blank line or a rule, above entries that are no prose.
pub fn prose_end(head: &[&[u8]]) -> usize {
    let is_break = |line: &[u8]| csv::is_empty_row(line) || row::is_rule(line);
    let (mut end, mut at) = (0, 0);
    while let Some(length) = head[at..].iter().position(|line| is_break(line)) {
        let paragraph: Vec<&[u8]> =
            head[at..][..length].iter().filter_map(|l| content(l)).collect();
        let is_ruled = row::is_rule(head[at + length]);
        at += length + 1;
        if paragraph.is_empty() {
            continue;
        }
        let below: Vec<&[u8]> = head[at..].iter().filter_map(|line| content(line)).collect();
        if is_prose(&paragraph, is_ruled, &below) {
            let short = below.iter().filter(|line| word_count(entry_of(line)) <= 2).count();
            let stands_out = is_ruled || 2 * short > below.len() || mentions_terms(&paragraph);
            if stands_out && !below.is_empty() {
                end = at;
            }
        } else if paragraph.len() > 2 || paragraph.iter().any(|line| !looks_like_heading(line)) {
            break;
        }
    }
    end
}

fn is_prose(paragraph: &[&[u8]], is_ruled: bool, below: &[&[u8]]) -> bool {
    // A title may happen to end in a number, but then it must look the part.
    let is_shared = |format: &Format| paragraph.iter().chain(below).all(|line| format.fits(line));
    if Format::COLUMNAR.iter().any(is_shared) && !paragraph.iter().all(|l| names_a_list(l)) {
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
fn is_title(line: &[u8]) -> bool {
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

/// Legal terms are no entry even above a list of proverbs.
fn mentions_terms(paragraph: &[&[u8]]) -> bool {
    let terms = "copyright license licence warranty warranties redistribution wordlist";
    paragraph.iter().any(|line| is_among(line, terms))
}

/// A line that may stand between two paragraphs of a licence.
fn looks_like_heading(line: &[u8]) -> bool {
    starts_with_capital(line) || word_count(line) > 1 || line.contains_str("://")
}

fn starts_with_capital(line: &[u8]) -> bool {
    line.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

/// Whether any word of `text` is one of the space-separated `words`.
fn is_among(text: &[u8], words: &str) -> bool {
    let mut own = text.fields_with(|c| !c.is_alphabetic());
    own.any(|word| words.split(' ').any(|known| word.eq_ignore_ascii_case(known.as_bytes())))
}

fn entry_of(line: &[u8]) -> &[u8] {
    let entry = line.split_str("\t").next().unwrap_or(line);
    entry.trim_end_with(|c| c.is_ascii_digit() || " ,;".contains(c))
}

fn word_count(line: &[u8]) -> usize {
    line.fields().count()
}
