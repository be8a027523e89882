//! Swaps and moves make only anagrams, and most words have none.

use super::{gaps::BLANK, recipe::Recipe, step::Step};
use crate::{
    letters::{letter_sum, letter_sums},
    lexicon::{Lexicon, LookupBuffers, WordId},
    table::Lines,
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

    /// For each of `words`, whether it surely has no result. `None` until some thread has `spent`
    /// enough to repay the index.
    pub fn rule_out(
        &self,
        words: &Lines,
        lexicon: &Lexicon,
        spent: usize,
        buffers: &mut LookupBuffers,
    ) -> Option<Vec<bool>> {
        if !tuning::shortcut_if(spent >= lexicon.size() / 4 || lexicon.has_anagram_index()) {
            return None;
        }
        let (mut keys, mut sums, mut anagrams) = Default::default();
        let keys = lexicon.folding().folded(words, &mut keys);
        // `find_all` would prove each an anagram, which takes longer than to try a stray's edits.
        letter_sums(keys, &mut sums);
        lexicon.likely_anagrams(&sums, buffers, &mut anagrams);
        let can_judge = |(word, key): (&[u8], &[u8])| {
            key.len() <= LONGEST_WORD
                && key.len().saturating_pow(2 * self.steps) <= MOST_CANDIDATES
                && key.is_ascii()
                && !word.contains(&BLANK)
        };
        let mut are_ruled_out = Vec::from_iter(words.iter().zip(keys.iter()).map(can_judge));
        for (at, id) in anagrams.into_iter().map(|(at, id)| (at as usize, id as WordId)) {
            let other = lexicon.key(id);
            let changes = keys.get(at).iter().zip(other).filter(|(a, b)| a != b).count();
            let is_near = (1..=self.most_changes).contains(&changes);
            are_ruled_out[at] &= !(is_near && lexicon.has(id) && letter_sum(other) == sums[at]);
        }
        Some(are_ruled_out)
    }
}
