//! From a phrase's words to its finding.

use crate::{
    error::Result,
    lexicon::WordId,
    query::{Finding, Sink},
    table::Lines,
};

pub struct PhraseWriter<'a> {
    entries: &'a Lines,
    /// The words that each phrase starts with.
    required: &'a [String],
    separator: Option<u8>,
    words: Vec<&'a [u8]>,
    joined: Vec<u8>,
}

impl<'a> PhraseWriter<'a> {
    pub fn new(entries: &'a Lines, required: &'a [String], sink: &dyn Sink) -> PhraseWriter<'a> {
        let separator = sink.word_separator();
        PhraseWriter { entries, required, separator, words: Vec::new(), joined: Vec::new() }
    }

    #[inline]
    pub fn put(&mut self, record: &[u8], ids: &[WordId], sink: &mut dyn Sink) -> Result {
        let required = self.required.iter().map(String::as_bytes);
        let Some(separator) = self.separator else {
            self.words.clear();
            self.words.extend(required.chain(ids.iter().map(|&id| self.entries.get(id))));
            return sink.put(Finding::words(record, &self.words));
        };
        self.joined.clear();
        for word in required {
            self.joined.extend_from_slice(word);
            self.joined.push(separator);
        }
        for &id in ids {
            self.entries.append_line_to(id, &mut self.joined);
            self.joined.push(separator);
        }
        self.joined.pop();
        sink.put(Finding::words(record, &[&self.joined]))
    }
}
