//! Puts a key in front of each line.

use std::process::ExitCode;

use clap::Parser;
use wordpipe::{
    cli::{self, InputArgs, Printer, one_of},
    error::Result,
    letters::{Code, Folding, KeyKind},
    query::{Query, Sink},
    stream::Batch,
    table::Lines,
};

const KINDS: &[(&str, KeyKind)] = &[
    ("letters", KeyKind::Letters),
    ("set", KeyKind::Set),
    ("pattern", KeyKind::Pattern),
    ("reverse", KeyKind::Reverse),
    ("keypad", KeyKind::Code(Code::Keypad)),
    ("numbers", KeyKind::Code(Code::Numbers)),
    ("morse", KeyKind::Code(Code::Morse)),
    ("consonants", KeyKind::Code(Code::Consonants)),
    ("length", KeyKind::Length),
    ("sum", KeyKind::Sum),
    ("scrabble", KeyKind::Scrabble),
];

const EXAMPLES: &str = "\
Examples:
  $ sortkey -e Listen
  eilnst\tListen
  $ sortkey --by pattern -o -e stressed
  abcdaade";

/// Put a key in front of each line, for sort, join and uniq
#[derive(Parser)]
#[command(name = "sortkey", after_help = EXAMPLES)]
struct Args {
    /// The kind of key
    #[arg(long, value_name = "KIND", default_value = "letters", value_parser = one_of(KINDS))]
    by: KeyKind,
    /// Runs of letters that are one tile each: ch,ll,rr
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    tiles: Vec<String>,
    /// Print only the key
    #[arg(short, long)]
    only: bool,
    #[command(flatten)]
    input: InputArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["by", "only", "fields"];
    const USES_TABLES: bool = false;
}

fn main() -> ExitCode {
    cli::run(sortkey)
}

fn sortkey(args: Args, printer: &mut Printer) -> Result {
    printer.only = args.only;
    let folding = args.input.letters.folding()?.with_tiles(&args.tiles)?;
    let keys = Keys { kind: args.by, folding };
    cli::answer(args.input.input(), keys, printer)
}

struct Keys {
    kind: KeyKind,
    folding: Folding,
}

impl Query for Keys {
    type Batch = Batch;
    type Scratch = Lines;

    fn answer(&self, batch: &Batch, keys: &mut Lines, sink: &mut dyn Sink) -> Result {
        self.kind.make_all(self.folding, batch.words(), keys);
        sink.put_each(Some(keys), batch.records())
    }
}
