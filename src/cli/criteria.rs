//! The options with which `wordfilter` and `wordlist` test a word.

use std::collections::BTreeSet;

use clap::Args;

use super::{Dictionary, one_of, parsed, positive};
use crate::{
    english::Vocabulary,
    error::{Error, Result},
    letters::Folding,
    lexicon::builtin,
    meaning::{Kinds, PartOfSpeech},
    pattern::WordRegex,
    range::Range,
    select::{Criteria, ListTests, Shape, require_scores},
    stream::messages,
};

const PARTS_OF_SPEECH: &[(&str, PartOfSpeech)] = &[
    ("noun", PartOfSpeech::Noun),
    ("verb", PartOfSpeech::Verb),
    ("adjective", PartOfSpeech::Adjective),
    ("adverb", PartOfSpeech::Adverb),
    ("function", PartOfSpeech::Function),
];

#[derive(Args)]
#[command(next_help_heading = "Tests")]
pub struct CriteriaArgs {
    /// So many letters: 5, 4-6 or 8-
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    length: Option<Range>,
    /// The lengths of a phrase's words, in order: 4,4
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = positive, action = clap::ArgAction::Set)]
    lengths: Vec<usize>,
    /// So many different letters
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    distinct: Option<Range>,
    /// A regular expression for the whole word; repeatable
    #[arg(long = "match", value_name = "REGEX", allow_hyphen_values = true)]
    patterns: Vec<String>,
    /// All of these letters; ee needs two
    #[arg(long, value_name = "LETTERS")]
    has: Vec<String>,
    /// None of these letters
    #[arg(long, value_name = "LETTERS")]
    lacks: Vec<String>,
    /// Any of these parts of speech
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of(PARTS_OF_SPEECH))]
    pos: Vec<PartOfSpeech>,
    /// A kind of thing: 'farm animal', fruit,nut (either) or food#2; repeat it for both
    #[arg(long, value_name = "NAMES")]
    pub kind: Vec<String>,
    /// A part of this: Texas, hand or hand#1; repeatable
    #[arg(long, value_name = "NAMES")]
    part_of: Vec<String>,
    /// A base form, not only a plural or a tense
    #[arg(long)]
    base: bool,
    /// At least this count or score in the list
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = score)]
    pub min_score: Option<f64>,
    /// At least this common in English: 3 is once in a million words, 4 ten times
    #[arg(long, value_name = "X", allow_negative_numbers = true, value_parser = score)]
    min_zipf: Option<f64>,
}

fn score(text: &str) -> Result<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| Error::new("expected a number"))
}

/// WordNet alone is often not what was meant.
fn hint_at_kind(name: &str, known: &Kinds) -> Result {
    let (kind, name) = (known.kind(name)?, name.trim().to_lowercase().replace(' ', "_"));
    if kind.is_written() {
        return Ok(());
    }
    if let count @ 2.. = kind.sense_count() {
        messages::hint(format_args!(
            "{name} has {count} senses, and all count; `wordlist --senses {name}` shows how to take one"
        ));
    }
    if let Some(list) =
        builtin::NAMED.iter().find(|list| list.kinds.split(' ').any(|kind| kind == name))
    {
        messages::hint(format_args!("the list {} may fit better than --kind {name}", list.name));
    }
    Ok(())
}

impl CriteriaArgs {
    /// The words of `--exclude` fail, whether or not the dictionary is a test.
    pub fn criteria(&self, dictionary: &Dictionary) -> Result<Criteria> {
        let (Dictionary { spec, is_test, .. }, known) = (dictionary, Kinds::builtin());
        // The first may be the source, and their order must not show.
        let kinds = BTreeSet::from_iter(&self.kind)
            .into_iter()
            .map(|names| known.kind(names))
            .collect::<Result<_>>()?;
        let wholes = self.part_of.iter().map(|names| known.whole(names)).collect::<Result<_>>()?;
        let names = self.kind.iter().flat_map(|names| names.split(','));
        names
            .filter(|_| messages::shows_hints())
            .try_for_each(|name| hint_at_kind(name, &known))?;
        let shape = self.shape(spec.folding)?;
        let excluded = spec.excluded_lexicon()?;
        let scores = if self.min_score.is_some() { dictionary.measure()? } else { None };
        scores.iter().try_for_each(|list| require_scores(list.weights(), list.size()))?;
        Ok(Criteria {
            shape,
            in_lists: ListTests {
                dictionary: is_test.then(|| dictionary.lexicon()).transpose()?,
                min_score: self.min_score.zip(scores),
                excluded: (excluded.size() > 0).then_some(excluded),
                min_zipf: self.min_zipf.map(|least| (least, Vocabulary::builtin())),
            },
            parts_of_speech: self.pos.clone(),
            kinds,
            are_of_kinds: false,
            wholes,
            is_base: self.base,
            known,
            furthest: Default::default(),
        })
    }

    fn shape(&self, folding: Folding) -> Result<Shape> {
        let compile =
            |pattern: &String| parsed("--match", pattern, WordRegex::new(pattern, folding));
        let mut shape = Shape {
            folding,
            length: self.length,
            distinct: self.distinct,
            word_lengths: self.lengths.clone(),
            patterns: self.patterns.iter().map(compile).collect::<Result<_>>()?,
            letter_counts: Vec::new(),
        };
        // Repeating the flag is the same as joining its values.
        let (has, lacks) = (self.has.concat(), self.lacks.concat());
        parsed("--has", &has, shape.require(&has))?;
        parsed("--lacks", &lacks, shape.forbid(&lacks))?;
        Ok(shape)
    }

    /// Whether any of these options is on the command line.
    pub fn is_given(&self) -> bool {
        let lists = [&self.patterns, &self.has, &self.lacks, &self.kind, &self.part_of];
        self.length.or(self.distinct).is_some()
            || lists.iter().any(|list| !list.is_empty())
            || !(self.lengths.is_empty() && self.pos.is_empty())
            || self.base
            || self.min_score.or(self.min_zipf).is_some()
    }
}
