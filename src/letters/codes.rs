//! Codes that write each letter as a sign. `sortkey` writes them and `wordedit` reads them.

use super::letters;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Keypad,
    Numbers,
    Morse,
    Consonants,
}

/// Each character that a code has a sign for, followed by that sign.
const KEYPAD: &str =
    "a2 b2 c2 d3 e3 f3 g4 h4 i4 j5 k5 l5 m6 n6 o6 p7 q7 r7 s7 t8 u8 v8 w9 x9 y9 z9";
const NUMBERS: &str = "\
    a1 b2 c3 d4 e5 f6 g7 h8 i9 j10 k11 l12 m13 n14 o15 p16 q17 r18 s19 t20 u21 v22 w23 x24 y25 z26";
const MORSE: &str = "\
    a.- b-... c-.-. d-.. e. f..-. g--. h.... i.. j.--- k-.- l.-.. m-- n-. o--- p.--. q--.- r.-. \
    s... t- u..- v...- w.-- x-..- y-.-- z--.. \
    0----- 1.---- 2..--- 3...-- 4....- 5..... 6-.... 7--... 8---.. 9----. \
    ..-.-.- ,--..-- ?..--.. '.----. !-.-.-- /-..-. (-.--. )-.--.- &.-... :---... ;-.-.-. =-...- \
    +.-.-. --....- \".-..-. @.--.-.";
const CONSONANTS: &str = "a e i o u";

pub struct CodeTable {
    pub code: Code,
    signs: [Option<&'static [u8]>; 128],
}

impl CodeTable {
    pub fn new(code: Code) -> CodeTable {
        let text = match code {
            Code::Keypad => KEYPAD,
            Code::Numbers => NUMBERS,
            Code::Morse => MORSE,
            Code::Consonants => CONSONANTS,
        };
        let mut signs = [None; 128];
        for (&character, sign) in text.split(' ').filter_map(|row| row.as_bytes().split_first()) {
            signs[usize::from(character)] = Some(sign);
        }
        CodeTable { code, signs }
    }

    /// A letter that the code has no sign for stays as it is.
    #[inline]
    pub fn sign<'a>(&self, letter: &'a [u8]) -> &'a [u8] {
        match letter {
            &[byte @ ..0x80] => {
                self.signs[usize::from(byte.to_ascii_lowercase())].unwrap_or(letter)
            }
            _ => letter,
        }
    }

    /// The first character that has this sign.
    pub fn character(&self, sign: &[u8]) -> Option<u8> {
        self.signs.iter().position(|own| *own == Some(sign)).map(|at| at as u8)
    }

    /// Appends the signs of a folded word.
    #[inline]
    pub fn write(&self, word: &[u8], key: &mut Vec<u8>) {
        let gap = match self.code {
            Code::Numbers => Some(b'-'),
            Code::Morse => Some(b' '),
            Code::Keypad | Code::Consonants => None,
        };
        let mut put = |at: usize, letter: &[u8]| {
            if let Some(gap) = gap.filter(|_| at > 0) {
                key.push(gap);
            }
            self.sign(letter).iter().for_each(|&byte| key.push(byte));
        };
        match word.is_ascii() {
            true => word.chunks_exact(1).enumerate().for_each(|(at, letter)| put(at, letter)),
            false => letters(word).enumerate().for_each(|(at, letter)| put(at, letter)),
        }
    }
}
