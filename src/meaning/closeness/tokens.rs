//! Tokens, which are common words and the pieces of rare ones, and the vector of each.

use std::{array, iter};

use bstr::ByteSlice;
use zerocopy::little_endian::F32;

use super::products::{self, DIMENSIONS, Packed};
use crate::{
    letters::{Folding, is_mark},
    table::{Array, Index, Lines, stored},
};

/// A token that goes on with a word starts with this.
const CONTINUES: u8 = b'#';
const LONGEST: usize = 24;
/// A digit from 0 to 15 stands for itself less this, times its token's scale.
const MIDDLE: f32 = 7.5;

pub type Token = usize;

pub struct Tokens {
    names: Lines,
    index: Index,
    rows: Array<Packed>,
    scales: Array<F32>,
}
stored!(Tokens { names, index, rows, scales });

impl Tokens {
    /// Each line has a token, its scale, and a hexadecimal digit for each dimension.
    pub fn compile(table: &str) -> Tokens {
        let lines = || table.lines().map(|line| Vec::from_iter(line.split('\t')));
        let row = |digits: &str| -> Packed {
            let digit = |at: usize| u8::from_str_radix(&digits[at..=at], 16).expect("a digit");
            array::from_fn(|at| digit(2 * at) | digit(2 * at + 1) << 4)
        };
        let names: Lines = lines().map(|line| line[0]).collect();
        Tokens {
            index: Index::of(&names),
            names,
            rows: lines().map(|line| row(line[2])).collect(),
            scales: lines().map(|line| F32::new(line[1].parse().expect("a scale"))).collect(),
        }
    }

    /// The tokens of a folded word, each the longest that fits. They end at a letter of another
    /// alphabet.
    pub fn cut(&self, word: &[u8]) -> impl Iterator<Item = Token> {
        let (mut start, mut name) = (0, [CONTINUES; 1 + LONGEST]);
        iter::from_fn(move || {
            let rest = &word[start..word.len().min(start + LONGEST)];
            name[1..=rest.len()].copy_from_slice(rest);
            let find = |length| {
                self.index.find(&self.names, &name[usize::from(start == 0)..=length]).next()
            };
            let (length, token) =
                (1..=rest.len()).rev().find_map(|length| Some((length, find(length)?)))?;
            start += length;
            Some(token)
        })
    }

    /// Whether a folded word has several tokens.
    pub fn is_in_pieces(&self, word: &[u8]) -> bool {
        word.len() > 1 && word.is_ascii() && self.index.find(&self.names, word).next().is_none()
    }

    pub fn vector(&self, token: Token) -> Vector {
        let (mut vector, scale) = (Vector::ZERO, self.scales[token].get());
        for (pair, byte) in vector.0.as_chunks_mut().0.iter_mut().zip(self.rows[token]) {
            *pair = [byte & 15, byte >> 4].map(|digit| (f32::from(digit) - MIDDLE) * scale);
        }
        vector
    }

    /// The product of each token's vector with a `unit` one. They are worked out in whole numbers,
    /// so that every CPU gets the same.
    pub fn products(&self, unit: &Vector) -> Vec<f32> {
        const ONE: f32 = 16_384.0;
        let factors = unit.0.map(|value| (value * ONE) as i16);
        let middle = MIDDLE * factors.iter().map(|&factor| f32::from(factor)).sum::<f32>();
        let whole = products::with_each(&factors, &self.rows).into_iter().zip(self.scales.iter());
        whole.map(|(sum, scale)| (sum as f32 - middle) * scale.get() / ONE).collect()
    }
}

/// The runs of letters and digits, folded.
pub fn words(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let runs = text.fields_with(|c| !c.is_alphanumeric() && !is_mark(c));
    runs.map(|word| Folding::STANDARD.fold(word))
}

#[derive(Clone)]
pub struct Vector([f32; DIMENSIONS]);

impl Vector {
    pub const ZERO: Vector = Vector([0.0; DIMENSIONS]);

    pub fn add(&mut self, other: &Vector, weight: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += weight * other);
    }

    pub fn dot(&self, other: &Vector) -> f32 {
        self.0.iter().zip(&other.0).map(|(own, other)| own * other).sum()
    }

    /// What gives it unit length, or 0 if it has no direction.
    pub fn scale_to_unit(&self) -> f32 {
        let length = self.dot(self).sqrt();
        if length > 0.0 { 1.0 / length } else { 0.0 }
    }

    pub fn unit(self) -> Vector {
        let scale = self.scale_to_unit();
        Vector(self.0.map(|value| value * scale))
    }
}
