//! WordNet's definitions. They are a table of their own, since few programs need them.

use super::{PartOfSpeech, WordNet, readings::Reading, wordnet::Synset};
use crate::table::{Blocks, Stored};

const LONGEST_SUMMARY: usize = 72;

/// A line for each synset.
pub struct Definitions(Blocks);

impl Definitions {
    pub fn builtin() -> Definitions {
        Definitions(Blocks::load(image!("definitions")))
    }

    /// The part of speech and the definition of each sense, the commonest first.
    pub fn of(&self, word: &[u8], wordnet: &WordNet) -> Vec<(PartOfSpeech, &[u8])> {
        let define = |Reading { part, synset, .. }| (part, self.0.get(synset));
        wordnet.commonest_first(word).into_iter().map(define).collect()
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
