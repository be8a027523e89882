//! The tests of a single word.

use std::sync::{
    Arc,
    atomic::{AtomicU8, Ordering::Relaxed},
};

use super::Shape;
use crate::{
    english::Vocabulary,
    error::{Result, bail},
    lexicon::{Lexicon, LookupBuffers, Weights},
    meaning::{Kind, Kinds, PartOfSpeech},
    stream::messages,
    table::Lines,
};

/// A word must pass them all.
pub struct Criteria {
    pub shape: Shape,
    pub in_lists: ListTests,
    /// Any of them will do. Empty for no test.
    pub parts_of_speech: Vec<PartOfSpeech>,
    pub kinds: Vec<Kind>,
    /// Whether the words are known to be of those kinds.
    pub are_of_kinds: bool,
    pub wholes: Vec<Kind>,
    pub is_base: bool,
    pub known: Kinds,
    /// The last [`Stage`] that any word has reached, to say why none passed.
    pub furthest: AtomicU8,
}

/// The tests, in the order in which a word meets them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Length = 1,
    Letters,
    Pattern,
    Dictionary,
    Exclusion,
    Commonness,
    Meaning,
    Passed,
}

/// The tests of where a word stands in lists.
pub struct ListTests {
    pub dictionary: Option<Arc<Lexicon>>,
    pub min_score: Option<(f64, Arc<Lexicon>)>,
    /// Words that fail even where no dictionary is asked.
    pub excluded: Option<Lexicon>,
    pub min_zipf: Option<(f64, Vocabulary)>,
}

impl Criteria {
    /// Whether every word passes.
    pub fn are_none(&self) -> bool {
        self.shape.is_any()
            && matches!(
                self.in_lists,
                ListTests { dictionary: None, min_score: None, excluded: None, min_zipf: None }
            )
            && self.parts_of_speech.is_empty()
            && (self.kinds.is_empty() || self.are_of_kinds)
            && self.wholes.is_empty()
            && !self.is_base
    }

    /// For each of some folded words, whether the dictionary admits it. Empty unless every word
    /// would be looked up.
    pub fn look_up_all<'b>(&self, keys: &Lines, buffers: &'b mut LookupBuffers) -> &'b [bool] {
        let dictionary = self.in_lists.dictionary.as_ref().filter(|_| self.shape.is_any());
        dictionary.map_or(&[], |dictionary| dictionary.contains_all(keys, buffers))
    }

    #[inline]
    pub fn passes(&self, word: &[u8], folded: &[u8], buffer: &mut Vec<u8>) -> bool {
        self.passes_given(None, word, folded, buffer)
    }

    /// The same, with what [`Criteria::look_up_all`] has said of the word.
    #[inline]
    pub fn passes_given(
        &self,
        is_member: Option<bool>,
        word: &[u8],
        folded: &[u8],
        buffer: &mut Vec<u8>,
    ) -> bool {
        let stage = if !self.shape.has_length(word, folded) {
            Stage::Length
        } else if !self.shape.has_letters(folded) {
            Stage::Letters
        } else if !self.shape.matches(word, folded) {
            Stage::Pattern
        } else if let Some(stage) = self.in_lists.first_failed(is_member, word, folded, buffer) {
            stage
        } else if !self.has_meaning(word, buffer) {
            Stage::Meaning
        } else {
            Stage::Passed
        };
        // Threads share it, so it is seldom written.
        if self.furthest.load(Relaxed) < stage as u8 {
            self.furthest.fetch_max(stage as u8, Relaxed);
        }
        stage == Stage::Passed
    }

    #[inline]
    fn has_meaning(&self, word: &[u8], buffer: &mut Vec<u8>) -> bool {
        (self.parts_of_speech.is_empty()
            || self.known.wordnet.is_part_of_speech(word, &self.parts_of_speech))
            && (self.are_of_kinds
                || self.kinds.iter().all(|kind| self.known.has(kind, word, buffer)))
            && self.wholes.iter().all(|whole| self.known.is_part(whole, word, buffer))
            && (!self.is_base || self.known.wordnet.is_base(word, self.parts()))
    }

    pub fn have_met_a_word(&self) -> bool {
        self.furthest.load(Relaxed) > 0
    }

    /// Names the test that stopped the last of the words, if none passed.
    pub fn advise(&self) {
        let causes = [
            (Stage::Length, "no word has that length"),
            (Stage::Letters, "no word that is left has the letters that were asked for"),
            (
                Stage::Pattern,
                "no word fits --match, which must match all of a word; .* is any letters",
            ),
            (
                Stage::Dictionary,
                "no word that is left is in the dictionary; -d @all adds names and phrases",
            ),
            (Stage::Exclusion, "--exclude takes out every word that is left"),
            (
                Stage::Commonness,
                "no word that is left is common enough; --label zipf or score shows how common",
            ),
            (
                Stage::Meaning,
                "no word that is left has that meaning; `wordmeans --define` shows its senses",
            ),
        ];
        let own = causes.iter().filter(|(stage, _)| *stage as u8 == self.furthest.load(Relaxed));
        own.for_each(|(_, cause)| messages::if_nothing(cause));
    }

    /// The parts of speech that count.
    pub fn parts(&self) -> &[PartOfSpeech] {
        if self.parts_of_speech.is_empty() { &PartOfSpeech::ALL } else { &self.parts_of_speech }
    }
}

impl ListTests {
    #[inline]
    fn first_failed(
        &self,
        is_member: Option<bool>,
        word: &[u8],
        folded: &[u8],
        buffer: &mut Vec<u8>,
    ) -> Option<Stage> {
        let is_listed = || self.dictionary.as_ref().is_none_or(|own| own.contains(folded));
        let scores_enough = |(least, list): &(f64, Arc<Lexicon>)| {
            list.find(folded).filter_map(|id| list.weights().score(id)).any(|score| score >= *least)
        };
        let is_common = |(least, vocabulary): &(f64, Vocabulary)| {
            vocabulary.zipf_of_phrase(word, buffer).is_some_and(|zipf| zipf.rounded() >= *least)
        };
        if !is_member.unwrap_or_else(is_listed) {
            Some(Stage::Dictionary)
        } else if self.excluded.as_ref().is_some_and(|excluded| excluded.contains(folded)) {
            Some(Stage::Exclusion)
        } else {
            let passes = self.min_score.as_ref().is_none_or(scores_enough)
                && self.min_zipf.as_ref().is_none_or(is_common);
            (!passes).then_some(Stage::Commonness)
        }
    }
}

pub fn require_scores(weights: &Weights, entries: usize) -> Result {
    if weights.scores.is_empty() && entries > 0 {
        bail!("--min-score needs a list with counts or scores; --score-column names their column");
    }
    Ok(())
}
