//! Selects words by shape, commonness and meaning.

use std::{process::ExitCode, sync::Arc};

use clap::Parser;
use wordpipe::{
    cli::{self, DictionaryArgs, InputArgs, OrderArgs, Printer, TestArgs, one_of},
    error::Result,
    meaning::{Link, Relation},
    select::{Linker, Membership, Ranker, Selector},
};

const RELATIONS: &[(&str, Relation)] =
    &[("synonym", Relation::Synonym), ("antonym", Relation::Antonym), ("kind", Relation::Kind)];

const LINKS: &[(&str, Link)] = &[("synonyms", Link::Synonyms), ("antonyms", Link::Antonyms)];

const EXAMPLES: &str = "\
Examples:
  $ wordfilter -v -e Cat -e cta
  cta
  $ wordfilter --kind animal --length 4 -e mice -e geese -e nail
  mice
  $ wordfilter --rank -e levanter -e relevant
  relevant
  levanter";

/// Select words by shape, commonness and meaning; with no test, those in the dictionary
#[derive(Parser)]
#[command(name = "wordfilter", after_help = EXAMPLES)]
struct Args {
    /// Test the record's last two words against each other
    #[arg(long, value_name = "KIND", value_parser = one_of(RELATIONS))]
    relation: Option<Relation>,
    /// Append each of the word's synonyms or antonyms
    #[arg(long, value_name = "KIND", value_parser = one_of(LINKS))]
    #[arg(conflicts_with_all = ["invert", "any", "relation", "rank", "random"])]
    find: Option<Link>,
    /// With -f, one passing field is enough
    #[arg(long)]
    any: bool,
    /// Print the records that fail
    #[arg(short = 'v', long)]
    invert: bool,
    /// With --find, print only the result
    #[arg(short, long, requires = "find")]
    only: bool,
    #[command(flatten)]
    tests: TestArgs,
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

fn main() -> ExitCode {
    cli::run(wordfilter)
}

fn wordfilter(args: Args, printer: &mut Printer) -> Result {
    let Args { ref order, ref dictionary, relation, any, invert, .. } = args;
    let (mut input, min_score) = (args.input.input(), args.tests.min_score);
    let spec = dictionary.spec(&args.input.letters, input.reads_stdin())?;
    let mut tests = args.tests.tests(&spec)?;

    let has_other_task =
        args.tests.is_given() || order.is_given() || relation.is_some() || args.find.is_some();
    let asks_dictionary = dictionary.level.is_some()
        || dictionary.has_lists() && !order.rank
        || min_score.is_some()
        || !has_other_task;
    let lexicon = (asks_dictionary || order.rank).then(|| spec.load()).transpose()?.map(Arc::new);
    let ranker = lexicon.clone().filter(|_| order.rank).map(Ranker::new);
    if let Some(lexicon) = lexicon.filter(|_| asks_dictionary) {
        tests.membership = Some(Membership::new(lexicon, min_score)?);
    }
    if let Some(link) = args.find {
        (input.fields.joint, printer.only) = (b" ", args.only);
        return cli::answer(input, Linker::new(link, tests), printer);
    }
    let fields = input.fields.clone();
    order.run(input, Selector { tests, relation, fields, any, invert, ranker }, printer)
}
