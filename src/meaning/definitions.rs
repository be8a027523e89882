//! WordNet's definitions. They are a table of their own, since few programs need them.

use super::{PartOfSpeech, WordNet, readings::Reading, wordnet::Synset};
use crate::table::{Deflated, Lines, Stored, stored};

/// So many are compressed together. A word's own few then take no time to inflate.
const IN_A_BLOCK: usize = 256;
const LONGEST_SUMMARY: usize = 72;

pub struct Definitions {
    blocks: Vec<Deflated>,
}
stored!(Definitions { blocks });

/// The blocks that have been inflated.
#[derive(Default)]
pub struct OpenBlocks(Vec<Option<Lines>>);

impl Definitions {
    pub fn builtin() -> Definitions {
        Definitions::load(image!("definitions"))
    }

    /// For the build script, from a line for each synset.
    pub fn compile(all: &Lines) -> Definitions {
        let all = Vec::from_iter(all.iter());
        Definitions {
            blocks: all
                .chunks(IN_A_BLOCK)
                .map(|block| Deflated::new(&block.iter().collect()))
                .collect(),
        }
    }

    /// The part of speech and the definition of each sense, the commonest first.
    pub fn of(
        &self,
        word: &[u8],
        wordnet: &WordNet,
        open: &mut OpenBlocks,
    ) -> Vec<(PartOfSpeech, Vec<u8>)> {
        let define = |Reading { part, synset, .. }| (part, self.get(synset, open).to_vec());
        wordnet.commonest_first(word).into_iter().map(define).collect()
    }

    /// The start of a definition, which is enough to tell kinds apart.
    pub(super) fn summary(&self, synset: Synset, open: &mut OpenBlocks) -> Vec<u8> {
        let mut clauses = self.get(synset, open).split(|&byte| byte == b';');
        let clause = clauses.next().unwrap_or_default().trim_ascii_end();
        if clause.len() <= LONGEST_SUMMARY {
            return clause.to_vec();
        }
        let end = memchr::memrchr(b' ', &clause[..LONGEST_SUMMARY - 2]).unwrap_or(0);
        [clause[..end].trim_ascii_end(), b"..."].concat()
    }

    fn get<'a>(&self, synset: Synset, open: &'a mut OpenBlocks) -> &'a [u8] {
        open.0.resize_with(self.blocks.len(), || None);
        let block = synset / IN_A_BLOCK;
        open.0[block].get_or_insert_with(|| self.blocks[block].inflate()).get(synset % IN_A_BLOCK)
    }
}
