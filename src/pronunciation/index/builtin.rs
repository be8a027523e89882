//! The index of all that the built-in lists hold, which the build script makes.

use super::endings::{SoundTable, SoundTableBuilder};
use crate::{
    pronunciation::{MOST_LISTED, PronouncedText, Pronouncer, WordSounds},
    table::{Lines, Stored, stored},
};

pub struct BuiltinSounds {
    pub(super) of_words: SoundTable,
    /// The other lists' entries that are no built-in words.
    pub(super) names: Lines,
    pub(super) of_names: SoundTable,
}
stored!(BuiltinSounds { of_words, names, of_names });

impl BuiltinSounds {
    pub(super) fn saved() -> BuiltinSounds {
        BuiltinSounds::load(image!("sounds"))
    }

    /// Also returns the sounds of the `words`. `pronouncer` must guess in every way.
    pub fn compile(
        words: &Lines,
        names: Lines,
        pronouncer: &Pronouncer,
    ) -> (BuiltinSounds, WordSounds) {
        std::thread::scope(|scope| {
            let of_names = scope.spawn(|| table_of(names.iter().enumerate(), pronouncer));
            let sounds =
                WordSounds::compile(words, |word, said| pronouncer.pronounce_somehow(word, said));
            let mut of_words = SoundTableBuilder::default();
            for id in 0..words.len() {
                let (guessing, ways) = sounds.get(id);
                of_words.add(id, guessing, ways, pronouncer.inventory());
            }
            let of_names = of_names.join().expect("it does not panic");
            (BuiltinSounds { of_words: of_words.finish(), names: names.clone(), of_names }, sounds)
        })
    }
}

/// Each entry comes with its number.
pub(super) fn table_of<'a>(
    entries: impl Iterator<Item = (usize, &'a [u8])>,
    pronouncer: &Pronouncer,
) -> SoundTable {
    let (mut builder, mut said) = (SoundTableBuilder::default(), PronouncedText::default());
    for (number, entry) in entries {
        if let Some(guessing) = pronouncer.pronounce_somehow(entry, &mut said) {
            let ways = said.ways().take(MOST_LISTED).map(|words| words.concat());
            builder.add(number, guessing, ways, pronouncer.inventory());
        }
    }
    builder.finish()
}
