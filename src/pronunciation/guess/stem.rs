//! Some letters, and how far the dictionary's words follow them.

use super::LONGEST_WORD;
use crate::table::{Prefix, Trie};

/// A rule may make a word longer, though not by this much.
const LONGEST_STEM: usize = LONGEST_WORD + 8;

#[derive(Clone, Copy)]
pub struct Stem<'a> {
    pub letters: &'a [u8],
    /// Where each number of them leads in the trie, from none on, while some word starts so.
    path: &'a [Prefix],
}

/// What a [`Stem`] borrows.
pub struct Room {
    letters: [u8; LONGEST_STEM],
    path: [Prefix; LONGEST_STEM + 1],
}

impl<'a> Stem<'a> {
    /// Some word starts with so many of the letters, and none with more.
    pub fn reach(self) -> usize {
        self.path.len() - 1
    }

    /// Where all of them lead.
    pub fn end(self) -> Option<Prefix> {
        self.path.get(self.letters.len()).copied()
    }

    pub fn cut_to(self, length: usize) -> Stem<'a> {
        Stem { letters: &self.letters[..length], path: &self.path[..=length.min(self.reach())] }
    }
}

impl Room {
    pub fn new(trie: &Trie) -> Room {
        Room { letters: [0; _], path: [trie.root(); _] }
    }

    #[inline]
    pub fn walk<'a>(&'a mut self, trie: &Trie, letters: &'a [u8]) -> Stem<'a> {
        Stem { letters, path: walk_on(trie, letters, &mut self.path, 0) }
    }

    /// `stem` with more letters. The walk goes on from where its own ended.
    #[inline]
    pub fn extend<'a>(&'a mut self, trie: &Trie, stem: Stem, added: &[u8]) -> Stem<'a> {
        let letters = &mut self.letters[..stem.letters.len() + added.len()];
        letters[..stem.letters.len()].copy_from_slice(stem.letters);
        letters[stem.letters.len()..].copy_from_slice(added);
        self.path[..stem.path.len()].copy_from_slice(stem.path);
        Stem { letters, path: walk_on(trie, letters, &mut self.path, stem.reach()) }
    }
}

#[inline]
fn walk_on<'a>(trie: &Trie, letters: &[u8], path: &'a mut [Prefix], from: usize) -> &'a [Prefix] {
    let (mut reach, mut prefix) = (from, path[from]);
    while let Some(longer) = letters.get(reach).and_then(|&next| trie.step(prefix, next)) {
        (reach, prefix) = (reach + 1, longer);
        path[reach] = longer;
    }
    &path[..=reach]
}
