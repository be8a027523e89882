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
    /// It starts with the required words, which take `lead` bytes.
    joined: Vec<u8>,
    lead: usize,
}

impl<'a> PhraseWriter<'a> {
    pub fn new(entries: &'a Lines, required: &'a [String], sink: &dyn Sink) -> PhraseWriter<'a> {
        let separator = sink.word_separator();
        let joined = Vec::from_iter(required.iter().flat_map(|word| word.bytes().chain(separator)));
        PhraseWriter { entries, required, separator, words: Vec::new(), lead: joined.len(), joined }
    }

    #[inline]
    pub fn put(&mut self, record: &[u8], ids: &[WordId], sink: &mut dyn Sink) -> Result {
        let Some(separator) = self.separator else {
            let required = self.required.iter().map(String::as_bytes);
            self.words.clear();
            self.words.extend(required.chain(ids.iter().map(|&id| self.entries.get(id))));
            return sink.put(Finding::words(record, &self.words));
        };
        let end = self.entries.join(ids, separator, &mut self.joined, self.lead);
        sink.put(Finding::words(record, &[&self.joined[..end - 1]]))
    }
}
