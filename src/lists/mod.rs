//! Word lists as they are published. A list's format is decided once, from its first lines, and
//! each format has a reader of its own.

mod annotated;
mod head;
mod hunspell;
mod json;
mod line;
mod number;
mod one_line;
mod preamble;
mod table;
mod words;

pub use self::{annotated::without_variant, hunspell::Affixes, table::Column};
use self::{
    head::{Decision, Head},
    words::Plain,
};
use crate::{
    error::Result,
    stream::{Block, Encoding, Reader, Source, messages},
    table::Lines,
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
    /// Give all the forms of a hunspell dictionary's stems.
    pub expands_affixes: bool,
    /// Whether `WORD;50` is a word as it stands, where it is not the format of the whole list.
    pub keeps_semicolons: bool,
    /// Someone may be waiting for each answer, so a list that starts with a bare word is taken
    /// for one of bare words without a look at the rest.
    pub eager: bool,
}

impl Options {
    fn names_columns(&self) -> bool {
        self.word_column.is_some() || self.score_column.is_some()
    }
}

/// Some of a list's entries.
#[derive(Default)]
pub struct Listed {
    pub words: Lines,
    /// Empty if the list has none. Higher is commoner, and NaN is none.
    pub scores: Vec<f64>,
}

impl Listed {
    #[inline]
    fn push(&mut self, word: &[u8], score: Option<f64>) {
        if !word.is_empty() {
            self.words.push(word);
            self.scores.extend(score);
        }
    }
}

/// The reader of one format.
trait Format: Send {
    fn read_line(&mut self, line: &[u8], number: u64, out: &mut Listed) -> Result;

    fn read_block(&mut self, block: &Block, out: &mut Listed) -> Result {
        read_each_line(self, block, out)
    }

    /// Gives some of what it has held back until the end, and says whether there is more.
    fn finish(&mut self, _out: &mut Listed) -> Result<bool> {
        Ok(false)
    }

    /// Once it has finished: why the list may have been meant otherwise than it was read.
    fn warning(&self) -> Option<String> {
        None
    }
}

fn read_each_line(format: &mut (impl Format + ?Sized), block: &Block, out: &mut Listed) -> Result {
    let mut lines = block.lines.iter().zip(block.first_line..);
    lines.try_for_each(|(line, number)| format.read_line(line, number, out))
}

pub struct List {
    reader: Reader,
    block: Block,
    options: Options,
    affixes: Option<Affixes>,
    /// `None` until the head of the list has been read.
    format: Option<Box<dyn Format>>,
    /// About the lines that were skipped on top.
    warning: Option<String>,
    is_finished: bool,
    entries: Listed,
}

impl List {
    pub fn open(source: &Source, options: Options) -> Result<List> {
        let affixes = if options.plain { None } else { Affixes::beside(source, &options)? };
        let encoding = options.encoding.or(affixes.as_ref().and_then(Affixes::encoding));
        Ok(List::new(Reader::open(source, encoding)?, options, affixes))
    }

    pub fn new(reader: Reader, options: Options, affixes: Option<Affixes>) -> List {
        let format = options.plain.then(|| Box::new(Plain) as Box<dyn Format>);
        let (block, entries) = Default::default();
        List { reader, block, options, affixes, format, warning: None, is_finished: false, entries }
    }

    pub fn name(&self) -> &str {
        self.reader.name()
    }

    /// The next batch of entries, which may be empty.
    pub fn next_entries(&mut self) -> Result<Option<&mut Listed>> {
        if self.is_finished {
            return Ok(None);
        }
        self.entries.words.clear();
        self.entries.scores.clear();
        self.read_on().map_err(|error| error.at(self.reader.name()))?;
        Ok(Some(&mut self.entries))
    }

    fn read_on(&mut self) -> Result {
        let Some(format) = &mut self.format else {
            let head = Head::read(&mut self.reader, &self.options)?;
            let Decision { format, entries, warning } =
                head.decide(&mut self.reader, &self.options, self.affixes.take())?;
            self.warning = warning;
            return self.format.insert(format).read_block(&entries, &mut self.entries);
        };
        if self.reader.read(&mut self.block)? {
            return format.read_block(&self.block, &mut self.entries);
        }
        self.is_finished = !format.finish(&mut self.entries)?;
        let warnings = Vec::from_iter(self.warning.clone().into_iter().chain(format.warning()));
        if self.is_finished && !warnings.is_empty() {
            messages::warn(format_args!("{}: {}", self.reader.name(), warnings.join("; ")));
        }
        Ok(())
    }
}
