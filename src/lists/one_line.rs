//! A list that is one line of words between commas.

use bstr::ByteSlice;

use super::{
    Format, Listed, Reading,
    number::is_number,
    text::{is_single_word, most, word_count},
    title::Title,
    words::Words,
};
use crate::{
    error::Result,
    stream::{Block, RowReader, content, unquoted},
    table::Lines,
};

/// No phrase has so many short parts between commas.
const MANY_PARTS: usize = 5;

pub fn recognise(head: &Lines, title: &Title) -> Option<Reading> {
    let mut lines = content(head).filter(|&(at, _)| at >= title.end);
    let (Some((_, line)), None) = (lines.next(), lines.next()) else { return None };
    let mut reader = RowReader::new(",");
    let parts = Vec::from_iter(reader.cut(line).filled());
    let are_many = parts.len() >= MANY_PARTS && most(&parts, |part| word_count(part) <= 2);
    let has_number = parts.iter().any(|part| is_number(part));
    let are_words =
        parts.len() == 2 && !line.contains(&b' ') && parts.iter().all(|part| is_single_word(part));
    if parts.len() < 3 && !are_words || line.contains(&b'\t') || has_number && !are_many {
        return None;
    }
    // Phrases hold commas too, but with a space after each.
    let is_quoted =
        line.split_str(",").all(|part| unquoted(part).is_some() || part.ends_with(b"'"));
    if are_many || is_quoted || !line.contains_str(", ") || line.ends_with(b",") {
        return Some(Reading { takes_long_lists: true, ..Reading::new(OneLine, title) });
    }
    let advice = "if commas part the entries, end the line with one";
    Some(Words::reading(head, title, (parts.len() > 2).then_some(advice)))
}

struct OneLine;

impl Format for OneLine {
    fn read(&mut self, block: &Block, out: &mut Listed) -> Result {
        for (_, line) in content(&block.lines) {
            for cell in RowReader::new(",").cut(line).filled() {
                // Programmers quote with apostrophes too.
                out.push(if let [b'\'', word @ .., b'\''] = cell { word } else { cell }, None);
            }
        }
        Ok(())
    }
}
