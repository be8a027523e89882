//! Finding the words that a word's sounds lead to.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use hashbrown::HashSet;

use super::{
    Filter, Replacement,
    alike::Model,
    distance::PhoneCosts,
    results::{Found, Results},
    runs::RunGraph,
    shapes,
};
use crate::{
    budget::Budget,
    english::Likelihood,
    error::{Result, refuse},
    letters::{phrase_words, with_word},
    lexicon::{Lexicon, WordId},
    pronunciation::{
        Extent, Inventory, Phone, PhoneGraph, PronouncedText, Pronouncer, Pronunciation, SoundIndex,
    },
    query::Sink,
    range::Range,
    stream::{Record, messages},
    table::Distinct,
};

/// For the searches that look something up for each phone.
const MOST_PHONES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindKind {
    Homophones,
    Rhymes,
    NearRhymes,
    SlantRhymes,
    Soundalikes,
    Neighbours,
    Reversals,
    Spoonerisms,
    Parts,
}

impl FindKind {
    pub fn is_rhyme(self) -> bool {
        matches!(self, FindKind::Rhymes | FindKind::NearRhymes | FindKind::SlantRhymes)
    }

    /// Whether it goes through much of the dictionary for each record.
    pub fn is_slow(self) -> bool {
        self.is_rhyme() || self == FindKind::Soundalikes
    }

    pub fn finds_runs(self) -> bool {
        use FindKind::*;
        matches!(self, Homophones | Rhymes | SlantRhymes | Soundalikes)
    }
}

/// What a command line asks to find.
pub struct Wanted {
    pub kind: FindKind,
    /// If there is one, it is what is found the homophones of.
    pub replacement: Option<Replacement>,
    /// Each word of a phrase is changed and looked up in turn.
    pub any_word: bool,
    pub best: Option<usize>,
    /// How many words a result has, if they are runs.
    pub words: Option<Range>,
    /// The tests that a result must pass.
    pub filter: Filter,
}

pub struct Finder {
    wanted: Wanted,
    index: SoundIndex,
    costs: PhoneCosts,
    /// Without it, results come in the dictionary's order.
    likelihood: Option<Likelihood>,
    /// Whether a result has failed the tests.
    has_failed: AtomicBool,
}

impl Finder {
    pub fn new(wanted: Wanted, lexicon: Arc<Lexicon>, pronouncer: &Pronouncer) -> Finder {
        let likelihood = match wanted.best {
            Some(_) => Some(Likelihood::new(lexicon.clone())),
            None if wanted.kind.is_rhyme() || wanted.kind == FindKind::Soundalikes => {
                Some(Likelihood::unasked(lexicon.clone()))
            }
            None => None,
        };
        Finder {
            wanted,
            costs: PhoneCosts::new(pronouncer.inventory()),
            likelihood,
            index: SoundIndex::new(lexicon, pronouncer),
            has_failed: AtomicBool::new(false),
        }
    }

    pub fn kind(&self) -> FindKind {
        self.wanted.kind
    }

    /// `text` is how the record's word is said.
    pub fn find(
        &self,
        record: Record,
        text: &PronouncedText,
        pronouncer: &Pronouncer,
        sink: &mut dyn Sink,
    ) -> Result {
        let (
            Finder { wanted: Wanted { kind, best, words, filter, .. }, index, has_failed, .. },
            inventory,
        ) = (self, pronouncer.inventory());
        let (lexicon, wanted) = (index.lexicon(), best.unwrap_or(usize::MAX));
        let mut results = Results { record, lexicon, pronouncer, filter, has_failed, wanted, sink };
        if self.wanted.any_word {
            return self.find_for_each_word(&mut results);
        }
        let models = self.models(text, inventory)?;
        let (Some(words), Some(likelihood)) = (*words, &self.likelihood) else {
            let mut found = Vec::new();
            let outcome = self.gather(text, &models, inventory, &mut found);
            return results.put_words(found, self.likelihood.as_ref()).and(outcome);
        };
        let mut runs = RunGraph::new(index, pronouncer, likelihood);
        match kind {
            FindKind::Rhymes => runs.add_exact(&rhymes_of(text, inventory), Extent::Rhyme),
            FindKind::Homophones => {
                runs.add_exact(&PhoneGraph::of_text(text, inventory), Extent::Whole)
            }
            _ => models.iter().for_each(|model| runs.add_alike(model)),
        }
        results.put_runs(&runs, words, *kind == FindKind::SlantRhymes, likelihood)
    }

    /// Puts the record's phrase with each find for each of its words.
    fn find_for_each_word(&self, results: &mut Results) -> Result {
        let Results { record: Record { word: phrase, .. }, lexicon, pronouncer, .. } = *results;
        let (mut phrases, mut said) = (Distinct::default(), PronouncedText::default());
        let (folding, budget) = (lexicon.folding(), Budget::new("give shorter lines"));
        let outcome = phrase_words(phrase).try_for_each(|word| {
            let mut found = Vec::new();
            if pronouncer.pronounce(word, &mut said) {
                self.gather(&said, &[], pronouncer.inventory(), &mut found)?;
            }
            found.sort_unstable();
            let others = found.iter().filter(|own| lexicon.key(own.0) != folding.fold(word));
            others
                .for_each(|own| _ = phrases.insert(&with_word(phrase, word, lexicon.word(own.0))));
            budget.hold(phrases.lines().len(), phrases.lines().text().len())
        });
        results.put_phrases(phrases.lines(), self.likelihood.as_ref()).and(outcome)
    }

    /// Says why there may have been no result.
    pub fn advise(&self) {
        messages::if_nothing(match self.kind() {
            _ if self.has_failed.load(Relaxed) => {
                "words were found, but none passes the tests; try fewer tests"
            }
            FindKind::Rhymes | FindKind::NearRhymes => {
                "no word rhymes so closely; try --find slant-rhymes, or -d @all for names and phrases"
            }
            FindKind::Homophones if self.wanted.replacement.is_none() => {
                "no other word sounds the same; try --words 1-3, --find soundalikes or -d @all"
            }
            FindKind::Spoonerisms => {
                "no line is two words that swap their openings to make two others"
            }
            _ => "those sounds make no word of the dictionary; -d @all adds names and phrases",
        });
    }

    /// What results are measured against, for the kinds that go by distance.
    fn models(&self, text: &PronouncedText, inventory: &Inventory) -> Result<Vec<Model>> {
        let models = match self.kind() {
            FindKind::NearRhymes => Model::of_near_rhymes(text, &self.costs, inventory),
            FindKind::SlantRhymes => Model::of_slant_rhymes(text, &self.costs, inventory),
            FindKind::Soundalikes => Model::of_wholes(text, &self.costs, inventory),
            _ => Vec::new(),
        };
        models.iter().try_for_each(|model| check_length(model.target.length()))?;
        Ok(models)
    }

    fn gather(
        &self,
        text: &PronouncedText,
        models: &[Model],
        inventory: &Inventory,
        found: &mut Vec<Found>,
    ) -> Result {
        let mut full_rhymes = HashSet::<WordId>::new();
        if self.kind().is_rhyme() {
            self.index.find(&rhymes_of(text, inventory), Extent::Rhyme, |hit| {
                _ = full_rhymes.insert(hit.id)
            });
        }
        match self.kind() {
            FindKind::Rhymes => found.extend(full_rhymes.into_iter().map(|id| (id, None, 0))),
            FindKind::NearRhymes | FindKind::SlantRhymes | FindKind::Soundalikes => {
                for model in models {
                    model.each_word(&self.index, |id, distance| {
                        found.extend((!full_rhymes.contains(&id)).then_some((id, None, distance)))
                    });
                }
            }
            FindKind::Neighbours => {
                check_length(text.ways().next().map_or(0, |words| words.concat().len()))?;
                let graph = PhoneGraph::of_text(text, inventory).with_one_change(inventory);
                self.index.find(&graph, Extent::Whole, |hit| found.push((hit.id, None, 0)));
            }
            FindKind::Spoonerisms if text.word_count() != 2 => {}
            _ => text.for_each_pronunciation(|way| self.look_up(way, inventory, found))?,
        }
        Ok(())
    }

    /// For the kinds that change one pronunciation into others.
    fn look_up(
        &self,
        Pronunciation { phones, words }: Pronunciation,
        inventory: &Inventory,
        found: &mut Vec<Found>,
    ) -> Result {
        let (index, mut bare) = (&self.index, inventory.all_bare(phones));
        let mut add_pairs = |first: &[Phone], second: &[Phone]| {
            index.sounding_like(first, |first| {
                index.sounding_like(second, |id| found.push((first, Some(id), 0)))
            });
        };
        match (&self.wanted.replacement, self.kind()) {
            (Some(Replacement { old, new }), _) => {
                check_length(bare.len())?;
                let is_old = |run: &[Phone]| {
                    run.iter().zip(old).all(|(phone, named)| named.phones.contains(phone))
                };
                for (at, _) in phones.windows(old.len()).enumerate().filter(|(_, run)| is_old(run))
                {
                    let changed = [&bare[..at], new, &bare[at + old.len()..]].concat();
                    index.sounding_like(&changed, |id| found.push((id, None, 0)));
                }
            }
            (_, FindKind::Spoonerisms) => {
                let (first, second) = bare.split_at(words[0].len());
                if let Some([first, second]) = inventory.swap_onsets([first, second]) {
                    add_pairs(&first, &second);
                }
            }
            (_, FindKind::Parts) => {
                check_length(bare.len())?;
                (1..bare.len()).for_each(|at| add_pairs(&bare[..at], &bare[at..]));
            }
            (_, kind) => {
                if kind == FindKind::Reversals {
                    bare.reverse();
                }
                index.sounding_like(&bare, |id| found.push((id, None, 0)));
            }
        }
        Ok(())
    }
}

fn rhymes_of(text: &PronouncedText, inventory: &Inventory) -> PhoneGraph {
    let rhymes = text.rhymes(inventory);
    PhoneGraph::of_shapes(&Vec::from_iter(
        rhymes.lines().iter().map(|own| shapes::of_rhyme(own, inventory)),
    ))
}

fn check_length(phones: usize) -> Result {
    if phones > MOST_PHONES {
        refuse!("too long for this search: the limit is {MOST_PHONES} phones");
    }
    Ok(())
}
