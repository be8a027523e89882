//! A dictionary as the search for runs reads it.

use std::{iter, sync::Arc};

use bstr::ByteSlice;

use super::automaton::BREAK;
use crate::{
    english::{Cost, Likelihood, Piece, TENFOLD},
    letters::{letters, phrase_words},
    lexicon::{Lexicon, WordId},
    table::{Distinct, Lines},
};

/// So that "there is" comes before "there's" where both fit, and "hearts" before "heart's".
const CONTRACTION: Cost = 3 * TENFOLD / 2;

/// Its ids are those of the entries, and then those of any contractions.
pub struct Words {
    pub(super) lexicon: Arc<Lexicon>,
    pub(super) likelihood: Likelihood,
    /// Whether the dictionary is `@all`. Its phrases are there to be ranked well, and so count as
    /// their words.
    pub(super) is_all: bool,
    /// A break, and then the dictionary's letters.
    pub(super) symbols: Distinct,
    ascii_symbols: [u32; 128],
    /// The entries' keys with their breaks, if they have any and a pattern asks for some.
    spaced_keys: Option<Lines>,
    contractions: Lines,
    contraction_keys: Lines,
}

impl Words {
    pub fn new(lexicon: Arc<Lexicon>, is_all: bool, asks_for_breaks: bool) -> Words {
        let (mut symbols, mut ascii_symbols) = (Distinct::default(), [0; 128]);
        for letter in iter::once(BREAK).chain(lexicon.alphabet().iter()) {
            let number = symbols.number(letter) as u32;
            if let &[byte @ ..0x80] = letter {
                ascii_symbols[usize::from(byte)] = number;
            }
        }
        let spaced_keys = (asks_for_breaks && !lexicon.is_builtin()).then(|| spaced_keys(&lexicon));
        Words {
            likelihood: Likelihood::new(lexicon.clone()),
            lexicon,
            is_all,
            symbols,
            ascii_symbols,
            spaced_keys: spaced_keys.filter(|keys| keys.text().contains(&BREAK[0])),
            contractions: Lines::default(),
            contraction_keys: Lines::default(),
        }
    }

    /// With words such as "don't", which `@all` lacks and whole sentences need.
    pub fn with_contractions(mut self) -> Words {
        if self.is_all {
            // A word that is left out of the dictionary must not come back with 's.
            let is_wanted = |word: &&[u8]| {
                let parts = word.split_once_str("'");
                parts.is_some_and(|(stem, end)| end == b"t" || self.lexicon.contains(stem))
            };
            self.contractions = self.likelihood.other_words().filter(is_wanted).collect();
            self.lexicon.folding().fold_all(&self.contractions, &mut self.contraction_keys);
        }
        self
    }

    pub(super) fn shows_breaks(&self) -> bool {
        self.spaced_keys.is_some()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = WordId> {
        self.lexicon.ids().chain((self.lexicon.size()..).take(self.contractions.len()))
    }

    /// The `count` likeliest entries, likeliest first.
    pub(super) fn likeliest(&self, count: usize) -> Vec<WordId> {
        self.likelihood.likeliest(count, self.is_all)
    }

    pub(super) fn word(&self, id: WordId) -> &[u8] {
        let later = id.checked_sub(self.lexicon.size());
        later.map_or_else(|| self.lexicon.word(id), |later| self.contractions.get(later))
    }

    /// The symbol that starts at byte `at` of a word's key, unless that ends there.
    #[inline]
    pub(super) fn symbol_at(&self, id: WordId, at: usize) -> Option<u32> {
        let key = match (id.checked_sub(self.lexicon.size()), &self.spaced_keys) {
            (Some(later), _) => self.contraction_keys.get(later),
            (None, Some(keys)) => keys.get(id),
            (None, None) => self.lexicon.key(id),
        };
        match key[at..] {
            [] => None,
            [byte @ ..0x80] | [byte @ ..0x80, ..0x80, ..] => {
                Some(self.ascii_symbols[usize::from(byte)])
            }
            _ => self.symbols.find(letters(&key[at..]).next()?).map(|number| number as u32),
        }
    }

    /// Of words with the same key, the likeliest spelling of each that differs in more than its
    /// case and punctuation.
    pub(super) fn spellings(&self, ids: &[u32]) -> Vec<(u32, Piece)> {
        let mut all = Vec::from_iter(ids.iter().map(|&id| (id, self.piece(id as WordId))));
        if all.len() == 1 {
            return all;
        }
        all.sort_by_key(|(_, piece)| piece.cost);
        let folded = |id: u32| self.lexicon.folding().fold_words(self.word(id as WordId));
        let mut kept: Vec<(u32, Piece)> = Vec::new();
        for (id, piece) in all {
            if !kept.iter().any(|(own, its)| its.links_like(&piece) && folded(*own) == folded(id)) {
                kept.push((id, piece));
            }
        }
        kept
    }

    fn piece(&self, id: WordId) -> Piece {
        let word = self.word(id);
        if id >= self.lexicon.size() {
            let piece = self.likelihood.other_word(word).expect("it is one of those");
            return piece.dearer(CONTRACTION);
        }
        let piece = self.likelihood.entry(id, &mut Vec::new());
        let may_be_phrase = self.is_all && !word.iter().all(u8::is_ascii_alphabetic);
        match if may_be_phrase { phrase_words(word).count() } else { 1 } {
            ..=1 => piece,
            // If its words cost no more, they are the spelling: "has been", and not "has-been".
            count => piece.counting_as(count).dearer(count as Cost),
        }
    }
}

fn spaced_keys(lexicon: &Lexicon) -> Lines {
    let mut keys = Lines::default();
    for (word, key) in lexicon.as_ref().iter().zip(lexicon.keys()) {
        match word.iter().all(u8::is_ascii_alphanumeric) {
            true => keys.push(key),
            false => keys.push_with(|out| lexicon.folding().append_words(word, out)),
        }
    }
    keys
}
