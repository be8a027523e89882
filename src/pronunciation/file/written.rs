//! A file's entries as they are written: each a word, and the text of its phones.

use bstr::ByteSlice;

use crate::{
    error::{Result, bail},
    lists::without_variant,
    pronunciation::{arpabet, ipa},
    stream::{Row, Sheet, check_text, is_comment, trim},
    table::Lines,
};

const HEADINGS: &str = "ipa arpabet pronunciation transcription phones phonemes phonetic";
/// How a file is written is judged by so many entries.
const SAMPLE: usize = 500;

#[derive(Default)]
pub struct Written {
    words: Lines,
    /// With tabs between cells.
    phones: Lines,
    /// Of the lines, or of the entries in JSON.
    numbers: Vec<u64>,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub word: &'a [u8],
    pub phones: &'a [u8],
    pub number: u64,
}

impl Written {
    pub fn of_lines(lines: &Lines) -> Written {
        // Commas also part the pronunciations of `read /ɹɛd/, /ɹid/`.
        let has_cells =
            |row: &Row| row.cells.len() > 1 && !(row.has_columns() && has_phones(row.cell(0)));
        let is_heading = |cell: &[u8]| {
            HEADINGS.split(' ').any(|name| cell.eq_ignore_ascii_case(name.as_bytes()))
        };
        let fits = |row: &Row| match trim(&row.text) {
            // In CMUdict entries start with `;` and `#` too, so only these are surely comments.
            [b';', b';', b';', ..] | [b'#', b'#', ..] => false,
            text if has_phones(text) => true,
            text => row.has_columns() && !is_comment(text) && !row.filled().any(is_heading),
        };
        let (mut written, mut phones) = (Written::default(), Vec::new());
        Sheet::saved(lines, has_cells).for_each_entry(fits, |row| {
            let mut cells = row.filled();
            let first = cells.next().unwrap_or_default();
            let (word, rest) = if row.has_columns() { (first, &[][..]) } else { split_cell(first) };
            phones.clear();
            for cell in cells.chain([rest]).map(without_probabilities) {
                phones.extend_from_slice(cell);
                phones.push(b'\t');
            }
            if !is_no_speech(word, trim(&phones)) {
                written.push(word, trim(&phones), row.lines.start as u64 + 1);
            }
        });
        written
    }

    pub fn push(&mut self, word: &[u8], phones: &[u8], number: u64) {
        self.words.push(word);
        self.phones.push(phones);
        self.numbers.push(number);
    }

    pub fn check_room(&self, bytes: usize) -> Result {
        self.words.check_room(self.phones.text().len() + bytes)
    }

    /// Some from all over the file.
    pub fn sample(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.entries().step_by(self.numbers.len().div_ceil(SAMPLE).max(1))
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        let all = self.words.iter().zip(self.phones.iter()).zip(&self.numbers);
        all.map(|((word, phones), &number)| Entry { word: without_variant(word), phones, number })
    }
}

impl<'a> Entry<'a> {
    /// The text of the phones, if the entry is whole and valid.
    pub fn checked(self, example: &str) -> Result<&'a str> {
        if self.word.is_empty() || self.word.contains(&b'\t') || self.phones.is_empty() {
            bail!("expected a word and its phones, as in `{example}`");
        }
        check_text(self.word)?;
        check_text(self.phones)
    }
}

/// For `WORD  PH O N ES`, `some words /wɝdz/`, and Festival's `("word" pos (((ph o) 1) ...))`.
fn split_cell(text: &[u8]) -> (&[u8], &[u8]) {
    if let Some((word, rest)) =
        text.strip_prefix(b"(\"").and_then(|rest| rest.rsplit_once_str("\""))
    {
        return (word, &rest[rest.find("((").or(rest.rfind("(")).unwrap_or(0)..]);
    }
    let slash = text.ends_with(b"/").then(|| text.find(" /")).flatten();
    let space = || text.char_indices().find(|(.., c)| c.is_whitespace()).map(|(at, ..)| at);
    let (word, rest) = text.split_at(slash.or_else(space).unwrap_or(text.len()));
    (trim(word), trim(rest))
}

/// Whether a line is an entry, if perhaps a faulty one, and no title or comment.
fn has_phones(line: &[u8]) -> bool {
    let rest = split_cell(trim(line)).1;
    let names = line.fields_with(|c| !c.is_alphanumeric()).skip(1);
    let is_phone = |name: &&[u8]| arpabet::parse(name).is_some() || name.chars().count() == 1;
    let (phones, others): (Vec<_>, Vec<_>) =
        names.filter(|name| !name[0].is_ascii_digit()).partition(is_phone);
    !phones.is_empty() && phones.len() >= others.len()
        || rest.starts_with(b"/")
        || rest.starts_with(b"((")
        || !line.starts_with(b"# ") && line.chars().any(ipa::is_telltale)
}

/// The Montreal Forced Aligner puts some before the phones.
fn without_probabilities(mut cell: &[u8]) -> &[u8] {
    while cell.first().is_some_and(u8::is_ascii_digit)
        && let Some(field) = cell.fields().next()
        && field.to_str().is_ok_and(|text| text.parse::<f64>().is_ok())
    {
        cell = trim(&cell[field.len()..]);
    }
    cell
}

/// An aligner's entries for noise and silence.
fn is_no_speech(word: &[u8], phones: &[u8]) -> bool {
    matches!(phones, b"spn" | b"sil" | b"SIL")
        && !word.first().is_some_and(u8::is_ascii_alphanumeric)
}
