//! Vectors of unit length, each kept as the tokens that add up to it.

use zerocopy::little_endian::U16;

use super::tokens::{self, Tokens, Vector};
use crate::table::{Array, Numbers, stored};

/// A longer text is judged by its start.
const MOST_TOKENS: usize = 1000;
/// A scale is kept in steps of one in so many.
const SCALE_STEPS: f32 = 4096.0;

/// Each sum has one or more parts. A part is its scale, its number of tokens, and those. They lie
/// together because sums are read in no order, and each further place would be a cache miss.
pub struct Sums {
    starts: Numbers,
    cells: Array<U16>,
}
stored!(Sums { starts, cells });

impl Default for Sums {
    fn default() -> Sums {
        Sums { starts: Numbers::zeros(1), cells: Array::default() }
    }
}

impl Sums {
    /// Adds the sum of some texts, each of which counts by its weight however long it is.
    pub fn push(&mut self, texts: &[(&[u8], f32)], tokens: &Tokens) {
        let (mut parts, mut whole) = (Vec::new(), Vector::ZERO);
        for &(text, weight) in texts {
            let (mut own, mut sum) = (Vec::new(), Vector::ZERO);
            tokens::words(text).for_each(|word| own.extend(tokens.cut(&word)));
            own.truncate(MOST_TOKENS);
            own.iter().for_each(|&token| sum.add(&tokens.vector(token), 1.0));
            let scale = weight * sum.scale_to_unit();
            whole.add(&sum, scale);
            parts.extend((!own.is_empty()).then_some((scale, own)));
        }
        for (scale, own) in parts {
            let head =
                [(scale * whole.scale_to_unit() * SCALE_STEPS + 0.5) as u16, own.len() as u16];
            let cells = head.into_iter().chain(own.into_iter().map(|token| token as u16));
            self.cells.to_mut().extend(cells.map(U16::new));
        }
        self.starts.push(self.cells.len() as u32);
    }

    #[inline]
    pub fn has_tokens(&self, sum: usize) -> bool {
        !self.starts.stretch(sum).is_empty()
    }

    pub fn vector(&self, sum: usize, tokens: &Tokens) -> Vector {
        let mut vector = Vector::ZERO;
        self.for_each_part(sum, |scale, own| {
            own.iter().for_each(|token| vector.add(&tokens.vector(token.get().into()), scale));
        });
        vector
    }

    /// Its cosine with the unit vector that has these `products` with the tokens.
    #[inline]
    pub fn cosine(&self, sum: usize, products: &[f32]) -> f32 {
        let mut cosine = 0.0;
        self.for_each_part(sum, |scale, own| {
            cosine +=
                scale * own.iter().map(|token| products[usize::from(token.get())]).sum::<f32>();
        });
        cosine
    }

    #[inline(always)]
    fn for_each_part(&self, sum: usize, mut visit: impl FnMut(f32, &[U16])) {
        let mut rest = &self.cells[self.starts.stretch(sum)];
        while let [scale, count, later @ ..] = rest {
            let own;
            (own, rest) = later.split_at(count.get().into());
            visit(f32::from(scale.get()) / SCALE_STEPS, own);
        }
    }
}
