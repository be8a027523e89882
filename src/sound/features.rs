//! How far apart two phones are, by how they are made. It goes by their IPA, so it suits any file.

use unicode_normalization::UnicodeNormalization;

/// From the lips to the throat, for each way to make a consonant. A pair is voiceless and voiced,
/// and a dot is no letter.
const CONSONANTS: [&str; 6] = [
    "pb .. .. td ʈɖ cɟ kɡ qɢ ʔ.",
    "ɸβ fv θð sz ʃʒ çʝ xɣ χʁ hɦ",
    ".m .ɱ .. .n .ɳ .ɲ .ŋ .ɴ ..",
    ".. .. ɬɮ .l .ɭ .ʎ .ɫ .. ..",
    ".. .. .ɾ .r .ɹ .ɻ .. .ʀ ..",
    "ʍw .ʋ .. .. .ɥ .j .ɰ .. ..",
];
const STOP: u8 = 0;
const FRICATIVE: u8 = 1;
const NASAL: u8 = 2;
/// It lies between the two, and has no row.
const AFFRICATE: u8 = 6;

/// From close to open, and in each row from front to back. A pair is unrounded and rounded.
const VOWELS: [&str; 5] = ["iy ɨʉ ɯu", "ɪʏ ᵻᵿ .ʊ", "eø əɵ ɤo", "ɛœ ʌɞ .ɔ", "æɶ aɐ ɑɒ"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    row: u8,
    column: u8,
    is_second: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Features {
    /// Where it starts and ends, and whether it has the colour of an R.
    Vowel([Cell; 2], bool),
    Consonant(Cell),
    Unknown,
}

impl Features {
    pub fn of(symbol: &str) -> Features {
        let letters = symbol.chars().nfd().map(|letter| match letter {
            'g' => 'ɡ',
            'ɕ' | 'ʂ' => 'ʃ',
            'ʑ' | 'ʐ' => 'ʒ',
            'ɚ' | 'ɝ' | 'ɜ' | 'ɘ' => 'ə',
            other => other,
        });
        let letters = Vec::from_iter(letters);
        let cells =
            |chart| Vec::from_iter(letters.iter().filter_map(|&letter| find(chart, letter)));
        match (&cells(&VOWELS)[..], &cells(&CONSONANTS)[..]) {
            (all @ &[first, ..], _) => {
                Features::Vowel([first, all[all.len() - 1]], symbol.contains(['ɚ', 'ɝ', '˞']))
            }
            (_, &[Cell { row: STOP, .. }, second @ Cell { row: FRICATIVE, .. }]) => {
                Features::Consonant(Cell { row: AFFRICATE, ..second })
            }
            (_, &[first, ..]) => Features::Consonant(first),
            _ => Features::Unknown,
        }
    }

    /// From 1, for phones that are all but the same, to 8.
    pub fn distance(self, other: Features) -> u8 {
        match (self, other) {
            (Features::Vowel(a, a_has_r), Features::Vowel(b, b_has_r)) => {
                let apart = |a: Cell, b: Cell| {
                    a.row.abs_diff(b.row)
                        + a.column.abs_diff(b.column)
                        + u8::from(a.is_second != b.is_second)
                };
                let steps =
                    apart(a[0], b[0]) + apart(a[1], b[1]) + 3 * u8::from(a_has_r != b_has_r);
                // Poets pair nearly any two vowels, so only the close ones stand out.
                1 + u8::from(steps > 4)
            }
            (Features::Consonant(a), Features::Consonant(b)) => {
                let manner = match (a.row.min(b.row), a.row.max(b.row)) {
                    (first, second) if first == second => 0,
                    (STOP | FRICATIVE, AFFRICATE) => 1,
                    (STOP, FRICATIVE) | (3..=5, 3..=5) => 2,
                    _ => 3,
                };
                let place = match a.column.abs_diff(b.column) {
                    apart @ 0..2 => apart,
                    _ if a.row == NASAL && b.row == NASAL => 1,
                    _ => 2,
                };
                1 + manner + place + u8::from(a.is_second != b.is_second)
            }
            _ => 8,
        }
    }
}

fn find(chart: &[&str], letter: char) -> Option<Cell> {
    chart.iter().zip(0..).find_map(|(text, row)| {
        let at = text.chars().position(|own| own == letter && own.is_alphabetic())? as u8;
        Some(Cell { row, column: at / 3, is_second: at % 3 == 1 })
    })
}
