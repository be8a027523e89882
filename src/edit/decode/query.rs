//! The query: from a record to the likeliest texts that have it as their key.

use std::sync::{Arc, OnceLock};

use super::{
    key::{Key, WORD_GAP},
    machine::KeyMachine,
};
use crate::{
    budget::Budget,
    edit::{
        best_split::{ANY_NUMBER, BestSplits},
        prose::Prose,
    },
    error::Result,
    letters::{Code, CodeTable},
    lexicon::Lexicon,
    pattern::{Prefixes, RunFinder, Words},
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
};

const ADVICE: &str = "give a shorter key or its gaps, or ask --best for fewer";

pub struct Decoder {
    table: CodeTable,
    count: usize,
    lexicon: Arc<Lexicon>,
    words: Words,
    splits: OnceLock<BestSplits>,
}

impl Query for Decoder {
    type Batch = Batch;
    type Scratch = Option<Prefixes>;

    fn answer(&self, batch: &Batch, prefixes: &mut Self::Scratch, sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| {
            match Key::read(record.word, &self.table, self.lexicon.folding())? {
                Key::Spelt(text) => self.put_spelt(record, &text, sink),
                Key::Signs(signs) if signs.is_empty() => Ok(()),
                Key::Signs(signs) => self.put_runs(record, &signs, prefixes, sink),
            }
        })
    }
}

impl Decoder {
    /// `is_all` says whether the dictionary is `@all`.
    pub fn new(code: Code, count: usize, lexicon: Arc<Lexicon>, is_all: bool) -> Decoder {
        let words = Words::new(lexicon.clone(), is_all, false).with_contractions();
        Decoder { table: CodeTable::new(code), count, lexicon, words, splits: OnceLock::new() }
    }

    /// The letters are sure, words or not. Only the spaces may be left to find.
    fn put_spelt(&self, record: Record, text: &[u8], sink: &mut dyn Sink) -> Result {
        let prose = Prose::typed(text, self.lexicon.folding());
        if text.contains(&WORD_GAP) || prose.folded.is_empty() {
            return sink.put(Finding::words(record.line, &[text]));
        }
        let splits = self.splits.get_or_init(|| BestSplits::new(true, self.lexicon.clone()));
        splits.for_each(&prose, ANY_NUMBER, self.count, &mut Budget::new(ADVICE), &mut |_, text| {
            sink.put(Finding::words(record.line, text))
        })
    }

    fn put_runs(
        &self,
        record: Record,
        signs: &[u8],
        prefixes: &mut Option<Prefixes>,
        sink: &mut dyn Sink,
    ) -> Result {
        let (machine, mut wanted) = (&mut KeyMachine { table: &self.table, signs }, self.count);
        // Gaps that leave no words may be only some of the breaks.
        for has_free_breaks in [false, true] {
            if wanted == self.count && (has_free_breaks || signs.contains(&WORD_GAP)) {
                let (words, range) = (&self.words, ANY_NUMBER);
                let finder = RunFinder { words, range, has_free_breaks, advice: ADVICE };
                finder.find(machine, prefixes, &mut |run| {
                    wanted -= 1;
                    sink.put(Finding::words(record.line, &[run])).map(|()| wanted > 0)
                })?;
            }
        }
        Ok(())
    }
}
