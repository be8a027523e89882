//! Walking the dictionary by prefix in step with an automaton, to make a graph of words.

use std::{cmp::Reverse, collections::BinaryHeap, mem, ops::Range};

use hashbrown::HashMap;

use super::{
    automaton::{Automaton, DEAD, Machine, State},
    words::Words,
};
use crate::{
    english::{Cost, Edge, Piece, TENFOLD, WordGraph},
    error::Result,
    lexicon::WordId,
    table::{Prefix, Trie},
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
    words: &'a Words<'a>,
    trie: &'a Trie,
    automaton: Automaton<'a, M>,
    most_words: usize,
    stops: Vec<Stop>,
    numbers: HashMap<State, u32>,
    queue: BinaryHeap<Reverse<(Cost, u32)>>,
    edges: Vec<Edge>,
    /// The keys that lead on from one stop, and the states that they reach.
    found: Vec<(Vec<u8>, State)>,
}

/// The graph of the runs of `trie`'s words that `automaton` takes, and whether it has them all.
pub fn walk<M: Machine>(
    automaton: Automaton<M>,
    words: &Words,
    trie: &Trie,
    most_words: usize,
    most_edges: usize,
) -> (WordGraph, bool) {
    let (stops, numbers, queue, edges, found) = Default::default();
    let mut walk = Walk { words, trie, automaton, most_words, stops, numbers, queue, edges, found };
    let is_whole = walk.run(most_edges).is_ok();
    let ends = walk.stops.iter().map(|stop| walk.automaton.outlook(stop.state).is_end);
    let mut is_end = Vec::from_iter(ends);
    is_end.resize(is_end.len().max(1), false);
    (WordGraph::new(&walk.edges, is_end), is_whole)
}

impl<M: Machine> Walk<'_, M> {
    fn run(&mut self, most_edges: usize) -> Result {
        let start = self.automaton.start()?;
        self.reach(start, 0, 0);
        let (mut ids, mut buffer) = (Vec::new(), Vec::new());
        let mut pieces: HashMap<WordId, Piece> = HashMap::new();
        while let Some(Reverse((_, from))) = self.queue.pop() {
            let Stop { state, cost, words, edges: None } = self.stops[from as usize] else {
                continue;
            };
            let room = most_edges.saturating_sub(self.edges.len());
            self.descend(self.trie.root(), state, &mut Vec::new(), room)?;
            let first = self.edges.len();
            for (key, state) in mem::take(&mut self.found) {
                self.words.spellings(&key, &mut ids);
                for id in ids.drain(..) {
                    let likelihood = self.words.likelihood;
                    let piece =
                        *pieces.entry(id).or_insert_with(|| likelihood.entry(id, &mut buffer));
                    let to = self.reach(state, cost + piece.cost, words + 1);
                    self.edges.push(Edge { from, to, piece, word: id as u32 });
                }
            }
            self.edges[first..].sort_by_key(|edge| edge.word);
            self.stops[from as usize].edges = Some(first..self.edges.len());
        }
        Ok(())
    }

    /// Finds the words that start with `key`, unless there is no `room` for them all.
    fn descend(&mut self, prefix: Prefix, state: State, key: &mut Vec<u8>, room: usize) -> Result {
        let (words, trie, length) = (self.words, self.trie, key.len());
        if self.found.len() > room || length > LONGEST_KEY {
            return Err(self.automaton.budget.cut_short());
        }
        if length > 0 && trie.is_whole(prefix) {
            let next = self.automaton.after_break(state)?;
            self.found.extend((next != DEAD).then(|| (key.clone(), next)));
        }
        for symbol in trie.next_bytes(prefix).flat_map(|byte| words.symbols_from(byte)) {
            self.automaton.budget.spend(1, STEPS_PER_PREFIX)?;
            let letter = words.symbols.get(symbol);
            if let Some(longer) = trie.walk(prefix, letter)
                && let next @ 1.. = self.automaton.after(state, symbol)?
            {
                key.extend_from_slice(letter);
                self.descend(longer, next, key, room)?;
                key.truncate(length);
            }
        }
        Ok(())
    }

    /// The number of the stop at `state`.
    fn reach(&mut self, state: State, cost: Cost, words: usize) -> u32 {
        let number = *self.numbers.entry(state).or_insert_with(|| {
            self.stops.push(Stop { state, cost: Cost::MAX, words: usize::MAX, edges: None });
            self.stops.len() as u32 - 1
        });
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
                Some(edges) => {
                    let next = self.edges[edges].iter().map(|edge| (edge.to, words + 1));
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
