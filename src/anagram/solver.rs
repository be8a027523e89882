//! The query of `anagroup --jumble` and `--solve`.

use std::{slice, sync::Arc};

use super::{
    Rules, SearchOptions, Tiles,
    best::BestPhrases,
    hands::Hands,
    options::{MOST_TILES, Shape},
    phrase,
    plan::{self, Plan},
    playable::{playable, wanted},
    rack::Rack,
};
use crate::{
    budget::Budget,
    english::Likelihood,
    error::{Error, Result, had_enough},
    letters::{around_word, count, letters, phrase_words},
    lexicon::{Lexicon, LookupBuffers, WordId},
    query::{Finding, Progress, Query, Sink},
    stream::{Batch, Record},
    table::Lines,
    tuning,
};

/// So many racks are looked up together. What they touch stays in the cache.
const RACKS: usize = 64;

pub struct Solver {
    lexicon: Arc<Lexicon>,
    likelihood: Option<Likelihood>,
    options: SearchOptions,
    shape: Shape,
}

#[derive(Default)]
pub struct Scratch {
    /// Those of the next few records.
    racks: Vec<Tiles>,
    hands: Hands,
    found: Vec<WordId>,
    lookups: LookupBuffers,
    /// A batch's words, and their anagrams.
    folded: Lines,
    anagrams: Vec<(u32, u32)>,
}

impl Query for Solver {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let options @ SearchOptions { rules: Rules { add, within, reuse, .. }, .. } = &self.options;
        let has_blanks = || Tiles::has_blank(batch.words().text());
        if options.rules.are_plain()
            && !options.wants_phrases()
            && !has_blanks()
            && tuning::shortcut()
        {
            return self.find_anagrams(batch, scratch, sink);
        }
        let has_limit = options.wants_phrases() || *within || *reuse;
        let mut row = 0;
        batch.for_each(|record| {
            let rack = row % RACKS;
            if rack == 0 {
                self.deal(batch.words(), row, scratch);
            }
            row += 1;
            let outcome = if has_limit && scratch.racks[rack].count() + add.count() > MOST_TILES {
                Err(Error::limit(format_args!(
                    "too long for phrases, --within or --reuse: the limit is {MOST_TILES} letters"
                )))
            } else if options.wants_phrases() {
                self.find_phrases(record, &scratch.racks[rack], sink)
            } else {
                self.find_words(record, rack, scratch, sink)
            };
            match had_enough(outcome) {
                Ok(_) => self.close(record, sink),
                // A jumble still gets its line.
                Err(error) if error.is_limit() && options.is_jumble => {
                    sink.put(Finding::labelled(b"CUT SHORT", record.line)).and(Err(error))
                }
                Err(error) => Err(error),
            }
        })
    }
}

impl Solver {
    pub fn new(mut lexicon: Lexicon, options: SearchOptions) -> Result<Solver> {
        lexicon.exclude(&options.banned.iter().collect());
        let lexicon = Arc::new(lexicon);
        let likelihood = options.wants_best.then(|| Likelihood::for_anagrams(lexicon.clone()));
        Ok(Solver { shape: Shape::new(&options, lexicon.folding())?, lexicon, likelihood, options })
    }

    /// Whether an answer can hold a space.
    pub fn answers_can_be_phrases(&self) -> bool {
        self.options.wants_phrases() || self.lexicon.has_phrases()
    }

    /// The quick way for a batch in which each answer has just its word's letters.
    fn find_anagrams(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (lexicon, Scratch { found, lookups, folded, anagrams, .. }) = (&*self.lexicon, scratch);
        let folded = lexicon.folding().folded(batch.words(), folded);
        lexicon.all_anagrams(folded, lookups, anagrams);
        let (mut by_word, mut at) = (anagrams.chunk_by(|a, b| a.0 == b.0).peekable(), 0);
        batch.for_each(|record| {
            if let Some(own) = by_word.next_if(|own| own[0].0 as usize == at) {
                found.clear();
                let ids = own.iter().map(|&(_, id)| id as WordId);
                found.extend(ids.filter(|&id| self.allows(lexicon.key(id), folded.get(at))));
                self.put_words(record, found, sink)?;
            }
            at += 1;
            self.close(record, sink)
        })
    }

    /// Makes racks of the next few words, and looks up their hands.
    fn deal(
        &self,
        words: &Lines,
        first: usize,
        Scratch { racks, hands, lookups, .. }: &mut Scratch,
    ) {
        let (Solver { lexicon, options, .. }, count) = (self, RACKS.min(words.len() - first));
        racks.resize_with(racks.len().max(count), Tiles::default);
        for (tiles, row) in racks[..count].iter_mut().zip(first..) {
            tiles.set(words.get(row), lexicon.folding());
        }
        let listed = if options.wants_phrases() || !tuning::shortcut() { 0 } else { count };
        hands.look_up(racks[..listed].iter(), &options.rules, lexicon, lookups);
    }

    fn find_words(
        &self,
        record: Record,
        rack: usize,
        scratch: &mut Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        let (Solver { lexicon, options, .. }, Scratch { racks, hands, found, .. }) =
            (self, scratch);
        found.clear();
        let (tiles, is_listed) =
            (&racks[rack], hands.take(rack).map(|ids| found.extend(ids)).is_some());
        if is_listed && found.is_empty() {
            return Ok(());
        }
        let Some(mut rack) = Rack::new(tiles, &options.rules) else { return Ok(()) };
        if !is_listed {
            lexicon.find_wanted(&wanted(&rack, true, options.shortest), found);
        }
        found.retain(|&id| {
            let key = lexicon.key(id);
            lexicon.has(id)
                && rack.supposing_word(key, Rack::is_complete)
                && self.allows(key, &tiles.letters)
        });
        if !is_listed {
            found.sort_unstable();
        }
        self.put_words(record, found, sink)
    }

    /// Whether an entry that has the right letters is an answer for a `folded` word.
    #[inline]
    fn allows(&self, key: &[u8], folded: &[u8]) -> bool {
        (self.options.is_jumble || key != folded) && self.shape.allows(count(key))
    }

    /// Ends a jumble's list of answers.
    #[inline]
    fn close(&self, record: Record, sink: &mut dyn Sink) -> Result {
        if self.options.is_jumble { sink.put(Finding::record(record.line)) } else { Ok(()) }
    }

    fn put_words(&self, record: Record, found: &mut Vec<WordId>, sink: &mut dyn Sink) -> Result {
        let Solver { lexicon, likelihood, options, .. } = self;
        if let Some(number) = options.word {
            self.keep_other_words(record.word, number, found);
        }
        if let Some(likelihood) = likelihood {
            let mut key = Vec::new();
            found.sort_by_cached_key(|&id| likelihood.alone(&likelihood.entry(id, &mut key)));
        }
        let mut wanted = found.iter().take(options.limit);
        wanted.try_for_each(|&id| sink.put(Finding::words(record.line, &[lexicon.word(id)])))
    }

    /// Keeps those of the anagrams of all of `phrase` in which only one word's letters have moved.
    fn keep_other_words(&self, phrase: &[u8], number: i32, ids: &mut Vec<WordId>) {
        let (lexicon, folding) = (&*self.lexicon, self.lexicon.folding());
        let Some((before, word, after)) = around_word(phrase, number, folding) else {
            return ids.clear();
        };
        let tiles = Tiles::new(word, folding);
        let Some(mut rack) = Rack::new(&tiles, &self.options.rules) else { return ids.clear() };
        ids.retain(|&id| {
            let middle = lexicon
                .key(id)
                .strip_prefix(&before[..])
                .and_then(|rest| rest.strip_suffix(&after[..]));
            middle
                .filter(|own| !own.is_empty())
                .is_some_and(|own| rack.supposing_word(own, Rack::is_complete))
        });
    }

    fn find_phrases(&self, record: Record, tiles: &Tiles, sink: &mut dyn Sink) -> Result {
        let Solver { lexicon, likelihood, options, shape } = self;
        let Some(mut rack) = Rack::new(tiles, &options.rules) else { return Ok(()) };
        let required: Vec<_> = letters(&shape.required_letters).map(|l| rack.slot(l)).collect();
        rack.play(&required);
        let candidates = playable(lexicon, &mut rack, options.shortest);

        let folding = lexicon.folding();
        let own_words: Vec<_> = phrase_words(record.word).map(|word| folding.fold(word)).collect();
        let required_keys: Vec<_> =
            options.required.iter().map(|word| folding.fold(word.as_bytes())).collect();
        let budget = || Budget::new("narrow it with --level, --min-length or --with");
        let put_best = |likelihood, mut rack, sink: &mut dyn Sink| {
            let words = plan::spell(lexicon, &mut rack, &candidates, shape);
            let (plan, own_words, required_keys) =
                (&Plan::new(lexicon, &rack, words, shape), &own_words, &required_keys);
            BestPhrases { plan, options, likelihood, own_words, required_keys }.put(
                record,
                rack,
                budget(),
                sink,
            )
        };
        if let Some(likelihood) = likelihood {
            return put_best(likelihood, rack, sink);
        }
        // Spacing a word differently makes a new phrase; only the same words are itself.
        let mut key = Vec::new();
        let mut is_itself = |words: &[&[u8]]| {
            let own = if words.len() == 1 { slice::from_ref(&tiles.letters) } else { &own_words };
            words.len() == own.len()
                && words.iter().zip(own).all(|(word, own)| folding.fold_in(word, &mut key) == own)
        };
        let required = Vec::from_iter(options.required.iter().map(String::as_bytes));
        let mut progress = Progress::default();
        // To show that no shorter phrase exists can take for ever, while to find some is quick.
        let takes_any = options.limit < usize::MAX && options.most_words == usize::MAX;
        let first = budget().share(if takes_any { 4 } else { 1 });
        let outcome =
            phrase::search(lexicon, rack.clone(), &candidates, shape, first, &mut |words| {
                let Some(mut words) = words else {
                    return progress.still_searching(record.word, sink);
                };
                let all;
                if !required.is_empty() {
                    all = [&required, words].concat();
                    words = &all;
                }
                if options.is_jumble || !is_itself(words) {
                    sink.put(Finding::words(record.line, words))?;
                    progress.found += 1;
                }
                if progress.found == options.limit { Err(Error::ENOUGH) } else { Ok(()) }
            });
        match outcome {
            Err(error) if error.is_limit() && takes_any && progress.found == 0 => {
                put_best(&Likelihood::for_anagrams(lexicon.clone()), rack, sink)
            }
            other => other,
        }
    }
}
