//! A dictionary in memory, with the indexes that queries have needed so far.

use std::sync::OnceLock;

use bstr::ByteSlice;

use super::{Entries, LetterSets, Wanted, Weights, WordId, alphabet::alphabet_of, builtin};
use crate::{
    letters::{Folding, has_apostrophe, letter_sum},
    table::{Deferred, Distinct, Image, Index, Lines, Stored, Trie, stored},
};

/// See [`Lexicon::trie_of_starts`].
pub const START: usize = 4;

pub struct Lexicon {
    words: Lines,
    weights: Weights,
    /// Whether they are the built-in words, whose indexes are saved.
    is_builtin: bool,
    folding: Folding,
    /// The folded words. Empty if folding changes none.
    keys: Lines,
    pub(super) index: Deferred<Index>,
    /// Words from here on are past the chosen level.
    end: WordId,
    /// A bit for each word that is excluded, repeated or without letters. Empty if there is none.
    hidden: Vec<u8>,
    pub(super) has_phrases: bool,
    /// Whether each of its entries is in some built-in list.
    pub(super) is_of_builtin_lists: bool,
    alphabet: OnceLock<Lines>,
    longest_key: OnceLock<u32>,
    anagrams: OnceLock<Index>,
    letter_sets: Deferred<LetterSets>,
    trie: Deferred<Trie>,
}

/// What every use of the built-in words needs, under one folding.
struct SavedKeys {
    longest_key: u32,
    alphabet: Lines,
    keys: Lines,
    index: Index,
}
stored!(SavedKeys { longest_key, alphabet, keys, index });

impl Lexicon {
    /// Indexes `entries`. Of a repeated spelling the first counts, with the highest score.
    pub fn new(entries: Entries, folding: Folding) -> Lexicon {
        let (mut lexicon, mut repeats) = (Lexicon::with_repeats(entries, folding), Vec::new());
        let mut scores = std::mem::take(&mut lexicon.weights.scores);
        let index = Index::of_firsts(lexicon.all_keys(), &lexicon.words, &mut |id, first| {
            repeats.push(id);
            if let Some(&score) = scores.get(id) {
                scores[first] = scores[first].max(score);
            }
        });
        lexicon.weights.scores = scores;
        lexicon.index = Deferred::new(Some(index));
        lexicon.has_phrases = lexicon.words.text().contains(&b' ');
        repeats.extend(lexicon.find(b""));
        lexicon.hide(repeats);
        lexicon
    }

    /// The built-in words.
    pub fn builtin(folding: Folding) -> Lexicon {
        let entries = builtin::WORDS.entries(None);
        let saved = match folding {
            Folding::STANDARD => Some(SavedKeys::load(image!("by-letters"))),
            Folding::CASE_ONLY => Some(SavedKeys::load(image!("by-keystrokes"))),
            _ => None,
        };
        let lexicon = match saved {
            Some(SavedKeys { longest_key, alphabet, keys, index }) => Lexicon {
                index: Deferred::new(Some(index)),
                alphabet: alphabet.into(),
                longest_key: longest_key.into(),
                ..Lexicon::with_keys(entries, folding, keys)
            },
            None => Lexicon::with_repeats(entries, folding),
        };
        Lexicon { is_builtin: true, is_of_builtin_lists: true, ..lexicon }
    }

    /// For the build script.
    pub fn keys_to_save(&self) -> impl Stored {
        SavedKeys {
            longest_key: self.longest_key() as u32,
            alphabet: self.alphabet().clone(),
            keys: if self.keys == self.words { Lines::default() } else { self.keys.clone() },
            index: self.index().clone(),
        }
    }

    /// For `entries` among which a repeat does no harm, and so is not looked for.
    pub fn with_repeats(entries: Entries, folding: Folding) -> Lexicon {
        let mut keys = Lines::default();
        if !folding.keeps_all(&entries.words) {
            folding.fold_all(&entries.words, &mut keys);
        }
        Lexicon::with_keys(entries, folding, keys)
    }

    fn with_keys(Entries { words, weights }: Entries, folding: Folding, keys: Lines) -> Lexicon {
        Lexicon {
            end: words.len(),
            words,
            weights,
            is_builtin: false,
            folding,
            keys,
            index: Deferred::new(None),
            hidden: Vec::new(),
            has_phrases: false,
            is_of_builtin_lists: false,
            alphabet: OnceLock::new(),
            longest_key: OnceLock::new(),
            anagrams: OnceLock::new(),
            letter_sets: Deferred::new(None),
            trie: Deferred::new(None),
        }
    }

    /// The entries must be in the order of their levels.
    pub fn cut_at_level(&mut self, level: u8) {
        self.end = self.weights.end_of(level);
    }

    /// Takes out every spelling of `words`.
    pub fn exclude(&mut self, words: &Lines) {
        let (mut ids, mut keys, mut key) = (Vec::new(), Distinct::default(), Vec::new());
        self.expect_lookups(words.len());
        for word in words.iter() {
            if keys.insert(self.folding.fold_in(word, &mut key)) {
                ids.extend(self.find(&key));
            }
        }
        self.hide(ids);
    }

    /// Takes out the entries that no word game plays.
    pub fn exclude_apostrophes(&mut self) {
        if !self.is_builtin {
            self.hide(self.ids().filter(|&id| has_apostrophe(self.word(id))).collect());
        }
    }

    /// Gives each entry its score in `counts`, or 1 if that has it without a score.
    pub fn take_scores(&mut self, counts: &Lexicon) {
        let score = |key| {
            let scores = counts.find(key).map(|id| counts.weights.score(id).unwrap_or(1.0));
            scores.reduce(f64::max).unwrap_or(f64::NAN)
        };
        self.weights.scores = self.keys().map(score).collect();
    }

    fn hide(&mut self, ids: Vec<WordId>) {
        for id in ids {
            self.hidden.resize(self.size().div_ceil(8), 0);
            self.hidden[id / 8] |= 1 << (id % 8);
        }
    }

    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// The number of entries, with those that [`Lexicon::has`] denies.
    #[inline]
    pub fn size(&self) -> usize {
        self.words.len()
    }

    #[inline]
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    pub fn is_builtin(&self) -> bool {
        self.is_builtin
    }

    pub fn is_of_builtin_lists(&self) -> bool {
        self.is_of_builtin_lists
    }

    /// Whether any entry of its lists holds a space.
    pub fn has_phrases(&self) -> bool {
        self.has_phrases
    }

    #[inline]
    pub fn word(&self, id: WordId) -> &[u8] {
        self.words.get(id)
    }

    /// Up to so many words, evenly spread.
    pub fn sample(&self, most: usize) -> Lines {
        let (mut some, step) = (Lines::default(), self.size().div_ceil(most).max(1));
        some.extend_from_rows(&self.words, (0..self.size()).step_by(step));
        some
    }

    /// The folded word.
    #[inline]
    pub fn key(&self, id: WordId) -> &[u8] {
        self.all_keys().get(id)
    }

    /// The folded form of every entry, by id.
    #[inline]
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        self.all_keys().iter()
    }

    #[inline]
    pub(super) fn all_keys(&self) -> &Lines {
        if self.keys.is_empty() { &self.words } else { &self.keys }
    }

    #[inline]
    pub fn has(&self, id: WordId) -> bool {
        id < self.end && self.hidden.get(id / 8).is_none_or(|bits| bits >> (id % 8) & 1 == 0)
    }

    /// Whether it has every entry, and so every word of its [`Lexicon::trie`].
    pub fn has_all(&self) -> bool {
        self.hidden.is_empty() && self.end == self.size()
    }

    pub fn ids(&self) -> impl Iterator<Item = WordId> {
        (0..self.end).filter(|&id| self.has(id))
    }

    /// No key has more letters.
    pub fn longest_key(&self) -> usize {
        let find = || self.all_keys().spans().map(|span| span.len() as u32).max().unwrap_or(0);
        *self.longest_key.get_or_init(find) as usize
    }

    /// The letters of the folded words, in order.
    pub fn alphabet(&self) -> &Lines {
        self.alphabet.get_or_init(|| alphabet_of(self.all_keys()))
    }

    /// Whether a folded word holds it. A search ends far sooner than listing the alphabet does.
    pub fn has_letter(&self, letter: &[u8]) -> bool {
        match self.alphabet.get() {
            Some(alphabet) => alphabet.iter().any(|known| known == letter),
            None => self.all_keys().text().contains_str(letter),
        }
    }

    /// [`LetterSets::find`], for those who mostly ask only once: that does not repay an index.
    pub fn find_wanted(&self, wanted: &Wanted, ids: &mut Vec<WordId>) {
        if self.is_saved(Folding::STANDARD) || self.letter_sets.is_due(1, 1) {
            return self.letter_sets().find(wanted, ids);
        }
        ids.extend(self.keys().zip(0..).filter(|(key, _)| wanted.fits(key)).map(|(_, id)| id));
    }

    pub fn letter_sets(&self) -> &LetterSets {
        let saved = || self.saved(image!("letter-sets"), Folding::STANDARD);
        self.letter_sets.get(|| saved().unwrap_or_else(|| LetterSets::new(self.keys())))
    }

    /// The entries by the sums of their letters.
    pub fn anagram_index(&self) -> &Index {
        let saved = || self.saved(image!("anagrams"), Folding::STANDARD);
        self.anagrams.get_or_init(|| {
            saved().unwrap_or_else(|| Index::from_hashes(self.keys().map(letter_sum)))
        })
    }

    pub fn has_anagram_index(&self) -> bool {
        self.anagrams.get().is_some()
    }

    /// The folded words, to be walked by prefix. It has those that [`Lexicon::has`] denies too, so
    /// a walk that reaches a whole word asks for its [`Lexicon::spellings`].
    pub fn trie(&self) -> &Trie {
        let saved = || self.saved(image!("trie"), Folding::STANDARD);
        self.trie.get(|| saved().unwrap_or_else(|| Trie::new(self.keys())))
    }

    /// The same, unless so many more `lookups` in its place still take less time than making it.
    #[inline]
    pub fn trie_for(&self, lookups: usize) -> Option<&Trie> {
        let is_due = self.is_saved(Folding::STANDARD) || self.trie.is_due(lookups, self.size());
        is_due.then(|| self.trie())
    }

    /// The same for only the first [`START`] bytes of each word, which is far quicker to make.
    pub fn trie_of_starts(&self) -> Trie {
        self.saved(image!("keystroke-starts"), Folding::CASE_ONLY).unwrap_or_else(|| {
            let (starts, mut last) = (self.keys().filter_map(<[u8]>::first_chunk::<START>), None);
            let changes = starts.filter(|&start| last.replace(start) != Some(start));
            Trie::new(changes.map(|start| &start[..]))
        })
    }

    /// The index that the build made of the built-in words under `folding`, if these are those.
    fn saved<T: Stored>(&self, image: Image, folding: Folding) -> Option<T> {
        self.is_saved(folding).then(|| T::load(image))
    }

    fn is_saved(&self, folding: Folding) -> bool {
        self.is_builtin && self.folding == folding
    }

    /// The entries that it has, in order.
    pub fn listed(&self) -> Entries {
        let all = Entries { words: self.words.clone(), weights: self.weights.clone() };
        match self.has_all() {
            true => all,
            false => all.except((0..self.size()).filter(|&id| !self.has(id))),
        }
    }
}

impl AsRef<Lines> for Lexicon {
    fn as_ref(&self) -> &Lines {
        &self.words
    }
}
