//! How likely a token is after those before it: n-grams with Kneser-Ney smoothing, in a trie.

use std::ops::Range;

use zerocopy::little_endian::U16;

use crate::table::{Array, Bytes, Numbers, stored};

pub type Token = u16;
/// A negated logarithm of a probability.
pub type Cost = u32;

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

/// A node is an n-gram. The shorter come first, and each one's children lie together in order.
pub struct Ngrams {
    tokens: Array<U16>,
    costs: Bytes,
    /// The context after each node: the longest of its own ends that has children.
    onward: Numbers,
    /// The rest is by context. This is where its children start.
    children: Numbers,
    /// What it costs to forget its first token, and what is left then.
    back_offs: Bytes,
    shorter: Numbers,
}
stored!(Ngrams { tokens, costs, onward, children, back_offs, shorter });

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
    pub fn count(sequences: &[Vec<Token>]) -> Ngrams {
        let mut nodes = grow(sequences);
        smooth(&mut nodes);
        let is_context = |&at: &usize| at == ROOT || !nodes[at].children.is_empty();
        let contexts: Vec<usize> = (0..nodes.len()).filter(is_context).collect();
        let mut onward = vec![0; nodes.len()];
        contexts.iter().zip(0..).for_each(|(&at, number)| onward[at] = number);
        (0..nodes.len())
            .filter(|at| !is_context(at))
            .for_each(|at| onward[at] = onward[nodes[at].shorter]);
        // The system's logarithm may differ in its last bit from one machine to the next.
        let cost = |probability: f64| (-libm::log10(probability) * f64::from(TENFOLD) + 0.5) as u8;
        let contexts = || contexts.iter().map(|&at| &nodes[at]);
        let starts = contexts().map(|node| node.children.start).chain([nodes.len()]);
        Ngrams {
            tokens: nodes.iter().map(|node| U16::new(node.token)).collect(),
            costs: nodes.iter().map(|node| cost(node.probability)).collect(),
            children: starts.map(|start| start as u32).collect(),
            back_offs: contexts().map(|node| cost(node.back_off)).collect(),
            shorter: contexts().map(|node| onward[node.shorter]).collect(),
            onward: onward.into_iter().collect(),
        }
    }

    /// The context before any token.
    pub fn start(&self) -> u32 {
        self.next(ROOT as u32, START).1
    }

    pub fn cost_of_end(&self, context: u32) -> Cost {
        self.next(context, END).0
    }

    fn next(&self, context: u32, token: Token) -> (Cost, u32) {
        let (mut next, token) = ((0, context), usize::from(token));
        self.for_each_next(context, token..token + 1, Cost::MAX, |_, cost, context| {
            next = (cost, context)
        });
        next
    }

    /// Visits each of the `wanted` tokens with its cost and the context after it. It may pass over
    /// those that cost more than `most`.
    #[inline]
    pub fn for_each_next(
        &self,
        context: u32,
        wanted: Range<usize>,
        most: Cost,
        mut visit: impl FnMut(Token, Cost, u32),
    ) {
        let (mut context, mut backed_off) = (context as usize, 0);
        let mut is_seen = [0u64; MOST_TOKENS / 64 + 1];
        while backed_off <= most {
            let children = self.children.stretch(context);
            let is_before = |token: &U16| usize::from(token.get()) < wanted.start;
            let first = children.start + self.tokens[children.clone()].partition_point(is_before);
            for node in first..children.end {
                let token = usize::from(self.tokens[node].get());
                if token >= wanted.end {
                    break;
                }
                let cost = backed_off + Cost::from(self.costs[node]);
                let (seen, bit) = (&mut is_seen[token / 64], 1 << (token % 64));
                if *seen & bit == 0 && cost <= most {
                    visit(token as Token, cost, self.onward.get(node));
                }
                *seen |= bit;
            }
            if context == ROOT {
                break;
            }
            backed_off += Cost::from(self.back_offs[context]);
            context = self.shorter.get(context) as usize;
        }
    }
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
