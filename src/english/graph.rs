//! The ways in which words can follow one another to make a whole phrase.

use std::ops::Range;

use super::Piece;
use crate::table::Lists;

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
    edges: Lists<Edge>,
    /// By state, whether a phrase may end there.
    pub(super) is_end: Vec<bool>,
    /// The edges' numbers, by the state that they reach.
    arriving: Lists<u32>,
}

impl WordGraph {
    pub fn new(edges: &[Edge], is_end: Vec<bool>) -> WordGraph {
        let edges =
            Lists::dealt(is_end.len(), edges.iter().map(|&edge| (edge.from as usize, edge)));
        let targets = edges.items().iter().map(|edge| edge.to as usize);
        WordGraph { arriving: Lists::dealt(is_end.len(), targets.zip(0..)), edges, is_end }
    }

    #[inline]
    pub(super) fn edges(&self) -> &[Edge] {
        self.edges.items()
    }

    #[inline]
    pub(super) fn edge(&self, edge: u32) -> &Edge {
        &self.edges()[edge as usize]
    }

    pub(super) fn leaving(&self, state: u32) -> Range<usize> {
        self.edges.span(state as usize)
    }

    pub(super) fn arriving(&self, state: u32) -> &[u32] {
        self.arriving.get(state as usize)
    }

    /// The states that can be reached, each after those that it leads to, as far as cycles allow.
    pub(super) fn last_first(&self) -> Vec<u32> {
        let (mut order, mut is_seen) = (Vec::new(), vec![false; self.is_end.len()]);
        let mut path = vec![(0, self.leaving(0))];
        is_seen[0] = true;
        while let Some((state, edges)) = path.last_mut() {
            match edges.map(|edge| self.edges()[edge].to).find(|&to| !is_seen[to as usize]) {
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
