//! Runs of letters that count as one: the tiles of `--tiles`, and Catalan's l·l.

use std::borrow::Cow;

use bstr::{ByteSlice, ByteVec};

use super::split::{JOINER, is_mark, letters};
use crate::error::{Result, bail, quoted};

/// What l·l folds to.
const DOTTED_L: &str = "ŀ";
/// The middle dot, and what people type for it.
const DOTS: [char; 5] = ['·', '.', '•', '‧', '∙'];

#[derive(Debug, PartialEq, Eq)]
pub struct Digraphs {
    /// Folded, and longest first.
    runs: Vec<Vec<u8>>,
    pub has_dotted_l: bool,
}

/// The folding that finds the single letters.
pub trait Plain {
    fn append(&self, word: &[u8], out: &mut Vec<u8>);
    fn drops_punctuation(&self) -> bool;
}

pub static CATALAN: Digraphs = Digraphs { runs: Vec::new(), has_dotted_l: true };

impl Digraphs {
    pub fn new(tiles: &[String], has_dotted_l: bool, plain: &dyn Plain) -> Result<Digraphs> {
        let is_dotted_l = |tile: &String| with_dotted_l(tile.as_bytes()).contains_str(DOTTED_L);
        let has_dotted_l =
            has_dotted_l || plain.drops_punctuation() && tiles.iter().any(is_dotted_l);
        let mut digraphs = Digraphs { runs: Vec::new(), has_dotted_l };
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
        digraphs.runs = runs;
        Ok(digraphs)
    }

    /// Folds `word` as `plain` does, and joins its runs from the left. None reaches across a space
    /// or a hyphen.
    pub fn append(&self, word: &[u8], plain: &dyn Plain, out: &mut Vec<u8>) {
        let word = if self.has_dotted_l { with_dotted_l(word) } else { Cow::Borrowed(word) };
        let is_break = |c: char| plain.drops_punctuation() && !c.is_alphanumeric() && !is_mark(c);
        for piece in word.fields_with(is_break) {
            let start = out.len();
            plain.append(piece, out);
            if self.runs.iter().any(|run| out[start..].contains_str(run)) {
                let folded = out.split_off(start);
                self.join_runs(&folded, out);
            }
        }
    }

    fn join_runs(&self, mut folded: &[u8], out: &mut Vec<u8>) {
        while let Some(first) = letters(folded).next() {
            let is_next = |run: &&Vec<u8>| {
                let rest = folded.strip_prefix(&run[..]);
                rest.is_some_and(|rest| !rest.chars().next().is_some_and(is_mark))
            };
            let run = self.runs.iter().find(is_next).map_or(first, Vec::as_slice);
            for (at, letter) in letters(run).enumerate() {
                if at > 0 {
                    out.push_char(JOINER);
                }
                out.extend_from_slice(letter);
            }
            folded = &folded[run.len()..];
        }
    }

    /// Appends folded text as it is printed, with each digraph in brackets. Without those, the key
    /// of CH would be that of a C and an H.
    pub fn show(&self, folded: &[u8], out: &mut Vec<u8>) {
        for letter in letters(folded) {
            let mut shown = Vec::from(String::from_iter(letter.chars().filter(|&c| c != JOINER)));
            if self.has_dotted_l {
                shown = shown.replace(DOTTED_L, "l·l");
            }
            out.extend(if shown == letter { shown } else { [b"[", &shown[..], b"]"].concat() });
        }
    }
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
        if after_dotted_l.is_some() {
            out.push_str(DOTTED_L)
        } else {
            out.push_char(*first)
        }
        rest = after_dotted_l.unwrap_or(later);
    }
    Cow::Owned(out)
}
