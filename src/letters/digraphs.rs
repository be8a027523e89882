//! Runs of letters that count as one: the tiles of `--tiles`, and Catalan's l·l.

use std::borrow::Cow;

use bstr::{ByteSlice, ByteVec};

use super::split::{JOINER, is_mark, letters};
use crate::error::{Result, bail, quoted};

/// What l·l folds to.
const DOTTED_L: char = 'ŀ';
/// The middle dot, and what people type for it.
const DOTS: [char; 5] = ['·', '.', '•', '‧', '∙'];

#[derive(Debug, PartialEq, Eq)]
pub struct Digraphs {
    /// Folded, and longest first.
    runs: Vec<Vec<u8>>,
    /// For each byte that starts one, the [`bit`] of each that may come second.
    seconds: [u32; 256],
    pub has_dotted_l: bool,
}

/// The folding that finds the single letters.
pub trait Plain {
    fn append(&self, word: &[u8], out: &mut Vec<u8>);
    fn drops_punctuation(&self) -> bool;
}

pub static CATALAN: Digraphs = Digraphs::without_runs(true);

impl Digraphs {
    const fn without_runs(has_dotted_l: bool) -> Digraphs {
        Digraphs { runs: Vec::new(), seconds: [0; 256], has_dotted_l }
    }

    pub fn new(tiles: &[String], has_dotted_l: bool, plain: &dyn Plain) -> Result<Digraphs> {
        let is_dotted_l =
            |tile: &String| with_dotted_l(tile.as_bytes()).chars().any(|c| c == DOTTED_L);
        let has_dotted_l =
            has_dotted_l || plain.drops_punctuation() && tiles.iter().any(is_dotted_l);
        let mut digraphs = Digraphs::without_runs(has_dotted_l);
        let mut runs = Vec::new();
        for tile in tiles.iter().map(|tile| tile.trim().as_bytes()) {
            let mut run = Vec::new();
            digraphs.append(tile, plain, &mut run);
            if run.is_empty() || tile.chars().any(char::is_whitespace) {
                bail!("--tiles: {} is no tile; give runs of letters, as in ch,ll,rr", quoted(tile));
            }
            runs.push(run);
        }
        runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
        for &[first, second] in runs.iter().filter_map(|run| run.first_chunk()) {
            for first in [first, first.to_ascii_uppercase()] {
                digraphs.seconds[usize::from(first)] |= bit(second);
            }
        }
        digraphs.runs = runs;
        Ok(digraphs)
    }

    /// Folds `word` as `plain` does, and joins its runs from the left. None reaches across a space
    /// or a hyphen.
    pub fn append(&self, word: &[u8], plain: &dyn Plain, out: &mut Vec<u8>) {
        let word = if self.has_dotted_l { with_dotted_l(word) } else { Cow::Borrowed(word) };
        let start = out.len();
        plain.append(&word, out);
        if self.possible_starts(&out[start..]).next().is_none() {
            return;
        }
        out.truncate(start);
        let is_break = |c: char| !c.is_alphanumeric() && !is_mark(c) && plain.drops_punctuation();
        let mut folded = Vec::new();
        for piece in word.fields_with(is_break) {
            folded.clear();
            plain.append(piece, &mut folded);
            self.join_runs(&folded, out);
        }
    }

    /// Whether a word of ASCII may hold one, before it is folded.
    #[cfg(vectors)]
    #[inline]
    pub fn may_be_in(&self, word: &[u8]) -> bool {
        self.has_dotted_l && word.contains(&b'.') || self.possible_starts(word).next().is_some()
    }

    #[inline]
    fn possible_starts(&self, text: &[u8]) -> impl Iterator<Item = usize> {
        let may_start = |pair: &[u8]| self.seconds[usize::from(pair[0])] & bit(pair[1]) != 0;
        text.windows(2).enumerate().filter(move |(_, pair)| may_start(pair)).map(|(at, _)| at)
    }

    fn join_runs(&self, folded: &[u8], out: &mut Vec<u8>) {
        let mut done = 0;
        for start in self.possible_starts(folded) {
            let is_next = |run: &&Vec<u8>| {
                let rest = folded[start..].strip_prefix(&run[..]);
                rest.is_some_and(|rest| !rest.chars().next().is_some_and(is_mark))
            };
            let Some(run) = self.runs.iter().find(is_next).filter(|_| start >= done) else {
                continue;
            };
            out.extend_from_slice(&folded[done..start]);
            for (at, letter) in letters(run).enumerate() {
                if at > 0 {
                    out.push_char(JOINER);
                }
                out.extend_from_slice(letter);
            }
            done = start + run.len();
        }
        out.extend_from_slice(&folded[done..]);
    }

    /// Appends folded text as it is printed, with each digraph in brackets. Without those, the key
    /// of CH would be that of a C and an H.
    pub fn show(&self, folded: &[u8], out: &mut Vec<u8>) {
        if folded.is_ascii() {
            return out.extend_from_slice(folded);
        }
        let is_special = |c: char| c == JOINER || c == DOTTED_L && self.has_dotted_l;
        for letter in letters(folded) {
            if letter.len() == 1 || !letter.chars().any(is_special) {
                out.extend_from_slice(letter);
                continue;
            }
            out.push(b'[');
            for c in letter.chars().filter(|&c| c != JOINER) {
                if is_special(c) { out.push_str("l·l") } else { out.push_char(c) }
            }
            out.push(b']');
        }
    }
}

/// It tells a to z apart, whatever their case.
fn bit(byte: u8) -> u32 {
    1 << (byte % 32)
}

/// Writes each l·l as one character, whether it came as three or as ŀl.
fn with_dotted_l(word: &[u8]) -> Cow<'_, [u8]> {
    if word.is_ascii() && !word.contains(&b'.') {
        return Cow::Borrowed(word);
    }
    let (characters, mut out) = (Vec::from_iter(word.chars()), Vec::new());
    let mut rest = &characters[..];
    while let [first, later @ ..] = rest {
        let after_dotted_l = match rest {
            ['l' | 'L', dot, 'l' | 'L', after @ ..] if DOTS.contains(dot) => Some(after),
            ['ŀ' | 'Ŀ', 'l' | 'L', after @ ..] => Some(after),
            _ => None,
        };
        out.push_char(if after_dotted_l.is_some() { DOTTED_L } else { *first });
        rest = after_dotted_l.unwrap_or(later);
    }
    Cow::Owned(out)
}
