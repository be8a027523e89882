//! What each cipher letter stands for, and those that the user knows.

use bstr::ByteSlice;

use super::{
    cryptogram::{Cryptogram, Letter},
    shapes::PlainWords,
};
use crate::{
    edit::layout::lay_out,
    error::{Error, Result, bail, quoted},
    letters::{Folding, has_letter, letters},
};

/// For each cipher letter, its plain one if it has one yet.
#[derive(Clone)]
pub struct Key {
    pub plain: Vec<Option<Letter>>,
    pub used: u128,
}

impl Key {
    pub fn set(&mut self, cipher: Letter, plain: Letter) {
        self.plain[usize::from(cipher)] = Some(plain);
        self.used |= 1 << plain;
    }

    #[inline]
    pub fn get(&self, cipher: Letter) -> Option<Letter> {
        *self.plain.get(usize::from(cipher))?
    }

    /// The plain text of `cryptogram`, in the case and punctuation of `layout`.
    pub fn plain_text(
        &self,
        cryptogram: &Cryptogram,
        layout: &[u8],
        words: &PlainWords,
    ) -> Vec<u8> {
        let (folding, mut ciphers) = (words.lexicon.folding(), cryptogram.letters.iter());
        let (folded, mut text) = (folding.fold(layout), Vec::new());
        let plain = letters(&folded).map(|letter| match has_letter(letter) {
            true => match ciphers.next().and_then(|&cipher| self.get(cipher)) {
                Some(plain) => words.alphabet.get(plain.into()),
                None => b"?",
            },
            false => letter,
        });
        lay_out(layout, &bstr::concat(plain), folding, &mut text);
        text
    }
}

/// Cipher letters with their plain ones, folded.
#[derive(Default)]
pub struct KnownLetters(Vec<[Vec<u8>; 2]>);

impl KnownLetters {
    /// Reads `x=e,q=t`. A run of letters may stand on each side, or on the left numbers or signs.
    pub fn add(&mut self, text: &str, folding: Folding) -> Result {
        for part in text.split(',') {
            let (cipher, plain) = part.rsplit_once('=').unwrap_or_default();
            let (cipher, plain) = (cipher.trim().as_bytes(), folding.fold(plain.as_bytes()));
            let (folded, plain) = (folding.fold(cipher), Vec::from_iter(letters(&plain)));
            let mut cipher =
                Vec::from_iter(letters(if has_letter(cipher) { &folded } else { cipher }));
            if cipher.len() != plain.len() {
                cipher = part.as_bytes().fields_with(|c| !c.is_ascii_digit()).collect();
            }
            if plain.is_empty()
                || cipher.len() != plain.len()
                || !plain.iter().all(|own| has_letter(own))
            {
                bail!("expected CIPHER=PLAIN with as many letters on each side, such as x=e,q=t");
            }
            for (cipher, plain) in cipher.into_iter().zip(plain) {
                if self.0.iter().any(|[a, b]| (a == cipher) != (b == plain)) {
                    bail!(
                        "{} clashes with an earlier pair: each letter has one partner",
                        quoted(part)
                    );
                }
                self.0.push([cipher.to_vec(), plain.to_vec()]);
            }
        }
        Ok(())
    }

    pub(super) fn key(&self, cryptogram: &Cryptogram, words: &PlainWords) -> Result<Key> {
        let mut key = Key { plain: vec![None; cryptogram.alphabet.len()], used: 0 };
        for [cipher, plain] in &self.0 {
            let Some(plain) = words.number(plain) else {
                let cause = format!("--known: no word of the dictionary has {}", quoted(plain));
                return Err(Error::general(cause));
            };
            key.used |= 1 << plain;
            cryptogram.find(cipher).inspect(|&cipher| key.set(cipher, plain));
        }
        Ok(key)
    }
}
