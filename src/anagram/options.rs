//! What a search for anagrams is asked for.

use super::Rules;
use crate::{
    error::{Result, bail, quoted},
    letters::{Folding, count},
};

/// The most tiles in a search for phrases, or for any words within them. It bounds the depth of
/// the search and the size of an output line, not their number.
pub const MOST_TILES: usize = 1000;

#[derive(Clone)]
pub struct SearchOptions {
    pub rules: Rules,
    /// Counting the required words.
    pub most_words: usize,
    /// The length of each word, counting the required ones; empty for any.
    pub lengths: Vec<usize>,
    pub required: Vec<String>,
    pub banned: Vec<String>,
    pub shortest: usize,
    /// Scramble only this word of a phrase.
    pub word: Option<i32>,
    pub limit: usize,
    /// Whether the answers within that limit are the likeliest, rather than the first.
    pub wants_best: bool,
    /// The word itself is an answer, and the answers are a list, which the bare record closes.
    pub is_jumble: bool,
}

impl SearchOptions {
    pub fn wants_phrases(&self) -> bool {
        self.most_words > 1 || !self.required.is_empty()
    }
}

/// What the words of an answer must be like, the required words aside.
pub struct Shape {
    pub required_letters: Vec<u8>,
    pub fewest_words: usize,
    pub most_words: usize,
    /// Empty for any.
    pub lengths: Vec<usize>,
    shortest: usize,
}

impl Shape {
    pub fn new(options: &SearchOptions, folding: Folding) -> Result<Shape> {
        if options.lengths.len() > MOST_TILES {
            bail!("--lengths names too many words: the limit is {MOST_TILES}");
        }
        let mut lengths = options.lengths.clone();
        let mut required_letters = Vec::new();
        for word in &options.required {
            let folded = folding.fold(word.as_bytes());
            match lengths.iter().position(|&length| length == count(&folded)) {
                _ if folded.is_empty() => bail!("--with {} has no letters", quoted(word)),
                Some(at) => drop(lengths.remove(at)),
                None if options.lengths.is_empty() => {}
                None => bail!("--lengths must count --with {} too", quoted(word)),
            }
            required_letters.extend(folded);
        }
        let Some(most_words) = options.most_words.checked_sub(options.required.len()) else {
            bail!("--words counts the words of --with too, and there are more of those");
        };
        let fewest_words = match options.lengths.is_empty() {
            true => usize::from(options.required.is_empty()),
            false => most_words,
        };
        Ok(Shape {
            required_letters,
            fewest_words,
            most_words,
            lengths,
            shortest: options.shortest,
        })
    }

    /// With reused tiles, only `--lengths` can ask for more words than there are tiles.
    pub fn most_words_from(&self, tiles: usize) -> usize {
        self.most_words.min(tiles.max(self.lengths.len()))
    }

    pub fn allows(&self, length: usize) -> bool {
        length >= self.shortest && (self.lengths.is_empty() || self.lengths.contains(&length))
    }
}
