//! How much a guess tells about the words that remain.
//!
//! A letter's marks depend only on its places in the guess and in the answer. So answers are
//! grouped by the places of each letter, and a guess marks a whole group at once.

use std::mem::take;

use hashbrown::HashMap;

use super::parts::{Part, PartId};

/// A row of marks is a number in base 3, which must fit 64 bits.
pub const LONGEST: usize = 40;
/// Up to this length, that number can index a table.
const LONGEST_DIRECT: usize = 10;
/// Of more answers, an even sample is rated.
const MOST_ANSWERS: usize = 16_384;
/// The weight of the likeliest answer. Whole numbers add up alike in any order, so ties are true.
const TOP_WEIGHT: u32 = 1 << 16;
/// To hit the answer saves a guess, which is worth about this many bits.
const BITS_FOR_A_HIT: Rating = 2;

/// Lower is better: the bits that are still to be found after a guess, times the answers' weight.
pub type Rating = i64;

/// The answers that have one letter in just these places.
#[derive(Clone)]
struct Group {
    places: u64,
    answers: Vec<u32>,
    weight: u32,
}

/// What one part of a guess tells by itself, and the weight of the answers that have it.
#[derive(Clone, Copy)]
struct Promise {
    gain: Rating,
    hit: u32,
}

pub struct Rater<'a> {
    parts: &'a [Part],
    length: usize,
    /// By letter.
    groups: Vec<Vec<Group>>,
    weights: Vec<u32>,
    total: u32,
    /// The ratings of a guess that tells nothing, and of one that tells all and may hit.
    worst: Rating,
    pub ideal: Rating,
    /// By part, as far as they have been needed.
    promises: Vec<Option<Promise>>,
    /// Each answer's marks, and the weight of the answers with each row of marks.
    rows: Vec<u64>,
    sums: Vec<u32>,
    row_numbers: HashMap<u64, u64>,
}

impl<'a> Rater<'a> {
    /// Each answer comes with its chance, on any scale.
    pub fn new(answers: &[(&[PartId], f64)], parts: &'a [Part], length: usize) -> Rater<'a> {
        let sample = answers.iter().step_by(answers.len().div_ceil(MOST_ANSWERS).max(1));
        let top = sample.clone().fold(0.0, |top, answer| answer.1.max(top));
        let share = |chance: f64| if top > 0.0 { chance / top } else { 1.0 };
        let weight = |chance| (share(chance) * f64::from(TOP_WEIGHT)).max(1.0) as u32;
        let weights = Vec::from_iter(sample.clone().map(|answer| weight(answer.1)));
        let mut groups: Vec<Vec<Group>> = Vec::new();
        for (((ids, _), answer), &weight) in sample.zip(0..).zip(&weights) {
            for Part { letter, places } in ids.iter().map(|&id| parts[id]) {
                groups.resize(groups.len().max(letter + 1), Vec::new());
                match groups[letter].iter_mut().find(|group| group.places == places) {
                    Some(group) => {
                        group.answers.push(answer);
                        group.weight += weight;
                    }
                    None => groups[letter].push(Group { places, answers: vec![answer], weight }),
                }
            }
        }
        let total = weights.iter().sum();
        let rows = if length <= LONGEST_DIRECT { POWERS[length] as usize } else { weights.len() };
        Rater {
            parts,
            length,
            groups,
            total,
            worst: bits_left(total),
            ideal: weights.iter().copied().map(bits_left).sum::<Rating>() - bonus(TOP_WEIGHT),
            promises: vec![None; parts.len()],
            rows: vec![0; weights.len()],
            sums: vec![0; rows],
            row_numbers: HashMap::new(),
            weights,
        }
    }

    /// How many answers it takes to rate a guess.
    pub fn sample_size(&self) -> usize {
        self.weights.len()
    }

    /// The guess rates no better than either of these, which rules out most at a glance. The first
    /// is its rating if its letters together told as much as they do one by one. Those of a long
    /// word tell more than there is to know, and the second is its rating if it told all.
    #[inline]
    pub fn bounds(&mut self, guess: &[PartId]) -> [Rating; 2] {
        let (mut gain, mut hit) = (0, TOP_WEIGHT);
        for &id in guess {
            let promise = self.promises[id].unwrap_or_else(|| self.promise(id));
            (gain, hit) = (gain + promise.gain, hit.min(promise.hit));
        }
        let rounding = (self.weights.len() + guess.len()) as Rating;
        [self.worst - gain - rounding, self.ideal + bonus(TOP_WEIGHT)].map(|left| left - bonus(hit))
    }

    #[cold]
    fn promise(&mut self, id: PartId) -> Promise {
        let (Part { letter, places }, mut hit) = (self.parts[id], 0);
        let mut by_marks = vec![(0, self.total)];
        for group in self.groups.get(letter).into_iter().flatten() {
            let marks = marks_of_letter(places, group.places);
            by_marks[0].1 -= group.weight;
            match by_marks.iter_mut().find(|own| own.0 == marks) {
                Some(own) => own.1 += group.weight,
                None => by_marks.push((marks, group.weight)),
            }
            hit += if group.places == places { group.weight } else { 0 };
        }
        let gain = self.worst - by_marks.iter().map(|own| bits_left(own.1)).sum::<Rating>();
        *self.promises[id].insert(Promise { gain, hit })
    }

    pub fn rate(&mut self, guess: &[PartId]) -> Rating {
        let Rater { parts, length, groups, weights, rows, sums, row_numbers, .. } = self;
        rows.fill(0);
        for Part { letter, places } in guess.iter().map(|&id| parts[id]) {
            for group in groups.get(letter).into_iter().flatten() {
                let marks = marks_of_letter(places, group.places);
                group.answers.iter().for_each(|&answer| rows[answer as usize] += marks);
            }
        }
        let mut all_green = Some(POWERS[*length] - 1);
        if *length > LONGEST_DIRECT {
            row_numbers.clear();
            for row in rows.iter_mut() {
                let next = row_numbers.len() as u64;
                *row = *row_numbers.entry(*row).or_insert(next);
            }
            all_green = all_green.and_then(|row| row_numbers.get(&row).copied());
        }
        rows.iter().zip(&*weights).for_each(|(&row, weight)| sums[row as usize] += weight);

        let hit = all_green.map_or(0, |row| sums[row as usize]);
        let all_left: Rating = match sums.len() < rows.len() {
            true => sums.iter_mut().map(take).map(bits_left).sum(),
            false => rows.iter().map(|&row| bits_left(take(&mut sums[row as usize]))).sum(),
        };
        all_left - bonus(hit)
    }
}

/// For the answers that get one row of marks. Summed, it differs from the entropy by a constant.
#[inline]
fn bits_left(weight: u32) -> Rating {
    if weight == 0 { 0 } else { (f64::from(weight) * libm::log2(weight.into())) as Rating }
}

fn bonus(hit: u32) -> Rating {
    BITS_FOR_A_HIT * Rating::from(hit)
}

const POWERS: [u64; LONGEST + 1] = {
    let (mut powers, mut at) = ([1; LONGEST + 1], 1);
    while at <= LONGEST {
        powers[at] = 3 * powers[at - 1];
        at += 1;
    }
    powers
};

/// What one letter adds to a row of marks, where a green is 2 and a yellow is 1.
#[inline]
fn marks_of_letter(mut guessed: u64, hidden: u64) -> u64 {
    let (mut spare, mut marks) = (hidden & !guessed, 0);
    while guessed != 0 {
        let place = guessed.trailing_zeros();
        let is_green = hidden >> place & 1 == 1;
        marks += POWERS[place as usize] * if is_green { 2 } else { u64::from(spare != 0) };
        spare &= if is_green { spare } else { spare.wrapping_sub(1) };
        guessed &= guessed - 1;
    }
    marks
}
