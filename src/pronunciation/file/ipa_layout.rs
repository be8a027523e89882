//! How the lines of a file in IPA are written, and taking one apart.

use bstr::ByteSlice;

use super::{Line, arpabet_entry::Entry, is_probability};
use crate::{
    lists::without_variant,
    pronunciation::ipa::{self, Cut, Cutter},
    stream::{csv::Splitter, trim},
    table::Lines,
};

/// How a file is written is judged by so many of its lines, from all over it.
const SAMPLE: usize = 500;

#[derive(Clone, Copy)]
pub struct Layout {
    /// After the word.
    pub separator: u8,
    pub cut: Cut,
}

impl Layout {
    /// `None` unless the file is in IPA.
    pub fn recognise(lines: &[Line]) -> Option<Layout> {
        let step = lines.len().div_ceil(SAMPLE).max(1);
        let sample: Vec<&[u8]> = lines
            .iter()
            .step_by(step)
            .map(|line| line.0)
            .filter(|line| !line.starts_with(b"#"))
            .collect();
        let is_most = |count: usize| 2 * count > sample.len();
        if is_most(sample.iter().filter(|line| Entry::parse(line).is_ok()).count()) {
            return None;
        }
        let follows_word = |separator: u8| {
            let has_it = |line: &&&[u8]| {
                line.split_str("/").next().is_some_and(|head| head.contains(&separator))
            };
            2 * sample.iter().filter(has_it).count() >= sample.len()
        };
        let separator = b"\t,; ".iter().copied().find(|&separator| follows_word(separator))?;
        let mut row = Row::new(separator);
        let texts = Vec::from_iter(
            sample.iter().filter_map(|line| row.split(line).map(|()| row.text.clone())),
        );
        let is_slashed =
            |text: &&String| text.starts_with(['/', '[']) && text.ends_with(['/', ']']);
        let is_spaced = |text: &&String| {
            text.contains(' ')
                && !is_slashed(text)
                && text.split(' ').all(|phone| phone.chars().count() <= 6)
        };
        let is_spelled_out = |text: &&String| {
            is_spaced(text) && text.split(' ').all(|phone| phone.chars().count() == 1)
        };
        let is_ipa = texts.iter().any(|text| text.chars().any(ipa::is_telltale))
            || is_most(
                texts.iter().filter(|text| is_slashed(text) || is_spelled_out(text)).count(),
            );

        let diphthongs = |cut| {
            let mut cutter = Cutter::new(cut);
            let symbols = texts.iter().filter_map(|text| cutter.written(text)).flatten();
            symbols.filter(|(symbol, _)| ipa::is_diphthong(symbol)).count()
        };
        let cut = match 2 * texts.iter().filter(is_spaced).count() >= texts.len() {
            false if texts.iter().any(|text| text.contains(['ˈ', '\''])) => Cut::AnywhereByStress,
            false => Cut::Anywhere,
            true if diphthongs(Cut::AtSpacesOutsideDiphthongs) > 2 * diphthongs(Cut::AtSpaces) => {
                Cut::AtSpacesOutsideDiphthongs
            }
            true => Cut::AtSpaces,
        };
        is_ipa.then_some(Layout { separator, cut })
    }
}

/// A line's word, and its transcriptions.
pub struct Row {
    pub word: Vec<u8>,
    pub text: String,
    separator: u8,
    splitter: Splitter,
    cells: Lines,
}

impl Row {
    pub fn new(separator: u8) -> Row {
        let (word, text, cells) = Default::default();
        Row { word, text, separator, splitter: Splitter::new(separator), cells }
    }

    pub fn split(&mut self, line: &[u8]) -> Option<()> {
        let Row { word, text, separator, splitter, cells } = self;
        if *separator == b' ' {
            let (head, rest) = line.split_at(line.find(" /").or_else(|| line.find(" "))?);
            cells.clear();
            [head, rest].iter().for_each(|cell| cells.push(trim(cell)));
        } else {
            splitter.split(line, cells);
        }
        let mut later =
            cells.iter().skip(1).filter(|cell| !cell.is_empty() && !is_probability(cell));
        text.clear();
        text.push_str(&later.next()?.to_str_lossy());
        later
            .filter(|cell| cell.starts_with(b"/"))
            .for_each(|cell| text.extend([",", &cell.to_str_lossy()]));
        // Britfone joins the words of a phrase so.
        let spaced = |&byte: &u8| if matches!(byte, b'_' | b'\t') { b' ' } else { byte };
        word.clear();
        word.extend(without_variant(cells.get(0)).iter().map(spaced));
        (!trim(word).is_empty()).then_some(())
    }
}
