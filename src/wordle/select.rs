//! The records that could still be the answer.

use super::{Guess, marks::mark};
use crate::{
    error::Result,
    letters::{count, has_apostrophe},
    lexicon::Allowed,
    query::{Finding, Query, Sink},
    range::Range,
    stream::Batch,
};

pub struct Candidates {
    pub guesses: Vec<Guess>,
    /// It is one length if there is a guess.
    pub length: Option<Range>,
    pub allowed: Allowed,
}

#[derive(Default)]
pub struct Buffers {
    pub key: Vec<u8>,
    pub marks: Vec<u8>,
}

impl Candidates {
    /// If it does, the folded word is left as the `key`.
    pub(super) fn has(&self, word: &[u8], buffers: &mut Buffers) -> bool {
        let key = self.allowed.excluded.folding().fold_in(word, &mut buffers.key);
        !has_apostrophe(word)
            && !key.is_empty()
            && self.length.is_none_or(|length| length.contains(count(key)))
            && self.fits(key, &mut buffers.marks)
            && self.allowed.has_key(key)
    }

    pub(super) fn fits(&self, key: &[u8], marks: &mut Vec<u8>) -> bool {
        self.guesses.iter().all(|guess| guess.fits(key, marks))
    }
}

pub enum Report {
    Records,
    /// The records that are no candidates.
    Others,
    /// Each with the marks that it would get against this folded answer.
    Marks(Vec<u8>),
    FoldedWords,
}

pub struct Selecting(pub Candidates, pub Report);

impl Query for Selecting {
    type Batch = Batch;
    type Scratch = Buffers;

    fn answer(&self, batch: &Batch, buffers: &mut Buffers, sink: &mut dyn Sink) -> Result {
        let Selecting(candidates, report) = self;
        batch.for_each(|record| {
            if candidates.has(record.word, buffers) == matches!(report, Report::Others) {
                return Ok(());
            }
            let label = match report {
                Report::Records | Report::Others => None,
                Report::Marks(answer) => {
                    mark(&buffers.key, answer, &mut buffers.marks);
                    Some(&buffers.marks[..])
                }
                Report::FoldedWords => Some(&buffers.key[..]),
            };
            sink.put(Finding { label, ..Finding::record(record.line) })
        })
    }
}
