//! Selects words by shape, commonness and meaning.

use std::{process::ExitCode, sync::Arc};

use clap::{ArgGroup, Parser};
use wordpipe::{
    cli::{self, CriteriaArgs, DictionaryArgs, InputArgs, OrderArgs, Printer, one_of},
    error::Result,
    meaning::{Forms, Link, Relation},
    select::{Labeller, Membership, RelatedWords, Relatives, Selector, Statistic},
};

const RELATIONS: &[(&str, Relation)] = &[
    ("synonym", Relation::Linked(Link::Synonyms)),
    ("antonym", Relation::Linked(Link::Antonyms)),
    ("similar", Relation::Linked(Link::Similar)),
    ("kind", Relation::Kind),
];

#[derive(Clone, Copy)]
enum Find {
    Linked(Link),
    Forms(Forms),
}

const FINDS: &[(&str, Find)] = &[
    ("synonyms", Find::Linked(Link::Synonyms)),
    ("antonyms", Find::Linked(Link::Antonyms)),
    ("similar", Find::Linked(Link::Similar)),
    ("plurals", Find::Forms(Forms::Plurals)),
    ("pasts", Find::Forms(Forms::Pasts)),
    ("forms", Find::Forms(Forms::All)),
    ("bases", Find::Forms(Forms::Bases)),
];

const EXAMPLES: &str = "\
Examples:
  $ wordfilter -v -e Cat -e cta
  cta
  $ wordfilter --kind animal --length 4 -e mice -e geese -e nail
  mice
  $ wordfilter --best 2 --label zipf -e levanter -e otter -e relevant
  4.6\trelevant
  2.9\totter";

/// Select words by shape, commonness and meaning; with no test, those in the dictionary
#[derive(Parser)]
#[command(name = "wordfilter", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("making").args(["find", "label"]))]
struct Args {
    /// Test the record's last two words against each other
    #[arg(long, value_name = "KIND", value_parser = one_of(RELATIONS))]
    relation: Option<Relation>,
    /// Append each word that is so related
    #[arg(long, value_name = "KIND", value_parser = one_of(FINDS))]
    #[arg(conflicts_with_all = ["invert", "any", "relation", "rank", "best", "random", "label"])]
    find: Option<Find>,
    /// With -f, one passing field is enough
    #[arg(long)]
    any: bool,
    /// Print the records that fail
    #[arg(short = 'v', long)]
    invert: bool,
    /// With --find or --label, print only the result or the figure
    #[arg(short, long, requires = "making")]
    only: bool,
    #[command(flatten)]
    tests: CriteriaArgs,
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

    input.is_read_first = order.holds_back();
    // With no test at all, -v would leave nothing to order or label.
    let has_other_task = args.tests.is_given()
        || (order.holds_back() || order.label.is_some()) && (!invert || !spec.excluded.is_empty())
        || relation.is_some()
        || args.find.is_some();
    let asks_dictionary = dictionary.level.is_some()
        || dictionary.has_lists() && !order.ranks()
        || min_score.is_some()
        || !has_other_task;
    let needs_dictionary =
        asks_dictionary || order.ranks() || order.label == Some(Statistic::Score);
    let lexicon = needs_dictionary.then(|| spec.load()).transpose()?.map(Arc::new);
    if let Some(lexicon) = lexicon.clone().filter(|_| asks_dictionary) {
        tests.in_lists.membership = Some(Membership::new(lexicon, min_score)?);
    }
    printer.only = args.only;
    if let Some(find) = args.find {
        let relatives = match (find, lexicon) {
            (Find::Linked(link), _) => Relatives::Linked(link),
            (Find::Forms(forms), Some(lexicon)) => Relatives::Forms(forms, lexicon),
            (Find::Forms(forms), None) => Relatives::Forms(forms, Arc::new(spec.load()?)),
        };
        input.fields.separator = b" ";
        return cli::answer(input, RelatedWords::new(relatives, tests), printer);
    }
    let measure = lexicon.clone().and_then(|lexicon| order.measure(|| lexicon));
    let label = order.label.map(|kind| Labeller::new(kind, spec.folding, lexicon));
    let fields = input.fields.clone();
    order.run(input, Selector { tests, relation, fields, any, invert, measure, label }, printer)
}
