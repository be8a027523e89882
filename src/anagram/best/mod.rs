//! The likeliest phrase anagrams, without listing them all.
//!
//! Sets of words are met in rounds, those with the commonest words first. Each is put in its best
//! order and scored, and only the best few are kept.

mod candidates;
mod order;
mod prices;
mod search;

use self::{
    candidates::{Candidate, Candidates},
    order::{Orderer, Word},
    search::Search,
};
use super::{
    SearchOptions,
    phrase::{Stop, plan::Plan},
    rack::Rack,
};
use crate::{
    english::{Cost, Likelihood, TENFOLD},
    error::{Result, quoted},
    letters::count,
    query::{Finding, Progress, Sink},
    stream::{Record, messages},
    table::Top,
};

/// With up to so many answers, all are scored.
const ALL_SCORED: usize = 10_000;
/// The best are nearly always among so many with the commonest words, and so many more for each
/// that is wanted.
const ENOUGH: usize = 3000;
const ENOUGH_FOR_EACH: usize = 100;
/// The work, in words tried, after which a round is cut short: about a second's, and more for each
/// answer that is wanted.
const MOST_WORK: usize = 200_000_000;
const WORK_FOR_EACH: usize = 20_000;
/// A step in ordering words is as much work as trying so many.
const STEP_WORK: usize = 5;
const WORK_BETWEEN_PAUSES: usize = 1 << 19;

pub struct BestPhrases<'s> {
    pub plan: &'s Plan<'s>,
    pub options: &'s SearchOptions,
    pub likelihood: &'s Likelihood,
    /// The folded words of the record, and of `--with`.
    pub own_words: &'s [Vec<u8>],
    pub required_keys: &'s [Vec<u8>],
}

/// Answers sort by cost, and then as the plain search lists them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Answer<'s> {
    cost: Cost,
    usual_place: (usize, Vec<usize>),
    words: Vec<&'s [u8]>,
}

/// One word of the phrase at hand.
#[derive(Clone, Copy)]
struct Member<'s> {
    text: &'s [u8],
    key: &'s [u8],
    word: Word,
}

impl<'s> BestPhrases<'s> {
    pub fn put(&self, record: Record, rack: Rack, sink: &mut dyn Sink) -> Result {
        let (candidates, wanted) =
            (Candidates::new(self.plan, &rack, self.likelihood), self.options.limit);
        let most_work = MOST_WORK.saturating_add(wanted.saturating_mul(WORK_FOR_EACH));
        let enough = ENOUGH.saturating_add(wanted.saturating_mul(ENOUGH_FOR_EACH));
        let mut search = Search::new(self.plan, &candidates, rack);
        let mut scorer = Scorer::new(self, &candidates.all);
        let (mut progress, mut work, mut next_pause) =
            (Progress::default(), 0, WORK_BETWEEN_PAUSES);
        let (mut step, mut last_work) = (TENFOLD / 2, 0);
        loop {
            let work_before = work;
            let outcome = search.round(step, &mut |tried, set| {
                work += tried;
                if let Some(steps) = set.and_then(|set| scorer.offer(set)) {
                    work += STEP_WORK * steps;
                    progress.found += 1;
                }
                if work >= next_pause {
                    next_pause = work + WORK_BETWEEN_PAUSES;
                    progress.still_searching(record.word, sink)?;
                }
                let has_many = progress.found > ALL_SCORED.max(wanted);
                let must_end = match self.options.most_words {
                    _ if has_many => work > most_work || step == Cost::MAX,
                    usize::MAX if progress.found >= wanted => work > most_work,
                    usize::MAX => work / 2 > most_work,
                    _ => false,
                };
                if must_end { Err(Stop::Enough) } else { Ok(()) }
            });
            match outcome {
                Ok(true) => {}
                Err(Stop::Failed(error)) => return Err(error),
                Err(Stop::Enough) if progress.found < wanted => {
                    let word = quoted(record.word);
                    break messages::hint(format_args!(
                        "{word} may have more answers; try --words N"
                    ));
                }
                _ => break,
            }
            // Each round does the work of the last again, so it should do two or three times as much.
            let own_work = work - work_before;
            step = match own_work / last_work.max(1) {
                // A last round without a ceiling meets the rest, or soon shows that they are many.
                _ if progress.found >= enough || work > most_work => Cost::MAX,
                ..2 => step.saturating_mul(2),
                2..4 => step,
                _ => (step - step / 3).max(TENFOLD / 16),
            };
            last_work = own_work;
        }
        scorer
            .top
            .take()
            .iter()
            .try_for_each(|answer| sink.put(Finding::words(record.line, &answer.words)))
    }
}

/// Turns sets of candidates into answers, and keeps the best.
struct Scorer<'b, 's> {
    phrases: &'b BestPhrases<'s>,
    candidates: &'b [Candidate],
    top: Top<Answer<'s>>,
    orderer: Orderer,
    /// The required words, and then those of the set at hand.
    members: Vec<Member<'s>>,
    words: Vec<Word>,
}

impl<'b, 's> Scorer<'b, 's> {
    fn new(phrases: &'b BestPhrases<'s>, candidates: &'b [Candidate]) -> Scorer<'b, 's> {
        let required = phrases.options.required.iter().zip(phrases.required_keys).enumerate();
        let member = |(at, (text, key)): (usize, (&'s String, &'s Vec<u8>))| {
            let piece = phrases.likelihood.text(text.as_bytes(), &mut Vec::new());
            Member {
                text: text.as_bytes(),
                key,
                word: Word { piece, letters: count(key), identity: !at },
            }
        };
        let (members, top) = (required.map(member).collect(), Top::new(phrases.options.limit));
        Scorer { phrases, candidates, top, orderer: Orderer::default(), members, words: Vec::new() }
    }

    /// Returns the steps that it took, or `None` if the set is no answer.
    fn offer(&mut self, set: &[usize]) -> Option<usize> {
        let BestPhrases { plan, options, likelihood, own_words, .. } = *self.phrases;
        self.members.truncate(options.required.len());
        self.members.extend(set.iter().map(|&at| {
            let Candidate { id, class, piece, .. } = self.candidates[at];
            let word = Word { piece, letters: plan.classes[class].letters.len(), identity: id };
            Member { text: plan.lexicon.word(id), key: plan.lexicon.key(id), word }
        }));
        self.members[options.required.len()..].sort_unstable_by_key(|member| member.word.identity);
        let bar = self.top.bar().map_or(Cost::MAX, |answer| answer.cost);
        let (cost, order) = match own_order(&self.members, own_words) {
            // The record itself answers a jumble, as it stands.
            Some(order) => {
                let words = order.iter().map(|&at| self.members[at].word);
                let lengths = words.clone().map(|word| word.letters);
                let fits =
                    options.lengths.is_empty() || lengths.eq(options.lengths.iter().copied());
                (options.is_jumble && fits).then_some(())?;
                self.orderer.best.clone_from(&order);
                (Some(likelihood.rank(words.map(|word| word.piece)).cost), &self.orderer.best)
            }
            None => {
                self.words.clear();
                self.words.extend(self.members.iter().map(|member| member.word));
                (
                    self.orderer.order(&self.words, &options.lengths, bar, likelihood),
                    &self.orderer.best,
                )
            }
        };
        if let Some(cost) = cost {
            let picks = set.iter().map(|&at| &self.candidates[at]);
            let classes = picks.clone().map(|pick| pick.class).filter(|_| set.len() > 1);
            let usual_place = (set.len(), classes.chain(picks.map(|pick| pick.id)).collect());
            let words = order.iter().map(|&at| self.members[at].text).collect();
            self.top.offer(Answer { cost, usual_place, words });
        }
        Some(self.orderer.steps)
    }
}

/// If `members` are the record's own words, or all its letters as one, their order there.
fn own_order(members: &[Member], own_words: &[Vec<u8>]) -> Option<Vec<usize>> {
    if let [only] = members {
        return (only.key == own_words.concat()).then(|| vec![0]);
    }
    let mut order = Vec::new();
    for word in own_words.iter().filter(|_| members.len() == own_words.len()) {
        order.push((0..members.len()).find(|at| members[*at].key == word && !order.contains(at))?);
    }
    (!order.is_empty()).then_some(order)
}
