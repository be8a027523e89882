//! Weights under which the right candidates are likeliest, by Newton's method.

const STEPS: usize = 20;

/// The amounts of evidence, each with the place of its piece.
pub type Reading = Vec<(usize, f32)>;

/// One question. A candidate scores as the best of its readings does.
pub struct Example<'a> {
    pub candidates: &'a [Vec<Reading>],
    pub right: usize,
}

/// `pull` says how hard each weight is drawn toward its guess.
pub fn fit(examples: &[Example], guesses: &[f32], pull: f64, start: &[f32]) -> Vec<f32> {
    let mut weights = Vec::from_iter(start.iter().map(|&weight| f64::from(weight)));
    for _ in 0..STEPS {
        let (step, before) = (
            newton_step(examples, guesses, pull, &weights),
            loss(examples, guesses, pull, &weights),
        );
        let moved = |size: f64| {
            Vec::from_iter(weights.iter().zip(&step).map(|(own, step)| own - size * step))
        };
        let mut tries = [1.0, 0.5, 0.25, 0.1, 0.01].into_iter().map(moved);
        match tries.find(|own| loss(examples, guesses, pull, own) < before - 0.01) {
            Some(better) => weights = better,
            None => break,
        }
    }
    weights.into_iter().map(|weight| weight as f32).collect()
}

/// Each candidate's best reading, and its chance.
fn chances<'a>(example: &Example<'a>, weights: &[f64]) -> Vec<(&'a Reading, f64)> {
    let scored = |own: &'a Reading| {
        (own, own.iter().map(|&(at, amount)| f64::from(amount) * weights[at]).sum::<f64>())
    };
    let best = |all: &'a Vec<Reading>| all.iter().map(scored).max_by(|a, b| a.1.total_cmp(&b.1));
    let scores = Vec::from_iter(example.candidates.iter().filter_map(best));
    let highest = scores.iter().map(|own| own.1).fold(f64::MIN, f64::max);
    let total: f64 = scores.iter().map(|own| (own.1 - highest).exp()).sum();
    scores.into_iter().map(|(own, score)| (own, (score - highest).exp() / total)).collect()
}

fn loss(examples: &[Example], guesses: &[f32], pull: f64, weights: &[f64]) -> f64 {
    let surprise = examples.iter().map(|own| -chances(own, weights)[own.right].1.ln());
    let pulls = weights
        .iter()
        .zip(guesses)
        .map(|(own, &guess)| pull / 2.0 * (own - f64::from(guess)).powi(2));
    surprise.chain(pulls).sum()
}

fn newton_step(examples: &[Example], guesses: &[f32], pull: f64, weights: &[f64]) -> Vec<f64> {
    let count = weights.len();
    // The loss's second derivatives, and in the last column its first.
    let mut rows = vec![vec![0.0; count + 1]; count];
    for (at, row) in rows.iter_mut().enumerate() {
        (row[at], row[count]) = (pull, pull * (weights[at] - f64::from(guesses[at])));
    }
    for example in examples {
        let (chances, mut means) = (chances(example, weights), vec![0.0; count]);
        for &(reading, chance) in &chances {
            for &(at, amount) in reading {
                let share = chance * f64::from(amount);
                means[at] += share;
                reading
                    .iter()
                    .for_each(|&(other, more)| rows[at][other] += share * f64::from(more));
            }
        }
        for (at, row) in rows.iter_mut().enumerate() {
            row.iter_mut().zip(&means).for_each(|(cell, other)| *cell -= means[at] * other);
            row[count] += means[at];
        }
        chances[example.right]
            .0
            .iter()
            .for_each(|&(at, amount)| rows[at][count] -= f64::from(amount));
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
        let candidates = &[vec![vec![(0, 1.0)], vec![(0, 0.5)]], vec![vec![]]];
        let example = |number| Example { candidates, right: usize::from(number % 4 == 0) };
        let weights = fit(&Vec::from_iter((0..4000).map(example)), &[0.0, 2.0], 0.3, &[0.0, 0.0]);
        assert!((weights[0] - 3f32.ln()).abs() < 0.01, "{weights:?}");
        // Evidence that never occurs keeps its guess.
        assert!((weights[1] - 2.0).abs() < 0.01, "{weights:?}");
    }
}
