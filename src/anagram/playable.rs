//! Finding the words that a rack can play.

use super::rack::Rack;
use crate::lexicon::{Lexicon, Wanted, WordId, letter_set};

/// The words that `rack` can play as part of an answer, in order.
pub fn playable<'a>(lexicon: &'a Lexicon, rack: &mut Rack<'a>, shortest: usize) -> Vec<WordId> {
    let mut ids = Vec::new();
    lexicon.find_wanted(&wanted(rack, false, shortest), &mut ids);
    ids.retain(|&id| lexicon.has(id) && rack.supposing_word(lexicon.key(id), Rack::is_affordable));
    ids.sort_unstable();
    ids
}

/// Which words can be played at all, as the only word if `alone`.
pub fn wanted(rack: &Rack, alone: bool, shortest: usize) -> Wanted {
    let (fewest, most) = rack.letters_left();
    let clamp = |count: usize| count.min(32) as u32;
    let named_drops = rack.rules.drop.letters.len();
    Wanted {
        set: letter_set(&rack.word.letters) | letter_set(&rack.rules.add.letters),
        extra: clamp(rack.blanks),
        missing: if alone { clamp(rack.slack().saturating_add(named_drops)) } else { 32 },
        lengths: if alone { fewest.max(shortest) } else { shortest }..=most,
    }
}
