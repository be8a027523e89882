//! The dictionary's words of one length, as guesses.

use super::{
    Chances, Guess,
    parts::{PartId, Parts},
    rating::{LONGEST, Rater, Rating},
};
use crate::{
    error::{Result, refuse},
    lexicon::{Offensive, WordId},
    range::Range,
    table::Top,
};

/// Only so many guesses are rated that each answer's marks are worked out this often in all.
const MOST_MARKINGS: usize = 1 << 21;

pub struct Word {
    pub id: WordId,
    pub parts: Vec<PartId>,
    pub chance: f64,
    pub is_offensive: bool,
}

pub struct Game {
    /// Likeliest first, which settles ties between guesses.
    pub words: Vec<Word>,
    pub parts: Parts,
    length: usize,
}

impl Game {
    pub fn new(chances: &Chances, length: usize) -> Result<Game> {
        if length > LONGEST {
            refuse!("too long to choose guesses for: the limit is {LONGEST} letters");
        }
        let mut parts = Parts::default();
        let (lexicon, mut key) = (&chances.lexicon, Vec::new());
        let offensive = Offensive::under(lexicon.folding());
        let word = |(id, chance)| {
            let is_offensive =
                offensive.as_ref().is_some_and(|all| all.has(lexicon.word(id), &mut key));
            Word { id, parts: parts.of(lexicon.key(id)), chance, is_offensive }
        };
        let words = chances.likeliest_first(Range::only(length)).into_iter().map(word).collect();
        Ok(Game { words, parts, length })
    }

    /// The `count` best guesses at `answers`, among those that heed the earlier guesses `to_heed`.
    pub fn best_guesses(
        &self,
        answers: &[(&[PartId], f64)],
        to_heed: &[Guess],
        count: usize,
        may_offend: bool,
        chances: &Chances,
    ) -> Vec<WordId> {
        let mut rater = Rater::new(answers, &self.parts.all, self.length);
        let is_allowed = |word: &Word| {
            (may_offend || !word.is_offensive)
                && to_heed.iter().all(|guess| guess.is_heeded_by(chances.lexicon.key(word.id)))
        };
        let most_rated = count.saturating_mul(8).max(MOST_MARKINGS / rater.sample_size().max(1));
        let last_rated = self.nth_most_promising(most_rated, &mut rater, is_allowed);
        let mut best = Top::new(count);
        for (place, word) in self.words.iter().enumerate() {
            let bar = best.bar().map_or(Rating::MAX, |&(rating, _)| rating);
            if bar <= rater.ideal {
                break;
            }
            let [by_letters, by_hit] = rater.bounds(&word.parts);
            if by_letters.max(by_hit) < bar
                && last_rated.is_none_or(|last| (by_letters, place) <= last)
                && is_allowed(word)
                && let rating = rater.rate(&word.parts)
                && rating < bar
            {
                best.offer((rating, place));
            }
        }
        best.take().into_iter().map(|(_, place)| self.words[place].id).collect()
    }

    /// That guess's bound by its letters, and its place. `None` if there are no more guesses.
    fn nth_most_promising(
        &self,
        n: usize,
        rater: &mut Rater,
        is_allowed: impl Fn(&Word) -> bool,
    ) -> Option<(Rating, usize)> {
        let words = Some(&self.words).filter(|all| all.len() > n)?.iter().zip(0..);
        let allowed = words.filter(|(word, _)| is_allowed(word));
        let mut all =
            Vec::from_iter(allowed.map(|(word, place)| (rater.bounds(&word.parts)[0], place)));
        (all.len() > n).then(|| *all.select_nth_unstable(n).1)
    }
}
