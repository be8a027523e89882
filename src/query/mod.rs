//! The spine: a query answers batches of records, and hands what it finds to a sink.

mod findings;
mod progress;
mod ranked;

pub use findings::{Findings, OwnedFinding};
pub use progress::Progress;
pub use ranked::{Best, Ranked, Rationed};

use crate::{error::Result, table::Lines};

/// What a command line asks. It never changes, so all threads share one.
pub trait Query: Send + Sync + 'static {
    /// Records, for a filter.
    type Batch;
    /// One worker's buffers. What it keeps from batch to batch must not change any finding.
    type Scratch: Default;
    const USES_THREADS: bool = true;

    fn answer(
        &self,
        batch: &Self::Batch,
        scratch: &mut Self::Scratch,
        sink: &mut dyn Sink,
    ) -> Result;

    /// Once all is answered, gives the hints that follow from what it has seen.
    fn advise(&self) {}
}

/// One result. A selector's is only a record, a key is a label, and a transformer adds words.
#[derive(Clone, Copy, Default)]
pub struct Finding<'a> {
    pub label: Option<&'a [u8]>,
    pub record: &'a [u8],
    pub words: &'a [&'a [u8]],
    /// For the sinks that reorder.
    pub rank: Rank,
}

/// The better sorts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub has_unknown_word: bool,
    pub cost: i64,
}

impl<'a> Finding<'a> {
    #[inline]
    pub fn record(record: &'a [u8]) -> Finding<'a> {
        Finding { record, ..Finding::default() }
    }

    #[inline]
    pub fn labelled(label: &'a [u8], record: &'a [u8]) -> Finding<'a> {
        Finding { label: Some(label), ..Finding::record(record) }
    }

    #[inline]
    pub fn words(record: &'a [u8], words: &'a [&'a [u8]]) -> Finding<'a> {
        Finding { words, ..Finding::record(record) }
    }

    /// One for each of `records`, with its line of `labels`.
    pub fn each(
        labels: Option<&'a Lines>,
        records: &'a Lines,
    ) -> impl Iterator<Item = Finding<'a>> {
        let label = move |at| labels.map(|labels| labels.get(at));
        (0..records.len())
            .map(move |at| Finding { label: label(at), ..Finding::record(records.get(at)) })
    }
}

/// Where findings go, in order.
pub trait Sink {
    fn put(&mut self, finding: Finding) -> Result;

    /// Puts [`Finding::each`]. The printer does that much faster.
    fn put_each(&mut self, labels: Option<&Lines>, records: &Lines) -> Result {
        Finding::each(labels, records).try_for_each(|finding| self.put(finding))
    }

    /// Puts what [`Findings::for_each`] visits. The printer does that much faster too.
    fn put_all(&mut self, findings: &Findings, order: Option<&[u32]>) -> Result {
        findings.for_each(order, &mut |finding| self.put(finding))
    }

    /// Nothing more may come for a while, so whoever waits should get what there is. The status
    /// says how a long search stands.
    fn pause(&mut self, _status: Option<&str>) -> Result {
        Ok(())
    }

    /// Nothing more will come. A sink that has held findings back passes them on.
    fn finish(&mut self) -> Result {
        Ok(())
    }
}
