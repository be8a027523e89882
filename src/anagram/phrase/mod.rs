//! Phrase anagrams.
//!
//! The search runs over anagram classes, not words. Classes are ordered by the rarest letter that
//! they hold, and a phrase takes its classes in that order. So each set is met once, and the
//! first class must hold the rarest letter left, which few do. Phrases of each number of words
//! get a search of their own: that repeats a little work, but nothing has to be kept.

mod any_rack;
mod exact_rack;
pub(super) mod plan;
mod words;

pub use self::words::{Flow, MOST_SIGNS, Stop};
use self::{
    plan::Plan,
    words::{Phrases, Visit},
};
use super::{options::Shape, rack::Rack};
use crate::{
    lexicon::{Lexicon, WordId},
    tuning,
};

/// `candidates` are in order. The first phrase must come within `first_signs` signs of life.
pub fn search<'a>(
    lexicon: &'a Lexicon,
    mut rack: Rack<'a>,
    candidates: &[WordId],
    shape: &Shape,
    first_signs: usize,
    visit: Visit,
) -> Flow {
    if !rack.is_affordable() {
        return Ok(());
    }
    if shape.fewest_words == 0 && rack.is_complete() {
        visit(Some(&[]))?;
    }
    let most_words = shape.most_words_from(rack.size());
    let words = plan::spell(lexicon, &mut rack, candidates, shape);
    if (shape.fewest_words..=most_words).contains(&1) {
        let alone = words.iter().filter(|(slots, _)| rack.supposing(slots, Rack::is_complete));
        for &(_, id) in alone {
            visit(Some(&[lexicon.word(id)]))?;
        }
    }

    let plan = Plan::new(lexicon, &rack, words, shape);
    let mut phrases = Phrases::new(&plan, first_signs, visit);
    let mut word_counts = shape.fewest_words.max(2)..=most_words;
    match exact_rack::Search::new(&plan, &rack).filter(|_| tuning::shortcut()) {
        Some(search) => word_counts.try_for_each(|words| search.run(words, &mut phrases)),
        None => {
            let mut search = any_rack::Search::new(&plan, rack);
            word_counts.try_for_each(|words| search.run(words, &mut phrases))
        }
    }
}
