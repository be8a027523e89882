//! `wordgrid`'s query.

use std::{cmp::Reverse, sync::Arc};

use super::{Board, Rules, trace::Tracer};
use crate::{
    english::Likelihood,
    error::Result,
    letters::count,
    lexicon::Lexicon,
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
};

pub enum Report {
    Words,
    /// So many, by their points and then by their likelihood.
    Best(usize, Likelihood),
    Score,
}

pub struct GridQuery {
    pub lexicon: Arc<Lexicon>,
    pub rules: Rules,
    pub report: Report,
}

impl Query for GridQuery {
    type Batch = Batch;
    type Scratch = (Board, Tracer);

    fn answer(&self, batch: &Batch, scratch: &mut (Board, Tracer), sink: &mut dyn Sink) -> Result {
        let (GridQuery { lexicon, rules, report }, (board, tracer)) = (self, scratch);
        batch.for_each(|record| {
            board.read(record.word, lexicon.folding(), !rules.is_straight)?;
            let outcome = tracer.trace(board, lexicon, rules);
            match report {
                // Part of a score would pass for all of it.
                Report::Score if outcome.is_err() => {
                    sink.put(Finding::labelled(b"?", record.line))?
                }
                Report::Score => {
                    let keys = tracer.keys.lines().iter();
                    let words = keys.filter(|key| lexicon.has_all() || lexicon.contains(key));
                    let score: usize = words.map(points).sum();
                    sink.put(Finding::labelled(score.to_string().as_bytes(), record.line))?;
                }
                _ => self.put_words(record, tracer, sink)?,
            }
            outcome
        })
    }
}

impl GridQuery {
    /// Of spellings that fold alike, the first in the dictionary stands for all.
    fn put_words(&self, record: Record, tracer: &Tracer, sink: &mut dyn Sink) -> Result {
        let (lexicon, keys) = (&self.lexicon, tracer.keys.lines().iter().zip(0..));
        let mut words =
            Vec::from_iter(keys.filter_map(|(key, row)| Some((lexicon.find(key).last()?, row))));
        words.sort_unstable();
        if let Report::Best(count, likelihood) = &self.report {
            let mut key = Vec::new();
            words.sort_by_cached_key(|&(id, _)| {
                (
                    Reverse(points(lexicon.key(id))),
                    likelihood.alone(&likelihood.entry(id, &mut key)),
                )
            });
            words.truncate(*count);
        }
        words.into_iter().try_for_each(|(id, row): (_, usize)| {
            let Some(path) = tracer.paths.get(row) else {
                return sink.put(Finding::words(record.line, &[lexicon.word(id)]));
            };
            let cells = bstr::join(" ", path.iter().map(|(row, column)| format!("{row},{column}")));
            sink.put(Finding::words(record.line, &[lexicon.word(id), &cells]))
        })
    }
}

/// Boggle's, for a folded word.
fn points(key: &[u8]) -> usize {
    *[0, 0, 0, 1, 1, 2, 3, 5].get(count(key)).unwrap_or(&11)
}
