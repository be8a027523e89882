//! What a typist who sat one way may have meant by what was typed.

use bstr::ByteSlice;
use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::{
    keyboard::{Layout, Retyping, ligatures},
    tuning,
};

/// With one hand off, two keys can give the same character. So many readings of a token are tried.
const MOST_READINGS: usize = 256;
/// A longer token has only its first.
const LONGEST_TOKEN: usize = 128;
/// In `Repair::ascii`: look in the map.
const OTHER: [u8; 2] = [0x80, 0];

pub struct Repair {
    /// For each character of the board, those that may have been meant, the likelier first.
    meant: HashMap<char, Vec<char>>,
    /// The same, where those are up to two of ASCII. Zero is none.
    ascii: [[u8; 2]; 256],
    /// The characters of the board that come out as several letters, with those.
    ligatures: Vec<(char, Vec<char>)>,
}

impl Repair {
    pub fn undoing(offset: &Retyping, layout: &Layout) -> Repair {
        Repair::new(layout, offset.pairs.iter().map(|&(meant, typed)| (typed, meant)))
    }

    pub fn new(layout: &Layout, typed_and_meant: impl Iterator<Item = (char, char)>) -> Repair {
        let mut all: HashMap<char, Vec<char>> =
            layout.strokes().iter().map(|stroke| (stroke.0, Vec::new())).collect();
        typed_and_meant.for_each(|(typed, meant)| all.entry(typed).or_default().push(meant));
        let mut ascii = [OTHER; 256];
        for (typed, meant) in &mut all {
            meant.sort_by_key(|meant| (meant != typed, !meant.is_alphabetic()));
            if typed.is_ascii() && meant.len() <= 2 && meant.iter().all(char::is_ascii) {
                ascii[*typed as usize] = [0, 1].map(|at| meant.get(at).map_or(0, |&c| c as u8));
            }
        }
        let ligatures = layout
            .strokes()
            .iter()
            .filter_map(|&(own, ..)| Some((own, ligatures::letters(own)?)))
            .collect();
        Repair { meant: all, ascii, ligatures }
    }

    /// There is none if `token` has a character that nobody sitting this way can have typed.
    #[inline]
    pub fn for_each_reading(
        &self,
        token: &[u8],
        reading: &mut Vec<u8>,
        mut visit: impl FnMut(&[u8]),
    ) {
        let most = |length: usize| if length > LONGEST_TOKEN { 1 } else { MOST_READINGS };
        let (mut all_bits, mut is_possible, mut ambiguous) = (0, true, 0);
        reading.clear();
        reading.extend_from_slice(token);
        for byte in &mut *reading {
            let [first, second] = self.ascii[usize::from(*byte)];
            (*byte, all_bits, is_possible) = (first, all_bits | first, is_possible & (first != 0));
            ambiguous += u32::from(second != 0);
        }
        if !all_bits.is_ascii() || !tuning::shortcut() {
            let typed: Vec<char> = token.chars().nfc().collect();
            let most = most(typed.len());
            for keys in ligatures::keystrokes(typed, &self.ligatures, most) {
                self.for_each_reading_of_keys(&keys, most, reading, &mut visit);
            }
        } else if is_possible {
            visit(reading);
            for number in 1..2usize.saturating_pow(ambiguous).min(most(token.len())) {
                reading.clear();
                reading.extend(token.iter().copied().map(self.reader(number)));
                visit(reading);
            }
        }
    }

    fn for_each_reading_of_keys(
        &self,
        keys: &[char],
        most: usize,
        reading: &mut Vec<u8>,
        visit: &mut dyn FnMut(&[u8]),
    ) {
        // A character that is not on the board was not mistyped on it.
        let choices = || {
            keys.iter().map(|c| self.meant.get(c).map_or(std::slice::from_ref(c), |meant| meant))
        };
        let count = choices().fold(1usize, |count, meant| count.saturating_mul(meant.len()));
        for mut number in 0..count.min(most) {
            reading.clear();
            for meant in choices() {
                ligatures::append(meant[number % meant.len()], reading);
                number /= meant.len();
            }
            visit(reading);
        }
    }

    /// Whether it reads each of these bytes as one of ASCII, or not at all.
    pub fn stays_ascii(&self, text: &[u8]) -> bool {
        text.iter().all(|&byte| self.ascii[usize::from(byte)] != OTHER)
    }

    /// Reads a token of ASCII a byte at a time. Each bit of `number` settles one choice.
    #[inline]
    fn reader(&self, mut number: usize) -> impl FnMut(u8) -> u8 {
        move |byte| {
            let meant = self.ascii[usize::from(byte)];
            let has_second = usize::from(meant[1] != 0);
            let choice = meant[number & has_second];
            number >>= has_second;
            choice
        }
    }
}
