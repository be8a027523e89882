//! The query of `wordfilter --find`: the words that a word's meanings or its grammar lead to.

use std::{mem, sync::Arc};

use super::{Standing, WordTests};
use crate::{
    error::Result,
    lexicon::Lexicon,
    meaning::{Forms, Link},
    query::{Finding, Query, Sink},
    stream::Batch,
    table::Distinct,
};

pub enum Sought {
    Linked(Link),
    /// Those that this dictionary has, as it spells them.
    Forms(Forms, Arc<Lexicon>),
}

pub struct Linker {
    sought: Sought,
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
    pub fn new(sought: Sought, mut tests: WordTests) -> Linker {
        Linker { sought, standing: mem::take(&mut tests.standing), tests }
    }

    fn candidates(&self, word: &[u8]) -> Vec<&[u8]> {
        let (wordnet, parts, mut ids) = (&self.tests.wordnet, self.tests.parts(), Vec::new());
        match &self.sought {
            Sought::Linked(link) => wordnet.linked(*link, word, parts),
            Sought::Forms(forms, lexicon) => {
                wordnet
                    .forms(*forms, word, parts)
                    .iter()
                    .for_each(|form| lexicon.spellings(form, &mut ids));
                ids.into_iter().map(|id| lexicon.word(id)).collect()
            }
        }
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
            for word in self.candidates(record.word) {
                self.tests.shape.folding.fold_in(word, folded);
                if self.standing.admits(word, folded) && results.insert(word) {
                    sink.put(Finding::words(record.line, &[word]))?;
                }
            }
            Ok(())
        })
    }
}
