//! A fact about each character, worked out when it is first asked for. Unicode's own tables take
//! several loads to answer, and a text has few different characters.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Each fact plus one, or zero until it is known. Only the pages that are touched take memory.
pub struct CharacterMemo([AtomicU8; 1 << 16]);

impl CharacterMemo {
    pub const fn empty() -> CharacterMemo {
        CharacterMemo([const { AtomicU8::new(0) }; 1 << 16])
    }

    /// `fact` must always be the same function, and never give 255.
    #[inline]
    pub fn get(&self, character: char, fact: fn(char) -> u8) -> u8 {
        let known = self.0.get(character as usize).map_or(0, |cell| cell.load(Relaxed));
        known.checked_sub(1).unwrap_or_else(|| self.learn(character, fact))
    }

    #[cold]
    fn learn(&self, character: char, fact: fn(char) -> u8) -> u8 {
        let value = fact(character);
        self.0.get(character as usize).inspect(|cell| cell.store(value + 1, Relaxed));
        value
    }
}
