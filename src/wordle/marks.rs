//! The marks that a guess gets, and what they tell of the answer.

use crate::{
    error::{Result, bail, quoted},
    letters::{Folding, count, letters},
};

pub const GREEN: u8 = b'g';
pub const YELLOW: u8 = b'y';
pub const GREY: u8 = b'.';

/// Replaces `marks` with those of `guess`. Both words are folded, and of one length.
pub fn mark(guess: &[u8], answer: &[u8], marks: &mut Vec<u8>) {
    let pairs = letters(guess).zip(letters(answer));
    let mut spare = Vec::from_iter(pairs.clone().filter(|(a, b)| a != b).map(|(_, own)| own));
    marks.clear();
    marks.extend(pairs.map(|(letter, own)| match letter == own {
        true => GREEN,
        false => spare.iter().position(|&other| other == letter).map_or(GREY, |at| {
            spare.swap_remove(at);
            YELLOW
        }),
    }));
}

/// A folded word, with a mark for each letter.
#[derive(Clone)]
pub struct Guess {
    pub word: Vec<u8>,
    pub marks: Vec<u8>,
}

impl Guess {
    /// Reads `crane=..y.g`.
    pub fn parse(text: &str, folding: Folding) -> Result<Guess> {
        let Some((word, marks)) = text.rsplit_once('=') else {
            bail!("expected a word and its marks, such as crane=..y.g");
        };
        let guess = Guess { word: folding.fold(word.trim().as_bytes()), marks: read_marks(marks)? };
        match (count(&guess.word), guess.marks.len()) {
            (0, _) => bail!("the word has no letters"),
            (letters, marks) if letters != marks => {
                bail!(
                    "each letter needs one mark, but the letters are {letters} and the marks {marks}"
                )
            }
            _ => guess.check_is_possible().map(|()| guess),
        }
    }

    /// Whether it would get its marks if `answer` were hidden. `marks` is a buffer.
    pub fn fits(&self, answer: &[u8], marks: &mut Vec<u8>) -> bool {
        // The greens rule out most words, and need no count of letters.
        let mut places = self.places().zip(letters(answer));
        places.all(|((letter, mark), own)| (letter == own) == (mark == GREEN)) && {
            mark(&self.word, answer, marks);
            *marks == self.marks
        }
    }

    /// Whether hard mode allows `next`: it must keep each green in place, and use each yellow.
    pub fn is_heeded_by(&self, next: &[u8]) -> bool {
        let mut places = self.places().zip(letters(next));
        places.all(|((letter, mark), own)| {
            let shown = || self.places().filter(|&place| place.0 == letter && place.1 != GREY);
            let used = || letters(next).filter(|&other| other == letter);
            mark == GREY || (mark == YELLOW || own == letter) && used().count() >= shown().count()
        })
    }

    fn places(&self) -> impl Iterator<Item = (&[u8], u8)> + Clone {
        letters(&self.word).zip(self.marks.iter().copied())
    }

    fn check_is_possible(&self) -> Result {
        let open = Vec::from_iter(self.places().filter(|&(_, mark)| mark != GREEN));
        for &(letter, _) in open.iter().filter(|&&(_, mark)| mark == YELLOW) {
            let own = Vec::from_iter(open.iter().filter(|p| p.0 == letter).map(|p| p.1));
            let name = String::from_utf8_lossy(letter);
            if own.windows(2).any(|pair| pair == [GREY, YELLOW]) {
                bail!("no word gets these marks: a yellow {name} cannot follow a grey one");
            }
            if own.iter().filter(|&&mark| mark == YELLOW).count() > open.len() - own.len() {
                bail!("no word gets these marks: no place is left for a yellow {name}");
            }
        }
        Ok(())
    }
}

/// A chat program writes a square as its name between colons.
fn read_marks(text: &str) -> Result<Vec<u8>> {
    const COLOURS: [(&str, u8); 6] = [
        ("green", GREEN),
        ("orange", GREEN),
        ("yellow", YELLOW),
        ("blue", YELLOW),
        ("black", GREY),
        ("white", GREY),
    ];
    let mut marks = Vec::new();
    for (part, is_name) in text.split(':').zip([false, true].into_iter().cycle()) {
        if is_name {
            let Some((_, mark)) = COLOURS.iter().find(|(colour, _)| part.contains(colour)) else {
                bail!("{} names no square of the game", quoted(format!(":{part}:")));
            };
            marks.push(*mark);
            continue;
        }
        // Pasted squares may bring a selector for their emoji form.
        for mark in part.chars().filter(|&c| !c.is_whitespace() && c != '\u{fe0f}') {
            marks.push(read_mark(mark)?);
        }
    }
    Ok(marks)
}

/// Orange and blue are the squares of the game's high contrast.
fn read_mark(mark: char) -> Result<u8> {
    Ok(match mark.to_ascii_lowercase() {
        'g' | '🟩' | '🟧' => GREEN,
        'y' | '🟨' | '🟦' => YELLOW,
        '.' | '-' | 'b' | 'x' | '⬛' | '⬜' => GREY,
        _ => bail!("'{mark}' is no mark: green is g, yellow is y, and grey is one of . - b x"),
    })
}
