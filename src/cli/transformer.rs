//! Running a transformer against a dictionary, against none, or against its own input.

use std::mem;

use clap::Args;

use super::{Printer, pairs::Report};
use crate::{
    error::{Result, quoted},
    letters::Folding,
    lexicon::{Choice, Entries, Lexicon},
    stream::{Input, Output, messages},
    transform::{Results, Transformer},
};

#[derive(Args)]
#[command(next_help_heading = "Results")]
pub struct TransformArgs {
    /// Print every result: word or not, changed or not
    #[arg(short, long)]
    pub all: bool,
    /// The input's own words are the dictionary
    #[arg(long = "self", conflicts_with_all = ["dictionaries", "level"])]
    own: bool,
    /// Like --self, as a report: each pair once, longest first
    #[arg(long, conflicts_with_all = ["dictionaries", "level"])]
    pairs: bool,
    /// Print only the result
    #[arg(short, long)]
    only: bool,
}

impl TransformArgs {
    /// `make` gets the dictionary before any word is transformed.
    pub fn run<T: Transformer>(
        &self,
        input: &Input,
        choice: &Choice,
        builtin: fn(Folding) -> Lexicon,
        make: impl FnOnce(&Lexicon) -> T,
        out: &mut Output,
    ) -> Result {
        let printer = Printer { only: self.only };
        let mut results = Results::default();
        let start = |lexicon: &Lexicon| {
            let transformer = make(lexicon);
            transformer.advice(lexicon).inspect(|advice| messages::hint(advice));
            transformer
        };
        if !self.own && !self.pairs {
            let lexicon = choice.load_or(builtin)?;
            let (mut transformer, lexicon) =
                (start(&lexicon), Some(&lexicon).filter(|_| !self.all));
            return input.for_each(out, |record, out| {
                transformer.transform(record.word, lexicon, &mut results)?;
                printer.drain(record.line, &mut results, out)
            });
        }

        let mut held = input.hold(out)?;
        let lexicon =
            choice.index(Entries { words: mem::take(&mut held.words), ..Entries::default() })?;
        let (mut transformer, mut report) = (start(&lexicon), Report::default());
        let words = &lexicon.entries().words;
        let records = held.records.as_ref().unwrap_or(words);
        for (at, word) in words.iter().enumerate() {
            let outcome =
                transformer.transform(word, Some(&lexicon).filter(|_| !self.all), &mut results);
            outcome.map_err(|error| error.at(quoted(word)))?;
            if !self.pairs {
                printer.drain(records.get(at), &mut results, out)?;
            } else if !results.is_empty() {
                report.add(at, &results, lexicon.folding())?;
                results.clear();
            }
        }
        report.print(lexicon.keys(), records, printer, out)
    }
}
