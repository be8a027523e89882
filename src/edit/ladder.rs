//! Word ladders: a shortest chain of edits from a word to a goal, through dictionary words.

use std::{collections::VecDeque, iter};

use hashbrown::{HashMap, hash_map::Entry};

use super::editor::{self, Editor};
use crate::{
    error::Result,
    lexicon::WordId,
    query::{Finding, Query, Sink},
    stream::Batch,
    tuning,
};

/// The most steps that a worker remembers.
const MOST_KEPT: usize = 4 << 20;

pub struct Ladder {
    editor: Editor,
    goal: Option<WordId>,
}

#[derive(Default)]
pub struct Scratch {
    edits: editor::Scratch,
    /// The words one step from each word that any search has passed, since the next search will
    /// pass most of them again.
    steps: HashMap<WordId, Vec<u32>>,
    steps_kept: usize,
}

impl Query for Ladder {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| match self.climb(record.word, scratch)? {
            Some(rungs) => sink.put(Finding::words(record.line, &rungs)),
            None => Ok(()),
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

    fn climb(&self, word: &[u8], scratch: &mut Scratch) -> Result<Option<Vec<&[u8]>>> {
        let start = first_spelling(&self.editor, word);
        let Some(goal) = self.goal.filter(|_| start != self.goal) else { return Ok(None) };
        let mut queue: VecDeque<WordId> =
            self.steps_from(word, &mut scratch.edits)?.into_iter().map(|id| id as WordId).collect();
        let mut came_from: HashMap<WordId, Option<WordId>> =
            queue.iter().copied().chain(start).map(|id| (id, None)).collect();
        while !came_from.contains_key(&goal) {
            let Some(id) = queue.pop_front() else { return Ok(None) };
            for &next in self.known_steps_from(id, scratch)? {
                if let Entry::Vacant(entry) = came_from.entry(next as WordId) {
                    entry.insert(Some(id));
                    queue.push_back(next as WordId);
                }
            }
        }
        let chain: Vec<WordId> = iter::successors(Some(goal), |id| came_from[id]).collect();
        Ok(Some(chain.iter().rev().map(|&id| self.editor.lexicon.word(id)).collect()))
    }

    /// The words that the edits make of `word`, each by its first spelling.
    fn steps_from(&self, word: &[u8], scratch: &mut editor::Scratch) -> Result<Vec<u32>> {
        let lexicon = &self.editor.lexicon;
        let first = |&id: &WordId| lexicon.find(lexicon.key(id)).last().map(|first| first as u32);
        let mut ids: Vec<u32> =
            self.editor.words(word, scratch)?.iter().filter_map(first).collect();
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    fn known_steps_from<'s>(&self, id: WordId, scratch: &'s mut Scratch) -> Result<&'s [u32]> {
        if !(tuning::shortcut() && scratch.steps.contains_key(&id)) {
            let steps = self.steps_from(self.editor.lexicon.word(id), &mut scratch.edits)?;
            scratch.steps_kept += steps.len();
            if scratch.steps_kept > MOST_KEPT {
                (scratch.steps, scratch.steps_kept) = (HashMap::new(), steps.len());
            }
            scratch.steps.insert(id, steps);
        }
        Ok(&scratch.steps[&id])
    }
}

fn first_spelling(Editor { lexicon, .. }: &Editor, word: &[u8]) -> Option<WordId> {
    lexicon.find(&lexicon.folding().fold(word)).last()
}
