//! Finds the words on a board of letters.

use std::{process::ExitCode, sync::Arc};

use clap::Parser;
use wordpipe::{
    cli::{self, DictionaryArgs, InputArgs, Printer, count_or_all},
    english::Likelihood,
    error::Result,
    grid::{GridQuery, Report, Rules, append_pasted_row},
    range::Range,
    stream::Paragraphs,
};

const EXAMPLES: &str = "\
A board is rows parted by / or spaces.
[th] is one tile, q is Qu, ? is a blank and # is a hole.

Examples:
  $ wordgrid --best 1 --level 35 -e pers/latg/sine/ters
  pers/latg/sine/ters\tinterest
  $ wordgrid --straight --path --level 20 -o -e cat/oxx/wxx
  cat 1,1 1,2 1,3
  cow 1,1 2,1 3,1";

/// Find the words that can be traced on a board, as in Boggle or a word search
#[derive(Parser)]
#[command(name = "wordgrid", after_help = EXAMPLES)]
struct Args {
    /// Boards come a row a line, with an empty line between two
    #[arg(long, conflicts_with = "fields")]
    block: bool,
    /// A word search: straight lines only, and q is plain
    #[arg(long)]
    straight: bool,
    /// Words of so many letters: 5, 4-6 or 4-
    #[arg(long, value_name = "RANGE", default_value = "3-", allow_hyphen_values = true)]
    length: Range,
    /// Also append each word's cells, as row,column
    #[arg(long)]
    path: bool,
    /// The N words with most points, and then the commonest; or `all`
    #[arg(long, value_name = "N", value_parser = count_or_all)]
    best: Option<usize>,
    /// Put each board's Boggle points in front instead
    #[arg(long, conflicts_with_all = ["path", "best"])]
    score: bool,
    /// Leave the board out
    #[arg(short, long)]
    only: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["block", "straight", "path", "best", "score"];
}

fn main() -> ExitCode {
    cli::run(wordgrid)
}

fn wordgrid(args: Args, printer: &mut Printer) -> Result {
    let mut input = args.input.input();
    let lexicon = Arc::new(args.dictionary.spec(&args.input.letters, input.reads_stdin())?.load()?);
    let report = match args.best {
        Some(count) => Report::Best(count, Likelihood::new(lexicon.clone())),
        None if args.score => Report::Score,
        None => Report::Words,
    };
    let rules = Rules { lengths: args.length, is_straight: args.straight, wants_paths: args.path };
    let query = GridQuery { lexicon, rules, report };
    (printer.only, input.fields.separator) = (args.only, b"/");
    match args.block {
        true => cli::answer(Paragraphs::of(input, append_pasted_row), query, printer),
        false => cli::answer(input, query, printer),
    }
}
