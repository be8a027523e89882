//! `--best` and its other name, for each program that ranks.

use clap::Args;

use super::positive;
use crate::{
    error::{Error, Result},
    query::{Best, Ranked, Sink},
};

/// The count for `--best all`.
pub const ALL: usize = usize::MAX;

/// A program gives `best` its own help, and ties the group `ranking` to its other options.
#[derive(Args)]
#[group(id = "ranking")]
pub struct BestArgs {
    /// The N likeliest, or `all`; as English, or by the list's counts
    #[arg(long, value_name = "N", value_parser = count_or_all, overrides_with = "rank")]
    best: Option<usize>,
    /// The same as --best all
    #[arg(long)]
    rank: bool,
}

impl BestArgs {
    pub fn count(&self) -> Option<usize> {
        self.best.or(self.rank.then_some(ALL))
    }
}

fn count_or_all(text: &str) -> Result<usize> {
    let count = if text == "all" { Ok(ALL) } else { positive(text) };
    count.map_err(|_| Error::new("expected a whole number from 1 up, or all"))
}

/// The sink that passes on so many findings by rank, or all of them.
pub fn best<'a>(count: usize, next: &'a mut dyn Sink) -> Box<dyn Sink + 'a> {
    if count == ALL { Box::new(Ranked::new(next)) } else { Box::new(Best::new(count, next)) }
}
