//! A pattern as the parser leaves it.

use super::class::Class;
use crate::letters::{Folding, count};

/// A variable: A to Z, and then one for the letters that each scramble stands for.
pub type Variable = usize;
/// A bit for each variable.
pub type Variables = u64;

pub const NAMED: usize = 26;
/// No word is as long, and sums of many such lengths do not overflow.
pub const ANY_LENGTH: usize = 1 << 21;

/// In letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lengths {
    pub min: usize,
    pub max: usize,
}

#[derive(Clone)]
pub struct Pattern {
    pub folding: Folding,
    pub terms: Vec<Term>,
    /// What is known of each variable's length, whatever the others are.
    pub lengths: Vec<Lengths>,
    pub constraints: Vec<Constraint>,
}

#[derive(Clone)]
pub struct Term {
    pub items: Vec<Item>,
    pub lengths: Lengths,
}

#[derive(Clone)]
pub enum Item {
    /// Folded, with their number.
    Letters(Vec<u8>, usize),
    One(Class),
    Star,
    Break,
    Variable {
        variable: Variable,
        is_reversed: bool,
    },
}

#[derive(Clone)]
pub enum Constraint {
    /// Of these variables together. One may be there twice.
    Length(Vec<Variable>, Lengths),
    Different(Vec<Variable>),
    Shape(Variable, Term),
    Scramble(Scramble),
}

/// The end of a term is bound to `rest`, and compared with the rest of this once that is known.
/// So it does not matter which term gives the variables, nor when.
#[derive(Clone)]
pub struct Scramble {
    pub rest: Variable,
    pub letters: Vec<u8>,
    pub blanks: usize,
    pub has_star: bool,
    pub variables: Vec<Variable>,
}

impl Lengths {
    pub const ANY: Lengths = Lengths { min: 0, max: ANY_LENGTH };

    pub fn exactly(length: usize) -> Lengths {
        Lengths { min: length, max: length }
    }

    #[inline]
    pub fn contains(self, length: usize) -> bool {
        self.min <= length && length <= self.max
    }

    #[inline]
    pub fn and(self, other: Lengths) -> Lengths {
        Lengths { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    #[inline]
    pub fn plus(self, other: Lengths) -> Lengths {
        Lengths { min: self.min + other.min, max: self.max + other.max }
    }

    /// The lengths that, taken `times` over, leave room for `others` within these.
    #[inline]
    pub fn less(self, others: Lengths, times: usize) -> Lengths {
        let (min, Some(max)) =
            (self.min.saturating_sub(others.max), self.max.checked_sub(others.min))
        else {
            return Lengths { min: 1, max: 0 };
        };
        if times == 1 {
            Lengths { min, max }
        } else {
            Lengths { min: min.div_ceil(times), max: max / times }
        }
    }
}

pub fn set_of<'a>(variables: impl IntoIterator<Item = &'a Variable>) -> Variables {
    variables.into_iter().fold(0, |set, variable| set | 1 << variable)
}

pub fn members(mut set: Variables) -> impl Iterator<Item = Variable> + Clone {
    std::iter::from_fn(move || {
        let next = (set != 0).then(|| set.trailing_zeros() as Variable);
        set &= set.wrapping_sub(1);
        next
    })
}

impl Item {
    #[inline]
    pub fn variable(&self) -> Option<&Variable> {
        if let Item::Variable { variable, .. } = self { Some(variable) } else { None }
    }

    /// `of_variable` says how long a variable is.
    #[inline]
    pub fn lengths(&self, of_variable: impl FnOnce(Variable) -> Lengths) -> Lengths {
        match *self {
            Item::Letters(_, count) => Lengths::exactly(count),
            Item::One(_) => Lengths::exactly(1),
            Item::Star => Lengths::ANY,
            Item::Break => Lengths::exactly(0),
            Item::Variable { variable, .. } => of_variable(variable),
        }
    }
}

impl Term {
    pub fn variables(&self) -> Variables {
        set_of(self.items.iter().filter_map(Item::variable))
    }

    pub fn break_count(&self) -> usize {
        self.items.iter().filter(|item| matches!(item, Item::Break)).count()
    }
}

impl Scramble {
    /// Without its variables.
    pub fn fixed_lengths(&self) -> Lengths {
        let known = Lengths::exactly(count(&self.letters) + self.blanks);
        if self.has_star { known.plus(Lengths::ANY) } else { known }
    }
}

impl Constraint {
    pub fn variables(&self) -> Variables {
        match self {
            Constraint::Length(variables, _) | Constraint::Different(variables) => {
                set_of(variables)
            }
            Constraint::Shape(variable, _) => 1 << variable,
            Constraint::Scramble(scramble) => set_of(&scramble.variables) | 1 << scramble.rest,
        }
    }
}

impl Pattern {
    pub fn term_count(&self) -> usize {
        self.terms.len()
    }

    /// For a first term whose breaks have been checked already.
    pub fn without_first_breaks(mut self) -> Pattern {
        self.terms[0].items.retain(|item| !matches!(item, Item::Break));
        self
    }

    pub(super) fn scrambles(&self) -> impl Iterator<Item = &Scramble> {
        self.constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Scramble(scramble) => Some(scramble),
            _ => None,
        })
    }
}
