//! The parts of real text that are no entries: numbers, contractions, names and unknown stretches.

use super::prose::{Joint, Prose};
use crate::{
    english::{Cost, LetterNgrams, Likelihood, Piece, TENFOLD},
    letters::Spelling,
    lexicon::Lexicon,
};

const NUMBER: Cost = 4 * TENFOLD;
/// For a stretch that is no word, beside what its letters cost.
pub const UNKNOWN: Cost = 27 * TENFOLD / 10;
/// A shorter stretch would more likely be in the dictionary, and a longer one be several words. So
/// each letter from this length costs more.
const USUAL_LENGTH: usize = 7;
const ODD_LETTER: Cost = 45 * TENFOLD / 100;
/// A stretch may also be letters at random. Those cost the same whatever they are, so that it
/// gains nothing by taking in a word beside it.
const RANDOM_LETTER: Cost = 19 * TENFOLD / 10;
/// A longer stretch must reach to the next digit or break.
const LONGEST_UNKNOWN: usize = 24;
/// For a contraction whose letters are an entry too, so that "were" seldom becomes "we're".
const LOOKS_LIKE_A_WORD: Cost = 2 * TENFOLD;
/// No name or contraction that has a frequency is longer.
const LONGEST_KNOWN: usize = 16;

pub struct Strangers {
    letter_ngrams: LetterNgrams,
    /// A user's own list says which names there are.
    knows_names: bool,
}

impl Strangers {
    pub fn new(lexicon: &Lexicon, likelihood: &Likelihood) -> Strangers {
        let knows_names = lexicon.is_of_builtin_lists() && likelihood.is_english();
        Strangers { letter_ngrams: LetterNgrams::of(lexicon), knows_names }
    }

    /// Visits each part that starts at letter `start` and ends by `limit`: its end, its price, and
    /// its spelling if that is not the text's. At `entry_ends`, the letters are an entry.
    pub fn each_from(
        &self,
        (prose, word): (&Prose, &Spelling),
        (start, limit): (usize, usize),
        entry_ends: &[usize],
        likelihood: &Likelihood,
        mut visit: impl FnMut(usize, Piece, Option<&[u8]>),
    ) {
        let is_digit = |at: usize| word.letter(at)[0].is_ascii_digit();
        let run_end = (start..limit).find(|&at| is_digit(at) != is_digit(start)).unwrap_or(limit);
        if is_digit(start) {
            let suffix = suffix_at(prose, word, run_end);
            let ends = [run_end].into_iter().chain((suffix > 0).then_some(run_end + suffix));
            let new = ends.filter(|end| !entry_ends.contains(end));
            return new.for_each(|end| visit(end, Piece::unknown(NUMBER), None));
        }
        let may_be_unknown = suffix_at(prose, word, start) == 0;
        let (mut spelt, last) = (Vec::new(), run_end.min(start + LONGEST_UNKNOWN));
        let looks = self.letter_ngrams.costs_of_starts(word.run(start..last));
        for (end, look) in (start + 1..).zip(looks) {
            let (letters, is_entry) = (word.run(start..end), entry_ends.contains(&end));
            let is_short = letters.len() <= LONGEST_KNOWN;
            for apostrophe in
                (letters.len().saturating_sub(2).max(1)..letters.len()).filter(|_| is_short)
            {
                spelt.clear();
                spelt.extend(
                    [&letters[..apostrophe], b"'", &letters[apostrophe..]].into_iter().flatten(),
                );
                if let Some(piece) = likelihood.other_word(&spelt) {
                    let is_typed = prose.joint(start + apostrophe) == Joint::Bound;
                    let extra = Cost::from(is_entry && !is_typed) * LOOKS_LIKE_A_WORD;
                    visit(end, piece.dearer(extra), Some(&spelt));
                }
            }
            if !is_entry {
                let name = (self.knows_names && is_short).then(|| likelihood.other_word(letters));
                let oddness = ODD_LETTER * (end - start).abs_diff(USUAL_LENGTH) as Cost;
                let cost = UNKNOWN + (oddness + look).min(RANDOM_LETTER * (end - start) as Cost);
                let unknown = may_be_unknown.then(|| Piece::unknown(cost));
                name.flatten().or(unknown).into_iter().for_each(|piece| visit(end, piece, None));
            }
        }
        if last < run_end && may_be_unknown && !entry_ends.contains(&run_end) {
            let cost = UNKNOWN + RANDOM_LETTER * (run_end - start) as Cost;
            visit(run_end, Piece::unknown(cost), None);
        }
    }
}

/// How many letters from `at` may belong to a number before them, as in 3rd and 1990s.
pub fn suffix_at(prose: &Prose, word: &Spelling, at: usize) -> usize {
    let ordinal = match word.head(at) {
        _ if prose.joint(at) == Joint::Break => return 0,
        [.., b'1', b'0'..=b'9'] | [.., b'0' | b'4'..=b'9'] => b"th",
        [.., b'1'] => b"st",
        [.., b'2'] => b"nd",
        [.., b'3'] => b"rd",
        _ => return 0,
    };
    match word.tail(at) {
        rest if rest.starts_with(ordinal) && prose.joint(at + 1) != Joint::Break => 2,
        [b's', ..] => 1,
        _ => 0,
    }
}
