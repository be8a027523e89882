//! Finds words by what they mean.

use std::{ffi::OsString, path::Path, process::ExitCode};

use clap::{ArgGroup, Parser};
use wordpipe::{
    cli::{self, BestArgs, Dictionary, DictionaryArgs, InputArgs, Origin, Printer},
    clue::{
        Answers, Between, Closest, Common, Definer, EachWord, Listing, Question, Report, Solver,
    },
    error::{Error, Result},
    lexicon::{Screen, builtin},
    meaning::{Definitions, WordNet},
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
#[command(group = ArgGroup::new("mode").args(["list", "solve", "between", "common"]))]
#[command(group = ArgGroup::new("making").args(["solve", "define", "label"]).multiple(true))]
#[command(mut_arg("best", |best| best.help("How many, or `all`; by default all, but 20 for --list, --solve and --common")))]
struct Args {
    /// A definition or a description; only --list and the plain order take one
    #[arg(required_unless_present_any = ["solve", "between", "define", "common", "completions"])]
    clue: Option<OsString>,
    /// Choose among the dictionary's entries instead of input
    #[arg(short, long, conflicts_with_all = ["files", "given", "fields"], requires = "clue")]
    list: bool,
    /// Each record is a clue, perhaps with (3,5) or (s??o?); append its answers
    #[arg(short, long)]
    solve: bool,
    /// Order records by how close their last two words are
    #[arg(long)]
    between: bool,
    /// Append each sense's part of speech and definition; with a clue, only the closest sense's
    #[arg(long, conflicts_with_all = ["between", "common"])]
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
    if !args.has_clue() {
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
    let report = Report { has_labels, definitions: args.define.then(Definitions::builtin) };
    let question =
        args.clue.as_deref().map(|clue| Question::new(clue.as_encoded_bytes(), spec.folding));
    (printer.only, input.fields.separator) = (args.only, b" ");

    let only_defines = args.define && !args.solve && question.is_none();
    messages::if_nothing(match only_defines {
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
        let mut answers = Answers::new(&spec, wanted)?;
        answers.uses_pools = args.solve;
        return match question {
            Some(question) => {
                cli::answer(Rows(0..1), Listing { answers, question, report }, printer)
            }
            None => cli::answer(
                Portions::of(input),
                Solver { answers, folding: spec.folding, report },
                printer,
            ),
        };
    }
    let allowed = Dictionary::new(spec, &args.dictionary, Origin::Records).allowed()?;
    if only_defines {
        if has_labels {
            return Err(Error::new("--label cannot be used with --define, unless there is a clue"));
        }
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
            cli::answer(input, Closest::new(question, allowed, report, wanted)?, best)
        }
        None => cli::answer(input, Between { allowed, has_labels }, best),
    }
}

impl Args {
    /// Otherwise the first operand is a file. `--define` takes either.
    fn has_clue(&self) -> bool {
        let is_sentence =
            |own: &OsString| own.as_encoded_bytes().contains(&b' ') && !Path::new(own).exists();
        let takes_none = self.solve || self.between || self.common;
        self.list || !takes_none && (!self.define || self.clue.as_ref().is_some_and(is_sentence))
    }
}
