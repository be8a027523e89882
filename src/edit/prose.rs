//! A text to split: its letters, where it may be cut, and where a space would then go.

use std::ops::Range;

use bstr::ByteSlice;

use crate::letters::{Folding, count, letters};

/// These need no space beside them.
const JOINERS: &str = "-‐‑‒–—―_/\\@&+=";
/// These take a space before them, and other punctuation takes one after.
const OPENERS: &str = "([{<“‘«¿¡#$£€¥";

/// What may happen between two letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    Free,
    /// A capital comes after a small letter, so a word probably ends.
    Likely,
    Break,
    Bound,
}

pub struct Prose<'a> {
    text: &'a [u8],
    pub keeps_layout: bool,
    pub folded: Vec<u8>,
    /// By folded letter: its place in the text, the joint before it, and where a cut there
    /// puts a space.
    spans: Vec<Range<usize>>,
    joints: Vec<Joint>,
    spaces: Vec<Option<usize>>,
}

/// Folds `text`, but keeps what stands between two digits: a number's own sign, or else a space.
pub fn fold_with_numbers<'b>(text: &[u8], folding: Folding, folded: &'b mut Vec<u8>) -> &'b [u8] {
    let (mut start, mut gap) = (0, &b" "[..]);
    folded.clear();
    for run in text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        start += run.len();
        if !run[0].is_ascii_digit() {
            gap = if is_within_number(run, &text[start..]) { run } else { b" " };
        } else if folded.last().is_some_and(u8::is_ascii_digit) {
            folded.extend(gap);
        }
        folding.append(run, folded);
    }
    folded
}

/// Whether a `gap` after a digit belongs to the number, as in 9:30, 3.50, 1/2 and 1,000.
fn is_within_number(gap: &[u8], rest: &[u8]) -> bool {
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!((gap, digits), (b":" | b"." | b"/", 1..) | (b",", 3))
}

impl<'a> Prose<'a> {
    /// Folded letters, which may be cut anywhere.
    pub fn of_letters(folded: &'a [u8]) -> Prose<'a> {
        let mut prose = Prose::read(folded, false, |letter, out| out.extend(letter));
        prose.joints.fill(Joint::Free);
        prose
    }

    /// What [`fold_with_numbers`] gives.
    pub fn with_numbers(folded: &'a [u8], folding: Folding) -> Prose<'a> {
        Prose::read(folded, false, |letter, out| {
            if !(folding.drops_punctuation()
                && matches!(letter, [b' ' | b',' | b'.' | b'/' | b':']))
            {
                out.extend(letter);
            }
        })
    }

    /// Text whose case, spaces and punctuation are to be kept.
    pub fn typed(text: &'a [u8], folding: Folding) -> Prose<'a> {
        Prose::read(text, true, |letter, out| {
            if letter.chars().any(char::is_alphanumeric) {
                folding.append(letter, out);
            }
        })
    }

    pub fn joint(&self, before: usize) -> Joint {
        self.joints.get(before).copied().unwrap_or(Joint::Break)
    }

    /// These letters as the text has them, with what stands between them.
    pub fn stretch(&self, letters: Range<usize>) -> &'a [u8] {
        &self.text[self.spans[letters.start].start..self.spans[letters.end - 1].end]
    }

    /// The text, cut before each of these letters.
    pub fn spaced(&self, cuts: impl Iterator<Item = usize>) -> Vec<u8> {
        let (mut out, mut copied) = (Vec::new(), 0);
        for space in cuts.filter_map(|cut| *self.spaces.get(cut)?) {
            out.extend(&self.text[copied..space]);
            out.push(b' ');
            copied = space;
        }
        out.extend(&self.text[copied..]);
        out
    }

    fn read(text: &'a [u8], keeps_layout: bool, fold: impl Fn(&[u8], &mut Vec<u8>)) -> Prose<'a> {
        let (folded, spans, joints, spaces) = Default::default();
        let mut prose = Prose { text, keeps_layout, folded, spans, joints, spaces };
        let (mut end, mut quotes) = (0, Quotes::default());
        for character in letters(text) {
            let (span, known) = (end..end + character.len(), prose.folded.len());
            end = span.end;
            fold(character, &mut prose.folded);
            for at in 0..count(&prose.folded[known..]) {
                let (joint, space) = match at {
                    0 => prose.joint_before(span.clone(), &mut quotes),
                    _ => (Joint::Bound, None),
                };
                prose.spans.push(span.clone());
                prose.joints.push(joint);
                prose.spaces.push(space);
            }
        }
        prose
    }

    fn joint_before(&self, next: Range<usize>, quotes: &mut Quotes) -> (Joint, Option<usize>) {
        let last = self.spans.last().cloned().unwrap_or_default();
        let (gap, rest) = (&self.text[last.end..next.start], &self.text[next.start..]);
        let first = |text: &[u8]| text.chars().next().unwrap_or(' ');
        let (before, after) = (first(&self.text[last.clone()]), first(rest));
        let are_digits = before.is_ascii_digit() && after.is_ascii_digit();
        if are_digits && (gap.is_empty() || is_within_number(gap, rest)) {
            return (Joint::Bound, None);
        }
        if gap.is_empty() {
            let is_likely = self.keeps_layout && before.is_lowercase() && after.is_uppercase();
            return (if is_likely { Joint::Likely } else { Joint::Free }, Some(next.start));
        }
        if !last.is_empty() && (gap == b"'" || gap == "’".as_bytes()) {
            return match (before, after) {
                ('s' | 'S', _) => (Joint::Free, Some(next.start)),
                _ if before.is_alphabetic() && after.is_alphabetic() => (Joint::Bound, None),
                _ => (Joint::Free, None),
            };
        }
        let opener = quotes.first_opener(gap).map(|at| last.end + at);
        let is_initial = gap == b"." && self.text.get(next.end) == Some(&b'.');
        let is_parted = gap.chars().any(|c| c.is_whitespace() || JOINERS.contains(c));
        (Joint::Break, Some(opener.unwrap_or(next.start)).filter(|_| !is_parted && !is_initial))
    }
}

/// Whether a straight double quote is open, and a single one.
#[derive(Default)]
struct Quotes([bool; 2]);

impl Quotes {
    /// Each gap of a text must come here in turn.
    fn first_opener(&mut self, gap: &[u8]) -> Option<usize> {
        let opens = |&(.., sign): &(usize, usize, char)| match "\"'".find(sign) {
            Some(kind) => {
                self.0[kind] ^= true;
                self.0[kind]
            }
            None => OPENERS.contains(sign),
        };
        gap.char_indices().filter(opens).map(|(at, ..)| at).min()
    }
}
