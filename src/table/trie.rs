//! A set of strings that can be walked a byte at a time.

use hashbrown::HashMap;

use super::{Numbers, stored};

/// A node is a run of cells. The first has a bit for each of a to z that can follow, and the flags
/// below. Then come the nodes that those letters lead to; and if other bytes can follow, their
/// number, and each one's byte and node.
pub struct Trie {
    cells: Numbers,
    root: u32,
}
stored!(Trie { cells, root });

const LETTERS: u8 = 26;
const IS_WHOLE: u32 = 1 << LETTERS;
const HAS_OTHERS: u32 = 1 << (LETTERS + 1);

/// The start of some of the strings.
#[derive(Clone, Copy)]
pub struct Prefix(u32);

/// A rough set of bytes: it tells a to z apart, and takes all others for one.
#[derive(Clone, Copy)]
pub struct ByteSet(u32);

impl ByteSet {
    pub const NONE: ByteSet = ByteSet(0);
    pub const ALL: ByteSet = ByteSet(!IS_WHOLE);

    pub fn of(byte: u8) -> ByteSet {
        ByteSet(if byte.is_ascii_lowercase() { 1 << (byte - b'a') } else { HAS_OTHERS })
    }

    #[inline]
    pub fn meets(self, other: ByteSet) -> bool {
        self.0 & other.0 != 0
    }
}

impl Trie {
    pub fn new<'a>(strings: impl Iterator<Item = &'a [u8]>) -> Trie {
        Builder::default().build(strings)
    }

    /// Strings share their ends too. That takes far less room, and far longer to build.
    pub fn minimal<'a>(strings: impl Iterator<Item = &'a [u8]>) -> Trie {
        Builder { known: Some(HashMap::new()), ..Builder::default() }.build(strings)
    }

    #[inline]
    pub fn root(&self) -> Prefix {
        Prefix(self.root)
    }

    /// Whether `prefix` is all of a string.
    #[inline]
    pub fn is_whole(&self, prefix: Prefix) -> bool {
        self.cells.get(prefix.0 as usize) & IS_WHOLE != 0
    }

    /// `None` if no string goes on with `bytes`.
    #[inline]
    pub fn walk(&self, mut prefix: Prefix, bytes: &[u8]) -> Option<Prefix> {
        for &byte in bytes {
            prefix = self.step(prefix, byte)?;
        }
        Some(prefix)
    }

    /// The bytes with which some string goes on.
    #[inline]
    pub fn next_bytes(&self, Prefix(node): Prefix) -> impl Iterator<Item = u8> {
        let head = self.cells.get(node as usize);
        let mut letters = head % IS_WHOLE;
        let others = (node + 1 + letters.count_ones()) as usize;
        let other_count = if head & HAS_OTHERS == 0 { 0 } else { self.cells.get(others) as usize };
        let letters = std::iter::from_fn(move || {
            let letter = (letters != 0).then(|| b'a' + letters.trailing_zeros() as u8);
            letters &= letters.wrapping_sub(1);
            letter
        });
        letters.chain((0..other_count).map(move |at| self.cells.get(others + 1 + 2 * at) as u8))
    }

    /// The same at a glance.
    #[inline]
    pub fn next_set(&self, Prefix(node): Prefix) -> ByteSet {
        ByteSet(self.cells.get(node as usize) & !IS_WHOLE)
    }

    /// The same as [`Trie::walk`], for one byte.
    #[inline]
    pub fn step(&self, Prefix(node): Prefix, byte: u8) -> Option<Prefix> {
        let head = self.cells.get(node as usize);
        let after =
            |letters: u8| (node + 1 + (head & !(u32::MAX << letters)).count_ones()) as usize;
        if let letter @ ..LETTERS = byte.wrapping_sub(b'a') {
            return (head >> letter & 1 == 1).then(|| Prefix(self.cells.get(after(letter))));
        }
        let others = Some(after(LETTERS)).filter(|_| head & HAS_OTHERS != 0)?;
        let mut pairs = (others + 1..).step_by(2).take(self.cells.get(others) as usize);
        pairs
            .find(|&at| self.cells.get(at) == u32::from(byte))
            .map(|at| Prefix(self.cells.get(at + 1)))
    }
}

/// It takes the strings in order, and writes a node once no later string can pass through it.
#[derive(Default)]
struct Builder {
    cells: Vec<u32>,
    /// The nodes along the latest string: where each one's `edges` start, and whether it is whole.
    path: Vec<(usize, bool)>,
    edges: Vec<(u8, u32)>,
    /// The nodes that have been written, if equal ones are to be shared.
    known: Option<HashMap<Vec<u32>, u32>>,
}

impl Builder {
    fn build<'a>(mut self, strings: impl Iterator<Item = &'a [u8]>) -> Trie {
        let mut sorted = Vec::from_iter(strings);
        // Most lists are a few sorted runs, which the stable sort only merges.
        sorted.sort();
        self.path.push((0, false));
        let mut latest: &[u8] = b"";
        for string in sorted {
            let shared = latest.iter().zip(string).take_while(|(a, b)| a == b).count();
            self.back_to(latest, shared);
            self.path.resize(string.len() + 1, (self.edges.len(), false));
            (self.path[string.len()].1, latest) = (true, string);
        }
        self.back_to(latest, 0);
        Trie { root: self.write_node(), cells: self.cells.into_iter().collect() }
    }

    /// Writes the nodes of `latest` that lie past its first `length` bytes.
    fn back_to(&mut self, latest: &[u8], length: usize) {
        for &byte in latest[length..].iter().rev() {
            let node = self.write_node();
            self.edges.push((byte, node));
        }
    }

    fn write_node(&mut self) -> u32 {
        let Builder { cells, path, edges, known } = self;
        let (node, (first_edge, is_whole)) = (cells.len(), path.pop().expect("the root is last"));
        cells.push(if is_whole { IS_WHOLE } else { 0 });
        let own = edges[first_edge..].iter();
        for &(letter, next) in own.clone().filter(|edge| edge.0.is_ascii_lowercase()) {
            cells[node] |= 1 << (letter - b'a');
            cells.push(next);
        }
        let others = own.filter(|edge| !edge.0.is_ascii_lowercase());
        if let count @ 1.. = others.clone().count() {
            cells[node] |= HAS_OTHERS;
            cells.push(count as u32);
            cells.extend(others.flat_map(|&(byte, next)| [byte.into(), next]));
        }
        edges.truncate(first_edge);
        let Some(known) = known else { return node as u32 };
        let first = *known.entry(cells[node..].to_vec()).or_insert(node as u32);
        if first != node as u32 {
            cells.truncate(node);
        }
        first
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn it_knows_just_the_strings_and_their_starts(
            strings in vec("[abz`{é]{0,4}", 1..30),
            probes in vec("[abz`{é]{0,4}", 50),
        ) {
            let all = || strings.iter().map(String::as_bytes);
            for trie in [Trie::new(all()), Trie::minimal(all())] {
                for probe in probes.iter().chain(&strings) {
                    let found = trie.walk(trie.root(), probe.as_bytes());
                    let is_start = strings.iter().any(|string| string.starts_with(probe));
                    let expected = is_start.then(|| strings.contains(probe));
                    prop_assert_eq!(found.map(|prefix| trie.is_whole(prefix)), expected);
                }
            }
        }
    }
}
