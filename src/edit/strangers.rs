//! The parts of real text that are no entries: numbers, contractions, names and unknown stretches.

use crate::{
    english::{Cost, LetterNgrams, Likelihood, Piece, TENFOLD},
    letters::{Folding, Spelling},
    lexicon::Lexicon,
};

const NUMBER: Cost = 4 * TENFOLD;
/// For a stretch that is no word, beside what its letters cost.
pub const UNKNOWN: Cost = 27 * TENFOLD / 10;
/// A shorter stretch would more likely be in the dictionary, and a longer one be several words. So
/// each letter from this length costs more.
const USUAL_LENGTH: usize = 7;
const ODD_LETTER: Cost = 45 * TENFOLD / 100;
/// For a contraction whose letters are an entry too, so that "were" seldom becomes "we're".
const LOOKS_LIKE_A_WORD: Cost = 2 * TENFOLD;
/// No name or contraction that has a frequency is longer.
const LONGEST_KNOWN: usize = 16;

/// It stands between two numbers in folded text.
const GAP: &[u8] = b" ";

/// Folds `text`, but keeps two numbers apart if anything stands between them.
pub fn fold_with_gaps<'b>(text: &[u8], folding: Folding, folded: &'b mut Vec<u8>) -> &'b [u8] {
    folded.clear();
    for run in text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() && folded.last().is_some_and(u8::is_ascii_digit) {
            folded.extend(GAP);
        }
        folding.append(run, folded);
    }
    folded
}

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

    /// Visits each part that starts at letter `start`: its end, its price, and its spelling if that
    /// is not just its letters. At `entry_ends`, the letters are an entry.
    pub fn each_from(
        &self,
        word: &Spelling,
        start: usize,
        entry_ends: &[usize],
        likelihood: &Likelihood,
        mut visit: impl FnMut(usize, Piece, Option<&[u8]>),
    ) {
        let is_digit = |at: usize| word.letter(at)[0].is_ascii_digit();
        let run_end = (start..word.len()).find(|&at| is_digit(at) != is_digit(start));
        let run_end = run_end.unwrap_or(word.len());
        if is_digit(start) {
            let has_gap = run_end + 1 < word.len() && word.letter(run_end) == GAP;
            let end = run_end + usize::from(has_gap);
            if (start == 0 || !is_digit(start - 1)) && !entry_ends.contains(&end) {
                visit(end, Piece::unknown(NUMBER), Some(word.run(start..run_end)));
            }
            return;
        }
        if word.letter(start) == GAP && start > 0 && is_digit(start - 1) {
            return;
        }
        let (mut spelt, looks) =
            (Vec::new(), self.letter_ngrams.costs_of_starts(word.run(start..run_end)));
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
                    visit(
                        end,
                        piece.dearer(Cost::from(is_entry) * LOOKS_LIKE_A_WORD),
                        Some(&spelt),
                    );
                }
            }
            if !is_entry {
                let name = (self.knows_names && is_short).then(|| likelihood.other_word(letters));
                let oddness = ODD_LETTER * (end - start).abs_diff(USUAL_LENGTH) as Cost;
                visit(
                    end,
                    name.flatten().unwrap_or(Piece::unknown(UNKNOWN + oddness + look)),
                    None,
                );
            }
        }
    }
}
