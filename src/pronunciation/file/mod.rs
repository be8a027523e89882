//! Reading a user's pronouncing dictionary, in ARPAbet or in IPA.

mod arpabet_entry;
mod arpabet_file;
mod ipa_file;
mod ipa_layout;
mod json;

use bstr::ByteSlice;

use super::{Inventory, Phone, PronouncingDictionary};
use crate::{
    error::{Error, Result},
    stream::{LONGEST_LINE, Reader, csv, messages, trim},
    table::Lines,
};

pub fn read_pronunciations(mut reader: Reader) -> Result<(PronouncingDictionary, Inventory)> {
    let (name, mut text) = (reader.name().to_owned(), Lines::default());
    reader.takes_long_lists = true;
    reader.for_each_line(|line, _| text.check_room(line.len()).map(|()| text.push(trim(line))))?;
    let (text, numbers, unit) = if json::is_json(text.text()) {
        let (text, numbers) = json::lines(text.text()).map_err(|error| error.at(&name))?;
        (text, numbers, "entry")
    } else if let Some(at) = text.iter().position(|line| line.len() > LONGEST_LINE) {
        return Err(Error::new("the line is over 1 MiB long").at_line(&name, at as u64 + 1));
    } else {
        let numbers = Vec::from_iter(1..=text.len() as u64);
        (text, numbers, "line")
    };
    // In CMUdict entries start with `;` and `#` too, so only these are surely comments.
    let is_comment = |line: &[u8]| line.starts_with(b";;;") || line.starts_with(b"##");
    let lines: Vec<Line> = text
        .iter()
        .zip(numbers)
        .filter(|(line, _)| !is_comment(line) && !csv::is_empty_row(line))
        .collect();

    let mut rows = Rows::default();
    let inventory = match ipa_layout::Layout::recognise(&lines) {
        Some(layout) => ipa_file::read(&lines, layout, &mut rows),
        None => arpabet_file::read(&lines, &mut rows),
    };
    drop(lines);
    drop(text);
    match rows.first_fault {
        Some((line, error)) if rows.faults >= rows.words.len() => {
            return Err(error.at(format_args!("{name}: {unit} {line}")));
        }
        Some((line, error)) => {
            let others = if rows.faults > 1 {
                format!(", as are {} more", rows.faults - 1)
            } else {
                String::new()
            };
            messages::warn(format_args!("{name}: {unit} {line} is skipped{others}: {error}"));
        }
        None if rows.words.is_empty() => {
            return Err(
                Error::new("no pronunciations; expected lines such as `cat K AE1 T`").at(name)
            );
        }
        None => {}
    }
    Ok((PronouncingDictionary::new(&rows.words, &rows.sounds), inventory))
}

/// With its number.
type Line<'a> = (&'a [u8], u64);

/// A word and a pronunciation each, and the lines that gave none.
#[derive(Default)]
struct Rows {
    words: Lines,
    sounds: Lines,
    faults: usize,
    first_fault: Option<(u64, Error)>,
}

impl Rows {
    fn push(&mut self, word: &[u8], phones: &[Phone]) {
        self.words.push(word);
        self.sounds.push(phones);
    }

    fn note_fault(&mut self, line: u64, error: Error) {
        self.faults += 1;
        if self.first_fault.as_ref().is_none_or(|(first, _)| line < *first) {
            self.first_fault = Some((line, error));
        }
    }
}

/// The Montreal Forced Aligner puts some before the phones.
fn is_probability(field: &[u8]) -> bool {
    field.first().is_some_and(u8::is_ascii_digit)
        && field.to_str().is_ok_and(|text| text.parse::<f64>().is_ok())
}

/// An aligner's entries for noise and silence.
fn is_no_speech(line: &[u8]) -> bool {
    let last = line.rsplit(|byte| b" \t".contains(byte)).next();
    last.is_some_and(|last| {
        last.len() < line.len()
            && [&b"spn"[..], b"sil", b"SIL"].contains(&last)
            && !line[0].is_ascii_alphanumeric()
    })
}
