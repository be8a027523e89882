//! The words of a clue, and sets of them.

use std::ops::{BitOr, Range};

use bstr::ByteSlice;

use crate::{
    error::{Result, quoted, refuse},
    letters::{Folding, is_mark},
};

pub struct Surface {
    text: String,
    pub words: Vec<Word>,
}

pub struct Word {
    place: Range<usize>,
    /// Folded; and the same without any 's.
    pub key: Vec<u8>,
    pub stem: Vec<u8>,
}

/// Some of them, as a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Words(u32);

impl Surface {
    const MOST_WORDS: usize = 30;

    pub fn new(text: &[u8]) -> Result<Surface> {
        let text = text.to_str_lossy().into_owned();
        let words = Vec::from_iter(places(&text).take(Surface::MOST_WORDS + 1).map(|place| {
            let typed = &text[place.clone()];
            let fold = |word: &str| Folding::STANDARD.fold(word.replace('&', "and").as_bytes());
            Word { place, key: fold(typed), stem: fold(without_s(typed)) }
        }));
        if !words.iter().any(|word| word.key.is_ascii()) {
            refuse!("the clue {} has no English words", quoted(&text));
        } else if words.len() > Surface::MOST_WORDS {
            refuse!("the clue {} has over {} words, the limit", quoted(&text), Surface::MOST_WORDS);
        }
        Ok(Surface { text, words })
    }

    pub fn all(&self) -> Words {
        Words::of(0..self.words.len())
    }

    /// Each run of up to so many words.
    pub fn runs(&self, longest: usize) -> impl Iterator<Item = Words> + use<> {
        let count = self.words.len();
        (0..count).flat_map(move |start| {
            (start + 1..=count.min(start + longest)).map(move |end| Words::of(start..end))
        })
    }

    pub fn each(&self, words: Words) -> impl DoubleEndedIterator<Item = &Word> + Clone {
        words.iter().map(|at| &self.words[at])
    }

    /// As typed, from the first of `words` to the last.
    pub fn text(&self, words: Words) -> &str {
        &self.text[self.words[words.start()].place.start..self.words[words.end() - 1].place.end]
    }

    /// The same without a closing 's.
    pub fn stem(&self, words: Words) -> &str {
        without_s(self.text(words))
    }

    /// What stands between a word and the one before it.
    pub fn before(&self, at: usize) -> &str {
        &self.text[self.words[at - 1].place.end..self.words[at].place.start]
    }

    pub fn has_pause_before(&self, at: usize) -> bool {
        self.before(at).contains([',', ':', ';', '?', '!', '.', '(', ')', '–', '—'])
            || self.before(at).contains(" -")
    }

    pub fn has_pause_within(&self, run: Words) -> bool {
        run.iter().skip(1).any(|at| self.has_pause_before(at))
    }

    pub fn is_question(&self) -> bool {
        self.text.trim_end().ends_with('?')
    }
}

/// An apostrophe or a full stop between two letters is part of a word, as in "e.g.".
fn places(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_letter = |c: char| c.is_alphanumeric() || is_mark(c) || c == '&';
    let is_in_word = move |at: usize, c: char| {
        is_letter(c) || "'’.".contains(c) && text[at + c.len_utf8()..].starts_with(is_letter)
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(is_letter)?;
        let after = text[start..].char_indices().find(|&(at, c)| !is_in_word(start + at, c));
        end = after.map_or(text.len(), |(at, _)| start + at);
        Some(start..end)
    })
}

fn without_s(text: &str) -> &str {
    ["'s", "’s", "'S", "’S"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text)
}

impl Words {
    pub fn of(run: Range<usize>) -> Words {
        Words((1 << run.end) - (1 << run.start))
    }

    pub fn one(at: usize) -> Words {
        Words(1 << at)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn start(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn end(self) -> usize {
        (u32::BITS - self.0.leading_zeros()) as usize
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (self.start()..self.end()).filter(move |&at| self.meets(Words::one(at)))
    }

    pub fn meets(self, other: Words) -> bool {
        self.0 & other.0 != 0
    }

    pub fn except(self, other: Words) -> Words {
        Words(self.0 & !other.0)
    }

    /// Whether all of them lie between the first and the last of `other`.
    pub fn is_within(self, other: Words) -> bool {
        other.start() <= self.start() && self.end() <= other.end()
    }

    /// The number of words between, if all of these come before all of `later`.
    pub fn gap_to(self, later: Words) -> Option<usize> {
        later.start().checked_sub(self.end())
    }

    /// The same, whichever comes first.
    pub fn gap(self, other: Words) -> Option<usize> {
        self.gap_to(other).or(other.gap_to(self))
    }
}

impl BitOr for Words {
    type Output = Words;

    fn bitor(self, other: Words) -> Words {
        Words(self.0 | other.0)
    }
}
