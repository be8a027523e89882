//! Selects and finds words by sound.

use std::{mem, path::PathBuf, process::ExitCode, sync::Arc};

use clap::{ArgGroup, Parser};
use wordpipe::{
    cli::{self, BestArgs, DictionaryArgs, InputArgs, Printer, one_of, parsed, word_counts},
    english::Vocabulary,
    error::{Error, Result},
    letters::Folding,
    lexicon::{DictionarySpec, Entries, Lexicon, Screen},
    pronunciation::{Guessing, Inventory, Pronouncer, read_pronunciations},
    range::Range,
    sound::{
        Filter, FindKind, Finder, Headwords, LabelKind, Likeness, Pattern, Patterns, Relation,
        Replacement, Report, Searches, SoundQuery, Unknown, Wanted,
    },
    stream::{Portions, Reader, Rows, Source, messages},
};

const USUAL_RUNS: usize = 20;
/// A smaller pronouncing dictionary cannot show how letters sound.
const FEWEST_TO_LEARN_FROM: usize = 1000;

const RELATIONS: &[(&str, Relation)] =
    &[("rhyme", Relation::Rhyme), ("homophone", Relation::Homophone)];

const FINDS: &[(&str, FindKind)] = &[
    ("homophones", FindKind::Homophones),
    ("rhymes", FindKind::Rhymes),
    ("near-rhymes", FindKind::NearRhymes),
    ("slant-rhymes", FindKind::SlantRhymes),
    ("soundalikes", FindKind::Soundalikes),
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
  $ phonefilter --find rhymes --syllables 3 --level 10 -o -e moon
  afternoon
  $ phonefilter --label phones -e cat
  K AE1 T\tcat
  $ phonefilter --find homophones -e flour
  flour\tflower";

/// Select and find words by sound
#[derive(Parser)]
#[command(name = "phonefilter", after_help = EXAMPLES)]
#[command(group = ArgGroup::new("making").args(["find", "replace", "label"]))]
#[command(group = ArgGroup::new("finding").args(["find", "replace"]).conflicts_with("invert"))]
#[command(group = ArgGroup::new("for_finding").multiple(true).requires("finding")
    .args(["dictionaries", "level", "exclude", "counts", "plain", "column", "score_column"]))]
#[command(mut_arg("best", |best| best.help("The N closest and commonest finds for each record, or `all`")))]
#[command(mut_group("ranking", |group| group.requires("finding")))]
struct Args {
    /// Append the words that the sounds lead to
    #[arg(long, value_name = "KIND", value_parser = one_of(FINDS))]
    find: Option<FindKind>,
    /// Append the words that this change of phones makes, a place at a time
    #[arg(long, value_name = "OLD=NEW")]
    replace: Option<String>,
    /// Make that change in each word in turn, and append the phrase
    #[arg(long, requires = "replace", conflicts_with = "find")]
    any_word: bool,
    #[command(flatten)]
    best: BestArgs,
    /// Find runs of so many words: 2 or 1-3; prints the --best, or 20
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = word_counts, requires = "find")]
    words: Option<Range>,
    /// Put this in front; a line for each that differs
    #[arg(long, value_name = "KIND", value_parser = one_of(LABELS))]
    label: Option<LabelKind>,
    /// Test the record's last two words against each other
    #[arg(long, value_name = "KIND", value_parser = one_of(RELATIONS), conflicts_with_all = ["making", "list"])]
    relation: Option<Relation>,
    /// Words with no pronunciation
    #[arg(long, value_name = "WHAT", default_value = "drop", value_parser = one_of(UNKNOWNS))]
    unknown: Unknown,
    /// Say only the words that the pronouncing dictionary has
    #[arg(long, overrides_with_all = ["guess", "guess_all"])]
    no_guess: bool,
    /// Also derive words from those, and say numerals, initials and elisions
    #[arg(long, overrides_with = "guess_all")]
    guess: bool,
    /// Also sound out the rest from their spelling, which is the default
    #[arg(long)]
    guess_all: bool,
    /// Use only each word's first pronunciation
    #[arg(long)]
    first: bool,
    /// Read the pronouncing dictionary's own words instead of input
    #[arg(short, long, conflicts_with_all = ["files", "given", "fields"])]
    list: bool,
    /// A pronouncing dictionary: CMUdict, Sphinx, Festival, or IPA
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
#[command(next_help_heading = "Tests, all for the same pronunciation; with --find, of the results")]
struct TestArgs {
    /// These phones in a row: 'S K R', AE1 or short-a; repeatable
    #[arg(long, value_name = "PHONES")]
    has: Vec<String>,
    /// Not these phones in a row; repeatable
    #[arg(long, value_name = "PHONES")]
    lacks: Vec<String>,
    /// All of it: phones, . (any), @ (vowel), # (consonant) and * + ? | ( ) [ ]
    #[arg(long = "match", value_name = "PATTERN")]
    patterns: Vec<String>,
    /// So many syllables: 3, 2-4 or 5-
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    syllables: Option<Range>,
    /// Each syllable's stress: 010, where . is any
    #[arg(long, value_name = "DIGITS")]
    stress: Option<String>,
    /// A regular expression over weak (0) and strong (1) syllables: '(01){5}0?'
    #[arg(long, alias = "meter", value_name = "PATTERN", value_parser = Patterns::metre)]
    metre: Option<Pattern>,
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

impl cli::Program for Args {
    const MAIN_FLAGS: &[&str] = &["rhymes", "syllables", "has", "find", "label"];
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
    if args.any_word {
        input.fields.separator = b" ";
    }
    if (args.find.is_some() || args.replace.is_some()) && args.unknown != Unknown::Drop {
        return Err(Error::new("an unknown word leads to no words, so --unknown must be drop"));
    }
    if args.words.is_some() && !args.find.is_some_and(FindKind::finds_runs) {
        return Err(Error::new(
            "--words finds only rhymes, slant-rhymes, homophones and soundalikes",
        ));
    }
    let file = args.pronunciations.as_deref().map(Source::operand);
    let file_is_stdin = file == Some(Source::Stdin);
    if file_is_stdin && input.reads_stdin() {
        return Err(Source::stdin_twice());
    }
    let read = |file| read_pronunciations(Reader::open(file, letters.encoding)?);
    let own_sounds = file.as_ref().map(read).transpose()?;
    let guessing = args.guessing(own_sounds.as_ref().map(|(own, _)| own.words().len()));
    let pronouncer = Pronouncer::new(own_sounds, folding, args.first, guessing);
    let inventory = pronouncer.inventory();
    let mut filter = args.tests.filter(folding, &pronouncer)?;
    let replacement = args
        .replace
        .as_ref()
        .map(|text| parsed("--replace", text, Replacement::parse(text, inventory)))
        .transpose()?;
    if let Some(file) = &file {
        let tests_stress =
            filter.needs_stress() || replacement.as_ref().is_some_and(Replacement::needs_stress);
        args.check_needs(inventory, tests_stress).map_err(|error| error.at(file.name()))?;
        if args.uses_rhymes() && !inventory.has_stress() {
            let name = file.name();
            messages::warn(format_args!(
                "{name}: it marks no stress, so rhymes start at the last vowel"
            ));
        }
        if args.uses_rhymes()
            && let count @ 1.. = pronouncer.count_unmarked()
        {
            messages::warn(format_args!(
                "{}: {count} of its pronunciations mark no stress, though others do; each is taken to \
                 rhyme from its last vowel",
                file.name()
            ));
        }
    }

    let find = args.find.or(replacement.as_ref().map(|_| FindKind::Homophones));
    let report = match (find, args.label, args.relation) {
        (Some(kind), ..) => {
            let mut spec = args.dictionary.spec(letters, file_is_stdin || input.reads_stdin())?;
            let best = args.best.count().or(args.words.map(|_| USUAL_RUNS));
            if best.is_some_and(|count| count != cli::ALL) {
                spec.screen(Screen::AllLists);
            }
            let lexicon = Arc::new(args.words_to_find(&spec, &pronouncer)?);
            let filter = mem::replace(&mut filter, Filter::new(folding));
            let Args { any_word, words, .. } = args;
            let wanted = Wanted { kind, replacement, any_word, best, words, filter };
            Report::Found(Box::new(Finder::new(wanted, lexicon, &pronouncer)))
        }
        // Under -q any label will do, and a long text has very many of some kinds.
        (_, Some(kind), _) => {
            Report::Labels(if printer.quiet { LabelKind::Syllables } else { kind })
        }
        (.., Some(relation)) => Report::Related(relation),
        _ => Report::Records,
    };
    printer.only = args.only;
    let Args { unknown, invert, .. } = args;
    let query = SoundQuery { pronouncer, filter, report, unknown, invert, dropped: 0.into() };
    if args.list {
        let headwords = Rows(0..query.pronouncer.dictionary().words().len());
        return cli::answer(headwords, Headwords(query), printer);
    }
    if find.is_some_and(FindKind::is_slow) {
        return cli::answer(Portions::of(input), Searches(query), printer);
    }
    cli::answer(input, query, printer)
}

impl Args {
    /// `entries` counts those of a pronouncing file.
    fn guessing(&self, entries: Option<usize>) -> Guessing {
        let is_small = entries.is_some_and(|count| count < FEWEST_TO_LEARN_FROM);
        match self {
            Args { no_guess: true, .. } => Guessing::None,
            Args { guess: true, .. } => Guessing::ByRule,
            Args { guess_all: false, .. } if is_small => Guessing::ByRule,
            _ => Guessing::BySpelling,
        }
    }

    /// The dictionary; but for a pronouncing file of another language, its own words by default.
    fn words_to_find(&self, spec: &DictionarySpec, pronouncer: &Pronouncer) -> Result<Lexicon> {
        let own = pronouncer.dictionary().words();
        let is_named =
            self.dictionary.has_lists() || self.dictionary.level.is_some() || spec.has_file();
        if self.pronunciations.is_some()
            && !is_named
            && Vocabulary::builtin().known_share(own) < 0.2
        {
            return spec.index(Entries::of(own.clone()));
        }
        spec.load()
    }

    fn uses_rhymes(&self) -> bool {
        self.label == Some(LabelKind::Rhyme)
            || self.find.is_some_and(FindKind::is_rhyme)
            || self.relation == Some(Relation::Rhyme)
            || !self.tests.rhymes.is_empty()
            || !self.tests.near_rhymes.is_empty()
    }

    /// Refuses what a user's pronouncing dictionary cannot answer.
    fn check_needs(&self, inventory: &Inventory, tests_stress: bool) -> Result {
        if self.guess {
            inventory.require_arpabet("--guess, unlike --guess-all,")?;
        }
        let needs_stress = tests_stress
            || self.label == Some(LabelKind::Stress)
            || self.uses_rhymes() && inventory.is_arpabet();
        match needs_stress && !inventory.has_stress() {
            true => Err(Error::new(
                "it marks no stress, which stress digits, metre and ARPAbet's rhymes need",
            )),
            false => Ok(()),
        }
    }
}

impl TestArgs {
    fn filter(&self, folding: Folding, pronouncer: &Pronouncer) -> Result<Filter> {
        let (mut filter, inventory) = (Filter::new(folding), pronouncer.inventory());
        let patterns = Patterns(inventory);
        let mut add =
            |flag, texts: &[String], wants_match, make: &dyn Fn(&str) -> Result<Pattern>| {
                texts.iter().try_for_each(|text| {
                    parsed(
                        flag,
                        text,
                        make(text).and_then(|made| filter.add(&made, wants_match, inventory)),
                    )
                })
            };
        add("--has", &self.has, true, &|names| patterns.run(names))?;
        add("--lacks", &self.lacks, false, &|names| patterns.run(names))?;
        add("--match", &self.patterns, true, &|text| patterns.expression(text))?;
        add("--stress", self.stress.as_slice(), true, &|digits| patterns.stress(digits))?;
        let syllables = self.syllables.map(|range| patterns.syllables(range));
        syllables
            .iter()
            .chain(&self.metre)
            .try_for_each(|pattern| filter.add(pattern, true, inventory))?;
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
