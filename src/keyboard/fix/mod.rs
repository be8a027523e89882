//! Repairing lines that were typed with the hands in the wrong place.
//!
//! Each token of a line can be read as it stands or with any one offset undone, and each reading
//! has a cost as language. The cheapest path through those wins, after a price on each change. But
//! first some path must beat the line as it stands under costs that give that the benefit of the doubt.

mod floors;
mod heads;
mod repair;
mod token_costs;

use std::iter;

use bstr::ByteSlice;

use self::{
    floors::Floors,
    repair::Repair,
    token_costs::{Bias, TokenCosts},
};
use super::{Layout, Retyping};
use crate::{
    english::{Cost, TENFOLD},
    error::Result,
    lexicon::{Lexicon, LookupBuffers},
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
    table::Lines,
    tuning,
};

const TENTH: Cost = TENFOLD / 10;
/// The prices of starting a line with the hands off, of slipping later, and of coming home.
const START_OFF: Cost = 28 * TENTH;
const SLIP: Cost = 45 * TENTH;
const RETURN: Cost = 70 * TENTH;
/// What is added to the first two where only one hand is off, which makes words by chance more often.
const ONE_HAND: Cost = 20 * TENTH;
/// The price of each change of layout within a line.
const SWITCH: Cost = 15 * TENTH;
/// Far from overflow, however often it is added.
const IMPOSSIBLE: Cost = Cost::MAX / 4;
/// In bytes.
const LONG_BATCH: usize = 8 << 10;
/// So many lines are looked up together. What they touch stays in the cache.
const RUN: usize = 256;

pub struct Fixer {
    token_costs: TokenCosts,
    /// Each with what is added to its prices. A path's state 0 is none, and state 1 the first.
    repairs: Vec<(Repair, Cost)>,
    /// The prices of slipping and of coming home, if that may happen within a line.
    changes: Option<[Cost; 2]>,
    /// For the choice of the words to repair, once a line has proved to need it.
    bias: Bias,
}

#[derive(Default)]
pub struct Scratch {
    /// By state: the cost of the cheapest path that ends in it.
    costs: Vec<Cost>,
    /// By token and state: the state before, on that path.
    earlier: Vec<u8>,
    path: Vec<usize>,
    floors: Floors,
    buffers: Buffers,
    line: Vec<u8>,
    /// The next few lines, and those folded.
    run: [Lines; 2],
    lookups: LookupBuffers,
}

#[derive(Default)]
struct Buffers {
    reading: Vec<u8>,
    best: Vec<u8>,
    key: Vec<u8>,
}

impl Query for Fixer {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        if tuning::shortcut_if(batch.records().text().len() > LONG_BATCH) {
            self.token_costs.learn_heads();
        }
        let (lines, mut row) = (batch.records(), 0);
        batch.for_each(|Record { line, .. }| {
            if row % RUN == 0 {
                let Scratch { run: [run, folded], lookups, .. } = scratch;
                run.clear();
                run.extend_from(lines, row..lines.len().min(row + RUN));
                self.token_costs.warm(run, folded, lookups);
            }
            row += 1;
            sink.put(Finding::record(self.fix(line, scratch)))
        })
    }
}

impl Fixer {
    /// Undoes whichever of `offsets` a whole line was typed with.
    pub fn undoing(offsets: &[Retyping], layout: &Layout, lexicon: Lexicon) -> Fixer {
        let repairs = offsets.iter().map(|offset| (Repair::undoing(offset, layout), 0)).collect();
        Fixer { token_costs: TokenCosts::new(lexicon), repairs, changes: None, bias: Bias::None }
    }

    /// Tries these too, and lets any offset start or stop at any word.
    pub fn widened(mut self, one_handed: &[Retyping], layout: &Layout) -> Fixer {
        self.repairs
            .extend(one_handed.iter().map(|offset| (Repair::undoing(offset, layout), ONE_HAND)));
        Fixer { changes: Some([SLIP, RETURN]), ..self }
    }

    /// Reads lines that were typed under `layout` as if under the one that was meant.
    pub fn converting(to_meant: &Retyping, layout: &Layout, lexicon: Lexicon) -> Fixer {
        let repairs = vec![(Repair::new(layout, to_meant.pairs.iter().copied()), 0)];
        // A word that is right already may be in a language that the dictionary lacks.
        let (changes, bias) = (Some([SWITCH; 2]), Bias::TowardTyped);
        Fixer { token_costs: TokenCosts::new(lexicon), repairs, changes, bias }
    }

    fn fix<'a>(&self, line: &'a [u8], scratch: &'a mut Scratch) -> &'a [u8] {
        if self.cheapest_path(line, Bias::TowardTyped, scratch).iter().all(|&state| state == 0) {
            return line;
        }
        self.cheapest_path(line, self.bias, scratch);
        let (Scratch { buffers, path, line: fixed, .. }, mut rest) = (scratch, line);
        fixed.clear();
        for (token, &state) in line.fields().zip(&*path) {
            let start = rest.len() - rest.trim_start().len();
            fixed.extend_from_slice(&rest[..start]);
            rest = &rest[start + token.len()..];
            if let Some(at) = state.checked_sub(1) {
                let as_typed = self.token_costs.as_typed(token, Bias::None, &mut buffers.key);
                self.read(token, &self.repairs[at].0, Bias::None, as_typed, IMPOSSIBLE, buffers);
            }
            fixed.extend_from_slice(if state == 0 { token } else { &buffers.best });
        }
        fixed.extend_from_slice(rest);
        fixed
    }

    /// A state for each token.
    fn cheapest_path<'a>(
        &self,
        line: &[u8],
        bias: Bias,
        Scratch { costs, earlier, path, floors, buffers, .. }: &'a mut Scratch,
    ) -> &'a [usize] {
        costs.clear();
        costs
            .extend([0].into_iter().chain(self.repairs.iter().map(|(_, extra)| START_OFF + extra)));
        earlier.clear();
        let mut tokens = line.fields().peekable();
        while let Some(token) = tokens.next() {
            self.change_states(costs, earlier);
            let as_typed = self.token_costs.as_typed(token, bias, &mut buffers.key);
            let floors = floors.of(token, bias, &self.repairs, &self.token_costs);
            costs[0] += as_typed;
            let (is_last, mut least) = (tokens.peek().is_none(), costs[0]);
            for ((cost, (repair, extra)), &floor) in
                costs[1..].iter_mut().zip(&self.repairs).zip(floors)
            {
                // A path that falls so far behind the best can never be the cheapest.
                let most = match (is_last, self.changes) {
                    (true, _) => least - *cost,
                    (false, Some([slip, _])) => least - *cost + slip + extra,
                    (false, None) => IMPOSSIBLE,
                };
                *cost = match floor <= most && *cost < IMPOSSIBLE {
                    true => *cost + self.read(token, repair, bias, as_typed, most, buffers),
                    false => IMPOSSIBLE,
                };
                least = least.min(*cost);
            }
        }
        let mut state = cheapest(costs).0;
        let step_back = |earlier: &[u8]| {
            let own = state;
            state = usize::from(earlier[own]);
            own
        };
        path.clear();
        path.extend(earlier.chunks(costs.len()).rev().map(step_back));
        path.reverse();
        path
    }

    /// Lets each state take over the cheapest path, at its price, and notes where each came from.
    fn change_states(&self, costs: &mut [Cost], earlier: &mut Vec<u8>) {
        let first = earlier.len();
        earlier.extend(0..costs.len() as u8);
        // At the first token it is cheaper to have started off.
        let Some([slip, home]) = self.changes.filter(|_| first > 0) else { return };
        let (leader, least) = cheapest(costs);
        let prices = iter::once(home).chain(self.repairs.iter().map(|(_, extra)| slip + extra));
        for ((cost, earlier), price) in costs.iter_mut().zip(&mut earlier[first..]).zip(prices) {
            if least + price < *cost {
                (*cost, *earlier) = (least + price, leader as u8);
            }
        }
    }

    /// The cost of the likeliest reading of `token`, which is left in `best`. If it is over `most`,
    /// any cost that is over will do, and no reading is left.
    fn read(
        &self,
        token: &[u8],
        repair: &Repair,
        bias: Bias,
        as_typed: Cost,
        most: Cost,
        Buffers { reading, best, key }: &mut Buffers,
    ) -> Cost {
        let mut least = IMPOSSIBLE;
        repair.for_each_reading(token, reading, |reading| {
            let cost = if reading.iter().eq(token) {
                as_typed
            } else {
                self.token_costs.as_repaired(reading, bias, most.min(least), key)
            };
            if cost < least && cost <= most {
                reading.clone_into(best);
            }
            least = least.min(cost);
        });
        least
    }
}

/// The first of equals.
fn cheapest(costs: &[Cost]) -> (usize, Cost) {
    costs.iter().copied().enumerate().min_by_key(|&(_, cost)| cost).expect("there is state 0")
}
