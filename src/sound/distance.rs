//! The one distance between sounds: the cheapest way to change, add and drop phones.

use std::{iter, mem, ops::Range};

use super::features::Features;
use crate::pronunciation::{Ending, Inventory, Phone};

pub type Distance = u32;

/// To add or drop a phone costs about as much as the greatest change.
const CONSONANT_GAP: u8 = 5;
const VOWEL_GAP: u8 = 6;
/// An S or a Z is mostly an ending, which poets overlook.
const HISS_GAP: u8 = 3;
/// Past any limit, with room to add to it.
const UNKNOWN: Distance = Distance::MAX / 2;

/// What each phone costs to change to each other, and to add or drop.
pub struct PhoneCosts {
    changes: Vec<[u8; 256]>,
    gaps: [u8; 256],
}

/// Some phones, ready to be compared with many others.
pub struct Target {
    /// Last first.
    places: Vec<Place>,
    gaps: [u8; 256],
}

/// What it costs to change one of a target's phones to each other, and to drop it.
struct Place {
    changes: [u8; 256],
    gap: Distance,
}

/// Compares the endings of a trie, as they are walked, with those of a part of a target.
pub struct Comparison<'a> {
    places: &'a [Place],
    gaps: &'a [u8; 256],
    /// For each length of the ending so far, its distance to so many phones of the target. A column
    /// stops where all the rest is hopeless.
    columns: Vec<Vec<Distance>>,
    /// Like a column: the least distance that is past the limit.
    too_far: Vec<Distance>,
    /// By the most phones that a sound has left, and then like a column: the least distance from
    /// which it can no longer come within a limit.
    hopeless: Vec<Vec<Distance>>,
}

impl PhoneCosts {
    pub fn new(inventory: &Inventory) -> PhoneCosts {
        let (mut changes, mut gaps) = (vec![[0; 256]; 256], [0; 256]);
        let features =
            Vec::from_iter(inventory.all().map(|own| (own, Features::of(inventory.ipa(own)))));
        for &(own, own_features) in &features {
            gaps[usize::from(own)] = match inventory.ipa(own) {
                _ if inventory.is_vowel(own) => VOWEL_GAP,
                "s" | "z" => HISS_GAP,
                _ => CONSONANT_GAP,
            };
            for &(other, features) in &features {
                let is_same = inventory.bare(own) == inventory.bare(other);
                changes[usize::from(own)][usize::from(other)] =
                    if is_same { 0 } else { own_features.distance(features) };
            }
        }
        PhoneCosts { changes, gaps }
    }

    /// To change or drop a phone costs so many times more, by the `weight` of its place.
    pub fn target(&self, phones: &[Phone], weight: impl Fn(usize) -> u8) -> Target {
        let place = |(at, &phone): (usize, &Phone)| Place {
            changes: self.changes[usize::from(phone)].map(|cost| cost * weight(at)),
            gap: (self.gaps[usize::from(phone)] * weight(at)).into(),
        };
        Target { places: phones.iter().enumerate().rev().map(place).collect(), gaps: self.gaps }
    }
}

impl Target {
    pub fn length(&self) -> usize {
        self.places.len()
    }

    pub fn distance(&self, backwards: &[Phone]) -> Distance {
        let mut column = first_column(&self.places);
        for &phone in backwards {
            advance(&mut column, &self.places, &self.gaps, phone);
        }
        column[self.length()]
    }

    /// `limit` says how far a sound may be from so many last phones of `within`, if it may be like
    /// just those.
    pub fn comparison(
        &self,
        within: Range<usize>,
        limit: impl Fn(usize) -> Option<Distance>,
    ) -> Comparison<'_> {
        let places = &self.places[self.length() - within.end..self.length() - within.start];
        let too_far =
            Vec::from_iter((0..=places.len()).map(|count| limit(count).map_or(0, |most| most + 1)));
        let mut hopeless: Vec<Vec<Distance>> = Vec::new();
        // At best, each phone that is left matches one of the target's, and the others are dropped.
        for _ in 0..=places.len() {
            let mut own = too_far.clone();
            for (count, place) in places.iter().enumerate().rev() {
                let matched = hopeless.last().map_or(0, |fewer| fewer[count + 1]);
                own[count] = own[count].max(matched).max(own[count + 1].saturating_sub(place.gap));
            }
            hopeless.push(own);
        }
        let columns = vec![first_column(places)];
        Comparison { places, gaps: &self.gaps, columns, too_far, hopeless }
    }
}

impl Comparison<'_> {
    /// Goes on to `ending`, which is one phone longer than one on the way here. Visits each number of
    /// phones that it is like, with the distance, and says whether a longer one may be like any.
    #[inline]
    pub fn step(&mut self, ending: Ending, mut visit: impl FnMut(usize, Distance)) -> bool {
        if self.columns.len() == ending.length {
            self.columns.push(Vec::new());
        }
        let (shorter, own) = self.columns.split_at_mut(ending.length);
        let column = &mut own[0];
        let hopeless = &self.hopeless[ending.most_before.min(self.places.len())];
        column.clone_from(&shorter[ending.length - 1]);
        column.extend((column.len() < hopeless.len()).then_some(UNKNOWN));
        advance(column, self.places, self.gaps, ending.phone);
        lengthen(column, self.places, |count, distance| distance < hopeless[count]);
        let Some(last) = iter::zip(&*column, hopeless).rposition(|(own, bar)| own < bar) else {
            return false;
        };
        column.truncate(last + 1);
        for (count, (&distance, &bar)) in iter::zip(&*column, &self.too_far).enumerate() {
            if distance < bar {
                visit(count, distance);
            }
        }
        ending.most_before > 0
    }
}

/// The distance from no sound to none of `places`, to one, and so on.
fn first_column(places: &[Place]) -> Vec<Distance> {
    let mut column = vec![0];
    lengthen(&mut column, places, |_, _| true);
    column
}

/// Drops further phones of the target, as long as that count and distance are `wanted`.
#[inline]
fn lengthen(
    column: &mut Vec<Distance>,
    places: &[Place],
    wanted: impl Fn(usize, Distance) -> bool,
) {
    for place in &places[column.len() - 1..] {
        let distance = column[column.len() - 1] + place.gap;
        if !wanted(column.len(), distance) {
            break;
        }
        column.push(distance);
    }
}

/// Makes `column` that of a sound with one more `phone`.
#[inline]
fn advance(column: &mut [Distance], places: &[Place], gaps: &[u8; 256], phone: Phone) {
    let added = Distance::from(gaps[usize::from(phone)]);
    let (mut diagonal, mut above) = (column[0], column[0] + added);
    column[0] = above;
    for (place, cell) in places.iter().zip(&mut column[1..]) {
        let changed = diagonal + Distance::from(place.changes[usize::from(phone)]);
        above = changed.min(*cell + added).min(above + place.gap);
        diagonal = mem::replace(cell, above);
    }
}
