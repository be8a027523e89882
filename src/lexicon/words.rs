//! A dictionary in memory. A word is known by its place in it.

use crate::{
    error::Result,
    letters::{Folding, letters},
    table::{Bytes, Index, Lines, Stored, stored},
};

/// Lower ids come first in dictionary order.
pub type WordId = usize;

/// Words as their list spells them, with what it says of how common they are.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    pub words: Lines,
    pub weights: Weights,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Weights {
    #[default]
    None,
    /// SCOWL's levels, in ascending order. Lower is commoner.
    Levels(Bytes),
    /// Higher is commoner. NaN for the words of a list without scores that was read beside one
    /// with them.
    Scores(Vec<f64>),
}

impl Entries {
    pub fn append(&mut self, more: &Entries) -> Result {
        if !matches!((&self.weights, &more.weights), (Weights::None, Weights::None)) {
            let mut scores = match std::mem::take(&mut self.weights) {
                Weights::Scores(scores) => scores,
                _ => vec![f64::NAN; self.words.len()],
            };
            scores.extend((0..more.words.len()).map(|id| more.score(id).unwrap_or(f64::NAN)));
            self.weights = Weights::Scores(scores);
        }
        self.words.append(&more.words)
    }

    pub fn level(&self, id: WordId) -> Option<u8> {
        if let Weights::Levels(levels) = &self.weights { Some(levels[id]) } else { None }
    }

    pub fn score(&self, id: WordId) -> Option<f64> {
        let Weights::Scores(scores) = &self.weights else { return None };
        Some(scores[id]).filter(|score| !score.is_nan())
    }
}

/// Only the built-in lists are stored, and those have levels.
impl Stored for Entries {
    fn save(&self, image: &mut Vec<u8>) {
        let Weights::Levels(levels) = &self.weights else { panic!("stored words need levels") };
        self.words.save(image);
        levels.save(image);
    }

    fn take(image: &mut &'static [u8]) -> Entries {
        Entries { words: Lines::take(image), weights: Weights::Levels(Bytes::take(image)) }
    }
}

/// What it takes to find words under one folding.
pub struct Keys {
    /// Empty if every word is its own key.
    folded: Lines,
    index: Index,
    /// The letters that occur, in order. Empty unless it was stored.
    alphabet: Lines,
}
stored!(Keys { folded, index, alphabet });

#[derive(Default)]
pub struct LookupBuffers {
    hashes: Vec<u64>,
    rows: Vec<usize>,
}

pub struct Lexicon {
    entries: Entries,
    folding: Folding,
    keys: Keys,
    /// Words from here on are past the chosen level.
    end: WordId,
    /// Words that are excluded, repeated or without letters. Empty if there is none.
    hidden: Vec<bool>,
}

impl Lexicon {
    /// Indexes `entries`. Of a repeated spelling, the first counts.
    pub fn new(mut entries: Entries, folding: Folding) -> Lexicon {
        let words = &entries.words;
        let mut folded = Lines::default();
        if !folding.keeps_all(words) {
            folding.fold_all(words, &mut folded);
        }
        let keys = if folded.is_empty() { words } else { &folded };
        let mut hidden = Vec::new();
        let mut hide = |id: WordId| {
            hidden.resize(words.len(), false);
            hidden[id] = true;
        };
        let index = Index::of_firsts(keys, words, |id, first| {
            hide(id);
            if let Weights::Scores(scores) = &mut entries.weights {
                scores[first] = scores[first].max(scores[id]);
            }
        });
        index.find(keys, b"").for_each(hide);
        let keys = Keys { folded, index, alphabet: Lines::default() };
        Lexicon { hidden, ..Lexicon::with_keys(entries, folding, keys) }
    }

    /// `keys` must have come from [`Lexicon::into_keys`], for the same words and folding.
    pub fn with_keys(entries: Entries, folding: Folding, keys: Keys) -> Lexicon {
        let end = entries.words.len();
        Lexicon { entries, folding, keys, end, hidden: Vec::new() }
    }

    pub fn into_keys(self) -> Keys {
        Keys { alphabet: self.alphabet(), ..self.keys }
    }

    pub fn cut_at_level(&mut self, level: u8) {
        if let Weights::Levels(levels) = &self.entries.weights {
            self.end = levels.partition_point(|&each| each <= level);
        }
    }

    /// Takes out every spelling of `words`.
    pub fn exclude(&mut self, words: &Lines) {
        let mut key = Vec::new();
        for word in words.iter() {
            let ids: Vec<WordId> = self.find(self.folding.fold_in(word, &mut key)).collect();
            for id in ids {
                self.hidden.resize(self.entries.words.len(), false);
                self.hidden[id] = true;
            }
        }
    }

    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// Every entry by id, including those that [`Lexicon::has`] denies.
    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    /// The folded form of every entry.
    #[inline]
    pub fn keys(&self) -> &Lines {
        if self.keys.folded.is_empty() { &self.entries.words } else { &self.keys.folded }
    }

    #[inline]
    pub fn word(&self, id: WordId) -> &[u8] {
        self.entries.words.get(id)
    }

    #[inline]
    pub fn key(&self, id: WordId) -> &[u8] {
        self.keys().get(id)
    }

    #[inline]
    pub fn has(&self, id: WordId) -> bool {
        id < self.end && self.hidden.get(id) != Some(&true)
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> {
        (0..self.end).filter(|&id| self.has(id))
    }

    /// The spellings of a folded word, last first.
    #[inline]
    pub fn find(&self, key: &[u8]) -> impl Iterator<Item = WordId> {
        self.keys.index.find(self.keys(), key).filter(|&id| self.has(id))
    }

    /// Appends the spellings of a folded word, in dictionary order.
    #[inline]
    pub fn spellings(&self, key: &[u8], ids: &mut Vec<WordId>) {
        let start = ids.len();
        self.find(key).for_each(|id| ids.push(id));
        ids[start..].reverse();
    }

    #[inline]
    pub fn contains(&self, key: &[u8]) -> bool {
        self.find(key).next().is_some()
    }

    /// Visits the spellings of each of `keys` in turn. That is much quicker than a lookup at a
    /// time, since the cache misses overlap.
    pub fn look_up_all(
        &self,
        keys: &Lines,
        buffers: &mut LookupBuffers,
        mut visit: impl FnMut(WordId),
    ) {
        let LookupBuffers { hashes, rows } = buffers;
        hashes.clear();
        hashes.extend(keys.hashes());
        let (index, own_keys) = (&self.keys.index, self.keys());
        index.warm(hashes, rows, &[own_keys, &self.entries.words]);
        for (at, &hash) in hashes.iter().enumerate() {
            rows.clear();
            rows.extend(
                index
                    .candidates(hash)
                    .filter(|&id| own_keys.is_equal(id, keys, at) && self.has(id)),
            );
            rows.iter().rev().for_each(|&id| visit(id));
        }
    }

    /// The letters of the folded words, in order.
    pub fn alphabet(&self) -> Lines {
        if !self.keys.alphabet.is_empty() {
            return self.keys.alphabet.clone();
        }
        let mut ascii = [false; 128];
        let mut others = hashbrown::HashSet::new();
        for letter in letters(self.keys().text()) {
            match letter {
                &[byte @ 0..0x80] => ascii[usize::from(byte)] = true,
                // Under --exact a line can start with a mark, which joins the line feed.
                _ => drop(others.insert(letter.strip_prefix(b"\n").unwrap_or(letter))),
            }
        }
        ascii[usize::from(b'\n')] = false;
        let ascii: Vec<u8> = (0..128).filter(|&byte| ascii[usize::from(byte)]).collect();
        let mut alphabet: Vec<&[u8]> = ascii.chunks(1).chain(others).collect();
        alphabet.sort_unstable();
        alphabet.into_iter().collect()
    }
}
