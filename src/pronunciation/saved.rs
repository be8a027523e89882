//! The sounds of the built-in words. A guess takes microseconds, so the build makes them all.

use super::{Guessing, Phone, PronouncedText};
use crate::{
    letters::Folding,
    lexicon::Lexicon,
    table::{Bytes, Lines, Numbers, Stored, stored},
};

/// By the words' ids.
pub struct WordSounds {
    /// Where each word's pronunciations start in `sounds`.
    first_sounds: Numbers,
    sounds: Lines,
    /// The [`Guessing`] that each word took.
    ways: Bytes,
}
stored!(WordSounds { first_sounds, sounds, ways });

impl WordSounds {
    /// For the build script. `say` must say every word.
    pub fn compile(
        words: &Lines,
        say: impl Fn(&[u8], &mut PronouncedText) -> Option<Guessing>,
    ) -> WordSounds {
        let (mut first_sounds, mut sounds) = (Numbers::zeros(1), Lines::default());
        let (mut ways, mut said) = (Vec::new(), PronouncedText::default());
        for word in words.iter() {
            ways.push(say(word, &mut said).expect("each built-in word has a sound") as u8);
            said.ways().for_each(|words| sounds.push(&words.concat()));
            first_sounds.push(sounds.len() as u32);
        }
        WordSounds { first_sounds, sounds, ways: ways.into() }
    }

    pub(super) fn get(&self, id: usize) -> (Guessing, impl Iterator<Item = &[Phone]>) {
        let sounds = self.first_sounds.stretch(id).map(|row| self.sounds.get(row));
        (Guessing::ALL[usize::from(self.ways[id])], sounds)
    }
}

pub(super) struct SavedSounds {
    words: Lexicon,
    sounds: WordSounds,
}

impl SavedSounds {
    pub fn builtin() -> SavedSounds {
        let sounds = WordSounds::load(image!("word-sounds"));
        SavedSounds { words: Lexicon::builtin(Folding::STANDARD), sounds }
    }

    pub fn warm(&self, keys: &Lines) {
        self.words.warm(keys, &mut Default::default());
    }

    /// Those of a built-in word, in any case. `key` is a buffer.
    #[inline]
    pub fn find<'a>(
        &'a self,
        word: &[u8],
        key: &mut Vec<u8>,
    ) -> Option<(Guessing, impl Iterator<Item = &'a [Phone]> + use<'a>)> {
        let key = Folding::STANDARD.fold_in(word, key);
        let id = self.words.find(key).find(|&id| self.words.word(id).eq_ignore_ascii_case(word))?;
        Some(self.sounds.get(id))
    }
}
