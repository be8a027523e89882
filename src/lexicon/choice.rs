//! The dictionary that a command line asks for, and loading it.

use std::cell::OnceCell;

use super::{Entries, Lexicon, list};
use crate::{
    error::{Error, Result},
    letters::Folding,
    stream::Source,
    table::Lines,
};

pub enum Origin {
    Builtin { level: Option<u8> },
    Lists(Vec<Source>),
}

pub struct Choice {
    pub origin: Origin,
    pub excluded: Vec<Source>,
    pub reading: list::Options,
    pub folding: Folding,
    excluded_words: OnceCell<Lines>,
}

impl Choice {
    pub fn new(
        origin: Origin,
        excluded: Vec<Source>,
        reading: list::Options,
        folding: Folding,
    ) -> Choice {
        Choice { origin, excluded, reading, folding, excluded_words: OnceCell::new() }
    }

    pub fn load(&self) -> Result<Lexicon> {
        self.load_or(Lexicon::builtin)
    }

    /// Like [`Choice::load`], with another way to get the built-in words.
    pub fn load_or(&self, builtin: fn(Folding) -> Lexicon) -> Result<Lexicon> {
        let Origin::Builtin { level } = self.origin else {
            return self.load_lists(Entries::append);
        };
        let mut lexicon = builtin(self.folding);
        lexicon.cut_at_level(level.unwrap_or(u8::MAX));
        self.without_excluded(lexicon)
    }

    /// Reads the lists, and indexes what `keep` copies from each batch of their entries.
    pub fn load_lists(
        &self,
        mut keep: impl FnMut(&mut Entries, &Entries) -> Result,
    ) -> Result<Lexicon> {
        let mut kept = Entries::default();
        for source in self.lists() {
            let mut list = list::List::open(source, self.reading)?;
            let mut count = 0;
            while let Some(entries) = list.next_entries()? {
                count += entries.words.len();
                keep(&mut kept, entries).map_err(|error| error.at(source.name()))?;
            }
            if count == 0 {
                return Err(
                    Error::new("the dictionary is empty: it has no words").at(source.name())
                );
            }
        }
        self.index(kept)
    }

    /// Makes a dictionary of `entries`, less the excluded words.
    pub fn index(&self, entries: Entries) -> Result<Lexicon> {
        self.without_excluded(Lexicon::new(entries, self.folding))
    }

    pub fn lists(&self) -> &[Source] {
        if let Origin::Lists(sources) = &self.origin { sources } else { &[] }
    }

    /// Whether loading twice gives the same words, and never waits for a pipe.
    pub fn can_reload(&self) -> bool {
        self.lists().iter().all(Source::is_regular_file)
    }

    /// The lists are read only once, since they may be pipes.
    pub fn excluded_words(&self) -> Result<&Lines> {
        if let Some(words) = self.excluded_words.get() {
            return Ok(words);
        }
        let mut words = Lines::default();
        for source in &self.excluded {
            let mut list = list::List::open(source, self.reading)?;
            while let Some(entries) = list.next_entries()? {
                words.append(&entries.words)?;
            }
        }
        Ok(self.excluded_words.get_or_init(|| words))
    }

    fn without_excluded(&self, mut lexicon: Lexicon) -> Result<Lexicon> {
        lexicon.exclude(self.excluded_words()?);
        Ok(lexicon)
    }
}
