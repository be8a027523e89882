//! The query of `wordfilter --find`: the words that a word's meanings, its grammar or facts
//! lead to.

use std::{mem, sync::Arc};

use super::{Criteria, ListTests};
use crate::{
    error::Result,
    lexicon::Lexicon,
    meaning::{Facts, Forms, Link},
    query::{Finding, Query, Sink},
    stream::Batch,
    table::Distinct,
};

pub enum Relatives {
    Linked(Link),
    Facts(Box<Facts>),
    /// Those that this dictionary has, as it spells them.
    Forms(Forms, Arc<Lexicon>),
}

pub struct RelatedWords {
    relatives: Relatives,
    /// These are for the word.
    criteria: Criteria,
    /// These are for its results.
    in_lists: ListTests,
}

#[derive(Default)]
pub struct Scratch {
    folded: Vec<u8>,
    buffer: Vec<u8>,
    results: Distinct,
}

impl RelatedWords {
    pub fn new(relatives: Relatives, mut criteria: Criteria) -> RelatedWords {
        RelatedWords { relatives, in_lists: mem::take(&mut criteria.in_lists), criteria }
    }

    fn candidates(&self, word: &[u8]) -> Vec<&[u8]> {
        let (wordnet, parts, mut ids) = (&self.criteria.wordnet, self.criteria.parts(), Vec::new());
        match &self.relatives {
            Relatives::Linked(link) => wordnet.linked(*link, word, parts),
            Relatives::Facts(facts) => facts.about(word),
            Relatives::Forms(forms, lexicon) => {
                wordnet
                    .forms(*forms, word, parts)
                    .iter()
                    .for_each(|form| lexicon.spellings(form, &mut ids));
                ids.into_iter().map(|id| lexicon.word(id)).collect()
            }
        }
    }
}

impl Query for RelatedWords {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (Scratch { folded, buffer, results }, folding) = (scratch, self.criteria.shape.folding);
        batch.for_each(|record| {
            if !self.criteria.passes(record.word, folding.fold_in(record.word, folded), buffer) {
                return Ok(());
            }
            results.clear();
            for word in self.candidates(record.word) {
                if self.in_lists.admits(None, word, folding.fold_in(word, folded), buffer)
                    && results.insert(word)
                {
                    sink.put(Finding::words(record.line, &[word]))?;
                }
            }
            Ok(())
        })
    }

    fn advise(&self) {
        self.criteria.advise();
    }
}
