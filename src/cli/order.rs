//! The options with which `wordfilter` and `wordlist` rank, sample and label what passes.

use std::sync::Arc;

use clap::Args;

use super::{Dictionary, answer, one_of, positive, whole};
use crate::{
    english::Likelihood,
    error::{Error, Result},
    lexicon::Lexicon,
    query::{Best, Query, Ranked, Sink},
    select::{Labeller, Order, Ranker, Sampled, Statistic},
    stream::Feed,
};

const STATISTICS: &[(&str, Statistic)] =
    &[("zipf", Statistic::Zipf), ("level", Statistic::Level), ("score", Statistic::Score)];

const ALL: usize = usize::MAX;

#[derive(Args)]
#[command(next_help_heading = "Order")]
pub struct OrderArgs {
    /// The N likeliest, or `all`; as English, or by the list's counts
    #[arg(long, value_name = "N", value_parser = count_or_all, conflicts_with = "rank")]
    best: Option<usize>,
    /// Commonest first, by the level or score of the rarest word
    #[arg(long)]
    rank: bool,
    /// A random sample of N
    #[arg(long, value_name = "N", value_parser = whole::<usize>)]
    random: Option<usize>,
    /// Make --random repeatable
    #[arg(long, value_name = "S", requires = "random", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// Put this figure in front, or ? if there is none
    #[arg(long, value_name = "KIND", value_parser = one_of(STATISTICS))]
    pub label: Option<Statistic>,
}

pub fn count_or_all(text: &str) -> Result<usize> {
    let count = if text == "all" { Ok(ALL) } else { positive(text) };
    count.map_err(|_| Error::new("expected a whole number from 1 up, or all"))
}

/// The sink that passes on so many findings by rank, or all of them.
pub fn best<'a>(count: usize, next: &'a mut dyn Sink) -> Box<dyn Sink + 'a> {
    if count == ALL { Box::new(Ranked::new(next)) } else { Box::new(Best::new(count, next)) }
}

impl OrderArgs {
    pub fn ranks(&self) -> bool {
        self.rank || self.best.is_some()
    }

    /// Whether no result can come before all input has.
    pub fn holds_back(&self) -> bool {
        self.ranks() || self.random.is_some()
    }

    /// What ranks the results, if they are ranked. Where the dictionary is no measure, the built-in
    /// words are one for the entries that have no weights of their own.
    pub fn order(&self, dictionary: &Dictionary) -> Result<Option<Order>> {
        let lexicon = match dictionary.roles.is_measure {
            _ if !self.ranks() => return Ok(None),
            true => dictionary.lexicon()?,
            false => Arc::new(Lexicon::builtin(dictionary.spec.folding)),
        };
        Ok(Some(match self.rank {
            true => Order::Rarest(Box::new(Ranker::new(lexicon))),
            false => Order::Likeliest(Likelihood::new(lexicon)),
        }))
    }

    pub fn labeller(&self, dictionary: &Dictionary) -> Result<Option<Labeller>> {
        let has_scores = self.label == Some(Statistic::Score) && dictionary.roles.is_measure;
        let scores = has_scores.then(|| dictionary.lexicon()).transpose()?;
        Ok(self.label.map(|statistic| Labeller::new(statistic, dictionary.spec.folding, scores)))
    }

    /// Answers `feed`, and samples and then ranks the findings on their way to `sink`.
    pub fn run<F: Feed>(
        &self,
        feed: F,
        query: impl Query<Batch = F::Batch>,
        sink: &mut dyn Sink,
    ) -> Result {
        let sink = if self.ranks() { &mut *best(self.best.unwrap_or(ALL), sink) } else { sink };
        match self.random {
            Some(size) => answer(feed, query, &mut Sampled::new(size, self.seed, sink)),
            None => answer(feed, query, sink),
        }
    }
}
