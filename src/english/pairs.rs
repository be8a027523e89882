//! How much likelier one word is after another than anywhere. `src/data/english.py` makes the text.

use std::collections::HashMap;

use zerocopy::little_endian::U16;

use super::{Cost, TENFOLD, Vocabulary};
use crate::table::{Array, Numbers, Packed, Stored, stored};

/// A word's place among those that have pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Row(u16);

/// Gains are tenths of a logarithm.
pub struct Pairs {
    /// For each 32 words of the vocabulary: a bit for each that has a row, and the first such row.
    marks: Numbers,
    first_rows: Numbers,
    /// By row: where its followers start, its gain before any other word, and its class.
    starts: Packed,
    back_offs: Array<i8>,
    classes: Array<u8>,
    /// The rows that follow, in order, and how far their gains are above the least.
    followers: Array<U16>,
    gains: Packed,
    /// For the pairs that are not listed, by the two classes.
    class_gains: Array<i8>,
    class_count: u32,
}
stored!(Pairs {
    marks,
    first_rows,
    starts,
    back_offs,
    classes,
    followers,
    gains,
    class_gains,
    class_count
});

impl Row {
    pub const START: Row = Row(0);
    pub const END: Row = Row(1);
    /// For all the words that have none of their own.
    pub const RARE: Row = Row(2);

    #[inline]
    pub fn number(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn cost_of_gain(self, gain: Cost) -> Cost {
        // The pairs are of whole utterances, whose openings ("yeah", "and") a phrase need not have.
        -gain * (TENFOLD / if self == Row::START { 20 } else { 10 })
    }
}

const LEAST_GAIN: Cost = -64;
/// The class of the words that are in no cluster.
const UNCLUSTERED: u8 = 2;

impl Pairs {
    pub fn builtin() -> Pairs {
        Pairs::load(image!("pairs"))
    }

    /// For the build script.
    pub fn compile(vocabulary: &Vocabulary, pairs: &str, classes: &str) -> Pairs {
        let number = |text: &str| text.parse::<i32>().expect("a number");
        let rare = format!("\t{UNCLUSTERED}\t0\t");
        let mut rows: Vec<(usize, Vec<&str>)> =
            pairs.lines().map(|line| line.split('\t').collect()).enumerate().collect();
        let word = |row: &[&str]| {
            vocabulary.find(row[0].as_bytes(), &mut Vec::new()).expect("a word").number
        };
        rows[2..].sort_by_cached_key(|(_, row)| word(row));
        rows.insert(2, (usize::MAX, rare.split('\t').collect()));
        let row_of_line: HashMap<usize, u16> =
            rows.iter().map(|&(line, _)| line).zip(0..=u16::MAX).collect();

        let mut marks = vec![0u32; vocabulary.size().div_ceil(32)];
        rows[3..]
            .iter()
            .map(|(_, row)| word(row))
            .for_each(|word| marks[word / 32] |= 1 << (word % 32));
        let first_rows = marks
            .iter()
            .scan(3, |next, marks| Some(std::mem::replace(next, *next + marks.count_ones())));
        let (mut starts, mut all) = (vec![0], Vec::new());
        for (_, row) in &rows {
            let (numbers, start, mut line) =
                (Vec::from_iter(row[3].split_terminator(' ').map(number)), all.len(), 0);
            for pair in numbers.chunks(2) {
                line += pair[0] as usize;
                all.push((row_of_line[&line], Cost::from(pair[1])));
            }
            all[start..].sort_unstable();
            starts.push(all.len());
        }
        Pairs {
            first_rows: first_rows.collect(),
            marks: marks.into_iter().collect(),
            starts: starts.into_iter().collect(),
            back_offs: rows.iter().map(|(_, row)| number(row[2]) as i8).collect(),
            classes: rows.iter().map(|(_, row)| number(row[1]) as u8).collect(),
            followers: all.iter().map(|&(row, _)| U16::new(row)).collect(),
            gains: all
                .iter()
                .map(|&(_, gain)| usize::try_from(gain - LEAST_GAIN).expect("no gain is less"))
                .collect(),
            class_gains: classes.split_whitespace().map(|gain| number(gain) as i8).collect(),
            class_count: classes.lines().count() as u32,
        }
    }

    /// `word` is a number in the vocabulary.
    pub(super) fn row(&self, word: usize) -> Row {
        let (marks, bit) = (self.marks.get(word / 32), 1 << (word % 32));
        match marks & bit {
            0 => Row::RARE,
            _ => Row((self.first_rows.get(word / 32) + (marks & (bit - 1)).count_ones()) as u16),
        }
    }

    /// What is added to the second word's own cost.
    #[inline]
    pub(super) fn cost(&self, first: Row, second: Row) -> Cost {
        let listed = self.starts.stretch(first.number());
        match self.followers[listed.clone()].binary_search_by_key(&second.0, |row| row.get()) {
            Ok(found) => first.cost_of_gain(self.gain(listed.start + found)),
            Err(_) => self.unlisted_cost(first, self.class(second)),
        }
    }

    /// The same, for a word of that `class` that is not listed after `first`.
    #[inline]
    pub(super) fn unlisted_cost(&self, first: Row, class: u8) -> Cost {
        let classes =
            usize::from(self.class(first)) * self.class_count as usize + usize::from(class);
        let gains = [self.back_offs[first.number()], self.class_gains[classes]];
        first.cost_of_gain(Cost::from(gains[0]) + Cost::from(gains[1]))
    }

    #[inline]
    pub(super) fn listed_after(&self, first: Row) -> impl ExactSizeIterator<Item = (Row, Cost)> {
        let listed = self.starts.stretch(first.number());
        let pairs = self.followers[listed.clone()].iter().zip(listed);
        pairs.map(move |(row, at)| (Row(row.get()), first.cost_of_gain(self.gain(at))))
    }

    #[inline]
    fn gain(&self, pair: usize) -> Cost {
        LEAST_GAIN + self.gains.get(pair) as Cost
    }

    #[inline]
    pub(super) fn class(&self, row: Row) -> u8 {
        self.classes[row.number()]
    }

    pub(super) fn row_count(&self) -> usize {
        self.classes.len()
    }
}
