//! The sounds of all that the built-in lists hold, which the build script works out.

use std::thread;

use super::table::{SoundTable, SoundTableBuilder};
use crate::{
    letters::phrase_words,
    pronunciation::{PronouncedText, Pronouncer},
    table::{Blocks, Lines, Packed, Stored, stored},
};

pub struct BuiltinSounds {
    pub(super) of_words: Tiers,
    /// The other lists' entries that are no built-in words.
    pub(super) names: Blocks,
    pub(super) of_names: Tiers,
}
stored!(BuiltinSounds { of_words, names, of_names });

/// A table for each way of guessing, of the entries that need just that.
pub(super) struct Tiers {
    known: SoundTable,
    by_rule: SoundTable,
    by_spelling: SoundTable,
    /// The entries that the corrections change.
    corrected: Packed,
}
stored!(Tiers { known, by_rule, by_spelling, corrected });

impl BuiltinSounds {
    pub(super) fn saved() -> BuiltinSounds {
        BuiltinSounds::load(image!("sounds"))
    }

    /// `pronouncer` must guess in every way, and `corrected` by rule.
    pub fn compile(
        words: &Lines,
        names: &Lines,
        pronouncer: &Pronouncer,
        corrected: &Pronouncer,
    ) -> BuiltinSounds {
        // Names that end alike are found together, and so should be in one block.
        let mut names = Vec::from_iter(names.iter());
        names.sort_by(|first, second| first.iter().rev().cmp(second.iter().rev()));
        let names = &Lines::from_iter(names);
        thread::scope(|scope| {
            let of_words = scope.spawn(|| Tiers::of(words, pronouncer, corrected));
            let of_names = Tiers::of(names, pronouncer, corrected);
            let names = Blocks::new(names);
            BuiltinSounds { of_words: of_words.join().expect("it does not panic"), names, of_names }
        })
    }
}

impl Tiers {
    fn of(entries: &Lines, pronouncer: &Pronouncer, corrected: &Pronouncer) -> Tiers {
        let (mut builders, mut pronounced) =
            (<[SoundTableBuilder; 3]>::default(), PronouncedText::default());
        for (number, entry) in entries.iter().enumerate() {
            if let Some(guessing) = pronouncer.pronounce_somehow(entry, &mut pronounced) {
                builders[guessing as usize].add(number, &pronounced, pronouncer.inventory());
            }
        }
        let [known, by_rule, by_spelling] = builders.map(SoundTableBuilder::finish);

        let mut other = PronouncedText::default();
        let mut differs = |text: &[u8]| {
            corrected.pronounce(text, &mut other)
                && pronouncer.pronounce(text, &mut pronounced)
                && !pronounced.words().flatten().eq(other.words().flatten())
        };
        // A phrase may have a word that only its spelling can say, so each is asked alone too.
        let is_changed = |&number: &usize| {
            differs(entries.get(number)) || phrase_words(entries.get(number)).any(&mut differs)
        };
        let corrected = (0..entries.len()).filter(is_changed).collect();
        Tiers { known, by_rule, by_spelling, corrected }
    }

    /// The tables that `pronouncer` needs, and the entries for which they do not hold.
    pub(super) fn open(self, pronouncer: &Pronouncer) -> (Vec<SoundTable>, Vec<usize>) {
        let tables = [self.known, self.by_rule, self.by_spelling];
        let stale = (0..self.corrected.len()).filter(|_| pronouncer.is_corrected());
        (
            tables.into_iter().take(pronouncer.guessing() as usize + 1).collect(),
            stale.map(|at| self.corrected.get(at)).collect(),
        )
    }
}
