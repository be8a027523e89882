//! The tests of a single word.

use std::sync::{
    Arc,
    atomic::{AtomicU8, Ordering::Relaxed},
};

use super::Shape;
use crate::{
    english::{Cost, TENFOLD, Vocabulary},
    error::{Result, bail},
    lexicon::{Lexicon, LookupBuffers, Weights, WordId},
    meaning::{Kind, PartOfSpeech, WordNet},
    query::Rank,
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
    pub wordnet: WordNet,
    /// The last [`Stage`] that any word has reached, to say why none passed.
    pub furthest: AtomicU8,
}

/// The tests, in the order in which a word meets them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Length = 1,
    Letters,
    Lists,
    Meaning,
    Passed,
}

/// The tests of where a word stands in lists.
#[derive(Default)]
pub struct ListTests {
    pub membership: Option<Membership>,
    /// Words that fail even where no dictionary is asked.
    pub excluded: Option<Lexicon>,
    pub min_zipf: Option<(f64, Vocabulary)>,
}

/// The test of being in a dictionary, perhaps with a high enough score.
pub struct Membership {
    lexicon: Arc<Lexicon>,
    min_score: Option<f64>,
}

impl Criteria {
    /// Whether every word passes.
    pub fn are_none(&self) -> bool {
        self.shape.is_any()
            && matches!(
                self.in_lists,
                ListTests { membership: None, excluded: None, min_zipf: None }
            )
            && self.parts_of_speech.is_empty()
            && (self.kinds.is_empty() || self.are_of_kinds)
            && self.wholes.is_empty()
            && !self.is_base
    }

    /// For each of some folded words, whether the dictionary admits it. Empty unless every word
    /// would be looked up.
    pub fn look_up_all<'b>(&self, keys: &Lines, buffers: &'b mut LookupBuffers) -> &'b [bool] {
        let Some(test) = self.in_lists.membership.as_ref().filter(|_| self.shape.is_any()) else {
            return &[];
        };
        test.lexicon.contains_all(keys, buffers, |id| test.counts(id))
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
        } else if !self.in_lists.admits(is_member, word, folded, buffer) {
            Stage::Lists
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
            || self.wordnet.is_part_of_speech(word, &self.parts_of_speech))
            && (self.are_of_kinds
                || self.kinds.iter().all(|kind| self.wordnet.is_of_kind(word, kind, buffer)))
            && self.wholes.iter().all(|whole| self.wordnet.is_part_of(word, whole))
            && (!self.is_base || self.wordnet.is_base(word, self.parts()))
    }

    /// `rank` is that of `words` in all their senses, and this is for the senses of the kinds.
    pub fn rank_by_sense<'a>(&self, words: impl Iterator<Item = &'a [u8]>, rank: Rank) -> Rank {
        let tenfold = TENFOLD as f64;
        let frequency = libm::exp10(-rank.cost as f64 / tenfold);
        let shares = words.map(|word| self.wordnet.share_of_uses(word, &self.kinds, frequency));
        let costs = shares.filter(|&share| share > 0.0).map(|share| -libm::log10(share) * tenfold);
        Rank { cost: rank.cost + costs.sum::<f64>() as Cost, ..rank }
    }

    /// Names the test that stopped the last of the words, if none passed.
    pub fn advise(&self) {
        let causes = [
            (Stage::Length, "no word has that length"),
            (Stage::Letters, "no word has those letters; --match must match all of a word"),
            (Stage::Lists, "no word that is left is in the dictionary, or common enough"),
            (Stage::Meaning, "WordNet has none of the words that are left with that meaning"),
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
    pub fn admits(
        &self,
        is_member: Option<bool>,
        word: &[u8],
        folded: &[u8],
        buffer: &mut Vec<u8>,
    ) -> bool {
        is_member.unwrap_or_else(|| self.membership.as_ref().is_none_or(|test| test.admits(folded)))
            && self.excluded.as_ref().is_none_or(|excluded| !excluded.contains(folded))
            && self.min_zipf.as_ref().is_none_or(|(least, vocabulary)| {
                vocabulary.zipf_of_phrase(word, buffer).is_some_and(|zipf| zipf.rounded() >= *least)
            })
    }
}

impl Membership {
    pub fn new(lexicon: Arc<Lexicon>, min_score: Option<f64>) -> Result<Membership> {
        if min_score.is_some() {
            require_scores(lexicon.weights(), lexicon.size())?;
        }
        Ok(Membership { lexicon, min_score })
    }

    #[inline]
    fn admits(&self, folded: &[u8]) -> bool {
        self.lexicon.find(folded).any(|id| self.counts(id))
    }

    #[inline]
    fn counts(&self, id: WordId) -> bool {
        let score = || self.lexicon.weights().score(id);
        self.min_score.is_none_or(|least| score().is_some_and(|score| score >= least))
    }
}

pub fn require_scores(weights: &Weights, entries: usize) -> Result {
    if weights.scores.is_empty() && entries > 0 {
        bail!("--min-score needs a list with counts or scores; --score-column names their column");
    }
    Ok(())
}
