//! Choosing a plain word for each cipher word in turn, and keeping the likeliest choices so far.

use std::sync::Arc;

use super::{
    cryptogram::{APOSTROPHE, Cryptogram, Letter},
    key::Key,
    shapes::Candidates,
};
use crate::{
    edit::strangers::UNKNOWN,
    english::{Cost, Likelihood, Piece, TENFOLD},
    table::Top,
};

/// A choice is dropped once it is so much dearer than the best.
const MARGIN: Cost = 14 * TENFOLD;
/// What each letter of a word that is left open may be expected to cost.
const OPEN_LETTER: Cost = 13 * TENFOLD / 10;
/// The pairs of neighbouring words seldom make a word cheaper by more.
const MOST_GAIN: Cost = 2 * TENFOLD;
const OPEN: u32 = u32::MAX;

#[derive(Clone)]
pub struct Guess {
    pub cost: Cost,
    pub key: Key,
    /// For each cipher word: its candidate, or [`OPEN`] if it is taken to be none of them.
    choices: Vec<Option<u32>>,
}

pub struct Beam<'a> {
    pub cryptogram: &'a Cryptogram,
    /// By cipher word.
    pub candidates: Vec<Arc<Candidates>>,
    pub likelihood: &'a Likelihood,
    pub width: usize,
}

impl Beam<'_> {
    /// The likeliest guesses that go on from `key`.
    pub fn search(&self, key: Key) -> Vec<Guess> {
        let words = &self.cryptogram.words;
        let mut is_seen = Vec::from_iter(key.plain.iter().map(Option::is_some));
        let mut guesses = vec![Guess { cost: 0, key, choices: vec![None; words.len()] }];
        let mut left = Vec::from_iter(0..words.len());
        while let Some(at) = (0..left.len()).min_by_key(|&at| self.breadth(left[at], &is_seen)) {
            let word = left.remove(at);
            guesses = self.choose(word, &guesses);
            let letters = words[word].iter().filter(|&&letter| letter != APOSTROPHE);
            letters.for_each(|&letter| is_seen[usize::from(letter)] = true);
        }
        guesses
    }

    /// The words that `guess` leaves open.
    pub fn open_words(&self, guess: &Guess) -> impl Iterator<Item = &[Letter]> {
        let words = self.cryptogram.text.iter().flatten();
        let open = words.filter(|&&word| guess.choices[word] == Some(OPEN));
        open.map(|&word| &self.cryptogram.words[word][..])
    }

    /// The cost of a whole `guess`, now with its triples, and with a `price` for each open word.
    pub fn final_cost(&self, guess: &Guess, price: impl Fn(&[Letter]) -> Cost) -> Cost {
        let piece = |&word: &usize| match guess.choices[word] {
            Some(OPEN) | None => Piece::unknown(price(&self.cryptogram.words[word])),
            Some(choice) => self.piece(word, choice),
        };
        let sentences = self.cryptogram.text.split(Option::is_none);
        sentences.map(|words| self.likelihood.rank(words.iter().flatten().map(piece)).cost).sum()
    }

    /// About how many candidates a word has left once these letters are fixed, as a logarithm.
    fn breadth(&self, word: usize, is_seen: &[bool]) -> i64 {
        let mut letters = self.cryptogram.words[word].clone();
        letters.sort_unstable();
        letters.dedup();
        let seen =
            letters.iter().filter(|&&letter| is_seen.get(usize::from(letter)) == Some(&true));
        let (seen, all) = (seen.count() as i64, letters.len() as i64);
        let bits = self.candidates[word].pieces.len().checked_ilog2().unwrap_or(64);
        // Each letter that it fixes narrows the words after it.
        2 * i64::from(bits) - 6 * seen - (all - seen)
    }

    fn choose(&self, word: usize, guesses: &[Guess]) -> Vec<Guess> {
        let (letters, candidates) = (&self.cryptogram.words[word], &*self.candidates[word]);
        let text = &self.cryptogram.text;
        let places = Vec::from_iter((0..text.len()).filter(|&at| text[at] == Some(word)));
        let times = places.len() as Cost;
        let mut top: Top<(Cost, usize, u32)> = Top::new(self.width);
        let (mut least, mut fixed) = (Cost::MAX / 2, Vec::new());
        let everyone = Vec::from_iter(0..candidates.pieces.len() as u32);
        for (parent, guess) in guesses.iter().enumerate() {
            fixed.clear();
            fixed.extend(
                (0..letters.len()).filter_map(|at| Some((at, guess.key.get(letters[at])?))),
            );
            let taken = fixed.iter().fold(guess.key.used, |set, &(_, plain)| set & !(1 << plain));
            let lists = fixed.iter().map(|&(at, plain)| candidates.having(plain, at));
            let list = lists.min_by_key(|list| list.len()).unwrap_or(&everyone);
            let fitting = list.iter().copied().filter(|&choice| {
                let plain = candidates.letters(choice as usize);
                candidates.sets[choice as usize] & taken == 0
                    && fixed.iter().all(|&(at, letter)| plain[at] == letter)
            });
            for choice in [OPEN].into_iter().chain(fitting) {
                let piece = self.piece(word, choice);
                let bar = top.bar().map_or(Cost::MAX, |&(bar, ..)| bar).min(least + MARGIN);
                if choice != OPEN && guess.cost + times * (piece.cost - MOST_GAIN) > bar {
                    break;
                }
                let links = places.iter().map(|&at| self.links(at, &piece, guess));
                let cost = guess.cost + times * piece.cost + links.sum::<Cost>();
                if cost < bar {
                    top.offer((cost, parent, choice));
                    least = least.min(cost);
                }
            }
        }
        let kept = top.take().into_iter().take_while(|&(cost, ..)| cost <= least + MARGIN);
        kept.map(|(cost, parent, choice)| {
            let mut guess = Guess { cost, ..guesses[parent].clone() };
            guess.choices[word] = Some(choice);
            if choice != OPEN {
                let pairs = letters.iter().zip(candidates.letters(choice as usize));
                let pairs = pairs.filter(|&(&cipher, _)| cipher != APOSTROPHE);
                pairs.for_each(|(&cipher, &plain)| guess.key.set(cipher, plain));
            }
            guess
        })
        .collect()
    }

    /// The links of `piece`, at that place in the text, to those neighbours that are chosen.
    #[inline]
    fn links(&self, at: usize, piece: &Piece, guess: &Guess) -> Cost {
        let neighbour = |at: usize| match self.cryptogram.text[at] {
            Some(word) => guess.choices[word].map(|choice| Some(self.piece(word, choice))),
            None => Some(None),
        };
        let before = neighbour(at - 1).map(|own| self.likelihood.link(own.as_ref(), Some(piece)));
        let after = neighbour(at + 1).map(|own| self.likelihood.link(Some(piece), own.as_ref()));
        before.unwrap_or(0) + after.unwrap_or(0)
    }

    #[inline]
    fn piece(&self, word: usize, choice: u32) -> Piece {
        self.candidates[word].pieces.get(choice as usize).copied().unwrap_or_else(|| {
            let letters = self.cryptogram.words[word].len() as Cost + 1;
            Piece::unknown(UNKNOWN + OPEN_LETTER * letters)
        })
    }
}
