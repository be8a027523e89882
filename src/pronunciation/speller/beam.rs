//! The likeliest reading of a word, found a letter at a time from its end.

use std::{iter, ops::Range};

use super::{
    lookahead::Lookahead,
    ngrams::{Context, Cost, Group, Ngrams, Step, TENFOLD, Token},
};
use crate::{
    pronunciation::{Inventory, Phone},
    table::{Array, stored},
};

/// How many readings are followed, and how much dearer than the best they may be.
const MOST_READINGS: usize = 6;
const WIDTH: Cost = 7 * TENFOLD / 4;
/// A token hardly ever costs less, if a longer context has seen its letter only with other phones.
const CHEAP_TOKEN: Cost = 3 * TENFOLD / 2;
/// For a reading that has no primary stress, or for each after the first.
const STRESS_FAULT: Cost = 2 * TENFOLD;

/// What some phones have, as bits.
type Vowels = u8;
const ANY: Vowels = 1;
const PRIMARY: Vowels = 2;

pub fn vowels_of(phones: &[Phone], inventory: &Inventory) -> Vowels {
    let of = |&phone: &Phone| match inventory.stress(phone) {
        Some(1) => ANY | PRIMARY,
        _ => ANY * Vowels::from(inventory.is_vowel(phone)),
    };
    phones.iter().map(of).fold(0, |all, own| all | own)
}

pub struct Model {
    pub ngrams: Ngrams,
    pub lookahead: Lookahead,
    /// By token.
    pub vowels: Array<Vowels>,
}
stored!(Model { ngrams, lookahead, vowels });

/// A way to say the end of a word.
#[derive(Clone, Copy, Default)]
struct Reading {
    cost: Cost,
    /// The same, with a look at what is still unread.
    outlook: Cost,
    context: Context,
    vowels: Vowels,
    token: Token,
    /// The reading of one letter fewer.
    shorter: u32,
}

impl Model {
    /// The tokens of the best reading, in the order of their letters.
    pub fn read(&self, letters: &[Group]) -> impl Iterator<Item = Token> + use<> {
        let mut readings = Vec::with_capacity(1 + letters.len() * MOST_READINGS);
        readings.push(Reading { context: self.ngrams.start, ..Reading::default() });
        let (mut latest, mut longer) = (0..1, Vec::with_capacity(4 * MOST_READINGS));
        for (at, &letter) in letters.iter().enumerate().rev() {
            self.extend(&readings, latest.clone(), letter, &letters[..at], &mut longer);
            // Of those that will go on alike, only the best can win.
            for new in longer.drain(..) {
                let kept = &readings[latest.end..];
                let is_alike =
                    |old: &Reading| (old.context, old.vowels) == (new.context, new.vowels);
                if kept.len() < MOST_READINGS && !kept.iter().any(is_alike) {
                    readings.push(new);
                }
            }
            if readings.len() > latest.end {
                latest = latest.end..readings.len();
            }
        }
        let in_full = |&at: &usize| {
            let Reading { cost, context, vowels, .. } = readings[at];
            let fault = STRESS_FAULT * Cost::from(vowels & PRIMARY == 0);
            (vowels == 0, cost + self.ngrams.cost_of_end(context) + fault)
        };
        let mut at = latest.min_by_key(in_full).unwrap_or(0);
        iter::from_fn(move || {
            let Reading { token, shorter, .. } = Some(readings[at]).filter(|_| at > 0)?;
            at = shorter as usize;
            Some(token)
        })
    }

    /// Lists the good ways to put `letter` before the `latest` of `readings`, best first.
    fn extend(
        &self,
        readings: &[Reading],
        latest: Range<usize>,
        letter: Group,
        unread: &[Group],
        longer: &mut Vec<Reading>,
    ) {
        // Near the word's start, a primary stress is unlikely to come any more.
        let unstressed = if unread.len() < 2 { STRESS_FAULT } else { 0 };
        let mut ceiling = Cost::MAX;
        for shorter in latest {
            let (before, first, mut least) = (readings[shorter], longer.len(), 0);
            for (context, forgetting) in self.ngrams.ends(before.context) {
                let so_far = before.cost + forgetting;
                if so_far + least > ceiling {
                    break;
                }
                for Step { token, cost, onward, .. } in self.ngrams.after(context, letter) {
                    least = CHEAP_TOKEN;
                    if so_far + cost > ceiling {
                        break;
                    }
                    let own = self.vowels[usize::from(token)];
                    let fault = STRESS_FAULT * Cost::from(own & before.vowels & PRIMARY != 0);
                    let cost = so_far + cost + fault;
                    let vowels = own | before.vowels;
                    let outlook = cost
                        + self.lookahead.cost(token, unread.last().copied())
                        + unstressed * Cost::from(vowels & PRIMARY == 0);
                    // A longer context that has the token knows better.
                    if outlook <= ceiling && longer[first..].iter().all(|old| old.token != token) {
                        ceiling = ceiling.min(outlook + WIDTH);
                        let (context, shorter) = (onward, shorter as u32);
                        longer.push(Reading { cost, outlook, context, vowels, token, shorter });
                    }
                }
            }
        }
        longer.retain(|reading| reading.outlook <= ceiling);
        longer.sort_by_key(|reading| reading.outlook);
    }
}
