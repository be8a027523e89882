//! What some words have in common: a kind, or a word that goes with each.

use std::cmp::Reverse;

use bstr::ByteSlice;

use super::compounds::{Compounds, Partner};
use crate::{
    error::{Error, Result},
    letters::Folding,
    lexicon::{DictionarySpec, builtin},
    meaning::Kinds,
    query::{Finding, Query, Sink},
    stream::{Batch, trim},
    table::{Distinct, Lines},
};

const MOST_WORDS: usize = 1000;
/// A word that goes with the others counts as a kind of so many members, if the compounds are
/// well known, and up to ten times that if they are not.
const PARTNER_WIDTH: f64 = 150.0;

/// The query that feeds [`Common`].
pub struct EachWord;

impl Query for EachWord {
    type Batch = Batch;
    type Scratch = ();
    const USES_THREADS: bool = false;

    fn answer(&self, batch: &Batch, (): &mut (), sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| sink.put(Finding::words(record.line, &[record.word])))
    }
}

/// It holds the words, and at the end puts what they share.
pub struct Common<'a> {
    spec: &'a DictionarySpec,
    wanted: usize,
    words: Lines,
    last_line: Vec<u8>,
    next: &'a mut dyn Sink,
}

impl<'a> Common<'a> {
    pub fn new(spec: &'a DictionarySpec, wanted: usize, next: &'a mut dyn Sink) -> Common<'a> {
        Common { spec, wanted, words: Lines::default(), last_line: Vec::new(), next }
    }

    /// One line alone is the words themselves.
    fn different_words(&self) -> Result<Vec<&[u8]>> {
        let mut words = match &self.last_line {
            _ if self.words.len() != 1 => Vec::from_iter(self.words.iter()),
            line if line.find_byteset("\t,;").is_some() => {
                line.split(|byte| b"\t,;".contains(byte)).map(trim).collect()
            }
            line => line.fields().collect(),
        };
        let mut keys = Distinct::default();
        words.retain(|word| !word.is_empty() && keys.insert(&Folding::STANDARD.fold(word)));
        check_count(words.len()).map(|()| words)
    }

    fn partners(&self, words: &[&[u8]], kinds: &Kinds) -> Result<Vec<Partner>> {
        let Common { spec, .. } = self;
        let (mut entries, excluded, offensive) =
            (spec.entries()?.words, spec.excluded_lexicon()?, spec.screened_out());
        if spec.is_only(&builtin::ALL) && spec.level.is_none() {
            kinds.wordnet.phrases().for_each(|phrase| entries.push(phrase));
        }
        let is_wanted = &|entry: &[u8]| {
            !excluded.contains(&excluded.folding().fold(entry))
                && offensive.as_ref().is_none_or(|offensive| !offensive.has(entry, &mut Vec::new()))
        };
        Ok(Compounds { entries: &entries, is_wanted, wordnet: &kinds.wordnet }.partners(words))
    }
}

impl Sink for Common<'_> {
    fn put(&mut self, Finding { record, words, .. }: Finding) -> Result {
        record.clone_into(&mut self.last_line);
        self.words.push(words[0]);
        check_count(self.words.len())
    }

    fn finish(&mut self) -> Result {
        let (words, kinds) = (self.different_words()?, Kinds::builtin());
        let mut shared = Vec::from_iter(
            kinds
                .shared_by(&words)
                .into_iter()
                .map(|kind| (kind.words.len(), kind.width, kind.name.to_vec())),
        );
        for Partner { spelling, uses } in self.partners(&words, &kinds)? {
            let depth = uses.iter().map(|&(.., depth)| depth).sum::<f64>() / uses.len() as f64;
            let firsts = uses.iter().filter(|&&(_, is_first, _)| is_first).count();
            let parts = if 2 * firsts >= uses.len() {
                [b"___", &spelling[..]]
            } else {
                [&spelling[..], b"___"]
            };
            shared.push((uses.len(), PARTNER_WIDTH * libm::exp10(depth), parts.join(&b' ')));
        }
        shared.retain(|&(count, ..)| count >= words.len().min(2));
        shared.sort_by_cached_key(|(count, width, name)| {
            (Reverse(*count), *width as u64, name.clone())
        });
        let mut names = Distinct::default();
        shared.retain(|(.., name)| names.insert(name));
        for (count, _, name) in shared.iter().take(self.wanted) {
            self.next.put(Finding::labelled(count.to_string().as_bytes(), name))?;
        }
        self.next.finish()
    }
}

fn check_count(words: usize) -> Result {
    if words > MOST_WORDS {
        return Err(Error::general(format_args!(
            "--common compares a few words: the limit is {MOST_WORDS}"
        )));
    }
    Ok(())
}
