//! Swaps, drops, inserts, changes, moves and splits letters.

use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, FromArgMatches, Parser};
use wordpipe::{
    cli::{
        self, DictionaryArgs, InputArgs, Printer, TransformArgs, parsed, positive, whole,
        word_counts, word_number,
    },
    edit::{Decipherer, Editor, KnownLetters, Ladder, Recipe, Shuffler, Step, StepKind},
    error::{Error, Result, quoted},
    lexicon::LETTERS,
    random::Random,
    range::Range,
    stream::messages,
    table::sort_by_number,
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
#[command(group = ArgGroup::new("ranked").args(["split", "decipher"]))]
struct Args {
    /// Apply any one of the edits, not all in a row; with --ladder, at each step
    #[arg(long)]
    any_edit: bool,
    /// Edit each word of a phrase by itself
    #[arg(long)]
    each_word: bool,
    /// Edit only this word of a phrase, and look up the whole: 2 or -1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = word_number, conflicts_with = "each_word")]
    word: Option<i32>,
    /// Append one scramble that is no word
    #[arg(long, conflicts_with_all = ["any_edit", "each_word", "word", "split", "best", "same", "ladder", "pairs"], conflicts_with_all = EDITS.map(|edit| edit.0))]
    shuffle: bool,
    /// Make --shuffle repeatable
    #[arg(long, value_name = "S", requires = "shuffle", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// Last, cut the result into so many words: 2 or 2-3
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = word_counts)]
    split: Option<Range>,
    /// Keep only the N likeliest splits or plain texts, likeliest first
    #[arg(long, value_name = "N", value_parser = positive, requires = "ranked", conflicts_with_all = ["all", "pairs", "ladder"])]
    best: Option<usize>,
    /// Split any text: numbers, contractions and unknown stretches are words too
    #[arg(long, requires = "split", conflicts_with_all = ["all", "pairs", "ladder"])]
    keep_unknown: bool,
    /// Break a substitution cipher that shows its word breaks
    #[arg(long, conflicts_with_all = ["any_edit", "each_word", "word", "shuffle", "same", "ladder", "all", "own", "pairs"], conflicts_with_all = EDITS.map(|edit| edit.0))]
    decipher: bool,
    /// Fix some of the cipher's letters: x=e,q=t
    #[arg(long, value_name = "CIPHER=PLAIN", requires = "decipher")]
    known: Vec<String>,
    /// With --rot and --mirror, keep case, spaces and punctuation
    #[arg(long, conflicts_with_all = ["split", "decipher", "shuffle", "ladder", "pairs"])]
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
        sort_by_number(&mut edits, |&(place, _)| place as i64);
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
    let spec = args.dictionary.spec(&args.input.letters, input.reads_stdin())?;
    if args.shuffle {
        let shuffler = |lexicon| Shuffler { lexicon, random: Random::new(args.seed) };
        return args.results.run(input, &spec, &LETTERS, shuffler, printer);
    }
    if args.decipher {
        let mut known = KnownLetters::default();
        args.known.iter().try_for_each(|text| parsed("--known", text, known.add(text, folding)))?;
        input.fields.separator = b" ";
        let decipherer = |lexicon| Decipherer::new(lexicon, known, args.best.unwrap_or(1));
        return args.results.run(input, &spec, &LETTERS, decipherer, printer);
    }
    let Edits(mut edits) = args.edits;
    let moves_letters =
        |(_, kind, _): &(&str, _, _)| !matches!(kind, StepKind::Rot | StepKind::Mirror);
    if args.keep_layout && (edits.is_empty() || edits.iter().any(moves_letters)) {
        return Err(Error::new("--keep-layout works only with --rot and --mirror"));
    }
    if edits.is_empty() && args.ladder.is_some() {
        edits.push(("change", StepKind::Change, "any".to_owned()));
    }
    if edits.is_empty() && args.split.is_none() && input.fields.named.is_none() {
        messages::hint("no edit is given, so words are only looked up; see --help");
    }
    if args.each_word || args.word.is_some() || args.keep_layout {
        input.fields.separator = b" ";
    }
    let step = |(flag, kind, value): &(&str, StepKind, String)| {
        parsed(&format!("--{flag}"), value, Step::parse(*kind, value, folding))
    };
    let steps = edits.iter().map(step).collect::<Result<Vec<Step>>>()?;
    let Args { any_edit, each_word, word, split, same, .. } = args;
    let recipe = Recipe {
        steps,
        any_edit,
        folding,
        each_word,
        word,
        split,
        best: args.best.or(args.keep_unknown.then_some(1)),
        keeps_unknown: args.keep_unknown,
        keeps_layout: args.keep_layout,
        same,
        keeps_all: args.results.all,
    };
    let editor = |lexicon| Editor::new(recipe, lexicon);
    let Some(goal) = args.ladder else {
        return args.results.run(input, &spec, &LETTERS, editor, printer);
    };
    let ladder = |lexicon| {
        let ladder = Ladder::new(editor(lexicon), &goal);
        if !ladder.has_goal() {
            let goal = quoted(&goal);
            messages::hint(format_args!("no ladder reaches {goal}: it is not in the dictionary"));
        }
        ladder
    };
    args.results.run(input, &spec, &LETTERS, ladder, printer)
}
