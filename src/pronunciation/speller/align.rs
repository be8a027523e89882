//! Finding which of a word's phones each of its letters spells, by expectation maximisation.

use super::Spelled;
use crate::pronunciation::{Inventory, Phone};

/// The odds are estimated from so many words, in so many rounds.
const SAMPLE: usize = 20_000;
const ROUNDS: usize = 8;
/// At first a letter is likelier to spell one phone than none, and far likelier than two.
const FIRST_ODDS: [f64; 3] = [0.3, 1.0, 0.01];
/// What has never been seen is still possible.
const LEAST_ODDS: f64 = 1e-9;

/// A word as the numbers of its letters, and one way to say it.
pub type Example<'a> = (Vec<u8>, &'a [Phone]);

/// Each example as its letters with their phones, unless it has too many phones for that.
pub fn align(
    examples: &[Example],
    letters: usize,
    inventory: &Inventory,
) -> Vec<Vec<(u8, Spelled)>> {
    let fits = |(word, phones): &&Example| phones.len() <= 2 * word.len();
    let mut odds = Odds::new(letters, inventory);
    for _ in 0..ROUNDS {
        let mut counts = vec![0.0; odds.odds.len()];
        let sample = examples.iter().step_by(examples.len().div_ceil(SAMPLE).max(1));
        sample.filter(fits).for_each(|example| odds.count(example, &mut counts));
        for (odds, counts) in
            odds.odds.chunks_mut(odds.sounds.pow(2)).zip(counts.chunks(odds.sounds.pow(2)))
        {
            let total = counts.iter().sum::<f64>().max(LEAST_ODDS);
            odds.iter_mut()
                .zip(counts)
                .for_each(|(odds, count)| *odds = LEAST_ODDS.max(count / total));
        }
    }
    examples.iter().filter(fits).filter_map(|example| odds.best(example)).collect()
}

/// How likely each letter is to spell each run of phones, stress aside.
struct Odds {
    /// For each phone, the number of its sound, from 1.
    numbers: [usize; 256],
    sounds: usize,
    odds: Vec<f64>,
}

impl Odds {
    fn new(letters: usize, inventory: &Inventory) -> Odds {
        let bare = Vec::from_iter(inventory.bare_phones());
        let number = |phone: usize| {
            bare.iter()
                .position(|&own| own == inventory.bare(phone as Phone))
                .map_or(0, |at| at + 1)
        };
        let sounds = bare.len() + 1;
        let first = |cell: usize| {
            let phones = [cell / sounds % sounds, cell % sounds];
            FIRST_ODDS[phones.iter().filter(|&&phone| phone > 0).count()]
        };
        Odds {
            numbers: std::array::from_fn(number),
            sounds,
            odds: (0..letters * sounds * sounds).map(first).collect(),
        }
    }

    /// Visits each step of each alignment, letter by letter. A place is so many letters, times one
    /// more than all the phones, plus so many phones. `visit` gets two places and the step's cell.
    #[inline]
    fn for_each_step(&self, (word, phones): &Example, mut visit: impl FnMut(usize, usize, usize)) {
        let width = phones.len() + 1;
        for (at, &letter) in word.iter().enumerate() {
            let fewest = phones.len().saturating_sub(2 * (word.len() - at));
            for said in fewest..width.min(2 * at + 1) {
                let (place, mut cell) =
                    (at * width + said, usize::from(letter) * self.sounds.pow(2));
                visit(place, place + width, cell);
                for (taken, weight) in
                    [self.sounds, 1].into_iter().enumerate().take(phones.len() - said)
                {
                    cell += weight * self.numbers[usize::from(phones[said + taken])];
                    visit(place, place + width + taken + 1, cell);
                }
            }
        }
    }

    /// Adds to each cell how often the example is expected to use it.
    fn count(&self, example: &Example, counts: &mut [f64]) {
        let places = (example.0.len() + 1) * (example.1.len() + 1);
        let (mut to, mut from, mut steps) =
            (vec![0.0; places], vec![0.0; places], Vec::with_capacity(3 * places));
        (to[0], from[places - 1]) = (1.0, 1.0);
        self.for_each_step(example, |place, next, cell| {
            to[next] += to[place] * self.odds[cell];
            steps.push((place, next, cell));
        });
        let whole = to[places - 1];
        for (place, next, cell) in steps.into_iter().rev().filter(|_| whole > 0.0) {
            let onward = self.odds[cell] * from[next];
            from[place] += onward;
            counts[cell] += to[place] * onward / whole;
        }
    }

    fn best(&self, example @ (word, phones): &Example) -> Option<Vec<(u8, Spelled)>> {
        let width = phones.len() + 1;
        let mut best = vec![(0.0, 0); (word.len() + 1) * width];
        best[0].0 = 1.0;
        self.for_each_step(example, |place, next, cell| {
            // The margin makes the two letters of "ll" take their turns alike in every word.
            let odds = best[place].0 * self.odds[cell];
            if odds > best[next].0 * (1.0 + 1e-9) {
                best[next] = (odds, place);
            }
        });
        let mut place = Some(best.len() - 1).filter(|&end| best[end].0 > 0.0)?;
        let mut pairs: Vec<(u8, Spelled)> = word.iter().map(|&letter| (letter, [0; 2])).collect();
        for (_, spelled) in pairs.iter_mut().rev() {
            let own = &phones[best[place].1 % width..place % width];
            spelled[..own.len()].copy_from_slice(own);
            place = best[place].1;
        }
        Some(pairs)
    }
}
