//! Some letters, and how far the dictionary's words follow them.

use super::{LONGEST_WORD, candidates::DEPTH};
use crate::table::{Prefix, Trie};

/// A rule may make a word longer, though not by this much.
const LONGEST_STEM: usize = LONGEST_WORD + 8;

/// The start of the letters in a room.
#[derive(Clone, Copy)]
pub struct Stem<'a> {
    room: &'a Room,
    length: usize,
}

#[derive(Clone)]
pub struct Room {
    /// With margins, so that a fixed number can be read from any place.
    letters: [u8; DEPTH + 2 * LONGEST_STEM],
    /// Where each number of them leads in the trie, from none up to the reach.
    path: [Prefix; LONGEST_STEM + 1],
    reach: usize,
    /// A bit for each number of them that is a word.
    words: u64,
}

impl<'a> Stem<'a> {
    pub fn letters(self) -> &'a [u8] {
        &self.room.letters[DEPTH..][..self.length]
    }

    /// The letters at its start and at its end. Where it is too short, any others make them up.
    #[inline]
    pub fn edges(self) -> [&'a [u8; DEPTH]; 2] {
        [DEPTH, self.length].map(|at| self.room.letters[at..].first_chunk().expect("a margin"))
    }

    /// Some word starts with so many of the letters, and none with more.
    pub fn reach(self) -> usize {
        self.room.reach.min(self.length)
    }

    pub fn is_word(self) -> bool {
        self.room.words >> self.length & 1 == 1
    }

    #[inline]
    pub fn is_word_with(self, added: &str, trie: &Trie) -> bool {
        if added.is_empty() || self.length > self.room.reach {
            return self.is_word();
        }
        let mut prefix = self.room.path[self.length];
        for next in added.bytes() {
            let Some(longer) = trie.step(prefix, next) else { return false };
            prefix = longer;
        }
        trie.is_whole(prefix)
    }

    /// The words that it starts with, longest first.
    #[inline]
    pub fn heads(self) -> impl Iterator<Item = Stem<'a>> {
        let mut lengths = self.words();
        std::iter::from_fn(move || {
            let length = lengths.checked_ilog2()?;
            lengths ^= 1 << length;
            Some(self.cut_to(length as usize))
        })
    }

    pub fn cut_to(self, length: usize) -> Stem<'a> {
        Stem { length, ..self }
    }

    fn words(self) -> u64 {
        self.room.words & !(u64::MAX << 1 << self.length)
    }
}

impl Room {
    pub fn new(trie: &Trie) -> Room {
        Room { letters: [0; _], path: [trie.root(); _], reach: 0, words: 0 }
    }

    #[inline]
    pub fn walk(&mut self, trie: &Trie, letters: &[u8]) -> Stem<'_> {
        self.letters[DEPTH..][..letters.len()].copy_from_slice(letters);
        self.walk_on(trie, 0, 0, letters.len())
    }

    /// `stem` without its first `count` letters.
    #[inline]
    pub fn skip(&mut self, trie: &Trie, stem: Stem, count: usize) -> Stem<'_> {
        let rest = &stem.room.letters[DEPTH + count..][..LONGEST_STEM];
        self.letters[DEPTH..][..LONGEST_STEM].copy_from_slice(rest);
        self.walk_on(trie, 0, 0, stem.length - count)
    }

    /// `stem` with more letters. The walk goes on from where its own ended.
    #[inline]
    pub fn extend(&mut self, trie: &Trie, stem: Stem, added: &[u8]) -> Stem<'_> {
        self.clone_from(stem.room);
        self.letters[DEPTH + stem.length..][..added.len()].copy_from_slice(added);
        self.walk_on(trie, stem.reach(), stem.words(), stem.length + added.len())
    }

    fn walk_on(
        &mut self,
        trie: &Trie,
        mut reach: usize,
        mut words: u64,
        length: usize,
    ) -> Stem<'_> {
        let (letters, mut prefix) = (&self.letters[DEPTH..][..length], self.path[reach]);
        while let Some(longer) = letters.get(reach).and_then(|&next| trie.step(prefix, next)) {
            (reach, prefix) = (reach + 1, longer);
            self.path[reach] = longer;
            words |= u64::from(trie.is_whole(longer)) << reach;
        }
        (self.reach, self.words) = (reach, words);
        Stem { room: self, length }
    }
}
