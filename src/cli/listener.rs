//! What `phonefilter` does with each record.

use super::Printer;
use crate::{
    error::Result,
    sound::{Filter, FindKind, Finder, LabelKind, Pronouncer, Relation, Utterance},
    stream::{Fields, Output, Record},
    transform::Results,
};

pub enum Report {
    Records,
    Related(Relation),
    Labels(LabelKind),
    Found(Box<Finder>),
}

/// What becomes of a record that has a word with no pronunciation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    Drop,
    Keep,
    Only,
}

pub struct Listener {
    pronouncer: Pronouncer,
    filter: Filter,
    report: Report,
    unknown: Unknown,
    invert: bool,
    printer: Printer,
    /// The number of records that were dropped as unknown.
    pub dropped: u64,
    utterances: [Utterance; 2],
    results: Results,
    label: Vec<u8>,
}

impl Listener {
    pub fn new(
        pronouncer: Pronouncer,
        filter: Filter,
        report: Report,
        unknown: Unknown,
        invert: bool,
        only: bool,
    ) -> Listener {
        let (dropped, utterances, results, label) = Default::default();
        let printer = Printer { only };
        Listener {
            pronouncer,
            filter,
            report,
            unknown,
            invert,
            printer,
            dropped,
            utterances,
            results,
            label,
        }
    }

    /// Takes the pronouncing dictionary's words as the input.
    pub fn report_on_dictionary(&mut self, out: &mut Output) -> Result {
        if self.unknown == Unknown::Only {
            return Ok(());
        }
        let words = self.pronouncer.dictionary().words().clone();
        for entry in 0..words.len() {
            let mut sounds = self.pronouncer.sounds(entry);
            let passes = sounds.any(|phones| self.filter.passes_phones(phones))
                && !self.filter.is_model(words.get(entry));
            drop(sounds);
            if passes != self.invert {
                self.utterances[0].clear();
                self.utterances[0].push_word(self.pronouncer.sounds(entry));
                self.print(Record { line: words.get(entry), word: words.get(entry) }, out)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn report_on(&mut self, record: Record, fields: &Fields, out: &mut Output) -> Result {
        match (self.judge(record, fields)?, self.unknown) {
            (None, Unknown::Drop) => self.dropped += 1,
            (None, _) if matches!(self.report, Report::Labels(_)) => {
                self.printer.labelled(b"?", record.line, out)?
            }
            (None, _) => out.line(record.line)?,
            (Some(passes), Unknown::Drop | Unknown::Keep) if passes != self.invert => {
                self.print(record, out)?
            }
            (Some(_), _) => {}
        }
        Ok(())
    }

    /// Whether the record passes; `None` if a word of it has no pronunciation.
    #[inline]
    fn judge(&mut self, record: Record, fields: &Fields) -> Result<Option<bool>> {
        let Listener { pronouncer, filter, utterances, .. } = self;
        let [utterance, other] = utterances;
        match &self.report {
            Report::Related(relation) => {
                let words = fields.pair(record.line)?;
                let is_known = pronouncer.pronounce(words[0], utterance)
                    && pronouncer.pronounce(words[1], other);
                is_known
                    .then(|| filter.relates(*relation, words, utterances, fields.named.is_some()))
                    .transpose()
            }
            _ if fields.named.is_none() => pronouncer
                .pronounce(record.word, utterance)
                .then(|| filter.passes(record.word, utterance))
                .transpose(),
            Report::Records => {
                let mut all_pass = true;
                for word in fields.words(record.line)? {
                    if !pronouncer.pronounce(word, utterance) {
                        return Ok(None);
                    }
                    all_pass &= filter.passes(word, utterance)?;
                }
                Ok(Some(all_pass))
            }
            // Joined fields that make no known word are said in a row.
            report => {
                let needs_two = matches!(report, Report::Found(finder) if finder.kind() == FindKind::Spoonerisms);
                let is_known = !needs_two && pronouncer.pronounce(record.word, utterance)
                    || pronouncer.pronounce(&fields.words(record.line)?.join(&b' '), utterance);
                is_known.then(|| filter.passes(record.word, utterance)).transpose()
            }
        }
    }

    /// Prints a chosen record, whose word sounds like the first of `utterances`.
    #[inline]
    fn print(&mut self, record: Record, out: &mut Output) -> Result {
        let Listener { filter, printer, utterances: [utterance, _], results, label, .. } = self;
        match &self.report {
            Report::Records | Report::Related(_) => out.line(record.line),
            Report::Found(finder) => {
                finder.find(record.word, utterance, filter, results)?;
                printer.drain(record.line, results, out)
            }
            Report::Labels(kind) => utterance.for_each_saying(|saying| {
                if !self.invert && !filter.passes_phones(saying.phones) {
                    return Ok(());
                }
                label.clear();
                kind.append(saying, label);
                printer.labelled(label, record.line, out)
            }),
        }
    }
}
