//! `anagroup --sorted`: classes from records that come sorted by a key.

use std::cmp::Ordering;

use super::class::Class;
use crate::{
    error::{Result, bail, quoted},
    letters::Folding,
    query::{Finding, Query, Sink},
    stream::Batch,
};

/// Labels each record's word with the record's key, and the tab after that: `sort` compared it too.
pub struct KeyedWords;

impl Query for KeyedWords {
    type Batch = Batch;
    type Scratch = ();
    /// On one thread, the sink's complaint about the order can name the line.
    const USES_THREADS: bool = false;

    fn answer(&self, batch: &Batch, (): &mut (), sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| match record.line.iter().position(|&byte| byte == b'\t') {
            Some(tab) => sink.put(Finding::labelled(&record.line[..=tab], record.word)),
            None => bail!(
                "no key in front of the word; pipe the input through `sortkey | LC_ALL=C sort`"
            ),
        })
    }
}

/// Gathers the words that have the same label. It holds one class at a time.
pub struct SortedClasses<'a> {
    key: Vec<u8>,
    class: Class,
    next: &'a mut dyn Sink,
}

impl<'a> SortedClasses<'a> {
    pub fn new(folding: Folding, min_size: usize, next: &'a mut dyn Sink) -> SortedClasses<'a> {
        SortedClasses { key: Vec::new(), class: Class::new(folding, min_size), next }
    }

    fn end_class(&mut self) -> Result {
        if let Some(words) = self.class.words() {
            let words = Vec::from_iter(words.iter());
            self.next.put(Finding::words(words[0], &words[1..]))?;
        }
        self.class.clear();
        Ok(())
    }
}

impl Sink for SortedClasses<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        let key = finding.label.unwrap_or_default();
        match key.cmp(&self.key) {
            Ordering::Equal => {}
            Ordering::Greater => {
                self.end_class()?;
                key.clone_into(&mut self.key);
            }
            Ordering::Less => bail!(
                "the input is not sorted: key {} follows {}; pipe it through `LC_ALL=C sort`",
                quoted(key.trim_ascii_end()),
                quoted(self.key.trim_ascii_end()),
            ),
        }
        self.class.add(finding.record);
        Ok(())
    }

    fn pause(&mut self, status: Option<&str>) -> Result {
        self.next.pause(status)
    }

    fn finish(&mut self) -> Result {
        self.end_class()?;
        self.next.finish()
    }
}
