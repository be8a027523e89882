//! Words by their prefixes: a trie that is made only as far as it is walked.
//!
//! Most patterns reach a small part of it, and to make all of it for `@all` takes many times longer.

use std::ops::Range;

use super::words::Words;
use crate::{english::Piece, lexicon::WordId, table::Lists};

pub type Prefix = u32;

pub struct Prefixes {
    /// Those that share a prefix stand together, once the prefix before it has been opened.
    ids: Vec<u32>,
    nodes: Vec<Node>,
    spellings: Vec<(u32, Piece)>,
    /// A buffer.
    by_symbol: Vec<(Option<u32>, u32)>,
}

struct Node {
    /// The last, and the bytes of all.
    symbol: u32,
    length: u32,
    /// Its stretch of the ids. Once it is open, only those whose keys end here.
    ids: Range<u32>,
    longer: Option<Range<Prefix>>,
    spellings: Option<Range<u32>>,
}

impl Prefixes {
    pub(super) const ROOT: Prefix = 0;

    pub(super) fn of(ids: impl Iterator<Item = WordId>) -> Prefixes {
        let ids = Vec::from_iter(ids.map(|id| id as u32));
        let root = Node::new(0, 0, 0..ids.len());
        Prefixes { ids, nodes: vec![root], spellings: Vec::new(), by_symbol: Vec::new() }
    }

    /// The prefixes that have one more symbol.
    #[inline]
    pub(super) fn open(&mut self, prefix: Prefix, words: &Words) -> Range<Prefix> {
        let known = self.nodes[prefix as usize].longer.clone();
        known.unwrap_or_else(|| self.divide(prefix as usize, words))
    }

    #[inline]
    pub(super) fn symbol(&self, prefix: Prefix) -> usize {
        self.nodes[prefix as usize].symbol as usize
    }

    /// Whether an open prefix is all of some key.
    #[inline]
    pub(super) fn is_whole(&self, prefix: Prefix) -> bool {
        !self.nodes[prefix as usize].ids.is_empty()
    }

    /// The words that have that key.
    pub(super) fn spellings(&mut self, prefix: Prefix, words: &Words) -> &[(u32, Piece)] {
        let Node { ids, spellings, .. } = &mut self.nodes[prefix as usize];
        let stretch = spellings.get_or_insert_with(|| {
            let start = self.spellings.len() as u32;
            self.spellings.extend(words.spellings(&self.ids[wide(ids)]));
            start..self.spellings.len() as u32
        });
        &self.spellings[wide(stretch)]
    }

    fn divide(&mut self, node: usize, words: &Words) -> Range<Prefix> {
        let (stretch, length) = (wide(&self.nodes[node].ids), self.nodes[node].length as usize);
        let (mut start, ids) = (stretch.start, &mut self.ids[stretch]);
        let by_symbol = &mut self.by_symbol;
        by_symbol.clear();
        by_symbol.extend(ids.iter().map(|&id| (words.symbol_at(id as WordId, length), id)));
        let lists = 1 + words.symbols.lines().len();
        if by_symbol.len() > lists {
            let places = by_symbol.iter().map(|&own| (own.0.map_or(0, |at| 1 + at as usize), own));
            Lists::dealt(lists, places).items().clone_into(by_symbol);
        } else {
            by_symbol.sort_unstable();
        }
        ids.iter_mut().zip(&*by_symbol).for_each(|(own, &(_, id))| *own = id);
        let first = self.nodes.len() as Prefix;
        self.nodes[node].ids.end = start as u32;
        for alike in by_symbol.chunk_by(|a, b| a.0 == b.0) {
            match alike[0].0 {
                None => self.nodes[node].ids.end += alike.len() as u32,
                Some(symbol) => {
                    let length = length + words.symbols.lines().get(symbol as usize).len();
                    self.nodes.push(Node::new(symbol, length, start..start + alike.len()));
                }
            }
            start += alike.len();
        }
        let longer = first..self.nodes.len() as Prefix;
        self.nodes[node].longer.insert(longer).clone()
    }
}

impl Node {
    fn new(symbol: u32, length: usize, ids: Range<usize>) -> Node {
        let ids = ids.start as u32..ids.end as u32;
        Node { symbol, length: length as u32, ids, longer: None, spellings: None }
    }
}

fn wide(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}
