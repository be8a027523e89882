//! One line of a `.dic` file: `stem/FLAGS po:noun`.

use bstr::ByteSlice;

use super::{aff::Affixes, flags::Flags};
use crate::{
    error::Result,
    stream::{is_blank, is_comment, trim, unquoted},
};

pub struct Entry {
    pub stem: String,
    pub flags: Flags,
}

impl Entry {
    pub fn parse(line: &[u8], number: u64, affixes: &Affixes) -> Result<Option<Entry>> {
        let text = Entry::text(line);
        if is_blank(text) || is_comment(text) {
            return Ok(None);
        }
        let unquoted = unquoted(text);
        let text = unquoted.as_deref().unwrap_or(text);
        let slash = (1..text.len()).find(|&at| text[at] == b'/' && text[at - 1] != b'\\');
        let (stem, flags) = slash.map_or((text, &[][..]), |at| (&text[..at], &text[at + 1..]));
        let (stem, flags) = match affixes.flags(flags.fields().next().unwrap_or_default()) {
            Ok(flags) => (stem, flags),
            // As in Danish "A/S", the quotes make the slash part of the word.
            Err(_) if unquoted.is_some() => (text, Flags::new()),
            Err(error) => return Err(error.after(format_args!("line {number}"))),
        };
        let stem = trim(stem).to_str_lossy().replace("\\/", "/");
        Ok(Some(Entry { stem: affixes.without_ignored(stem), flags }))
    }

    /// A line without the fields that describe its word. It may have nothing else.
    pub fn text(line: &[u8]) -> &[u8] {
        let indent = line.iter().take_while(|&&byte| byte == b'\t').count();
        let line = &line[indent..];
        let starts_fields =
            |&at: &usize| matches!(line[at..], [b'\t', ..] | [b' ', _, _, b':', ..]);
        trim(&line[..(0..line.len()).find(starts_fields).unwrap_or(line.len())])
    }
}
