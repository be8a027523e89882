//! A pronouncing dictionary in ARPAbet, perhaps under a title or saved from a spreadsheet.

use bstr::ByteSlice;

use super::{Line, Rows, arpabet_entry::Entry, is_no_speech};
use crate::{
    pronunciation::{Inventory, arpabet, light_ending::lighten},
    stream::csv,
};

pub fn read(lines: &[Line], rows: &mut Rows) -> Inventory {
    let mut has_stress = false;
    for &(line, number) in lines.iter().filter(|(line, _)| !is_no_speech(line)) {
        let entry = match Entry::parse(line) {
            Ok(entry) if !looks_like_cells(&entry.word) => Ok(entry),
            parsed => from_spreadsheet(line).map_or(parsed, Ok),
        };
        match entry {
            Ok(mut entry) => {
                lighten(&entry.word, &mut entry.phones);
                has_stress |= entry.has_stress;
                rows.push(&entry.word, &entry.phones);
            }
            Err(_) if is_remark(line, rows.words.is_empty()) => {}
            Err(error) => rows.note_fault(number, error),
        }
    }
    if !has_stress {
        // Those of AX and AXR would be the only digits.
        rows.sounds = rows
            .sounds
            .iter()
            .map(|phones| Vec::from_iter(phones.iter().map(|&p| arpabet::bare(p))))
            .collect();
    }
    Inventory::arpabet(has_stress)
}

/// CMUdict has words that start with a quote, a comma or a semicolon, but none that goes on so.
fn looks_like_cells(word: &[u8]) -> bool {
    word[1..].iter().any(|byte| b"\",;".contains(byte))
}

/// An entry that was saved as cells: whole in one, or with the phones in one or in one each.
fn from_spreadsheet(line: &[u8]) -> Option<Entry> {
    b"\t,;".iter().find_map(|&separator| {
        let cells = csv::cells(line, separator);
        let cells: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        Entry::parse(&bstr::join("\t", &cells))
            .ok()
            .filter(|entry| cells.len() > 1 || !looks_like_cells(&entry.word))
    })
}

/// A comment, or a title or a header above the entries. A line that is mostly phones is a faulty
/// entry wherever it stands.
fn is_remark(line: &[u8], is_on_top: bool) -> bool {
    let names = line.fields_with(|c| !c.is_alphanumeric()).skip(1);
    let (phones, others): (Vec<_>, Vec<_>) = names.partition(|name| arpabet::parse(name).is_some());
    let is_comment = line.starts_with(b"#") || line.starts_with(b";");
    (is_comment || is_on_top) && (phones.is_empty() || phones.len() < others.len())
}
