//! From words to their kinds.

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{Kinds, written::KindId};
use crate::{
    letters::Folding,
    meaning::{PartOfSpeech, Relation, wordnet::Pointer},
};

/// With more below it, one of WordNet's kinds is such as "artifact", which any words share.
const WIDEST: usize = 1000;
/// WordNet's small kinds are often ones that few people know.
const WORDNET_HANDICAP: f64 = 4.0;

/// A kind that some words have.
pub struct SharedKind<'a> {
    pub name: &'a [u8],
    /// The places of those words.
    pub words: Vec<usize>,
    /// About its number of members.
    pub width: f64,
}

impl Kinds {
    /// The names of a word's kinds: the written ones in which it is best known first, and then
    /// WordNet's nearest. They may repeat.
    pub fn of_word(&self, word: &[u8]) -> Vec<&[u8]> {
        let (Kinds { wordnet, written }, mut own) = (self, self.written_kinds_of(word));
        own.sort_by_key(|&(kind, level)| (level, written.size(kind)));
        let readings = wordnet.readings(word, &[PartOfSpeech::Noun]);
        let above =
            readings.iter().flat_map(|reading| wordnet.follow(reading.synset, Pointer::Hypernym));
        let names = own.iter().map(|&(kind, _)| written.name(kind).as_bytes());
        names.chain(above.filter_map(|synset| wordnet.polite_words(synset).next())).collect()
    }

    pub fn relates(&self, relation: Relation, first: &[u8], second: &[u8]) -> bool {
        let is_written = || {
            let own = self.written_kinds_of(first);
            let wanted = || self.written.named(&second.to_str_lossy(), &self.wordnet);
            !own.is_empty()
                && wanted().is_some_and(|wanted| own.iter().any(|&(kind, _)| kind == wanted))
        };
        self.wordnet.relates(relation, first, second) || relation == Relation::Kind && is_written()
    }

    /// Every kind that any of `words` has, in no order.
    pub fn shared_by(&self, words: &[&[u8]]) -> Vec<SharedKind<'_>> {
        let (Kinds { wordnet, written }, mut all) = (self, HashMap::<&[u8], SharedKind>::new());
        let mut add = |name, at, width: f64| {
            let shared = all.entry(name).or_insert(SharedKind { name, words: Vec::new(), width });
            if !shared.words.contains(&at) {
                shared.words.push(at);
                shared.width = shared.width.max(width);
            }
        };
        for (at, word) in words.iter().enumerate() {
            for (kind, _) in self.written_kinds_of(word) {
                add(written.name(kind).as_bytes(), at, written.size(kind) as f64);
            }
        }
        // Each of WordNet's, with the words below it, and how rare a sense the rarest of those takes.
        let mut taxa = HashMap::<_, (Vec<usize>, usize)>::new();
        for (at, word) in words.iter().enumerate() {
            for (reading, number) in wordnet.readings(word, &[PartOfSpeech::Noun]).iter().zip(1..) {
                for &above in &wordnet.reach(&[reading.synset], Pointer::Hypernym, usize::MAX)[1..]
                {
                    let (below, rarest) = taxa.entry(above).or_default();
                    if below.last() != Some(&at) {
                        below.push(at);
                        *rarest = number.max(*rarest);
                    }
                }
            }
        }
        let mut taxa = Vec::from_iter(taxa);
        taxa.sort_unstable();
        let mut others = Vec::new();
        for (synset, (below, rarest)) in taxa {
            let size = wordnet.reach(&[synset], Pointer::Hyponym, WIDEST).len();
            let Some(name) = wordnet.polite_words(synset).next().filter(|_| size <= WIDEST) else {
                continue;
            };
            let is_same = |&kind: &KindId| written.name(kind).as_bytes().eq_ignore_ascii_case(name);
            match written.named(&name.to_str_lossy(), wordnet).filter(is_same) {
                Some(kind) => below.iter().for_each(|&at| {
                    add(written.name(kind).as_bytes(), at, written.size(kind) as f64)
                }),
                None => others.push(SharedKind {
                    name,
                    words: below,
                    width: WORDNET_HANDICAP * (size * rarest) as f64,
                }),
            }
        }
        // Cheese is a dairy product, and so the narrower, however many cheeses are written.
        for (name, width) in Vec::from_iter(all.values().map(|own| (own.name, own.width))) {
            for (wider, _) in self.written_kinds_of(name) {
                if let Some(wider) = all.get_mut(written.name(wider).as_bytes()) {
                    wider.width = wider.width.max(width + 1.0);
                }
            }
        }
        all.into_values().chain(others).collect()
    }

    /// With the word's level in each.
    pub(in crate::meaning) fn written_kinds_of(&self, word: &[u8]) -> Vec<(KindId, u8)> {
        let key = Folding::STANDARD.fold(word);
        self.written.entries_for(&key).flat_map(|id| self.written.kinds_of(id)).collect()
    }
}
