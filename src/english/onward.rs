//! The least that the rest of a phrase can cost, after each edge of a graph of words.
//!
//! A pass from the end finds that by pairs of words. Triples would multiply the work, so it looks
//! ahead to them only among the *strong* edges, which are the best few that leave each state. Even
//! then a pair's triples are read only if their greatest bonus could make a difference.

use std::mem;

use hashbrown::HashMap;

use super::{
    Cost, Edge, Likelihood, NEVER, Piece, WordGraph, choices::Choices, pairs::PairRow,
    triples::Context,
};
use crate::{budget::Budget, error::Result, range::Range};

/// Too little to outweigh any likelihood. It puts the shorter of two equal phrases first.
pub const WORD_COST: Cost = 1;
pub const STEPS_PER_LINK: u64 = 40;
/// The strong edges of a state. A graph with many edges allows nearly anything, and gets fewer.
const STRONG: usize = 64;
const STRONG_IN_CROWD: usize = 16;
const CROWD: usize = 40_000;
/// So many triples in a row are followed at once. It bounds the depth of the search.
const LONGEST_CHAIN: usize = 64;

/// The last edge of the start of a phrase, with all else that the cost of the rest depends on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub edge: u32,
    /// The words so far. The least number of an open range stands for all higher ones.
    count: u32,
    context: Option<Context>,
}

pub struct Onward<'a> {
    graph: &'a WordGraph,
    likelihood: &'a Likelihood,
    words: Range,
    /// By count and edge, the least cost of one or more further words, and of the end.
    costs: Vec<Cost>,
    /// By the count before them and by state.
    strong: Vec<Vec<u32>>,
    /// The same costs for points with a context.
    in_context: HashMap<Point, Cost>,
    /// The links that have been costed, and not yet paid for.
    links: usize,
}

impl<'a> Onward<'a> {
    pub fn new(
        graph: &'a WordGraph,
        likelihood: &'a Likelihood,
        words: Range,
        budget: &mut Budget,
    ) -> Result<Onward<'a>> {
        let most = words.max.unwrap_or(words.min);
        let size = most.saturating_mul(graph.edges().len() + graph.is_end.len());
        budget.spend(size, STEPS_PER_LINK)?;
        let per_count =
            graph.edges().len() * size_of::<Cost>() + graph.is_end.len() * size_of::<Vec<u32>>();
        budget.hold(0, most * per_count)?;
        let (costs, in_context) = (vec![NEVER; most * graph.edges().len()], HashMap::new());
        let strong = vec![Vec::new(); (most + 1) * graph.is_end.len()];
        let mut onward = Onward { graph, likelihood, words, costs, strong, in_context, links: 0 };
        let (states, mut choices) = (graph.last_first(), likelihood.pairs().map(Choices::new));
        // No word can follow the last of a closed range.
        for count in (1..most + usize::from(words.max.is_none())).rev() {
            let mut is_stale = vec![true; graph.is_end.len()];
            let mut is_done = vec![false; graph.is_end.len()];
            while states.iter().any(|&state| is_stale[state as usize]) {
                for &state in &states {
                    while mem::take(&mut is_stale[state as usize]) {
                        if mem::replace(&mut is_done[state as usize], true) {
                            onward.in_context.clear();
                        }
                        // The last count of an open range leads to itself.
                        let lowered = |from: u32| is_stale[from as usize] |= count == most;
                        onward.lower_costs_into(state, count as u32, choices.as_mut(), lowered);
                        onward.pay(budget)?;
                    }
                }
            }
        }
        onward.weigh_edges_from(0, 0);
        Ok(onward)
    }

    /// Spends what the work since the last time has taken.
    pub fn pay(&mut self, budget: &mut Budget) -> Result {
        budget.hold(self.in_context.len(), 0)?;
        budget.spend(mem::take(&mut self.links), STEPS_PER_LINK)
    }

    /// Where `edge` leads `from` a point or the start, and what that step costs. `None` if it
    /// makes too many words.
    #[inline]
    pub fn step(&self, from: Option<Point>, edge: u32) -> Option<(Point, Cost)> {
        let last = from.map_or(PairRow::START, |from| self.last_word(from));
        let (piece, context) = (&self.graph.edge(edge).piece, from.and_then(|from| from.context));
        let point = self.point(edge, from.map_or(0, |from| from.count))?;
        let cost = WORD_COST + self.likelihood.step(context, last, piece.ends[0]) + piece.cost;
        Some((Point { context: self.likelihood.context(last, piece), ..point }, cost))
    }

    /// The cost of ending at `point`, which may be that of the first edge.
    #[inline]
    pub fn ending(&self, point: Point, is_first: bool) -> Cost {
        let Edge { to, piece, .. } = self.graph.edge(point.edge);
        match self.graph.is_end[*to as usize] && self.words.contains(point.count as usize) {
            false => NEVER,
            true if is_first => {
                let opening = self.likelihood.step(None, PairRow::START, piece.ends[0]);
                self.likelihood.alone(piece) - piece.cost - opening
            }
            true => self.likelihood.step(point.context, piece.ends[1], PairRow::END),
        }
    }

    /// The least cost of all that follows `point`. If that is not below `bar`, it may be too high.
    #[inline]
    pub fn rest(&mut self, point: Point, is_first: bool, bar: Cost) -> Cost {
        self.further(point, bar, LONGEST_CHAIN).min(self.ending(point, is_first))
    }

    /// The same for one or more further words, after at most a `chain` of triples.
    #[inline]
    fn further(&mut self, point: Point, bar: Cost, chain: usize) -> Cost {
        let plain = self.costs[self.place(point)];
        let Some((context, triples)) = point.context.zip(self.likelihood.triples()) else {
            return plain;
        };
        if chain == 0 || plain > NEVER / 2 || plain - triples.most_bonus(context) >= bar {
            return plain;
        }
        // Until it is known, `plain` stands in for it, which ends any cycle.
        if let Err(known) = self.in_context.try_insert(point, plain) {
            return *known.entry.get();
        }
        // Without its bonus, no word costs less than `plain`.
        let least = self.least_by_strong(point, plain, chain - 1, |next, least| {
            plain - triples.bonus(context, next.ends[0]) < least
        });
        self.in_context.insert(point, least);
        least
    }

    /// `least`, or less if a strong edge makes it so. Only those that `may_beat` it are tried.
    fn least_by_strong(
        &mut self,
        from: Point,
        mut least: Cost,
        chain: usize,
        may_beat: impl Fn(&Piece, Cost) -> bool,
    ) -> Cost {
        let list = self.list(self.graph.edge(from.edge).to, from.count);
        self.links += self.strong[list].len() / 4;
        for at in 0..self.strong[list].len() {
            let edge = self.strong[list][at];
            if may_beat(&self.graph.edge(edge).piece, least)
                && let Some((point, step)) = self.step(Some(from), edge)
            {
                let rest = self.further(point, least - step, chain).min(self.ending(point, false));
                (least, self.links) = (least.min(step + rest), self.links + 2);
            }
        }
        least
    }

    /// Works out the cost after each edge that reaches `state` as word number `count`.
    fn lower_costs_into(
        &mut self,
        state: u32,
        count: u32,
        mut choices: Option<&mut Choices>,
        mut lowered: impl FnMut(u32),
    ) {
        let (graph, heads) = (self.graph, self.graph.arriving(state));
        let tails = if heads.is_empty() { Vec::new() } else { self.weigh_edges_from(state, count) };
        let Some(&(unlinked, _)) = tails.iter().min() else { return };
        self.links += (heads.len() + tails.len()) / 2;
        if let Some(choices) = &mut choices {
            choices.set(tails.iter().map(|&(cost, edge)| (cost, graph.edge(edge).piece.ends[0])));
        }
        for &edge in heads {
            let head = Point { edge, count, context: None };
            let cost =
                choices.as_ref().map_or(unlinked, |own| own.least_after(self.last_word(head)));
            let place = self.place(head);
            if cost < self.costs[place] {
                self.costs[place] = cost;
                lowered(graph.edge(edge).from);
            }
        }
    }

    /// The edges that lead from `state` to an end after so many words, each after the least cost of
    /// it and the rest. It notes the strong ones, and gives them the benefit of their triples.
    fn weigh_edges_from(&mut self, state: u32, count: u32) -> Vec<(Cost, u32)> {
        let (graph, likelihood) = (self.graph, self.likelihood);
        let weigh = |own: &Onward, point: Point| {
            let rest = own.costs[own.place(point)].min(own.ending(point, false));
            (WORD_COST + graph.edge(point.edge).piece.cost + rest, point.edge)
        };
        let points = graph.leaving(state).filter_map(|edge| self.point(edge as u32, count));
        let all = points.map(|point| weigh(self, point));
        let mut tails = Vec::from_iter(all.filter(|&(cost, _)| cost < NEVER / 2));
        let most = if graph.edges().len() < CROWD { STRONG } else { STRONG_IN_CROWD };
        if tails.len() > most {
            tails.select_nth_unstable(most);
        }
        // Only words that have pairs are in any triple.
        let is_paired = |edge: u32| graph.edge(edge).piece.ends != [PairRow::RARE; 2];
        let list = self.list(state, count);
        let edges = tails.iter().take(most).map(|&(_, edge)| edge);
        self.strong[list] = edges.filter(|&edge| is_paired(edge)).collect();
        for tail in tails.iter_mut().take(most).filter(|tail| is_paired(tail.1)) {
            let point = self.point(tail.1, count).expect("it had one above");
            let (place, last) = (self.place(point), self.last_word(point));
            self.costs[place] =
                self.least_by_strong(point, self.costs[place], LONGEST_CHAIN, |next, _| {
                    likelihood.context(last, next).is_some()
                });
            *tail = weigh(self, point);
        }
        tails
    }

    #[inline]
    fn list(&self, state: u32, count: u32) -> usize {
        count as usize * self.graph.is_end.len() + state as usize
    }

    /// That of `edge` after so many words, without a context.
    #[inline]
    fn point(&self, edge: u32, count: u32) -> Option<Point> {
        let count = count as usize + self.graph.edge(edge).piece.length();
        let count = match self.words.max {
            Some(most) => Some(count).filter(|&count| count <= most)?,
            None => count.min(self.words.min),
        };
        Some(Point { edge, count: count as u32, context: None })
    }

    #[inline]
    fn place(&self, point: Point) -> usize {
        (point.count as usize - 1) * self.graph.edges().len() + point.edge as usize
    }

    #[inline]
    fn last_word(&self, point: Point) -> PairRow {
        self.graph.edge(point.edge).piece.ends[1]
    }
}
