//! Matches patterns with variables, across words and lists.

use std::{ffi::OsString, path::PathBuf, process::ExitCode, sync::Arc};

use bstr::ByteSlice;
use clap::{Parser, builder::TypedValueParser};
use wordpipe::{
    budget::Budget,
    cli::{
        self, BestArgs, Dictionary, DictionaryArgs, InputArgs, Origin, Printer, parsed, positive,
        word_counts,
    },
    english::Likelihood,
    error::{Error, Result},
    lexicon::{DictionarySpec, Lexicon, Screen, builtin},
    pattern::{
        EntrySelection, Pattern, RunSearch, Selection, TermLists, TermSearch, Test, WordRegex,
    },
    query::{Rationed, Sink},
    range::Range,
    stream::{Held, Input, Replay, Rows, messages},
    table::Lines,
};

const USUAL_RUNS: usize = 20;

const EXAMPLES: &str = "\
In a term: letters, . or ? or _ (one), * (any), @ (vowel), # (consonant), [a-e],
  [!abc], a space, A to Z (variables), ~A (reversed), /abc (in any order),
  and 4-6: in front (length). A ; separates terms and constraints.
Constraints: |AB|=7, |A|>3, !=ABC, A=(3-5:g*).

Examples:
  $ wordmatch --list --level 35 'cr@@p'
  creep
  $ wordmatch --level 35 'AB;BA' -e takeover
  takeover\tovertake
  $ wordmatch --list --words 1- --best 1 'th.r.isn.pl.c.l.k.h.m.'
  there is no place like home";

/// Match patterns with variables, across words and lists
#[derive(Parser)]
#[command(name = "wordmatch", after_help = EXAMPLES)]
#[command(mut_arg("best", |best| best.help("The N likeliest results, or `all`; with several terms, for each record")))]
#[command(mut_group("ranking", |group| group.conflicts_with("limit")))]
struct Args {
    /// Terms and constraints, with ; between them; the first term is the record's word
    #[arg(required_unless_present = "completions")]
    pattern: Option<String>,
    /// Match the first term against the dictionary's own words instead of input
    #[arg(short, long, conflicts_with_all = ["files", "given", "fields", "own"])]
    list: bool,
    /// Give term N a list of its own: 2=@cities; repeatable
    #[arg(long, value_name = "N=LIST", value_parser = clap::builder::OsStringValueParser::new().try_map(term_list))]
    term: Vec<(usize, PathBuf)>,
    /// The input's own words are the dictionary
    #[arg(long = "self", conflicts_with_all = ["dictionaries", "level"])]
    own: bool,
    /// The most results for each record
    #[arg(long, value_name = "N", value_parser = positive)]
    limit: Option<usize>,
    #[command(flatten)]
    best: BestArgs,
    /// Match a run of so many words, from @all: 3 or 1-; prints the --best, or 20
    #[arg(long, value_name = "RANGE", requires = "list", allow_hyphen_values = true, value_parser = word_counts, conflicts_with = "invert")]
    words: Option<Range>,
    /// The pattern is one regular expression
    #[arg(long)]
    regex: bool,
    /// With one term, print the records that fail
    #[arg(short = 'v', long)]
    invert: bool,
    /// With several terms, print only the results
    #[arg(short, long)]
    only: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

fn term_list(value: OsString) -> Result<(usize, PathBuf)> {
    let parts = value.as_encoded_bytes().split_once_str("=").filter(|(_, list)| !list.is_empty());
    let (number, list) = parts.ok_or_else(|| Error::new("expected N=LIST, such as 2=@cities"))?;
    Ok((positive(&number.to_str_lossy())?, list.to_path_lossy().into_owned()))
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["list", "term", "words"];
}

fn main() -> ExitCode {
    cli::run(wordmatch)
}

fn wordmatch(args: Args, printer: &mut Printer) -> Result {
    let (mut input, test) = (args.input.input(), args.test()?);
    let count = if let Test::Term(pattern) = &test { pattern.term_count() } else { 1 };
    args.check(count)?;
    input.fields.separator = b" ";
    printer.only = args.only;
    let reads_stdin = !args.list && input.reads_stdin();
    let usual = if args.words.is_some() { args.dictionary.for_runs() } else { &builtin::WORDS };
    let mut spec = args.dictionary.spec_or(usual, &args.input.letters, reads_stdin)?;
    messages::if_nothing(args.cause_of_nothing(count));
    if count == 1 && !args.list {
        return select_records(&args, test, input, spec, printer);
    }
    let best = args.best.count().or(args.words.map(|_| USUAL_RUNS));
    if best.is_some_and(|count| count != cli::ALL) {
        spec.screen(if args.list { Screen::BuiltinLists } else { Screen::AllLists });
    }
    let mut lists = TermLists::new(spec, &args.term, reads_stdin)?;

    match (test, args.words) {
        (test, Some(words)) => {
            let later_terms = match &test {
                Test::Term(pattern) if count > 1 => {
                    Some(args.search(pattern.clone().without_first_breaks(), &mut lists)?)
                }
                _ => None,
            };
            let (lexicon, count) = (lists.load(1)?, best.unwrap_or(USUAL_RUNS));
            let is_all = lists.spec(1).is_only(&builtin::ALL);
            let search = RunSearch { test, words, count, lexicon, is_all, later_terms };
            cli::answer(Rows(0..1), search, printer)
        }
        (Test::Term(pattern), None) if count > 1 => {
            transform(&args, pattern, input, lists, printer)
        }
        (test, None) => select_entries(&args, test, lists, printer),
    }
}

fn select_records(
    args: &Args,
    test: Test,
    input: Input,
    spec: DictionarySpec,
    sink: &mut dyn Sink,
) -> Result {
    let dictionary = Dictionary::new(spec, &args.dictionary, Origin::Records);
    let allowed = Some(dictionary.allowed()?).filter(|allowed| !allowed.is_all());
    let Some(count) = args.best.count() else {
        return cli::answer(input, Selection::new(test, args.invert, allowed, None), sink);
    };
    let selection =
        Selection::new(test, args.invert, allowed, dictionary.measure()?.map(Likelihood::new));
    cli::answer(input, selection, &mut *cli::best(count, sink))
}

fn select_entries(args: &Args, test: Test, mut lists: TermLists, sink: &mut dyn Sink) -> Result {
    let Some(count) = args.best.count() else {
        let selection = Selection::new(test, args.invert, None, None);
        return cli::select_from(lists.spec(1), EntrySelection(selection), sink);
    };
    let lexicon = lists.load(1)?;
    let selection = Selection::new(test, args.invert, None, Some(Likelihood::new(lexicon.clone())));
    cli::answer(entries_of(&lexicon), selection, &mut *cli::best(count, sink))
}

fn transform(
    args: &Args,
    pattern: Pattern,
    input: Input,
    mut lists: TermLists,
    sink: &mut dyn Sink,
) -> Result {
    let terms = pattern.term_count();
    let search = |lists: &mut TermLists| {
        let mut search = args.search(pattern, lists)?;
        if args.best.count().is_some() {
            search = search.ranked(&lists.load_all(1..=terms)?);
        }
        search.best = args.best.count().filter(|_| !args.list);
        Ok::<_, Error>(search)
    };
    if args.list {
        let (entries, search) = (entries_of(&*lists.load(1)?), search(&mut lists)?);
        let Some(count) = args.best.count() else { return cli::answer(entries, search, sink) };
        let budget = Budget::new("let the terms share variables, or use a smaller list");
        return cli::answer(
            entries,
            search,
            &mut Rationed { budget, next: &mut *cli::best(count, sink) },
        );
    }
    if args.own {
        let own = Arc::new(lists.take_input(input)?);
        return cli::answer(own.replay(), search(&mut lists)?, sink);
    }
    cli::answer(input, search(&mut lists)?, sink)
}

/// A dictionary's entries, as records.
fn entries_of(lexicon: &Lexicon) -> Replay<Lines> {
    Arc::new(Held { words: Arc::new(lexicon.listed().words), records: None }).replay()
}

impl Args {
    fn test(&self) -> Result<Test> {
        let (text, folding) =
            (self.pattern.as_deref().unwrap_or_default(), self.input.letters.folding()?);
        if self.regex {
            let regex = parsed("--regex", text, WordRegex::new(text, folding))?;
            return Ok(Test::Regex(Box::new(regex), folding));
        }
        Pattern::parse(text, folding).map(Test::Term)
    }

    fn cause_of_nothing(&self, terms: usize) -> &'static str {
        match self {
            Args { invert: true, .. } => "every word fits, and -v prints only the others",
            Args { words: Some(_), .. } => "no run of so many words fits; try --words 1-",
            _ if terms > 1 => {
                "no entries fit all the terms together; -d @all adds names and phrases"
            }
            Args { list: true, .. } => {
                "no entry fits; try -d @all, or --words 1- for runs of words"
            }
            _ => "no word of the input passes; --list looks in the dictionary itself",
        }
    }

    /// The search for the terms after the first.
    fn search(&self, pattern: Pattern, lists: &mut TermLists) -> Result<TermSearch> {
        let lexicons = lists.load_all(2..=pattern.term_count())?;
        TermSearch::new(pattern, &lexicons, self.limit.unwrap_or(usize::MAX))
    }

    fn check(&self, terms: usize) -> Result {
        let mut named = self.term.iter().map(|&(term, _)| term);
        Err(match named.find(|&term| term > terms || term == 1 && !self.list) {
            Some(1) => {
                Error::new("--term 1: the first term is the record's word, unless --list is given")
            }
            Some(term) => Error::new(format_args!("--term {term}: the pattern has no term {term}")),
            None if self.only && terms == 1 => {
                Error::new("-o needs a pattern of several terms, which has results")
            }
            None if self.invert && terms > 1 => {
                Error::new("-v needs a pattern of one term, which selects")
            }
            None => return Ok(()),
        })
    }
}
