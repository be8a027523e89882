//! The dictionary that a command line asks for, and loading it.

use std::cell::OnceCell;

use super::{Entries, LETTERS, Lexicon, Saved, sieve::Sieve};
use crate::{
    error::{Error, Result},
    letters::Folding,
    lists::{self, List, Listed},
    stream::Source,
    table::Lines,
};

pub enum Origin {
    Builtin { level: Option<u8> },
    Lists(Vec<Source>),
}

pub struct DictionarySpec {
    pub origin: Origin,
    pub excluded: Vec<Source>,
    pub reading: lists::Options,
    pub folding: Folding,
    excluded_words: OnceCell<Lines>,
}

impl DictionarySpec {
    pub fn new(
        origin: Origin,
        excluded: Vec<Source>,
        reading: lists::Options,
        folding: Folding,
    ) -> DictionarySpec {
        DictionarySpec { origin, excluded, reading, folding, excluded_words: OnceCell::new() }
    }

    pub fn load(&self) -> Result<Lexicon> {
        self.load_with(&LETTERS)
    }

    /// See [`Lexicon::builtin_with`] for `keys`.
    pub fn load_with(&self, keys: &Saved) -> Result<Lexicon> {
        let Origin::Builtin { level } = self.origin else {
            return self.load_lists(Entries::append);
        };
        let mut lexicon = Lexicon::builtin_with(keys, self.folding);
        level.inspect(|&level| lexicon.cut_at_level(level));
        self.without_excluded(lexicon)
    }

    /// Whether [`DictionarySpec::load_anagrams_of`] can be used, and all be loaded after it: the
    /// lists must give the same words twice, and never wait for a pipe.
    pub fn can_sift(&self) -> bool {
        !self.lists().is_empty() && self.lists().iter().all(Source::is_regular_file)
    }

    /// Keeps of the lists only the anagrams of `words`, which is far quicker than indexing all.
    pub fn load_anagrams_of(&self, words: &Lines) -> Result<Lexicon> {
        let (mut sieve, mut has_phrases) = (Sieve::new(words, self.folding), false);
        let mut lexicon = self.load_lists(|kept, batch| {
            has_phrases |= memchr::memchr(b' ', batch.words.text()).is_some();
            sieve.sift(&batch.words, &mut kept.words)
        })?;
        lexicon.has_phrases = has_phrases;
        Ok(lexicon)
    }

    /// Makes a dictionary of `entries`, less the excluded words.
    pub fn index(&self, entries: Entries) -> Result<Lexicon> {
        self.without_excluded(Lexicon::new(entries, self.folding))
    }

    pub fn lists(&self) -> &[Source] {
        if let Origin::Lists(sources) = &self.origin { sources } else { &[] }
    }

    /// The lists are read only once, since they may be pipes.
    pub fn excluded_words(&self) -> Result<&Lines> {
        if let Some(words) = self.excluded_words.get() {
            return Ok(words);
        }
        let mut words = Lines::default();
        for source in &self.excluded {
            let mut list = List::open(source, self.reading)?;
            while let Some(entries) = list.next_entries()? {
                words.append(&entries.words)?;
            }
        }
        Ok(self.excluded_words.get_or_init(|| words))
    }

    /// Reads the lists, and indexes what `keep` copies from each batch of their entries.
    fn load_lists(&self, mut keep: impl FnMut(&mut Entries, &Listed) -> Result) -> Result<Lexicon> {
        let mut kept = Entries::default();
        for source in self.lists() {
            let mut list = List::open(source, self.reading)?;
            let mut count = 0;
            while let Some(entries) = list.next_entries()? {
                count += entries.words.len();
                keep(&mut kept, entries)?;
            }
            if count == 0 {
                return Err(
                    Error::new("the dictionary is empty: it has no words").at(source.name())
                );
            }
        }
        self.index(kept)
    }

    fn without_excluded(&self, mut lexicon: Lexicon) -> Result<Lexicon> {
        lexicon.exclude(self.excluded_words()?);
        Ok(lexicon)
    }
}
