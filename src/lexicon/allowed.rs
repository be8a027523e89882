//! The words that `-d`, `--level` and `--exclude` let through a selector.

use std::sync::Arc;

use super::Lexicon;

pub struct Allowed {
    /// It is given if it is a test.
    pub dictionary: Option<Arc<Lexicon>>,
    pub excluded: Lexicon,
}

impl Allowed {
    /// `key` is a buffer.
    pub fn has(&self, word: &[u8], key: &mut Vec<u8>) -> bool {
        self.has_key(self.excluded.folding().fold_in(word, key))
    }

    pub fn is_all(&self) -> bool {
        self.dictionary.is_none() && self.excluded.size() == 0
    }

    pub fn has_key(&self, key: &[u8]) -> bool {
        !self.excluded.contains(key) && self.dictionary.as_ref().is_none_or(|own| own.contains(key))
    }
}
