//! What the transformers have in common: a word goes in, and results come out, once each.

use crate::{error::Result, lexicon::Lexicon, table::Distinct};

pub trait Transformer {
    /// Adds the results for `word`. Without a `lexicon`, they need be neither words nor new.
    fn transform(
        &mut self,
        word: &[u8],
        lexicon: Option<&Lexicon>,
        results: &mut Results,
    ) -> Result;

    /// Why this dictionary will give no results, if that can be foreseen.
    fn advice(&self, _lexicon: &Lexicon) -> Option<String> {
        None
    }
}

/// One record's results, in order and without repeats.
#[derive(Default)]
pub struct Results {
    /// Each is its label, and then its words, all separated by tabs.
    rows: Distinct,
    row: Vec<u8>,
}

/// A result, which may have several words.
#[derive(Clone, Copy)]
pub struct Outcome<'a> {
    pub label: Option<&'a [u8]>,
    /// Separated by tabs.
    pub words: &'a [u8],
}

impl<'a> Outcome<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a [u8]> {
        self.words.split(|&byte| byte == b'\t')
    }
}

impl Results {
    pub fn add<'a>(&mut self, label: Option<&[u8]>, words: impl IntoIterator<Item = &'a [u8]>) {
        self.row.clear();
        self.row.extend_from_slice(label.unwrap_or_default());
        for word in words {
            self.row.push(b'\t');
            self.row.extend_from_slice(word);
        }
        self.rows.insert(&self.row);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.lines().is_empty()
    }

    /// Fails once there is more than can be held for one word.
    pub fn check_size(&self) -> Result {
        self.rows.check_size()
    }

    pub fn iter(&self) -> impl Iterator<Item = Outcome<'_>> {
        self.rows.lines().iter().filter_map(|row| {
            let tab = row.iter().position(|&byte| byte == b'\t')?;
            Some(Outcome { label: (tab > 0).then(|| &row[..tab]), words: &row[tab + 1..] })
        })
    }

    #[inline]
    pub fn clear(&mut self) {
        if !self.is_empty() {
            self.rows.clear();
        }
    }
}
