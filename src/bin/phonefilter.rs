//! Selects and finds words by sound.

use std::{
    path::PathBuf,
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use clap::{ArgGroup, Parser};
use wordpipe::{
    cli::{self, DictionaryArgs, InputArgs, Printer, one_of, parsed},
    error::{Error, Result},
    letters::Folding,
    pronunciation::{Pronouncer, read_pronunciations},
    range::Range,
    sound::{
        Filter, FindKind, Finder, Headwords, LabelKind, Likeness, Pattern, Relation, Report,
        SoundQuery, Unknown,
    },
    stream::{Reader, Rows, Source, messages},
};

const RELATIONS: &[(&str, Relation)] =
    &[("rhyme", Relation::Rhyme), ("homophone", Relation::Homophone)];

const FINDS: &[(&str, FindKind)] = &[
    ("homophones", FindKind::Homophones),
    ("rhymes", FindKind::Rhymes),
    ("neighbours|neighbors", FindKind::Neighbours),
    ("reversals", FindKind::Reversals),
    ("spoonerisms", FindKind::Spoonerisms),
    ("parts", FindKind::Parts),
];

const LABELS: &[(&str, LabelKind)] = &[
    ("phones", LabelKind::Phones),
    ("ipa", LabelKind::Ipa),
    ("syllables", LabelKind::Syllables),
    ("stress", LabelKind::Stress),
    ("rhyme", LabelKind::Rhyme),
];

const UNKNOWNS: &[(&str, Unknown)] =
    &[("drop", Unknown::Drop), ("keep", Unknown::Keep), ("only", Unknown::Only)];

const EXAMPLES: &str = "\
Examples:
  $ phonefilter --rhymes city -e pretty -e happy
  pretty
  $ phonefilter --label phones -e tomato
  T AH0 M EY1 T OW2\ttomato
  T AH0 M AA1 T OW2\ttomato
  $ phonefilter --find homophones -e flour
  flour\tflower";

/// Select and find words by sound
#[derive(Parser)]
#[command(name = "phonefilter", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("making").args(["find", "label"]))]
#[command(group = ArgGroup::new("for_finding").multiple(true).requires("find")
    .args(["dictionaries", "level", "exclude", "plain", "column", "score_column"]))]
struct Args {
    /// Append the words that the sounds lead to
    #[arg(long, value_name = "KIND", value_parser = one_of(FINDS), conflicts_with = "invert")]
    find: Option<FindKind>,
    /// Put this in front, a line for each pronunciation
    #[arg(long, value_name = "KIND", value_parser = one_of(LABELS))]
    label: Option<LabelKind>,
    /// Test the record's last two words against each other
    #[arg(long, value_name = "KIND", value_parser = one_of(RELATIONS), conflicts_with_all = ["making", "list"])]
    relation: Option<Relation>,
    /// Words with no pronunciation
    #[arg(long, value_name = "WHAT", default_value = "drop", value_parser = one_of(UNKNOWNS))]
    unknown: Unknown,
    /// Derive an unknown word's sounds from its stem and ending, or its parts
    #[arg(long)]
    guess: bool,
    /// Use only each word's first pronunciation
    #[arg(long)]
    first: bool,
    /// Read the pronouncing dictionary's own words instead of input
    #[arg(long, conflicts_with_all = ["files", "given", "fields"])]
    list: bool,
    /// A pronouncing dictionary: CMUdict, Sphinx or Festival
    #[arg(short, long, value_name = "FILE")]
    pronunciations: Option<PathBuf>,
    /// Print the records that fail
    #[arg(short = 'v', long)]
    invert: bool,
    /// Print only the label or the result
    #[arg(short, long, requires = "making")]
    only: bool,
    #[command(flatten)]
    tests: TestArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Tests, all for the same pronunciation")]
struct TestArgs {
    /// These phones in a row: 'S K R', AE1 or short-a; repeatable
    #[arg(long, value_name = "PHONES", value_parser = Pattern::run)]
    has: Vec<Pattern>,
    /// Not these phones in a row; repeatable
    #[arg(long, value_name = "PHONES", value_parser = Pattern::run)]
    lacks: Vec<Pattern>,
    /// All of it, from phones, . (any), @ (vowel), # (consonant) and * + ? | ( ) [ ]
    #[arg(long = "match", value_name = "PATTERN", value_parser = Pattern::expression)]
    patterns: Vec<Pattern>,
    /// So many syllables: 3, 2-4 or 5-
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    syllables: Option<Range>,
    /// Each syllable's stress: 010, where . is any
    #[arg(long, value_name = "DIGITS", value_parser = Pattern::stress)]
    stress: Option<Pattern>,
    /// Rhymes with W
    #[arg(long, value_name = "W")]
    rhymes: Vec<String>,
    /// Almost rhymes with W
    #[arg(long, value_name = "W")]
    near_rhymes: Vec<String>,
    /// Sounds the same as W
    #[arg(long, value_name = "W")]
    sounds_like: Vec<String>,
    /// Has the same vowels as W
    #[arg(long, value_name = "W")]
    vowels_like: Vec<String>,
}

fn main() -> ExitCode {
    cli::run(phonefilter)
}

fn phonefilter(args: Args, printer: &mut Printer) -> Result {
    let (letters, folding) = (&args.input.letters, args.input.letters.folding()?);
    let mut input = args.input.input();
    if args.list {
        input.sources.clear();
    }
    if args.find.is_some() && args.unknown != Unknown::Drop {
        return Err(Error::new(
            "--find has no result for an unknown word, so --unknown must be drop",
        ));
    }
    let file = args.pronunciations.as_deref().map(Source::operand);
    let file_is_stdin = file == Some(Source::Stdin);
    if file_is_stdin && input.reads_stdin() {
        return Err(Source::stdin_twice());
    }
    let read = |file| read_pronunciations(Reader::open(file, letters.encoding)?);
    let pronouncer =
        Pronouncer::new(file.as_ref().map(read).transpose()?, folding, args.first, args.guess);
    let filter = args.tests.filter(folding, &pronouncer)?;

    let needs_stress = filter.needs_stress()
        || args.label.is_some_and(LabelKind::needs_stress)
        || args.find == Some(FindKind::Rhymes)
        || args.relation == Some(Relation::Rhyme);
    if let Some(file) =
        file.as_ref().filter(|_| needs_stress && !pronouncer.dictionary().has_stress())
    {
        return Err(
            Error::new("it marks no stress, which rhymes and stress digits need").at(file.name())
        );
    }

    let report = match (args.find, args.label, args.relation) {
        (Some(kind), ..) => {
            let spec = args.dictionary.spec(letters, file_is_stdin || input.reads_stdin())?;
            Report::Found(Box::new(Finder::new(kind, spec.load()?, &pronouncer)))
        }
        (_, Some(kind), _) => Report::Labels(kind),
        (.., Some(relation)) => Report::Related(relation),
        _ => Report::Records,
    };
    printer.only = args.only;
    let (unknown, invert, fields) = (args.unknown, args.invert, input.fields.clone());
    let query = SoundQuery {
        pronouncer,
        filter,
        report,
        fields,
        unknown,
        invert,
        dropped: AtomicU64::new(0),
    };
    if args.list {
        let headwords = Rows(0..query.pronouncer.dictionary().words().len());
        return cli::answer(headwords, Headwords(query), printer);
    }
    let query = Arc::new(query);
    cli::answer::<_, SoundQuery>(input, query.clone(), printer)?;
    if let count @ 1.. = query.dropped.load(Ordering::Relaxed) {
        let cure = if args.guess { "" } else { "--guess derives many, and " };
        messages::hint(format_args!(
            "dropped for want of a pronunciation: {count}; {cure}--unknown only lists them"
        ));
    }
    Ok(())
}

impl TestArgs {
    fn filter(&self, folding: Folding, pronouncer: &Pronouncer) -> Result<Filter> {
        let mut filter = Filter::new(folding);
        let syllables = self.syllables.map(Pattern::syllables);
        let mut required =
            self.has.iter().chain(&self.patterns).chain(&self.stress).chain(&syllables);
        required.try_for_each(|pattern| filter.require(pattern))?;
        self.lacks.iter().try_for_each(|pattern| filter.forbid(pattern))?;
        for (flag, likeness, words) in [
            ("--rhymes", Likeness::Rhymes, &self.rhymes),
            ("--near-rhymes", Likeness::NearRhymes, &self.near_rhymes),
            ("--sounds-like", Likeness::SoundsLike, &self.sounds_like),
            ("--vowels-like", Likeness::VowelsLike, &self.vowels_like),
        ] {
            for word in words {
                parsed(flag, word, filter.require_like(likeness, word, pronouncer))?;
            }
        }
        Ok(filter)
    }
}
