//! Anagram classes, jumbles, racks and phrase anagrams.

use std::process::ExitCode;

use clap::{ArgAction, ArgGroup, Parser};
use wordpipe::{
    anagram::{Classes, Query, Rules, Solver, SortedClasses, Tiles},
    cli::{self, AnswerStyle, DictionaryArgs, InputArgs, positive},
    error::{Error, Result},
    letters::Folding,
    stream::{Input, Output, messages},
    table::Lines,
};

const EXAMPLES: &str = "\
Examples:
  $ anagroup -j -e nwae --level 35
  nwae: anew wane wean
  $ anagroup -e stop -e dog -e pots -e God
  stop\tpots
  dog\tGod
  $ anagroup -s -o --lengths 5,4 --level 35 -e dormitory
  dirty room
  dirty moor
  roomy dirt";

/// Group words into anagram classes, or solve jumbles, racks and phrase anagrams
#[derive(Parser)]
#[command(name = "anagroup", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("solving").args(["jumble", "solve"]))]
#[command(group = ArgGroup::new("for_solving").multiple(true).requires("solving")
    .args(["dictionaries", "level", "exclude", "plain"]))]
struct Args {
    /// Answer each line as `nwae: anew wane wean`
    #[arg(short, long)]
    jumble: bool,
    /// Append each of the dictionary's anagrams to the record
    #[arg(short, long)]
    solve: bool,
    /// Group KEY<TAB>WORD lines from `LC_ALL=C sort`, in constant memory
    #[arg(long, conflicts_with = "solving")]
    sorted: bool,
    /// The fewest different words that make a class
    #[arg(long, value_name = "N", default_value = "2", value_parser = positive, conflicts_with = "solving")]
    min_size: usize,
    /// Print only the answers
    #[arg(short, long)]
    only: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "With --jumble or --solve, where ? is a blank tile")]
#[group(requires = "solving")]
struct SearchArgs {
    /// Add these letters first; ? is any letter
    #[arg(long, value_name = "LETTERS")]
    add: Vec<String>,
    /// Drop these letters first; ? is any letter
    #[arg(long, value_name = "LETTERS")]
    drop: Vec<String>,
    /// Any words that the letters can spell
    #[arg(long)]
    within: bool,
    /// Each letter may repeat
    #[arg(long)]
    reuse: bool,
    /// Phrases of up to N words, or `any`
    #[arg(long, value_name = "N", value_parser = word_count)]
    words: Option<usize>,
    /// Phrases with just these word lengths: 5,5
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = positive, action = ArgAction::Set)]
    lengths: Vec<usize>,
    /// A word that each phrase must have; repeatable
    #[arg(long, value_name = "WORD", value_parser = one_field)]
    with: Vec<String>,
    /// A word that no answer may have; repeatable
    #[arg(long, value_name = "WORD")]
    without: Vec<String>,
    /// The shortest word
    #[arg(long, value_name = "N")]
    min_length: Option<usize>,
    /// The most answers for each line
    #[arg(long, value_name = "N", value_parser = positive)]
    limit: Option<usize>,
}

fn word_count(text: &str) -> Result<usize> {
    if text == "any" { Ok(usize::MAX) } else { positive(text) }
}

fn one_field(word: &str) -> Result<String> {
    match word.contains(['\t', '\n', '\r']) {
        true => Err(Error::new("a word holds no tab or line break")),
        false => Ok(word.trim().to_owned()),
    }
}

fn main() -> ExitCode {
    cli::run(anagroup)
}

fn anagroup(args: Args, out: &mut Output) -> Result {
    let (mut input, folding) = (args.input.input(), args.input.letters.folding());
    if !args.solve {
        input.word_flags = "-j -e";
    }
    if args.sorted {
        return group_sorted(input, SortedClasses::new(folding, args.min_size), out);
    }
    if !args.jumble && !args.solve {
        let words = input.hold(out)?.words;
        Classes::of(&words, folding, args.min_size).iter().try_for_each(|class| out.line(class))?;
        if !out.has_result() && !words.is_empty() {
            messages::hint("no anagrams among the input; to look words up, use --jumble");
        }
        return Ok(());
    }

    let mut query = args.search.query(folding, args.jumble)?;
    if out.is_quiet() {
        query.limit = 1;
    }
    let mut solver =
        Solver::new(args.dictionary.choice(&args.input.letters, &input.sources)?, query)?;
    let style = AnswerStyle { jumble: args.jumble, only: args.only };
    input.for_each_batch(out, |batch, out| {
        solver.prepare(batch.words)?;
        batch.for_each(|record| style.print(&mut solver, record, out))
    })?;
    // A faulty dictionary is an error even if no word came.
    solver.prepare(&Lines::default())
}

fn group_sorted(mut input: Input, mut classes: SortedClasses, out: &mut Output) -> Result {
    input.fields.has_key = true;
    input.for_each(out, |record, out| classes.add(record, |class| print_class(class, out)))?;
    classes.finish(|class| print_class(class, out))
}

fn print_class(words: &Lines, out: &mut Output) -> Result {
    out.put_joined(words.iter(), b'\t');
    out.end_line()
}

impl SearchArgs {
    fn query(self, folding: Folding, keeps_itself: bool) -> Result<Query> {
        let tiles = |values: Vec<String>| Tiles::new(values.concat().as_bytes(), folding);
        let most_words = match (self.lengths.len(), self.words) {
            (0, words) => words.unwrap_or(self.with.len() + 1),
            (count, Some(words)) if words < count => {
                return Err(Error::new("--lengths names more words than --words allows"));
            }
            (count, _) => count,
        };
        Ok(Query {
            rules: Rules {
                add: tiles(self.add),
                drop: tiles(self.drop),
                within: self.within,
                reuse: self.reuse,
            },
            most_words,
            lengths: self.lengths,
            required: self.with,
            banned: self.without,
            shortest: self.min_length.unwrap_or(0).max(1),
            limit: self.limit.unwrap_or(usize::MAX),
            keeps_itself,
        })
    }
}
