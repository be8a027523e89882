//! Finds words by what they mean.

use std::{ffi::OsString, process::ExitCode};

use clap::{ArgGroup, Parser};
use wordpipe::{
    cli::{self, BestArgs, Dictionary, DictionaryArgs, InputArgs, Origin, Printer},
    clue::{Answers, Between, Closest, Common, Definer, EachWord, Listing, Question, Solver},
    error::{Error, Result},
    lexicon::{Screen, builtin},
    meaning::{Definitions, Meanings, WordNet},
    stream::{Portions, Rows, messages},
};

const USUAL_COUNT: usize = 20;

const EXAMPLES: &str = "\
Examples:
  $ anagroup -s -o -e rate | wordmeans --best 1 rip
  tear
  $ wordmeans --solve --best 1 -e 'Striped African animal (5)'
  Striped African animal (5)\tzebra
  $ wordmeans --define --best 1 -e geese | cut -f 1,2
  geese\tnoun
  $ wordmeans --common --best 1 -e 'cheddar brie gouda feta'
  4\tcheese";

/// Find words by what they mean: the records closest to a clue come first
#[derive(Parser)]
#[command(name = "wordmeans", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("clueless").args(["solve", "between", "define", "common"]))]
#[command(group = ArgGroup::new("making").args(["solve", "define", "label"]).multiple(true))]
#[command(mut_arg("best", |best| best.help("How many, or `all`; by default all, but 20 for --list, --solve and --common")))]
struct Args {
    /// A definition or a description; only --list and the plain order take one
    #[arg(required_unless_present_any = ["clueless", "completions"])]
    clue: Option<OsString>,
    /// Choose among the dictionary's entries instead of input
    #[arg(short, long, conflicts_with_all = ["files", "given", "fields", "clueless"])]
    list: bool,
    /// Each record is a clue, perhaps with (3,5) or (s??o?); append its answers
    #[arg(short, long)]
    solve: bool,
    /// Order records by how close their last two words are
    #[arg(long)]
    between: bool,
    /// Append each sense's part of speech and definition
    #[arg(long, conflicts_with = "label")]
    define: bool,
    /// Say what the input's words share: a kind, or a word that goes with each
    #[arg(long, conflicts_with_all = ["label", "only"])]
    common: bool,
    #[command(flatten)]
    best: BestArgs,
    /// Put the closeness in front, from 0 to 100
    #[arg(long, value_name = "KIND", value_parser = cli::one_of(&[("closeness", ())]))]
    label: Option<()>,
    /// With --solve, --define or --label, leave the record out
    #[arg(short, long, requires = "making")]
    only: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["list", "solve", "between", "define", "common", "best"];
}

fn main() -> ExitCode {
    cli::run(wordmeans)
}

fn wordmeans(mut args: Args, printer: &mut Printer) -> Result {
    if args.solve || args.between || args.define || args.common {
        args.input.put_first(args.clue.take());
    }
    let mut input = args.input.input();
    let reads_stdin = !args.list && input.reads_stdin();
    let mut spec = args.dictionary.spec_or(&builtin::ALL, &args.input.letters, reads_stdin)?;
    if !spec.counts.is_empty() {
        return Err(Error::new("--counts has no use here, where closeness is the measure"));
    }
    let chooses = args.solve || args.list || args.common;
    let wanted = args.best.count().unwrap_or(if chooses { USUAL_COUNT } else { cli::ALL });
    if args.common {
        messages::if_nothing(
            "no two of the words share a kind or a compound; give one on each line",
        );
        spec.screen(Screen::AllLists);
        (input.fields.separator, input.is_read_first) = (b" ", true);
        return cli::answer(input, EachWord, &mut Common::new(&spec, wanted, printer));
    }
    let has_labels = args.label.is_some();
    let meanings = Meanings::builtin();
    let clue = args.clue.as_deref().map(|clue| clue.as_encoded_bytes());
    let question = clue.map(|clue| Question::new(clue, &meanings, spec.folding)).transpose()?;
    (printer.only, input.fields.separator) = (args.only, b" ");

    messages::if_nothing(match args.define {
        true => {
            "WordNet has no such word, or the dictionary lacks it; `wordmeans --list` finds words like it"
        }
        false => {
            "no word fits the brackets of the clue and is in the dictionary; try it without them"
        }
    });
    if chooses {
        if wanted != cli::ALL {
            spec.screen(if args.list { Screen::BuiltinLists } else { Screen::AllLists });
        }
        let answers = Answers::new(meanings, &spec, wanted, has_labels)?;
        return match question {
            Some(question) => cli::answer(Rows(0..1), Listing { answers, question }, printer),
            None => cli::answer(Portions::of(input), Solver(answers), printer),
        };
    }
    let allowed = Dictionary::new(spec, &args.dictionary, Origin::Records).allowed()?;
    if args.define {
        let (wordnet, definitions) = (WordNet::builtin(), Definitions::builtin());
        return cli::answer(
            input,
            Definer { wordnet, definitions, allowed, most_senses: wanted },
            printer,
        );
    }
    input.is_read_first = true;
    let best = &mut *cli::best(wanted, printer);
    match question {
        Some(question) => {
            cli::answer(input, Closest { meanings, question, allowed, has_labels }, best)
        }
        None => cli::answer(input, Between { meanings, allowed, has_labels }, best),
    }
}
