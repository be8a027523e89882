//! Reading a user's pronouncing dictionary, in ARPAbet or in IPA.

mod arpabet_file;
mod ipa_file;
mod json;
mod written;

use self::written::Written;
use super::{Inventory, Phone, PronouncingDictionary};
use crate::{
    error::{Error, Result},
    stream::{self, Reader, messages},
    table::Lines,
};

pub fn read_pronunciations(mut reader: Reader) -> Result<(PronouncingDictionary, Inventory)> {
    let (name, mut lines) = (reader.name().to_owned(), Lines::default());
    (reader.takes_long_lists, reader.takes_faulty_text) = (true, true);
    reader.for_each_line(|line, _| lines.check_room(line.len()).map(|()| lines.push(line)))?;
    let is_json = stream::json::starts(&lines);
    (reader.takes_long_lists, reader.takes_faulty_text) = (is_json, !is_json);
    reader.recheck(&mut lines)?;
    let (written, unit) = match is_json {
        true => (json::read(&lines).map_err(|error| error.at(&name))?, "entry"),
        false => (Written::of_lines(&lines), "line"),
    };
    drop(lines);

    let mut said = Said::default();
    let inventory = match ipa_file::recognise(&written) {
        Some(cut) if !arpabet_file::is_arpabet(&written) => {
            ipa_file::read(&written, cut, &mut said)
        }
        _ => arpabet_file::read(&written, &mut said),
    };
    drop(written);
    match said.first_fault {
        Some((line, error)) if said.faults >= said.words.len() => {
            return Err(error.at(format_args!("{name}: {unit} {line}")));
        }
        Some((line, error)) => {
            let others = match said.faults - 1 {
                0 => String::new(),
                more => format!(", as are {more} more"),
            };
            messages::warn(format_args!("{name}: {unit} {line} is skipped{others}: {error}"));
        }
        None if said.words.is_empty() => {
            return Err(
                Error::new("no pronunciations; expected lines such as `cat K AE1 T`").at(name)
            );
        }
        None => {}
    }
    Ok((PronouncingDictionary::new(&said.words, &said.sounds), inventory))
}

/// A word and a pronunciation each, and the lines that gave none.
#[derive(Default)]
struct Said {
    words: Lines,
    sounds: Lines,
    faults: usize,
    first_fault: Option<(u64, Error)>,
}

impl Said {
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
