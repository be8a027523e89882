//! Finding the words that a word's sounds lead to.

use super::{Filter, near};
use crate::{
    error::{Result, bail},
    letters::phrase_words,
    lexicon::{Lexicon, WordId},
    pronunciation::{
        Extent, Inventory, Named, Phone, PronouncedText, Pronouncer, Pronunciation, Shape,
        SoundIndex,
    },
    query::{Finding, Sink},
    stream::Record,
};

/// For the searches that look something up for each phone.
const MOST_PHONES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindKind {
    Homophones,
    Rhymes,
    NearRhymes,
    Neighbours,
    Reversals,
    Spoonerisms,
    Parts,
}

/// The value of `--replace`.
pub struct Replacement {
    old: Vec<Named>,
    /// Without stress.
    new: Vec<Phone>,
}

impl Replacement {
    pub fn parse(text: &str, inventory: &Inventory) -> Result<Replacement> {
        let Some((old, new)) = text.split_once('=').filter(|(old, _)| !old.trim().is_empty())
        else {
            bail!("expected OLD=NEW, such as K=P, 'S T=SH' or, to drop a phone, L=");
        };
        let phones = |names: &str| {
            names.split_whitespace().map(|name| inventory.parse(name)).collect::<Result<Vec<_>>>()
        };
        let bare = |named: Named| named.phones.first().map(|&phone| inventory.bare(phone));
        Ok(Replacement {
            old: phones(old)?.into_iter().flatten().collect(),
            new: phones(new)?.into_iter().flatten().filter_map(bare).collect(),
        })
    }

    pub fn needs_stress(&self) -> bool {
        self.old.iter().any(|named| named.has_stress)
    }
}

/// One word, or two.
type Found = (WordId, Option<WordId>);

pub struct Finder {
    kind: FindKind,
    /// If there is one, it is what is found the homophones of.
    replacement: Option<Replacement>,
    index: SoundIndex,
}

/// One record's search.
struct Search<'a> {
    index: &'a SoundIndex,
    inventory: &'a Inventory,
    found: Vec<Found>,
}

impl Finder {
    pub fn new(kind: FindKind, lexicon: Lexicon, pronouncer: &Pronouncer) -> Finder {
        Finder { kind, replacement: None, index: SoundIndex::new(lexicon, pronouncer) }
    }

    pub fn replacing(
        replacement: Replacement,
        lexicon: Lexicon,
        pronouncer: &Pronouncer,
    ) -> Finder {
        Finder {
            replacement: Some(replacement),
            ..Finder::new(FindKind::Homophones, lexicon, pronouncer)
        }
    }

    pub fn kind(&self) -> FindKind {
        self.kind
    }

    /// Finds the results for the pronunciations that pass `filter`, in dictionary order.
    pub fn find(
        &self,
        Record { line, word: text, .. }: Record,
        pronounced: &PronouncedText,
        filter: &Filter,
        inventory: &Inventory,
        sink: &mut dyn Sink,
    ) -> Result {
        if self.kind == FindKind::Spoonerisms && pronounced.word_count() != 2 {
            return Ok(());
        }
        let (mut search, mut rhymes) =
            (Search { index: &self.index, inventory, found: Vec::new() }, Vec::new());
        pronounced.for_each_pronunciation(|pronunciation| {
            match self.kind {
                _ if !filter.passes_words(pronunciation.words) => {}
                FindKind::Rhymes | FindKind::NearRhymes => {
                    rhymes.push(inventory.rhyme(pronunciation.phones))
                }
                _ => self.gather(pronunciation, &mut search)?,
            }
            Ok(())
        })?;
        rhymes.sort_unstable();
        rhymes.dedup();
        match self.kind {
            FindKind::NearRhymes => search.near_rhymes(&rhymes)?,
            _ => rhymes
                .iter()
                .for_each(|rhyme| search.words(&near::exactly(rhyme, inventory), Extent::Rhyme)),
        }
        let mut found = search.found;
        found.sort_unstable();
        found.dedup();
        if found.is_empty() {
            return Ok(());
        }

        let (lexicon, folding) = (self.index.lexicon(), self.index.lexicon().folding());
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

    fn gather(
        &self,
        Pronunciation { phones, words }: Pronunciation,
        search: &mut Search,
    ) -> Result {
        let inventory = search.inventory;
        let mut bare = inventory.all_bare(phones);
        let tries_each_place = self.replacement.is_some()
            || matches!(self.kind, FindKind::Neighbours | FindKind::Parts);
        if tries_each_place && bare.len() > MOST_PHONES {
            bail!("too long for this search: the limit is {MOST_PHONES} phones");
        }
        match (&self.replacement, self.kind) {
            (Some(Replacement { old, new }), _) => {
                let is_old = |run: &[Phone]| {
                    run.iter().zip(old).all(|(phone, named)| named.phones.contains(phone))
                };
                for (at, _) in phones.windows(old.len()).enumerate().filter(|(_, run)| is_old(run))
                {
                    search.homophones(&[&bare[..at], new, &bare[at + old.len()..]].concat());
                }
            }
            (_, FindKind::Reversals) => {
                bare.reverse();
                search.homophones(&bare);
            }
            (_, FindKind::Neighbours) => search.neighbours(&bare),
            (_, FindKind::Spoonerisms) => {
                let (first, second) = bare.split_at(words[0].len());
                let [(first_onset, first_rest), (second_onset, second_rest)] =
                    [first, second].map(|word| inventory.split_onset(word));
                if first_onset != second_onset {
                    search.pairs(
                        &[second_onset, first_rest].concat(),
                        &[first_onset, second_rest].concat(),
                    );
                }
            }
            (_, FindKind::Parts) => {
                (1..bare.len()).for_each(|at| search.pairs(&bare[..at], &bare[at..]))
            }
            _ => search.homophones(&bare),
        }
        Ok(())
    }
}

impl Search<'_> {
    fn words(&mut self, shape: &[Vec<Phone>], extent: Extent) {
        self.index.find(shape, extent, |hit| self.found.push((hit.id, None)));
    }

    fn homophones(&mut self, bare: &[Phone]) {
        self.index.sounding_like(bare, |id| self.found.push((id, None)));
    }

    fn neighbours(&mut self, bare: &[Phone]) {
        let mut shape: Shape = bare.iter().map(|&phone| vec![phone]).collect();
        for (at, &own) in bare.iter().enumerate() {
            shape[at] = near::bare_phones(self.inventory, |other| other != own);
            self.words(&shape, Extent::Whole);
            shape[at] = vec![own];
        }
    }

    fn pairs(&mut self, first: &[Phone], second: &[Phone]) {
        let Search { index, found, .. } = self;
        index.sounding_like(first, |first| {
            index.sounding_like(second, |id| found.push((first, Some(id))))
        });
    }

    fn near_rhymes(&mut self, rhymes: &[Vec<Phone>]) -> Result {
        let Search { index, inventory, found } = self;
        let exact = Vec::from_iter(rhymes.iter().map(|rhyme| near::exactly(rhyme, inventory)));
        for rhyme in rhymes {
            for shape in near::nearly(rhyme, inventory)? {
                index.find(&shape, Extent::Rhyme, |hit| {
                    let is_exact = |exact: &Shape| {
                        let mut places = exact.iter().rev().zip(hit.rhyme);
                        exact.len() == hit.rhyme.len() && places.all(|(all, own)| all.contains(own))
                    };
                    found.extend((!exact.iter().any(is_exact)).then_some((hit.id, None)));
                });
            }
        }
        Ok(())
    }
}
