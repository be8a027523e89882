//! The sink of `--pairs`: each pair once, longest first.

use std::{cmp::Reverse, sync::Arc};

use crate::{
    error::{Error, Result},
    letters::count,
    lexicon::{Lexicon, WordId},
    query::{Finding, Sink},
    stream::Held,
    table::{Distinct, Lines},
};

/// They take about a gigabyte.
const MOST_PAIRS: usize = 20_000_000;
/// No text holds it.
const BETWEEN_PARTS: u8 = 0;

pub struct Pairs<'a> {
    input: &'a Held<Arc<Lexicon>>,
    /// The row in the input of the latest finding's record.
    row: WordId,
    /// Each different finding: its record, its label or nothing, and its words.
    findings: Distinct,
    /// For each of those, the row of its record, and its own folded words.
    sources: Vec<u32>,
    results: Lines,
    buffer: Vec<u8>,
    next: &'a mut dyn Sink,
}

impl<'a> Pairs<'a> {
    pub fn new(input: &'a Held<Arc<Lexicon>>, next: &'a mut dyn Sink) -> Pairs<'a> {
        let (row, findings, sources, results, buffer) = Default::default();
        Pairs { input, row, findings, sources, results, buffer, next }
    }
}

impl Sink for Pairs<'_> {
    fn put(&mut self, Finding { label, record, words, .. }: Finding) -> Result {
        let Pairs { input, row, findings, sources, results, buffer, .. } = self;
        record.clone_into(buffer);
        for part in [label.unwrap_or_default()].iter().chain(words) {
            buffer.push(BETWEEN_PARTS);
            buffer.extend_from_slice(part);
        }
        findings.lines().check_room(buffer.len())?;
        if !findings.insert(buffer) {
            return Ok(());
        }
        if sources.len() == MOST_PAIRS {
            return Err(Error::general(
                "--pairs would hold over 20 million pairs, the limit; --self streams them",
            ));
        }
        // Findings come in the order of their records.
        while input.records().get(*row) != record {
            *row += 1;
        }
        sources.push(*row as u32);
        results.push_with(|key| input.words.folding().append(&words.join(&b'\t'), key));
        Ok(())
    }

    fn finish(&mut self) -> Result {
        let Pairs { input, findings, sources, results, next, .. } = self;
        let pair =
            |at: u32| (input.words.key(sources[at as usize] as WordId), results.get(at as usize));
        let place = |(from, to)| (Reverse(count(from)), from, to);
        let mut sorted = Vec::from_iter(0..sources.len() as u32);
        sorted.sort_unstable_by_key(|&at| (place(pair(at)), at));

        let is_held =
            |wanted| sorted.binary_search_by_key(&place(wanted), |&at| place(pair(at))).is_ok();
        let is_mirrored = |(from, to)| from > to && is_held((to, from));
        for &at in sorted.iter().filter(|&&at| !is_mirrored(pair(at))) {
            let parts = findings.lines().get(at as usize).split(|&byte| byte == BETWEEN_PARTS);
            if let [record, label, words @ ..] = &Vec::from_iter(parts)[..] {
                let label = Some(*label).filter(|label| !label.is_empty());
                next.put(Finding { label, ..Finding::words(record, words) })?;
            }
        }
        next.finish()
    }
}
