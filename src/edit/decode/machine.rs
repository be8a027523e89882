//! A key, read a letter at a time. A place is the number of its bytes that have been read.

use super::key::{LETTER_GAP, WORD_GAP};
use crate::{
    error::Result,
    letters::{Code, CodeTable},
    pattern::{BREAK, Machine, Outlook},
};

pub struct KeyMachine<'a> {
    pub table: &'a CodeTable,
    pub signs: &'a [u8],
}

impl Machine for KeyMachine<'_> {
    type Place = usize;

    fn start(&mut self, places: &mut Vec<usize>) -> Result {
        places.push(0);
        Ok(())
    }

    fn step(&mut self, &place: &usize, letter: &[u8], places: &mut Vec<usize>) -> Result {
        let (rest, sign) = (&self.signs[place..], self.table.sign(letter));
        let after = match rest {
            _ if letter == BREAK => rest.strip_prefix(&[WORD_GAP]),
            // 08 is 8.
            [b'0', later @ ..] if self.table.code == Code::Numbers && sign.len() == 1 => {
                later.strip_prefix(sign)
            }
            _ => rest.strip_prefix(sign),
        };
        let after = after.map(|rest| rest.strip_prefix(&[LETTER_GAP]).unwrap_or(rest));
        places.extend(after.map(|rest| self.signs.len() - rest.len()));
        Ok(())
    }

    fn outlook(&mut self, &place: &usize) -> Result<Outlook> {
        let signs_per_letter = match self.table.code {
            Code::Keypad | Code::Consonants => 1,
            Code::Numbers => 2,
            Code::Morse => 3,
        };
        let left = self.signs.len() - place;
        Ok(Outlook { is_end: left == 0, letters: left / signs_per_letter })
    }
}
