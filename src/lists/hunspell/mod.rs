//! Hunspell's dictionaries: a `.dic` of stems with flags, and an `.aff` that says what those mean.

mod aff;
mod flags;
mod forms;
mod rule;

use bstr::ByteSlice;

pub use self::aff::Affixes;
use self::{flags::Flags, forms::Forms};
use super::{
    Format, Listed, Options,
    line::{content, most, tidy},
    preamble,
};
use crate::error::{Result, bail};

/// If this is a hunspell dictionary, which starts with its length, the line after that and after
/// the notice that may follow it.
pub fn start(head: &[&[u8]], file: &str) -> Option<usize> {
    let top = if is_length(head.iter().find_map(|line| content(line))?) {
        0
    } else {
        preamble::prose_end(head)
    };
    let length = top + head[top..].iter().position(|line| content(line).is_some())?;
    let below = &head[length + 1..];
    let is_named = file.to_lowercase().trim_end_matches(".gz").ends_with(".dic");
    let has_flags =
        below.iter().filter_map(|line| content(line)).any(|entry| entry.contains(&b'/'));
    let is_notice = |line: &[u8]| content(line).is_none() || matches!(line[0], b'\t' | b' ' | b'/');
    // Where every line is indented, none is a notice.
    let notice = below.iter().position(|line| !is_notice(line));
    let is_indented = most(below, |line| line.starts_with(b" ")) && notice.is_none();
    (content(head[length]).is_some_and(is_length)
        && (notice.is_some() || is_indented)
        && (is_named || has_flags))
        .then(|| length + 1 + notice.unwrap_or(0))
}

fn is_length(line: &[u8]) -> bool {
    line.trim_end_with(|c| ",;".contains(c)).iter().all(u8::is_ascii_digit)
}

/// The entries that are words as they stand.
pub struct Stems(Affixes);

impl Stems {
    pub fn reader(affixes: Option<Affixes>, options: &Options) -> Result<Box<dyn Format>> {
        match affixes {
            Some(affixes) if options.expands_affixes => Ok(Box::new(Forms::new(affixes))),
            None if options.expands_affixes => {
                bail!("--affixes needs the .aff file beside the .dic")
            }
            _ => Ok(Box::new(Stems(affixes.unwrap_or_default()))),
        }
    }
}

impl Format for Stems {
    fn read_line(&mut self, line: &[u8], number: u64, out: &mut Listed) -> Result {
        let Stems(affixes) = self;
        if let Some(Entry { stem, flags }) = Entry::parse(line, number, affixes)?
            && affixes.stands_alone(&stem, &flags)
        {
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

struct Entry {
    stem: String,
    flags: Flags,
}

impl Entry {
    /// Reads `stem/FLAGS po:noun`.
    fn parse(line: &[u8], number: u64, affixes: &Affixes) -> Result<Option<Entry>> {
        let Some(line) = content(line) else { return Ok(None) };
        let starts_fields =
            |&at: &usize| matches!(line[at..], [b'\t', ..] | [b' ', _, _, b':', ..]);
        let line = tidy(&line[..(0..line.len()).find(starts_fields).unwrap_or(line.len())], false);
        let slash = (1..line.len()).find(|&at| line[at] == b'/' && line[at - 1] != b'\\');
        let (stem, flags) = slash.map_or((&line[..], &[][..]), |at| (&line[..at], &line[at + 1..]));
        let flags = affixes.flags(&flags.fields().next().unwrap_or_default().to_str_lossy());
        let flags = flags.map_err(|error| error.after(format_args!("line {number}")))?;
        Ok(Some(Entry { stem: tidy(stem, false).to_str_lossy().replace("\\/", "/"), flags }))
    }
}
