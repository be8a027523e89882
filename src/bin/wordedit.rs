//! Swaps, drops, inserts, changes, moves and splits letters.

use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, FromArgMatches, Parser};
use wordpipe::{
    cli::{
        self, BestArgs, DictionaryArgs, InputArgs, Printer, TransformArgs, one_of, parsed, whole,
        word_counts, word_number,
    },
    edit::{
        ANY_NUMBER, Decipherer, Decoder, Editor, KnownLetters, Ladder, Recipe, Shuffler, Step,
        StepKind,
    },
    error::{Error, Result, quoted},
    letters::Code,
    lexicon::{Offensive, Screen, builtin},
    random::Random,
    range::Range,
    stream::messages,
};

/// Each edit's flag, the name of its value if it takes one, and its help.
const EDITS: [(&str, StepKind, Option<&str>, &str); 10] = [
    ("swap", StepKind::Swap, Some("POS,POS"), "Swap two letters: 3,4 or any"),
    ("delete", StepKind::Delete, Some("POSITIONS"), "Delete letters: 1,2,-1 or 2..4 or any:3"),
    ("pick", StepKind::Pick, Some("POSITIONS"), "Keep just these letters, in this order"),
    ("insert", StepKind::Insert, Some("POS=LETTERS"), "Insert letters: -1=s or any=?"),
    ("change", StepKind::Change, Some("POS[=LETTER]"), "Change a letter: 2=o, or 2 for any other"),
    ("move", StepKind::Move, Some("POS,POS"), "Move a letter: 1,-1"),
    ("replace", StepKind::Replace, Some("OLD=NEW"), "Replace each occurrence in turn: rn=m"),
    ("rot", StepKind::Rot, Some("[POS=]N"), "Move along the alphabet: 13, -1, 1=6 or any"),
    ("reverse", StepKind::Reverse, None, "Turn the word back to front"),
    ("mirror", StepKind::Mirror, None, "Exchange a with z, b with y, and so on"),
];

const CODES: &[(&str, Code)] = &[
    ("keypad", Code::Keypad),
    ("numbers", Code::Numbers),
    ("morse", Code::Morse),
    ("consonants", Code::Consonants),
];

const EXAMPLES: &str = "\
Examples:
  $ wordedit --swap 3,4 -e cats
  cats\tcast
  $ wordedit --rot 1=6 --reverse -o -e Malta
  atlas
  $ wordedit --split 1- --best 1 -o -e thereisnoplacelikehome
  there is no place like home
  $ wordedit --ladder tail --level 35 -o -e head
  hear heir hair hail tail";

/// Swap, drop, insert, change, move and split letters, to make other words
#[derive(Parser)]
#[command(name = "wordedit", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("ranked").args(["split", "decipher", "decode"]))]
#[command(group = ArgGroup::new("solving").args(["decipher", "decode"]).conflicts_with_all(EDITS.map(|edit| edit.0))
    .conflicts_with_all(["any_edit", "each_word", "any_word", "word", "shuffle", "keep_layout", "same", "ladder", "all", "own", "pairs"]))]
#[command(mut_arg("best", |best| best.help("Keep only the N likeliest splits or plain texts, or `all`")))]
#[command(mut_group("ranking", |group| group.requires("ranked").conflicts_with_all(["all", "pairs", "ladder"])))]
struct Args {
    /// Apply any one of the edits, not all in a row
    #[arg(long)]
    any_edit: bool,
    /// Edit each word of a phrase by itself
    #[arg(long)]
    each_word: bool,
    /// Edit and look up each word in turn, and append the phrase
    #[arg(long, conflicts_with_all = ["each_word", "word", "split", "shuffle", "keep_layout", "same", "ladder", "own", "pairs"])]
    any_word: bool,
    /// Edit only this word of a phrase, and look up the whole: 2 or -1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = word_number, conflicts_with = "each_word")]
    word: Option<i32>,
    /// Append one scramble that is no word
    #[arg(long, conflicts_with_all = ["any_edit", "each_word", "word", "split", "ranking", "same", "ladder", "pairs"], conflicts_with_all = EDITS.map(|edit| edit.0))]
    shuffle: bool,
    /// Make --shuffle repeatable
    #[arg(long, value_name = "S", requires = "shuffle", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// Last, cut the result into so many words: 2 or 2-3
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = word_counts)]
    split: Option<Range>,
    #[command(flatten)]
    best: BestArgs,
    /// Split any text, with its numbers and unknown stretches
    #[arg(long, requires = "split", conflicts_with_all = ["all", "pairs", "ladder"])]
    keep_unknown: bool,
    /// Undo this code
    #[arg(long, value_name = "CODE", value_parser = one_of(CODES))]
    decode: Option<Code>,
    /// Break a substitution cipher in letters, numbers or signs
    #[arg(long)]
    decipher: bool,
    /// Fix some of the cipher's letters: x=e,q=t
    #[arg(long, value_name = "CIPHER=PLAIN", requires = "decipher")]
    known: Vec<String>,
    /// Keep case, spaces and punctuation, in --split or --rot
    #[arg(long, conflicts_with_all = ["shuffle", "ladder", "pairs"])]
    keep_layout: bool,
    /// Keep only results that equal the word
    #[arg(long)]
    same: bool,
    /// Repeat the edits, and append a shortest chain of words to WORD
    #[arg(long, value_name = "WORD", conflicts_with_all = ["all", "split", "same", "pairs"])]
    ladder: Option<String>,
    #[command(flatten)]
    edits: Edits,
    #[command(flatten)]
    results: TransformArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

/// The edits in command-line order, which clap's derive would forget.
struct Edits(Vec<(&'static str, StepKind, String)>);

impl clap::Args for Edits {
    fn augment_args(command: Command) -> Command {
        command.args(EDITS.map(|(flag, _, value, help)| {
            let heading = "Edits, applied in order (POS is 1, ..., -1, any, odd, even or middle; ? is any letter)";
            let edit = Arg::new(flag)
                .long(flag)
                .help(help)
                .help_heading(heading)
                .action(ArgAction::Append);
            match value {
                Some(value) => edit.value_name(value).allow_hyphen_values(true),
                None => edit.num_args(0).default_missing_value(""),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Edits::augment_args(command)
    }
}

impl FromArgMatches for Edits {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Edits, clap::Error> {
        let mut edits = Vec::new();
        for (flag, kind, ..) in EDITS {
            let values = matches.get_many::<String>(flag).into_iter().flatten();
            let places = matches.indices_of(flag).into_iter().flatten();
            edits.extend(places.zip(values.map(|value| (flag, kind, value.clone()))));
        }
        edits.sort_by_key(|&(place, _)| place);
        Ok(Edits(edits.into_iter().map(|(_, edit)| edit).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Edits::from_arg_matches(matches)?;
        Ok(())
    }
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["swap", "delete", "insert", "reverse", "split", "ladder"];
}

fn main() -> ExitCode {
    cli::run(wordedit)
}

fn wordedit(args: Args, printer: &mut Printer) -> Result {
    let (mut input, folding) = (args.input.input(), args.input.letters.folding()?);
    let usual = if args.decode.is_some() { args.dictionary.for_runs() } else { &builtin::WORDS };
    let mut spec = args.dictionary.spec_or(usual, &args.input.letters, input.reads_stdin())?;
    messages::if_nothing(args.cause_of_nothing());
    if args.shuffle {
        // A word that was taken out of the dictionary is a word all the same.
        let (excluded, offensive) = (spec.excluded_lexicon()?, Offensive::under(folding));
        spec.level = None;
        let shuffler =
            |lexicon| Shuffler { lexicon, excluded, offensive, random: Random::new(args.seed) };
        return args.results.run(input, &spec, shuffler, printer);
    }
    if let Some(code) = args.decode {
        let (count, is_all) = (args.best.count().unwrap_or(1), spec.is_only(&builtin::ALL));
        if count != cli::ALL {
            spec.screen(Screen::AllLists);
        }
        input.fields.separator = b" ";
        let decoder = |lexicon| Decoder::new(code, count, lexicon, is_all);
        return args.results.run(input, &spec, decoder, printer);
    }
    if args.decipher {
        let mut known = KnownLetters::default();
        args.known.iter().try_for_each(|text| parsed("--known", text, known.add(text, folding)))?;
        input.fields.separator = b" ";
        let decipherer = |lexicon| Decipherer::new(lexicon, known, args.best.count().unwrap_or(1));
        return args.results.run(input, &spec, decipherer, printer);
    }
    let Edits(mut edits) = args.edits;
    let is_cipher = |(_, kind, _): &(&str, _, _)| matches!(kind, StepKind::Rot | StepKind::Mirror);
    let keeps_layout = edits.iter().all(is_cipher)
        && match args.split {
            Some(_) => args.keep_layout && !args.results.all,
            None => {
                !(edits.is_empty() || args.any_word || args.ladder.is_some() || args.results.pairs)
            }
        };
    if args.keep_layout && !keeps_layout {
        return Err(Error::new(
            "--keep-layout works only with --rot and --mirror, and with --split without -a",
        ));
    }
    if edits.is_empty() && args.ladder.is_some() {
        edits.push(("change", StepKind::Change, "any".to_owned()));
    }
    if edits.is_empty() && args.split.is_none() && input.fields.named.is_none() {
        messages::hint("no edit is given, so words are only looked up; see --help");
    }
    if args.each_word || args.any_word || args.word.is_some() || keeps_layout {
        input.fields.separator = b" ";
    }
    let step = |(flag, kind, value): &(&str, StepKind, String)| {
        parsed(&format!("--{flag}"), value, Step::parse(*kind, value, folding))
    };
    let steps = edits.iter().map(step).collect::<Result<Vec<Step>>>()?;
    let Args { any_edit, each_word, any_word, word, split, same, .. } = args;
    let splits_any_text = args.keep_unknown || keeps_layout && split.is_some();
    let best = args.best.count().or(splits_any_text.then_some(1));
    let restores_spaces = split == Some(ANY_NUMBER) && best.is_some_and(|count| count != cli::ALL);
    let recipe = Recipe {
        steps,
        any_edit,
        folding,
        each_word,
        any_word,
        word,
        split,
        best,
        keeps_unknown: splits_any_text || restores_spaces,
        keeps_layout,
        same,
        keeps_all: args.results.all,
    };
    let editor = |lexicon| Editor::new(recipe, lexicon);
    let Some(goal) = args.ladder else {
        return args.results.run(input, &spec, editor, printer);
    };
    if !Offensive::under(folding).is_some_and(|all| all.has(goal.as_bytes(), &mut Vec::new())) {
        spec.screen(Screen::AllLists);
    }
    let ladder = |lexicon| {
        let ladder = Ladder::new(editor(lexicon), &goal);
        if !ladder.has_goal() {
            let goal = quoted(&goal);
            messages::if_nothing(format_args!(
                "{goal} is not in the dictionary; -d @all adds names and phrases"
            ));
        }
        ladder
    };
    args.results.run(input, &spec, ladder, printer)
}

impl Args {
    fn cause_of_nothing(&self) -> &'static str {
        match self {
            Args { shuffle: true, .. } => {
                "every order of those letters is a word, or holds an offensive one"
            }
            Args { decipher: true, .. } => "the text has nothing to decipher",
            Args { decode: Some(_), .. } => "no run of the dictionary's words has that key",
            Args { ladder: Some(_), .. } => {
                "no chain of words leads there; with --any-edit, a step can be one of several edits"
            }
            Args { split: Some(_), .. } => {
                "it is no run of so many words; --split 1- --best 1 splits any text"
            }
            Args { same: true, .. } => {
                "the edits give no word of the dictionary back; with -a it need be none"
            }
            _ if self.results.all => {
                "the edits do not fit the word: it lacks that position or those letters"
            }
            _ => {
                "the edits make no word of the dictionary; -a prints every result, and -d @all adds names"
            }
        }
    }
}
