//! The formats that a list's lines can have, and reading one line.

use std::borrow::Cow;

use bstr::ByteSlice;

use crate::stream::{csv, trim, without_score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Each line is an entry, as it stands.
    Plain,
    /// Each line is an entry, up to a tab.
    Words,
    /// Every line has further cells after this separator.
    Columns(u8),
    /// Every line has a number after this separator.
    Scored(u8),
    Hunspell,
}

impl Format {
    /// The formats with columns, in the order in which they are tried.
    pub const COLUMNAR: [Format; 7] = [
        Format::Scored(b'\t'),
        Format::Columns(b'\t'),
        Format::Scored(b';'),
        Format::Scored(b','),
        Format::Scored(b' '),
        Format::Columns(b';'),
        Format::Columns(b','),
    ];

    pub fn separator(self) -> u8 {
        match self {
            Format::Columns(separator) | Format::Scored(separator) => separator,
            _ => b'\t',
        }
    }

    pub fn is_tabbed(self) -> bool {
        self.separator() == b'\t'
    }

    /// Whether one line that does not fit changes how all the others are read.
    pub fn needs_every_line(self) -> bool {
        matches!(self, Format::Scored(_)) || !self.is_tabbed()
    }

    pub fn without_scores(self) -> Format {
        if self.is_tabbed() { Format::Columns(b'\t') } else { Format::Words }
    }

    /// Whether a line that is one bare word is an entry as it stands.
    pub fn keeps_bare_words(self) -> bool {
        matches!(self, Format::Plain | Format::Words)
    }

    pub fn fits(self, line: &[u8]) -> bool {
        match self {
            Format::Scored(separator) => split_score(line, separator).is_some(),
            Format::Columns(b'\t') => line.contains(&b'\t'),
            // Phrases hold commas too, but with a space after them.
            Format::Columns(separator) => {
                let is_phrase = line
                    .split_once_str(&[separator])
                    .is_some_and(|(head, tail)| !head.starts_with(b"\"") && tail.starts_with(b" "));
                !is_phrase && csv::cells(line, separator).nth(1).is_some()
            }
            _ => true,
        }
    }

    /// The word of a line that has [`content`], and its score in a scored list.
    pub fn parse(self, line: &[u8], keeps_semicolons: bool) -> (Cow<'_, [u8]>, Option<f64>) {
        /// Of quotes and stray separators, one inside the other.
        const MOST_LAYERS: usize = 8;
        let (word, score) = match self {
            Format::Scored(separator) => split_score(line, separator).unzip(),
            Format::Columns(separator) => (csv::cells(line, separator).next(), None),
            Format::Hunspell => (Some(stem(line)), None),
            Format::Plain | Format::Words => (Some(lone_cell(line, keeps_semicolons)), None),
        };
        let mut word = word.unwrap_or_default();
        if word.contains(&b'\t') {
            word = word.replace("\t", " ").into();
        }
        // An entry must read back the same from a list of its own.
        for _ in 0..MOST_LAYERS {
            let cleaner = lone_cell(content(&word).unwrap_or(&word), keeps_semicolons);
            if cleaner.len() == word.len() {
                break;
            }
            word = cleaner.into_owned().into();
        }
        (word, score)
    }
}

/// A line without its comment, unless it is blank, a rule or an empty row.
pub fn content(line: &[u8]) -> Option<&[u8]> {
    let line = trim(line);
    let line = line.find(" # ").map_or(line, |comment| trim(&line[..comment]));
    (!line.starts_with(b"#") && !csv::is_empty_row(line) && !is_rule(line)).then_some(line)
}

pub fn is_rule(line: &[u8]) -> bool {
    let rule = line.trim_with(|c| matches!(c, ' ' | '\t' | ',' | ';'));
    rule.starts_with(b"```")
        || rule.len() >= 3 && rule.iter().all(|byte| b"-=_*~+#| \t".contains(byte))
}

/// One word in any script, with no digits or spaces.
pub fn is_single_word(text: &[u8]) -> bool {
    text.chars().all(|c| c.is_alphabetic() || "'-".contains(c))
}

/// One word of ASCII letters and apostrophes.
pub fn is_bare_word(line: &[u8]) -> bool {
    !line.is_empty() && line.iter().all(|&byte| byte.is_ascii_alphabetic() || byte == b'\'')
}

/// A count or a score as spreadsheets write them: `1200`, `1,200`, `1 200`, `0.5`, `0,5`, `1e-6`.
pub fn number(cell: &[u8]) -> Option<f64> {
    let text = cell.to_str().ok()?.trim_end_matches('%');
    if !text.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text = text.replace([' ', '\u{a0}', '\u{202f}', '\''], "");
    let is_thousands =
        |mark| !text.starts_with('0') && text.split(mark).skip(1).all(|g| g.len() == 3);
    let plain = match (text.rfind(','), text.rfind('.')) {
        (Some(comma), Some(point)) if comma < point => text.replace(',', ""),
        (Some(_), None) if is_thousands(',') => text.replace(',', ""),
        (Some(_), _) => text.replace('.', "").replace(',', "."),
        (None, _) if text.matches('.').count() > 1 && is_thousands('.') => text.replace('.', ""),
        (None, _) => text,
    };
    plain.parse().ok()
}

/// The text of a line's score, for a look at how it is written.
pub fn score_cell(line: &[u8], separator: u8) -> Option<Cow<'_, [u8]>> {
    csv::cells(line, separator).skip(1).find(|cell| number(cell).is_some())
}

/// The word, and the first number in a later cell. After spaces, only the last cell counts.
fn split_score(line: &[u8], separator: u8) -> Option<(Cow<'_, [u8]>, f64)> {
    if separator == b' ' {
        let (word, score) = line.rsplit_once_str(" ")?;
        return Some((lone_cell(trim(word), true), number(score)?));
    }
    let mut cells = csv::cells(line, separator);
    Some((cells.next()?, cells.find_map(|cell| number(&cell))?))
}

/// The entry of a one-column list, less what a spreadsheet or an editor put around it.
fn lone_cell(line: &[u8], keeps_semicolons: bool) -> Cow<'_, [u8]> {
    let is_padding = |c: char| c == ',' || c.is_whitespace() || c == ';' && !keeps_semicolons;
    let cell = line.split_str("\t").next().unwrap_or(line).trim_end_with(is_padding);
    let cell = if keeps_semicolons { cell } else { without_score(cell) };
    csv::cells(cell, b'\t').next().unwrap_or_default()
}

/// A hunspell entry without its affix flags and its `po:noun` fields.
fn stem(line: &[u8]) -> Cow<'_, [u8]> {
    let ends_here = |at: usize| match line[at..] {
        [b'/', ..] => at > 0 && line[at - 1] != b'\\',
        [b'\t', ..] | [b' ', _, _, b':', ..] => true,
        _ => false,
    };
    let end = (0..line.len()).find(|&at| ends_here(at)).unwrap_or(line.len());
    lone_cell(&line[..end], false).replace("\\/", "/").into()
}
