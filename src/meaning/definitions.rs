//! WordNet's definitions.

use super::{Clue, PartOfSpeech, WordNet, readings::Reading, wordnet::Synset};
use crate::table::{Lines, Stored};

const LONGEST_SUMMARY: usize = 72;

/// A line for each synset.
pub struct Definitions(Lines);

impl Definitions {
    pub fn builtin() -> Definitions {
        Definitions(Lines::load(image!("definitions")))
    }

    /// The part of speech and the definition of each sense, the commonest first. A word that has
    /// only offensive senses gets those, since it was asked about by name.
    pub fn of(&self, word: &[u8], wordnet: &WordNet) -> Vec<(PartOfSpeech, &[u8])> {
        let define = |Reading { part, synset, .. }| (part, self.0.get(synset));
        let mut readings = wordnet.commonest_first(word);
        if readings.is_empty() {
            readings = wordnet.all_readings(word, &PartOfSpeech::IN_WORDNET);
        }
        readings.into_iter().map(define).collect()
    }

    /// The same of just the sense of `word` that suits a clue.
    pub fn for_clue(&self, word: &[u8], clue: &Clue) -> Option<(PartOfSpeech, &[u8])> {
        clue.closest_reading(word).map(|Reading { part, synset, .. }| (part, self.0.get(synset)))
    }

    /// The start of a definition, which is enough to tell kinds apart.
    pub(super) fn summary(&self, synset: Synset) -> Vec<u8> {
        let mut clauses = self.0.get(synset).split(|&byte| byte == b';');
        let clause = clauses.next().unwrap_or_default().trim_ascii_end();
        if clause.len() <= LONGEST_SUMMARY {
            return clause.to_vec();
        }
        let end = memchr::memrchr(b' ', &clause[..LONGEST_SUMMARY - 2]).unwrap_or(0);
        [clause[..end].trim_ascii_end(), b"..."].concat()
    }
}
