//! Prints the built-in words, or any list file, one clean word a line.

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use wordpipe::{
    cli::{
        self, CriteriaArgs, Dictionary, DictionaryArgs, LetterArgs, ListValue, OrderArgs, Origin,
        Printer,
    },
    error::Result,
    lexicon::{EntryBatches, ListName, Offensive, Screen, builtin},
    lists,
    meaning::{WordNet, WrittenKinds},
    query::{Finding, Sink},
    select::{self, Additions, ListBatches, Lister, Statistic, require_scores},
};

const EXAMPLES: &str = "\
Examples:
  $ wordlist --level 35 --match 'c.t'
  cat
  cut
  cot
  $ wordlist @countries --match '.*z.*' --length 6
  Brazil
  Belize
  Zambia
  $ printf 'word,count\\nwean,120\\nanew,300\\n' | wordlist --best all -
  anew
  wean";

/// Print the built-in words, or those of list files, one clean word a line
#[derive(Parser)]
#[command(name = "wordlist", after_help = EXAMPLES)]
struct Args {
    /// Files or @names to read in place of the dictionary; - is standard input
    #[arg(value_name = "LIST", value_parser = ListValue, hide_possible_values = true)]
    files: Vec<PathBuf>,
    /// Add proper names to the built-in list
    #[arg(long, conflicts_with_all = ["files", "dictionaries"])]
    names: bool,
    /// Add WordNet's terms of several words to the built-in list; for idioms, see @phrases
    #[arg(long, conflicts_with_all = ["files", "dictionaries"])]
    phrases: bool,
    /// List the written kinds, for --kind; each with its size and its other names
    #[arg(long, conflicts_with_all = ["files", "senses", "licenses", "lists"])]
    kinds: bool,
    /// List WordNet's senses of NAME, for --kind NAME#2
    #[arg(long, value_name = "NAME", conflicts_with_all = ["files", "licenses"])]
    senses: Option<String>,
    /// List the built-in lists; each with its size, what it holds, and its sources
    #[arg(long, conflicts_with_all = ["files", "senses", "licenses"])]
    lists: bool,
    /// Print the notices of all built-in data
    #[arg(long, alias = "licences", conflicts_with = "files")]
    licenses: bool,
    #[command(flatten)]
    criteria: CriteriaArgs,
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    letters: LetterArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["level", "length", "match", "kind", "best", "lists"];
}

fn main() -> ExitCode {
    cli::run(wordlist)
}

fn wordlist(args: Args, printer: &mut Printer) -> Result {
    if args.licenses {
        return printer.line(builtin::notices());
    }
    if args.lists {
        return print_lists(printer);
    }
    if args.kinds {
        return print_kinds(printer);
    }
    if let Some(name) = &args.senses {
        return print_senses(name, printer);
    }
    let (Args { criteria, order, .. }, level) = (&args, args.dictionary.level);
    let files = ListName::all(&args.files)?;
    let mut spec = args.dictionary.spec(&args.letters, files.iter().any(ListName::is_stdin))?;
    let origin = args.origin(&files);
    if order.chooses() && origin == Origin::Dictionary {
        spec.screen(Screen::BuiltinLists);
    }
    let screens = order.chooses() && !files.iter().any(|list| list.is(&builtin::OFFENSIVE));
    let offensive = screens.then(|| Offensive::under(spec.folding)).flatten();
    let dictionary = Dictionary::new(spec, &args.dictionary, origin);
    let trusts_entries = !dictionary.has_measure();
    let mut lister = Lister {
        criteria: criteria.criteria(&dictionary)?,
        min_score: criteria.min_score.filter(|_| trusts_entries),
        order: order.order(&dictionary)?,
        labeller: order.labeller(&dictionary)?,
        trusts_entries,
        ranked_as_english: Default::default(),
        reads_files: files.iter().chain(&dictionary.spec.lists).any(ListName::is_file),
    };

    if !files.is_empty() {
        let reads_scores = criteria.min_score.is_some() || order.label == Some(Statistic::Score);
        let is_streamed = !order.holds_back();
        let eager = is_streamed && !reads_scores;
        let options = lists::Options { eager, is_streamed, ..dictionary.spec.reading };
        let mut feed = ListBatches::new(files, options, level);
        (feed.needs_scores, feed.is_read_first) = (lister.min_score.is_some(), order.holds_back());
        feed.offensive = offensive;
        return order.run(feed, lister, printer);
    }
    let entries = match (args.names, args.phrases) {
        _ if !criteria.kind.is_empty() => select::entries_of_kinds(&mut lister.criteria, level),
        (false, false) => dictionary.lexicon()?.listed(),
        (names, phrases) => select::builtin_words(Additions { names, phrases }, level),
    };
    if lister.min_score.is_some() {
        require_scores(&entries.weights, entries.len())?;
    }
    // The dictionary has been screened already, as far as it is to be.
    let is_dictionary = origin == Origin::Dictionary && !args.names && !args.phrases;
    order.run(
        EntryBatches::without(entries, offensive.as_ref().filter(|_| !is_dictionary)),
        lister,
        printer,
    )
}

impl Args {
    fn origin(&self, files: &[ListName]) -> Origin {
        match files {
            [] if self.criteria.kind.is_empty() => Origin::Dictionary,
            _ if files.iter().any(ListName::is_file) => Origin::Files,
            _ => Origin::BuiltIn,
        }
    }
}

fn print_lists(printer: &mut Printer) -> Result {
    builtin::NAMED.iter().try_for_each(|list| {
        let size = list.distinct_entries(None).len().to_string();
        let facts = [&size, list.about, list.sources].map(str::as_bytes);
        printer.put(Finding::words(list.name.as_bytes(), &facts))
    })
}

fn print_kinds(printer: &mut Printer) -> Result {
    let written = WrittenKinds::builtin();
    let mut kinds = Vec::from_iter(0..written.count());
    kinds.sort_by_cached_key(|&kind| written.name(kind).to_lowercase());
    kinds.into_iter().try_for_each(|kind| {
        let others = Vec::from_iter(written.names(kind).skip(1)).join(", ");
        let facts = [written.size(kind).to_string(), others];
        printer.put(Finding::words(
            written.name(kind).as_bytes(),
            &facts.each_ref().map(String::as_bytes),
        ))
    })
}

fn print_senses(name: &str, printer: &mut Printer) -> Result {
    WordNet::builtin().describe(name)?.into_iter().try_for_each(|sense| {
        let [synonyms, members] =
            [sense.synonyms, sense.members].map(|words| words.join(&b", "[..]));
        printer.put(Finding::words(sense.name.as_bytes(), &[&synonyms, &sense.gloss, &members]))
    })
}
