//! Finding the words that a word's sounds lead to.

use std::sync::Arc;

use hashbrown::HashSet;

use super::{
    Filter, Replacement,
    alike::{Model, check_size},
    distance::PhoneCosts,
    near,
    runs::Runs,
    search::{Found, Search},
};
use crate::{
    english::{Likelihood, Phrases, TooMuchWork},
    error::{Error, Result, bail},
    letters::phrase_words,
    lexicon::{Lexicon, WordId},
    pronunciation::{Extent, Hit, Phone, PronouncedText, Pronouncer, SoundIndex},
    query::{Finding, Sink},
    range::Range,
    stream::Record,
    table::{sort_by_number, sort_plainly},
};

/// For the searches that look something up for each phone.
const MOST_PHONES: usize = 256;
/// The work of ranking one record's runs of words: about a second's worth.
const MOST_STEPS: usize = 30_000_000;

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

    pub fn finds_runs(self) -> bool {
        self.is_by_distance() || matches!(self, FindKind::Rhymes | FindKind::Homophones)
    }

    fn is_by_distance(self) -> bool {
        matches!(self, FindKind::SlantRhymes | FindKind::Soundalikes)
    }
}

/// What a command line asks to find.
pub struct Wanted {
    pub kind: FindKind,
    /// If there is one, it is what is found the homophones of.
    pub replacement: Option<Replacement>,
    pub best: Option<usize>,
    /// How many words a result has, if they are runs.
    pub words: Option<Range>,
}

pub struct Finder {
    wanted: Wanted,
    index: SoundIndex,
    /// Without it, results come in dictionary order.
    ranking: Option<(PhoneCosts, Likelihood)>,
}

impl Finder {
    pub fn new(wanted: Wanted, lexicon: Arc<Lexicon>, pronouncer: &Pronouncer) -> Finder {
        let ranks = wanted.best.is_some() || wanted.words.is_some() || wanted.kind.is_by_distance();
        let ranking = ranks
            .then(|| (PhoneCosts::new(pronouncer.inventory()), Likelihood::new(lexicon.clone())));
        Finder { wanted, index: SoundIndex::new(lexicon, pronouncer), ranking }
    }

    pub fn kind(&self) -> FindKind {
        self.wanted.kind
    }

    /// Finds the results for the pronunciations that pass `filter`.
    pub fn find(
        &self,
        record: Record,
        pronounced: &PronouncedText,
        filter: &Filter,
        pronouncer: &Pronouncer,
        sink: &mut dyn Sink,
    ) -> Result {
        let (kind, inventory) = (self.kind(), pronouncer.inventory());
        if kind == FindKind::Spoonerisms && pronounced.word_count() != 2 {
            return Ok(());
        }
        // The rhymes or else the wholes, and where each one's first word ends.
        let (mut sounds, mut first_lengths) = (Vec::new(), Vec::new());
        pronounced.for_each_pronunciation(|way| {
            if filter.passes_words(way.words) {
                sounds.push(if kind.is_rhyme() {
                    inventory.rhyme(way.phones)
                } else {
                    way.phones.to_vec()
                });
                first_lengths.push(way.words[0].len());
            }
            Ok(())
        })?;
        if kind.is_rhyme() {
            sort_plainly(&mut sounds);
            sounds.dedup();
        }
        if kind.is_by_distance() || self.wanted.words.is_some() {
            check_size(&sounds)?;
        }
        let models = match &self.ranking {
            Some((costs, _)) if kind.is_rhyme() => Model::of_rhymes(&sounds, costs, inventory),
            Some((costs, _)) => Model::of_wholes(&sounds, costs, inventory),
            None => Vec::new(),
        };
        if let (Some(words), Some((_, likelihood))) = (self.wanted.words, &self.ranking) {
            let mut runs = Runs::new(&self.index, pronouncer, likelihood);
            match kind {
                FindKind::Rhymes => (sounds.iter()).for_each(|rhyme| {
                    runs.add_exact(&near::exactly(rhyme, inventory), Extent::Rhyme)
                }),
                FindKind::Homophones => sounds.iter().for_each(|phones| {
                    let shape = phones.iter().map(|&phone| vec![inventory.bare(phone)]).collect();
                    runs.add_exact(&shape, Extent::Whole)
                }),
                _ => models.iter().for_each(|model| runs.add_alike(model)),
            }
            return self.put_runs(record, runs, words, likelihood, sink);
        }

        let measure = |hit: &Hit| {
            let phones = if kind.is_rhyme() { hit.rhyme } else { hit.phones };
            let whole_models =
                models.iter().filter(|model| model.handicap == 0 && kind != FindKind::Rhymes);
            whole_models.map(|model| model.target.distance(phones)).min().unwrap_or(0)
        };
        let mut search =
            Search { index: &self.index, inventory, measure: &measure, found: Vec::new() };
        match kind {
            FindKind::NearRhymes => search.near_rhymes(&sounds)?,
            FindKind::Rhymes | FindKind::SlantRhymes => (sounds.iter())
                .for_each(|rhyme| search.words(&near::exactly(rhyme, inventory), Extent::Rhyme)),
            FindKind::Soundalikes => {}
            _ => (sounds.iter().zip(first_lengths))
                .try_for_each(|(phones, first)| self.gather(phones, first, &mut search))?,
        }
        let mut found = search.found;
        if kind.is_by_distance() {
            // A full rhyme is no slant rhyme.
            let full: HashSet<WordId> = found.drain(..).map(|(id, ..)| id).collect();
            for model in &models {
                model.each_word(&self.index, |id, distance| {
                    found.extend((!full.contains(&id)).then_some((id, None, distance)))
                });
            }
        }
        self.put_found(record, found, sink)
    }

    fn put_found(&self, record: Record, mut found: Vec<Found>, sink: &mut dyn Sink) -> Result {
        let (lexicon, folding) = (self.index.lexicon(), self.index.lexicon().folding());
        // Most words find only themselves.
        found.retain(|&(first, second, _)| second.is_some() || lexicon.word(first) != record.word);
        if found.is_empty() {
            return Ok(());
        }
        let own = folding.fold(record.word);
        found.sort_unstable();
        found.dedup_by_key(|&mut (first, second, _)| (first, second));
        found.retain(|&(first, second, _)| match second {
            None => lexicon.key(first) != own,
            Some(second) => !self.are_words_of(record, &[first, second]),
        });
        if let Some((_, likelihood)) = &self.ranking {
            let (count, mut key) = (self.wanted.best.unwrap_or(usize::MAX), Vec::new());
            sort_by_number(&mut found, |&(.., distance)| distance.into());
            if let Some(&(.., farthest)) = found.get(count - 1) {
                found.retain(|&(.., distance)| distance <= farthest);
            }
            let mut ranked = Vec::from_iter(found.drain(..).map(|(first, second, distance)| {
                let ids = [first].into_iter().chain(second);
                let rank = likelihood.rank(ids.map(|id| likelihood.entry(id, &mut key)));
                (distance, rank, (first, second, distance))
            }));
            sort_plainly(&mut ranked);
            found.extend(ranked.into_iter().take(count).map(|(.., each)| each));
        }
        found.into_iter().try_for_each(|(first, second, _)| {
            let words = [first, second.unwrap_or(first)].map(|id| lexicon.word(id));
            sink.put(Finding::words(record.line, &words[..1 + usize::from(second.is_some())]))
        })
    }

    fn put_runs(
        &self,
        record: Record,
        mut runs: Runs,
        words: Range,
        likelihood: &Likelihood,
        sink: &mut dyn Sink,
    ) -> Result {
        let cut_short = |TooMuchWork| {
            Error::new(
                "the search was cut short at the limit of 30 million steps; ask for fewer words or results",
            )
        };
        let (graph, mut seen) = (runs.graph(), HashSet::new());
        let mut phrases = Phrases::new(&graph, likelihood, words, MOST_STEPS).map_err(cut_short)?;
        let mut wanted = self.wanted.best.unwrap_or(20);
        while wanted > 0
            && let Some((_, run)) = phrases.next_phrase().map_err(cut_short)?
        {
            phrases.spend(60).map_err(cut_short)?;
            let (ids, distances): (Vec<WordId>, Vec<_>) =
                run.iter().map(|&word| runs.words[word as usize]).unzip();
            let is_full_rhyme =
                self.kind() == FindKind::SlantRhymes && distances.iter().all(|&own| own == 0);
            if seen.insert(ids.clone()) && !is_full_rhyme && !self.are_words_of(record, &ids) {
                let words = Vec::from_iter(ids.iter().map(|&id| self.index.lexicon().word(id)));
                sink.put(Finding::words(record.line, &words))?;
                wanted -= 1;
            }
        }
        Ok(())
    }

    fn are_words_of(&self, record: Record, ids: &[WordId]) -> bool {
        let lexicon = self.index.lexicon();
        let found = ids.iter().flat_map(|&id| phrase_words(lexicon.word(id)));
        let fold = |word| lexicon.folding().fold(word);
        phrase_words(record.word).map(fold).eq(found.map(fold))
    }

    fn gather(&self, phones: &[Phone], first_length: usize, search: &mut Search) -> Result {
        let inventory = search.inventory;
        let mut bare = inventory.all_bare(phones);
        let tries_each_place = self.wanted.replacement.is_some()
            || matches!(self.kind(), FindKind::Neighbours | FindKind::Parts);
        if tries_each_place && bare.len() > MOST_PHONES {
            bail!("too long for this search: the limit is {MOST_PHONES} phones");
        }
        match (&self.wanted.replacement, self.kind()) {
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
                let (first, second) = bare.split_at(first_length);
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
