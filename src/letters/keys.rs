//! The kinds of key that `sortkey` makes.

use std::io::Write;

use bstr::{ByteSlice, ByteVec};
use hashbrown::HashMap;

use super::{Code, CodeTable, Folding, count, letters, scrabble::TileSet, sort_all};
use crate::table::Lines;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    Letters,
    Set,
    Pattern,
    Reverse,
    Code(Code),
    Length,
    Sum,
    Scrabble,
}

impl KeyKind {
    /// Replaces `keys` with the key of each of `words`.
    pub fn make_all(self, folding: Folding, words: &Lines, keys: &mut Lines) {
        match (self, folding.digraphs) {
            (KeyKind::Letters | KeyKind::Set | KeyKind::Reverse, Some(digraphs)) => {
                let mut joined = Lines::default();
                self.make_folded(folding, words, &mut joined);
                keys.clear();
                joined.iter().for_each(|own| keys.push_with(|key| digraphs.show(own, key)));
            }
            (KeyKind::Pattern | KeyKind::Length, _) => self.make_folded(folding, words, keys),
            // These go by single letters, or by tiles of their own.
            _ => self.make_folded(folding.without_digraphs(), words, keys),
        }
    }

    fn make_folded(self, folding: Folding, words: &Lines, keys: &mut Lines) {
        keys.clear();
        let mut source = Lines::default();
        let write: fn(&[u8], &mut Vec<u8>) = match self {
            KeyKind::Letters => return sort_all(folding, words, keys),
            KeyKind::Set => without_repeats,
            KeyKind::Pattern => pattern,
            KeyKind::Reverse => reverse,
            KeyKind::Code(code) => return in_code(code, folding, words, keys),
            KeyKind::Length => |word, key| decimal(count(word), key),
            KeyKind::Sum => |word, key| decimal(letters(word).filter_map(rank).sum(), key),
            KeyKind::Scrabble => {
                let tiles = TileSet::of(folding);
                return words
                    .iter()
                    .for_each(|word| keys.push_with(|key| decimal(tiles.score(word), key)));
            }
        };
        match self {
            KeyKind::Set => sort_all(folding, words, &mut source),
            _ => folding.fold_all(words, &mut source),
        }
        source.iter().for_each(|word| keys.push_with(|key| write(word, key)));
    }
}

fn without_repeats(sorted: &[u8], key: &mut Vec<u8>) {
    let mut previous: &[u8] = &[];
    for letter in letters(sorted) {
        if letter != previous {
            key.extend_from_slice(letter);
        }
        previous = letter;
    }
}

fn pattern(word: &[u8], key: &mut Vec<u8>) {
    let mut ascii_ranks = [None; 128];
    let mut other_ranks = HashMap::new();
    let mut distinct = 0;
    for letter in letters(word) {
        let rank = match letter {
            &[byte @ 0..0x80] => &mut ascii_ranks[usize::from(byte)],
            _ => other_ranks.entry(letter).or_default(),
        };
        let rank = *rank.get_or_insert_with(|| {
            distinct += 1;
            std::num::NonZeroU32::new(distinct).expect("it was just raised")
        });
        match rank.get() {
            rank @ ..=26 => key.push(b'a' - 1 + rank as u8),
            rank @ ..=52 => key.push(b'A' - 27 + rank as u8),
            // A line has room for fewer letters than there are code points from here up.
            rank => key.push_char(char::from_u32(0x2_0000 + rank - 53).unwrap_or('?')),
        }
    }
}

/// Appends the letters of `word`, last first.
pub fn reverse(word: &[u8], out: &mut Vec<u8>) {
    let start = out.len();
    out.extend_from_slice(word);
    let mut end = out.len();
    if word.is_ascii() {
        return out[start..].reverse();
    }
    for letter in letters(word) {
        out[end - letter.len()..end].copy_from_slice(letter);
        end -= letter.len();
    }
}

fn in_code(code: Code, folding: Folding, words: &Lines, keys: &mut Lines) {
    let (table, mut folded) = (CodeTable::new(code), Lines::default());
    if code != Code::Morse {
        let words = folding.folded(words, &mut folded).iter();
        return words.for_each(|word| keys.push_with(|key| table.write(word, key)));
    }
    // Morse alone is always written with its word breaks.
    words.iter().for_each(|word| folded.push_with(|out| folding.append_words(word, out)));
    for phrase in folded.iter() {
        keys.push_with(|key| {
            for (at, word) in phrase.fields().enumerate() {
                key.extend_from_slice(if at > 0 { b" / " } else { b"" });
                table.write(word, key);
            }
        });
    }
}

/// A letter's place in the English alphabet, from 1.
fn rank(letter: &[u8]) -> Option<usize> {
    match letter {
        [byte] if byte.is_ascii_alphabetic() => Some(usize::from(byte & 0x1f)),
        _ => None,
    }
}

fn decimal(number: usize, key: &mut Vec<u8>) {
    write!(key, "{number}").expect("a Vec takes any write");
}
