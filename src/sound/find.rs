//! Finding the words that a word's sounds lead to.

use super::Filter;
use crate::{
    error::{Result, bail},
    letters::phrase_words,
    lexicon::{Lexicon, WordId},
    pronunciation::{
        Hit, PronouncedText, Pronouncer, Pronunciation, SoundIndex,
        phone::{self, Phone, is_vowel},
    },
    query::{Finding, Sink},
    stream::Record,
};

/// For the kinds that look something up for each phone.
const MOST_PHONES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindKind {
    Homophones,
    Rhymes,
    Neighbours,
    Reversals,
    Spoonerisms,
    Parts,
}

/// One word, or two.
type Found = (WordId, Option<WordId>);

pub struct Finder {
    kind: FindKind,
    lexicon: Lexicon,
    index: SoundIndex,
    first_only: bool,
}

impl Finder {
    pub fn new(kind: FindKind, lexicon: Lexicon, pronouncer: &Pronouncer) -> Finder {
        let index = SoundIndex::new(&lexicon, pronouncer);
        Finder { kind, lexicon, index, first_only: pronouncer.is_first_only() }
    }

    pub fn kind(&self) -> FindKind {
        self.kind
    }

    /// Finds the results for the pronunciations that pass `filter`, in dictionary order.
    pub fn find(
        &self,
        Record { line, word: text }: Record,
        pronounced: &PronouncedText,
        filter: &Filter,
        sink: &mut dyn Sink,
    ) -> Result {
        if self.kind == FindKind::Spoonerisms && pronounced.word_count() != 2 {
            return Ok(());
        }
        let mut found = Vec::new();
        pronounced.for_each_pronunciation(|pronunciation| {
            match filter.passes_phones(pronunciation.phones) {
                true => self.gather(pronunciation, &mut found),
                false => Ok(()),
            }
        })?;
        found.sort_unstable();
        found.dedup();
        if found.is_empty() {
            return Ok(());
        }

        let (lexicon, folding) = (&self.lexicon, self.lexicon.folding());
        let own = folding.fold(text);
        let own_words = || phrase_words(text).map(|word| folding.fold(word));
        for (first, second) in found {
            let is_itself = match second {
                None => lexicon.key(first) == own,
                Some(second) => own_words().eq([first, second].map(|id| lexicon.key(id))),
            };
            if !is_itself {
                let words = [first, second.unwrap_or(first)].map(|id| lexicon.word(id));
                sink.put(Finding::words(line, &words[..1 + usize::from(second.is_some())]))?;
            }
        }
        Ok(())
    }

    fn gather(&self, pronunciation: Pronunciation, found: &mut Vec<Found>) -> Result {
        let mut bare = phone::all_bare(pronunciation.phones);
        if bare.len() > MOST_PHONES && matches!(self.kind, FindKind::Neighbours | FindKind::Parts) {
            bail!("too long for this --find: the limit is {MOST_PHONES} phones");
        }
        match self.kind {
            FindKind::Homophones => self.gather_words(&bare, found),
            FindKind::Rhymes => {
                let rhyme = &bare[bare.len() - phone::rhyme(pronunciation.phones).len()..];
                found.extend(self.allowed(self.index.rhyming_with(rhyme)).map(|id| (id, None)));
            }
            FindKind::Reversals => {
                bare.reverse();
                self.gather_words(&bare, found);
            }
            FindKind::Neighbours => {
                for at in 0..bare.len() {
                    let own = bare[at];
                    for other in phone::all().filter(|&p| p == phone::bare(p) && p != own) {
                        bare[at] = other;
                        self.gather_words(&bare, found);
                    }
                    bare[at] = own;
                }
            }
            FindKind::Spoonerisms => {
                let (first, second) = bare.split_at(pronunciation.words[0].len());
                let [(first_onset, first_rest), (second_onset, second_rest)] =
                    [first, second].map(split_onset);
                if first_onset != second_onset {
                    self.gather_pairs(
                        &[second_onset, first_rest].concat(),
                        &[first_onset, second_rest].concat(),
                        found,
                    );
                }
            }
            FindKind::Parts => {
                (1..bare.len()).for_each(|at| self.gather_pairs(&bare[..at], &bare[at..], found));
            }
        }
        Ok(())
    }

    fn gather_words(&self, bare: &[Phone], found: &mut Vec<Found>) {
        found.extend(self.allowed(self.index.sounding_like(bare)).map(|id| (id, None)));
    }

    fn gather_pairs(&self, first: &[Phone], second: &[Phone], found: &mut Vec<Found>) {
        for first in self.allowed(self.index.sounding_like(first)) {
            found
                .extend(self.allowed(self.index.sounding_like(second)).map(|id| (first, Some(id))));
        }
    }

    fn allowed(&self, hits: impl Iterator<Item = Hit>) -> impl Iterator<Item = WordId> {
        let counts = |hit: &Hit| hit.is_first_pronunciation || !self.first_only;
        hits.filter(counts).map(|hit| hit.id).filter(|&id| self.lexicon.has(id))
    }
}

/// The consonants before the first vowel, and the rest.
fn split_onset(phones: &[Phone]) -> (&[Phone], &[Phone]) {
    phones.split_at(phones.iter().position(|&phone| is_vowel(phone)).unwrap_or(phones.len()))
}
