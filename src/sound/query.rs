//! `phonefilter`'s query: which records pass, and what is said of them.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{Filter, FindKind, Finder, LabelKind, Relation, label::LabelBuffers};
use crate::{
    error::Result,
    pronunciation::{Guessing, Headword, PronouncedText, Pronouncer},
    query::{Finding, Query, Sink},
    stream::{Batch, Portion, Record, messages},
    tuning,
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

pub struct SoundQuery {
    pub pronouncer: Pronouncer,
    /// The tests that a record must pass.
    pub filter: Filter,
    pub report: Report,
    pub unknown: Unknown,
    pub invert: bool,
    /// Counts the records that were dropped as unknown.
    pub dropped: AtomicU64,
}

#[derive(Default)]
pub struct Scratch {
    /// The record's word, and for a relation its second.
    texts: [PronouncedText; 2],
    labels: LabelBuffers,
}

impl Query for SoundQuery {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let mut dropped = 0;
        if tuning::shortcut() {
            self.pronouncer.warm(batch.words());
        }
        batch.for_each(|record| self.answer_one(record, scratch, &mut dropped, sink))?;
        self.dropped.fetch_add(dropped, Relaxed);
        Ok(())
    }

    fn advise(&self) {
        match &self.report {
            Report::Found(finder) => finder.advise(),
            _ if self.unknown == Unknown::Only => {
                messages::if_nothing("every line has a pronunciation")
            }
            _ => messages::if_nothing("no line passes; --label phones shows how a word is said"),
        }
        if let count @ 1.. = self.dropped.load(Relaxed) {
            let could_guess = self.pronouncer.guessing() < Guessing::BySpelling;
            let cure = if could_guess { "--guess-all sounds them out, and " } else { "" };
            messages::warn(format_args!(
                "lines dropped for want of a pronunciation: {count}; {cure}--unknown only lists them"
            ));
        }
    }
}

/// The same query, where each record is long work.
pub struct Searches(pub SoundQuery);

impl Query for Searches {
    type Batch = Portion;
    type Scratch = Scratch;

    fn answer(&self, portion: &Portion, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let mut dropped = 0;
        portion.for_each(|record| self.0.answer_one(record, scratch, &mut dropped, sink))?;
        self.0.dropped.fetch_add(dropped, Relaxed);
        Ok(())
    }

    fn advise(&self) {
        self.0.advise();
    }
}

/// The same query, asked of the pronouncing dictionary's own words.
pub struct Headwords(pub SoundQuery);

impl Query for Headwords {
    type Batch = Range<Headword>;
    type Scratch = Scratch;

    fn answer(
        &self,
        batch: &Range<Headword>,
        scratch: &mut Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        let Headwords(query @ SoundQuery { pronouncer, filter, .. }) = self;
        for headword in batch.clone().filter(|_| query.unknown != Unknown::Only) {
            let sounds_right =
                pronouncer.sounds(headword).any(|phones| filter.passes_words(&[phones]));
            if !sounds_right && !query.invert {
                continue;
            }
            let (word, text) =
                (pronouncer.dictionary().words().get(headword), &mut scratch.texts[0]);
            text.clear();
            text.push_word(pronouncer.sounds(headword));
            if (sounds_right && filter.admits(word, text, pronouncer.inventory())) != query.invert {
                query.report_on(Record::of(word), scratch, sink)?;
            }
        }
        Ok(())
    }

    fn advise(&self) {
        self.0.advise();
    }
}

impl SoundQuery {
    #[inline]
    fn answer_one(
        &self,
        record: Record,
        scratch: &mut Scratch,
        dropped: &mut u64,
        sink: &mut dyn Sink,
    ) -> Result {
        match (self.test(record, &mut scratch.texts)?, self.unknown) {
            (None, Unknown::Drop) => {
                *dropped += 1;
                Ok(())
            }
            (None, _) => sink.put(match self.report {
                Report::Labels(_) => Finding::labelled(b"?", record.line),
                _ => Finding::record(record.line),
            }),
            (Some(passes), Unknown::Drop | Unknown::Keep) if passes != self.invert => {
                self.report_on(record, scratch, sink)
            }
            (Some(_), _) => Ok(()),
        }
    }

    /// Whether the record passes; `None` if a word of it has no pronunciation.
    #[inline]
    fn test(&self, record: Record, texts: &mut [PronouncedText; 2]) -> Result<Option<bool>> {
        let SoundQuery { pronouncer, filter, .. } = self;
        let ([text, other], inventory) = (&mut *texts, pronouncer.inventory());
        match &self.report {
            Report::Related(relation) => {
                let words = record.pair("--relation")?;
                let is_known =
                    pronouncer.pronounce(words[0], text) && pronouncer.pronounce(words[1], other);
                is_known
                    .then(|| {
                        filter.relates(
                            *relation,
                            words,
                            texts,
                            record.has_named_fields(),
                            inventory,
                        )
                    })
                    .transpose()
            }
            _ if !record.has_named_fields() => pronouncer
                .pronounce(record.word, text)
                .then(|| filter.passes(record.word, text, inventory))
                .transpose(),
            Report::Records => {
                let mut all_pass = true;
                for word in record.fields() {
                    if !pronouncer.pronounce(word, text) {
                        return Ok(None);
                    }
                    all_pass &= filter.passes(word, text, inventory)?;
                }
                Ok(Some(all_pass))
            }
            // Joined fields that make no known word are said in a row.
            report => {
                let needs_two = matches!(report, Report::Found(finder) if finder.kind() == FindKind::Spoonerisms);
                let is_known = !needs_two
                    && pronouncer.pronounce_somehow(record.word, text) == Some(Guessing::None)
                    || pronouncer.pronounce(&bstr::join(" ", record.fields()), text);
                is_known.then(|| filter.passes(record.word, text, inventory)).transpose()
            }
        }
    }

    /// Reports on a chosen record, whose word is the first of the scratch's texts.
    #[inline]
    fn report_on(&self, record: Record, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (Scratch { texts: [text, _], labels }, inventory) =
            (scratch, self.pronouncer.inventory());
        match &self.report {
            Report::Records | Report::Related(_) => sink.put(Finding::record(record.line)),
            Report::Found(finder) => finder.find(record, text, &self.pronouncer, sink),
            Report::Labels(kind) => {
                let tests = if self.invert { &[] } else { &self.filter.tests[..] };
                kind.for_each(text, tests, inventory, labels, |label| {
                    sink.put(Finding::labelled(label, record.line))
                })
            }
        }
    }
}
