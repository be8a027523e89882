//! The built-in lists that `wordlist` can print beyond the plain words: names, phrases and kinds.

use super::Criteria;
use crate::{
    letters::{Folding, phrase_words},
    lexicon::{Entries, Lexicon, builtin},
    meaning::{Kind, WordNet},
    table::Distinct,
};

/// The level of an entry that has a word that SCOWL lacks.
pub(super) const BEYOND_ALL: u8 = u8::MAX;
/// The lowest level in the written kinds.
const BASIC: u8 = 20;
/// The least levels of WordNet's members: where the kind is written too, for a phrase, and for one
/// that is in no list of phrases.
const UNWRITTEN: u8 = 60;
const PHRASE: u8 = 50;
const JARGON: u8 = 70;
const LEVELS_PER_TENFOLD: f64 = 35.0;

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
    all.sort();
    up_to(all, level)
}

/// The entries of any of the kinds in `criteria`, each at the level at which it is familiar as that
/// kind. The written ones come first, from the most typical. With only one kind, they need no test of it.
pub fn entries_of_kinds(criteria: &mut Criteria, highest: Option<u8>) -> Entries {
    let (levels, Criteria { kinds, are_of_kinds, known, .. }) = (Levels::new(), criteria);
    *are_of_kinds = kinds.len() == 1;
    let (mut all, mut keys) = (Vec::new(), Distinct::default());
    for (entry, level) in kinds.iter().flat_map(|kind| known.written_entries(kind)) {
        keys.insert(&Folding::STANDARD.fold(entry));
        // The commonest words are a level apart.
        all.push((if level <= BASIC { level.min(levels.of(entry)) } else { level }, entry));
    }
    // What an adult would think of is written down.
    let least = if kinds.iter().any(Kind::is_written) { UNWRITTEN } else { 0 };
    let (written, idioms) =
        (all.len(), Lexicon::new(builtin::PHRASES.entries(None), Folding::STANDARD));
    let is_wanted = highest.is_none_or(|highest| highest >= least);
    for entry in kinds.iter().filter(|_| is_wanted).flat_map(|kind| known.wordnet_entries(kind)) {
        let key = Folding::STANDARD.fold(entry);
        if keys.contains(&key) {
            continue;
        }
        let as_phrase = match phrase_words(entry).count() {
            1 => 0,
            _ if entry[0].is_ascii_uppercase() || idioms.contains(&key) => PHRASE,
            _ => JARGON,
        };
        let level = levels.of(entry);
        let as_sense = as_rare_sense(level, known.share_of_uses(entry, kinds, 0.0));
        all.push((level.max(least).max(as_phrase).max(as_sense), entry));
    }
    all[written..].sort();
    up_to(all, highest)
}

/// The level of a word in a sense that has only a `share` of its uses.
fn as_rare_sense(level: u8, share: f64) -> u8 {
    let tenfolds = (-libm::log10(2.0 * share)).max(0.0);
    (f64::from(level) + LEVELS_PER_TENFOLD * tenfolds).min(builtin::HIGHEST_LEVEL.into()) as u8
}

fn up_to(mut all: Vec<(u8, &[u8])>, highest: Option<u8>) -> Entries {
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
