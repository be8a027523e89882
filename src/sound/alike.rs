//! Words that sound nearly like a model, in their endings or as a whole.

use std::ops::Range;

use super::distance::{Distance, PhoneCosts, Target};
use crate::{
    error::{Result, bail},
    lexicon::WordId,
    pronunciation::{Extent, Inventory, Phone, SoundIndex},
};

/// Each way to say a record costs a pass over the dictionary, and under `--words` one for each phone.
const MOST_PHONES: usize = 2000;
/// What it adds to lean on a last syllable that has no stress.
const LEANING: Distance = 2;

/// What results are compared with: one way to say a record, or its rhyme.
pub struct Model<'a> {
    pub target: Target<'a>,
    pub extent: Extent,
    /// What it adds to hear the record so.
    pub handicap: Distance,
}

impl<'a> Model<'a> {
    pub fn of_wholes(
        all: &[Vec<Phone>],
        costs: &'a PhoneCosts,
        inventory: &Inventory,
    ) -> Vec<Self> {
        let model = |phones: &Vec<Phone>| Model {
            target: costs.target(phones, |at| inventory.stress(phones[at]) == Some(1)),
            extent: Extent::Whole,
            handicap: 0,
        };
        all.iter().map(model).collect()
    }

    /// Poets also lean on a last syllable that follows a weak one, and rhyme agony with sea.
    pub fn of_rhymes(
        all: &[Vec<Phone>],
        costs: &'a PhoneCosts,
        inventory: &Inventory,
    ) -> Vec<Self> {
        let model = |phones: &[Phone], handicap| Model {
            target: costs.target(phones, |at| at == 0),
            extent: Extent::Rhyme,
            handicap,
        };
        let leaning =
            all.iter().filter(|rhyme| inventory.vowels(rhyme).count() > 2).filter_map(|rhyme| {
                let last_vowel = rhyme.iter().rposition(|&phone| inventory.is_vowel(phone))?;
                Some(model(&rhyme[last_vowel..], LEANING))
            });
        all.iter().map(|rhyme| model(rhyme, 0)).chain(leaning).collect()
    }

    /// How far off so many phones may be, and still be alike.
    pub fn limit(&self, phones: usize) -> Distance {
        match self.extent {
            Extent::Rhyme => 7 + phones.saturating_sub(3) as Distance,
            Extent::Whole => 3 + phones.min(12) as Distance,
        }
    }

    /// Visits each word that is like all of it, with its distance.
    pub fn each_word(&self, index: &SoundIndex, mut visit: impl FnMut(WordId, Distance)) {
        let length = self.target.length();
        self.each_stretch(index, length, self.extent, 0..1, |id, _, distance| {
            visit(id, distance + self.handicap)
        });
    }

    /// Visits each word whose `extent` is like its phones from one of `starts` up to `end`.
    pub fn each_stretch(
        &self,
        index: &SoundIndex,
        end: usize,
        extent: Extent,
        starts: Range<usize>,
        mut visit: impl FnMut(WordId, usize, Distance),
    ) {
        let (mut column, limit) = (Vec::new(), self.limit(end - starts.start));
        index.scan(extent, |backwards, entry| {
            self.target.measure(starts.start..end, backwards, limit, &mut column)?;
            let is_alike = |&start: &usize| column[end - start] <= self.limit(end - start);
            for start in starts.clone().filter(is_alike) {
                entry().inspect(|&id| visit(id, start, column[end - start]));
            }
            Ok(())
        });
    }
}

pub fn check_size(sounds: &[Vec<Phone>]) -> Result {
    if sounds.iter().map(Vec::len).sum::<usize>() > MOST_PHONES {
        bail!(
            "too long for this search: the ways to say it may have {MOST_PHONES} phones in all; try --first"
        );
    }
    Ok(())
}
