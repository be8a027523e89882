//! The dictionary that a command line asks for, and loading it.

use std::{cell::OnceCell, sync::Arc};

use super::{Entries, EntryFeed, LETTERS, Lexicon, ListName, SavedKeys, builtin, sieve::Sieve};
use crate::{
    error::Result,
    letters::Folding,
    lists,
    stream::{Held, Input},
    table::Lines,
};

#[derive(Clone)]
pub struct DictionarySpec {
    pub lists: Vec<ListName>,
    /// It cuts those of the lists that have levels.
    pub level: Option<u8>,
    pub excluded: Vec<ListName>,
    pub reading: lists::Options,
    pub folding: Folding,
    excluded_words: OnceCell<Lines>,
}

impl DictionarySpec {
    pub fn new(
        lists: Vec<ListName>,
        level: Option<u8>,
        excluded: Vec<ListName>,
        reading: lists::Options,
        folding: Folding,
    ) -> DictionarySpec {
        DictionarySpec { lists, level, excluded, reading, folding, excluded_words: OnceCell::new() }
    }

    pub fn load(&self) -> Result<Lexicon> {
        self.load_with(&LETTERS)
    }

    /// See [`Lexicon::builtin_with`] for `keys`.
    pub fn load_with(&self, keys: &SavedKeys) -> Result<Lexicon> {
        if self.is_only(&builtin::ALL) {
            return self.without_excluded(Lexicon::of_all_lists(self.level, self.folding));
        }
        if !self.is_builtin_words() {
            let mut lexicon = self.index(self.entries()?)?;
            lexicon.is_of_builtin_lists = !self.lists.iter().any(ListName::is_file);
            return Ok(lexicon);
        }
        let mut lexicon = Lexicon::builtin_with(keys, self.folding);
        self.level.inspect(|&level| lexicon.cut_at_level(level));
        self.without_excluded(lexicon)
    }

    /// Whether [`DictionarySpec::load_anagrams_of`] can be used, and all be loaded after it: the
    /// lists must give the same words twice, and never wait for a pipe.
    pub fn can_sift(&self) -> bool {
        let can_reload =
            |list: &ListName| !matches!(list, ListName::File(file) if !file.is_regular_file());
        !self.is_builtin_words() && self.lists.iter().all(can_reload)
    }

    /// Keeps of the lists only the anagrams of `words`, which is far quicker than indexing all.
    pub fn load_anagrams_of(&self, words: &Lines) -> Result<Lexicon> {
        let mut sieve = Sieve::new(words, self.folding);
        let (mut kept, mut has_phrases) = (Lines::default(), false);
        self.feed().for_each(|batch| {
            has_phrases |= memchr::memchr(b' ', batch.words.text()).is_some();
            sieve.sift(&batch.words, &mut kept)
        })?;
        let mut lexicon = self.index(Entries::of(kept))?;
        lexicon.has_phrases = has_phrases;
        Ok(lexicon)
    }

    /// All that its lists give, with repeats and with the excluded words.
    pub fn entries(&self) -> Result<Entries> {
        if let [ListName::Builtin(only)] = self.lists[..] {
            return Ok(only.entries(self.level));
        }
        let mut all = Entries::default();
        self.feed().for_each(|batch| all.append(batch))?;
        Ok(all)
    }

    pub fn feed(&self) -> EntryFeed {
        EntryFeed::new(&self.lists, self.level, self.reading.clone())
    }

    /// Reads all of `input`, and makes a dictionary of its words.
    pub fn of_input(&self, input: Input) -> Result<Held<Arc<Lexicon>>> {
        let Held { words, records } = Held::read(input)?;
        Ok(Held { words: Arc::new(self.index(Entries::of(words))?), records })
    }

    /// Makes a dictionary of `entries`, less the excluded words.
    pub fn index(&self, entries: Entries) -> Result<Lexicon> {
        self.without_excluded(Lexicon::new(entries, self.folding))
    }

    /// The lists are read only once, since they may be pipes.
    pub fn excluded_words(&self) -> Result<&Lines> {
        if let Some(words) = self.excluded_words.get() {
            return Ok(words);
        }
        let mut words = Lines::default();
        let reading = lists::Options {
            score_column: None,
            columns_are_optional: true,
            ..self.reading.clone()
        };
        let mut lists = EntryFeed::new(&self.excluded, None, reading);
        lists.takes_empty_lists = true;
        lists.for_each(|batch| words.append(&batch.words))?;
        Ok(self.excluded_words.get_or_init(|| words))
    }

    pub fn excluded_lexicon(&self) -> Result<Lexicon> {
        Ok(Lexicon::new(Entries::of(self.excluded_words()?.clone()), self.folding))
    }

    pub fn is_only(&self, builtin: &builtin::Builtin) -> bool {
        matches!(self.lists[..], [ListName::Builtin(list)] if list.name == builtin.name)
    }

    fn is_builtin_words(&self) -> bool {
        self.is_only(&builtin::WORDS)
    }

    fn without_excluded(&self, mut lexicon: Lexicon) -> Result<Lexicon> {
        lexicon.exclude(self.excluded_words()?);
        Ok(lexicon)
    }
}
