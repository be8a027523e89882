//! Looking up the words that some phones lead to.

use super::{distance::Distance, near};
use crate::{
    error::Result,
    lexicon::WordId,
    pronunciation::{Extent, Hit, Inventory, Phone, Shape, SoundIndex},
};

/// One word or two, and how far they are from the record.
pub type Found = (WordId, Option<WordId>, Distance);

/// One record's search.
pub struct Search<'a> {
    pub index: &'a SoundIndex,
    pub inventory: &'a Inventory,
    /// It gives a hit's distance.
    pub measure: &'a dyn Fn(&Hit) -> Distance,
    pub found: Vec<Found>,
}

impl Search<'_> {
    pub fn words(&mut self, shape: &[Vec<Phone>], extent: Extent) {
        self.index.find(shape, extent, |hit| self.found.push((hit.id, None, (self.measure)(&hit))));
    }

    pub fn homophones(&mut self, bare: &[Phone]) {
        self.index.sounding_like(bare, |id| self.found.push((id, None, 0)));
    }

    pub fn neighbours(&mut self, bare: &[Phone]) {
        let mut shape: Shape = bare.iter().map(|&phone| vec![phone]).collect();
        for (at, &own) in bare.iter().enumerate() {
            shape[at] = near::bare_phones(self.inventory, |other| other != own);
            self.words(&shape, Extent::Whole);
            shape[at] = vec![own];
        }
    }

    pub fn pairs(&mut self, first: &[Phone], second: &[Phone]) {
        let Search { index, found, .. } = self;
        index.sounding_like(first, |first| {
            index.sounding_like(second, |id| found.push((first, Some(id), 0)))
        });
    }

    pub fn near_rhymes(&mut self, rhymes: &[Vec<Phone>]) -> Result {
        let Search { index, inventory, measure, found } = self;
        let exact = Vec::from_iter(rhymes.iter().map(|rhyme| near::exactly(rhyme, inventory)));
        for rhyme in rhymes {
            for shape in near::nearly(rhyme, inventory)? {
                index.find(&shape, Extent::Rhyme, |hit| {
                    let is_exact = |exact: &Shape| {
                        let mut places = exact.iter().rev().zip(hit.rhyme);
                        exact.len() == hit.rhyme.len() && places.all(|(all, own)| all.contains(own))
                    };
                    found.extend(
                        (!exact.iter().any(is_exact)).then(|| (hit.id, None, measure(&hit))),
                    );
                });
            }
        }
        Ok(())
    }
}
