//! Fits the weights of the evidence to a file of clues, each with a tab and its answer. It prints
//! them as `src/data/weights` has them, and says how they do on every fifth clue, which it keeps aside.

mod softmax;

use std::{env, fs, process::ExitCode, thread};

use softmax::Example;
use wordpipe::{
    clue::{Answers, Question},
    error::{Error, Result},
    letters::Folding,
    lexicon::{DictionarySpec, ListName, builtin},
    meaning::Weights,
};

const CANDIDATES: usize = 500;
/// Other weights choose other candidates and other senses, so each round finds them again.
const ROUNDS: usize = 3;

/// A clue, and its answer folded.
type Pair = (Question, Vec<u8>);

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fit: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result {
    let [_, file] = &Vec::from_iter(env::args())[..] else {
        return Err(Error::new("usage: fit FILE"));
    };
    let text = fs::read_to_string(file).map_err(|error| Error::reading(&error).at(file))?;
    let (folding, mut fitted, mut aside) = (Folding::STANDARD, Vec::new(), Vec::new());
    for (number, (clue, answer)) in (1..).zip(text.lines().filter_map(|line| line.split_once('\t')))
    {
        let pair = (Question::new(clue.as_bytes(), folding), folding.fold(answer.as_bytes()));
        if number % 5 == 0 { &mut aside } else { &mut fitted }.push(pair);
    }
    let all = vec![ListName::Builtin(&builtin::ALL)];
    let answers = Answers::new(
        &DictionarySpec::new(all, None, Vec::new(), Default::default(), folding),
        CANDIDATES,
    )?;

    let (guesses, mut weights) = (Weights::guessed(), Weights::guessed());
    for round in 1..=ROUNDS {
        weights =
            Weights(softmax::fit(&examples(&fitted, &answers, &weights), &guesses.0, &weights.0));
        let places =
            Vec::from_iter(examples(&aside, &answers, &weights).iter().map(|own| own.right));
        let shares = [1, 10, 100].map(|first| {
            let right = places.iter().filter(|&&place| place < first).count();
            format!("{:.1}% in the first {first}", 100.0 * right as f64 / aside.len() as f64)
        });
        eprintln!("round {round}, of {} clues kept aside: {}", aside.len(), shares.join(", "));
    }
    print!("{weights}");
    Ok(())
}

/// A clue whose answer is not among its candidates gives none.
fn examples(pairs: &[Pair], answers: &Answers, weights: &Weights) -> Vec<Example> {
    let example = |(question, answer): &Pair| {
        let found = answers.find(question, weights).ok()?;
        let ids = found.best.iter().map(|&(id, _)| id);
        let right =
            ids.clone().position(|id| Folding::STANDARD.fold(found.spelling(id)) == *answer)?;
        let amounts = |id| {
            let mut all = vec![0.0; weights.0.len()];
            found
                .evidence(id)
                .into_iter()
                .for_each(|(piece, amount)| all[piece as usize] += amount);
            all
        };
        Some(Example { candidates: ids.map(amounts).collect(), right })
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let parts = pairs.chunks(pairs.len().div_ceil(threads).max(1));
        let workers = Vec::from_iter(
            parts.map(|part| scope.spawn(|| Vec::from_iter(part.iter().filter_map(example)))),
        );
        workers.into_iter().flat_map(|worker| worker.join().expect("no worker panics")).collect()
    })
}
