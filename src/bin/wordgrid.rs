//! Finds the words on a board of letters.

use std::{process::ExitCode, sync::Arc};

use clap::Parser;
use wordpipe::{
    cli::{self, BestArgs, DictionaryArgs, InputArgs, Printer},
    english::Likelihood,
    error::Result,
    grid::{GridQuery, PastedBoards, Report, Rules},
    lexicon::Screen,
    range::Range,
    stream::messages,
};

const EXAMPLES: &str = "\
A board is rows parted by /, spaces or new lines. A square needs no breaks.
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
#[command(mut_arg("best", |best| best.help("The N words with most points, and then the commonest; or `all`")))]
struct Args {
    /// Each line is a row, even if it could be a whole board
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
    #[command(flatten)]
    best: BestArgs,
    /// Put each board's Boggle points in front instead
    #[arg(long, conflicts_with_all = ["path", "ranking"])]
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
    let mut spec = args.dictionary.spec(&args.input.letters, input.reads_stdin())?;
    if args.best.count().is_some_and(|count| count != cli::ALL) {
        spec.screen(Screen::AllLists);
    }
    let mut lexicon = spec.load()?;
    lexicon.exclude_apostrophes();
    let lexicon = Arc::new(lexicon);
    messages::if_nothing("no word of that length can be traced; try --length 2-, or -d @all");
    let report = match args.best.count() {
        Some(count) => Report::Best(count, Likelihood::new(lexicon.clone())),
        None if args.score => Report::Score,
        None => Report::Words,
    };
    let rules = Rules { lengths: args.length, is_straight: args.straight, wants_paths: args.path };
    let query = GridQuery { lexicon, rules, report };
    (printer.only, input.fields.separator) = (args.only, b"/");
    match input.fields.named {
        Some(_) => cli::answer(input, query, printer),
        None => cli::answer(PastedBoards::new(input, args.block, args.straight), query, printer),
    }
}
