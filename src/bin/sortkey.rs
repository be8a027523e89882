//! Puts a key in front of each line.

use std::process::ExitCode;

use clap::Parser;
use wordpipe::{
    cli::{self, InputArgs, one_of},
    error::Result,
    letters::KeyKind,
    stream::Output,
    table::Lines,
};

const KINDS: &[(&str, KeyKind)] = &[
    ("letters", KeyKind::Letters),
    ("set", KeyKind::Set),
    ("pattern", KeyKind::Pattern),
    ("reverse", KeyKind::Reverse),
    ("keypad", KeyKind::Keypad),
    ("length", KeyKind::Length),
    ("sum", KeyKind::Sum),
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
    /// Print only the key
    #[arg(short, long)]
    only: bool,
    #[command(flatten)]
    input: InputArgs,
}

fn main() -> ExitCode {
    cli::run(sortkey)
}

fn sortkey(args: Args, out: &mut Output) -> Result {
    let folding = args.input.letters.folding();
    let mut keys = Lines::default();
    args.input.input().for_each_batch(out, |batch, out| {
        args.by.make_all(folding, batch.words, &mut keys);
        if args.only { out.lines(&keys) } else { out.labelled_lines(&keys, batch.records) }
    })
}
