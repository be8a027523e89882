//! A dictionary's words by their sounds and by their rhymes.

mod builtin;
mod endings;

use std::sync::Arc;

pub use self::{
    builtin::BuiltinSounds,
    endings::{Ending, Extent},
};
use self::{
    builtin::table_of,
    endings::{Sound, SoundTable},
};
use super::{Guessing, Node, Phone, PhoneGraph, Pronouncer};
use crate::{
    letters::{Folding, is_lower_case},
    lexicon::{Lexicon, WordId, builtin::WORDS},
    table::{IdSet, Lines},
};

pub struct SoundIndex {
    lexicon: Arc<Lexicon>,
    parts: Vec<Part>,
    /// The entries for which no saved table holds.
    unsaved: IdSet,
    first_only: bool,
    guessing: Guessing,
}

struct Part {
    table: SoundTable,
    /// What the table's numbers stand for, unless they are the dictionary's own.
    entries: Option<Lines>,
    is_saved: bool,
}

/// A word of the dictionary, in one way to say it.
pub struct Hit<'a> {
    pub id: WordId,
    /// Without stress, and backwards.
    pub phones: &'a [Phone],
    pub rhyme: &'a [Phone],
}

impl SoundIndex {
    pub fn new(lexicon: Arc<Lexicon>, pronouncer: &Pronouncer) -> SoundIndex {
        let is_saved = pronouncer.is_builtin() && lexicon.is_of_builtin_lists();
        let mut parts = if is_saved { saved_parts(&lexicon) } else { Vec::new() };
        let mut unsaved = IdSet::default();
        if !is_saved || lexicon.folding() != Folding::STANDARD {
            let ids = lexicon.ids().filter(|&id| !is_saved || !folds_as_saved(&lexicon, id));
            ids.for_each(|id| unsaved.insert(id));
            let table =
                table_of(unsaved.ids().iter().map(|&id| (id, lexicon.word(id))), pronouncer);
            parts.push(Part { table, entries: None, is_saved: false });
        }
        let (first_only, guessing) = (pronouncer.is_first_only(), pronouncer.guessing());
        SoundIndex { lexicon, parts, unsaved, first_only, guessing }
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Visits the words whose `extent` is a whole path through `graph`, in no useful order.
    pub fn find(&self, graph: &PhoneGraph, extent: Extent, mut visit: impl FnMut(Hit)) {
        self.ending_at(graph, PhoneGraph::END, extent, |start, hit| {
            if start == PhoneGraph::START {
                visit(hit);
            }
        });
    }

    /// Visits the words that are said along a path up to `end`, each with the node that it starts
    /// at. At the graph's start, only their `extent` must be.
    pub fn ending_at(
        &self,
        graph: &PhoneGraph,
        end: Node,
        extent: Extent,
        mut visit: impl FnMut(Node, Hit),
    ) {
        for part in &self.parts {
            part.table.find(graph, end, extent, &mut |start, row| {
                self.hit(part, row).map_or((), |hit| visit(start, hit))
            });
        }
    }

    /// Visits the words that have just these phones, without their stress.
    pub fn sounding_like(&self, bare: &[Phone], mut visit: impl FnMut(WordId)) {
        let backwards = Vec::from_iter(bare.iter().rev().copied());
        for part in &self.parts {
            let hits = part.table.sounding_like(&backwards).filter_map(|row| self.hit(part, row));
            hits.for_each(|hit| visit(hit.id));
        }
    }

    /// Visits each ending of the words' `extent`, with the words that have no more than that. If
    /// `visit` says so, the endings that are one phone longer come next.
    pub fn walk(
        &self,
        extent: Extent,
        mut visit: impl FnMut(Ending, &mut dyn Iterator<Item = WordId>) -> bool,
    ) {
        for part in &self.parts {
            part.table.walk(extent, &mut |ending, rows| {
                visit(ending, &mut rows.filter_map(|row| Some(self.hit(part, row)?.id)))
            });
        }
    }

    fn hit<'a>(&self, part: &Part, row: Sound<'a>) -> Option<Hit<'a>> {
        if self.first_only && !row.is_first || row.guessing > self.guessing {
            return None;
        }
        let lexicon = &self.lexicon;
        let id = match part.entries.as_ref().map(|entries| entries.get(row.entry)) {
            None => lexicon.has(row.entry).then_some(row.entry)?,
            Some(word) => {
                lexicon.find(&lexicon.folding().fold(word)).find(|&id| lexicon.word(id) == word)?
            }
        };
        let is_stale = part.is_saved && self.unsaved.contains(id);
        (!is_stale).then_some(Hit { id, phones: row.phones, rhyme: row.rhyme })
    }
}

fn saved_parts(lexicon: &Lexicon) -> Vec<Part> {
    let BuiltinSounds { of_words, names, of_names } = BuiltinSounds::saved();
    let part = |table, entries| Part { table, entries, is_saved: true };
    match lexicon.is_builtin() {
        true => vec![part(of_words, None)],
        false => vec![part(of_words, Some(WORDS.entries(None).words)), part(of_names, Some(names))],
    }
}

/// Only such an entry is sure to be said as it was when the tables were saved.
fn folds_as_saved(lexicon: &Lexicon, id: WordId) -> bool {
    let (word, key) = (lexicon.word(id), lexicon.key(id));
    is_lower_case(word) || word.is_ascii() && key == Folding::STANDARD.fold(word)
}
