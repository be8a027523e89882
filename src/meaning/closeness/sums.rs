//! Vectors of unit length, each kept as the tokens that add up to it.

use std::array;

use zerocopy::little_endian::U16;

use super::tokens::{self, Tokens, Vector};
use crate::table::{Lists, stored};

/// A longer text is judged by its start.
const MOST_TOKENS: usize = 1000;
/// A scale is kept in steps of one in so many.
const SCALE_STEPS: f32 = 4096.0;

/// A sum that has any token has a part for each of its texts. A part is its scale, its number of
/// tokens unless it is the last, and those. They lie together because sums are read in no order,
/// and each further place would be a cache miss.
pub struct Sums {
    cells: Lists<U16>,
    parts: u32,
}
stored!(Sums { cells, parts });

impl Sums {
    /// Each is the sum of some texts, which count by their `weights` however long they are.
    pub fn new<const N: usize>(
        all: impl Iterator<Item = [impl AsRef<[u8]>; N]>,
        weights: [f32; N],
        tokens: &Tokens,
    ) -> Sums {
        let (mut sums, mut cells) = (Lists::default(), Vec::new());
        for texts in all {
            let mut whole = Vector::ZERO;
            let parts: [_; N] = array::from_fn(|at| {
                let (mut own, mut sum) = (Vec::new(), Vector::ZERO);
                tokens::words(texts[at].as_ref()).for_each(|word| own.extend(tokens.cut(&word)));
                own.truncate(MOST_TOKENS);
                own.iter().for_each(|&token| sum.add(&tokens.vector(token), 1.0));
                let scale = weights[at] * sum.scale_to_unit();
                whole.add(&sum, scale);
                (scale, own)
            });
            let has_tokens = parts.iter().any(|(_, own)| !own.is_empty());
            for ((scale, own), part) in parts.into_iter().zip(1..).filter(|_| has_tokens) {
                cells.push(U16::new((scale * whole.scale_to_unit() * SCALE_STEPS + 0.5) as u16));
                let count = (part < N).then_some(own.len());
                cells.extend(count.into_iter().chain(own).map(|cell| U16::new(cell as u16)));
            }
            sums.push(cells.drain(..));
        }
        Sums { cells: sums, parts: N as u32 }
    }

    pub fn count(&self) -> usize {
        self.cells.count()
    }

    pub fn only(&self, sums: &[usize]) -> Sums {
        let mut cells = Lists::default();
        sums.iter().for_each(|&sum| cells.push(self.cells.get(sum).iter().copied()));
        Sums { cells, parts: self.parts }
    }

    /// It follows from the sizes of the parts. Sums of one shape take the same branches.
    pub fn shape(&self, sum: usize) -> i64 {
        let mut shape = 0;
        self.for_each_part(sum, |_, own| shape = shape * MOST_TOKENS + own.len());
        shape as i64
    }

    #[inline]
    pub fn has_tokens(&self, sum: usize) -> bool {
        !self.cells.span(sum).is_empty()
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
        let mut rest = self.cells.get(sum);
        for part in 1..self.parts + 1 {
            let (scale, own);
            (scale, (own, rest)) = match rest {
                [first, count, later @ ..] if part < self.parts => {
                    (first, later.split_at(count.get().into()))
                }
                [first, later @ ..] => (first, (later, &[][..])),
                [] => return,
            };
            visit(f32::from(scale.get()) / SCALE_STEPS, own);
        }
    }
}
