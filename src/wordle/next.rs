//! `--next`: the best guesses at the words that remain.

use super::{Chances, Guess, game::Game};
use crate::{
    error::{Result, bail, quoted},
    letters::count,
    query::{Finding, Sink},
    stream::messages,
    table::Distinct,
};

/// Holds the labels of its findings, which are folded words, and passes on guesses at them.
pub struct Next<'a> {
    pub chances: Chances,
    pub count: usize,
    /// The guesses so far, in hard mode.
    pub to_heed: Vec<Guess>,
    pub remaining: Distinct,
    pub next: &'a mut dyn Sink,
}

impl Sink for Next<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        let (key, held) = (finding.label.unwrap_or_default(), self.remaining.lines());
        if let Some(first) = held.iter().next().filter(|first| count(first) != count(key)) {
            bail!(
                "{} and {} differ in length; choose one with --length",
                quoted(first),
                quoted(key)
            );
        }
        held.check_room(key.len())?;
        self.remaining.insert(key);
        Ok(())
    }

    fn finish(&mut self) -> Result {
        let (chances, keys) = (&self.chances, self.remaining.lines());
        if let Some(length) = keys.iter().next().map(count) {
            let mut game = Game::new(chances, length)?;
            if game.words.is_empty() {
                messages::if_nothing(format_args!(
                    "the dictionary has no word of {length} letters"
                ));
            }
            let all_parts = Vec::from_iter(keys.iter().map(|key| game.parts.of(key)));
            let answers = all_parts.iter().map(Vec::as_slice);
            let answers = Vec::from_iter(answers.zip(keys.iter().map(|key| chances.of_key(key))));
            for id in game.best_guesses(&answers, &self.to_heed, self.count, false, chances) {
                self.next.put(Finding::record(chances.lexicon.word(id)))?;
            }
        }
        self.next.finish()
    }
}
