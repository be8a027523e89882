//! The dictionary's words of one length, as guesses.

use super::{
    Chances, Guess,
    parts::{PartId, Parts},
    rating::{LONGEST, Rater, Rating},
};
use crate::{
    error::{Result, refuse},
    lexicon::{Offensive, WordId},
    table::Top,
};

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
        let words = chances.likeliest_first(length).into_iter().map(word).collect();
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
        let (mut rater, mut best) =
            (Rater::new(answers, &self.parts.all, self.length), Top::new(count));
        for (place, Word { id, parts, is_offensive, .. }) in self.words.iter().enumerate() {
            let bar = best.bar().map_or(Rating::MAX, |&(rating, _)| rating);
            if bar <= rater.ideal {
                break;
            }
            if (may_offend || !is_offensive)
                && rater.bound(parts) < bar
                && to_heed.iter().all(|guess| guess.is_heeded_by(chances.lexicon.key(*id)))
                && let rating = rater.rate(parts)
                && rating < bar
            {
                best.offer((rating, place));
            }
        }
        best.take().into_iter().map(|(_, place)| self.words[place].id).collect()
    }
}
