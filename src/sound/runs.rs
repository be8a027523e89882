//! `--words`: runs of words that have a sound between them, as a graph of its phones.

use super::{alike::Model, distance::Distance};
use crate::{
    english::{Cost, Edge, Likelihood, TENFOLD, WordGraph},
    lexicon::WordId,
    pronunciation::{Extent, Node, PhoneGraph, PronouncedText, Pronouncer, SoundIndex},
};

/// A run that is a step further off must be so much likelier, to come first.
const STEP_COST: Cost = TENFOLD / 2;
/// For a stressed word after the one that holds a slant rhyme's stress: "door hinge".
const LATE_STRESS: Distance = 2;
/// No entry's sound is sought among more phones.
const LONGEST_WORD: usize = 40;

/// Each sound has states of its own, one after each phone. An edge's word is a place in `words`.
pub struct RunGraph<'a> {
    pub words: Vec<(WordId, Distance)>,
    edges: Vec<Edge>,
    is_end: Vec<bool>,
    index: &'a SoundIndex,
    pronouncer: &'a Pronouncer,
    likelihood: &'a Likelihood,
}

impl<'a> RunGraph<'a> {
    pub fn new(
        index: &'a SoundIndex,
        pronouncer: &'a Pronouncer,
        likelihood: &'a Likelihood,
    ) -> Self {
        let (words, edges, is_end) = (Vec::new(), Vec::new(), vec![false]);
        RunGraph { words, edges, is_end, index, pronouncer, likelihood }
    }

    /// Adds the runs that are said along `graph`. In a rhyme, the first word holds the last stress.
    pub fn add_exact(&mut self, graph: &PhoneGraph, extent: Extent) {
        let mut found = Vec::new();
        for end in 1..graph.node_count() {
            self.index.ending_at(graph, end, extent, |start, hit| {
                if start == PhoneGraph::START || extent == Extent::Whole || self.can_be_weak(hit.id)
                {
                    found.push((start, end, hit.id, 0));
                }
            });
        }
        self.add(found, graph.node_count(), PhoneGraph::END);
    }

    /// Adds the runs that are like `model`.
    pub fn add_alike(&mut self, model: &Model) {
        let (mut found, length) = (Vec::new(), model.target.length());
        // Each word may be less far off than a whole, or the runs would be past counting.
        let limit = |count: usize| match count {
            0 => None,
            _ if count == length => Some(model.limit(count)),
            _ => Some(model.limit(count).min(2 + count as Distance / 2)),
        };
        for end in 1..=length {
            let first = end.saturating_sub(LONGEST_WORD);
            let mut add = |id, start, distance| {
                let handicap = if start == 0 { model.handicap } else { 0 };
                found.push((start, end, id, distance + handicap));
            };
            let later = first.max(usize::from(model.extent == Extent::Rhyme));
            model.each_stretch(self.index, Extent::Whole, later..end, limit, &mut add);
            if later > first {
                let of_all = |count| limit(count).filter(|_| count == end);
                model.each_stretch(self.index, Extent::Rhyme, 0..end, of_all, &mut add);
            }
        }
        for (_, _, id, distance) in found.iter_mut().filter(|word| word.0 > 0) {
            let is_late = model.extent == Extent::Rhyme && !self.can_be_weak(*id);
            *distance += if is_late { LATE_STRESS } else { 0 };
        }
        self.add(found, length + 1, length);
    }

    pub fn graph(&self) -> WordGraph {
        WordGraph::new(&self.edges, self.is_end.clone())
    }

    /// Adds a sound's words, each between two of its `nodes`. Node 0 is the start of all sounds.
    fn add(&mut self, mut found: Vec<(Node, Node, WordId, Distance)>, nodes: usize, end: Node) {
        found.sort_unstable();
        found.dedup_by_key(|&mut (start, end, id, _)| (start, end, id));
        let (before, mut key) = (self.is_end.len() - 1, Vec::new());
        let state = |node: Node| if node == 0 { 0 } else { (before + node) as u32 };
        for (start, end, id, distance) in found {
            let piece =
                self.likelihood.entry(id, &mut key).dearer(STEP_COST * Cost::from(distance));
            self.edges.push(Edge {
                from: state(start),
                to: state(end),
                piece,
                word: self.words.len() as u32,
            });
            self.words.push((id, distance));
        }
        self.is_end.extend((1..nodes).map(|node| node == end));
    }

    fn can_be_weak(&self, id: WordId) -> bool {
        let (mut said, inventory) = (PronouncedText::default(), self.pronouncer.inventory());
        self.pronouncer.pronounce(self.index.lexicon().word(id), &mut said)
            && said.words().all(|mut ways| {
                ways.any(|way| !way.iter().any(|&phone| inventory.is_stressed(phone)))
            })
    }
}
