//! A dictionary in memory, with the indexes that queries have needed so far.

use std::sync::OnceLock;

use super::{
    Anagrams, Entries, LetterSets, WordId,
    builtin::{self, Builtin},
    keys::Keys,
    saved::{self, SavedIndex},
};
use crate::{
    letters::Folding,
    table::{Distinct, Lines, Stored, Trie, hash},
};

#[derive(Default)]
pub struct LookupBuffers {
    pub(super) hashes: Vec<u64>,
    pub(super) rows: Vec<usize>,
    pub(super) keys: [Vec<u8>; 2],
}

pub struct Lexicon {
    entries: Entries,
    /// The built-in list that `entries` are, if they are one.
    list: Option<&'static Builtin>,
    folding: Folding,
    keys: Keys,
    /// Words from here on are past the chosen level.
    end: WordId,
    /// Words that are excluded, repeated or without letters. Empty if there is none.
    hidden: Vec<bool>,
    pub(super) has_phrases: bool,
    /// Whether each of its entries is in some built-in list.
    pub(super) is_of_builtin_lists: bool,
    alphabet: OnceLock<Lines>,
    anagrams: OnceLock<Anagrams>,
    letter_sets: OnceLock<LetterSets>,
    trie: OnceLock<Trie>,
}

impl Lexicon {
    /// Indexes `entries`. Of a repeated spelling the first counts, with the highest score.
    pub fn new(mut entries: Entries, folding: Folding) -> Lexicon {
        let (Entries { words, scores, .. }, mut repeats) = (&mut entries, Vec::new());
        let keys = Keys::new(words, folding, |id, first| {
            repeats.push(id);
            if let Some(&score) = scores.get(id) {
                scores[first] = scores[first].max(score);
            }
        });
        let has_phrases = memchr::memchr(b' ', words.text()).is_some();
        let mut lexicon = Lexicon { has_phrases, ..Lexicon::with_keys(entries, folding, keys) };
        repeats.extend(lexicon.find(b""));
        lexicon.hide(repeats);
        lexicon
    }

    /// The built-in words.
    pub fn builtin(folding: Folding) -> Lexicon {
        Lexicon::builtin_with(&saved::LETTERS, folding)
    }

    /// The caller names the saved `keys` that may serve, so that a program links no others.
    pub fn builtin_with(keys: &SavedIndex, folding: Folding) -> Lexicon {
        let (list, entries) = (Some(&builtin::WORDS), builtin::WORDS.entries(None));
        let build = || Keys::new(&entries.words, folding, |_, _| {});
        let keys = keys.of(list, folding).unwrap_or_else(build);
        Lexicon { list, is_of_builtin_lists: true, ..Lexicon::with_keys(entries, folding, keys) }
    }

    fn with_keys(entries: Entries, folding: Folding, keys: Keys) -> Lexicon {
        Lexicon {
            end: entries.len(),
            entries,
            list: None,
            folding,
            keys,
            hidden: Vec::new(),
            has_phrases: false,
            is_of_builtin_lists: false,
            alphabet: OnceLock::new(),
            anagrams: OnceLock::new(),
            letter_sets: OnceLock::new(),
            trie: OnceLock::new(),
        }
    }

    /// The entries must be in the order of their levels.
    pub fn cut_at_level(&mut self, level: u8) {
        self.end = self.entries.levels.end_of(level);
    }

    /// Takes out every spelling of `words`.
    pub fn exclude(&mut self, words: &Lines) {
        let (mut ids, mut keys, mut key) = (Vec::new(), Distinct::default(), Vec::new());
        for word in words.iter() {
            if keys.insert(self.folding.fold_in(word, &mut key)) {
                ids.extend(self.find(&key));
            }
        }
        self.hide(ids);
    }

    fn hide(&mut self, ids: Vec<WordId>) {
        for id in ids {
            self.hidden.resize(self.entries.len(), false);
            self.hidden[id] = true;
        }
    }

    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// Every entry by id, including those that [`Lexicon::has`] denies.
    pub fn entries(&self) -> &Entries {
        &self.entries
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

    #[inline]
    pub fn word(&self, id: WordId) -> &[u8] {
        self.entries.words.get(id)
    }

    /// The folded word.
    #[inline(always)]
    pub fn key(&self, id: WordId) -> &[u8] {
        let (table, row) = self.keys.locate(&self.entries.words, id);
        table.get(row)
    }

    /// The folded form of every entry, by id.
    #[inline]
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        (0..self.entries.len()).map(|id| self.key(id))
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
        let candidates = self.keys.index.candidates(hash(key));
        candidates.filter(move |&id| self.key(id) == key && self.has(id))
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

    /// Visits the spellings of each of `keys` in turn, with its place. That is much quicker than a lookup at a
    /// time, since the cache misses overlap.
    pub fn look_up_all(
        &self,
        keys: &Lines,
        buffers: &mut LookupBuffers,
        mut visit: impl FnMut(usize, WordId),
    ) {
        let (index, words) = (&self.keys.index, &self.entries.words);
        let LookupBuffers { hashes, rows, .. } = buffers;
        hashes.clear();
        hashes.extend(keys.hashes());
        index.warm(hashes, rows, &[self.keys.main_table(words), words]);
        for (at, &hash) in hashes.iter().enumerate() {
            let is_spelling = |&id: &WordId| {
                let (table, row) = self.keys.locate(words, id);
                table.is_equal(row, keys, at) && self.has(id)
            };
            rows.clear();
            rows.extend(index.candidates(hash).filter(is_spelling));
            rows.iter().rev().for_each(|&id| visit(at, id));
        }
    }

    pub(super) fn warm_keys(&self, ids: impl Iterator<Item = WordId> + Clone) {
        Lines::warm(&[self.keys.main_table(&self.entries.words)], ids);
    }

    /// No key has more letters.
    pub fn longest_key(&self) -> usize {
        self.keys.longest as usize
    }

    /// The letters of the folded words, in order.
    pub fn alphabet(&self) -> &Lines {
        self.alphabet.get_or_init(|| self.keys.alphabet(&self.entries.words))
    }

    pub fn letter_sets(&self) -> &LetterSets {
        self.letter_sets.get_or_init(|| LetterSets::new(self.keys()))
    }

    pub fn anagrams(&self) -> &Anagrams {
        self.anagrams.get_or_init(|| Anagrams::of(self))
    }

    /// Spares making those two, where they were saved. They take a few milliseconds to make and
    /// megabytes to link, so only a program that lives by them asks for this.
    pub fn use_saved_anagrams(&mut self) {
        let (list, folding) = (self.list, self.folding);
        self.anagrams =
            saved::ANAGRAMS.of(list, folding).map_or_else(OnceLock::new, Anagrams::into);
        self.letter_sets =
            saved::LETTER_SETS.of(list, folding).map_or_else(OnceLock::new, LetterSets::into);
    }

    /// The folded words, to be walked by prefix. It has those that [`Lexicon::has`] denies too, so
    /// a walk that reaches a whole word asks for its [`Lexicon::spellings`].
    pub fn trie(&self) -> &Trie {
        let saved = || saved::TRIE.of(self.list, self.folding);
        self.trie.get_or_init(|| saved().unwrap_or_else(|| self.trie_of_starts(usize::MAX)))
    }

    /// The same for only the first `bytes` of each word, which is far quicker to make.
    pub fn trie_of_starts(&self, bytes: usize) -> Trie {
        Trie::new(self.keys().map(|key| &key[..key.len().min(bytes)]))
    }

    /// The entries that it has, in order.
    pub fn listed(&self) -> Entries {
        match self.hidden.is_empty() && self.end == self.entries.len() {
            true => self.entries.clone(),
            false => self.entries.except((0..self.entries.len()).filter(|&id| !self.has(id))),
        }
    }

    /// For the build script.
    pub fn keys_to_save(&self) -> impl Stored {
        self.keys.compacted(&self.entries.words)
    }
}

impl AsRef<Lines> for Lexicon {
    fn as_ref(&self) -> &Lines {
        &self.entries.words
    }
}
