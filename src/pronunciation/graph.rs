//! All the ways to say a text, as paths of phones, so that they need not be listed.

use std::collections::BTreeSet;

use super::{Inventory, Phone, PronouncedText, Shape};

/// A place between two phones.
pub type Node = usize;

/// Its phones have no stress.
pub struct PhoneGraph {
    /// For each node, the phones that lead to it, each with the node that it leads from.
    arcs: Vec<Vec<(Phone, Node)>>,
}

impl PhoneGraph {
    pub const START: Node = 0;
    pub const END: Node = 1;

    pub fn of_shapes<'a>(shapes: impl IntoIterator<Item = &'a Shape>) -> PhoneGraph {
        let mut graph = PhoneGraph { arcs: vec![Vec::new(); 2] };
        shapes.into_iter().for_each(|shape| graph.add_path(Self::START, shape, Self::END));
        graph
    }

    pub fn of_text(text: &PronouncedText, inventory: &Inventory) -> PhoneGraph {
        let (mut graph, mut from) = (PhoneGraph::of_shapes([]), Self::START);
        for (ways, number) in text.words().zip(1..) {
            let to = if number == text.word_count() { Self::END } else { graph.add_node() };
            // Ways that differ only in stress would double the paths with each word.
            for phones in BTreeSet::from_iter(ways.map(|phones| inventory.all_bare(phones))) {
                let shape = phones.iter().map(|&phone| vec![phone]).collect();
                graph.add_path(from, &shape, to);
            }
            from = to;
        }
        graph
    }

    /// Its paths, each with any one phone changed to another.
    pub fn with_one_change(&self, inventory: &Inventory) -> PhoneGraph {
        // Each node has a twin for after the change. The end's twin takes its place.
        let count = self.node_count();
        let twins =
            |node| if node == Self::END { [count + node, node] } else { [node, count + node] };
        let mut arcs = vec![Vec::new(); 2 * count];
        for (to, own) in self.arcs.iter().enumerate() {
            let [to, changed_to] = twins(to);
            for (phone, [from, changed_from]) in
                own.iter().map(|&(phone, from)| (phone, twins(from)))
            {
                arcs[to].push((phone, from));
                let arc = |other| (other, if other == phone { changed_from } else { from });
                arcs[changed_to].extend(inventory.bare_phones().map(arc));
            }
        }
        PhoneGraph { arcs }
    }

    pub fn node_count(&self) -> usize {
        self.arcs.len()
    }

    pub(super) fn arcs_into(&self, node: Node) -> &[(Phone, Node)] {
        &self.arcs[node]
    }

    fn add_path(&mut self, mut from: Node, shape: &Shape, end: Node) {
        for (phones, number) in shape.iter().zip(1..) {
            let to = if number == shape.len() { end } else { self.add_node() };
            self.arcs[to].extend(phones.iter().map(|&phone| (phone, from)));
            from = to;
        }
    }

    fn add_node(&mut self) -> Node {
        self.arcs.push(Vec::new());
        self.arcs.len() - 1
    }
}
