//! A list's own counts or scores as costs.

use super::{Cost, TENFOLD};

/// No cost is higher, so that sums of a phrase's stay far from overflow.
const MOST_TENFOLDS: f64 = 1000.0;

pub enum Scale {
    /// A word's probability is its share of the total, after `shift` has made every count positive.
    Counts { shift: f64, log_total: f64 },
    /// No score is above zero, so they are logarithms already, in steps of `unit`.
    Logarithms { unit: f64 },
}

impl Scale {
    pub fn of(scores: &[f64]) -> Scale {
        let scores = || scores.iter().copied().filter(|score| score.is_finite());
        let lowest = scores().fold(f64::INFINITY, f64::min);
        let least_positive = scores().filter(|&score| score > 0.0).reduce(f64::min);
        if lowest < 0.0 && least_positive.is_none() {
            return Scale::Logarithms { unit: (-2.0 * lowest / MOST_TENFOLDS).max(1.0) };
        }
        let shift = if lowest > 0.0 { 0.0 } else { least_positive.unwrap_or(1.0) - lowest };
        let total: f64 = scores().map(|score| score + shift).sum();
        // The system's logarithm may differ in its last bit from one machine to the next.
        Scale::Counts { shift, log_total: libm::log10(total.min(f64::MAX)) }
    }

    /// Without a score, it is the highest.
    pub fn cost(&self, score: Option<f64>) -> Cost {
        let tenfolds = score.map_or(MOST_TENFOLDS, |score| match *self {
            Scale::Counts { shift, log_total } => log_total - libm::log10(score + shift),
            Scale::Logarithms { unit } => -score / unit,
        });
        (tenfolds.clamp(0.0, MOST_TENFOLDS) * TENFOLD as f64) as Cost
    }
}
