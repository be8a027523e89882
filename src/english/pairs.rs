//! How much likelier one word is after another than anywhere. `src/data/english.py` makes the text.

use std::ops::Range;

use zerocopy::little_endian::U16;

use super::{Cost, TENFOLD, Vocabulary};
use crate::table::{Array, Numbers, Stored, stored};

/// A word's place among those that have pairs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PairRow(pub(super) u16);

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
    /// What any third word gains after each pair. It makes room for the bonuses of the triples.
    pair_back_offs: Array<i8>,
    /// For the pairs that are not listed, by the two classes.
    class_gains: Array<i8>,
    class_count: u32,
}
stored!(Pairs {
    rows,
    starts,
    back_offs,
    classes,
    followers,
    gains,
    pair_back_offs,
    class_gains,
    class_count
});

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
        -gain * if self == PairRow::START { TENTH / 2 } else { TENTH }
    }
}

/// The class of the words that are in no cluster.
const UNCLUSTERED: u8 = 2;
/// The cost of a gain of one.
pub(super) const TENTH: Cost = TENFOLD / 10;

impl Pairs {
    pub fn builtin() -> Pairs {
        Pairs::load(image!("pairs"))
    }

    /// For the build script. It also gives the row of each line of `pairs`.
    pub fn compile(vocabulary: &Vocabulary, pairs: &str, classes: &str) -> (Pairs, Vec<PairRow>) {
        let rare = format!("\t{UNCLUSTERED}\t0\t");
        let mut rows: Vec<(usize, Vec<&str>)> =
            pairs.lines().map(|line| line.split('\t').collect()).enumerate().collect();
        let word = |row: &[&str]| {
            vocabulary.find(row[0].as_bytes(), &mut Vec::new()).expect("a word").number
        };
        let mut row_of_line = vec![PairRow::RARE; rows.len()];
        rows[2..].sort_by_cached_key(|(_, row)| word(row));
        rows.insert(2, (usize::MAX, rare.split('\t').collect()));
        let mut rows_of_words = vec![U16::new(PairRow::RARE.0); vocabulary.size()];
        for ((line, row), number) in rows.iter().zip(0..=u16::MAX) {
            row_of_line.get_mut(*line).into_iter().for_each(|own| *own = PairRow(number));
            if number > PairRow::RARE.0 {
                rows_of_words[word(row)] = U16::new(number);
            }
        }
        let (mut starts, mut all) = (vec![0], Vec::new());
        for (_, row) in &rows {
            all.extend(listed::<3>(row[3], &row_of_line));
            starts.push(all.len() as u32);
        }
        let pairs = Pairs {
            rows: rows_of_words.into(),
            starts: starts.into_iter().collect(),
            back_offs: rows.iter().map(|(_, row)| number(row[2]) as i8).collect(),
            classes: rows.iter().map(|(_, row)| number(row[1]) as u8).collect(),
            followers: all.iter().map(|&(row, _)| U16::new(row.0)).collect(),
            gains: all.iter().map(|&(_, [_, gain, _])| gain as i8).collect(),
            pair_back_offs: all.iter().map(|&(_, [.., back_off])| back_off as i8).collect(),
            class_gains: classes.split_whitespace().map(|gain| number(gain) as i8).collect(),
            class_count: classes.lines().count() as u32,
        };
        (pairs, row_of_line)
    }

    /// `word` is a number in the vocabulary.
    pub(super) fn row(&self, word: usize) -> PairRow {
        PairRow(self.rows[word].get())
    }

    /// What is added to the second word's own cost, if no triples are to count.
    #[inline]
    pub(super) fn cost(&self, first: PairRow, second: PairRow) -> Cost {
        match self.find(first, second) {
            Some(pair) => first.cost_of_gain(self.gains[pair].into()),
            None => self.unlisted_cost(first, self.class(second)),
        }
    }

    /// The same with the pair's back-off, for a phrase in which triples count.
    #[inline]
    pub(super) fn backed_off_cost(&self, first: PairRow, second: PairRow) -> Cost {
        match self.find(first, second) {
            Some(pair) => self.listed_cost(first, pair),
            None => self.unlisted_cost(first, self.class(second)),
        }
    }

    /// Either of those, for a word of that `class` that is not listed after `first`.
    #[inline]
    pub(super) fn unlisted_cost(&self, first: PairRow, class: u8) -> Cost {
        let classes =
            usize::from(self.class(first)) * self.class_count as usize + usize::from(class);
        let gains = [self.back_offs[first.number()], self.class_gains[classes]];
        first.cost_of_gain(Cost::from(gains[0]) + Cost::from(gains[1]))
    }

    /// Each follower, with its backed-off cost.
    #[inline]
    pub(super) fn listed_after(
        &self,
        first: PairRow,
    ) -> impl ExactSizeIterator<Item = (PairRow, Cost)> {
        let listed = self.starts.stretch(first.number());
        let pairs = self.followers[listed.clone()].iter().zip(listed);
        pairs.map(move |(row, at)| (PairRow(row.get()), self.listed_cost(first, at)))
    }

    #[inline]
    fn find(&self, first: PairRow, second: PairRow) -> Option<usize> {
        find_row(&self.followers, self.starts.stretch(first.number()), second)
    }

    #[inline]
    fn listed_cost(&self, first: PairRow, pair: usize) -> Cost {
        first.cost_of_gain(self.gains[pair].into()) - Cost::from(self.pair_back_offs[pair]) * TENTH
    }

    #[inline]
    pub(super) fn class(&self, row: PairRow) -> u8 {
        self.classes[row.number()]
    }

    pub(super) fn row_count(&self) -> usize {
        self.classes.len()
    }
}

/// The place of `row` within a sorted `stretch` of `rows`.
#[inline]
pub(super) fn find_row(rows: &[U16], stretch: Range<usize>, row: PairRow) -> Option<usize> {
    let found = rows[stretch.clone()].binary_search_by_key(&row.0, |own| own.get());
    found.ok().map(|at| stretch.start + at)
}

pub(super) fn number(text: &str) -> i32 {
    text.parse().expect("a number")
}

/// Reads words of `N` numbers each, of which the first is the step to its line. Sorts them by row.
pub(super) fn listed<const N: usize>(text: &str, rows: &[PairRow]) -> Vec<(PairRow, [i32; N])> {
    let (numbers, mut line) = (Vec::from_iter(text.split_terminator(' ').map(number)), 0);
    let mut words = Vec::from_iter(numbers.as_chunks().0.iter().map(|&own: &[i32; N]| {
        line += own[0] as usize;
        (rows[line], own)
    }));
    words.sort_unstable();
    words
}
