//! The query of `wordfilter --find`: the words that a word's meanings, its grammar or facts
//! lead to.

use std::sync::Arc;

use super::{Criteria, Order};
use crate::{
    error::Result,
    lexicon::{Lexicon, Offensive},
    meaning::{Facts, Forms, Link},
    query::{Finding, Query, Sink},
    stream::{Batch, messages},
    table::Distinct,
};

pub enum Relatives {
    Linked(Link),
    Kinds,
    Facts(Box<Facts>),
    /// Those that this dictionary has, as it spells them.
    Forms(Forms, Arc<Lexicon>),
}

pub struct RelatedWords {
    pub relatives: Relatives,
    /// The results must pass them.
    pub criteria: Criteria,
    /// With `--best`: how many results each record keeps, and their order.
    pub best: Option<(usize, Order)>,
    pub left_out: Option<Offensive>,
}

#[derive(Default)]
pub struct Scratch {
    folded: Vec<u8>,
    buffer: Vec<u8>,
    results: Distinct,
}

impl RelatedWords {
    fn candidates(&self, word: &[u8]) -> Vec<&[u8]> {
        let (wordnet, parts, mut ids) =
            (&self.criteria.known.wordnet, self.criteria.parts(), Vec::new());
        match &self.relatives {
            Relatives::Linked(link) => wordnet.linked(*link, word, parts),
            Relatives::Kinds => self.criteria.known.of_word(word),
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
            let mut words = self.candidates(record.word);
            results.clear();
            words.retain(|word| {
                self.criteria.passes(word, folding.fold_in(word, folded), buffer)
                    && self.left_out.as_ref().is_none_or(|offensive| !offensive.has(word, buffer))
                    && results.insert(word)
            });
            if let Some((count, order)) = &self.best {
                // The name of a kind is no better for being a common word.
                if !matches!(self.relatives, Relatives::Kinds) {
                    words.sort_by_cached_key(|&word| {
                        order.rank([word].into_iter(), &self.criteria, buffer)
                    });
                }
                words.truncate(*count);
            }
            words.iter().try_for_each(|word| sink.put(Finding::words(record.line, &[word])))
        })
    }

    fn advise(&self) {
        if self.criteria.have_met_a_word() {
            return self.criteria.advise();
        }
        messages::if_nothing(match self.relatives {
            Relatives::Linked(_) => {
                "WordNet links no word to that so; try --find similar, or `wordmeans --list`"
            }
            Relatives::Kinds => "no kind is known of that; `wordmeans --define` shows its senses",
            Relatives::Facts(_) => "no such fact is known of that name",
            Relatives::Forms(..) => {
                "the dictionary has no such form of that word; --find forms gives all"
            }
        });
    }
}
