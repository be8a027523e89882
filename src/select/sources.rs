//! The built-in lists that `wordlist` can print beyond the plain words: names, phrases and kinds.

use super::Criteria;
use crate::{
    letters::{Folding, phrase_words},
    lexicon::{Entries, Lexicon, builtin},
    meaning::WordNet,
    table::Distinct,
};

/// The level of an entry that has a word that SCOWL lacks.
pub(super) const BEYOND_ALL: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct Additions {
    pub names: bool,
    pub phrases: bool,
}

/// The built-in words with names and phrases among them, by level and then by bytes.
pub fn builtin_words(additions: Additions, level: Option<u8>) -> Entries {
    let (levels, wordnet) = (Levels::new(), WordNet::builtin());
    let mut all: Vec<(u8, &[u8])> = Vec::new();
    for list in [&levels.words].into_iter().chain(additions.names.then_some(&levels.names)) {
        all.extend(list.ids().filter_map(|id| Some((list.weights().level(id)?, list.word(id)))));
    }
    if additions.phrases {
        all.extend(wordnet.phrases().map(|phrase| (levels.of(phrase), phrase)));
    }
    in_order(all, level)
}

/// WordNet's entries of any of the kinds in `criteria`, by level and then by bytes. With only one
/// kind, they need no test of it.
pub fn entries_of_kinds(criteria: &mut Criteria, level: Option<u8>) -> Entries {
    let (levels, Criteria { kinds, are_of_kinds, wordnet, .. }) = (Levels::new(), criteria);
    let all = kinds.iter().flat_map(|kind| wordnet.entries_of(kind));
    *are_of_kinds = kinds.len() == 1;
    in_order(all.map(|entry| (levels.of(entry), entry)).collect(), level)
}

fn in_order(mut all: Vec<(u8, &[u8])>, highest: Option<u8>) -> Entries {
    all.sort();
    let mut words = Distinct::default();
    all.retain(|&(level, word)| {
        highest.is_none_or(|highest| level <= highest) && words.insert(word)
    });
    let levels = all.iter().map(|&(level, _)| level).collect();
    Entries::with_levels(words.lines().clone(), levels)
}

struct Levels {
    words: Lexicon,
    names: Lexicon,
}

impl Levels {
    fn new() -> Levels {
        let folding = Folding::STANDARD;
        Levels {
            words: Lexicon::builtin(folding),
            names: Lexicon::new(builtin::PROPER_NAMES.entries(None), folding),
        }
    }

    /// The level of an entry's rarest word.
    fn of(&self, entry: &[u8]) -> u8 {
        let of_word = |word: &[u8]| {
            let key = Folding::STANDARD.fold(word);
            let lowest =
                |list: &Lexicon| list.find(&key).filter_map(|id| list.weights().level(id)).min();
            [&self.words, &self.names].into_iter().filter_map(lowest).min().unwrap_or(BEYOND_ALL)
        };
        phrase_words(entry).map(of_word).max().unwrap_or(BEYOND_ALL)
    }
}
