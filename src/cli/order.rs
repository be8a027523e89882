//! The options with which `wordfilter` and `wordlist` rank, sample and label what passes.

use std::sync::Arc;

use clap::Args;

use super::{answer, one_of, positive};
use crate::{
    english::Likelihood,
    error::{Error, Result},
    lexicon::Lexicon,
    query::{Best, Query, Ranked, Sink},
    select::{Order, Ranker, Sampled, Statistic},
    stream::Feed,
};

const STATISTICS: &[(&str, Statistic)] =
    &[("zipf", Statistic::Zipf), ("level", Statistic::Level), ("score", Statistic::Score)];

const ALL: usize = usize::MAX;

#[derive(Args)]
#[command(next_help_heading = "Order")]
pub struct OrderArgs {
    /// The N likeliest as English, or by the list's counts; or `all`
    #[arg(long, value_name = "N", value_parser = count_or_all, conflicts_with = "rank")]
    best: Option<usize>,
    /// Commonest first, by the level or score of the rarest word
    #[arg(long)]
    rank: bool,
    /// A random sample of N
    #[arg(long, value_name = "N")]
    random: Option<usize>,
    /// Make --random repeatable
    #[arg(long, value_name = "S", requires = "random")]
    seed: Option<u64>,
    /// Put this figure in front, or ? if there is none
    #[arg(long, value_name = "KIND", value_parser = one_of(STATISTICS))]
    pub label: Option<Statistic>,
}

fn count_or_all(text: &str) -> Result<usize> {
    let count = if text == "all" { Ok(ALL) } else { positive(text) };
    count.map_err(|_| Error::new("expected a whole number from 1 up, or all"))
}

impl OrderArgs {
    pub fn ranks(&self) -> bool {
        self.rank || self.best.is_some()
    }

    /// Whether no result can come before all input has.
    pub fn holds_back(&self) -> bool {
        self.ranks() || self.random.is_some()
    }

    /// The measure by `lexicon`, if results are ranked.
    pub fn measure(&self, lexicon: impl FnOnce() -> Arc<Lexicon>) -> Option<Order> {
        self.ranks().then(|| match self.rank {
            true => Order::Rarest(Box::new(Ranker::new(lexicon()))),
            false => Order::Likeliest(Likelihood::new(lexicon())),
        })
    }

    /// Answers `feed`, and samples and then ranks the findings on their way to `sink`.
    pub fn run<F: Feed>(
        &self,
        feed: F,
        query: impl Query<Batch = F::Batch>,
        sink: &mut dyn Sink,
    ) -> Result {
        let sink: &mut dyn Sink = match self.best {
            Some(count @ ..ALL) => &mut Best::new(count, sink),
            _ if self.ranks() => &mut Ranked::new(sink),
            _ => sink,
        };
        match self.random {
            Some(size) => answer(feed, query, &mut Sampled::new(size, self.seed, sink)),
            None => answer(feed, query, sink),
        }
    }
}
