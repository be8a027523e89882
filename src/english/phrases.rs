//! The phrases of a graph of words, likeliest first.
//!
//! [`Onward`] knows the least that the rest of a phrase can cost. With that, a search from the start
//! takes no wrong turn, and each further phrase costs only its words.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    Cost, Likelihood, NEVER, WordGraph,
    onward::{Onward, Point, STEPS_PER_LINK, WORD_COST},
};
use crate::{budget::Budget, error::Result, range::Range};

/// The step that ends a phrase.
const END: u32 = u32::MAX;

pub struct Phrases<'a> {
    graph: &'a WordGraph,
    onward: Onward<'a>,
    queue: BinaryHeap<Reverse<Start>>,
    pub budget: &'a mut Budget,
}

/// The start of some phrases.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Start {
    /// That of the likeliest of them.
    cost: Cost,
    steps: Vec<u32>,
    /// Where the steps before the last lead, and what they cost.
    before: (Option<Point>, Cost),
}

impl<'a> Phrases<'a> {
    pub fn new(
        graph: &'a WordGraph,
        likelihood: &'a Likelihood,
        words: Range,
        budget: &'a mut Budget,
    ) -> Result<Phrases<'a>> {
        let onward = Onward::new(graph, likelihood, words, budget)?;
        let mut phrases = Phrases { graph, onward, queue: BinaryHeap::new(), budget };
        phrases.queue_next(Vec::new(), (None, 0), None)?;
        Ok(phrases)
    }

    /// The next phrase's cost and words.
    pub fn next_phrase(&mut self) -> Result<Option<(Cost, Vec<u32>)>> {
        while let Some(Reverse(Start { cost, steps, before })) = self.queue.pop() {
            let (&last, earlier) = steps.split_last().expect("a start has a step");
            self.queue_next(earlier.to_vec(), before, Some((cost, last)))?;
            if last == END {
                let words = earlier.iter().map(|&step| self.graph.edge(step).word).collect();
                return Ok(Some((cost - WORD_COST * earlier.len() as Cost, words)));
            }
            let (point, step) = self.onward.step(before.0, last).expect("it was queued");
            self.queue_next(steps, (Some(point), before.1 + step), None)?;
        }
        Ok(None)
    }

    /// Queues the best way to go on from `steps`, of those that come after the one that was `tried`.
    fn queue_next(
        &mut self,
        mut steps: Vec<u32>,
        before @ (from, cost_before): (Option<Point>, Cost),
        tried: Option<(Cost, u32)>,
    ) -> Result {
        let (onward, count) = (&mut self.onward, steps.len());
        let edges = self.graph.leaving(from.map_or(0, |from| self.graph.edge(from.edge).to));
        self.budget.spend(1 + edges.len() + count / 4, STEPS_PER_LINK)?;
        let ending = from.map(|from| (cost_before + onward.ending(from, count == 1), END));
        let none = (NEVER / 2, END);
        let mut best = ending.filter(|&way| Some(way) > tried).map_or(none, |way| way.min(none));
        for edge in edges.map(|edge| edge as u32) {
            if let Some((point, step)) = onward.step(from, edge) {
                let so_far = cost_before + step;
                let way = (so_far + onward.rest(point, count == 0, best.0 + 1 - so_far), edge);
                best = if Some(way) > tried { best.min(way) } else { best };
            }
        }
        if best < none {
            steps.push(best.1);
            self.queue.push(Reverse(Start { cost: best.0, steps, before }));
        }
        onward.pay(self.budget)?;
        self.budget.hold(self.queue.len(), self.queue.len() * size_of::<u32>() * count)
    }
}
