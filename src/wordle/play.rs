//! `--play`: the guesses that find each record.

use hashbrown::{HashMap, hash_map::Entry};

use super::{Candidates, Chances, Guess, game::Game, marks::mark, select::Buffers};
use crate::{
    error::{Result, quoted},
    letters::count,
    lexicon::WordId,
    query::{Finding, Query, Sink},
    stream::{Batch, messages},
};

pub struct Playing {
    pub candidates: Candidates,
    pub chances: Chances,
    pub is_hard: bool,
}

/// Games that have had the same marks go on alike, so each turn is worked out once.
struct Turn {
    /// Places among the game's words.
    remaining: Vec<usize>,
    guess: WordId,
    after_marks: HashMap<Vec<u8>, Turn>,
}

#[derive(Default)]
pub struct Scratch {
    buffers: Buffers,
    by_length: HashMap<usize, (Game, Turn)>,
    has_warned: bool,
}

impl Query for Playing {
    type Batch = Batch;
    type Scratch = Scratch;
    /// A second thread would work out the same turns again.
    const USES_THREADS: bool = false;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (lexicon, Scratch { buffers, by_length, has_warned }) =
            (&self.chances.lexicon, scratch);
        batch.for_each(|record| {
            if !self.candidates.has(record.word, buffers) {
                return Ok(());
            }
            if !self.chances.has(&buffers.key) {
                if !std::mem::replace(has_warned, true) {
                    messages::warn(format_args!(
                        "{} is not in the dictionary; no such word is played",
                        quoted(record.word)
                    ));
                }
                return Ok(());
            }
            let (game, first_turn) = match by_length.entry(count(&buffers.key)) {
                Entry::Occupied(started) => started.into_mut(),
                Entry::Vacant(new) => new.insert(self.start(count(&buffers.key))?),
            };
            let guesses = self.play(game, first_turn, &buffers.key);
            let words = Vec::from_iter(guesses.iter().map(|&id| lexicon.word(id)));
            sink.put(Finding::words(record.line, &words))?;
            sink.pause(None)
        })
    }
}

impl Playing {
    fn start(&self, length: usize) -> Result<(Game, Turn)> {
        let (game, given) = (Game::new(&self.chances, length)?, &self.candidates.guesses);
        let turn = self.turn(&game, 0..game.words.len(), given);
        Ok((game, turn))
    }

    fn play(&self, game: &Game, mut turn: &mut Turn, answer: &[u8]) -> Vec<WordId> {
        let (mut history, mut guesses) = (self.candidates.guesses.clone(), Vec::new());
        loop {
            guesses.push(turn.guess);
            let (word, mut marks) = (self.chances.lexicon.key(turn.guess).to_vec(), Vec::new());
            if word == answer {
                return guesses;
            }
            mark(&word, answer, &mut marks);
            history.push(Guess { word, marks: marks.clone() });
            let next = || self.turn(game, turn.remaining.iter().copied(), &history);
            turn = turn.after_marks.entry(marks).or_insert_with(next);
        }
    }

    /// Every turn leaves fewer words: to guess one of them rates better than to learn nothing.
    fn turn(&self, game: &Game, before: impl Iterator<Item = usize>, history: &[Guess]) -> Turn {
        let (lexicon, mut marks) = (&self.chances.lexicon, Vec::new());
        let remaining = Vec::from_iter(before.filter(|&place| {
            history.iter().all(|guess| guess.fits(lexicon.key(game.words[place].id), &mut marks))
        }));
        let words = remaining.iter().map(|&place| &game.words[place]);
        let answers = Vec::from_iter(words.map(|word| (&word.parts[..], word.chance)));
        let to_heed = if self.is_hard { history } else { &[] };
        // Only the user's own word can lead here.
        let may_offend = remaining.iter().all(|&place| game.words[place].is_offensive);
        let guess = game.best_guesses(&answers, to_heed, 1, may_offend, &self.chances)[0];
        Turn { remaining, guess, after_marks: HashMap::new() }
    }
}
