//! What a crossword clue says in brackets about its answer: `(4)`, `(3,5)`, `(3-5)` or `(s??o????)`.

use bstr::ByteSlice;

use crate::letters::{Folding, count, letters, phrase_words};

const BLANKS: &str = "?._";
/// A greater number is a year or the like, and so is part of the clue.
const LONGEST_WORD: usize = 99;

#[derive(Default)]
pub struct Enumeration {
    /// Of each word.
    lengths: Vec<usize>,
    /// Each letter, folded, or `None` for a blank. It is empty if only the lengths are given.
    letters: Vec<Option<Vec<u8>>>,
}

impl Enumeration {
    /// Takes any that close `clue` off it.
    pub fn split_off(clue: &mut &[u8], folding: Folding) -> Vec<Enumeration> {
        let mut all = Vec::new();
        while let Some(open) = clue.trim_end().strip_suffix(b")")
            && let Some((before, inside)) = open.rsplit_once_str("(")
            && let Some(enumeration) = Enumeration::parse(inside, folding)
        {
            *clue = before.trim_end();
            all.push(enumeration);
        }
        all
    }

    fn parse(text: &[u8], folding: Folding) -> Option<Enumeration> {
        let words = Vec::from_iter(text.fields_with(|c| c.is_whitespace() || ",-–".contains(c)));
        let number = |word: &&[u8]| word.to_str().ok()?.parse().ok().filter(|&n| n <= LONGEST_WORD);
        if let Some(lengths @ [_, ..]) =
            words.iter().map(number).collect::<Option<Vec<_>>>().as_deref()
        {
            return Some(Enumeration { lengths: lengths.to_vec(), letters: Vec::new() });
        }
        let mut own = Enumeration::default();
        for word in words {
            let before = own.letters.len();
            for letter in letters(word) {
                match letter.chars().next()? {
                    sign if BLANKS.contains(sign) => own.letters.push(None),
                    sign if sign.is_alphabetic() => {
                        own.letters
                            .extend(letters(&folding.fold(letter)).map(|each| Some(each.to_vec())));
                    }
                    _ => return None,
                }
            }
            own.lengths.push(own.letters.len() - before);
        }
        // One full stop at the end closes a note, such as "abbr." or "in Sp.".
        let is_note =
            text.ends_with(b".") && own.letters.iter().filter(|l| l.is_none()).count() == 1;
        (own.letters.contains(&None) && !is_note).then_some(own)
    }

    pub fn length(&self) -> usize {
        self.lengths.iter().sum()
    }

    /// One length takes a phrase too, since American crosswords show no breaks.
    #[inline]
    pub fn admits(&self, entry: &[u8], key: &[u8], folding: Folding) -> bool {
        let fits = |(wanted, own): (&Option<Vec<u8>>, &[u8])| {
            wanted.as_ref().is_none_or(|wanted| wanted == own)
        };
        let lengths = phrase_words(entry).map(|word| count(&folding.fold(word)));
        count(key) == self.length()
            && self.letters.iter().zip(letters(key)).all(fits)
            && (self.lengths.len() == 1 || lengths.eq(self.lengths.iter().copied()))
    }
}
