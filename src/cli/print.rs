//! The shape of an output line: a label in front, then the record, then the result.

use crate::{
    error::Result,
    stream::Output,
    transform::{Outcome, Results},
};

#[derive(Clone, Copy)]
pub struct Printer {
    /// `-o`: leave the record out.
    pub only: bool,
}

impl Printer {
    #[inline]
    pub fn labelled(self, label: &[u8], record: &[u8], out: &mut Output) -> Result {
        out.put(label);
        if !self.only {
            out.put(b"\t");
            out.put(record);
        }
        out.end_line()
    }

    #[inline]
    pub fn result<'a>(
        self,
        record: &[u8],
        words: impl IntoIterator<Item = &'a [u8]>,
        out: &mut Output,
    ) -> Result {
        if !self.only {
            out.put(record);
            out.put(b"\t");
        }
        out.put_joined(words, if self.only { b' ' } else { b'\t' });
        out.end_line()
    }

    pub fn outcome(self, record: &[u8], outcome: Outcome, out: &mut Output) -> Result {
        if let Some(label) = outcome.label {
            out.put(label);
            out.put(b"\t");
        }
        self.result(record, outcome.words(), out)
    }

    /// Prints `results`, and empties them for the next record.
    #[inline]
    pub fn drain(self, record: &[u8], results: &mut Results, out: &mut Output) -> Result {
        if !results.is_empty() {
            results.iter().try_for_each(|outcome| self.outcome(record, outcome, out))?;
            results.clear();
        }
        Ok(())
    }
}
