//! Finding the words that a rack can play.

use super::rack::{Rack, Slot};
use crate::lexicon::{Lexicon, Wanted, WordId, letter_set};

/// Finds the words that `rack` can play: as the whole answer if `alone`, else as part of one.
pub fn find_playable<'a>(
    lexicon: &'a Lexicon,
    rack: &mut Rack<'a>,
    alone: bool,
    shortest: usize,
    slots: &mut Vec<Slot>,
    ids: &mut Vec<WordId>,
) {
    lexicon.find_wanted(&wanted(rack, alone, shortest), ids);
    keep_playable(lexicon, rack, alone, slots, ids);
}

/// `slots` is a buffer, here and above.
pub fn keep_playable<'a>(
    lexicon: &'a Lexicon,
    rack: &mut Rack<'a>,
    alone: bool,
    slots: &mut Vec<Slot>,
    ids: &mut Vec<WordId>,
) {
    let question = if alone { Rack::is_complete } else { Rack::is_affordable };
    ids.retain(|&id| lexicon.has(id) && rack.supposing_word(lexicon.key(id), slots, question));
}

/// Which words can be played at all, as the only word if `alone`.
fn wanted(rack: &Rack, alone: bool, shortest: usize) -> Wanted {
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
