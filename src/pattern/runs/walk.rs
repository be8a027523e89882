//! Walking the dictionary by prefix in step with an automaton, to make a graph of words.

use std::{cmp::Reverse, collections::BinaryHeap, mem, ops::Range};

use super::{
    automaton::{Automaton, DEAD, Machine, State},
    prefixes::{Prefix, Prefixes},
    words::Words,
};
use crate::{
    english::{Cost, Edge, TENFOLD, WordGraph},
    error::Result,
};

const STEPS_PER_PREFIX: u64 = 30;
/// It bounds the depth of the walk.
const LONGEST_KEY: usize = 4000;
/// More than a letter costs in a likely phrase, so that a walk that is cut short has gone deep.
const LETTER_COST: Cost = 5 * TENFOLD / 4;

/// The automaton's states between words are the graph's.
struct Stop {
    state: State,
    /// The least cost and the fewest words that have led here.
    cost: Cost,
    words: usize,
    /// Its stretch of the edges, once it has been left.
    edges: Option<Range<usize>>,
}

pub struct Walk<'a, M: Machine> {
    words: &'a Words,
    prefixes: &'a mut Prefixes,
    automaton: Automaton<'a, M>,
    most_words: usize,
    stops: Vec<Stop>,
    /// By state.
    numbers: Vec<Option<u32>>,
    queue: BinaryHeap<Reverse<(Cost, u32)>>,
    edges: Vec<Edge>,
    /// The keys that lead on from one stop, and the states that they reach.
    found: Vec<(Prefix, State)>,
}

/// What a walk has found.
pub struct Walked {
    /// Whether that is all.
    pub is_whole: bool,
    edges: Vec<Edge>,
    is_end: Vec<bool>,
}

impl Walked {
    pub fn graph(self) -> WordGraph {
        WordGraph::new(&self.edges, self.is_end)
    }
}

/// Finds the runs of the words of `prefixes` that `automaton` takes.
pub fn walk<M: Machine>(
    automaton: Automaton<M>,
    words: &Words,
    prefixes: &mut Prefixes,
    most_words: usize,
    most_edges: usize,
) -> Walked {
    let (stops, numbers, queue, edges, found) = Default::default();
    let mut walk =
        Walk { words, prefixes, automaton, most_words, stops, numbers, queue, edges, found };
    let is_whole = walk.run(most_edges).is_ok();
    let ends = walk.stops.iter().map(|stop| walk.automaton.outlook(stop.state).is_end);
    let mut is_end = Vec::from_iter(ends);
    is_end.resize(is_end.len().max(1), false);
    Walked { is_whole, edges: walk.edges, is_end }
}

impl<M: Machine> Walk<'_, M> {
    fn run(&mut self, most_edges: usize) -> Result {
        let start = self.automaton.start()?;
        self.reach(start, 0, 0);
        // Without free breaks, the only ones are those that the pattern asks for.
        let takes_phrases = self.automaton.has_free_breaks || self.words.shows_breaks();
        let mut spellings = Vec::new();
        while let Some(Reverse((_, from))) = self.queue.pop() {
            let Stop { state, cost, words, edges: None } = self.stops[from as usize] else {
                continue;
            };
            let room = most_edges.saturating_sub(self.edges.len());
            self.descend(Prefixes::ROOT, state, 0, room)?;
            let first = self.edges.len();
            for (prefix, state) in mem::take(&mut self.found) {
                self.prefixes.spellings(prefix, self.words).clone_into(&mut spellings);
                for &(word, piece) in &spellings {
                    let words = words + piece.length();
                    if takes_phrases || piece.length() == 1 {
                        let to = self.reach(state, cost + piece.cost, words);
                        self.edges.push(Edge { from, to, piece, word });
                    }
                }
            }
            self.edges[first..].sort_by_key(|edge| edge.word);
            self.stops[from as usize].edges = Some(first..self.edges.len());
        }
        Ok(())
    }

    /// Finds the words that start with a `prefix` of this `length`, unless there is no `room` for all.
    fn descend(&mut self, prefix: Prefix, state: State, length: usize, room: usize) -> Result {
        if self.found.len() > room || length > LONGEST_KEY {
            return Err(self.automaton.budget.cut_short());
        }
        let all_longer = self.prefixes.open(prefix, self.words);
        if length > 0 && self.prefixes.is_whole(prefix) {
            let next = self.automaton.after_break(state)?;
            self.found.extend((next != DEAD).then_some((prefix, next)));
        }
        self.automaton.budget.spend(all_longer.len(), STEPS_PER_PREFIX)?;
        for longer in all_longer {
            if let next @ 1.. = self.automaton.after(state, self.prefixes.symbol(longer))? {
                self.descend(longer, next, length + 1, room)?;
            }
        }
        Ok(())
    }

    /// The number of the stop at `state`.
    fn reach(&mut self, state: State, cost: Cost, words: usize) -> u32 {
        self.numbers.resize(self.numbers.len().max(state as usize + 1), None);
        let number = *self.numbers[state as usize].get_or_insert_with(|| {
            self.stops.push(Stop { state, cost: Cost::MAX, words: usize::MAX, edges: None });
            self.stops.len() as u32 - 1
        });
        // Without a limit, words need no counting.
        let words = if self.most_words == usize::MAX { 0 } else { words };
        let stop = &mut self.stops[number as usize];
        if cost < stop.cost || words < stop.words {
            stop.cost = stop.cost.min(cost);
            self.improve(number, words);
        }
        number
    }

    /// Queues a stop if a run may go on from it. A shorter way to it is one to all that follow.
    fn improve(&mut self, number: u32, words: usize) {
        let mut open = vec![(number, words)];
        while let Some((number, words)) = open.pop() {
            let stop = &mut self.stops[number as usize];
            stop.words = stop.words.min(words);
            match stop.edges.clone() {
                Some(_) if self.most_words == usize::MAX => {}
                Some(edges) => {
                    let next =
                        self.edges[edges].iter().map(|edge| (edge.to, words + edge.piece.length()));
                    open.extend(next.filter(|&(to, words)| words < self.stops[to as usize].words));
                }
                None if stop.words < self.most_words => {
                    let letters = self.automaton.outlook(stop.state).letters.min(LONGEST_KEY);
                    self.queue.push(Reverse((stop.cost + LETTER_COST * letters as Cost, number)));
                }
                None => {}
            }
        }
    }
}
