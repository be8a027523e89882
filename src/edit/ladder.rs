//! Word ladders: a shortest chain of edits from a word to a goal, through dictionary words.

use std::{collections::VecDeque, iter};

use hashbrown::{HashMap, hash_map::Entry};

use super::Editor;
use crate::{
    error::{Result, bail, quoted},
    lexicon::{Lexicon, WordId},
    transform::{Results, Transformer},
};

pub struct Ladder {
    editor: Editor,
    goal: String,
    /// The words one step from each word that any search has passed, since the next search will
    /// pass most of them again.
    steps: HashMap<WordId, Vec<u32>>,
    steps_kept: usize,
}

impl Ladder {
    pub fn new(editor: Editor, goal: String) -> Ladder {
        Ladder { editor, goal, steps: HashMap::new(), steps_kept: 0 }
    }

    /// The words that the edits make of `word`, each by its first spelling.
    fn steps_from(&mut self, word: &[u8], lexicon: &Lexicon) -> Result<Vec<u32>> {
        let mut ids = Vec::new();
        self.editor.for_each_word(word, lexicon, &mut |id| {
            ids.extend(lexicon.find(lexicon.key(id)).last().map(|first| first as u32));
        })?;
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    fn known_steps_from(&mut self, id: WordId, lexicon: &Lexicon) -> Result<&[u32]> {
        const MOST_KEPT: usize = 4 << 20;
        if !self.steps.contains_key(&id) {
            let steps = self.steps_from(lexicon.word(id), lexicon)?;
            self.steps_kept += steps.len();
            if self.steps_kept > MOST_KEPT {
                (self.steps, self.steps_kept) = (HashMap::new(), steps.len());
            }
            self.steps.insert(id, steps);
        }
        Ok(&self.steps[&id])
    }
}

impl Transformer for Ladder {
    fn advice(&self, lexicon: &Lexicon) -> Option<String> {
        let is_known = lexicon.contains(&lexicon.folding().fold(self.goal.as_bytes()));
        (!is_known).then(|| {
            format!("no ladder reaches {}: it is not in the dictionary", quoted(&self.goal))
        })
    }

    fn transform(
        &mut self,
        word: &[u8],
        lexicon: Option<&Lexicon>,
        results: &mut Results,
    ) -> Result {
        let Some(lexicon) = lexicon else { bail!("a ladder needs a dictionary") };
        let id_of = |word: &[u8]| lexicon.find(&lexicon.folding().fold(word)).last();
        let (start, goal) = (id_of(word), id_of(self.goal.as_bytes()));
        let Some(goal) = goal.filter(|_| start != goal) else { return Ok(()) };

        let mut queue: VecDeque<WordId> =
            self.steps_from(word, lexicon)?.into_iter().map(|id| id as WordId).collect();
        let mut came_from: HashMap<WordId, Option<WordId>> =
            queue.iter().copied().chain(start).map(|id| (id, None)).collect();
        while !came_from.contains_key(&goal) {
            let Some(id) = queue.pop_front() else { return Ok(()) };
            for &next in self.known_steps_from(id, lexicon)? {
                if let Entry::Vacant(entry) = came_from.entry(next as WordId) {
                    entry.insert(Some(id));
                    queue.push_back(next as WordId);
                }
            }
        }
        let chain: Vec<WordId> = iter::successors(Some(goal), |id| came_from[id]).collect();
        results.add(None, chain.iter().rev().map(|&id| lexicon.word(id)));
        Ok(())
    }
}
