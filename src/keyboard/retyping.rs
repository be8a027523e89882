//! What each character becomes under one offset or another layout.

use bstr::ByteSlice;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Direction, Hands, Layout, Split, layout::Key, ligatures};

/// In `Retyping::ascii`: the character has no result.
const NONE: u8 = 0;
/// In `Retyping::ascii`: the character or its result is not ASCII, so look in `pairs`.
const WIDE: u8 = 0x80;

pub struct Retyping {
    /// What `--show-shift` prints.
    pub label: String,
    /// Each character that has a result, and that result, in order.
    pub(super) pairs: Vec<(char, char)>,
    ascii: [u8; 256],
}

impl Retyping {
    /// One for each way in which `hands` can be off by `shifts`.
    pub fn shifted(
        layout: &Layout,
        split: &Split,
        hands: Hands,
        shifts: &[Direction],
    ) -> Vec<Retyping> {
        let retyping = |[left, right]: [Direction; 2]| {
            let label = match hands {
                Hands::Both => left.name().to_owned(),
                _ => format!("left={},right={}", left.name(), right.name()),
            };
            Retyping::new(label, layout, |key, level| {
                layout.character(if split.is_left(key) { left } else { right }.moved(key), level)
            })
        };
        hands.offsets(shifts).into_iter().map(retyping).collect()
    }

    /// The same keys under another layout.
    pub fn between(from: &Layout, to: &Layout, label: String) -> Retyping {
        Retyping::new(label, from, |key, level| to.character(key, level))
    }

    fn new(
        label: String,
        layout: &Layout,
        result: impl Fn(Key, usize) -> Option<char>,
    ) -> Retyping {
        let strokes = layout.strokes().into_iter();
        let results =
            strokes.filter_map(|(character, key, level)| Some((character, result(key, level)?)));
        let mut pairs: Vec<(char, char)> = results.chain([(' ', ' ')]).collect();
        pairs.sort_unstable();
        let mut ascii = [WIDE; 256];
        ascii[..128].fill(NONE);
        for &(from, to) in pairs.iter().filter(|(from, _)| from.is_ascii()) {
            ascii[from as usize] = if to.is_ascii() { to as u8 } else { WIDE };
        }
        Retyping { label, pairs, ascii }
    }

    pub(super) fn types_marks(&self) -> bool {
        self.pairs.iter().any(|&(_, typed)| is_combining_mark(typed))
    }

    /// What a byte becomes: zero for no result, and not ASCII if a byte is too little to tell.
    #[inline]
    pub(super) fn byte(&self, byte: u8) -> u8 {
        self.ascii[usize::from(byte)]
    }

    /// Replaces `typed` with what `word` becomes. `None` if one of its keys has no result.
    #[inline]
    pub fn apply(&self, word: &[u8], typed: &mut Vec<u8>) -> Option<()> {
        // A few layouts have marks on keys of their own, so try the text as it is first.
        self.apply_to(word.chars(), typed)
            .or_else(|| (!word.is_ascii()).then(|| self.apply_to(word.chars().nfc(), typed))?)
    }

    #[inline]
    fn apply_to(&self, word: impl Iterator<Item = char>, typed: &mut Vec<u8>) -> Option<()> {
        typed.clear();
        for character in word {
            match self.ascii.get(character as usize) {
                Some(&NONE) => return None,
                Some(&byte @ ..WIDE) => typed.push(byte),
                _ => {
                    let at = self.pairs.binary_search_by_key(&character, |&(from, _)| from).ok()?;
                    ligatures::append(self.pairs[at].1, typed);
                }
            }
        }
        Some(())
    }
}
