//! Words that sound nearly like a model, in their endings or as a whole.

use std::ops::Range;

use super::distance::{Distance, PhoneCosts, Target};
use crate::{
    lexicon::WordId,
    pronunciation::{Extent, Inventory, Phone, PronouncedText, SoundIndex},
};

/// Each way to say a text costs a walk through the dictionary, and under `--words` one for each phone.
/// Its ways are alike anyway, so only the first that have so many phones in all are used.
const ENOUGH_PHONES: usize = 100;
/// What it adds to lean on a last syllable that has no stress.
const LEANING: Distance = 2;
const STRESS_WEIGHT: u8 = 2;
const NEAR: Looseness = Looseness { limit: 3, stress_weight: 2 * STRESS_WEIGHT };
const SLANT: Looseness = Looseness { limit: 7, stress_weight: STRESS_WEIGHT };

/// How far a rhyme may be from a full one.
struct Looseness {
    /// For up to three phones. Each further phone adds one.
    limit: Distance,
    /// How many times its stressed vowel counts.
    stress_weight: u8,
}

/// What results are compared with: one way to say a text, or its rhyme.
pub struct Model {
    pub target: Target,
    pub extent: Extent,
    /// What it adds to hear the text so.
    pub handicap: Distance,
    /// The limit for a short rhyme.
    slack: Distance,
}

impl Model {
    pub fn of_wholes(
        text: &PronouncedText,
        costs: &PhoneCosts,
        inventory: &Inventory,
    ) -> Vec<Model> {
        let (mut models, mut total) = (Vec::new(), 0);
        for phones in text.ways().map(|words| words.concat()) {
            let is_stressed = |at: usize| inventory.stress(phones[at]) == Some(1);
            let target =
                costs.target(&phones, |at| if is_stressed(at) { STRESS_WEIGHT } else { 1 });
            models.push(Model { target, extent: Extent::Whole, handicap: 0, slack: 0 });
            total += phones.len();
            if total >= ENOUGH_PHONES {
                break;
            }
        }
        models
    }

    pub fn of_near_rhymes(
        text: &PronouncedText,
        costs: &PhoneCosts,
        inventory: &Inventory,
    ) -> Vec<Model> {
        text.rhymes(inventory)
            .lines()
            .iter()
            .map(|rhyme| Model::of_rhyme(rhyme, 0, NEAR, costs))
            .collect()
    }

    /// Poets also lean on a last syllable that follows a weak one, and rhyme agony with sea.
    pub fn of_slant_rhymes(
        text: &PronouncedText,
        costs: &PhoneCosts,
        inventory: &Inventory,
    ) -> Vec<Model> {
        let mut models = Vec::new();
        for rhyme in text.rhymes(inventory).lines().iter() {
            models.push(Model::of_rhyme(rhyme, 0, SLANT, costs));
            let last_vowel = rhyme.iter().rposition(|&phone| inventory.is_vowel(phone));
            if let Some(at) = last_vowel.filter(|_| inventory.vowels(rhyme).count() > 2) {
                models.push(Model::of_rhyme(&rhyme[at..], LEANING, SLANT, costs));
            }
        }
        models
    }

    fn of_rhyme(
        rhyme: &[Phone],
        handicap: Distance,
        looseness: Looseness,
        costs: &PhoneCosts,
    ) -> Model {
        let target = costs.target(rhyme, |at| if at == 0 { looseness.stress_weight } else { 1 });
        Model { target, extent: Extent::Rhyme, handicap, slack: looseness.limit }
    }

    /// How far off so many phones may be, and still be alike.
    pub fn limit(&self, phones: usize) -> Distance {
        match self.extent {
            Extent::Rhyme => self.slack + phones.saturating_sub(3) as Distance,
            Extent::Whole => 3 + phones.min(12) as Distance,
        }
    }

    /// Whether some phones, backwards and without stress, are like all of it.
    pub fn is_like(&self, backwards: &[Phone]) -> bool {
        self.target.distance(backwards) <= self.limit(self.target.length())
    }

    /// Visits each word that is like all of it, with its distance.
    pub fn each_word(&self, index: &SoundIndex, mut visit: impl FnMut(WordId, Distance)) {
        let length = self.target.length();
        let limit = |count| (count == length).then(|| self.limit(count));
        self.each_stretch(index, self.extent, 0..length, limit, |id, _, distance| {
            visit(id, distance + self.handicap)
        });
    }

    /// Visits each word whose `extent` is like some last phones of `within`, with the place where
    /// those start and the distance. `limit` says how far off so many may be, if they may be all.
    pub fn each_stretch(
        &self,
        index: &SoundIndex,
        extent: Extent,
        within: Range<usize>,
        limit: impl Fn(usize) -> Option<Distance>,
        mut visit: impl FnMut(WordId, usize, Distance),
    ) {
        let (mut comparison, mut ids) = (self.target.comparison(within.clone(), limit), Vec::new());
        index.walk(extent, |ending, words| {
            ids.clear();
            comparison.step(ending, |count, distance| {
                ids.extend(&mut *words);
                ids.iter().for_each(|&id| visit(id, within.end - count, distance));
            })
        });
    }
}
