//! The query of `wordfilter --find`: the words that a word's meanings lead to.

use std::mem;

use super::{Standing, WordTests};
use crate::{
    error::Result,
    meaning::{Link, PartOfSpeech},
    query::{Finding, Query, Sink},
    stream::Batch,
    table::Distinct,
};

pub struct Linker {
    link: Link,
    parts: Vec<PartOfSpeech>,
    /// These are for the word.
    tests: WordTests,
    /// These are for its results.
    standing: Standing,
}

#[derive(Default)]
pub struct Scratch {
    folded: Vec<u8>,
    results: Distinct,
}

impl Linker {
    pub fn new(link: Link, mut tests: WordTests) -> Linker {
        let parts = match &tests.parts_of_speech[..] {
            [] => PartOfSpeech::IN_WORDNET.to_vec(),
            parts => parts.to_vec(),
        };
        Linker { link, parts, standing: mem::take(&mut tests.standing), tests }
    }
}

impl Query for Linker {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let Scratch { folded, results } = scratch;
        batch.for_each(|record| {
            if !self.tests.passes(record.word, folded) {
                return Ok(());
            }
            results.clear();
            for word in self.tests.wordnet.linked(self.link, record.word, &self.parts) {
                self.tests.shape.folding.fold_in(word, folded);
                if self.standing.admits(word, folded) && results.insert(word) {
                    sink.put(Finding::words(record.line, &[word]))?;
                }
            }
            Ok(())
        })
    }
}
