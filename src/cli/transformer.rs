//! Running a transformer against a dictionary, against none, or against its own input.

use std::sync::Arc;

use clap::Args;

use super::{Printer, answer, pairs::Pairs};
use crate::{
    error::Result,
    lexicon::{DictionarySpec, Lexicon},
    query::Query,
    stream::{Batch, Input},
};

#[derive(Args)]
#[command(next_help_heading = "Results")]
pub struct TransformArgs {
    /// Print every result: word or not, changed or not
    #[arg(short, long)]
    pub all: bool,
    /// The input's own words are the dictionary
    #[arg(long = "self", conflicts_with_all = ["dictionaries", "level"])]
    own: bool,
    /// Like --self, as a report: each pair once, longest first
    #[arg(long, conflicts_with_all = ["dictionaries", "level"])]
    pub pairs: bool,
    /// Print only the result
    #[arg(short, long)]
    only: bool,
}

impl TransformArgs {
    /// Answers `input` with the query that `make` gives for the dictionary.
    pub fn run<Q: Query<Batch = Batch>>(
        &self,
        input: Input,
        spec: &DictionarySpec,
        make: impl FnOnce(Arc<Lexicon>) -> Q,
        printer: &mut Printer,
    ) -> Result {
        printer.only = self.only;
        if !self.own && !self.pairs {
            return answer(input, make(Arc::new(spec.load()?)), printer);
        }
        let own = Arc::new(spec.of_input(input)?);
        let (feed, query) = (own.clone().replay(), make(own.words.clone()));
        match self.pairs {
            true => answer(feed, query, &mut Pairs::new(&own, printer)),
            false => answer(feed, query, printer),
        }
    }
}
