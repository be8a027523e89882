//! A dictionary as the search for runs reads it.

use std::{borrow::Cow, iter};

use super::automaton::BREAK;
use crate::{
    english::Likelihood,
    lexicon::{Lexicon, WordId},
    table::{Lines, Trie},
};

pub struct Words<'a> {
    pub lexicon: &'a Lexicon,
    pub likelihood: &'a Likelihood,
    /// A break, and then the dictionary's letters.
    pub symbols: Lines,
    by_first_byte: Vec<Vec<usize>>,
    /// Whether a key has the breaks of its entry, which may be those that a pattern asks for.
    pub shows_breaks: bool,
}

impl<'a> Words<'a> {
    pub fn new(lexicon: &'a Lexicon, likelihood: &'a Likelihood, asks_for_breaks: bool) -> Self {
        let letters = lexicon.alphabet().iter().filter(|&letter| letter != BREAK);
        let symbols: Lines = iter::once(BREAK).chain(letters).collect();
        let mut by_first_byte = vec![Vec::new(); 256];
        symbols.iter().zip(0..).for_each(|(own, at)| by_first_byte[usize::from(own[0])].push(at));
        let has_breaks = |id| {
            !lexicon.word(id).iter().all(u8::is_ascii_alphanumeric)
                && lexicon.folding().fold_words(lexicon.word(id)).contains(&BREAK[0])
        };
        let shows_breaks =
            asks_for_breaks && !lexicon.is_builtin() && lexicon.ids().any(has_breaks);
        Words { lexicon, likelihood, symbols, by_first_byte, shows_breaks }
    }

    #[inline]
    pub fn symbols_from(&self, first_byte: u8) -> impl Iterator<Item = usize> {
        self.by_first_byte[usize::from(first_byte)].iter().copied()
    }

    pub fn trie_of(&self, ids: impl Iterator<Item = WordId>) -> Trie {
        let keys = Vec::from_iter(ids.map(|id| self.key(id)));
        Trie::new(keys.iter().map(|key| &key[..]))
    }

    /// The `count` likeliest entries, likeliest first.
    pub fn likeliest(&self, count: usize) -> Vec<WordId> {
        // The built-in words are in the order of their levels.
        let worth_trying = if self.lexicon.is_builtin() { 3 * count } else { usize::MAX };
        let (ids, mut key) = (self.lexicon.ids().take(worth_trying), Vec::new());
        let mut ids = Vec::from_iter(ids);
        ids.sort_by_cached_key(|&id| self.likelihood.entry(id, &mut key).cost);
        ids.truncate(count);
        ids
    }

    /// Replaces `ids` with the entries that have this `key`.
    pub fn spellings(&self, key: &[u8], ids: &mut Vec<WordId>) {
        ids.clear();
        if !self.shows_breaks {
            return self.lexicon.spellings(key, ids);
        }
        self.lexicon.spellings(&self.lexicon.folding().fold(key), ids);
        ids.retain(|&id| *self.key(id) == *key);
    }

    fn key(&self, id: WordId) -> Cow<'a, [u8]> {
        match self.shows_breaks {
            true => self.lexicon.folding().fold_words(self.lexicon.word(id)).into(),
            false => self.lexicon.key(id).into(),
        }
    }
}
