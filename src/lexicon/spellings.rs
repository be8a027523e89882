//! A dictionary's words as they are written.

use std::sync::OnceLock;

use super::WordId;
use crate::table::{Lines, Strings};

pub enum Spellings {
    Read(Lines),
    /// Nearly every program links the built-in words, so they take the smaller form. The other is
    /// made for a job that needs them all.
    Saved(Strings, OnceLock<Lines>),
}

impl Spellings {
    #[inline]
    pub fn count(&self) -> usize {
        match self {
            Spellings::Read(lines) => lines.len(),
            Spellings::Saved(strings, _) => strings.count(),
        }
    }

    #[inline(always)]
    pub fn get(&self, id: WordId) -> &[u8] {
        match self {
            Spellings::Read(lines) => lines.get(id),
            Spellings::Saved(strings, _) => strings.get(id),
        }
    }

    pub fn some(&self, ids: impl ExactSizeIterator<Item = WordId>) -> Lines {
        let mut some = Lines::default();
        match self {
            Spellings::Read(lines) => some.extend_from_rows(lines, ids),
            Spellings::Saved(strings, _) => strings.append_to(ids, &mut some),
        }
        some
    }

    pub fn lines(&self) -> &Lines {
        match self {
            Spellings::Read(lines) => lines,
            Spellings::Saved(strings, lines) => lines.get_or_init(|| strings.to_lines()),
        }
    }
}
