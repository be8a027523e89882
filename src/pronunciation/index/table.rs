//! Pronunciations, to be found by their sounds and by their rhymes.

use crate::{
    pronunciation::{Inventory, Phone, PronouncedText},
    table::{Index, Lines, Numbers, hash, stored},
};

/// A row for each way to say each entry.
pub struct SoundTable {
    sounds: Lines,
    /// The entry's number times two, plus one unless this is its first pronunciation.
    owners: Numbers,
    by_sound: Index,
    by_skeleton: Index,
}
stored!(SoundTable { sounds, owners, by_sound, by_skeleton });

pub struct Row<'a> {
    pub entry: usize,
    pub is_first: bool,
    pub phones: &'a [Phone],
}

#[derive(Default)]
pub struct SoundTableBuilder {
    sounds: Lines,
    owners: Numbers,
}

impl SoundTableBuilder {
    pub fn add(&mut self, entry: usize, pronounced: &PronouncedText) {
        let mut owner = 2 * entry as u32;
        // An entry with too many pronunciations to list cannot be a result.
        let _ = pronounced.for_each_pronunciation(|pronunciation| {
            self.sounds.check_room(pronunciation.phones.len())?;
            self.sounds.push(pronunciation.phones);
            self.owners.push(owner);
            owner |= 1;
            Ok(())
        });
    }

    pub fn finish(self, inventory: &Inventory) -> SoundTable {
        let SoundTableBuilder { sounds, owners } = self;
        let by_sound =
            Index::from_hashes(sounds.iter().map(|phones| hash(&inventory.all_bare(phones))));
        let by_skeleton = Index::from_hashes(
            sounds.iter().map(|phones| skeleton_hash(&inventory.rhyme(phones), inventory)),
        );
        SoundTable { sounds, owners, by_sound, by_skeleton }
    }
}

impl SoundTable {
    #[inline]
    pub fn sounding_like<'a>(
        &'a self,
        bare: &'a [Phone],
        inventory: &'a Inventory,
    ) -> impl Iterator<Item = Row<'a>> {
        let is_alike = move |row: &Row| {
            row.phones.iter().map(|&phone| inventory.bare(phone)).eq(bare.iter().copied())
        };
        self.by_sound.candidates(hash(bare)).map(|row| self.row(row)).filter(is_alike)
    }

    /// Those whose rhyme is this but for its later vowels, and perhaps a few others.
    pub fn rhyming_roughly(
        &self,
        rhyme: &[Phone],
        inventory: &Inventory,
    ) -> impl Iterator<Item = Row<'_>> + use<'_> {
        self.by_skeleton.candidates(skeleton_hash(rhyme, inventory)).map(|row| self.row(row))
    }

    fn row(&self, row: usize) -> Row<'_> {
        let owner = self.owners.get(row) as usize;
        Row { entry: owner / 2, is_first: owner.is_multiple_of(2), phones: self.sounds.get(row) }
    }
}

fn skeleton_hash(rhyme: &[Phone], inventory: &Inventory) -> u64 {
    let bone = |at: usize| {
        if at > 0 && inventory.is_vowel(rhyme[at]) {
            0
        } else {
            inventory.in_rhyme(rhyme[at], rhyme.get(at + 1))
        }
    };
    hash(&Vec::from_iter((0..rhyme.len()).map(bone)))
}
