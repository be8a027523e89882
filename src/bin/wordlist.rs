//! Prints the built-in words, or any list file, one clean word a line.

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;
use wordpipe::{
    cli::{self, DictionaryArgs, LetterArgs, Lister, SelectionArgs},
    data,
    error::Result,
    meaning::WordNet,
    select::{self, Additions},
    stream::{Output, Source},
};

const EXAMPLES: &str = "\
Examples:
  $ wordlist --level 35 --match 'c.t'
  cat
  cut
  cot
  $ wordlist --kind state_capital --length 5
  Boise
  Dover
  Perth
  Salem
  $ printf 'word,count\\nwean,120\\nanew,300\\n' | wordlist --rank -
  anew
  wean";

/// Print the built-in words, or those of list files, one clean word a line
#[derive(Parser)]
#[command(name = "wordlist", after_help = EXAMPLES)]
struct Args {
    /// Word lists to read in place of the dictionary; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Add proper names to the built-in list
    #[arg(long, conflicts_with_all = ["files", "dictionaries"])]
    names: bool,
    /// Add WordNet's phrases to the built-in list
    #[arg(long, conflicts_with_all = ["files", "dictionaries"])]
    phrases: bool,
    /// List the kinds that NAME can mean, for --kind
    #[arg(long, value_name = "NAME", conflicts_with_all = ["files", "licenses"])]
    senses: Option<String>,
    /// Print the notices of all built-in data
    #[arg(long, alias = "licences", conflicts_with = "files")]
    licenses: bool,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    letters: LetterArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

fn main() -> ExitCode {
    cli::run(wordlist)
}

fn wordlist(args: Args, out: &mut Output) -> Result {
    if args.licenses {
        let notice = |(title, text): &(&str, &str)| format!("==> {title} <==\n\n{text}");
        return data::NOTICES.iter().try_for_each(|each| out.line(notice(each).as_bytes()));
    }
    if let Some(name) = &args.senses {
        return print_senses(name, out);
    }
    let Args { selection, dictionary, .. } = &args;
    let files: Vec<Source> = args.files.iter().map(|path| Source::operand(path)).collect();
    let choice = dictionary.choice(&args.letters, &files)?;
    let mut lister = Lister::new(selection, &choice)?;

    if !files.is_empty() {
        lister.consult(&choice, dictionary.level.is_some(), dictionary.has_lists())?;
        for file in &files {
            lister.list_file(file, choice.reading, out)?;
        }
    } else if !lister.tests.kinds.is_empty() {
        lister.consult(&choice, false, dictionary.has_lists())?;
        let kind = lister.tests.kinds.remove(0);
        let entries = select::entries_of_kind(&lister.tests.wordnet, &kind, dictionary.level);
        lister.list(&entries, |_| true, out)?;
    } else if args.names || args.phrases {
        let additions = Additions { names: args.names, phrases: args.phrases };
        lister.list(&select::builtin_words(additions, dictionary.level), |_| true, out)?;
    } else {
        let lexicon = choice.load()?;
        lister.list(lexicon.entries(), |id| lexicon.has(id), out)?;
    }
    lister.finish(out)
}

fn print_senses(name: &str, out: &mut Output) -> Result {
    for sense in WordNet::builtin().describe(name)? {
        let [synonyms, members] =
            [sense.synonyms, sense.members].map(|words| words.join(&b", "[..]));
        out.put_joined([sense.name.as_bytes(), &synonyms, &sense.gloss, &members], b'\t');
        out.end_line()?;
    }
    Ok(())
}
