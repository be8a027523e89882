//! Selects words by shape, commonness and meaning.

use std::process::ExitCode;

use clap::{ArgGroup, Parser};
use wordpipe::{
    cli::{
        self, CriteriaArgs, Dictionary, DictionaryArgs, InputArgs, OrderArgs, Origin, Printer,
        one_of,
    },
    error::Result,
    lexicon::Offensive,
    meaning::{Fact, Forms, Link, Relation},
    select::{RelatedWords, Relatives, Selector},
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
    Kinds,
    Forms(Forms),
    Fact(Fact),
}

const FINDS: &[(&str, Find)] = &[
    ("synonyms", Find::Linked(Link::Synonyms)),
    ("antonyms", Find::Linked(Link::Antonyms)),
    ("similar", Find::Linked(Link::Similar)),
    ("kinds", Find::Kinds),
    ("plurals", Find::Forms(Forms::Plurals)),
    ("pasts", Find::Forms(Forms::Pasts)),
    ("forms", Find::Forms(Forms::All)),
    ("bases", Find::Forms(Forms::Bases)),
    ("capital|capitals", Find::Fact(Fact::Capital)),
    ("region|regions", Find::Fact(Fact::Region)),
    ("borders", Find::Fact(Fact::Borders)),
    ("abbreviations", Find::Fact(Fact::Abbreviations)),
    ("expansions", Find::Fact(Fact::Expansions)),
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

/// Select words by shape, commonness and meaning, or just by the dictionary
#[derive(Parser)]
#[command(name = "wordfilter", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("making").args(["find", "label"]))]
struct Args {
    /// Test the record's last two words against each other
    #[arg(long, value_name = "KIND", value_parser = one_of(RELATIONS))]
    relation: Option<Relation>,
    /// Append each word that is so related, and passes the tests
    #[arg(long, value_name = "KIND", value_parser = one_of(FINDS))]
    #[arg(conflicts_with_all = ["invert", "any", "relation", "random", "label"])]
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
    criteria: CriteriaArgs,
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["length", "match", "kind", "best", "invert", "dictionary"];
}

fn main() -> ExitCode {
    cli::run(wordfilter)
}

fn wordfilter(args: Args, printer: &mut Printer) -> Result {
    let Args { ref order, relation, any, invert, .. } = args;
    let mut input = args.input.input();
    let spec = args.dictionary.spec(&args.input.letters, input.reads_stdin())?;
    let mut dictionary = Dictionary::new(spec, &args.dictionary, Origin::Records);
    dictionary.is_test |= args.is_idle();
    let criteria = args.criteria.criteria(&dictionary)?;
    (printer.only, input.is_read_first) = (args.only, order.holds_back());

    let Some(find) = args.find else {
        let (labeller, ranking) = (order.labeller(&dictionary)?, order.order(&dictionary)?);
        let selector = Selector { criteria, relation, any, invert, order: ranking, labeller };
        return order.run(input, selector, printer);
    };
    let relatives = match find {
        Find::Linked(link) => Relatives::Linked(link),
        Find::Kinds => Relatives::Kinds,
        Find::Forms(forms) => Relatives::Forms(forms, dictionary.lexicon()?),
        Find::Fact(fact) => Relatives::Facts(Box::new(fact.load())),
    };
    input.fields.separator = b" ";
    let best = order.best.count().zip(order.order(&dictionary)?);
    let left_out = order.chooses().then(|| Offensive::under(dictionary.spec.folding)).flatten();
    cli::answer(input, RelatedWords { relatives, criteria, best, left_out }, printer)
}

impl Args {
    /// Whether there would be nothing to do, or under `-v` nothing to print, without a test.
    fn is_idle(&self) -> bool {
        let Args { criteria, order, .. } = self;
        let has_test = criteria.is_given() || self.relation.is_some();
        let has_task = order.holds_back() || order.label.is_some() || self.find.is_some();
        !has_test && (self.invert || !has_task)
    }
}
