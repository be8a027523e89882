//! Word lists as they are published: the word first, then perhaps a count or a definition, with
//! comments, and perhaps a title or a licence on top.

mod preamble;
mod row;
mod warnings;

use self::{
    row::{Format, content},
    warnings::FormatWarnings,
};
use crate::{
    error::Result,
    stream::{Block, Encoding, Reader, Source, trim},
    table::Lines,
    tuning,
};

/// A list's format is judged by this many lines: room for the longest licence, and entries.
const HEAD_LINES: usize = 2000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub encoding: Option<Encoding>,
    /// Each line is one entry, whatever it looks like.
    pub plain: bool,
    /// Whether `WORD;50` is a word as it stands, where it is not the format of the whole list.
    pub keeps_semicolons: bool,
    /// Someone may be waiting for each answer, so a list that starts with a bare word is taken
    /// for one of bare words without a look at the rest.
    pub eager: bool,
}

/// Some of a list's entries.
#[derive(Default)]
pub struct Listed {
    pub words: Lines,
    /// Empty if the list has none. Higher is commoner.
    pub scores: Vec<f64>,
}

pub struct List {
    reader: Reader,
    block: Block,
    options: Options,
    /// `None` until the head of the list has been read.
    format: Option<Format>,
    at_end: bool,
    warnings: FormatWarnings,
    entries: Listed,
}

impl List {
    pub fn open(source: &Source, options: Options) -> Result<List> {
        Ok(List::new(Reader::open(source, options.encoding)?, options))
    }

    pub fn new(reader: Reader, options: Options) -> List {
        let format = options.plain.then_some(Format::Plain);
        let (block, warnings, entries) = Default::default();
        List { reader, block, options, format, at_end: false, warnings, entries }
    }

    pub fn name(&self) -> &str {
        self.reader.name()
    }

    /// The next batch of entries. A list with scores comes as one, since its last line decides
    /// whether its numbers are scores; any other streams.
    pub fn next_entries(&mut self) -> Result<Option<&mut Listed>> {
        self.entries.words.clear();
        self.entries.scores.clear();
        let Some(format) = self.format else {
            self.read_head()?;
            return Ok(Some(&mut self.entries));
        };
        if self.at_end || !self.reader.read(&mut self.block)? {
            self.warnings.report(self.reader.name());
            return Ok(None);
        }
        let block = &self.block;
        if block.is_bare && format.keeps_bare_words() {
            self.warnings.note_bare_words(block.lines.len(), block.first_line);
            self.entries.words.append(&block.lines)?;
        } else {
            let rows = block.lines.iter().zip(block.first_line..);
            parse(rows, format, self.options, &mut self.entries, &mut self.warnings);
        }
        Ok(Some(&mut self.entries))
    }

    /// Decides the format, and parses the lines that it took to do so.
    fn read_head(&mut self) -> Result {
        let mut held = Lines::default();
        while held.len() < HEAD_LINES && !self.starts_eagerly(&held) && self.hold(&mut held)? {}
        let head: Vec<&[u8]> = held.iter().take(HEAD_LINES).collect();
        let (mut start, mut format) = match self.starts_eagerly(&held) {
            true => (0, Format::Words),
            false => preamble::examine(&head, self.reader.name(), &mut self.warnings),
        };
        if format.needs_every_line() {
            let prose_end = preamble::prose_end(&head);
            while self.hold(&mut held)? {}
            if !held.iter().skip(start).filter_map(content).all(|line| format.fits(line)) {
                start = if format.is_tabbed() { start } else { prose_end };
                format = format.without_scores();
            }
        }
        self.format = Some(format);
        let rows = held.iter().zip(1..).skip(start);
        parse(rows, format, self.options, &mut self.entries, &mut self.warnings);
        Ok(())
    }

    fn starts_eagerly(&self, held: &Lines) -> bool {
        self.options.eager
            && held.iter().take(HEAD_LINES).find_map(content).is_some_and(row::is_single_word)
    }

    /// Reads on into `held`, and says whether there was more.
    fn hold(&mut self, held: &mut Lines) -> Result<bool> {
        if !self.at_end {
            match self.reader.read(&mut self.block)? {
                true => held.append(&self.block.lines)?,
                false => self.at_end = true,
            }
        }
        Ok(!self.at_end)
    }
}

fn parse<'a>(
    rows: impl Iterator<Item = (&'a [u8], u64)>,
    format: Format,
    options: Options,
    entries: &mut Listed,
    warnings: &mut FormatWarnings,
) {
    for (line, number) in rows {
        if format == Format::Plain {
            // A tab would become a field break in the output.
            let spaced = trim(line).iter().map(|&byte| if byte == b'\t' { b' ' } else { byte });
            if spaced.len() > 0 {
                entries.words.push_with(|text| text.extend(spaced));
            }
        } else if row::is_bare_word(line) && format.keeps_bare_words() && tuning::shortcut() {
            warnings.note_bare_words(1, number);
            entries.words.push(line);
        } else if let Some(line) = content(line) {
            let (word, score) = format.parse(line, options.keeps_semicolons);
            warnings.note(format, line, &word, number);
            if !word.is_empty() {
                entries.words.push(&word);
                entries.scores.extend(score);
            }
        }
    }
}
