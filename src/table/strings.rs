//! Many short strings that never change. They are smaller than [`Lines`], above all once saved.

use std::{hint::black_box, ops::Range};

use super::{Bytes, Lines, Packed, Stored, overlap::overlap};

pub struct Strings {
    /// Where each starts in `text`, over its length.
    spans: Packed,
    length_bits: u32,
    text: Bytes,
}

impl Strings {
    #[inline]
    pub fn count(&self) -> usize {
        self.spans.len()
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> &[u8] {
        &self.text[self.span(at)]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> + Clone {
        (0..self.count()).map(|at| self.get(at))
    }

    /// Brings all of the text into the cache. In order, that is far quicker than string by string.
    pub fn warm(&self) {
        black_box(self.text.iter().step_by(64).fold(0, |all, byte| all | byte));
    }

    pub fn to_lines(&self) -> Lines {
        let mut lines = Lines::default();
        self.append_to(0..self.count(), &mut lines);
        lines
    }

    pub fn append_to(&self, rows: impl ExactSizeIterator<Item = usize>, lines: &mut Lines) {
        lines.extend_from_stretches(&self.text, rows.map(|row| self.span(row)));
    }

    #[inline(always)]
    fn span(&self, at: usize) -> Range<usize> {
        let both = self.spans.get_wide(at);
        let start = (both >> self.length_bits) as usize;
        start..start + (both & !(u64::MAX << self.length_bits)) as usize
    }

    fn new(text: Vec<u8>, spans: &[Range<usize>]) -> Strings {
        let longest = spans.iter().map(Range::len).max().unwrap_or(0);
        let length_bits = usize::BITS - longest.leading_zeros();
        let both = |span: &Range<usize>| (span.start as u64) << length_bits | span.len() as u64;
        let spans = Packed::of(&Vec::from_iter(spans.iter().map(both)));
        Strings { spans, length_bits, text: text.into() }
    }
}

impl Stored for Strings {
    fn save(&self, image: &mut Vec<u8>) {
        let (text, spans) = overlap(&Vec::from_iter(self.iter()));
        let Strings { spans, length_bits, text } = Strings::new(text, &spans);
        spans.save(image);
        length_bits.save(image);
        text.save(image);
    }

    fn take(image: &mut &'static [u8]) -> Strings {
        Strings {
            spans: Stored::take(image),
            length_bits: Stored::take(image),
            text: Stored::take(image),
        }
    }
}

impl<T: AsRef<[u8]>> FromIterator<T> for Strings {
    fn from_iter<I: IntoIterator<Item = T>>(all: I) -> Strings {
        let (mut text, mut spans) = (Vec::new(), Vec::new());
        for string in all {
            spans.push(text.len()..text.len() + string.as_ref().len());
            text.extend_from_slice(string.as_ref());
        }
        Strings::new(text, &spans)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn they_come_back_from_an_image(all in vec("[abc]{0,6}", 0..30)) {
            let mut image = Vec::new();
            Strings::from_iter(&all).save(&mut image);
            let saved = Strings::take(&mut &*image.leak());
            prop_assert!(saved.iter().eq(all.iter().map(String::as_bytes)));
        }
    }
}
