//! Many short strings in one allocation.

use std::{hint::black_box, iter, mem, ops::Range};

use bstr::ByteSlice;
use memchr::memmem;

use super::{Bytes, Numbers, hash, numbers::Cell, scan, stored, stored::owned};
use crate::error::{Error, Result};

/// The most text that is held at once. It leaves `u32` offsets room for what folding adds.
const MOST_BYTES: usize = 1 << 30;
/// Nearly every word has fewer bytes.
const SHORT: usize = 32;

/// Strings that each end in a line feed, so that the arena is also a text file.
///
/// Blocks of input, dictionaries and their keys all take this shape, and pass from one to the
/// next with a `memcpy`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    text: Bytes,
    /// Where each line starts, and then the length of the text.
    starts: Numbers,
}
stored!(Lines { text, starts });

impl Default for Lines {
    fn default() -> Lines {
        Lines { text: Bytes::default(), starts: Numbers::zeros(1) }
    }
}

impl Lines {
    /// Adds some of `other`'s lines.
    #[inline]
    pub fn extend_from_rows(&mut self, other: &Lines, rows: impl ExactSizeIterator<Item = usize>) {
        let (own, starts) = self.parts_mut();
        let first = starts.len();
        starts.resize(first + rows.len(), Cell::ZERO);
        // As a local, the text's length stays in a register.
        let mut text = mem::take(own);
        for (end, row) in starts[first..].iter_mut().zip(rows) {
            other.append_line_to(row, &mut text);
            text.push(b'\n');
            *end = Cell::new(text.len() as u32);
        }
        *own = text;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// One line, without its line feed.
    #[inline(always)]
    pub fn get(&self, at: usize) -> &[u8] {
        &self.text[self.span(at)]
    }

    /// Where a line lies in [`Lines::text`].
    #[inline(always)]
    pub fn span(&self, at: usize) -> Range<usize> {
        let line = self.starts.stretch(at);
        line.start..line.end - 1
    }

    /// The size of the lines before this one.
    #[inline]
    pub fn start(&self, at: usize) -> u32 {
        self.starts.get(at)
    }

    /// Whether a line here is the same as one of `other`, without a call to `memcmp` if both are
    /// short.
    #[inline(always)]
    pub fn is_equal(&self, at: usize, other: &Lines, other_at: usize) -> bool {
        let chunk = |lines: &Lines, at| hash::chunk_within(&lines.text, lines.span(at));
        match (chunk(self, at), chunk(other, other_at)) {
            // No line holds a NUL, so the padding cannot hide a difference in length.
            (Some(first), Some(second)) => first == second,
            _ => self.get(at) == other.get(other_at),
        }
    }

    /// The last of the lines before `end` that is `line`, found by reading them all.
    pub fn last_equal(&self, line: &[u8], end: usize) -> Option<usize> {
        let text = &self.text[..self.starts.get(end) as usize];
        let (needle, mut last) = ([b"\n", line, b"\n"].concat(), None);
        let finder = memmem::Finder::new(&needle);
        // Two equal lines in a row share a line feed, so each search starts within the last match.
        while let Some(at) = finder.find(&text[last.unwrap_or(0)..]) {
            last = Some(last.unwrap_or(0) + at + 1);
        }
        let start = last.or(text.starts_with(&needle[1..]).then_some(0))?;
        Some(self.starts.cells().partition_point(|cell| (cell.get() as usize) < start))
    }

    /// All of the lines, with their line feeds.
    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// Each run of whole lines of ASCII, with their line feeds, and the other line that ends it.
    /// One loop over such a run saves a mispredicted branch a line.
    pub fn ascii_runs(&self) -> impl Iterator<Item = (&[u8], Option<&[u8]>)> {
        let mut rest = self.text();
        iter::from_fn(move || {
            let Some(at) = rest.find_non_ascii_byte() else {
                return (!rest.is_empty()).then(|| (mem::take(&mut rest), None));
            };
            let start = rest[..at].rfind_byte(b'\n').map_or(0, |feed| feed + 1);
            let end = at + rest[at..].find_byte(b'\n').expect("every line ends");
            let found = (&rest[..start], Some(&rest[start..end]));
            rest = &rest[end + 1..];
            Some(found)
        })
    }

    /// Where each line lies in [`Lines::text`].
    #[inline]
    pub fn spans(&self) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        self.spans_of(0..self.len())
    }

    #[inline]
    pub fn spans_of(
        &self,
        lines: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        self.starts.cells()[lines.start..=lines.end]
            .windows(2)
            .map(move |pair| pair[0].get() as usize..pair[1].get() as usize - 1)
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        let text = self.text();
        self.spans().map(move |span| &text[span])
    }

    /// The [`hash`](hash::hash) of each line, faster than one at a time.
    #[inline]
    pub fn hashes(&self) -> impl ExactSizeIterator<Item = u64> {
        let text = self.text();
        self.spans().map(
            #[inline]
            move |span| hash::hash_within(text, span),
        )
    }

    #[inline]
    pub fn clear(&mut self) {
        self.truncate(0);
    }

    /// Keeps the first `count` lines.
    pub fn truncate(&mut self, count: usize) {
        let end = self.starts.get(count) as usize;
        owned(&mut self.text).truncate(end);
        self.starts.cells_mut().truncate(count + 1);
    }

    #[inline]
    pub fn push(&mut self, line: &[u8]) {
        self.push_with(|text| text.extend_from_slice(line));
    }

    #[inline(always)]
    pub fn push_line_of(&mut self, other: &Lines, at: usize) {
        self.push_with(
            #[inline]
            |text| other.append_line_to(at, text),
        );
    }

    /// Copying a fixed amount and cutting it back is cheaper than a copy of unknown length.
    #[inline(always)]
    pub fn append_line_to(&self, at: usize, out: &mut Vec<u8>) {
        let span = self.span(at);
        let end = out.len() + span.len();
        match self.text.get(span.start..span.start + SHORT) {
            Some(chunk) if span.len() <= SHORT => out.extend_from_slice(chunk),
            _ => out.extend_from_slice(&self.text[span]),
        }
        out.truncate(end);
    }

    /// Adds the line that `write` appends to the text.
    #[inline(always)]
    pub fn push_with<T>(&mut self, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        let text = owned(&mut self.text);
        let outcome = write(text);
        text.push(b'\n');
        self.starts.push(text.len() as u32);
        outcome
    }

    /// Adds the lines that `write` appends to the text, each with its line feed.
    pub fn extend_with(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        let (text, starts) = self.parts_mut();
        let known = text.len();
        write(text);
        scan::find_line_starts(&text[known..], known as u32, starts);
    }

    /// Adds all of `more`, or refuses if that would be too much to hold.
    pub fn append(&mut self, more: &Lines) -> Result {
        self.check_room(more.text.len())?;
        self.extend_from(more, 0..more.len());
        Ok(())
    }

    pub fn extend_from(&mut self, other: &Lines, lines: Range<usize>) {
        let (from, to) = (other.starts.get(lines.start), other.starts.get(lines.end));
        let (text, starts) = self.parts_mut();
        let base = text.len() as u32;
        let moved = |cell: &Cell| Cell::new(cell.get() - from + base);
        starts.extend(other.starts.cells()[lines.start + 1..=lines.end].iter().map(moved));
        text.extend_from_slice(&other.text[from as usize..to as usize]);
    }

    /// Whatever grows with the input must ask this first.
    pub fn check_room(&self, bytes: usize) -> Result {
        check_room(self.text.len() + bytes)
    }

    /// The text and the offsets, for routines that fill both. They must leave the two in step.
    #[inline]
    pub fn parts_mut(&mut self) -> (&mut Vec<u8>, &mut Vec<Cell>) {
        (owned(&mut self.text), self.starts.cells_mut())
    }
}

/// Refuses to hold so many bytes of text, if that is too much.
#[inline]
pub fn check_room(bytes: usize) -> Result {
    if bytes > MOST_BYTES {
        let cause = "more than 1 GiB of text would have to be held; see LIMITS in wordpipe(7)";
        return Err(Error::general(cause));
    }
    Ok(())
}

/// Brings the strings of `rows` into the cache. No branch waits on a load, so the misses overlap.
#[inline]
pub fn warm<'a>(rows: impl Iterator<Item = usize>, get: impl Fn(usize) -> &'a [u8]) {
    black_box(rows.fold(0, |all, row| all | get(row).first().unwrap_or(&0)));
}

impl<T: AsRef<[u8]>> FromIterator<T> for Lines {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Lines {
        let mut lines = Lines::default();
        items.into_iter().for_each(|item| lines.push(item.as_ref()));
        lines
    }
}

impl AsRef<Lines> for Lines {
    fn as_ref(&self) -> &Lines {
        self
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn reading_finds_each_equal_line(all in vec("[ab]{0,2}", 0..12), wanted in "[ab]{0,2}") {
            let lines = Lines::from_iter(&all);
            for end in 0..=all.len() {
                let expected = all[..end].iter().rposition(|line| *line == wanted);
                prop_assert_eq!(lines.last_equal(wanted.as_bytes(), end), expected);
            }
        }
    }
}
