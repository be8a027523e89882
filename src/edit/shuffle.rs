//! The query of `wordedit --shuffle`: one scramble that is no word.

use std::sync::Arc;

use crate::{
    error::Result,
    letters::letters,
    lexicon::Lexicon,
    query::{Finding, Query, Sink},
    random::Random,
    stream::Batch,
};

/// After so many shuffles, the orders are tried in turn.
const MOST_SHUFFLES: usize = 20;

pub struct Shuffler {
    pub lexicon: Arc<Lexicon>,
    pub random: Random,
}

impl Query for Shuffler {
    type Batch = Batch;
    type Scratch = Vec<u8>;

    fn answer(&self, batch: &Batch, buffer: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| {
            match self.scramble(self.lexicon.folding().fold_in(record.word, buffer)) {
                Some(scramble) => sink.put(Finding::words(record.line, &[&scramble])),
                None => Ok(()),
            }
        })
    }
}

impl Shuffler {
    /// `None` if every order of the letters is the word or another.
    fn scramble(&self, word: &[u8]) -> Option<Vec<u8>> {
        let (mut order, mut random) = (Vec::from_iter(letters(word)), self.random.for_text(word));
        let no_word = |order: &[&[u8]]| {
            Some(order.concat()).filter(|text| text != word && !self.lexicon.contains(text))
        };
        for _ in 0..MOST_SHUFFLES {
            (1..order.len()).for_each(|at| order.swap(at, random.below(at as u64 + 1) as usize));
            if let Some(scramble) = no_word(&order) {
                return Some(scramble);
            }
        }
        order.sort_unstable();
        loop {
            if let Some(scramble) = no_word(&order) {
                return Some(scramble);
            }
            advance(&mut order)?;
        }
    }
}

/// Makes `order` the next in alphabetical order, if there is one.
fn advance(order: &mut [&[u8]]) -> Option<()> {
    let rise = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
    order.swap(rise, order.iter().rposition(|&letter| letter > order[rise])?);
    order[rise + 1..].reverse();
    Some(())
}
