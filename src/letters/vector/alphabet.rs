//! A byte for each letter of one script, so that its words can be sorted as those of ASCII are.

use std::{ops::Range, sync::OnceLock};

use bstr::ByteSlice;

use super::{NO_LETTER, UNFIT};
use crate::letters::{Folding, split::two_byte_character};

/// The characters of two bytes: Latin; Greek; Cyrillic; Armenian and Hebrew; Arabic; and Syriac to N'Ko.
const SCRIPTS: [Range<usize>; 6] =
    [0x80..0x300, 0x300..0x400, 0x400..0x500, 0x500..0x600, 0x600..0x700, 0x700..0x800];

/// ASCII's letters are their own bytes, and the script's follow in order.
pub struct Alphabet {
    /// By character: the bytes of its folded letters, padded with `NO_LETTER`; or `UNFIT` twice.
    bytes: [[u8; 2]; 0x800],
    /// By byte: its letter in UTF-8.
    letters: [[u8; 2]; 256],
}

impl Alphabet {
    /// That of the first character that is not ASCII. A digraph has no byte.
    #[inline]
    pub fn of(word: &[u8], folding: Folding) -> Option<&'static Alphabet> {
        type ByScript = [OnceLock<Box<Alphabet>>; SCRIPTS.len()];
        static ALL: [ByScript; Folding::COUNT] =
            [const { [const { OnceLock::new() }; SCRIPTS.len()] }; Folding::COUNT];
        let lead =
            *word.iter().find(|byte| !byte.is_ascii()).filter(|_| folding.digraphs.is_none())?;
        let script = usize::from(lead.saturating_sub(0xc8) / 4);
        let alphabet = ALL[folding.number()].get(script)?;
        Some(alphabet.get_or_init(|| Alphabet::new(SCRIPTS[script].clone(), folding)))
    }

    fn new(script: Range<usize>, folding: Folding) -> Box<Alphabet> {
        let folded = |code: usize| folding.folded_alone(code).map(|text| text.chars());
        let is_letter =
            |&code: &usize| folded(code).is_some_and(|own| own.map(|c| c as usize).eq([code]));
        let own = script.clone().filter(is_letter).zip(UNFIT + 1..NO_LETTER);
        let mut alphabet =
            Box::new(Alphabet { bytes: [[UNFIT; 2]; 0x800], letters: [[0; 2]; 256] });
        let mut byte_of = [UNFIT; 0x800];
        for (code, byte) in (0..0x80).zip(0..).chain(own) {
            byte_of[code] = byte;
            let letter = char::from_u32(code as u32).expect("it is below the surrogates");
            letter.encode_utf8(&mut alphabet.letters[usize::from(byte)]);
        }
        for code in (0..0x80).chain(script) {
            let byte = |letter: char| byte_of.get(letter as usize).copied().unwrap_or(UNFIT);
            alphabet.bytes[code] =
                match folded(code).map(|own| Vec::from_iter(own.map(byte))).as_deref() {
                    Some(own) if own.contains(&UNFIT) => continue,
                    Some([]) => [NO_LETTER; 2],
                    Some(&[only]) => [only, NO_LETTER],
                    Some(&[first, second]) => [first, second],
                    _ => continue,
                };
        }
        alphabet
    }

    /// Fills `out` with the folded letters of `word` and returns their number, if it has no others
    /// and they fit. Punctuation leaves gaps for the sort to close, so that no store's address
    /// waits for a load.
    #[inline]
    pub fn encode<const N: usize>(&self, mut word: &[u8], out: &mut [u8; N]) -> Option<usize> {
        *out = [NO_LETTER; N];
        let (mut slots, mut count) = (out.iter_mut(), 0);
        loop {
            let code;
            (code, word) = match *word {
                [] => return Some(count),
                [lead @ 0xc2..0xe0, trail, ref rest @ ..] => {
                    (two_byte_character(lead, trail) as usize, rest)
                }
                [byte @ 0..0x80, ref rest @ ..] => (usize::from(byte), rest),
                _ => return None,
            };
            let [first, second] = self.bytes[code];
            *slots.next()? = first;
            count += usize::from(first != NO_LETTER);
            if second != NO_LETTER {
                *slots.next().filter(|_| second != UNFIT)? = second;
                count += 1;
            }
        }
    }

    /// Writes the first `count` of the `sorted` bytes as text, and returns its length. `out` must
    /// have room for two bytes for each of the `N`.
    #[inline]
    pub fn decode<const N: usize>(&self, sorted: &[u8; N], count: usize, out: &mut [u8]) -> usize {
        // ASCII sorts first, and few words have both kinds. Whole lanes are cheaper to copy than
        // letters whose number is unknown.
        if !sorted[0].is_ascii() {
            for (letter, &byte) in out[..2 * N].as_chunks_mut().0.iter_mut().zip(sorted) {
                *letter = self.letters[usize::from(byte)];
            }
            2 * count
        } else if sorted[count - 1].is_ascii() {
            out[..N].copy_from_slice(sorted);
            count
        } else {
            sorted[..count].iter().fold(0, |length, &byte| {
                out[length..length + 2].copy_from_slice(&self.letters[usize::from(byte)]);
                length + 1 + usize::from(!byte.is_ascii())
            })
        }
    }
}
