//! One clue whose answer is known, with all the candidates that any round has found for it.

use wordpipe::{clue::Question, letters::Folding, weights::Piece};

use super::softmax::{Example, Reading};

/// An answer and its evidence. One with no letters stands for all that are not offered.
pub type Candidate<P> = (Vec<u8>, Vec<(P, f32)>);

/// Earlier rounds are kept, or each fit would favour whatever the last had ruled out.
pub struct Trial {
    pub question: Question,
    /// Folded, as the `candidates` are.
    answer: Vec<u8>,
    candidates: Vec<Vec<u8>>,
    readings: Vec<Vec<Reading>>,
    /// That of the answer in the last round.
    pub place: Option<usize>,
}

impl Trial {
    pub fn new(clue: &str, answer: &str) -> Trial {
        Trial {
            question: Question::new(clue.as_bytes(), Folding::STANDARD),
            answer: Folding::STANDARD.fold(answer.as_bytes()),
            candidates: Vec::new(),
            readings: Vec::new(),
            place: None,
        }
    }

    pub fn add_round<P: Piece>(&mut self, found: Vec<Candidate<P>>) {
        self.place = None;
        for (place, (spelling, evidence)) in found.into_iter().enumerate() {
            let key = Folding::STANDARD.fold(&spelling);
            self.place = self.place.or((key == self.answer).then_some(place));
            let at = self.find(&key).unwrap_or_else(|| {
                self.candidates.push(key);
                self.readings.push(Vec::new());
                self.readings.len() - 1
            });
            let amounts = evidence.into_iter().filter(|amount| amount.1 != 0.0);
            let reading = Vec::from_iter(amounts.map(|(piece, amount)| (piece.place(), amount)));
            if !self.readings[at].contains(&reading) {
                self.readings[at].push(reading);
            }
        }
    }

    /// `None` if no candidate is right.
    pub fn example(&self) -> Option<Example<'_>> {
        let right = self.find(&self.answer).or_else(|| self.find(b""))?;
        Some(Example { candidates: &self.readings, right })
    }

    fn find(&self, key: &[u8]) -> Option<usize> {
        self.candidates.iter().position(|own| own == key)
    }
}
