//! The query of `wordedit --shuffle`: one scramble that is no word, and hides no offensive one.

use std::sync::Arc;

use crate::{
    error::Result,
    letters::letters,
    lexicon::{Lexicon, Offensive},
    query::{Finding, Query, Sink},
    random::Random,
    stream::Batch,
};

/// After so many shuffles, the orders are tried in turn.
const MOST_SHUFFLES: usize = 20;
/// As many as eight letters have.
const MOST_ORDERS: usize = 40_320;

pub struct Shuffler {
    pub lexicon: Arc<Lexicon>,
    pub excluded: Lexicon,
    pub offensive: Option<Offensive>,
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
    /// `None` if no order of the letters will do.
    fn scramble(&self, word: &[u8]) -> Option<Vec<u8>> {
        let (mut order, mut random) = (Vec::from_iter(letters(word)), self.random.for_text(word));
        for _ in 0..MOST_SHUFFLES {
            (1..order.len()).for_each(|at| order.swap(at, random.below(at as u64 + 1) as usize));
            self.break_up_offence(&mut order, &mut random);
            if let Some(scramble) = self.accept(&order, word) {
                return Some(scramble);
            }
        }
        order.sort_unstable();
        for _ in 0..MOST_ORDERS.min(100 * MOST_ORDERS / order.len().max(1)) {
            if let Some(scramble) = self.accept(&order, word) {
                return Some(scramble);
            }
            advance(&mut order)?;
        }
        None
    }

    /// Nearly every order of a long text hides such a word, so each place is mended in turn.
    fn break_up_offence(&self, order: &mut [&[u8]], random: &mut Random) {
        for at in (0..order.len()).rev() {
            for _ in 0..MOST_SHUFFLES {
                if !self.offends_from(&order[at..]) {
                    break;
                }
                order.swap(at, random.below(at as u64 + 1) as usize);
            }
        }
    }

    fn accept(&self, order: &[&[u8]], word: &[u8]) -> Option<Vec<u8>> {
        let text = order.concat();
        let is_word = text == word || self.lexicon.contains(&text) || self.excluded.contains(&text);
        (!is_word && !(0..order.len()).any(|at| self.offends_from(&order[at..]))).then_some(text)
    }

    fn offends_from(&self, letters: &[&[u8]]) -> bool {
        self.offensive.as_ref().is_some_and(|offensive| offensive.starts(letters.iter().copied()))
    }
}

/// Makes `order` the next in alphabetical order, if there is one.
fn advance(order: &mut [&[u8]]) -> Option<()> {
    let rise = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
    order.swap(rise, order.iter().rposition(|&letter| letter > order[rise])?);
    order[rise + 1..].reverse();
    Some(())
}
