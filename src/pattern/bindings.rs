//! The letters that the variables stand for, at one point of a search.

use super::syntax::{Lengths, Pattern, Scramble, Variable, Variables, members};
use crate::{
    budget::Budget,
    error::Result,
    letters::{count, letters, reverse},
    table::{Lines, hash},
};

/// To try a letter or a word.
const STEPS_PER_TRY: u64 = 16;

pub struct Bindings {
    pub bound: Variables,
    /// Each variable's folded letters, and their number.
    values: Vec<(Vec<u8>, usize)>,
    pub budget: Budget,
    buffer: Vec<u8>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        let advice = "give variables lengths, let the terms share them, or use a smaller list";
        Bindings { bound: 0, values: Vec::new(), budget: Budget::new(advice), buffer: Vec::new() }
    }
}

impl Bindings {
    #[inline]
    pub fn spend(&mut self, tries: usize) -> Result {
        self.budget.spend(tries, STEPS_PER_TRY)
    }

    /// Leaves all of a pattern's variables free, for the next line.
    #[inline]
    pub fn reset(&mut self, pattern: &Pattern) {
        self.bound = 0;
        self.budget.renew();
        if self.values.is_empty() {
            self.values.resize(pattern.lengths.len(), Default::default());
        }
    }

    #[inline]
    pub fn has(&self, variable: Variable) -> bool {
        self.bound >> variable & 1 == 1
    }

    #[inline]
    pub fn value(&self, variable: Variable) -> &[u8] {
        &self.values[variable].0
    }

    /// Its length if it is bound, and otherwise those that it may have.
    #[inline]
    pub fn lengths(&self, variable: Variable, pattern: &Pattern) -> Lengths {
        if self.has(variable) {
            Lengths::exactly(self.values[variable].1)
        } else {
            pattern.lengths[variable]
        }
    }

    #[inline]
    pub fn bind(&mut self, variable: Variable, text: &[u8], length: usize, is_reversed: bool) {
        let value = &mut self.values[variable];
        value.0.clear();
        append(text, is_reversed, &mut value.0);
        value.1 = length;
        self.bound |= 1 << variable;
    }

    /// Whether `text` is a bound variable's value, or that value reversed.
    #[inline]
    pub fn is(&mut self, variable: Variable, is_reversed: bool, text: &[u8]) -> bool {
        let value = &self.values[variable].0;
        if !is_reversed {
            return value == text;
        }
        self.buffer.clear();
        reverse(value, &mut self.buffer);
        self.buffer == text
    }

    #[inline]
    pub fn hash_of(&self, variables: Variables) -> u64 {
        members(variables)
            .fold(0, |all: u64, variable| all.rotate_left(17) ^ hash(self.value(variable)))
    }

    /// Appends the values of the bound variables, a line each.
    #[inline]
    pub fn save(&self, lines: &mut Lines) {
        members(self.bound).for_each(|variable| lines.push(self.value(variable)));
    }

    /// Binds just `variables`, to the values that start at line `first`.
    #[inline]
    pub fn restore(&mut self, variables: Variables, lines: &Lines, first: usize) {
        self.bound = 0;
        for (variable, line) in members(variables).zip(first..) {
            self.bind(variable, lines.get(line), count(lines.get(line)), false);
        }
    }

    /// The letters of a scramble that are known so far.
    pub fn known_letters<'a>(&'a self, scramble: &'a Scramble) -> impl Iterator<Item = &'a [u8]> {
        let bound = scramble.variables.iter().filter(|&&variable| self.has(variable));
        bound.map(|&variable| self.value(variable)).chain([&scramble.letters[..]]).flat_map(letters)
    }

    /// Replaces `left` with the letters of a scramble's bound rest that are not accounted for.
    /// `None` if the rest lacks a letter that it needs.
    pub fn unaccounted(&self, scramble: &Scramble, left: &mut Vec<u8>) -> Option<()> {
        self.value(scramble.rest).clone_into(left);
        for wanted in self.known_letters(scramble) {
            let mut start = 0;
            letters(left).find(|letter| {
                *letter == wanted || {
                    start += letter.len();
                    false
                }
            })?;
            left.drain(start..start + wanted.len());
        }
        Some(())
    }

    /// Whether a scramble can still hold, as far as its variables are bound.
    pub fn allows(&mut self, scramble: &Scramble, pattern: &Pattern) -> Result<bool> {
        if !self.has(scramble.rest) {
            return Ok(true);
        }
        let fixed = scramble.fixed_lengths();
        let total = scramble
            .variables
            .iter()
            .fold(fixed, |sum, &variable| sum.plus(self.lengths(variable, pattern)));
        let (length, mut left) = (self.values[scramble.rest].1, std::mem::take(&mut self.buffer));
        let fits = total.contains(length) && self.unaccounted(scramble, &mut left).is_some();
        self.buffer = left;
        self.spend(length * total.min.min(length) / 16).map(|()| fits)
    }
}

#[inline]
pub fn append(text: &[u8], is_reversed: bool, out: &mut Vec<u8>) {
    if is_reversed { reverse(text, out) } else { out.extend_from_slice(text) }
}
