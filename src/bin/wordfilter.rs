//! Selects words by shape, commonness and meaning.

use std::{process::ExitCode, rc::Rc};

use clap::Parser;
use wordpipe::{
    cli::{self, DictionaryArgs, InputArgs, Printer, SelectionArgs, one_of},
    error::Result,
    lexicon::Lexicon,
    meaning::{Link, PartOfSpeech, Relation},
    select::{Membership, Ranker, WordTests},
    stream::{Input, Output},
    transform::Results,
};

const RELATIONS: &[(&str, Relation)] =
    &[("synonym", Relation::Synonym), ("antonym", Relation::Antonym), ("kind", Relation::Kind)];

const LINKS: &[(&str, Link)] = &[("synonyms", Link::Synonyms), ("antonyms", Link::Antonyms)];

const EXAMPLES: &str = "\
Examples:
  $ wordfilter -v -e Cat -e cta
  cta
  $ wordfilter --kind animal --length 4 -e mice -e geese -e nail
  mice
  $ wordfilter --rank -e levanter -e relevant
  relevant
  levanter";

/// Select words by shape, commonness and meaning; with no test, those in the dictionary
#[derive(Parser)]
#[command(name = "wordfilter", after_help = EXAMPLES)]
struct Args {
    /// Test the record's last two words against each other
    #[arg(long, value_name = "KIND", value_parser = one_of(RELATIONS))]
    relation: Option<Relation>,
    /// Append each of the word's synonyms or antonyms
    #[arg(long, value_name = "KIND", value_parser = one_of(LINKS))]
    #[arg(conflicts_with_all = ["invert", "any", "relation", "rank", "random"])]
    find: Option<Link>,
    /// With -f, one passing field is enough
    #[arg(long)]
    any: bool,
    /// Print the records that fail
    #[arg(short = 'v', long)]
    invert: bool,
    /// With --find, print only the result
    #[arg(short, long, requires = "find")]
    only: bool,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

fn main() -> ExitCode {
    cli::run(wordfilter)
}

fn wordfilter(args: Args, out: &mut Output) -> Result {
    let Args { selection, dictionary, .. } = &args;
    let mut input = args.input.input();
    let choice = dictionary.choice(&args.input.letters, &input.sources)?;
    let mut tests = selection.tests(&choice)?;

    let has_other_task = selection.is_given() || args.relation.is_some() || args.find.is_some();
    let asks_dictionary = dictionary.level.is_some()
        || dictionary.has_lists() && !selection.rank
        || selection.min_score.is_some()
        || !has_other_task;
    let lexicon =
        (asks_dictionary || selection.rank).then(|| choice.load()).transpose()?.map(Rc::new);
    let ranker = lexicon.clone().filter(|_| selection.rank).map(Ranker::new);
    let membership = lexicon
        .filter(|_| asks_dictionary)
        .map(|lexicon| Membership::new(lexicon, selection.min_score));
    let membership = membership.transpose()?;
    if let Some(link) = args.find {
        input.fields.joint = b" ";
        return find(link, tests, membership, &input, Printer { only: args.only }, out);
    }
    tests.membership = membership;

    let mut chosen = selection.chosen();
    input.for_each(out, |record, out| {
        let (mut all_pass, mut one_passes) = (true, false);
        input.fields.select(record.line, |word| {
            let passes = tests.passes(word);
            (all_pass, one_passes) = (all_pass && passes, one_passes || passes);
        })?;
        let mut passes = if args.any { one_passes } else { all_pass };
        if let Some(relation) = args.relation {
            let [first, second] = input.fields.pair(record.line)?;
            passes = passes && tests.wordnet.relates(relation, first, second);
        }
        if passes == args.invert {
            return Ok(());
        }
        let rarity = ranker
            .as_ref()
            .map(|ranker| input.fields.words(record.line).map(|words| ranker.rarity(&words)));
        chosen.add(record.line, rarity.transpose()?, out)
    })?;
    chosen.finish(out)
}

/// The `tests` are for the word, but the dictionary and `--exclude` are for its results.
fn find(
    link: Link,
    mut tests: WordTests,
    membership: Option<Membership>,
    input: &Input,
    printer: Printer,
    out: &mut Output,
) -> Result {
    let (excluded, folding) = (tests.excluded.take(), tests.shape.folding);
    let is_allowed = |word: &&[u8]| {
        let folded = folding.fold(word);
        membership.as_ref().is_none_or(|membership| membership.admits(&folded))
            && excluded.as_ref().is_none_or(|excluded: &Lexicon| !excluded.contains(&folded))
    };
    let parts = match &tests.parts_of_speech[..] {
        [] => PartOfSpeech::IN_WORDNET.to_vec(),
        parts => parts.to_vec(),
    };
    let mut results = Results::default();
    input.for_each(out, |record, out| {
        if tests.passes(record.word) {
            let linked = tests.wordnet.linked(link, record.word, &parts);
            linked.into_iter().filter(is_allowed).for_each(|word| results.add(None, [word]));
        }
        printer.drain(record.line, &mut results, out)
    })
}
