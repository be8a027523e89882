//! The sink of `--pairs`: each pair once, longest first.

use std::cmp::Reverse;

use hashbrown::HashSet;

use crate::{
    error::Result,
    letters::{Folding, count},
    query::{Finding, Findings, Sink},
    stream::Fields,
    table::Lines,
};

pub struct Pairs<'a> {
    fields: Fields,
    folding: Folding,
    held: Findings,
    /// For each finding, its record's folded word and its own folded words.
    keys: [Lines; 2],
    buffer: Vec<u8>,
    next: &'a mut dyn Sink,
}

impl<'a> Pairs<'a> {
    pub fn new(fields: Fields, folding: Folding, next: &'a mut dyn Sink) -> Pairs<'a> {
        let (held, keys, buffer) = Default::default();
        Pairs { fields, folding, held, keys, buffer, next }
    }
}

impl Sink for Pairs<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        let Pairs { folding, keys: [from, to], buffer, .. } = self;
        buffer.clear();
        self.fields.join(finding.record, buffer)?;
        from.push_with(|key| folding.append(buffer, key));
        to.push_with(|key| folding.append(&finding.words.join(&b'\t'), key));
        self.held.put(finding)
    }

    fn finish(&mut self) -> Result {
        let pair = |row: usize| (self.keys[0].get(row), self.keys[1].get(row));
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
