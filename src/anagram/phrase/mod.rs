//! Phrase anagrams.
//!
//! The search runs over anagram classes, not words. Classes are ordered by the rarest letter that
//! they hold, and a phrase takes its classes in that order. So each set is met once, and the
//! first class must hold the rarest letter left, which few do. Phrases of each number of words
//! get a search of their own: that repeats a little work, but nothing has to be kept.

mod exact_rack;
mod words;

pub use self::words::Visit;
use self::{exact_rack::ExactSearch, words::Wording};
use super::{
    items::Items,
    options::Shape,
    plan::{self, Plan},
    rack::Rack,
    sets::SetSearch,
};
use crate::{
    budget::Budget,
    error::Result,
    lexicon::{Lexicon, WordId},
    tuning,
};

/// `candidates` are in order. Each phrase renews the `budget`.
pub fn search<'a>(
    lexicon: &'a Lexicon,
    mut rack: Rack<'a>,
    candidates: &[WordId],
    shape: &Shape,
    budget: Budget,
    visit: Visit,
) -> Result {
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
    let mut wording = Wording::new(&plan, budget, visit);
    let mut word_counts = shape.fewest_words.max(2)..=most_words;
    if let Some(search) = ExactSearch::new(&plan, &rack).filter(|_| tuning::shortcut()) {
        return word_counts.try_for_each(|words| search.run(words, &mut wording));
    }
    let classes = Items::new(&plan, &rack, (0..plan.classes.len()).map(|class| (class, 0)), 0);
    let mut search = SetSearch::new(&plan, &classes, rack);
    word_counts.try_for_each(|words| {
        search.each_set(words, &mut |work, set| match set {
            Some(classes) => wording.found(classes),
            None => wording.worked(2 * work),
        })
    })
}
