//! Solves cryptic crossword clues.

use std::process::ExitCode;

use clap::Parser;
use wordpipe::{
    cli::{self, BestArgs, DictionaryArgs, InputArgs, Printer},
    clue::Answers,
    cryptic::{Cryptic, CrypticSolver},
    error::{Error, Result},
    lexicon::{Screen, builtin},
    stream::{Portions, messages},
};

const USUAL_COUNT: usize = 5;

const EXAMPLES: &str = "\
Examples:
  $ wordclue --best 1 -o -e 'Gemstone found in a shop, always (4)'
  opal
  $ wordclue --best 1 -o --explain -e 'Tutor is terrible cheater (t??????)'
  \"Tutor\" = anagram (\"terrible\") of CHEATER\tteacher";

/// Solve cryptic clues, each with its length or its letters: (3,4) or (t??c???)
#[derive(Parser)]
#[command(name = "wordclue", after_help = EXAMPLES)]
#[command(mut_arg("best", |best| best.help("How many answers for each clue, or `all` [default: 5]")))]
struct Args {
    #[command(flatten)]
    best: BestArgs,
    /// Put how the clue works in a field before the answer
    #[arg(long)]
    explain: bool,
    /// Put in front the percentage of such answers that are right
    #[arg(long, value_name = "KIND", value_parser = cli::one_of(&[("confidence", ())]))]
    label: Option<()>,
    /// Leave the clue out
    #[arg(short, long)]
    only: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["best", "explain", "label", "only"];
}

fn main() -> ExitCode {
    cli::run(wordclue)
}

fn wordclue(args: Args, printer: &mut Printer) -> Result {
    let mut input = args.input.input();
    let mut spec =
        args.dictionary.spec_or(&builtin::ALL, &args.input.letters, input.reads_stdin())?;
    if !spec.counts.is_empty() {
        return Err(Error::new("--counts has no use here, where the clue is the measure"));
    }
    messages::if_nothing("no entry of the dictionary fits the brackets of the clue");
    let wanted = args.best.count().unwrap_or(USUAL_COUNT);
    if wanted != cli::ALL {
        spec.screen(Screen::AllLists);
    }
    input.fields.separator = b" ";
    let solver = CrypticSolver::new(Answers::new(&spec, wanted)?);
    let query = Cryptic {
        solver,
        folding: spec.folding,
        shows_clue: !args.only,
        explains: args.explain,
        has_labels: args.label.is_some(),
    };
    cli::answer(Portions::of(input), query, printer)
}
