//! The entries that the wordplay points to, however poor their definitions.
//!
//! Charades, containers, reversals and anagrams all keep the letters of their pieces. So this only
//! adds up the bags of pieces that follow one another in the clue, and leaves their order to the chart.

use hashbrown::HashMap;

use super::{
    definitions::Definition,
    parts::{PartId, Parts},
    shelf::{Row, Shelf},
};

/// So many chains of each length are kept at each word.
const BEAM: usize = 40;
/// And so many pieces of each length that start there.
const MOST_PIECES: usize = 50;

#[derive(Clone, Copy)]
struct Chain {
    bag: u64,
    gain: f32,
}

/// A piece, or an indicator, which has no letters.
struct Step {
    chain: Chain,
    end: usize,
}

/// By the word and then by the number of letters, the best first.
type Table<T> = Vec<Vec<Vec<T>>>;

/// Each with the most that its wordplay and the place of its definition could gain.
pub fn promising(
    pieces: impl Iterator<Item = PartId>,
    parts: &Parts,
    definitions: &[Definition],
    (shelf, length): (&Shelf, usize),
) -> HashMap<Row, f32> {
    let (steps, mut found) = (steps(pieces, parts, length), HashMap::new());
    let count = parts.fillers.len();
    let place_gain = |own: &Definition| parts.gain(own.words, own.shape.iter().copied());
    for is_at_start in [true, false] {
        // What the definitions add to a chain that starts at each word, and to one that ends there.
        let (mut opening, mut closing) = (vec![f32::MIN; count + 1], vec![f32::MIN; count + 1]);
        for own in definitions
            .iter()
            .filter(|own| !own.is_whole_clue() && (own.rest.start() > 0) == is_at_start)
        {
            let [before, after] =
                if is_at_start { [place_gain(own), 0.0] } else { [0.0, place_gain(own)] };
            opening[own.rest.start()] = opening[own.rest.start()].max(before);
            closing[..=own.rest.end()].iter_mut().for_each(|gain| *gain = gain.max(after));
        }
        each_chain(&steps, &opening, length, |chain, end| {
            for row in shelf.with_bag(chain.bag).filter(|_| closing[end] > f32::MIN) {
                let best = found.entry(row).or_insert(f32::MIN);
                *best = best.max(chain.gain + closing[end]);
            }
        });
    }
    found
}

fn steps(pieces: impl Iterator<Item = PartId>, parts: &Parts, length: usize) -> Table<Step> {
    let mut steps = table::<Step>(parts.fillers.len(), length);
    for part in pieces.map(|id| &parts[id]) {
        let chain = Chain { bag: part.letters.bag(), gain: part.gain };
        steps[part.words.start()][part.letters.len()].push(Step { chain, end: part.words.end() });
    }
    for own in steps.iter_mut().flatten() {
        own.sort_unstable_by(|a, b| a.chain.order(&b.chain).then(a.end.cmp(&b.end)));
        own.truncate(MOST_PIECES);
    }
    steps
}

/// Visits the chains of `length` letters, each with the word that it ends before.
fn each_chain(
    steps: &Table<Step>,
    opening: &[f32],
    length: usize,
    mut visit: impl FnMut(Chain, usize),
) {
    let mut chains = table::<Chain>(steps.len(), length);
    for (word, steps) in steps.iter().enumerate().take(opening.len() - 1) {
        chains[word][0]
            .extend((opening[word] > f32::MIN).then_some(Chain { bag: 0, gain: opening[word] }));
        for have in 0..length {
            let mut own = std::mem::take(&mut chains[word][have]);
            keep_best(&mut own);
            for (total, steps) in (have..=length).zip(steps) {
                for (place, step) in steps.iter().enumerate() {
                    // A poor piece is tried only after the best chains.
                    let longer =
                        own.iter().take(BEAM * 4 / (place + 4)).map(|chain| chain.then(step.chain));
                    match total == length {
                        true => longer.for_each(|chain| visit(chain, step.end)),
                        false => chains[step.end][total].extend(longer),
                    }
                }
            }
            // The word may also be passed over.
            chains[word + 1][have].extend(own);
        }
    }
}

fn keep_best(chains: &mut Vec<Chain>) {
    if chains.len() > BEAM {
        chains.select_nth_unstable_by(BEAM, Chain::order);
        chains.truncate(BEAM);
    }
    chains.sort_unstable_by(Chain::order);
}

fn table<T>(words: usize, length: usize) -> Table<T> {
    (0..=words).map(|_| (0..=length).map(|_| Vec::new()).collect()).collect()
}

impl Chain {
    fn then(self, next: Chain) -> Chain {
        Chain { bag: self.bag.wrapping_add(next.bag), gain: self.gain + next.gain }
    }

    /// The better first.
    fn order(&self, other: &Chain) -> std::cmp::Ordering {
        other.gain.total_cmp(&self.gain).then(self.bag.cmp(&other.bag))
    }
}
