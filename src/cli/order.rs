//! The options with which `wordfilter` and `wordlist` rank and sample what passes.

use clap::Args;

use super::answer;
use crate::{
    error::Result,
    query::{Query, Sink},
    select::{Ranked, Sampled},
    stream::Feed,
};

#[derive(Args)]
#[command(next_help_heading = "Order")]
pub struct OrderArgs {
    /// Commonest first
    #[arg(long)]
    pub rank: bool,
    /// A random sample of N
    #[arg(long, value_name = "N")]
    random: Option<usize>,
    /// Make --random repeatable
    #[arg(long, value_name = "S", requires = "random")]
    seed: Option<u64>,
}

impl OrderArgs {
    pub fn is_given(&self) -> bool {
        self.rank || self.random.is_some()
    }

    /// Answers `feed`, and samples and then ranks the findings on their way to `sink`.
    pub fn run<F: Feed>(
        &self,
        feed: F,
        query: impl Query<Batch = F::Batch>,
        sink: &mut dyn Sink,
    ) -> Result {
        let sink = if self.rank { &mut Ranked::new(sink) as &mut dyn Sink } else { sink };
        match self.random {
            Some(size) => answer(feed, query, &mut Sampled::new(size, self.seed, sink)),
            None => answer(feed, query, sink),
        }
    }
}
