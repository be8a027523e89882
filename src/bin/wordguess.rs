//! Helps with guessing games such as Wordle, and plays them.

use std::{process::ExitCode, sync::Arc};

use clap::{ArgGroup, Parser};
use wordpipe::{
    cli::{self, Dictionary, DictionaryArgs, InputArgs, Origin, Printer, parsed, positive},
    error::{Error, Result, quoted},
    letters::count,
    query::Sink,
    range::Range,
    stream::{Batch, Feed, Held, messages},
    table::Lines,
    wordle::{Candidates, Chances, Guess, Next, Playing, Report, Selecting},
};

const USUAL_LENGTH: usize = 5;

const EXAMPLES: &str = "\
Examples:
  $ wordguess --list --level 35 -g crane=.g.g. -g print=.ggg. -g bring=.ggg.
  drink
  $ wordguess --marks those -e geese
  ...gg\tgeese
  $ wordguess --list --next 1 -g crane=..y.g
  sault";

/// Select the words that could still be the answer in a game such as Wordle
#[derive(Parser)]
#[command(name = "wordguess", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("mode").args(["next", "marks", "play"]))]
#[command(group = ArgGroup::new("choosing").args(["next", "play"]))]
#[command(group = ArgGroup::new("making").args(["marks", "play"]))]
struct Args {
    /// A guess and its marks, as crane=..y.g: g is green, y yellow, . grey; repeatable
    #[arg(short, long, value_name = "WORD=MARKS")]
    guess: Vec<String>,
    /// Read the dictionary's words instead of input, likeliest first
    #[arg(short, long, conflicts_with_all = ["files", "given", "fields"])]
    list: bool,
    /// The answer's length, where no guess shows it: 5, 4-6 or 8-; 5 for --list
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    length: Option<Range>,
    /// Print instead the N best guesses at the words that remain
    #[arg(long, value_name = "N", value_parser = positive)]
    next: Option<usize>,
    /// Choose only guesses that use every green and yellow so far
    #[arg(long, requires = "choosing")]
    hard: bool,
    /// Put in front the marks that each record would get
    #[arg(long, value_name = "ANSWER")]
    marks: Option<String>,
    /// Each record is a hidden answer; append the guesses that find it
    #[arg(long)]
    play: bool,
    /// Print the records that cannot be the answer
    #[arg(short = 'v', long, conflicts_with_all = ["mode", "list"])]
    invert: bool,
    /// Print only the marks or the guesses
    #[arg(short, long, requires = "making")]
    only: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["guess", "list", "next", "hard", "marks", "play"];
}

fn main() -> ExitCode {
    cli::run(wordguess)
}

fn wordguess(args: Args, printer: &mut Printer) -> Result {
    let input = args.input.input();
    let spec = args.dictionary.spec(&args.input.letters, !args.list && input.reads_stdin())?;
    let parse = |text: &String| parsed("--guess", text, Guess::parse(text, spec.folding));
    let guesses = args.guess.iter().map(parse).collect::<Result<Vec<_>>>()?;
    let answer = args.marks.as_ref().map(|answer| spec.folding.fold(answer.as_bytes()));
    let length = args.length(&guesses, answer.as_deref())?;
    messages::if_nothing(match (args.invert, guesses.is_empty()) {
        (true, _) => "every word could be the answer, and -v prints only the others",
        (false, true) => "no word of the game's length is in the dictionary; --length sets it",
        (false, false) => {
            "no word gets all those marks; check them against the game, or try --list"
        }
    });

    let origin = if args.list { Origin::Dictionary } else { Origin::Records };
    let mut dictionary = Dictionary::new(spec, &args.dictionary, origin);
    // A word that cannot be played gets a warning.
    dictionary.is_test &= !args.play;
    let candidates = Candidates { guesses, length, allowed: dictionary.allowed()? };
    printer.only = args.only;
    if !args.list {
        return args.answer(input, candidates, answer, &dictionary, printer);
    }
    let chances = Chances::new(dictionary.lexicon()?);
    let listed = chances.likeliest_first(length.unwrap_or(Range::only(USUAL_LENGTH)));
    let words = Lines::from_iter(listed.iter().map(|&(id, _)| chances.lexicon.word(id)));
    let feed = Arc::new(Held { words: Arc::new(words), records: None }).replay();
    args.answer(feed, candidates, answer, &dictionary, printer)
}

impl Args {
    /// The lengths on which the flags must agree, if any of them gives any.
    fn length(&self, guesses: &[Guess], answer: Option<&[u8]>) -> Result<Option<Range>> {
        let guessed = self.guess.iter().zip(guesses).map(|(text, own)| (text, &own.word[..]));
        let mut length = self.length;
        for (text, word) in guessed.chain(self.marks.iter().zip(answer)) {
            let cause = match (count(word), length.replace(Range::only(count(word)))) {
                (0, _) => "the word has no letters".to_owned(),
                (_, None) => continue,
                (own, Some(wanted)) if wanted.contains(own) => continue,
                (own, Some(wanted)) => {
                    format!("the word has {own} letters, but the game's have {wanted}")
                }
            };
            return Err(Error::new(cause).at(quoted(text)));
        }
        Ok(length)
    }

    fn answer(
        &self,
        feed: impl Feed<Batch = Batch>,
        candidates: Candidates,
        answer: Option<Vec<u8>>,
        dictionary: &Dictionary,
        next: &mut dyn Sink,
    ) -> Result {
        let chances = || dictionary.lexicon().map(Chances::new);
        if self.play {
            let playing = Playing { candidates, chances: chances()?, is_hard: self.hard };
            return cli::answer(feed, playing, next);
        }
        let Some(count) = self.next else {
            let plain = if self.invert { Report::Others } else { Report::Records };
            return cli::answer(
                feed,
                Selecting(candidates, answer.map_or(plain, Report::Marks)),
                next,
            );
        };
        let to_heed = if self.hard { candidates.guesses.clone() } else { Vec::new() };
        let mut sink =
            Next { chances: chances()?, count, to_heed, remaining: <_>::default(), next };
        cli::answer(feed, Selecting(candidates, Report::FoldedWords), &mut sink)
    }
}
