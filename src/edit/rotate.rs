//! Moving letters along their alphabet.

use bstr::{ByteSlice, ByteVec};

/// Capitals matter only under `--exact`.
const ALPHABETS: [&str; 8] = [
    "abcdefghijklmnopqrstuvwxyz",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
];

#[derive(Clone, Copy)]
pub enum Motion {
    By(i32),
    Mirror,
}

impl Motion {
    /// Appends what `letter` becomes. One that is in none of the alphabets stays.
    #[inline]
    pub fn append(self, letter: &[u8], out: &mut Vec<u8>) {
        if let &[byte @ b'a'..=b'z'] = letter {
            return out.push(b'a' + self.moved(usize::from(byte - b'a'), 26) as u8);
        }
        let moved = locate(letter).and_then(|(alphabet, at)| {
            alphabet.chars().nth(self.moved(at, alphabet.chars().count()))
        });
        match moved {
            Some(character) => out.push_char(character),
            None => out.extend_from_slice(letter),
        }
    }

    #[inline]
    fn moved(self, at: usize, size: usize) -> usize {
        match self {
            Motion::By(places) => (at + places.rem_euclid(size as i32) as usize) % size,
            Motion::Mirror => size - 1 - at,
        }
    }
}

/// The number of letters in the alphabet of `letter`; 1 if it is in none.
pub fn alphabet_size(letter: &[u8]) -> i32 {
    locate(letter).map_or(1, |(alphabet, _)| alphabet.chars().count() as i32)
}

fn locate(letter: &[u8]) -> Option<(&'static str, usize)> {
    let character = letter.chars().next().filter(|first| first.len_utf8() == letter.len())?;
    ALPHABETS.iter().find_map(|&all| Some((all, all.chars().position(|c| c == character)?)))
}
