//! What a word becomes with the hands misplaced on a keyboard.

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use wordpipe::{
    cli::{self, DictionaryArgs, InputArgs, Printer, TransformArgs, one_of},
    error::Result,
    keyboard::{Direction, Fixer, Hands, Retyping, Shifter, Split, builtin_layouts, open_layout},
    letters::Folding,
    stream::messages,
};

const SHIFTS: &[(&str, &[Direction])] = &[
    ("left", &[Direction::Left]),
    ("right", &[Direction::Right]),
    ("up", &[Direction::Up]),
    ("down", &[Direction::Down]),
    ("up-right", &[Direction::UpRight]),
    ("down-left", &[Direction::DownLeft]),
    ("all", &Direction::SHIFTS),
];

const HANDS: &[(&str, Hands)] =
    &[("both", Hands::Both), ("left", Hands::Left), ("right", Hands::Right), ("each", Hands::Each)];

const EXAMPLES: &str = "\
Examples:
  $ qwshift --show-shift -e escort
  left\tescort\twaxier
  $ echo 'jr;;p ept;f' | qwshift --fix
  hello world";

/// What a word becomes with the hands misplaced on a keyboard
#[derive(Parser)]
#[command(name = "qwshift", after_help = EXAMPLES)]
struct Args {
    /// Directions: left, right, up, down; those four by default; also up-right, down-left, all
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of(SHIFTS))]
    #[arg(
        default_value = "left,right,up,down",
        hide_default_value = true,
        hide_possible_values = true
    )]
    shift: Vec<&'static [Direction]>,
    /// Which hands are off; both, unless --fix is to find out
    #[arg(long, value_name = "H", value_parser = one_of(HANDS))]
    hand: Option<Hands>,
    /// Keys that this typist takes with the left hand
    #[arg(long, value_name = "KEYS", allow_hyphen_values = true)]
    left_keys: Vec<String>,
    /// Keys that this typist takes with the right hand
    #[arg(long, value_name = "KEYS", allow_hyphen_values = true)]
    right_keys: Vec<String>,
    /// dvorak, colemak, workman, an XKB name such as de, or a file
    #[arg(long, value_name = "L", default_value = "us")]
    layout: PathBuf,
    /// No shift: the same keys under this layout
    #[arg(long, value_name = "L", conflicts_with_all = ["shift", "hand"])]
    to: Option<PathBuf>,
    /// Put the offset in front
    #[arg(long)]
    show_shift: bool,
    /// Repair whole lines of text
    #[arg(long, conflicts_with_all = ["all", "own", "pairs", "fields", "show_shift"])]
    fix: bool,
    /// List the built-in layouts
    #[arg(long, conflicts_with_all = ["draw", "fix"])]
    layouts: bool,
    /// Draw the board, with the split between the hands
    #[arg(long, conflicts_with_all = ["fix", "to"])]
    draw: bool,
    #[command(flatten)]
    results: TransformArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["shift", "layout", "show-shift", "fix", "pairs"];
}

fn main() -> ExitCode {
    cli::run(qwshift)
}

fn qwshift(args: Args, printer: &mut Printer) -> Result {
    if args.layouts {
        return builtin_layouts()
            .try_for_each(|(name, what)| printer.line(format!("{name}\t{what}")));
    }
    let encoding = args.input.letters.encoding;
    let layout = open_layout(&args.layout, encoding)?;
    let split = Split::new(&layout, &args.left_keys.concat(), &args.right_keys.concat())?;
    if args.draw {
        return layout.draw(|key| split.is_left(key)).iter().try_for_each(|row| printer.line(row));
    }
    let shifted = |hands| Retyping::shifted(&layout, &split, hands, &args.shift.concat());
    let meant = args.to.as_ref().map(|name| open_layout(name, encoding)).transpose()?;
    let retypings = match args.to.as_ref().zip(meant.as_ref()) {
        Some((name, meant)) => {
            let label = name.to_string_lossy().replace(char::is_control, " ");
            vec![Retyping::between(&layout, meant, label)]
        }
        None => shifted(args.hand.unwrap_or(Hands::Both)),
    };

    // Here every character is a keystroke, and `;` is a key like any other.
    let mut input = args.input.input();
    input.fields.drops_scores = false;
    let mut spec = args.dictionary.spec(&args.input.letters, input.reads_stdin())?;
    if spec.folding != Folding::EXACT {
        spec.folding = Folding::CASE_ONLY.with(spec.folding.language());
    }
    if !args.fix {
        messages::if_nothing(match args.results.all {
            true => {
                "a key of each word would leave the board, or is not in the layout; --draw shows it"
            }
            false => {
                "no offset makes a word; -a prints every result, and --fix repairs mistyped text"
            }
        });
        let shifter = |lexicon| {
            Shifter::new(retypings, args.show_shift, (!args.results.all).then_some(lexicon))
        };
        return args.results.run(input, &spec, shifter, printer);
    }
    let lexicon = spec.load()?;
    meant.as_ref().unwrap_or(&layout).check_suits(&lexicon);
    let fixer = match (&args.to, args.hand) {
        (Some(_), _) => Fixer::converting(&retypings[0], &layout, lexicon),
        (_, Some(_)) => Fixer::undoing(&retypings, &layout, lexicon),
        (None, None) => {
            let one_handed =
                Vec::from_iter([Hands::Left, Hands::Right].into_iter().flat_map(shifted));
            Fixer::undoing(&retypings, &layout, lexicon).widened(&one_handed, &layout)
        }
    };
    input.is_prose = true;
    cli::answer(input, fixer, printer)
}
