//! Word ladders: a shortest chain of edits from a word to a goal, through dictionary words. Of
//! several, it is the one whose rungs come first in the dictionary.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
    iter,
};

use hashbrown::{HashMap, hash_map::Entry};

use super::editor::{self, Editor};
use crate::{
    budget::Budget,
    error::Result,
    lexicon::WordId,
    query::{Finding, Query, Sink},
    stream::Batch,
    tuning,
};

/// The most steps that a worker holds while it extends its map.
const LARGEST_MAP: usize = 8 << 20;
const ADVICE: &str = "use --level or fewer edits, or --any-edit for one of them at each step";
/// So many searches repay a map.
const SEARCHES_TO_REPAY: usize = 2;

pub struct Ladder {
    editor: Editor,
    goal: Option<WordId>,
}

#[derive(Default)]
pub struct Scratch {
    edits: editor::Scratch,
    searches: usize,
    /// The way from every word that can be reached from those asked so far, if it has one. Edits
    /// need not be reversible, so it cannot be made from the goal outwards.
    map: HashMap<WordId, Option<Way>>,
    /// The map met a limit, which a search that stops at the goal may not.
    is_mapless: bool,
}

/// The better is the less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    steps: usize,
    next: WordId,
}

impl Query for Ladder {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| {
            let Some(rungs) = self.climb(record.word, scratch)? else { return Ok(()) };
            let rungs = Vec::from_iter(rungs.into_iter().map(|id| self.editor.lexicon.word(id)));
            sink.put(Finding::words(record.line, &rungs))
        })
    }
}

impl Ladder {
    pub fn new(editor: Editor, goal: &str) -> Ladder {
        Ladder { goal: first_spelling(&editor, goal.as_bytes()), editor }
    }

    /// Whether the goal is in the dictionary.
    pub fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    fn climb(&self, word: &[u8], scratch: &mut Scratch) -> Result<Option<Vec<WordId>>> {
        let start = first_spelling(&self.editor, word);
        let Some(goal) = self.goal.filter(|_| start != self.goal) else { return Ok(None) };
        let budget = &mut Budget::new(ADVICE);
        let firsts = self.steps_from(word, &mut scratch.edits, budget)?;
        scratch.searches += 1;
        if !scratch.is_mapless && tuning::shortcut_if(scratch.searches > SEARCHES_TO_REPAY) {
            scratch.is_mapless = self.extend_map(&firsts, goal, scratch).is_none();
            if !scratch.is_mapless {
                let map = &scratch.map;
                let best = firsts.iter().filter_map(|&id| Some((map[&id]?.steps, id))).min();
                let next = |id: &WordId| map[id].filter(|_| *id != goal).map(|way| way.next);
                return Ok(best.map(|(_, first)| iter::successors(Some(first), next).collect()));
            }
        }
        self.search(start, firsts, goal, &mut scratch.edits, budget)
    }

    /// Breadth first, and only as far as the goal.
    fn search(
        &self,
        start: Option<WordId>,
        firsts: Vec<WordId>,
        goal: WordId,
        edits: &mut editor::Scratch,
        budget: &mut Budget,
    ) -> Result<Option<Vec<WordId>>> {
        let mut came_from: HashMap<WordId, Option<WordId>> =
            firsts.iter().copied().chain(start).map(|id| (id, None)).collect();
        let mut queue = VecDeque::from(firsts);
        while !came_from.contains_key(&goal) {
            let Some(id) = queue.pop_front() else { return Ok(None) };
            for next in self.steps_from(self.editor.lexicon.word(id), edits, budget)? {
                if let Entry::Vacant(entry) = came_from.entry(next) {
                    entry.insert(Some(id));
                    queue.push_back(next);
                }
            }
        }
        let mut rungs: Vec<WordId> = iter::successors(Some(goal), |id| came_from[id]).collect();
        rungs.reverse();
        Ok(Some(rungs))
    }

    /// Adds `firsts` and all that they lead to. `None` past a limit.
    fn extend_map(&self, firsts: &[WordId], goal: WordId, scratch: &mut Scratch) -> Option<()> {
        let Scratch { map, edits, .. } = scratch;
        map.insert(goal, Some(Way { steps: 0, next: goal }));
        let mut unmapped: Vec<WordId> =
            firsts.iter().copied().filter(|&id| map.try_insert(id, None).is_ok()).collect();
        // Each step between new words, backwards; and the ways that lead onto the map as it was.
        let (mut steps_back, mut ways) = (Vec::new(), BinaryHeap::new());
        let budget = &mut Budget::new(ADVICE);
        while let Some(id) = unmapped.pop() {
            for next in self.steps_from(self.editor.lexicon.word(id), edits, budget).ok()? {
                unmapped.extend(map.try_insert(next, None).is_ok().then_some(next));
                match map[&next] {
                    Some(way) => ways.push(Reverse((Way { steps: way.steps + 1, next }, id))),
                    None => steps_back.push((next as u32, id as u32)),
                }
            }
            if steps_back.len() + ways.len() > LARGEST_MAP {
                return None;
            }
        }
        steps_back.sort_unstable();
        while let Some(Reverse((way, id))) = ways.pop() {
            if map[&id].is_none() {
                map.insert(id, Some(way));
                let onward = Way { steps: way.steps + 1, next: id };
                let own = &steps_back[steps_back.partition_point(|step| step.0 < id as u32)..];
                let earlier =
                    own.iter().take_while(|step| step.0 == id as u32).map(|step| step.1 as WordId);
                ways.extend(
                    earlier
                        .filter(|earlier| map[earlier].is_none())
                        .map(|earlier| Reverse((onward, earlier))),
                );
            }
        }
        Some(())
    }

    /// The words that the edits make of `word`, each by its first spelling.
    fn steps_from(
        &self,
        word: &[u8],
        scratch: &mut editor::Scratch,
        budget: &mut Budget,
    ) -> Result<Vec<WordId>> {
        self.editor.find_words(word, scratch, budget)?;
        let lexicon = &self.editor.lexicon;
        let first = |&id: &WordId| lexicon.find(lexicon.key(id)).last();
        let mut ids: Vec<WordId> = scratch.words.ids().iter().filter_map(first).collect();
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }
}

fn first_spelling(Editor { lexicon, .. }: &Editor, word: &[u8]) -> Option<WordId> {
    lexicon.find(&lexicon.folding().fold(word)).last()
}
