//! How likely a token is after those before it: n-grams with Kneser-Ney smoothing.

use std::{iter, ops::Range};

use memchr::memchr2;

use crate::table::{Array, Bytes, stored};

pub type Token = u16;
/// A negated logarithm of a probability.
pub type Cost = i32;

pub const TENFOLD: Cost = 32;
pub const FIRST_TOKEN: Token = 3;
pub const MOST_TOKENS: usize = 4000;
/// Zero fills the window past a word's end.
const START: Token = 1;
const END: Token = 2;
const ORDER: usize = 6;
/// An n-gram that was seen less often is given no longer ones.
const FEWEST_USES: u32 = 2;
const ROOT: usize = 0;

/// An n-gram that has longer ones, as the place of its record among the steps.
pub type Context = u32;
/// Tokens that are asked for together.
pub type Group = u8;

/// For the start and the end, and so for no other token.
pub const EDGES: Group = Group::MAX;

/// For the step that starts a context's record.
const FORGETTING: Group = EDGES - 1;

/// A context's record is a step that forgets its first token, and then one for each token that was
/// seen after it: by group, and cheapest first.
pub struct Ngrams {
    steps: Array<[u8; 7]>,
    /// Those of the steps. By themselves they fit a near cache, and are quick to search.
    groups: Bytes,
    /// The context before any token.
    pub start: Context,
}
stored!(Ngrams { steps, groups, start });

#[derive(Clone, Copy)]
pub struct Step {
    pub token: Token,
    pub cost: Cost,
    pub onward: Context,
}

impl Step {
    fn to_bytes(self) -> [u8; 7] {
        let ([a, b], [c, d, e, f]) = (self.token.to_le_bytes(), self.onward.to_le_bytes());
        [a, b, self.cost.clamp(0, u8::MAX.into()) as u8, c, d, e, f]
    }

    #[inline]
    fn from_bytes([a, b, cost, c, d, e, f]: [u8; 7]) -> Step {
        let (token, onward) = (Token::from_le_bytes([a, b]), Context::from_le_bytes([c, d, e, f]));
        Step { token, cost: cost.into(), onward }
    }
}

/// An n-gram in a trie. The shorter come first, and each one's children lie together in order.
#[derive(Clone, Default)]
struct Node {
    token: Token,
    length: usize,
    uses: u32,
    /// How many different tokens it was seen after.
    heralds: u32,
    children: Range<usize>,
    /// Itself without its first token.
    shorter: usize,
    probability: f64,
    back_off: f64,
}

impl Ngrams {
    /// `group_of` is by token.
    pub fn count(sequences: &[Vec<Token>], group_of: &[Group]) -> Ngrams {
        let mut nodes = grow(sequences);
        smooth(&mut nodes);
        let is_context = |&at: &usize| at == ROOT || !nodes[at].children.is_empty();
        // The context after each node is the longest of its own ends that has children.
        let (mut onward, mut size) = (Vec::new(), 0);
        for (at, node) in nodes.iter().enumerate() {
            onward.push(if is_context(&at) { size } else { onward[node.shorter] });
            size += if is_context(&at) { 1 + node.children.len() as Context } else { 0 };
        }
        let step = |at: usize| {
            let Node { token, probability, .. } = nodes[at];
            let step = Step { token, cost: cost_of(probability), onward: onward[at] };
            (group_of[usize::from(token)], step)
        };
        let mut steps = Vec::new();
        for node in (0..nodes.len()).filter(is_context).map(|at| &nodes[at]) {
            let (cost, onward) = (cost_of(node.back_off), onward[node.shorter]);
            steps.push((FORGETTING, Step { token: 0, cost, onward }));
            let first = steps.len();
            steps.extend(node.children.clone().map(step));
            steps[first..].sort_by_key(|&(group, step)| (group, step.cost));
        }
        let start = nodes[ROOT].children.clone().find(|&at| nodes[at].token == START);
        Ngrams {
            groups: steps.iter().map(|&(group, _)| group).collect(),
            steps: steps.iter().map(|(_, step)| step.to_bytes()).collect(),
            start: onward[start.unwrap_or(ROOT)],
        }
    }

    /// `context` and ever shorter ends of it, each with what it costs to forget the rest.
    #[inline]
    pub fn ends(&self, context: Context) -> impl Iterator<Item = (Context, Cost)> {
        iter::successors(Some((context, 0)), |&(context, so_far)| {
            let Step { cost, onward, .. } = Step::from_bytes(self.steps[context as usize]);
            (onward != context).then_some((onward, so_far + cost))
        })
    }

    /// The tokens of `group` that were seen after just this context, cheapest first.
    #[inline]
    pub fn after(&self, context: Context, group: Group) -> impl Iterator<Item = Step> {
        let after = context as usize + 1;
        let first =
            memchr2(group, FORGETTING, &self.groups[after..]).map_or(after, |at| after + at);
        let onward = iter::zip(&self.groups[first..], &self.steps[first..]);
        onward.take_while(move |(own, _)| **own == group).map(|(_, &step)| Step::from_bytes(step))
    }

    pub fn cost_of_end(&self, context: Context) -> Cost {
        let in_context = |(context, so_far)| {
            Some(so_far + self.after(context, EDGES).find(|step| step.token == END)?.cost)
        };
        self.ends(context).find_map(in_context).unwrap_or(0)
    }
}

pub fn cost_of(probability: f64) -> Cost {
    // The system's logarithm may differ in its last bit from one machine to the next.
    (-libm::log10(probability) * f64::from(TENFOLD)).round() as Cost
}

/// The trie of all that the sequences hold, with its counts.
fn grow(sequences: &[Vec<Token>]) -> Vec<Node> {
    // As numbers, windows sort by their first token, then their second, and so on.
    let mut windows: Vec<u128> = Vec::new();
    for sequence in sequences {
        let mut window = 0;
        for &token in [END].iter().chain(sequence.iter().rev()).chain(&[START]) {
            window = window >> Token::BITS | u128::from(token) << (u128::BITS - Token::BITS);
            windows.push(window);
        }
    }
    windows.sort_unstable();

    let (mut nodes, mut spans) =
        (vec![Node { uses: u32::MAX, ..Node::default() }], vec![&windows[..]]);
    for at in 0.. {
        let Some(Node { length, uses, shorter, .. }) = nodes.get(at).cloned() else { break };
        let token = |window: &u128| {
            (window << (length as u32 * Token::BITS) >> (u128::BITS - Token::BITS)) as Token
        };
        let (first, span) =
            (nodes.len(), if length < ORDER && uses >= FEWEST_USES { spans[at] } else { &[] });
        for run in span.chunk_by(|a, b| token(a) == token(b)).filter(|run| token(&run[0]) != 0) {
            let (token, peers) = (token(&run[0]), nodes[shorter].children.clone());
            let shorter = if at == ROOT {
                ROOT
            } else {
                peers.start + nodes[peers].partition_point(|peer| peer.token < token)
            };
            nodes[shorter].heralds += 1;
            nodes.push(Node {
                token,
                length: length + 1,
                uses: run.len() as u32,
                shorter,
                ..Node::default()
            });
            spans.push(run);
        }
        nodes[at].children = first..nodes.len();
    }
    // The uses that no longer node accounts for each follow something else, as far as is known.
    let mut accounted = vec![0; nodes.len()];
    nodes[1..].iter().for_each(|node| accounted[node.shorter] += node.uses);
    nodes
        .iter_mut()
        .zip(accounted)
        .skip(1)
        .for_each(|(node, accounted)| node.heralds += node.uses - accounted);
    nodes
}

/// Interpolates, with a discount for counts of one, of two and of more.
fn smooth(nodes: &mut [Node]) {
    let mut counts_of_counts = [[1.0; 5]; ORDER + 1];
    nodes[1..]
        .iter()
        .filter(|node| node.heralds <= 4)
        .for_each(|node| counts_of_counts[node.length][node.heralds as usize] += 1.0);
    let discount = |node: &Node| {
        let (all, count) = (counts_of_counts[node.length], node.heralds.min(3) as usize);
        let share: f64 = all[1] / (all[1] + 2.0 * all[2]);
        (count as f64 - (count + 1) as f64 * share * all[count + 1] / all[count])
            .max(0.3)
            .min(count as f64 - 0.05)
    };
    nodes[ROOT].probability = 1.0 / nodes[ROOT].children.len().max(1) as f64;
    for at in 0..nodes.len() {
        let children = nodes[at].children.clone();
        let total: f64 = nodes[children.clone()].iter().map(|child| f64::from(child.heralds)).sum();
        nodes[at].back_off = nodes[children.clone()].iter().map(discount).sum::<f64>() / total;
        for child in children {
            let own = (f64::from(nodes[child].heralds) - discount(&nodes[child])) / total;
            nodes[child].probability =
                own + nodes[at].back_off * nodes[nodes[child].shorter].probability;
        }
    }
}
