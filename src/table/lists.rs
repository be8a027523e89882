//! Many short lists that never change: of numbers, or of bytes.

use std::ops::Range;

use super::{Bytes, Lines, Offsets, Packed, stored};

pub struct Lists {
    starts: Offsets,
    items: Packed,
}
stored!(Lists { starts, items });

impl Lists {
    pub fn count(&self) -> usize {
        self.starts.count()
    }

    #[inline]
    pub fn get(&self, list: usize) -> impl Iterator<Item = usize> + Clone + use<'_> {
        self.starts.stretch(list).map(|at| self.items.get(at))
    }
}

impl<L: IntoIterator<Item = usize>> FromIterator<L> for Lists {
    fn from_iter<I: IntoIterator<Item = L>>(all: I) -> Lists {
        let (mut starts, mut items) = (vec![0], Vec::new());
        for list in all {
            items.extend(list);
            starts.push(items.len());
        }
        Lists { starts: Offsets::new(&starts), items: items.into_iter().collect() }
    }
}

/// Smaller than [`Lines`], and a little slower to read.
pub struct Strings {
    starts: Offsets,
    text: Bytes,
}
stored!(Strings { starts, text });

impl Strings {
    #[inline]
    pub fn count(&self) -> usize {
        self.starts.count()
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> &[u8] {
        &self.text[self.starts.stretch(at)]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        let text = &self.text[..];
        self.starts.stretches(0..self.count()).map(move |stretch| &text[stretch])
    }

    pub fn to_lines(&self) -> Lines {
        let mut lines = Lines::default();
        self.append_to(0..self.count(), &mut lines);
        lines
    }

    pub fn append_to(&self, rows: Range<usize>, lines: &mut Lines) {
        lines.extend_from_stretches(&self.text, self.starts.stretches(rows));
    }
}

impl<T: AsRef<[u8]>> FromIterator<T> for Strings {
    fn from_iter<I: IntoIterator<Item = T>>(all: I) -> Strings {
        let (mut starts, mut text) = (vec![0], Vec::new());
        for string in all {
            text.extend_from_slice(string.as_ref());
            starts.push(text.len());
        }
        Strings { starts: Offsets::new(&starts), text: text.into() }
    }
}
