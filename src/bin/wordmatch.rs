//! Matches patterns with variables, across words and lists.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use bstr::ByteSlice;
use clap::{Parser, builder::TypedValueParser};
use wordpipe::{
    cli::{self, DictionaryArgs, InputArgs, Printer, positive},
    error::{Error, Result},
    lexicon::{DictionarySpec, Entries, Lexicon, ListName},
    pattern::{Pattern, Selection, TermSearch},
    query::Sink,
    stream::{Held, Source, messages},
};

const EXAMPLES: &str = "\
In a term: letters, . or ? (one), * (any), @ (vowel), # (consonant), [a-e], [!abc], a space,
  A to Z (variables), ~A (reversed), /abc (in any order), and 4-6: in front (length).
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
    let reads_stdin = !args.list && input.reads_stdin();
    let mut lists =
        Lists::new(&args, args.dictionary.spec(&args.input.letters, reads_stdin)?, reads_stdin)?;

    if count == 1 {
        let selection = Selection { pattern, fields: input.fields.clone(), invert: args.invert };
        if !args.list {
            return cli::answer(input, selection, printer);
        }
        // Only what matches need be indexed, to drop repeats and excluded words.
        let mut scratch = Default::default();
        let matching =
            lists.spec(1).load_sifted(|words, kept| selection.sift(words, &mut scratch, kept))?;
        return printer.put_each(None, &matching.listed().words);
    }
    (printer.only, input.fields.separator) = (args.only, b" ");
    let search = |lists: &mut Lists| {
        let lexicons = (2..=count).map(|term| lists.load(term)).collect::<Result<Vec<_>>>()?;
        TermSearch::new(pattern, &lexicons, args.limit.unwrap_or(usize::MAX))
    };
    if args.list {
        let words = Arc::new(lists.load(1)?.listed().words);
        return cli::answer(Held::replay(None, words), search(&mut lists)?, printer);
    }
    if args.own {
        let Held { words, records } = Held::read(input)?;
        let own = Arc::new(lists.usual.index(Entries::of(words))?);
        lists.loaded.push((Vec::new(), own.clone()));
        return cli::answer(Held::replay(records, own), search(&mut lists)?, printer);
    }
    cli::answer(input, search(&mut lists)?, printer)
}

impl Args {
    fn check(&self, terms: usize) -> Result {
        Err(Error::new(
            match self
                .term
                .iter()
                .map(|&(term, _)| term)
                .find(|&term| term > terms || term == 1 && !self.list)
            {
                Some(1) => "--term 1: the first term is the record's word, unless --list is given"
                    .to_owned(),
                Some(term) => format!("--term {term}: the pattern has no term {term}"),
                None if self.only && terms == 1 => {
                    "-o needs a pattern of several terms, which has results".to_owned()
                }
                None if self.invert && terms > 1 => {
                    "-v needs a pattern of one term, which selects".to_owned()
                }
                None => return Ok(()),
            },
        ))
    }
}

/// The terms' dictionaries. Each is read once, since it may be a pipe.
struct Lists<'a> {
    usual: DictionarySpec,
    own: &'a [(usize, PathBuf)],
    specs: Vec<(Vec<&'a Path>, DictionarySpec)>,
    loaded: Vec<(Vec<&'a Path>, Arc<Lexicon>)>,
}

impl<'a> Lists<'a> {
    fn new(args: &'a Args, usual: DictionarySpec, reads_stdin: bool) -> Result<Lists<'a>> {
        // The copies of `usual` then share these.
        usual.excluded_words()?;
        let mut is_stdin_taken =
            reads_stdin || usual.lists.iter().chain(&usual.excluded).any(ListName::is_stdin);
        let mut lists = Lists { usual, own: &args.term, specs: Vec::new(), loaded: Vec::new() };
        for paths in Vec::from_iter(args.term.iter().map(|&(term, _)| lists.paths(term))) {
            if lists.specs.iter().all(|(known, _)| *known != paths) {
                let mut spec = lists.usual.clone();
                spec.lists = paths.iter().map(|path| ListName::new(path)).collect::<Result<_>>()?;
                for _ in spec.lists.iter().filter(|list| list.is_stdin()) {
                    if std::mem::replace(&mut is_stdin_taken, true) {
                        return Err(Source::stdin_twice());
                    }
                }
                lists.specs.push((paths, spec));
            }
        }
        Ok(lists)
    }

    /// Empty for a term that has no list of its own.
    fn paths(&self, term: usize) -> Vec<&'a Path> {
        self.own.iter().filter(|(number, _)| *number == term).map(|(_, path)| &**path).collect()
    }

    fn spec(&self, term: usize) -> &DictionarySpec {
        let paths = self.paths(term);
        self.specs.iter().find(|(known, _)| *known == paths).map_or(&self.usual, |(_, spec)| spec)
    }

    fn load(&mut self, term: usize) -> Result<Arc<Lexicon>> {
        let paths = self.paths(term);
        if let Some((_, lexicon)) = self.loaded.iter().find(|(known, _)| *known == paths) {
            return Ok(lexicon.clone());
        }
        let lexicon = Arc::new(self.spec(term).load()?);
        self.loaded.push((paths, lexicon.clone()));
        Ok(lexicon)
    }
}
