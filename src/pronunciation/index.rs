//! A dictionary's words by their sounds and by their rhymes.

use super::{
    PronouncedText, Pronouncer,
    phone::{self, Phone},
};
use crate::{
    lexicon::{Lexicon, WordId},
    table::{Index, Lines, Numbers, hash, stored},
};

/// A row for each way to say each word.
pub struct SoundIndex {
    sounds: Lines,
    /// The word's id times two, plus one unless this is its first pronunciation.
    owners: Numbers,
    by_sound: Index,
    by_rhyme: Index,
}
stored!(SoundIndex { sounds, owners, by_sound, by_rhyme });

/// A word that has the sound that was asked for.
pub struct Hit {
    pub id: WordId,
    pub is_first_pronunciation: bool,
}

impl SoundIndex {
    pub fn new(lexicon: &Lexicon, pronouncer: &Pronouncer) -> SoundIndex {
        lexicon.index(pronouncer.saved_index(), || SoundIndex::build(lexicon, pronouncer))
    }

    fn build(lexicon: &Lexicon, pronouncer: &Pronouncer) -> SoundIndex {
        let (mut sounds, mut owners) = (Lines::default(), Numbers::default());
        let mut pronounced = PronouncedText::default();
        for id in lexicon.ids() {
            if pronouncer.pronounce(lexicon.word(id), &mut pronounced) {
                let mut owner = 2 * id as u32;
                // An entry with too many pronunciations to list cannot be a result.
                let _ = pronounced.for_each_pronunciation(|pronunciation| {
                    sounds.check_room(pronunciation.phones.len())?;
                    sounds.push(pronunciation.phones);
                    owners.push(owner);
                    owner |= 1;
                    Ok(())
                });
            }
        }
        let index = |part: fn(&[Phone]) -> &[Phone]| {
            Index::from_hashes(sounds.iter().map(|phones| hash(&phone::all_bare(part(phones)))))
        };
        SoundIndex { by_sound: index(|all| all), by_rhyme: index(phone::rhyme), sounds, owners }
    }

    /// `bare` has no stress digits.
    pub fn sounding_like(&self, bare: &[Phone]) -> impl Iterator<Item = Hit> {
        let rows = self.by_sound.candidates(hash(bare));
        rows.filter(|&row| phone::sound_alike(self.sounds.get(row), bare)).map(|row| self.hit(row))
    }

    /// `bare` is a rhyme without stress digits.
    pub fn rhyming_with(&self, bare: &[Phone]) -> impl Iterator<Item = Hit> {
        let rhymes = |&row: &usize| phone::sound_alike(phone::rhyme(self.sounds.get(row)), bare);
        self.by_rhyme.candidates(hash(bare)).filter(rhymes).map(|row| self.hit(row))
    }

    fn hit(&self, row: usize) -> Hit {
        let owner = self.owners.get(row) as usize;
        Hit { id: owner / 2, is_first_pronunciation: owner.is_multiple_of(2) }
    }
}
