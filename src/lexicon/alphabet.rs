//! The letters that a dictionary's words use.

use crate::{
    letters::letters,
    table::{Distinct, Lines},
};

/// Those of some folded words, in order.
pub fn alphabet_of(keys: &Lines) -> Lines {
    let mut ascii = [false; 256];
    let mut others = Distinct::default();
    for (plain, line) in keys.ascii_runs() {
        plain.iter().for_each(|&byte| ascii[usize::from(byte)] = true);
        for letter in line.into_iter().flat_map(letters) {
            match letter {
                &[byte @ 0..0x80] => ascii[usize::from(byte)] = true,
                _ => _ = others.insert(letter),
            }
        }
    }
    ascii[usize::from(b'\n')] = false;
    let ascii: Vec<u8> = (0..128).filter(|&byte| ascii[usize::from(byte)]).collect();
    let mut alphabet: Vec<&[u8]> = ascii.chunks(1).chain(others.lines().iter()).collect();
    alphabet.sort();
    alphabet.into_iter().collect()
}
