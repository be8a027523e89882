//! Reading a user's pronouncing dictionary.

use bstr::ByteSlice;

use super::{PronouncingDictionary, entry, phone};
use crate::{
    error::{Error, Result, bail},
    stream::{Reader, csv, trim},
    table::Lines,
};

pub fn read_pronunciations(reader: Reader) -> Result<PronouncingDictionary> {
    let name = reader.name().to_owned();
    let (mut words, mut sounds, mut phones) = (Lines::default(), Lines::default(), Vec::new());
    reader.for_each_line(|line, _| {
        let line = trim(line);
        // In CMUdict entries start with `;` and `#` too, so only `;;;` is surely a comment.
        if line.starts_with(b";;;") || csv::is_empty_row(line) {
            return Ok(());
        }
        let word = match entry::parse(line, &mut phones) {
            Ok(word) if !looks_like_cells(word) => word.to_vec(),
            parsed => match (from_spreadsheet(line, &mut phones), parsed) {
                (Some(word), _) => word,
                (None, Ok(_)) => entry::parse(line, &mut phones)?.to_vec(),
                (None, Err(_)) if is_remark(line, words.is_empty()) => return Ok(()),
                (None, Err(_)) if is_ipa(line) => {
                    bail!("this is IPA; only ARPAbet is read (CMUdict, Sphinx or Festival)")
                }
                (None, Err(error)) => return Err(error),
            },
        };
        words.check_room(word.len())?;
        sounds.check_room(phones.len())?;
        words.push(&word);
        sounds.push(&phones);
        Ok(())
    })?;
    if words.is_empty() {
        let cause = "no pronunciations; expected lines such as `cat K AE1 T`";
        return Err(Error::new(cause).at(name));
    }
    Ok(PronouncingDictionary::new(&words, &sounds))
}

/// CMUdict has words that start with a quote, a comma or a semicolon, but none that goes on so.
fn looks_like_cells(word: &[u8]) -> bool {
    word[1..].iter().any(|byte| b"\",;".contains(byte))
}

/// An entry that was saved as cells: whole in one, or with the phones in one or in one each.
fn from_spreadsheet(line: &[u8], phones: &mut Vec<phone::Phone>) -> Option<Vec<u8>> {
    b"\t,;".iter().find_map(|&separator| {
        let cells = csv::cells(line, separator);
        let cells: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        let word = entry::parse(&bstr::join("\t", &cells), phones).ok()?.to_vec();
        (cells.len() > 1 || !looks_like_cells(&word)).then_some(word)
    })
}

/// A comment, or a title or a header above the entries. A line that is mostly phones is a faulty
/// entry wherever it stands.
fn is_remark(line: &[u8], is_on_top: bool) -> bool {
    let names = line.fields_with(|c| !c.is_alphanumeric()).skip(1);
    let (phones, others): (Vec<_>, Vec<_>) = names.partition(|name| phone::parse(name).is_some());
    let is_comment = line.starts_with(b"#") || line.starts_with(b";");
    (is_comment || is_on_top && !is_ipa(line)) && (phones.is_empty() || phones.len() < others.len())
}

fn is_ipa(line: &[u8]) -> bool {
    let is_sign = |c: char| matches!(c, '\u{250}'..='\u{2d1}' | 'æ' | 'ð' | 'ŋ' | 'θ');
    let is_slashed = |text: &[u8]| text.len() > 2 && text.starts_with(b"/") && text.ends_with(b"/");
    line.chars().any(is_sign) || line.fields().nth(1).is_some_and(is_slashed)
}
