//! The phrases of a graph of words, likeliest first.
//!
//! A pass from the end finds the least that the rest of a phrase can cost after each edge. With
//! that, a search from the start takes no wrong turn, and each further phrase costs only its words.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use super::{Cost, Edge, Likelihood, NEVER, WordGraph, choices::Choices};
use crate::{budget::Budget, error::Result, range::Range};

/// Too little to outweigh any likelihood. It puts the shorter of two equal phrases first.
const WORD_COST: Cost = 1;
/// The step that ends a phrase.
const END: u32 = u32::MAX;
const STEPS_PER_LINK: u64 = 40;

pub struct Phrases<'a> {
    graph: &'a WordGraph,
    likelihood: &'a Likelihood,
    words: Range,
    /// By [`Phrases::place`], the least cost of one or more words after an edge, and of the end.
    onward: Vec<Cost>,
    queue: BinaryHeap<Reverse<Start>>,
    pub budget: &'a mut Budget,
}

/// The start of some phrases.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    /// That of the likeliest of them.
    cost: Cost,
    steps: Vec<u32>,
    /// That of the steps before the last.
    cost_before: Cost,
}

impl<'a> Phrases<'a> {
    pub fn new(
        graph: &'a WordGraph,
        likelihood: &'a Likelihood,
        words: Range,
        budget: &'a mut Budget,
    ) -> Result<Phrases<'a>> {
        let (onward, queue) = (Vec::new(), BinaryHeap::new());
        let mut phrases = Phrases { graph, likelihood, words, onward, queue, budget };
        phrases.find_onward_costs()?;
        phrases.queue_next(Vec::new(), 0, None)?;
        Ok(phrases)
    }

    /// The next phrase's cost and words.
    pub fn next_phrase(&mut self) -> Result<Option<(Cost, Vec<u32>)>> {
        while let Some(Reverse(Start { cost, steps, cost_before })) = self.queue.pop() {
            let (&last, before) = steps.split_last().expect("a start has a step");
            self.queue_next(before.to_vec(), cost_before, Some((cost, last)))?;
            if last == END {
                let words = before.iter().map(|&step| self.edge(step).word).collect();
                return Ok(Some((cost - WORD_COST * before.len() as Cost, words)));
            }
            let step_cost = self.step_cost(before.last().copied(), last);
            self.queue_next(steps, cost_before + step_cost, None)?;
        }
        Ok(None)
    }

    /// Queues the best way to go on from `steps`, of those that come after the one that was `tried`.
    fn queue_next(
        &mut self,
        mut steps: Vec<u32>,
        cost_before: Cost,
        tried: Option<(Cost, u32)>,
    ) -> Result {
        let (last, count) = (steps.last().copied(), steps.len());
        let edges = self.graph.leaving(last.map_or(0, |last| self.edge(last).to));
        self.spend(1 + edges.len() + count / 4)?;
        let ending = last.map(|last| (self.ending(last, count, count == 1), END));
        let onward = edges.map(|edge| edge as u32).map(|edge| {
            (self.step_cost(last, edge) + self.rest(edge, count + 1, count == 0), edge)
        });
        let possible = onward.chain(ending).filter(|&(cost, _)| cost < NEVER / 2);
        let ways = possible.map(|(cost, step)| (cost_before + cost, step));
        if let Some((cost, step)) = ways.filter(|&way| Some(way) > tried).min() {
            steps.push(step);
            self.queue.push(Reverse(Start { cost, steps, cost_before }));
        }
        self.budget.hold(self.queue.len(), self.queue.len() * size_of::<u32>() * count)
    }

    fn find_onward_costs(&mut self) -> Result {
        let (graph, most) = (self.graph, self.words.max.unwrap_or(self.words.min));
        self.spend(most.saturating_mul(graph.edges().len() + graph.is_end.len()))?;
        self.budget.hold(0, most * graph.edges().len() * size_of::<Cost>())?;
        self.onward = vec![NEVER; most * graph.edges().len()];
        let (states, mut choices) = (graph.last_first(), Choices::default());
        // No word can follow the last of a closed range.
        for count in (1..most + usize::from(self.words.max.is_none())).rev() {
            let mut is_stale = vec![true; graph.is_end.len()];
            while states.iter().any(|&state| is_stale[state as usize]) {
                for &state in &states {
                    if !mem::take(&mut is_stale[state as usize]) {
                        continue;
                    }
                    // The last count of an open range stands for all higher ones, and so leads to itself.
                    let lowered = |from: u32| is_stale[from as usize] |= count == most;
                    self.lower_costs_into(state, count, &mut choices, lowered)?;
                }
            }
        }
        Ok(())
    }

    /// Works out the onward cost of each edge that reaches `state` as word number `count`.
    fn lower_costs_into(
        &mut self,
        state: u32,
        count: usize,
        choices: &mut Choices,
        mut lowered: impl FnMut(u32),
    ) -> Result {
        let (graph, likelihood) = (self.graph, self.likelihood);
        let (heads, tails) = (graph.arriving(state), graph.leaving(state));
        if heads.is_empty() {
            return Ok(());
        }
        self.spend(heads.len() / 2)?;
        let tails = tails.map(|tail| {
            let piece = &graph.edges()[tail].piece;
            (WORD_COST + piece.cost + self.rest(tail as u32, count + 1, false), piece)
        });
        let tails = &mut tails.filter(|&(cost, _)| cost < NEVER / 2);
        let Some(mut least_after) = likelihood.least_after(tails, choices) else { return Ok(()) };
        for &head in heads {
            let (edge, place) = (&graph.edges()[head as usize], self.place(head, count));
            let cost = least_after(&edge.piece);
            if cost < self.onward[place] {
                self.onward[place] = cost;
                lowered(edge.from);
            }
        }
        Ok(())
    }

    /// The least cost of all that follows `edge` as word number `count`.
    #[inline]
    fn rest(&self, edge: u32, count: usize, is_first: bool) -> Cost {
        self.onward[self.place(edge, count)].min(self.ending(edge, count, is_first))
    }

    #[inline]
    fn ending(&self, edge: u32, count: usize, is_first: bool) -> Cost {
        let Edge { to, piece, .. } = self.edge(edge);
        match self.graph.is_end[*to as usize] && self.words.contains(count) {
            false => NEVER,
            true if is_first => {
                self.likelihood.alone(piece) + WORD_COST - self.step_cost(None, edge)
            }
            true => self.likelihood.link(Some(piece), None),
        }
    }

    #[inline]
    fn step_cost(&self, last: Option<u32>, edge: u32) -> Cost {
        let (last, piece) = (last.map(|last| &self.edge(last).piece), &self.edge(edge).piece);
        WORD_COST + self.likelihood.link(last, Some(piece)) + piece.cost
    }

    #[inline]
    fn place(&self, edge: u32, count: usize) -> usize {
        let layer = count.min(self.words.max.unwrap_or(self.words.min)) - 1;
        layer * self.graph.edges().len() + edge as usize
    }

    #[inline]
    fn edge(&self, edge: u32) -> &'a Edge {
        &self.graph.edges()[edge as usize]
    }

    fn spend(&mut self, links: usize) -> Result {
        self.budget.spend(links, STEPS_PER_LINK)
    }
}
