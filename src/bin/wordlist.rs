//! Prints the built-in words, or any list file, one clean word a line.

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use clap::Parser;
use wordpipe::{
    cli::{self, CriteriaArgs, DictionaryArgs, LetterArgs, ListValue, OrderArgs, Printer},
    data,
    error::Result,
    lexicon::{DictionarySpec, Lexicon, ListName, builtin},
    lists,
    meaning::WordNet,
    query::{Finding, Sink},
    select::{
        self, Additions, EntryBatches, Labeller, ListBatches, Lister, Membership, Statistic,
        require_scores,
    },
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
  $ printf 'word,count\\nwean,120\\nanew,300\\n' | wordlist --rank -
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
    /// Add WordNet's phrases to the built-in list
    #[arg(long, conflicts_with_all = ["files", "dictionaries"])]
    phrases: bool,
    /// Print every form that a hunspell dictionary's affixes allow
    #[arg(long, requires = "files", conflicts_with_all = ["plain", "column", "score_column"])]
    affixes: bool,
    /// List the kinds that NAME can mean, for --kind
    #[arg(long, value_name = "NAME", conflicts_with_all = ["files", "licenses"])]
    senses: Option<String>,
    /// List the built-in lists: name, size, what each holds, and its sources
    #[arg(long, conflicts_with_all = ["files", "senses", "licenses"])]
    lists: bool,
    /// Print the notices of all built-in data
    #[arg(long, alias = "licences", conflicts_with = "files")]
    licenses: bool,
    #[command(flatten)]
    tests: CriteriaArgs,
    #[command(flatten)]
    order: OrderArgs,
    #[command(flatten)]
    letters: LetterArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

fn main() -> ExitCode {
    cli::run(wordlist)
}

fn wordlist(args: Args, printer: &mut Printer) -> Result {
    if args.licenses {
        let notice = |(title, text): &(&str, &str)| format!("==> {title} <==\n\n{text}");
        return data::NOTICES.iter().try_for_each(|each| printer.line(notice(each)));
    }
    if args.lists {
        return builtin::NAMED.iter().try_for_each(|list| {
            let size = list.distinct_entries(None).len().to_string();
            printer.put(Finding::words(
                list.name.as_bytes(),
                &[&size, list.about, list.sources].map(str::as_bytes),
            ))
        });
    }
    if let Some(name) = &args.senses {
        return print_senses(name, printer);
    }
    let Args { order, dictionary, .. } = &args;
    let files = args.files.iter().map(|path| ListName::new(path)).collect::<Result<Vec<_>>>()?;
    let spec = dictionary.spec(&args.letters, files.iter().any(ListName::is_stdin))?;
    let mut lister = Lister {
        tests: args.tests.tests(&spec)?,
        min_score: args.tests.min_score,
        // These are for the entries that have no weights of their own.
        measure: order.measure(|| Arc::new(Lexicon::builtin(spec.folding))),
        label: order.label.map(|kind| Labeller::new(kind, spec.folding, None)),
        trusts_entries: true,
    };
    if !files.is_empty() {
        // It cuts a built-in list, but for a file it is a test.
        let level_is_test = dictionary.level.is_some() && files.iter().any(ListName::is_file);
        consult_dictionary(&mut lister, &args, &spec, level_is_test)?;
        let reads_scores = args.tests.min_score.is_some() || order.label == Some(Statistic::Score);
        let eager = !order.holds_back() && !reads_scores && !args.affixes;
        let options = lists::Options { eager, expands_affixes: args.affixes, ..spec.reading };
        let (names, level, needs_scores) =
            (files.into(), dictionary.level, lister.min_score.is_some());
        return order.run(
            ListBatches {
                names,
                options,
                level,
                needs_scores,
                is_read_first: order.holds_back(),
                open: None,
            },
            lister,
            printer,
        );
    }
    let entries = if !lister.tests.kinds.is_empty() {
        consult_dictionary(&mut lister, &args, &spec, false)?;
        let kind = lister.tests.kinds.remove(0);
        select::entries_of_kind(&lister.tests.wordnet, &kind, dictionary.level)
    } else if args.names || args.phrases {
        select::builtin_words(
            Additions { names: args.names, phrases: args.phrases },
            dictionary.level,
        )
    } else {
        spec.load()?.listed()
    };
    if lister.min_score.is_some() {
        require_scores(&entries)?;
    }
    order.run(EntryBatches::new(entries), lister, printer)
}

/// Uses the dictionary as `wordfilter` would, where it is not itself the source.
fn consult_dictionary(
    lister: &mut Lister,
    args: &Args,
    spec: &DictionarySpec,
    has_level: bool,
) -> Result {
    let (has_lists, ranks) = (args.dictionary.has_lists(), args.order.ranks());
    if !has_level && !has_lists {
        return Ok(());
    }
    let (lexicon, min_score) = (Arc::new(spec.load()?), lister.min_score.take_if(|_| has_lists));
    if has_level || !ranks || min_score.is_some() {
        lister.tests.in_lists.membership = Some(Membership::new(lexicon.clone(), min_score)?);
    }
    if has_lists {
        lister.measure = args.order.measure(|| lexicon.clone());
        lister.label =
            args.order.label.map(|kind| Labeller::new(kind, spec.folding, Some(lexicon)));
        lister.trusts_entries = false;
    }
    Ok(())
}

fn print_senses(name: &str, printer: &mut Printer) -> Result {
    WordNet::builtin().describe(name)?.into_iter().try_for_each(|sense| {
        let [synonyms, members] =
            [sense.synonyms, sense.members].map(|words| words.join(&b", "[..]));
        printer.put(Finding::words(sense.name.as_bytes(), &[&synonyms, &sense.gloss, &members]))
    })
}
