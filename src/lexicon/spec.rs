//! The dictionary that a command line asks for, and loading it.

use std::{cell::OnceCell, sync::Arc};

use super::{Entries, EntryFeed, Lexicon, ListName, Offensive, builtin, sieve::Sieve};
use crate::{
    error::Result,
    letters::Folding,
    lists,
    stream::{Held, Input, messages},
    table::Lines,
};

/// The lists from which offensive words are left out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Nothing,
    /// A file that is being listed is the user's own text, and stays whole.
    BuiltinLists,
    AllLists,
}

#[derive(Clone)]
pub struct DictionarySpec {
    pub lists: Vec<ListName>,
    /// It cuts those of the lists that have levels.
    pub level: Option<u8>,
    pub excluded: Vec<ListName>,
    /// The lists whose counts stand in for the dictionary's own.
    pub counts: Vec<ListName>,
    pub reading: lists::Options,
    pub folding: Folding,
    screen: Screen,
    counted: OnceCell<Arc<Lexicon>>,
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
        let (counts, screen, counted, excluded_words) = Default::default();
        DictionarySpec {
            lists,
            level,
            excluded,
            counts,
            reading,
            folding,
            screen,
            counted,
            excluded_words,
        }
    }

    /// For a run that chooses among the entries for the user.
    pub fn screen(&mut self, screen: Screen) {
        self.screen = screen;
        messages::if_nothing("offensive words are never suggested; a full listing has every word");
    }

    /// The words that it leaves out of every list, as it does the excluded ones.
    pub fn screened_out(&self) -> Option<Offensive> {
        self.offensive().filter(|_| self.screen == Screen::AllLists || !self.has_file())
    }

    fn offensive(&self) -> Option<Offensive> {
        let are_asked_for = self.lists.iter().any(|list| list.is(&builtin::OFFENSIVE));
        (self.screen != Screen::Nothing && !are_asked_for)
            .then(|| Offensive::under(self.folding))?
    }

    pub fn load(&self) -> Result<Lexicon> {
        let mut lexicon = match self.is_builtin_words() {
            true => Lexicon::builtin(self.folding),
            false => Lexicon::new(self.entries()?, self.folding),
        };
        lexicon.is_of_builtin_lists = !self.has_file();
        if let Some(level) = self.level.filter(|_| lexicon.is_builtin()) {
            lexicon.cut_at_level(level);
        }
        if let Some(offensive) = self.screened_out() {
            lexicon.exclude(offensive.words());
        }
        self.with_counts(self.without_excluded(lexicon)?)
    }

    /// The lists of `--counts`, if there are any. They are read only once, since they may be pipes.
    pub fn counted(&self) -> Result<Option<Arc<Lexicon>>> {
        if !self.counts.is_empty() && self.counted.get().is_none() {
            let lists = DictionarySpec::new(
                self.counts.clone(),
                None,
                Vec::new(),
                self.reading.clone(),
                self.folding,
            );
            let lexicon = Arc::new(lists.load()?);
            self.counted.get_or_init(|| lexicon);
        }
        Ok(self.counted.get().cloned())
    }

    fn with_counts(&self, mut lexicon: Lexicon) -> Result<Lexicon> {
        if let Some(counts) = self.counted()? {
            lexicon.take_scores(&counts);
        }
        Ok(lexicon)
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
        let mut feed = EntryFeed::new(&self.lists, self.level, self.reading.clone());
        feed.offensive = self.offensive();
        feed
    }

    /// Reads all of `input`, and makes a dictionary of its words.
    pub fn of_input(&self, input: Input) -> Result<Held<Arc<Lexicon>>> {
        let Held { words, records } = Held::read(input)?;
        Ok(Held { words: Arc::new(self.with_counts(self.index(Entries::of(words))?)?), records })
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
        matches!(&self.lists[..], [only] if only.is(builtin))
    }

    pub fn has_file(&self) -> bool {
        self.lists.iter().any(ListName::is_file)
    }

    fn is_builtin_words(&self) -> bool {
        self.is_only(&builtin::WORDS)
    }

    fn without_excluded(&self, mut lexicon: Lexicon) -> Result<Lexicon> {
        lexicon.exclude(self.excluded_words()?);
        Ok(lexicon)
    }
}
