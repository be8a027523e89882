//! A dictionary as anagram searches use it.

use std::cell::{OnceCell, RefCell};

use super::{
    index::{self, LetterSets},
    rack::Rack,
    sieve::Sieve,
};
use crate::{
    data,
    error::Result,
    letters::{Folding, letters, sort_all, sort_folded},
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
    alphabet: OnceCell<Lines>,
    buffers: RefCell<Buffers>,
}

/// Kept from one query to the next, to save allocating them.
#[derive(Default)]
struct Buffers {
    key: Vec<u8>,
    other_key: Vec<u8>,
    hands: Lines,
    keys: Lines,
    hashes: Vec<u64>,
    rows: Vec<usize>,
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
            alphabet: OnceCell::new(),
            buffers: RefCell::default(),
        }
    }

    /// Finds the words that have just the letters of `folded`.
    pub fn find_anagrams(&self, folded: &[u8], ids: &mut Vec<WordId>) {
        let Buffers { key, other_key, .. } = &mut *self.buffers.borrow_mut();
        folded.clone_into(key);
        sort_folded(key);
        let mut is_anagram = |other: &[u8]| {
            other.clone_into(other_key);
            sort_folded(other_key);
            other_key == key
        };
        ids.extend(self.by_sorted_letters().candidates(hash(key)).filter(|&id| {
            let other = self.lexicon.key(id);
            self.lexicon.has(id)
                && other.len() == key.len()
                && (other == folded || is_anagram(other))
        }));
    }

    /// Finds the words that `rack` can play: as the whole answer if `alone`, else as part of one.
    /// They may repeat.
    pub fn find_playable<'a>(
        &'a self,
        rack: &mut Rack<'a>,
        alone: bool,
        shortest: usize,
        ids: &mut Vec<WordId>,
    ) {
        let Buffers { hands, keys, hashes, rows, .. } = &mut *self.buffers.borrow_mut();
        let alphabet = || self.alphabet.get_or_init(|| self.lexicon.alphabet());
        if alone && rack.list_hands(alphabet, hands).is_some() {
            keys.clear();
            sort_all(self.lexicon.folding(), hands, keys);
            hashes.clear();
            hashes.extend(keys.hashes());
            let index = self.by_sorted_letters();
            index.warm(hashes, rows, &[self.lexicon.keys()]);
            ids.extend(hashes.iter().flat_map(|&hash| index.candidates(hash)));
        } else {
            self.letter_sets().find(&rack.wanted(alone, shortest), ids);
        }
        let question = if alone { Rack::is_complete } else { Rack::is_affordable };
        ids.retain(|&id| {
            rows.clear();
            rows.extend(letters(self.lexicon.key(id)).map(|letter| rack.slot(letter)));
            self.lexicon.has(id) && rack.supposing(rows, question)
        });
    }

    fn by_sorted_letters(&self) -> &Index {
        self.by_sorted_letters.get_or_init(|| match self.has_stored_indexes {
            true => Index::load(data::ANAGRAMS),
            false => index::by_sorted_letters(&self.lexicon),
        })
    }

    fn letter_sets(&self) -> &LetterSets {
        self.letter_sets.get_or_init(|| match self.has_stored_indexes {
            true => LetterSets::load(data::LETTER_SETS),
            false => LetterSets::new(&self.lexicon),
        })
    }
}
