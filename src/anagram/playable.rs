//! Finding the words that a rack can play.

use super::{
    Rules,
    rack::{Rack, Slot},
};
use crate::{
    letters::{letter_sum, letters},
    lexicon::{Lexicon, LookupBuffers, Wanted, WordId, letter_set},
    tuning,
};

#[derive(Default)]
pub struct Buffers {
    pub lookups: LookupBuffers,
    /// Sums of letters: of each hand, and of each that a blank can be.
    hands: Vec<u64>,
    fillings: Vec<u64>,
    slots: Vec<Slot>,
}

/// Finds the words that `rack` can play: as the whole answer if `alone`, else as part of one. They
/// may repeat.
pub fn find_playable<'a>(
    lexicon: &'a Lexicon,
    rack: &mut Rack<'a>,
    alone: bool,
    shortest: usize,
    Buffers { lookups, hands, fillings, slots }: &mut Buffers,
    ids: &mut Vec<WordId>,
) {
    if alone && tuning::shortcut() && list_hands(rack, lexicon, fillings, hands).is_some() {
        lexicon.anagrams().find_likely(hands, lookups, ids);
    } else {
        lexicon.find_wanted(&wanted(rack, alone, shortest), ids);
    }
    let question = if alone { Rack::is_complete } else { Rack::is_affordable };
    ids.retain(|&id| {
        slots.clear();
        slots.extend(letters(lexicon.key(id)).map(|letter| rack.slot(letter)));
        lexicon.has(id) && rack.supposing(slots, question)
    });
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

/// Replaces `hands` with the sum of each set of letters that the whole rack can stand for, if those
/// are few: with at most one blank and one unnamed drop.
fn list_hands(
    rack: &Rack,
    lexicon: &Lexicon,
    fillings: &mut Vec<u64>,
    hands: &mut Vec<u64>,
) -> Option<()> {
    const MOST_LETTERS: usize = 128;
    let Rules { add, drop, within: false, reuse: false } = rack.rules else { return None };
    if rack.blanks == 1 && fillings.is_empty() {
        fillings.extend(lexicon.alphabet().iter().map(letter_sum));
    }
    let fillings = if rack.blanks == 1 { &fillings[..] } else { &[0] };
    if rack.blanks > 1 || rack.drops > 1 || rack.size().max(fillings.len()) > MOST_LETTERS {
        return None;
    }
    let own = &rack.word.letters;
    let whole = letter_sum(own)
        .wrapping_add(letter_sum(&add.letters))
        .wrapping_sub(letter_sum(&drop.letters));
    hands.clear();
    let mut fill = |hand: u64| hands.extend(fillings.iter().map(|&sum| hand.wrapping_add(sum)));
    match rack.drops {
        0 => fill(whole),
        _ => letters(own).for_each(|letter| fill(whole.wrapping_sub(letter_sum(letter)))),
    }
    Some(())
}
