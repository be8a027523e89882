//! WordNet's definitions. They are a table of their own, since few programs need them.

use super::{PartOfSpeech, WordNet, readings::Reading};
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
        open.0.resize_with(self.blocks.len(), || None);
        let define = |Reading { part, synset, .. }| {
            let block = synset / IN_A_BLOCK;
            let lines = open.0[block].get_or_insert_with(|| self.blocks[block].inflate());
            (part, lines.get(synset % IN_A_BLOCK).to_vec())
        };
        wordnet.commonest_first(word).into_iter().map(define).collect()
    }
}

impl WordNet {
    /// For each synset, the start of its definition if it is a noun's. That is enough to tell kinds
    /// apart, in half the room.
    pub(super) fn summaries() -> Lines {
        Deflated::load(image!("summaries")).inflate()
    }

    /// For the build script.
    pub fn compile_summaries(&self, definitions: &Lines) -> Deflated {
        let summary = |(definition, &class): (&[u8], &u8)| {
            let clause =
                definition.split(|&byte| byte == b';').next().unwrap_or_default().trim_ascii_end();
            match clause.len() {
                _ if class != PartOfSpeech::Noun.class() => Vec::new(),
                ..=LONGEST_SUMMARY => clause.to_vec(),
                _ => {
                    let end = memchr::memrchr(b' ', &clause[..LONGEST_SUMMARY - 2]).unwrap_or(0);
                    [clause[..end].trim_ascii_end(), b"..."].concat()
                }
            }
        };
        Deflated::new(&definitions.iter().zip(self.classes.iter()).map(summary).collect())
    }
}
