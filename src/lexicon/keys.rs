//! A list's words under one folding.

use super::{WordId, spellings::Spellings};
use crate::{
    letters::{Folding, letters},
    table::{Distinct, Index, Lines, Patches, hash, stored},
};

pub struct Keys {
    /// Every word's folded form. Empty if `patches` has those that are not the word itself.
    folded: Lines,
    patches: Patches,
    /// The letters that occur, in order. Empty unless it was saved.
    alphabet: Lines,
    /// In bytes. Zero unless it was saved.
    longest: u32,
}
stored!(Keys { folded, patches, alphabet, longest });

impl Keys {
    pub fn new(words: &Lines, folding: Folding) -> Keys {
        let mut folded = Lines::default();
        if !folding.keeps_all(words) {
            folding.fold_all(words, &mut folded);
        }
        Keys { folded, patches: Patches::default(), alphabet: Lines::default(), longest: 0 }
    }

    /// Of a repeated spelling only the first is indexed; `repeat` gets each later one, and that.
    pub fn index_firsts(&self, words: &Lines, mut repeat: impl FnMut(WordId, WordId)) -> Index {
        Index::of_firsts(self.main_table(words), words, &mut repeat)
    }

    pub fn index(&self, words: &Spellings) -> Index {
        match self.folded.is_empty() {
            true => Index::from_hashes((0..words.count()).map(|id| hash(self.get(words, id)))),
            false => Index::of(&self.folded),
        }
    }

    /// The form in which they are saved: with nothing that `words` says too.
    pub fn compacted(&self, words: &Spellings) -> Keys {
        let patches = Patches::between(words.lines(), self.main_table(words.lines()));
        let alphabet = self.alphabet(words);
        Keys { folded: Lines::default(), patches, alphabet, longest: self.longest(words) as u32 }
    }

    pub fn longest(&self, words: &Spellings) -> usize {
        match self.longest {
            0 => self.main_table(words.lines()).spans().map(|span| span.len()).max().unwrap_or(0),
            saved => saved as usize,
        }
    }

    pub fn are_saved(&self) -> bool {
        self.longest > 0
    }

    /// All of them in one text, unless they [`Keys::are_saved`].
    pub fn main_table<'a>(&'a self, words: &'a Lines) -> &'a Lines {
        if self.folded.is_empty() { words } else { &self.folded }
    }

    #[inline(always)]
    pub fn get<'a>(&'a self, words: &'a Spellings, id: WordId) -> &'a [u8] {
        match self.folded.is_empty() {
            true => self.patches.get(id).unwrap_or_else(|| words.get(id)),
            false => self.folded.get(id),
        }
    }

    pub fn alphabet(&self, words: &Spellings) -> Lines {
        if !self.alphabet.is_empty() {
            return self.alphabet.clone();
        }
        let mut ascii = [false; 256];
        let mut others = Distinct::default();
        for (plain, line) in self.main_table(words.lines()).ascii_runs() {
            plain.iter().for_each(|&byte| ascii[usize::from(byte)] = true);
            for letter in line.into_iter().flat_map(letters) {
                match letter {
                    &[byte @ 0..0x80] => ascii[usize::from(byte)] = true,
                    _ => _ = others.insert(letter),
                }
            }
        }
        ascii[usize::from(b'\n')] = false;
        let ascii: Vec<u8> = (0..128).filter(|&byte| ascii[usize::from(byte)]).collect();
        let mut alphabet: Vec<&[u8]> = ascii.chunks(1).chain(others.lines().iter()).collect();
        alphabet.sort();
        alphabet.into_iter().collect()
    }
}
