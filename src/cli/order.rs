//! The options with which `wordfilter` and `wordlist` rank, sample and label what passes.

use std::sync::Arc;

use clap::Args;

use super::{ALL, BestArgs, Dictionary, answer, best, one_of, whole};
use crate::{
    english::Likelihood,
    error::Result,
    lexicon::Lexicon,
    query::{Query, Sink},
    select::{Labeller, Order, Sampled, Statistic},
    stream::Feed,
};

const STATISTICS: &[(&str, Statistic)] =
    &[("zipf", Statistic::Zipf), ("level", Statistic::Level), ("score", Statistic::Score)];

#[derive(Args)]
#[command(next_help_heading = "Order")]
pub struct OrderArgs {
    #[command(flatten)]
    pub best: BestArgs,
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

impl OrderArgs {
    /// Whether no result can come before all input has.
    pub fn holds_back(&self) -> bool {
        self.best.count().is_some() || self.random.is_some()
    }

    /// Whether it picks a few of the words that pass.
    pub fn chooses(&self) -> bool {
        self.best.count().is_some_and(|count| count != ALL) || self.random.is_some()
    }

    /// What ranks the results, if they are ranked. Where no list is the measure, the built-in words
    /// are one for the entries that have no weights of their own.
    pub fn order(&self, dictionary: &Dictionary) -> Result<Option<Order>> {
        if self.best.count().is_none() {
            return Ok(None);
        }
        let builtin = || Arc::new(Lexicon::builtin(dictionary.spec.folding));
        Ok(Some(Order(Likelihood::new(dictionary.measure()?.unwrap_or_else(builtin)))))
    }

    pub fn labeller(&self, dictionary: &Dictionary) -> Result<Option<Labeller>> {
        let scores =
            if self.label == Some(Statistic::Score) { dictionary.measure()? } else { None };
        Ok(self.label.map(|statistic| Labeller::new(statistic, dictionary.spec.folding, scores)))
    }

    /// Answers `feed`, and samples and then ranks the findings on their way to `sink`.
    pub fn run<F: Feed>(
        &self,
        feed: F,
        query: impl Query<Batch = F::Batch>,
        sink: &mut dyn Sink,
    ) -> Result {
        let sink = match self.best.count() {
            Some(count) => &mut *best(count, sink),
            None => sink,
        };
        match self.random {
            Some(size) => answer(feed, query, &mut Sampled::new(size, self.seed, sink)),
            None => answer(feed, query, sink),
        }
    }
}
