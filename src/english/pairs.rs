//! How much likelier one word is after another than anywhere. `src/data/english.py` makes the text.

use std::collections::HashMap;

use zerocopy::little_endian::U16;

use super::{Cost, TENFOLD, Vocabulary};
use crate::table::{Array, Numbers, Stored, stored};

/// A word's place among those that have pairs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PairRow(u16);

/// Gains are tenths of a logarithm.
pub struct Pairs {
    /// By word of the vocabulary.
    rows: Array<U16>,
    /// By row: where its followers start, its gain before any other word, and its class.
    starts: Numbers,
    back_offs: Array<i8>,
    classes: Array<u8>,
    /// The rows that follow, in order, and their gains.
    followers: Array<U16>,
    gains: Array<i8>,
    /// For the pairs that are not listed, by the two classes.
    class_gains: Array<i8>,
    class_count: u32,
}
stored!(Pairs { rows, starts, back_offs, classes, followers, gains, class_gains, class_count });

impl PairRow {
    pub const START: PairRow = PairRow(0);
    pub const END: PairRow = PairRow(1);
    /// For all the words that have none of their own.
    pub const RARE: PairRow = PairRow(2);

    #[inline]
    pub fn number(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn cost_of_gain(self, gain: Cost) -> Cost {
        // The pairs are of whole utterances, whose openings ("yeah", "and") a phrase need not have.
        -gain * (TENFOLD / if self == PairRow::START { 20 } else { 10 })
    }
}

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

        let mut rows_of_words = vec![U16::new(PairRow::RARE.0); vocabulary.size()];
        for ((_, row), number) in rows.iter().zip(0..).skip(3) {
            rows_of_words[word(row)] = U16::new(number);
        }
        let (mut starts, mut all) = (vec![0], Vec::new());
        for (_, row) in &rows {
            let (numbers, start, mut line) =
                (Vec::from_iter(row[3].split_terminator(' ').map(number)), all.len(), 0);
            for pair in numbers.chunks(2) {
                line += pair[0] as usize;
                all.push((row_of_line[&line], pair[1] as i8));
            }
            all[start..].sort_unstable();
            starts.push(all.len() as u32);
        }
        Pairs {
            rows: rows_of_words.into(),
            starts: starts.into_iter().collect(),
            back_offs: rows.iter().map(|(_, row)| number(row[2]) as i8).collect(),
            classes: rows.iter().map(|(_, row)| number(row[1]) as u8).collect(),
            followers: all.iter().map(|&(row, _)| U16::new(row)).collect(),
            gains: all.iter().map(|&(_, gain)| gain).collect(),
            class_gains: classes.split_whitespace().map(|gain| number(gain) as i8).collect(),
            class_count: classes.lines().count() as u32,
        }
    }

    /// `word` is a number in the vocabulary.
    pub(super) fn row(&self, word: usize) -> PairRow {
        PairRow(self.rows[word].get())
    }

    /// What is added to the second word's own cost.
    #[inline]
    pub(super) fn cost(&self, first: PairRow, second: PairRow) -> Cost {
        let listed = self.starts.stretch(first.number());
        match self.followers[listed.clone()].binary_search_by_key(&second.0, |row| row.get()) {
            Ok(found) => first.cost_of_gain(self.gain(listed.start + found)),
            Err(_) => self.unlisted_cost(first, self.class(second)),
        }
    }

    /// The same, for a word of that `class` that is not listed after `first`.
    #[inline]
    pub(super) fn unlisted_cost(&self, first: PairRow, class: u8) -> Cost {
        let classes =
            usize::from(self.class(first)) * self.class_count as usize + usize::from(class);
        let gains = [self.back_offs[first.number()], self.class_gains[classes]];
        first.cost_of_gain(Cost::from(gains[0]) + Cost::from(gains[1]))
    }

    #[inline]
    pub(super) fn listed_after(
        &self,
        first: PairRow,
    ) -> impl ExactSizeIterator<Item = (PairRow, Cost)> {
        let listed = self.starts.stretch(first.number());
        let pairs = self.followers[listed.clone()].iter().zip(listed);
        pairs.map(move |(row, at)| (PairRow(row.get()), first.cost_of_gain(self.gain(at))))
    }

    #[inline]
    fn gain(&self, pair: usize) -> Cost {
        self.gains[pair].into()
    }

    #[inline]
    pub(super) fn class(&self, row: PairRow) -> u8 {
        self.classes[row.number()]
    }

    pub(super) fn row_count(&self) -> usize {
        self.classes.len()
    }
}
