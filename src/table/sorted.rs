//! Strings in order, each kept as what it adds to the one before.

use std::{
    array,
    ops::{ControlFlow, Range},
};

use zerocopy::little_endian::U64;

use super::{Array, Bytes, Numbers, Packed, lines::append_short, stored};

/// The first string of each page is whole, so that reading can start there.
const PAGE: usize = 16;

/// No string may hold a zero.
pub struct SortedStrings {
    /// How many bytes each shares with the one before, and how many it adds.
    shared: Packed,
    added: Packed,
    rests: Bytes,
    /// Where each page starts in `rests`.
    pages: Numbers,
    /// As at the top of a printed page, so that a search reads few rows.
    guide_words: Array<U64>,
}
stored!(SortedStrings { shared, added, rests, pages, guide_words });

impl SortedStrings {
    pub fn new(sorted: &[&[u8]]) -> SortedStrings {
        let (mut shared, mut added, mut rests, mut pages) =
            <(Vec<_>, Vec<_>, Vec<_>, Numbers)>::default();
        for page in sorted.chunks(PAGE) {
            pages.push(rests.len() as u32);
            for (before, string) in [&b""[..]].iter().chain(page).zip(page) {
                let length = common_length(before, string);
                rests.extend_from_slice(&string[length..]);
                shared.push(length);
                added.push(string.len() - length);
            }
        }
        SortedStrings {
            shared: shared.into_iter().collect(),
            added: added.into_iter().collect(),
            rests: rests.into(),
            pages,
            guide_words: sorted.iter().step_by(PAGE).map(|top| guide_word(top).into()).collect(),
        }
    }

    /// Visits the strings from `least` on, with their rows. The visitor may raise `least` above
    /// the string, and says whether it has.
    #[inline]
    pub fn walk(
        &self,
        least: &mut Vec<u8>,
        mut visit: impl FnMut(usize, &[u8], &mut Vec<u8>) -> ControlFlow<(), bool>,
    ) {
        let (mut string, mut row, mut is_short) = (Vec::with_capacity(64), 0, true);
        // How many bytes the last string that fell short has in common with `least`.
        let mut alike = 0;
        while row < self.shared.len() {
            if is_short && row % PAGE == 0 {
                row = PAGE * self.last_page_before(least, row / PAGE);
            }
            let page = row..self.shared.len().min(row + PAGE);
            let mut end = self.top(row / PAGE).start;
            for row in page.clone() {
                let (shared, rest) = (self.shared.get(row), end..end + self.added.get(row));
                end = rest.end;
                if is_short {
                    // It falls short where the last one did, if it shares that byte.
                    if shared > alike {
                        continue;
                    }
                    let (own, wanted) = (&self.rests[rest.clone()], &least[shared..]);
                    let common = common_length(own, wanted);
                    alike = shared + common;
                    if own.get(common) < wanted.get(common) {
                        continue;
                    }
                    least[..shared].clone_into(&mut string);
                }
                string.truncate(shared);
                append_short(&self.rests, rest, &mut string);
                match visit(row, &string, least) {
                    ControlFlow::Continue(false) => is_short = false,
                    ControlFlow::Continue(true) => {
                        (is_short, alike) = (true, common_length(&string, least))
                    }
                    ControlFlow::Break(()) => return,
                }
            }
            row = page.end;
        }
    }

    #[inline]
    fn top(&self, page: usize) -> Range<usize> {
        let start = self.pages.get(page) as usize;
        start..start + self.added.get(page * PAGE)
    }

    /// The last page whose top is less than `string`, but none before `first`.
    fn last_page_before(&self, string: &[u8], first: usize) -> usize {
        let own = guide_word(string);
        let tied = first + self.guide_words[first..].partition_point(|top| top.get() < own);
        let (mut low, mut high) = (tied, tied);
        if self.guide_words.get(tied).is_some_and(|top| top.get() == own) {
            high += self.guide_words[tied..].partition_point(|top| top.get() == own);
        }
        while low < high {
            let middle = low.midpoint(high);
            let is_before = &self.rests[self.top(middle)] < string;
            (low, high) = if is_before { (middle + 1, high) } else { (low, middle) };
        }
        low.saturating_sub(1).max(first)
    }
}

#[inline]
pub(super) fn common_length(first: &[u8], second: &[u8]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

/// A string's first bytes, as a number that sorts as they do.
fn guide_word(string: &[u8]) -> u64 {
    u64::from_be_bytes(array::from_fn(|at| string.get(at).copied().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_walk_meets_all_from_its_least_on(
            mut all in vec("(longstart)?[ab]{0,5}", 0..200),
            mut leasts in ["(longstart)?[ab]{0,5}", "(longstart)?[ab]{0,5}"],
        ) {
            all.sort();
            leasts.sort();
            let [first, second] = leasts.map(String::into_bytes);
            let all = Vec::from_iter(all.iter().map(String::as_bytes));
            let mut met = Vec::new();
            SortedStrings::new(&all).walk(&mut first.clone(), |row, string, least| {
                assert_eq!(string, all[row]);
                met.push(row);
                let raises = *string < *second;
                if raises {
                    least.clone_from(&second);
                }
                ControlFlow::Continue(raises)
            });
            let mut rows = (0..all.len()).filter(|&row| *all[row] >= *first);
            let expected = rows.next().into_iter().chain(rows.filter(|&row| *all[row] >= *second));
            prop_assert_eq!(met, Vec::from_iter(expected));
        }
    }
}
