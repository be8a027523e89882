//! Repairing lines that were typed with the hands in the wrong place.

use std::ops::Add;

use bstr::{ByteSlice, ByteVec};
use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::{Layout, Retyping};
use crate::{
    error::Result,
    lexicon::{Lexicon, WordId},
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
};

/// With one hand off, two keys can give the same character. So many readings of a word are tried.
const MOST_READINGS: usize = 256;
/// Longer runs of characters are not looked up.
const LONGEST_WORD: usize = 128;
/// How much commoner its words must be, each, for a repair to beat a line with as many words.
/// It is the step from everyday words to those of a large dictionary.
const CLEARLY_COMMONER: usize = 25;

/// How much a text looks like language. More words win; then commoner ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    words: usize,
    commonness: usize,
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score { words: self.words + other.words, commonness: self.commonness + other.commonness }
    }
}

/// For each character of the board, those that the typist may have meant by it.
type Repair = HashMap<char, Vec<char>>;

pub struct Fixer {
    lexicon: Lexicon,
    repairs: Vec<Repair>,
}

impl Query for Fixer {
    type Batch = Batch;
    type Scratch = ();

    fn answer(&self, batch: &Batch, _: &mut (), sink: &mut dyn Sink) -> Result {
        batch.for_each(|Record { line, .. }| {
            sink.put(Finding::record(self.fix(line).as_deref().unwrap_or(line)))
        })
    }
}

impl Fixer {
    /// Undoes whichever of `offsets` a line was typed with.
    pub fn undoing(offsets: &[Retyping], layout: &Layout, lexicon: Lexicon) -> Fixer {
        let undo = |offset: &Retyping| repair(layout, offset.pairs.iter().map(|&(a, b)| (b, a)));
        Fixer { lexicon, repairs: offsets.iter().map(undo).collect() }
    }

    /// Reads lines that were typed under `layout` as if under the one that was meant.
    pub fn converting(to_meant: &Retyping, layout: &Layout, lexicon: Lexicon) -> Fixer {
        Fixer { lexicon, repairs: vec![repair(layout, to_meant.pairs.iter().copied())] }
    }

    /// The repaired line, or `None` if it is best as it stands.
    fn fix(&self, line: &[u8]) -> Option<Vec<u8>> {
        let own = line.fields().map(|token| self.score(token)).fold(Score::default(), Add::add);
        let mut bar = own + Score { words: 0, commonness: own.words * CLEARLY_COMMONER };
        let mut best = None;
        for repair in &self.repairs {
            if let Some((text, score)) = self.repaired(line, repair).filter(|(_, s)| *s > bar) {
                (best, bar) = (Some(text), score);
            }
        }
        best
    }

    /// `None` if the line has a character that nobody sitting that way can have typed.
    fn repaired(&self, line: &[u8], repair: &Repair) -> Option<(Vec<u8>, Score)> {
        let (mut text, mut total, mut rest) = (Vec::new(), Score::default(), line);
        for token in line.fields() {
            let start = rest.len() - rest.trim_start().len();
            text.extend_from_slice(&rest[..start]);
            rest = &rest[start + token.len()..];
            let (reading, score) = self.best_reading(token, repair)?;
            text.extend(reading);
            total = total + score;
        }
        text.extend_from_slice(rest);
        Some((text, total))
    }

    fn best_reading(&self, token: &[u8], repair: &Repair) -> Option<(Vec<u8>, Score)> {
        let typed: Vec<char> = token.chars().nfc().collect();
        // A character that is not on the board was not mistyped on it.
        let choices =
            typed.iter().map(|c| repair.get(c).map_or(std::slice::from_ref(c), |meant| meant));
        let readings =
            choices.clone().fold(1usize, |count, meant| count.saturating_mul(meant.len()));
        let most = if typed.len() > LONGEST_WORD { 1 } else { MOST_READINGS };
        let reading = |mut number: usize| {
            let mut text = Vec::new();
            for meant in choices.clone() {
                text.push_char(meant[number % meant.len()]);
                number /= meant.len();
            }
            let score = self.score(&text);
            (text, score)
        };
        // Of equals `max_by_key` takes the last, and the first has the likeliest characters.
        (0..readings.min(most)).rev().map(reading).max_by_key(|&(_, score)| score)
    }

    /// One word at most: the token, without the punctuation that prose puts around words.
    fn score(&self, token: &[u8]) -> Score {
        let core = token.trim_start_with(|c| "([{<\"'`*_“‘„«¿¡".contains(c));
        let core = core.trim_end_with(|c| ".,;:!?)]}>\"'*_”’»…".contains(c));
        let commonness = match core.len() {
            0 => None,
            length if length > LONGEST_WORD => None,
            // Years and the numbers of paragraphs are as good as words.
            ..=4 if core.iter().all(u8::is_ascii_digit) => Some(50),
            _ => self.commonness(core).or_else(|| self.compound_commonness(core)),
        };
        // Stray signs around a short word are more likely mistyped letters.
        let signs = token.len() - core.len();
        commonness
            .map_or(Score::default(), |c| Score { words: 1, commonness: c.saturating_sub(signs) })
    }

    /// For `well-known`, `and/or` and `don't`: that of the rarest part.
    fn compound_commonness(&self, text: &[u8]) -> Option<usize> {
        let part = |part: &[u8]| {
            let endings = ["n't", "'s", "'d", "'ll", "'m", "'re", "'ve", "'t"];
            let part = part.replace("’", "'");
            let stems = endings.iter().filter_map(|ending| part.strip_suffix(ending.as_bytes()));
            stems.chain([&part[..]]).find_map(|stem| self.commonness(stem))
        };
        text.split(|byte| b"-/".contains(byte)).map(part).min().flatten()
    }

    fn commonness(&self, word: &[u8]) -> Option<usize> {
        let entries = self.lexicon.entries();
        // Scores are brought to about the scale of levels: a thousandfold is 30.
        let of = |id: WordId| match (entries.level(id), entries.score(id)) {
            (Some(level), _) => 100 - usize::from(level),
            (_, Some(score)) => 20 + 3 * (score as u64).max(1).ilog2() as usize,
            _ => 50,
        };
        self.lexicon.find(&self.lexicon.folding().fold(word)).map(of).max()
    }
}

fn repair(layout: &Layout, typed_and_meant: impl Iterator<Item = (char, char)>) -> Repair {
    let mut repair: Repair = layout.strokes().iter().map(|stroke| (stroke.0, Vec::new())).collect();
    typed_and_meant.for_each(|(typed, meant)| repair.entry(typed).or_default().push(meant));
    for (typed, meant) in &mut repair {
        meant.sort_by_key(|meant| (meant != typed, !meant.is_alphabetic()));
    }
    repair
}
