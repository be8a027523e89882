//! Anagram classes, jumbles, racks and phrase anagrams.

use std::process::ExitCode;

use clap::{ArgAction, ArgGroup, Parser};
use wordpipe::{
    anagram::{
        Classes, Counted, Dealer, KeyedWords, Rules, SearchOptions, Solver, SortedClasses, Tiles,
    },
    cli::{
        self, BestArgs, DictionaryArgs, InputArgs, ListStyle, Printer, positive, whole, word_number,
    },
    error::{Error, Result},
    letters::Folding,
    lexicon::{DictionarySpec, Lexicon, Screen},
    query::Ranked,
    stream::{Input, messages},
    tuning,
};

const EXAMPLES: &str = "\
Examples:
  $ anagroup -j -e nwae --level 35
  nwae: anew wane wean
  $ anagroup -e stop -e dog -e pots -e God
  stop\tpots
  dog\tGod
  $ anagroup -s -o --words 2 --best 1 -e dormitory
  dirty room";

/// Group words into anagram classes, or solve jumbles, racks and phrase anagrams
#[derive(Parser)]
#[command(name = "anagroup", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("solving").args(["jumble", "solve"]))]
#[command(group = ArgGroup::new("for_solving").multiple(true).requires("solving")
    .args(["dictionaries", "level", "exclude", "counts", "plain", "column", "score_column"]))]
#[command(mut_arg("best", |best| best.help("The N likeliest answers, or `all`; a phrase comes in the order that reads best")))]
#[command(mut_group("ranking", |group| group.requires("solving")))]
struct Args {
    /// Answer each line as `nwae: anew wane wean`
    #[arg(short, long)]
    jumble: bool,
    /// Append each anagram that the dictionary has
    #[arg(short, long)]
    solve: bool,
    /// Group KEY<TAB>WORD lines from `LC_ALL=C sort`, in constant memory
    #[arg(long, conflicts_with = "solving")]
    sorted: bool,
    /// The fewest different words that make a class
    #[arg(long, value_name = "N", default_value = "2", value_parser = positive, conflicts_with = "solving")]
    min_size: usize,
    /// Runs of letters that are one tile each: ch,ll,rr
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    tiles: Vec<String>,
    /// Print only the answers
    #[arg(short, long)]
    only: bool,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    best: BestArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "With --jumble or --solve, where ?, _ and * are blank tiles")]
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
    /// Scramble only this word of a phrase, and look up the whole: 2 or -1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = word_number, conflicts_with_all = ["words", "lengths", "with"])]
    word: Option<i32>,
    /// The shortest word
    #[arg(long, value_name = "N", value_parser = whole::<usize>)]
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

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] =
        &["jumble", "solve", "within", "words", "best", "dictionary", "level"];
}

fn main() -> ExitCode {
    cli::run(anagroup)
}

fn anagroup(args: Args, printer: &mut Printer) -> Result {
    let folding = args.input.letters.folding()?.with_tiles(&args.tiles)?;
    let mut input = args.input.input();
    if !args.solve {
        input.word_flags = "-j -e";
    }
    if args.sorted {
        input.fields.has_key = true;
        let mut classes = SortedClasses::new(folding, args.min_size, printer);
        return cli::answer(input, KeyedWords, &mut classes);
    }
    if !args.jumble && !args.solve {
        input.is_read_first = true;
        let dealer = Dealer::new(folding);
        cli::answer(Counted::new(input), dealer.clone(), printer)?;
        let classes = Classes { folding, min_size: args.min_size };
        return cli::answer(dealer.into_piles(), classes, &mut Ranked::new(printer));
    }
    let mut options = args.search.options(folding, args.best.count(), args.jumble)?;
    if printer.quiet {
        options.limit = 1;
    }
    printer.only = args.only;
    if options.word.is_some() {
        input.fields.separator = b" ";
    }
    let mut spec = args.dictionary.spec(&args.input.letters, input.reads_stdin())?;
    spec.folding = folding;
    if args.best.count().is_some_and(|count| count != cli::ALL) {
        spec.screen(Screen::AllLists);
    }
    messages::if_nothing(match options.wants_phrases() {
        true => "those letters make no such phrase; try more --words, or -d @all",
        false => "those letters make no entry; try --words 2 --best 10, --within or -d @all",
    });
    solve(input, &spec, &options, printer)
}

fn solve(
    mut input: Input,
    spec: &DictionarySpec,
    options: &SearchOptions,
    printer: &mut Printer,
) -> Result {
    let solver = |lexicon: Lexicon, printer: &mut Printer| {
        let solver = Solver::new(lexicon, options.clone())?;
        let separator = if solver.answers_can_be_phrases() { ", " } else { " " };
        printer.list_style =
            options.is_jumble.then_some(ListStyle { separator, if_empty: "NO MATCHES" });
        Ok(solver)
    };
    // Most runs have one batch of plain jumbles, and for those a list need only be sifted. If more
    // come, it is read again.
    let are_plain = options.rules.are_plain() && !options.wants_phrases() && !options.wants_best;
    if are_plain
        && spec.can_sift()
        && tuning::shortcut()
        && let Some(first) = input.next_if(|batch| !Tiles::has_blank(batch.words().text()))?
    {
        let solver = solver(spec.load_anagrams_of(first.words())?, printer)?;
        cli::answer(Some(first), solver, printer)?;
        if input.is_at_end()? {
            return Ok(());
        }
    }
    cli::answer(input, solver(spec.load()?, printer)?, printer)
}

impl SearchArgs {
    fn options(
        self,
        folding: Folding,
        best: Option<usize>,
        is_jumble: bool,
    ) -> Result<SearchOptions> {
        // Two values never make one tile.
        let gap = if folding.drops_punctuation() { " " } else { "" };
        let tiles = |values: Vec<String>| Tiles::new(values.join(gap).as_bytes(), folding);
        let most_words = match (self.lengths.len(), self.words) {
            (0, words) => words.unwrap_or(self.with.len() + 1),
            (count, Some(words)) if words < count => {
                return Err(Error::new("--lengths names more words than --words allows"));
            }
            (count, _) => count,
        };
        Ok(SearchOptions {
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
            word: self.word,
            shortest: self.min_length.unwrap_or(0).max(1),
            limit: self.limit.into_iter().chain(best).min().unwrap_or(usize::MAX),
            wants_best: best.is_some(),
            is_jumble,
        })
    }
}
