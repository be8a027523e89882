//! A dictionary in memory, with the indexes that queries have needed so far.

use std::sync::OnceLock;

use bstr::ByteSlice;

use super::{
    Anagrams, Entries, LetterSets, Wanted, Weights, WordId,
    builtin::{self, Builtin},
    keys::Keys,
    saved::{self, SavedKeys},
    spellings::Spellings,
    storage::StoredWords,
};
use crate::{
    letters::Folding,
    table::{Deferred, Distinct, Index, Lines, Stored, Trie},
};

/// See [`Lexicon::trie_of_starts`].
pub const START: usize = 4;

pub struct Lexicon {
    pub(super) words: Spellings,
    weights: Weights,
    /// The built-in list that they are, if they are one.
    list: Option<&'static Builtin>,
    folding: Folding,
    pub(super) keys: Keys,
    pub(super) index: Deferred<Index>,
    /// Words from here on are past the chosen level.
    end: WordId,
    /// A bit for each word that is excluded, repeated or without letters. Empty if there is none.
    hidden: Vec<u8>,
    pub(super) has_phrases: bool,
    /// Whether each of its entries is in some built-in list.
    pub(super) is_of_builtin_lists: bool,
    alphabet: OnceLock<Lines>,
    anagrams: OnceLock<Anagrams>,
    letter_sets: Deferred<LetterSets>,
    trie: Deferred<Trie>,
}

impl Lexicon {
    /// Indexes `entries`. Of a repeated spelling the first counts, with the highest score.
    pub fn new(mut entries: Entries, folding: Folding) -> Lexicon {
        let (Entries { words, weights: Weights { scores, .. } }, mut repeats) =
            (&mut entries, Vec::new());
        let keys = Keys::new(words, folding);
        let index = keys.index_firsts(words, |id, first| {
            repeats.push(id);
            if let Some(&score) = scores.get(id) {
                scores[first] = scores[first].max(score);
            }
        });
        let has_phrases = memchr::memchr(b' ', words.text()).is_some();
        let mut lexicon = Lexicon {
            has_phrases,
            index: Deferred::new(Some(index)),
            ..Lexicon::with_keys(Spellings::Read(entries.words), entries.weights, folding, keys)
        };
        repeats.extend(lexicon.find(b""));
        lexicon.hide(repeats);
        lexicon
    }

    /// The built-in words.
    pub fn builtin(folding: Folding) -> Lexicon {
        Lexicon::builtin_with(&saved::LETTERS, folding)
    }

    /// The caller names the `saved` keys that may serve, so that a program links no others.
    pub fn builtin_with(saved: &SavedKeys, folding: Folding) -> Lexicon {
        let (list, StoredWords { words, levels }) = (Some(&builtin::WORDS), StoredWords::builtin());
        let (words, weights) =
            (Spellings::Saved(words, OnceLock::new()), Weights { levels, ..Weights::default() });
        let (keys, index) = match saved.folding == folding {
            true => (Keys::load(saved.keys), saved.index.map(Index::load)),
            false => (Keys::new(words.lines(), folding), None),
        };
        Lexicon {
            list,
            is_of_builtin_lists: true,
            index: Deferred::new(index),
            ..Lexicon::with_keys(words, weights, folding, keys)
        }
    }

    /// For `entries` among which a repeat does no harm, and so is not looked for.
    pub fn with_repeats(Entries { words, weights }: Entries, folding: Folding) -> Lexicon {
        let keys = Keys::new(&words, folding);
        Lexicon::with_keys(Spellings::Read(words), weights, folding, keys)
    }

    /// `@all`. Finding its repeats would take a third of the time, so the build has done it.
    pub fn of_all_lists(level: Option<u8>, folding: Folding) -> Lexicon {
        let (entries, saved) = (builtin::ALL.entries(level), saved::repeats());
        let repeats =
            entries.weights.levels.rows_of_zeros((0..saved.len()).map(|at| saved.get(at)));
        let mut lexicon = Lexicon::with_repeats(entries, folding);
        (lexicon.has_phrases, lexicon.is_of_builtin_lists) = (true, true);
        lexicon.hide(repeats);
        lexicon
    }

    fn with_keys(words: Spellings, weights: Weights, folding: Folding, keys: Keys) -> Lexicon {
        Lexicon {
            end: words.count(),
            words,
            weights,
            list: None,
            folding,
            keys,
            index: Deferred::new(None),
            hidden: Vec::new(),
            has_phrases: false,
            is_of_builtin_lists: false,
            alphabet: OnceLock::new(),
            anagrams: OnceLock::new(),
            letter_sets: Deferred::new(None),
            trie: Deferred::new(None),
        }
    }

    /// The entries must be in the order of their levels.
    pub fn cut_at_level(&mut self, level: u8) {
        self.end = self.weights.levels.end_of(level);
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
        self.words.count()
    }

    #[inline]
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    pub fn is_builtin(&self) -> bool {
        self.list.is_some()
    }

    pub fn is_of_builtin_lists(&self) -> bool {
        self.is_of_builtin_lists
    }

    /// Whether any entry of its lists holds a space.
    pub fn has_phrases(&self) -> bool {
        self.has_phrases
    }

    #[inline(always)]
    pub fn word(&self, id: WordId) -> &[u8] {
        self.words.get(id)
    }

    /// Up to so many words, evenly spread.
    pub fn sample(&self, most: usize) -> Lines {
        self.words.some((0..self.size()).step_by(self.size().div_ceil(most).max(1)))
    }

    /// The folded word.
    #[inline(always)]
    pub fn key(&self, id: WordId) -> &[u8] {
        self.keys.get(&self.words, id)
    }

    /// The folded form of every entry, by id.
    #[inline]
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        (0..self.size()).map(|id| self.key(id))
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
        self.keys.longest(&self.words)
    }

    /// The letters of the folded words, in order.
    pub fn alphabet(&self) -> &Lines {
        self.alphabet.get_or_init(|| self.keys.alphabet(&self.words))
    }

    /// Whether a folded word holds it. A search ends far sooner than listing the alphabet does.
    pub fn has_letter(&self, letter: &[u8]) -> bool {
        match self.keys.are_saved() {
            true => self.alphabet().iter().any(|known| known == letter),
            false => self.keys.main_table(self.words.lines()).text().contains_str(letter),
        }
    }

    /// [`LetterSets::find`], for those who mostly ask only once: that does not repay an index.
    pub fn find_wanted(&self, wanted: &Wanted, ids: &mut Vec<WordId>) {
        if self.letter_sets.is_due(1, 1) {
            return self.letter_sets().find(wanted, ids);
        }
        ids.extend(self.keys().zip(0..).filter(|(key, _)| wanted.fits(key)).map(|(_, id)| id));
    }

    pub fn letter_sets(&self) -> &LetterSets {
        self.letter_sets.get(|| LetterSets::new(self.keys()))
    }

    pub fn anagrams(&self) -> &Anagrams {
        self.anagrams.get_or_init(|| Anagrams::of(self))
    }

    pub fn has_anagram_index(&self) -> bool {
        self.anagrams.get().is_some()
    }

    /// Takes the anagrams and letter sets that were saved, if any. They take a few milliseconds to
    /// make and megabytes to link, so only a program that lives by them asks for this.
    pub fn use_saved_anagrams(&mut self) {
        let (list, folding) = (self.list, self.folding);
        self.anagrams =
            saved::ANAGRAMS.of(list, folding).map_or_else(OnceLock::new, Anagrams::into);
        self.letter_sets = Deferred::new(saved::LETTER_SETS.of(list, folding));
    }

    /// The folded words, to be walked by prefix. It has those that [`Lexicon::has`] denies too, so
    /// a walk that reaches a whole word asks for its [`Lexicon::spellings`].
    pub fn trie(&self) -> &Trie {
        let saved = || saved::TRIE.of(self.list, self.folding);
        self.trie.get(|| saved().unwrap_or_else(|| Trie::new(self.keys())))
    }

    /// The same, unless so many more `lookups` in its place still take less time than making it.
    #[inline]
    pub fn trie_for(&self, lookups: usize) -> Option<&Trie> {
        let is_due = self.trie.is_due(lookups, self.size());
        (is_due || saved::TRIE.is_of(self.list, self.folding)).then(|| self.trie())
    }

    /// The same for only the first [`START`] bytes of each word, which is far quicker to make.
    pub fn trie_of_starts(&self) -> Trie {
        saved::KEYSTROKE_STARTS.of(self.list, self.folding).unwrap_or_else(|| {
            let (starts, mut last) = (self.keys().filter_map(<[u8]>::first_chunk::<START>), None);
            let changes = starts.filter(|&start| last.replace(start) != Some(start));
            Trie::new(changes.map(|start| &start[..]))
        })
    }

    /// The entries that it has, in order.
    pub fn listed(&self) -> Entries {
        let all = Entries { words: self.words.lines().clone(), weights: self.weights.clone() };
        match self.has_all() {
            true => all,
            false => all.except((0..self.size()).filter(|&id| !self.has(id))),
        }
    }

    /// For the build script.
    pub fn keys_to_save(&self) -> impl Stored {
        self.keys.compacted(&self.words)
    }
}

impl AsRef<Lines> for Lexicon {
    fn as_ref(&self) -> &Lines {
        self.words.lines()
    }
}
