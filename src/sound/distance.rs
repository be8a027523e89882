//! The one distance between sounds: the cheapest way to change, add and drop phones.

use std::ops::Range;

use super::features::Features;
use crate::pronunciation::{Inventory, Phone};

pub type Distance = u32;

/// To add or drop a phone costs about as much as the greatest change.
const CONSONANT_GAP: u8 = 5;
const VOWEL_GAP: u8 = 6;
/// An S or a Z is mostly an ending, which poets overlook.
const HISS_GAP: u8 = 3;

/// What each phone costs to change to each other, and to add or drop.
pub struct PhoneCosts {
    changes: Vec<[u8; 256]>,
    gaps: [u8; 256],
}

/// Some phones, ready to be compared with many others.
pub struct Target {
    /// For each of its phones: what it costs to change, to drop, and how much those weigh.
    places: Vec<([u8; 256], u8, u8)>,
    gaps: [u8; 256],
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
        let place = |(at, &phone): (usize, &Phone)| {
            (self.changes[usize::from(phone)], self.gaps[usize::from(phone)], weight(at))
        };
        Target { places: phones.iter().enumerate().map(place).collect(), gaps: self.gaps }
    }
}

impl Target {
    pub fn length(&self) -> usize {
        self.places.len()
    }

    /// Makes `column[count]` the distance from a sound to the last `count` phones of `within`. If
    /// all are over `limit`, it fails with the number of the sound's phones that it took to tell.
    #[inline]
    pub fn measure(
        &self,
        within: Range<usize>,
        backwards: &[Phone],
        limit: Distance,
        column: &mut Vec<Distance>,
    ) -> Result<(), usize> {
        let places = self.places[within].iter().rev();
        column.clear();
        column.push(0);
        for &(_, gap, weight) in places.clone() {
            column.push(column[column.len() - 1] + Distance::from(gap * weight));
        }
        for (&phone, count) in backwards.iter().zip(1..) {
            let added = Distance::from(self.gaps[usize::from(phone)]);
            let (mut diagonal, mut above) = (column[0], column[0] + added);
            let mut least = above;
            column[0] = above;
            for ((changes, gap, weight), cell) in places.clone().zip(&mut column[1..]) {
                let changed = diagonal + Distance::from(changes[usize::from(phone)] * weight);
                above = changed.min(*cell + added).min(above + Distance::from(gap * weight));
                diagonal = std::mem::replace(cell, above);
                least = least.min(above);
            }
            if least > limit {
                return Err(count);
            }
        }
        Ok(())
    }

    pub fn distance(&self, backwards: &[Phone]) -> Distance {
        let mut column = Vec::new();
        let measured = self.measure(0..self.length(), backwards, Distance::MAX, &mut column);
        measured.map_or(Distance::MAX, |()| column[self.length()])
    }
}
