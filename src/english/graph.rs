//! The ways in which words can follow one another to make a whole phrase.

use std::ops::Range;

use super::Piece;
use crate::table::sort_by_number;

/// A word that leads from one state of a search to another. A phrase starts at state 0.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub piece: Piece,
    /// Whatever tells its maker which word it is.
    pub word: u32,
}

/// It may have cycles, and states that lead nowhere.
pub struct WordGraph {
    /// By the state that they leave. Of phrases that tie, the one with the earlier edges is first.
    pub(super) edges: Vec<Edge>,
    /// By state, whether a phrase may end there.
    pub(super) is_end: Vec<bool>,
    leaving_starts: Vec<u32>,
    /// The edges' numbers, by the state that they reach.
    arriving: Vec<u32>,
    arriving_starts: Vec<u32>,
}

impl WordGraph {
    pub fn new(mut edges: Vec<Edge>, is_end: Vec<bool>) -> WordGraph {
        sort_by_number(&mut edges, |edge| edge.from.into());
        let leaving_starts = starts(edges.iter().map(|edge| edge.from), is_end.len());
        let arriving_starts = starts(edges.iter().map(|edge| edge.to), is_end.len());
        let (mut arriving, mut next) = (vec![0; edges.len()], arriving_starts.clone());
        for (edge, number) in edges.iter().zip(0..) {
            arriving[next[edge.to as usize] as usize] = number;
            next[edge.to as usize] += 1;
        }
        WordGraph { edges, is_end, leaving_starts, arriving, arriving_starts }
    }

    pub(super) fn leaving(&self, state: u32) -> Range<usize> {
        stretch(&self.leaving_starts, state)
    }

    pub(super) fn arriving(&self, state: u32) -> &[u32] {
        &self.arriving[stretch(&self.arriving_starts, state)]
    }

    /// The states that can be reached, each after those that it leads to, as far as cycles allow.
    pub(super) fn last_first(&self) -> Vec<u32> {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; self.is_end.len()]);
        let mut path = vec![(0, self.leaving(0))];
        is_seen[0] = true;
        while let Some((state, edges)) = path.last_mut() {
            match edges.map(|edge| self.edges[edge].to).find(|&to| !is_seen[to as usize]) {
                Some(to) => {
                    is_seen[to as usize] = true;
                    path.push((to, self.leaving(to)));
                }
                None => {
                    order.push(*state);
                    path.pop();
                }
            }
        }
        order
    }
}

/// Where each state would start if `states` were sorted, and then the end.
fn starts(states: impl Iterator<Item = u32>, count: usize) -> Vec<u32> {
    let mut starts = vec![0; count + 1];
    states.for_each(|state| starts[state as usize + 1] += 1);
    (1..=count).for_each(|state| starts[state] += starts[state - 1]);
    starts
}

fn stretch(starts: &[u32], state: u32) -> Range<usize> {
    starts[state as usize] as usize..starts[state as usize + 1] as usize
}
