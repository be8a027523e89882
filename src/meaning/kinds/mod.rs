//! Kinds of thing, from two sources: those that we have written down, which hold what people would
//! put in them, and WordNet's, which reach further.

mod kind;
mod names;
mod of_words;
mod text;
mod written;

pub use kind::Kind;
pub use of_words::SharedKind;
pub use written::{KindId, WrittenKinds};

use super::WordNet;

pub struct Kinds {
    pub wordnet: WordNet,
    pub written: WrittenKinds,
}

impl Kinds {
    pub fn builtin() -> Kinds {
        Kinds { wordnet: WordNet::builtin(), written: WrittenKinds::builtin() }
    }

    pub fn written_named(&self, name: &str) -> Option<KindId> {
        self.written.named(name, &self.wordnet)
    }
}
