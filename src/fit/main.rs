//! Fits the weights of the evidence to a file of clues, each with a tab and its answer. It prints
//! them as `src/data/weights` has them, and says how they do on every fifth clue, which it keeps aside.

mod softmax;
mod trial;

use std::{env, fs, process::ExitCode, thread};

use trial::{Candidate, Trial};
use wordpipe::{
    clue::{Answers, Question},
    cryptic::{self, CrypticSolver},
    error::{Error, Result},
    letters::Folding,
    lexicon::{DictionarySpec, ListName, builtin},
    meaning,
    weights::{Piece, Weights},
};

/// Other weights choose other candidates, senses and readings, so each round finds them again.
const ROUNDS: usize = 4;

/// What gives a clue's candidates, the best first.
trait Model: Sync {
    type Piece: Piece;
    const CANDIDATES: usize;
    /// How hard each weight is pulled toward its guess. It matters only where examples are few.
    const PULL: f64;

    fn candidates(
        &self,
        clue: &Question,
        weights: &Weights<Self::Piece>,
    ) -> Result<Vec<Candidate<Self::Piece>>>;
}

impl Model for Answers {
    type Piece = meaning::Evidence;
    const CANDIDATES: usize = 500;
    const PULL: f64 = 0.3;

    fn candidates(
        &self,
        clue: &Question,
        weights: &meaning::Weights,
    ) -> Result<Vec<Candidate<Self::Piece>>> {
        let found = self.find(clue, weights)?;
        Ok(found
            .best
            .iter()
            .map(|&(id, _)| (found.spelling(id).to_vec(), found.evidence(id)))
            .collect())
    }
}

impl Model for CrypticSolver {
    type Piece = cryptic::Evidence;
    const CANDIDATES: usize = 100;
    const PULL: f64 = 2.0;

    fn candidates(
        &self,
        clue: &Question,
        weights: &cryptic::Weights,
    ) -> Result<Vec<Candidate<Self::Piece>>> {
        let found = self.solve(clue, weights)?;
        let best = found.best.into_iter().map(|own| (own.answer.to_vec(), own.evidence));
        Ok(best.chain([(Vec::new(), found.absent)]).collect())
    }
}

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
    let answers = |wanted| {
        let all = vec![ListName::Builtin(&builtin::ALL)];
        Answers::new(
            &DictionarySpec::new(all, None, Vec::new(), Default::default(), Folding::STANDARD),
            wanted,
        )
    };
    match &Vec::from_iter(env::args())[..] {
        [_, program, file] if program == "wordmeans" => fit(&answers(Answers::CANDIDATES)?, file),
        [_, program, file] if program == "wordclue" => {
            fit(&CrypticSolver::new(answers(CrypticSolver::CANDIDATES)?), file)
        }
        _ => Err(Error::new("usage: fit wordmeans|wordclue FILE")),
    }
}

fn fit<M: Model>(model: &M, file: &str) -> Result {
    let text = fs::read_to_string(file).map_err(|error| Error::reading(&error).at(file))?;
    let (mut fitted, mut aside) = (Vec::new(), Vec::new());
    for (number, (clue, answer)) in (1..).zip(text.lines().filter_map(|line| line.split_once('\t')))
    {
        if number % 5 == 0 { &mut aside } else { &mut fitted }.push(Trial::new(clue, answer));
    }

    let (guesses, mut weights) = (Weights::<M::Piece>::guessed(), Weights::guessed());
    for _ in 0..ROUNDS {
        solve_all(&mut fitted, model, &weights);
        let examples = Vec::from_iter(fitted.iter().filter_map(Trial::example));
        weights = Weights::new(softmax::fit(&examples, &guesses.all, M::PULL, &weights.all));
    }
    print!("{weights}");

    solve_all(&mut aside, model, &weights);
    let shares = [1, 10, 100].map(|first| {
        let right = aside.iter().filter(|own| own.place.is_some_and(|place| place < first)).count();
        format!("{:.1}% in the first {first}", 100.0 * right as f64 / aside.len() as f64)
    });
    eprintln!("of {} clues kept aside: {}", aside.len(), shares.join(", "));
    Ok(())
}

fn solve_all<M: Model>(trials: &mut [Trial], model: &M, weights: &Weights<M::Piece>) {
    let solve = |trial: &mut Trial| {
        trial.add_round(model.candidates(&trial.question, weights).unwrap_or_default());
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for part in trials.chunks_mut(trials.len().div_ceil(threads).max(1)) {
            scope.spawn(|| part.iter_mut().for_each(solve));
        }
    });
}
