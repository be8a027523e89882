//! The sounds of all that the built-in lists hold, which the build script works out.

use std::thread;

use super::table::{SoundTable, SoundTableBuilder};
use crate::{
    pronunciation::{Guessing, PronouncedText, Pronouncer},
    table::{Lines, Stored, Strings, stored},
};

pub struct BuiltinSounds {
    pub(super) of_words: Tiers,
    /// The other lists' entries that are no built-in words.
    pub(super) names: Strings,
    pub(super) of_names: Tiers,
}
stored!(BuiltinSounds { of_words, names, of_names });

/// A table for each [`Guessing`], of the entries that need just that.
pub(super) struct Tiers {
    known: SoundTable,
    by_rule: SoundTable,
    by_spelling: SoundTable,
}
stored!(Tiers { known, by_rule, by_spelling });

impl BuiltinSounds {
    pub(super) fn saved() -> BuiltinSounds {
        BuiltinSounds::load(image!("sounds"))
    }

    /// `pronouncer` must guess in every way.
    pub fn compile(words: &Lines, names: &Lines, pronouncer: &Pronouncer) -> BuiltinSounds {
        thread::scope(|scope| {
            let of_words = scope.spawn(|| Tiers::of(words, pronouncer));
            let of_names = Tiers::of(names, pronouncer);
            let names = names.iter().collect();
            BuiltinSounds { of_words: of_words.join().expect("it does not panic"), names, of_names }
        })
    }
}

impl Tiers {
    fn of(entries: &Lines, pronouncer: &Pronouncer) -> Tiers {
        let (mut builders, mut pronounced) =
            (<[SoundTableBuilder; 3]>::default(), PronouncedText::default());
        for (number, entry) in entries.iter().enumerate() {
            if let Some(guessing) = pronouncer.pronounce_somehow(entry, &mut pronounced) {
                builders[guessing as usize].add(number, &pronounced, pronouncer.inventory());
            }
        }
        let [known, by_rule, by_spelling] = builders.map(SoundTableBuilder::finish);
        Tiers { known, by_rule, by_spelling }
    }

    pub(super) fn up_to(self, guessing: Guessing) -> Vec<SoundTable> {
        [self.known, self.by_rule, self.by_spelling]
            .into_iter()
            .take(guessing as usize + 1)
            .collect()
    }
}
