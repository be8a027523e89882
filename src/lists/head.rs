//! The first lines of a list, and the one decision about its format.

use super::{
    Affixes, Options, Reading, annotated, hunspell, json::Json, one_line, tabular,
    text::is_single_word, title::Title, words::Words,
};
use crate::{
    error::Result,
    stream::{Block, HEAD_LINES, Reader, content, json},
    table::Lines,
};

/// Fewer lines than usual are judged, once they have so many bytes.
const HEAD_BYTES: usize = 4 << 20;

/// Whole reads, and so perhaps more lines than are judged.
pub fn read(reader: &mut Reader, options: &Options) -> Result<Lines> {
    let (mut lines, mut block) = (Lines::default(), Block::default());
    while !is_eager(&lines, options) && judged(&lines) == lines.len() && reader.read(&mut block)? {
        lines.append(&block.lines)?;
    }
    Ok(lines)
}

/// Tries each format, from the one that is hardest to mistake.
pub fn decide(
    lines: &Lines,
    file: &str,
    options: &Options,
    affixes: Option<Affixes>,
) -> Result<Reading> {
    if is_eager(lines, options) {
        return Ok(Reading::new(Words::default(), &Title::default()));
    }
    let head = &Lines::from_iter(lines.iter().take(judged(lines)));
    if json::starts(head) {
        let reading = Reading::new(Json::new(options.clone()), &Title::default());
        return Ok(Reading { takes_long_lists: true, ..reading });
    }
    let title = &Title::ruled(head);
    let dictionary = hunspell::recognise(head, title, file, affixes, options);
    if let Some(reading) = dictionary.or_else(|| annotated::recognise(head, title, options)) {
        return Ok(reading);
    }
    if options.names_columns() {
        match tabular::with_named_columns(head, title, options) {
            Err(_) if options.columns_are_optional => {}
            reading => return reading,
        }
    }
    let one_line = one_line::recognise(head, title).filter(|_| head.len() == lines.len());
    let reading = one_line.or_else(|| tabular::recognise(head, title));
    Ok(reading.unwrap_or_else(|| Words::reading(head, title, annotated::advice(head, title))))
}

fn is_eager(lines: &Lines, options: &Options) -> bool {
    let starts_with_word = || content(lines).next().is_some_and(|(_, line)| is_single_word(line));
    options.eager && !options.names_columns() && starts_with_word()
}

/// The same number of lines however the reads were split.
fn judged(lines: &Lines) -> usize {
    let starts_in_head = |&at: &usize| at < 2 || lines.span(at - 1).start < HEAD_BYTES;
    (0..lines.len().min(HEAD_LINES)).take_while(starts_in_head).count()
}
