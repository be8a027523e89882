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
    Options, Reading,
    text::{most, word_count},
    title::Title,
};
use crate::{
    stream::{content, is_blank, is_comment},
    table::Lines,
};

const WITHOUT_AFFIXES: &str = "a hunspell dictionary with no .aff file of affixes beside it gives \
    only its stems; if it is a plain list, say --plain";

/// A dictionary starts with its length, and has an `.aff`, its name or its flags to show for it.
pub fn recognise(
    head: &Lines,
    title: &Title,
    file: &str,
    affixes: Option<Affixes>,
    options: &Options,
) -> Option<Reading> {
    let mut lines = content(head).skip_while(|&(at, line)| at < title.end && !is_length(line));
    let (first, line) = lines.next()?;
    let is_named = file.to_lowercase().trim_end_matches(".gz").ends_with(".dic");
    let is_dictionary = || {
        let flagged = lines.clone().filter(|(_, line)| line.contains(&b'/')).count();
        (is_named || 4 * flagged > lines.clone().count())
            && !most(lines, |(_, line)| is_length(line))
    };
    if affixes.is_none() && !(is_length(line) && is_dictionary()) {
        return None;
    }
    let end = if is_length(line) { below_notice(head, first + 1) } else { first };
    let doubt = (affixes.is_none() && !options.stems).then(|| WITHOUT_AFFIXES.to_owned());
    let options = Options { stems: options.stems || affixes.is_none(), ..options.clone() };
    Some(Reading::new(Forms::new(affixes.unwrap_or_default(), &options), &Title { end, doubt }))
}

/// Hunspell takes a line that starts with a tab or a slash for no word, and notices are written so.
fn below_notice(head: &Lines, start: usize) -> usize {
    let is_note = |line: &[u8]| match line {
        [b'\t' | b'/', ..] => true,
        [b' ', ..] if word_count(Entry::text(line)) > 1 => true,
        _ => is_blank(line) || is_comment(line),
    };
    // Where every line is indented, none is a note.
    (start..head.len()).find(|&at| !is_note(head.get(at))).unwrap_or(start)
}

/// Some have a second number, and a spreadsheet adds separators.
fn is_length(line: &[u8]) -> bool {
    line.trim_end_with(|c| ",;".contains(c))
        .fields()
        .all(|field| field.iter().all(u8::is_ascii_digit))
}
