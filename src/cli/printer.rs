//! The one printer. A line is a finding's label, then its record, then its words.

use crate::{
    error::{Error, Result},
    query::{Finding, Findings, Sink},
    stream::{Output, messages, trim},
    table::Lines,
    tuning,
};

#[derive(Default)]
pub struct Printer {
    /// `-o`: leave the record out, and put spaces between the words.
    pub only: bool,
    /// `-q`: print nothing, and stop at the first result.
    pub quiet: bool,
    pub list_style: Option<ListStyle>,
    has_result: bool,
    is_in_list: bool,
    out: Output,
}

/// All of a record's results on one line. A finding without words closes the list.
#[derive(Clone, Copy)]
pub struct ListStyle {
    pub separator: &'static str,
    /// It is no result. The label of the closing finding, if it has one, takes its place.
    pub if_empty: &'static str,
}

impl Printer {
    pub(super) fn has_result(&self) -> bool {
        self.has_result
    }

    /// Prints text that answers no record, such as help.
    pub fn line(&mut self, text: impl AsRef<[u8]>) -> Result {
        self.put(Finding::record(text.as_ref()))
    }

    fn put_in_list(&mut self, finding: Finding, style: ListStyle) -> Result {
        if !self.is_in_list && !self.only {
            self.out.put(trim(finding.record));
            self.out.put(b": ");
        }
        match (self.is_in_list, finding.words) {
            (false, []) => self.out.put(finding.label.unwrap_or(style.if_empty.as_bytes())),
            (true, [_, ..]) => self.out.put(style.separator.as_bytes()),
            _ => {}
        }
        self.put_words(finding.words);
        self.is_in_list = !finding.words.is_empty();
        if self.is_in_list { self.out.flush_if_full() } else { self.out.end_line() }
    }

    #[inline]
    fn put_words(&mut self, words: &[&[u8]]) {
        let separator = if self.only || self.list_style.is_some() { b' ' } else { b'\t' };
        for (at, word) in words.iter().enumerate() {
            if at > 0 {
                self.out.put_byte(separator);
            }
            self.out.put(word);
        }
    }
}

impl Sink for Printer {
    fn put(&mut self, finding: Finding) -> Result {
        let Finding { label, record, words, .. } = finding;
        self.has_result |= self.list_style.is_none() || !words.is_empty();
        if self.quiet {
            return if self.has_result { Err(Error::UNWANTED) } else { Ok(()) };
        }
        if let Some(style) = self.list_style {
            return self.put_in_list(finding, style);
        }
        if let Some(label) = label {
            self.out.put(label);
            if !self.only || !words.is_empty() {
                self.out.put_byte(b'\t');
            }
        }
        if !self.only {
            self.out.put(record);
            if !words.is_empty() {
                self.out.put_byte(b'\t');
            }
        }
        self.put_words(words);
        self.out.end_line()
    }

    fn put_each(&mut self, labels: Option<&Lines>, records: &Lines) -> Result {
        if self.quiet || !tuning::shortcut() {
            return Finding::each(labels, records).try_for_each(|finding| self.put(finding));
        }
        self.has_result |= !records.is_empty();
        match labels {
            None => self.out.lines(records.text()),
            Some(labels) if self.only => self.out.lines(labels.text()),
            Some(labels) => (0..records.len()).try_for_each(|at| {
                self.out.put_line_of(labels, at);
                self.out.put_byte(b'\t');
                self.out.put_line_of(records, at);
                self.out.end_line()
            }),
        }
    }

    fn put_all(&mut self, findings: &Findings, order: Option<&[u32]>) -> Result {
        if self.quiet || self.only || self.list_style.is_some() || !tuning::shortcut() {
            return findings.for_each(order, &mut |finding| self.put(finding));
        }
        self.has_result |= !findings.is_empty();
        let Some(order) = order else { return self.out.lines(findings.text()) };
        order.iter().try_for_each(|&row| {
            self.out.put(findings.line(row as usize));
            self.out.flush_if_full()
        })
    }

    fn pause(&mut self, status: Option<&str>) -> Result {
        status.inspect(|status| messages::progress(status));
        self.out.flush()?;
        if self.quiet { Ok(()) } else { check_reader() }
    }
}

/// Fails if standard output is a pipe whose reader has gone, which a search that is finding nothing
/// would never learn from a write.
fn check_reader() -> Result {
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let stdout = std::io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        if poll(&mut watched, Some(&Timespec::default())).is_ok()
            && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
        {
            return Err(Error::UNWANTED);
        }
    }
    Ok(())
}
