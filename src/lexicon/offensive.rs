//! The words that no program suggests.

use super::{Entries, Lexicon, builtin};
use crate::{letters::Folding, table::Lines};

pub struct Offensive(Lexicon);

impl Offensive {
    /// `None` for another language, in which the same letters make harmless words.
    pub fn under(folding: Folding) -> Option<Offensive> {
        let words = || Lexicon::new(builtin::OFFENSIVE.entries(None), Folding::STANDARD);
        folding.language().is_none_or(|language| language.is_english()).then(|| Offensive(words()))
    }

    pub fn words(&self) -> &Lines {
        self.0.as_ref()
    }

    /// `key` is a buffer.
    pub fn has(&self, entry: &[u8], key: &mut Vec<u8>) -> bool {
        self.0.contains(Folding::STANDARD.fold_in(entry, key))
    }

    /// Whether some letters start with one of them.
    pub fn starts<'a>(&self, letters: impl Iterator<Item = &'a [u8]>) -> bool {
        let trie = self.0.trie();
        let mut prefixes = letters.scan(trie.root(), |prefix, letter| {
            *prefix = trie.walk(*prefix, &Folding::STANDARD.fold(letter))?;
            Some(*prefix)
        });
        prefixes.any(|prefix| trie.is_whole(prefix))
    }

    pub fn strip(&self, entries: Entries) -> Entries {
        let mut key = Vec::new();
        entries.except((0..entries.len()).filter(|&id| self.has(entries.words.get(id), &mut key)))
    }
}
