//! A score is a sum of pieces of evidence, each times its weight. `src/fit` finds the weights.

use std::{borrow::Borrow, fmt, marker::PhantomData, ops::Index};

/// One of the things that speak for an answer or against it. [`evidence`] declares a set of them.
pub trait Piece: Copy + fmt::Debug + Send + Sync + 'static {
    /// Each piece, and a guess at its weight. A fit keeps near that where it has few examples.
    const GUESSES: &[(Self, f32)];

    /// Among the `GUESSES`.
    fn place(self) -> usize;
}

/// Declares the enum `Evidence`, from its pieces and their guesses.
macro_rules! evidence {
    ($($(#[$about:meta])* $piece:ident = $guess:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Evidence { $($(#[$about])* $piece),+ }

        impl $crate::weights::Piece for Evidence {
            const GUESSES: &[(Evidence, f32)] = &[$((Evidence::$piece, $guess)),+];

            #[inline]
            fn place(self) -> usize {
                self as usize
            }
        }

        /// How much there is of one piece.
        pub type Amount = (Evidence, f32);
        pub type Weights = $crate::weights::Weights<Evidence>;
    };
}
pub(crate) use evidence;

pub struct Weights<P> {
    /// One for each piece, in their order.
    pub all: Vec<f32>,
    of: PhantomData<P>,
}

impl<P: Piece> Weights<P> {
    pub fn new(all: Vec<f32>) -> Weights<P> {
        Weights { all, of: PhantomData }
    }

    pub fn guessed() -> Weights<P> {
        Weights::parse("")
    }

    /// A piece that `text` lacks has its guess, so that a new one can be fitted.
    pub fn parse(text: &str) -> Weights<P> {
        let weight = |&(piece, guess): &(P, f32)| {
            let name = format!("{piece:?}\t");
            let own = text.lines().find_map(|line| line.strip_prefix(&name));
            own.map_or(guess, |own| own.parse().expect("a weight"))
        };
        Weights::new(P::GUESSES.iter().map(weight).collect())
    }

    #[inline]
    pub fn sum(&self, amounts: impl IntoIterator<Item: Borrow<(P, f32)>>) -> f32 {
        amounts
            .into_iter()
            .map(|own| *own.borrow())
            .map(|(piece, amount)| self[piece] * amount)
            .sum()
    }
}

impl<P: Piece> Index<P> for Weights<P> {
    type Output = f32;

    #[inline]
    fn index(&self, piece: P) -> &f32 {
        &self.all[piece.place()]
    }
}

/// As their file has them.
impl<P: Piece> fmt::Display for Weights<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# Made by the tool in src/fit; docs/design.md says from what.")?;
        P::GUESSES.iter().try_for_each(|&(piece, _)| writeln!(f, "{piece:?}\t{:.3}", self[piece]))
    }
}
