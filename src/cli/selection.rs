//! The options that `wordfilter` and `wordlist` share: tests of a word, `--rank` and `--random`.

use clap::Args;

use super::{one_of, parsed, positive};
use crate::{
    error::{Error, Result},
    letters::Folding,
    lexicon::{Choice, Entries, Lexicon},
    meaning::{PartOfSpeech, WordNet},
    range::Range,
    select::{Rarity, Sample, Shape, WordTests, whole_word_regex},
    stream::Output,
    table::Lines,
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
pub struct SelectionArgs {
    /// So many letters: 5, 4-6 or 8-
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    length: Option<Range>,
    /// The lengths of a phrase's words, in order: 4,4
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = positive, action = clap::ArgAction::Set)]
    lengths: Vec<usize>,
    /// So many different letters
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    distinct: Option<Range>,
    /// A regular expression that matches all of the folded word; repeatable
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
    pub pos: Vec<PartOfSpeech>,
    /// A kind of thing: food, animal,plant (either) or food#2; repeat it for both
    #[arg(long, value_name = "NAMES")]
    kind: Vec<String>,
    /// At least this count or score in the list
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = score)]
    pub min_score: Option<f64>,
    /// Commonest first
    #[arg(long, help_heading = "Order")]
    pub rank: bool,
    /// A random sample of N
    #[arg(long, value_name = "N", help_heading = "Order")]
    random: Option<usize>,
    /// Make --random repeatable
    #[arg(long, value_name = "S", requires = "random", help_heading = "Order")]
    seed: Option<u64>,
}

fn score(text: &str) -> Result<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| Error::new("expected a number"))
}

impl SelectionArgs {
    /// The tests that need no dictionary. The words of `--exclude` fail them.
    pub fn tests(&self, choice: &Choice) -> Result<WordTests> {
        let wordnet = WordNet::builtin();
        let kinds = self.kind.iter().map(|names| wordnet.kind(names)).collect::<Result<_>>()?;
        let shape = self.shape(choice.folding)?;
        let excluded = Entries { words: choice.excluded_words()?.clone(), ..Entries::default() };
        Ok(WordTests {
            shape,
            membership: None,
            excluded: (!excluded.words.is_empty()).then(|| Lexicon::new(excluded, choice.folding)),
            parts_of_speech: self.pos.clone(),
            kinds,
            wordnet,
            buffer: Vec::new(),
        })
    }

    fn shape(&self, folding: Folding) -> Result<Shape> {
        let compile =
            |pattern: &String| parsed("--match", pattern, whole_word_regex(pattern, folding));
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
        let lists = [&self.patterns, &self.has, &self.lacks, &self.kind];
        self.length.or(self.distinct).is_some()
            || lists.iter().any(|list| !list.is_empty())
            || !(self.lengths.is_empty() && self.pos.is_empty())
            || self.min_score.is_some()
            || self.reorders()
    }

    pub fn reorders(&self) -> bool {
        self.rank || self.random.is_some()
    }

    pub fn chosen(&self) -> Chosen {
        let sample = self.random.map(|size| Sample::new(size, self.seed));
        Chosen { sample, is_ranked: self.rank, lines: Lines::default(), rarities: Vec::new() }
    }
}

/// Where the chosen lines go: straight out, unless they are to be sampled or ranked.
pub struct Chosen {
    sample: Option<Sample<(Vec<u8>, Option<Rarity>)>>,
    is_ranked: bool,
    lines: Lines,
    rarities: Vec<Option<Rarity>>,
}

impl Chosen {
    /// `rarity` is needed under `--rank`.
    #[inline]
    pub fn add(&mut self, line: &[u8], rarity: Option<Rarity>, out: &mut Output) -> Result {
        match &mut self.sample {
            Some(sample) => sample.offer(|| (line.to_vec(), rarity)),
            None if self.is_ranked => {
                self.lines.check_room(line.len())?;
                self.lines.push(line);
                self.rarities.push(rarity);
            }
            None => out.line(line)?,
        }
        Ok(())
    }

    pub fn finish(mut self, out: &mut Output) -> Result {
        for (line, rarity) in self.sample.take().map(Sample::finish).unwrap_or_default() {
            self.add(&line, rarity, out)?;
        }
        let mut order: Vec<usize> = (0..self.lines.len()).collect();
        order.sort_by_key(|&row| self.rarities[row]);
        order.into_iter().try_for_each(|row| out.line(self.lines.get(row)))
    }
}
