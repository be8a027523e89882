//! How much likelier a word is after two than after one. `src/data/english.py` makes the text.

use zerocopy::little_endian::U16;

use super::{
    Cost,
    pairs::{PairRow, TENTH, find_row, listed, number},
};
use crate::table::{Bytes, Lists, Stored, stored};

/// The place of a pair among those that start triples.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Context(usize);

/// Bonuses are tenths of a logarithm.
#[derive(Default)]
pub struct Triples {
    /// By first word. Each item is a context.
    seconds: Lists<U16>,
    /// By context: its greatest bonus, and its third words.
    most_bonuses: Bytes,
    thirds: Lists<U16>,
    bonuses: Bytes,
}
stored!(Triples { seconds, most_bonuses, thirds, bonuses });

impl Triples {
    pub fn builtin() -> Triples {
        Triples::load(image!("triples"))
    }

    /// For the build script. `rows` has the row of each line, which is all but [`PairRow::RARE`].
    pub fn compile(text: &str, rows: &[PairRow]) -> Triples {
        let mut by_row = vec![Vec::new(); rows.len() + 1];
        for (line, first) in text.lines().zip(rows) {
            let mut second = 0;
            for (step, thirds) in line.split('\t').skip(1).filter_map(|own| own.split_once(' ')) {
                second += number(step) as usize;
                by_row[first.number()].push((rows[second], listed::<2>(thirds, rows)));
            }
        }
        let mut all = Triples::default();
        for mut contexts in by_row {
            contexts.sort_unstable();
            all.seconds.push(contexts.iter().map(|(second, _)| U16::new(second.0)));
            for (_, thirds) in contexts {
                let bonuses = thirds.iter().map(|&(_, [_, bonus])| bonus as u8);
                all.most_bonuses.to_mut().push(bonuses.clone().max().unwrap_or(0));
                all.thirds.push(thirds.iter().map(|(third, _)| U16::new(third.0)));
                all.bonuses.to_mut().extend(bonuses);
            }
        }
        all
    }

    #[inline]
    pub(super) fn context(&self, first: PairRow, second: PairRow) -> Option<Context> {
        find_row(self.seconds.items(), self.seconds.span(first.number()), second).map(Context)
    }

    /// What is taken off the cost of `third`.
    #[inline]
    pub(super) fn bonus(&self, Context(context): Context, third: PairRow) -> Cost {
        let found = find_row(self.thirds.items(), self.thirds.span(context), third);
        found.map_or(0, |triple| Cost::from(self.bonuses[triple]) * TENTH)
    }

    #[inline]
    pub(super) fn most_bonus(&self, Context(context): Context) -> Cost {
        Cost::from(self.most_bonuses[context]) * TENTH
    }
}
