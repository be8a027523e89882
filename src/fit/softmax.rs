//! Weights under which the right candidates are likeliest, by Newton's method.

const STEPS: usize = 12;
/// How hard each weight is pulled toward its guess. It matters only where examples are few.
const PULL: f64 = 0.3;

/// One question: how much of each piece of evidence each candidate has.
pub struct Example {
    pub candidates: Vec<Vec<f32>>,
    pub right: usize,
}

pub fn fit(examples: &[Example], guesses: &[f32], start: &[f32]) -> Vec<f32> {
    let mut weights = Vec::from_iter(start.iter().map(|&weight| f64::from(weight)));
    for _ in 0..STEPS {
        let (step, before) =
            (newton_step(examples, guesses, &weights), loss(examples, guesses, &weights));
        let moved = |size: f64| {
            Vec::from_iter(weights.iter().zip(&step).map(|(own, step)| own - size * step))
        };
        let mut tries = [1.0, 0.5, 0.25, 0.1, 0.01].into_iter().map(moved);
        match tries.find(|own| loss(examples, guesses, own) < before - 0.01) {
            Some(better) => weights = better,
            None => break,
        }
    }
    weights.into_iter().map(|weight| weight as f32).collect()
}

fn chances(example: &Example, weights: &[f64]) -> Vec<f64> {
    let score = |own: &Vec<f32>| {
        own.iter().zip(weights).map(|(&amount, weight)| f64::from(amount) * weight).sum()
    };
    let scores: Vec<f64> = example.candidates.iter().map(score).collect();
    let highest = scores.iter().copied().fold(f64::MIN, f64::max);
    let total: f64 = scores.iter().map(|score| (score - highest).exp()).sum();
    scores.iter().map(|score| (score - highest).exp() / total).collect()
}

fn loss(examples: &[Example], guesses: &[f32], weights: &[f64]) -> f64 {
    let surprise = examples.iter().map(|own| -chances(own, weights)[own.right].ln());
    let pulls = weights
        .iter()
        .zip(guesses)
        .map(|(own, &guess)| PULL / 2.0 * (own - f64::from(guess)).powi(2));
    surprise.chain(pulls).sum()
}

fn newton_step(examples: &[Example], guesses: &[f32], weights: &[f64]) -> Vec<f64> {
    let count = weights.len();
    // The loss's second derivatives, and in the last column its first.
    let mut rows = vec![vec![0.0; count + 1]; count];
    for (at, row) in rows.iter_mut().enumerate() {
        (row[at], row[count]) = (PULL, PULL * (weights[at] - f64::from(guesses[at])));
    }
    for example in examples {
        let (chances, mut means) = (chances(example, weights), vec![0.0; count]);
        for (amounts, chance) in example.candidates.iter().zip(chances) {
            for (at, &amount) in amounts.iter().enumerate().filter(|(_, amount)| **amount != 0.0) {
                let share = chance * f64::from(amount);
                means[at] += share;
                rows[at]
                    .iter_mut()
                    .zip(amounts)
                    .for_each(|(cell, &other)| *cell += share * f64::from(other));
            }
        }
        for (at, row) in rows.iter_mut().enumerate() {
            row.iter_mut().zip(&means).for_each(|(cell, other)| *cell -= means[at] * other);
            row[count] += means[at] - f64::from(example.candidates[example.right][at]);
        }
    }
    solve(rows)
}

/// By Gauss and Jordan. The matrix is positive definite, so no row need be swapped.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for at in 0..rows.len() {
        let pivot = Vec::from_iter(rows[at].iter().map(|cell| cell / rows[at][at]));
        for row in &mut rows {
            let factor = row[at];
            row.iter_mut().zip(&pivot).for_each(|(cell, other)| *cell -= factor * other);
        }
        rows[at] = pivot;
    }
    rows.iter().map(|row| row[row.len() - 1]).collect()
}

#[cfg(test)]
mod tests {
    use super::{Example, fit};

    #[test]
    fn evidence_that_is_right_three_times_in_four_gets_those_odds() {
        let example = |number| Example {
            candidates: vec![vec![1.0, 0.0], vec![0.0, 0.0]],
            right: usize::from(number % 4 == 0),
        };
        let weights = fit(&Vec::from_iter((0..4000).map(example)), &[0.0, 2.0], &[0.0, 0.0]);
        assert!((weights[0] - 3f32.ln()).abs() < 0.01, "{weights:?}");
        // Evidence that never occurs keeps its guess.
        assert!((weights[1] - 2.0).abs() < 0.01, "{weights:?}");
    }
}
