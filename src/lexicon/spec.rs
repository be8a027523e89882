//! The dictionary that a command line asks for, and loading it.

use std::{cell::OnceCell, path::Path};

use super::{
    Entries, LETTERS, Lexicon, SavedIndex,
    builtin::{self, Builtin},
    sieve::Sieve,
};
use crate::{
    error::{Error, Result},
    letters::Folding,
    lists::{self, List},
    stream::Source,
    table::Lines,
};

/// What stands on a command line where a list belongs.
#[derive(Clone)]
pub enum ListName {
    Builtin(&'static Builtin),
    File(Source),
}

impl ListName {
    /// `@name` is a built-in list, unless there is a file of that name.
    pub fn new(path: &Path) -> Result<ListName> {
        match path.to_str().filter(|text| text.starts_with('@')) {
            Some(name) if !name.contains('/') && path.symlink_metadata().is_err() => {
                Builtin::named(name).map(ListName::Builtin)
            }
            _ => Ok(ListName::File(Source::operand(path))),
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self, ListName::File(Source::Stdin))
    }

    pub fn is_file(&self) -> bool {
        matches!(self, ListName::File(_))
    }
}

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
    pub fn load_with(&self, keys: &SavedIndex) -> Result<Lexicon> {
        if !self.is_builtin_words() {
            let mut all = Entries::default();
            self.read_lists(|batch| all.append(batch))?;
            let mut lexicon = self.index(all)?;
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

    /// Keeps of the lists only the anagrams of `words`.
    pub fn load_anagrams_of(&self, words: &Lines) -> Result<Lexicon> {
        let mut sieve = Sieve::new(words, self.folding);
        self.load_sifted(|words, kept| sieve.sift(words, kept))
    }

    /// Keeps of the lists only the words that `sift` copies, which is far quicker than indexing all.
    pub fn load_sifted(
        &self,
        mut sift: impl FnMut(&Lines, &mut Lines) -> Result,
    ) -> Result<Lexicon> {
        let (mut kept, mut has_phrases) = (Lines::default(), false);
        self.read_lists(|batch| {
            has_phrases |= memchr::memchr(b' ', batch.words.text()).is_some();
            sift(&batch.words, &mut kept)
        })?;
        let mut lexicon = self.index(Entries::of(kept))?;
        lexicon.has_phrases = has_phrases;
        Ok(lexicon)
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
        for list in &self.excluded {
            read(list, None, &reading, |batch| words.append(&batch.words))?;
        }
        Ok(self.excluded_words.get_or_init(|| words))
    }

    fn is_builtin_words(&self) -> bool {
        matches!(self.lists[..], [ListName::Builtin(list)] if list.name == builtin::WORDS.name)
    }

    fn read_lists(&self, mut keep: impl FnMut(&Entries) -> Result) -> Result {
        for list in &self.lists {
            let mut count = 0;
            read(list, self.level, &self.reading, |batch| {
                count += batch.len();
                keep(batch)
            })?;
            if let (0, ListName::File(file)) = (count, list) {
                return Err(Error::new("the dictionary is empty: it has no words").at(file.name()));
            }
        }
        Ok(())
    }

    fn without_excluded(&self, mut lexicon: Lexicon) -> Result<Lexicon> {
        lexicon.exclude(self.excluded_words()?);
        Ok(lexicon)
    }
}

fn read(
    list: &ListName,
    level: Option<u8>,
    reading: &lists::Options,
    mut keep: impl FnMut(&Entries) -> Result,
) -> Result {
    let (mut list, mut batch) = match list {
        ListName::Builtin(list) => return keep(&list.entries(level)),
        ListName::File(file) => (List::open(file, reading.clone())?, Entries::default()),
    };
    while batch.read_from(&mut list)? {
        keep(&batch)?;
    }
    Ok(())
}
