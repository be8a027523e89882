//! A dictionary as anagram searches use it.

use std::cell::OnceCell;

use super::{
    index::{self, LetterSets},
    rack::Rack,
};
use crate::{
    data,
    error::Result,
    letters::{Folding, Sums, letters, sort_all, sort_folded},
    lexicon::{Choice, Entries, Lexicon, WordId},
    table::{Index, Lines, Stored, hash},
};

/// A lexicon, with the indexes that queries have needed so far.
pub struct Dictionary {
    pub lexicon: Lexicon,
    pub has_phrases: bool,
    has_stored_indexes: bool,
    by_sorted_letters: OnceCell<Index>,
    letter_sets: OnceCell<LetterSets>,
    keys: [Vec<u8>; 2],
}

impl Dictionary {
    pub fn empty(folding: Folding) -> Dictionary {
        Dictionary::of(Lexicon::new(Entries::default(), folding))
    }

    /// Of lists, it keeps only the anagrams of `words` if those are given.
    pub fn load(choice: &Choice, words: Option<&Lines>) -> Result<Dictionary> {
        if choice.lists().is_empty() {
            let has_stored_indexes = choice.folding == Folding::Standard;
            return Ok(Dictionary { has_stored_indexes, ..Dictionary::of(choice.load()?) });
        }
        let mut sieve = words.map(|words| Sieve::new(words, choice.folding));
        let mut has_phrases = false;
        let lexicon = choice.load_lists(|kept, batch| {
            has_phrases |= memchr::memchr(b' ', batch.words.text()).is_some();
            let Some(sieve) = &mut sieve else { return kept.append(batch) };
            sieve.sift(&batch.words, &mut kept.words)
        })?;
        Ok(Dictionary { has_phrases, ..Dictionary::of(lexicon) })
    }

    fn of(lexicon: Lexicon) -> Dictionary {
        Dictionary {
            lexicon,
            has_phrases: false,
            has_stored_indexes: false,
            by_sorted_letters: OnceCell::new(),
            letter_sets: OnceCell::new(),
            keys: Default::default(),
        }
    }

    /// Finds the words that have just the letters of `folded`.
    pub fn find_anagrams(&mut self, folded: &[u8], ids: &mut Vec<WordId>) {
        let index = self.by_sorted_letters.get_or_init(|| match self.has_stored_indexes {
            true => Index::load(data::ANAGRAMS),
            false => index::by_sorted_letters(&self.lexicon),
        });
        let [key, other_key] = &mut self.keys;
        folded.clone_into(key);
        sort_folded(key);
        let mut is_anagram = |other: &[u8]| {
            other.clone_into(other_key);
            sort_folded(other_key);
            other_key == key
        };
        ids.extend(index.candidates(hash(key)).filter(|&id| {
            let other = self.lexicon.key(id);
            self.lexicon.has(id)
                && other.len() == key.len()
                && (other == folded || is_anagram(other))
        }));
    }

    /// Finds the words that `rack` can play: as the whole answer if `alone`, else as part of one.
    pub fn find_playable<'a>(
        &'a self,
        rack: &mut Rack<'a>,
        alone: bool,
        shortest: usize,
        ids: &mut Vec<WordId>,
    ) {
        let letter_sets = self.letter_sets.get_or_init(|| match self.has_stored_indexes {
            true => LetterSets::load(data::LETTER_SETS),
            false => LetterSets::new(&self.lexicon),
        });
        letter_sets.find(&rack.wanted(alone, shortest), ids);
        let question = if alone { Rack::is_complete } else { Rack::is_affordable };
        let mut slots = Vec::new();
        ids.retain(|&id| {
            slots.clear();
            slots.extend(letters(self.lexicon.key(id)).map(|letter| rack.slot(letter)));
            self.lexicon.has(id) && rack.supposing(&slots, question)
        });
    }
}

/// Picks the anagrams of a few words out of a passing list.
struct Sieve {
    folding: Folding,
    wanted: Lines,
    index: Index,
    sums: Sums,
    suspects: Lines,
    keys: Lines,
}

impl Sieve {
    fn new(words: &Lines, folding: Folding) -> Sieve {
        let (mut wanted, suspects, keys) = Default::default();
        sort_all(folding, words, &mut wanted);
        Sieve {
            folding,
            index: Index::of(&wanted),
            sums: Sums::of(&wanted),
            wanted,
            suspects,
            keys,
        }
    }

    fn sift(&mut self, words: &Lines, kept: &mut Lines) -> Result {
        self.suspects.clear();
        self.sums.sift(words, &mut self.suspects);
        self.keys.clear();
        sort_all(self.folding, &self.suspects, &mut self.keys);
        for (at, hash) in self.keys.hashes().enumerate() {
            if self.index.candidates(hash).any(|row| self.wanted.is_equal(row, &self.keys, at)) {
                kept.push_line_of(&self.suspects, at);
            }
        }
        kept.check_room(0)
    }
}
