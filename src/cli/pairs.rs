//! The sink of `--pairs`: each pair once, longest first.

use std::{cmp::Reverse, sync::Arc};

use hashbrown::HashSet;

use crate::{
    error::Result,
    letters::count,
    lexicon::{Lexicon, WordId},
    query::{Finding, Findings, Sink},
    stream::Held,
    table::Lines,
};

pub struct Pairs<'a> {
    input: &'a Held<Arc<Lexicon>>,
    held: Findings,
    /// For each finding, the row of its record in the input, and its own folded words.
    sources: Vec<WordId>,
    results: Lines,
    next: &'a mut dyn Sink,
}

impl<'a> Pairs<'a> {
    pub fn new(input: &'a Held<Arc<Lexicon>>, next: &'a mut dyn Sink) -> Pairs<'a> {
        let (held, sources, results) = Default::default();
        Pairs { input, held, sources, results, next }
    }
}

impl Sink for Pairs<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        let (records, folding) = (self.input.records(), self.input.words.folding());
        // Findings come in the order of their records.
        let mut later = self.sources.last().copied().unwrap_or(0)..records.len();
        self.sources.extend(later.find(|&row| records.get(row) == finding.record));
        self.results.push_with(|key| folding.append(&finding.words.join(&b'\t'), key));
        self.held.put(finding)
    }

    fn finish(&mut self) -> Result {
        let pair = |row: usize| (self.input.words.key(self.sources[row]), self.results.get(row));
        let all: HashSet<(&[u8], &[u8])> = (0..self.held.len()).map(pair).collect();
        let is_mirrored = |(from, to): (&[u8], &[u8])| from > to && all.contains(&(to, from));
        let mut rows: Vec<usize> =
            (0..self.held.len()).filter(|&row| !is_mirrored(pair(row))).collect();
        rows.sort_by_cached_key(|&row| (Reverse(count(pair(row).0)), pair(row)));

        let mut seen = HashSet::new();
        rows.retain(|&row| seen.insert(self.held.identity(row)));
        self.held.for_each_of(rows, |finding| self.next.put(finding))?;
        self.next.finish()
    }
}
