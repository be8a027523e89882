//! Hunspell's dictionaries: a `.dic` of stems with flags, and an `.aff` that says what those mean.

mod aff;
mod entry;
mod flags;
mod forms;
mod rule;

use bstr::ByteSlice;

pub use self::aff::Affixes;
use self::{entry::Entry, forms::Forms};
use super::{
    Format, Listed, Options,
    line::{content, most, word_count},
    preamble::Preamble,
};
use crate::{
    error::{Result, bail},
    table::Distinct,
};

/// If this is a hunspell dictionary, which starts with its length, the lines down to that and to the
/// notice that may follow it.
pub fn notice(head: &[&[u8]], preamble_end: usize, file: &str) -> Option<Preamble> {
    let top = if is_length(head.iter().find_map(|line| content(line))?) { 0 } else { preamble_end };
    let length = top + head[top..].iter().position(|line| content(line).is_some())?;
    let below = &head[length + 1..];
    let mut entries = below.iter().filter_map(|line| content(line));
    let is_named = file.to_lowercase().trim_end_matches(".gz").ends_with(".dic");
    let is_dictionary = content(head[length]).is_some_and(is_length)
        && !most(entries.clone(), is_length)
        && (is_named || entries.any(|entry| entry.contains(&b'/')));
    // Hunspell takes a line that starts with a tab or a slash for no word.
    let is_comment = |line: &[u8]| content(line).is_none() || matches!(line[0], b'\t' | b'/');
    let is_note =
        |line: &[u8]| is_comment(line) || line[0] == b' ' && word_count(Entry::text(line)) > 1;
    // Where every line is indented, none is a note.
    let notes = below.iter().position(|line| !is_note(line)).unwrap_or(0);
    let is_sure = notes == 0
        || below[..notes].iter().any(|line| line.starts_with(b"\t"))
        || below[..notes].iter().all(|line| is_comment(line));
    let end = length + 1 + notes;
    (is_dictionary && below.iter().any(|line| content(line).is_some()))
        .then_some(Preamble { end, sure_end: if is_sure { end } else { length + 1 } })
}

/// Some have a second number, and a spreadsheet adds separators.
fn is_length(line: &[u8]) -> bool {
    line.trim_end_with(|c| ",;".contains(c))
        .fields()
        .all(|field| field.iter().all(u8::is_ascii_digit))
}

/// The entries that are words as they stand.
#[derive(Default)]
pub struct Stems {
    affixes: Affixes,
    /// Of two entries for a stem, the first decides whether it is a word.
    forbidden: Distinct,
}

impl Stems {
    pub fn reader(affixes: Option<Affixes>, options: &Options) -> Result<Box<dyn Format>> {
        match affixes {
            Some(affixes) if options.expands_affixes => Ok(Box::new(Forms::new(affixes))),
            None if options.expands_affixes => {
                bail!("--affixes needs the .aff file beside the .dic")
            }
            _ => Ok(Box::new(Stems { affixes: affixes.unwrap_or_default(), ..Stems::default() })),
        }
    }
}

impl Format for Stems {
    fn read_line(&mut self, line: &[u8], number: u64, out: &mut Listed) -> Result {
        let Stems { affixes, forbidden } = self;
        let Some(Entry { stem, flags }) = Entry::parse(line, number, affixes)? else {
            return Ok(());
        };
        if affixes.forbids(&flags) {
            forbidden.lines().check_room(stem.len())?;
            forbidden.insert(stem.as_bytes());
        } else if affixes.stands_alone(&stem, &flags) && !forbidden.contains(stem.as_bytes()) {
            out.push(affixes.written(&stem).as_bytes(), None);
        }
        Ok(())
    }

    fn warning(&self) -> Option<String> {
        Some(
            "a hunspell dictionary: only its stems are read; `wordlist --affixes` prints all forms"
                .into(),
        )
    }
}
