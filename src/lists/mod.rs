//! Word lists as they are published. A list's format is decided once, from its first lines, and
//! each format has a reader of its own.

mod annotated;
mod format;
mod head;
mod hunspell;
mod json;
mod number;
mod one_line;
mod tabular;
mod text;
mod title;
mod words;

pub use self::{annotated::without_variant, format::Listed, hunspell::Affixes, tabular::Column};
use self::{
    format::{Format, Reading},
    words::Plain,
};
use crate::{
    error::{Error, Result},
    stream::{Block, Encoding, Reader, Source},
};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub encoding: Option<Encoding>,
    /// Each line is one entry, whatever it looks like.
    pub plain: bool,
    pub word_column: Option<Column>,
    pub score_column: Option<Column>,
    /// A list that lacks those columns is read as if they were not named.
    pub columns_are_optional: bool,
    /// A hunspell dictionary gives its stems, and not all their forms.
    pub stems: bool,
    /// The entries are printed as they come, so there may be any number.
    pub is_streamed: bool,
    /// Someone may be waiting for each answer, so a list that starts with a bare word is taken
    /// for one of bare words without a look at the rest.
    pub eager: bool,
}

impl Options {
    fn names_columns(&self) -> bool {
        self.word_column.is_some() || self.score_column.is_some()
    }
}

pub struct List {
    reader: Reader,
    block: Block,
    options: Options,
    affixes: Option<Affixes>,
    /// `None` until the head of the list has been read.
    format: Option<Box<dyn Format>>,
    /// In the head. It waits for the entries before it.
    fault: Option<Error>,
    is_finished: bool,
    entries: Listed,
}

impl List {
    pub fn open(source: &Source, options: Options) -> Result<List> {
        let affixes = if options.plain { None } else { Affixes::beside(source, &options)? };
        let encoding = options.encoding.or(affixes.as_ref().and_then(|own| own.encoding));
        Ok(List::new(Reader::open(source, encoding)?, options, affixes))
    }

    pub fn new(reader: Reader, options: Options, affixes: Option<Affixes>) -> List {
        let format = options.plain.then(|| Box::new(Plain) as Box<dyn Format>);
        let (block, entries) = Default::default();
        List { reader, block, options, affixes, format, fault: None, is_finished: false, entries }
    }

    pub fn name(&self) -> &str {
        self.reader.name()
    }

    /// The next batch of entries, which may be empty.
    pub fn next_entries(&mut self) -> Result<Option<&mut Listed>> {
        if self.is_finished {
            self.entries.give_warnings(self.reader.name());
            return Ok(None);
        }
        self.entries.words.clear();
        self.entries.scores.clear();
        self.read_on().map_err(|error| error.at(self.reader.name()))?;
        Ok(Some(&mut self.entries))
    }

    fn read_on(&mut self) -> Result {
        let Some(format) = &mut self.format else { return self.read_head() };
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        if self.reader.read(&mut self.block)? {
            return format.read(&self.block, &mut self.entries);
        }
        self.is_finished = !format.finish(&mut self.entries)?;
        Ok(())
    }

    /// What a line may hold depends on the format, so the head is checked once that is known.
    fn read_head(&mut self) -> Result {
        let reader = &mut self.reader;
        (reader.takes_long_lists, reader.takes_faulty_text) = (true, true);
        let mut lines = head::read(reader, &self.options)?;
        let reading = head::decide(&lines, reader.name(), &self.options, self.affixes.take());
        reader.takes_long_lists = reading.as_ref().is_ok_and(|own| own.takes_long_lists);
        reader.takes_faulty_text = reading.as_ref().is_ok_and(|own| own.takes_faulty_text);
        self.fault = reader.recheck(&mut lines).err();

        let Reading { format, start, doubts, .. } =
            reading.map_err(|error| self.fault.take().unwrap_or(error))?;
        self.entries.doubts = doubts;
        let mut block = Block { first_line: start as u64 + 1, ..Block::default() };
        block.lines.extend_from(&lines, start.min(lines.len())..lines.len());
        self.format.insert(format).read(&block, &mut self.entries)
    }
}
