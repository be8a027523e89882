//! Finding the words that a rack can play.

use super::{
    Rules,
    rack::{Rack, Slot},
};
use crate::{
    letters::{letters, sort_all},
    lexicon::{Lexicon, LookupBuffers, Wanted, WordId, letter_set},
    table::Lines,
    tuning,
};

#[derive(Default)]
pub struct Buffers {
    pub lookups: LookupBuffers,
    hands: Lines,
    keys: Lines,
    slots: Vec<Slot>,
}

/// Finds the words that `rack` can play: as the whole answer if `alone`, else as part of one. They
/// may repeat.
pub fn find_playable<'a>(
    lexicon: &'a Lexicon,
    rack: &mut Rack<'a>,
    alone: bool,
    shortest: usize,
    Buffers { lookups, hands, keys, slots }: &mut Buffers,
    ids: &mut Vec<WordId>,
) {
    if alone && tuning::shortcut() && list_hands(rack, lexicon, hands).is_some() {
        keys.clear();
        sort_all(lexicon.folding(), hands, keys);
        lexicon.likely_anagrams(keys, lookups, ids);
    } else {
        lexicon.letter_sets().find(&wanted(rack, alone, shortest), ids);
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

/// Replaces `hands` with each set of letters that the whole rack can stand for, if those are few:
/// with at most one blank and one unnamed drop.
fn list_hands(rack: &Rack, lexicon: &Lexicon, hands: &mut Lines) -> Option<()> {
    const MOST_LETTERS: usize = 64;
    let Rules { add, drop, within: false, reuse: false } = rack.rules else { return None };
    if rack.blanks > 1 || rack.drops > 1 {
        return None;
    }
    let fillings = (rack.blanks == 1).then(|| lexicon.alphabet());
    if rack.size().max(fillings.map_or(0, Lines::len)) > MOST_LETTERS {
        return None;
    }
    let mut own: Vec<&[u8]> = letters(&rack.word.letters).collect();
    for letter in letters(&drop.letters) {
        own.swap_remove(own.iter().position(|&other| other == letter)?);
    }
    hands.clear();
    let mut hand = Vec::new();
    for dropped in if rack.drops == 1 { 0..own.len() } else { own.len()..own.len() + 1 } {
        hand.clone_from(&add.letters);
        hand.extend(own.iter().enumerate().filter(|&(at, _)| at != dropped).flat_map(|(_, l)| *l));
        match fillings {
            None => hands.push(&hand),
            Some(alphabet) => alphabet.iter().for_each(|letter| {
                hands.push_with(|text| {
                    [&hand, letter].iter().for_each(|part| text.extend_from_slice(part))
                });
            }),
        }
    }
    Some(())
}
