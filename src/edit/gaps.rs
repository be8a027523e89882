//! Filling the gaps that `?` and `--change` leave in a word.

use super::step::GAP;
use crate::{
    error::Result,
    letters::Spelling,
    lexicon::Lexicon,
    table::{Lines, hash},
};

/// Longer patterns are not indexed, since a word costs the square of its length.
const LONGEST: usize = 128;

pub struct Filling<'a> {
    pub alphabet: &'a Lines,
    /// The letter that no gap may become.
    pub except: &'a [u8],
    /// Present when only dictionary words are wanted, to skip most of the others.
    pub index: Option<&'a GapIndex>,
}

impl Filling<'_> {
    /// Visits `word` followed by `pattern`, with the gaps filled in every way, alphabetically.
    pub fn fill(
        &self,
        word: &mut Vec<u8>,
        pattern: &[u8],
        visit: &mut dyn FnMut(&[u8]) -> Result,
    ) -> Result {
        let known = word.len();
        word.extend_from_slice(pattern);
        let Some(gap) = pattern.iter().position(|&byte| byte == GAP) else { return visit(word) };
        let tail = &pattern[gap + 1..];
        let index = self.index.filter(|_| !tail.contains(&GAP));
        let fitting = index.map(|index| (index, index.fitting(word)));
        let mut try_letter = |letter: &[u8]| {
            if letter == self.except {
                return Ok(());
            }
            word.truncate(known + gap);
            word.extend_from_slice(letter);
            self.fill(word, tail, visit)
        };
        let Some((index, mut bands)) = fitting else {
            return self.alphabet.iter().try_for_each(try_letter);
        };
        while bands != 0 {
            let first = bands.trailing_zeros() as usize * index.band;
            let last = self.alphabet.len().min(first + index.band);
            (first..last).try_for_each(|at| try_letter(self.alphabet.get(at)))?;
            bands &= bands - 1;
        }
        Ok(())
    }
}

/// For each word with one letter left out, the letters that fill the gap.
///
/// The alphabet is cut into 32 bands, and a slot has a bit for each. Patterns that share a slot
/// are not told apart, so the answer can have too many letters but never too few.
pub struct GapIndex {
    slots: Vec<u32>,
    /// The number of letters in a band.
    band: usize,
}

impl GapIndex {
    pub fn new(lexicon: &Lexicon, alphabet: &Lines) -> GapIndex {
        let alphabet: Vec<&[u8]> = alphabet.iter().collect();
        let band = alphabet.len().div_ceil(32).max(1);
        let mut index = GapIndex { slots: vec![0; lexicon.keys().text().len().max(1)], band };
        let (mut pattern, mut marks) = (Vec::new(), Vec::new());
        for key in lexicon.ids().map(|id| lexicon.key(id)) {
            let word = Spelling::new(key);
            for at in (0..word.len()).filter(|&at| key.len() - word.letter(at).len() < LONGEST) {
                pattern.clear();
                pattern.extend_from_slice(word.head(at));
                pattern.push(GAP);
                pattern.extend_from_slice(word.tail(at + 1));
                let rank = alphabet.partition_point(|&letter| letter < word.letter(at));
                marks.push((index.slot(&pattern), 1 << (rank / band)));
            }
            // Marking in batches lets the cache misses overlap.
            if marks.len() > 1000 {
                marks.drain(..).for_each(|(slot, bit)| index.slots[slot] |= bit);
            }
        }
        marks.into_iter().for_each(|(slot, bit)| index.slots[slot] |= bit);
        index
    }

    fn fitting(&self, pattern: &[u8]) -> u32 {
        if pattern.len() > LONGEST { u32::MAX } else { self.slots[self.slot(pattern)] }
    }

    fn slot(&self, pattern: &[u8]) -> usize {
        (((hash(pattern) >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}
