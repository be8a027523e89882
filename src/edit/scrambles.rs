//! Swaps and moves make only anagrams, and most words have none.

use super::{recipe::Recipe, step::Step};
use crate::{
    lexicon::{Lexicon, LookupBuffers},
    tuning,
};

/// No limit is met by a word that has at most so many candidates, of at most so many bytes.
const MOST_CANDIDATES: usize = 100_000;
const LONGEST_WORD: usize = 128;

pub struct Scrambles {
    steps: u32,
    /// In how many places a result can differ from its word.
    most_changes: usize,
}

impl Scrambles {
    /// `None` unless all of the edits are swaps and moves, of a whole word.
    pub fn of(recipe: &Recipe) -> Option<Scrambles> {
        let Recipe { each_word: false, word: None, same: false, steps, .. } = recipe else {
            return None;
        };
        let changes = |step: &Step| match step {
            Step::Swap(..) => Some(2),
            Step::Move(..) => Some(LONGEST_WORD),
            _ => None,
        };
        let most_changes =
            steps.iter().map(changes).sum::<Option<usize>>().filter(|&sum| sum > 0)?;
        Some(Scrambles { steps: steps.len() as u32, most_changes })
    }

    /// Whether `folded` surely has no result. The index waits until enough has been `spent`.
    #[inline]
    pub fn rule_out(
        &self,
        folded: &[u8],
        lexicon: &Lexicon,
        spent: usize,
        buffers: &mut LookupBuffers,
    ) -> bool {
        let repays = spent >= lexicon.size() / 4;
        let is_within_limits = folded.len() <= LONGEST_WORD
            && folded.len().saturating_pow(2 * self.steps) <= MOST_CANDIDATES;
        if !(is_within_limits && tuning::shortcut_if(repays) && folded.is_ascii()) {
            return false;
        }
        let changes = |other: &[u8]| folded.iter().zip(other).filter(|(a, b)| a != b).count();
        let mut anagrams = lexicon.anagrams().find(lexicon, folded, buffers);
        !anagrams.any(|id| (1..=self.most_changes).contains(&changes(lexicon.key(id))))
    }
}
