//! The ways to cut a list's rows into cells.

use bstr::ByteSlice;

use crate::{
    lists::{
        number::is_number,
        text::{is_bare_word, most},
    },
    stream::{Row, Separator, content, trim},
    table::Lines,
};

/// The likeliest to be meant as a separator first. `×` is Moby's.
const MARKS: [Separator; 6] = ["\t", ";", "|", "\\", "×", ","];
/// A float holds any whole number below it.
const EXACT_BELOW: i64 = 10i64.pow(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    At(Separator),
    /// At spaces, but only around so many numbers before and after the text.
    AroundNumbers {
        before: usize,
        after: usize,
    },
    AtSpaces,
}

impl Cut {
    /// Those that would do something to `head`.
    pub fn all_for(head: &Lines) -> Vec<Cut> {
        let has = |mark: &str| head.text().contains_str(mark);
        let marks = MARKS.into_iter().filter(|&mark| has(mark));
        marks.map(Cut::At).chain(has(" ").then(|| Cut::around_numbers(head)).flatten()).collect()
    }

    fn around_numbers(head: &Lines) -> Option<Cut> {
        let rows = Vec::from_iter(content(head).map(|(_, line)| Vec::from_iter(line.fields())));
        let (mut starts, mut ends) = (Vec::new(), Vec::new());
        for fields in &rows {
            let Some(inner) = fields.len().checked_sub(1) else { continue };
            starts.push(fields[..inner].iter().take_while(|field| is_label(field)).count());
            ends.push(fields[1..].iter().rev().take_while(|field| is_number(field)).count());
        }
        // A further number may be the entry's own, as in `route 66 500`.
        let usual = |mut counts: Vec<usize>| {
            let is_common = most(&counts, |&count| count > 0);
            counts.retain(|&count| count > 0 && is_common);
            counts.sort_unstable();
            counts.get(counts.len() / 10).copied().unwrap_or(0)
        };
        let (before, after) = (usual(starts), usual(ends));
        (before + after > 0).then_some(Cut::AroundNumbers { before, after })
    }

    /// What the reader of rows cuts at, before [`Cut::finish`].
    pub fn separator(self) -> Separator {
        if let Cut::At(separator) = self { separator } else { "\t" }
    }

    /// Whether a phrase could be cut so: at a space, or at a mark that one follows.
    pub fn is_loose(self, row: &Row) -> bool {
        let Cut::At(mark) = self else { return true };
        let split = row.text.split_once_str(mark).filter(|_| matches!(mark, "," | ";" | "×"));
        split.is_some_and(|(head, tail)| !head.starts_with(b"\"") && tail.starts_with(b" "))
    }

    pub fn finish(self, Row { text, cells, .. }: &mut Row) {
        match self {
            Cut::At(_) => {}
            Cut::AroundNumbers { before, after } => {
                cut_off_numbers(trim(text), before, after, cells)
            }
            Cut::AtSpaces => *cells = text.fields().collect(),
        }
    }

    /// The two cells of a row such as `WORD;50`, which is nearly every row of a scored list.
    #[inline]
    pub fn bare_word_and_number(self, row: &[u8]) -> Option<(&[u8], f64)> {
        let separator = match self {
            Cut::AroundNumbers { before: 0, after: 1 } => " ",
            Cut::At(separator) => separator,
            _ => return None,
        };
        let (mut rest, mut score, mut unit) = (row, 0, 1);
        while let [before @ .., digit @ b'0'..=b'9'] = rest
            && unit < EXACT_BELOW
        {
            (rest, score, unit) = (before, score + unit * i64::from(digit - b'0'), 10 * unit);
        }
        let (last, word) = rest.split_last()?;
        (unit > 1 && [*last] == separator.as_bytes() && is_bare_word(word))
            .then_some((word, score as f64))
    }
}

/// A number that a row lacks is an empty cell.
fn cut_off_numbers(mut text: &[u8], before: usize, after: usize, cells: &mut Lines) {
    cells.clear();
    for _ in 0..before {
        let label =
            text.fields().next().filter(|first| is_label(first) && first.len() < text.len());
        cells.push(label.unwrap_or_default());
        text = trim(&text[label.map_or(0, <[u8]>::len)..]);
    }
    let mut numbers = Vec::new();
    while numbers.len() < after
        && let Some((space, end, _)) = text.char_indices().rfind(|(.., c)| c.is_whitespace())
        && is_number(&text[end..])
    {
        numbers.push(&text[end..]);
        text = trim(&text[..space]);
    }
    cells.push(text);
    numbers.iter().rev().for_each(|number| cells.push(number));
    (numbers.len()..after).for_each(|_| cells.push(b""));
}

/// A number in front, which may be written `12.`, `12)` or, for dice, `1-2-6`.
fn is_label(field: &[u8]) -> bool {
    field.first().is_some_and(u8::is_ascii_digit)
        && field.iter().all(|byte| byte.is_ascii_digit() || b".,):-".contains(byte))
}
