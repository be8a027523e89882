//! Matches patterns with variables, across words and lists.

use std::{ffi::OsString, path::PathBuf, process::ExitCode, sync::Arc};

use bstr::ByteSlice;
use clap::{Parser, builder::TypedValueParser};
use wordpipe::{
    cli::{self, DictionaryArgs, InputArgs, Printer, positive},
    error::{Error, Result},
    pattern::{EntrySelection, Pattern, Selection, TermLists, TermSearch},
    stream::{Held, messages},
};

const EXAMPLES: &str = "\
In a term: letters, . or ? (one), * (any), @ (vowel), # (consonant), [a-e],
  [!abc], a space, A to Z (variables), ~A (reversed), /abc (in any order),
  and 4-6: in front (length). A ; separates terms and constraints.
Constraints: |AB|=7, |A|>3, !=ABC, A=(3-5:g*).

Examples:
  $ wordmatch --list --level 35 'cr@@p'
  creep
  $ wordmatch --level 35 'AB;BA' -e takeover
  takeover\tovertake";

/// Match patterns with variables, across words and lists
#[derive(Parser)]
#[command(name = "wordmatch", after_help = EXAMPLES)]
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
    const MAIN_FLAGS: &[&str] = &["list", "term", "invert"];
}

fn main() -> ExitCode {
    cli::run(wordmatch)
}

fn wordmatch(args: Args, printer: &mut Printer) -> Result {
    let (mut input, folding) = (args.input.input(), args.input.letters.folding()?);
    let pattern = Pattern::parse(args.pattern.as_deref().unwrap_or_default(), folding)?;
    let count = pattern.term_count();
    args.check(count)?;
    if pattern.has_only_idle_variables() {
        messages::hint(
            "capitals are variables, each of one or more letters; write letters in lower case",
        );
    }
    input.fields.separator = b" ";
    let reads_stdin = !args.list && input.reads_stdin();
    let spec = args.dictionary.spec(&args.input.letters, reads_stdin)?;
    let mut lists = TermLists::new(spec, &args.term, reads_stdin)?;

    if count == 1 {
        let selection = Selection::new(pattern, args.invert);
        return match args.list {
            true => cli::select_from(lists.spec(1), EntrySelection(selection), printer),
            false => cli::answer(input, selection, printer),
        };
    }
    printer.only = args.only;
    let search = |lists: &mut TermLists| {
        let lexicons = (2..=count).map(|term| lists.load(term)).collect::<Result<Vec<_>>>()?;
        TermSearch::new(pattern, &lexicons, args.limit.unwrap_or(usize::MAX))
    };
    if args.list {
        let listed = Held { words: Arc::new(lists.load(1)?.listed().words), records: None };
        return cli::answer(Arc::new(listed).replay(), search(&mut lists)?, printer);
    }
    if args.own {
        let own = Arc::new(lists.take_input(input)?);
        return cli::answer(own.replay(), search(&mut lists)?, printer);
    }
    cli::answer(input, search(&mut lists)?, printer)
}

impl Args {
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
