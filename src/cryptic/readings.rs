//! The best way to read a clue so that it gives one candidate.

use super::{
    candidates::Candidate,
    chart::{Chart, inner_runs},
    definitions::Definition,
    evidence::{Amount, Evidence::*},
    letters::Letters,
    parts::{PartId, Parts, Role},
    stand_ins::StandIns,
    surface::{Surface, Words},
};

/// An unexplained piece is tried with so many definitions, and so many ways to get the rest.
const MOST_TRIED: usize = 2;
const MOST_UNEXPLAINED_WORDS: usize = 3;

#[derive(Clone, Copy)]
pub struct Reading {
    /// Its place among the definitions.
    pub definition: usize,
    pub wordplay: PartId,
    pub gain: f32,
}

pub struct Interpreter<'a, 'w> {
    pub clue: &'a Surface,
    pub stand_ins: &'a StandIns<'a>,
    pub definitions: &'a [Definition<'a>],
    pub chart: Chart<'a, 'w>,
}

impl Interpreter<'_, '_> {
    /// The best reading that does without wordplay.
    pub fn by_meaning(&mut self, candidate: &Candidate) -> Reading {
        let (Candidate { row, letters, .. }, parts) = (candidate, &mut *self.chart.parts);
        let mut all = Vec::new();
        for (at, definition) in self.definitions.iter().enumerate() {
            let amounts = unsolved(definition, *letters, self.clue, parts);
            all.push((at, parts.leaf(Role::Unexplained, *letters, definition.rest, amounts)));
            for second in self.definitions.iter().filter(|second| second.is_opposite(definition)) {
                let idle = parts.telling(definition.rest.except(second.words));
                if idle.count() == 0 && second.may_be_second(*row) {
                    let amounts = second.amounts_as_second(*row);
                    all.push((at, parts.leaf(Role::Meaning, *letters, second.words, amounts)));
                }
            }
        }
        let readings = all.into_iter().map(|(at, wordplay)| self.reading(candidate, at, wordplay));
        readings.reduce(better).expect("the whole clue is a definition")
    }

    /// The best in which every letter is explained.
    pub fn in_full(&mut self, candidate: &Candidate) -> Option<Reading> {
        let ways = self.chart.any(candidate.letters).into_iter();
        let is_play =
            |&id: &PartId| !matches!(self.chart.parts[id].role, Role::Literal | Role::Meaning);
        let with_each = |id| (0..self.definitions.len()).map(move |at| (at, id));
        let all = ways.filter(is_play).flat_map(with_each).filter(|&(at, id)| self.fits(at, id));
        all.map(|(at, id)| self.reading(candidate, at, id)).reduce(better)
    }

    /// The best in which one piece is not.
    pub fn in_part(&mut self, candidate: &Candidate) -> Option<Reading> {
        let mut likeliest = Vec::from_iter(0..self.definitions.len());
        likeliest.retain(|&at| !self.definitions[at].is_whole_clue());
        likeliest.sort_by(|&a, &b| candidate.gains[b].total_cmp(&candidate.gains[a]));
        let mut best = None;
        for &at in likeliest.iter().take(MOST_TRIED) {
            let ways = self.ways_with_a_gap(candidate.letters, at).into_iter();
            let fitting = ways.filter(|&id| self.fits(at, id));
            best = fitting.map(|id| self.reading(candidate, at, id)).chain(best).reduce(better);
        }
        best
    }

    fn ways_with_a_gap(&mut self, letters: Letters, definition: usize) -> Vec<PartId> {
        let mut all = Vec::new();
        for cut in 1..letters.len() {
            let (head, tail) = (letters.head(cut), letters.tail(cut));
            let [heads, tails] = [head, tail].map(|own| self.chart.any(own));
            for pair in self.with_unexplained(heads, tail, definition, false) {
                self.chart.parts.join(letters, pair, &mut all);
            }
            for [tail, head] in self.with_unexplained(tails, head, definition, false) {
                self.chart.parts.join(letters, [head, tail], &mut all);
            }
        }
        for run in inner_runs(letters.len()) {
            let (outer, inner) = (letters.without(run.clone()), letters.slice(run));
            let [outers, inners] = [self.chart.shell(outer), self.chart.any(inner)];
            for pair in self.with_unexplained(outers, inner, definition, true) {
                self.chart.parts.wrap(letters, pair, &mut all);
            }
            for [inner, outer] in self.with_unexplained(inners, outer, definition, true) {
                self.chart.parts.wrap(letters, [outer, inner], &mut all);
            }
        }
        all
    }

    /// Pairs the best of some `known` parts with `letters`, from the words at an end of the wordplay.
    fn with_unexplained(
        &mut self,
        mut known: Vec<PartId>,
        letters: Letters,
        definition: usize,
        is_container: bool,
    ) -> Vec<[PartId; 2]> {
        known.retain(|&id| self.fits(definition, id) && self.chart.parts[id].gain > 0.0);
        // Any short piece is somewhere inside a word, and that says nothing unless the rest is one too.
        if known.is_empty() || is_container && !self.stand_ins.is_word(letters) {
            return Vec::new();
        }
        let (parts, mut pairs) = (&mut *self.chart.parts, Vec::new());
        for &id in known.iter().take(MOST_TRIED) {
            let telling = parts.telling(self.definitions[definition].rest);
            let (start, end) = (telling.start(), telling.end());
            let counts = 1..=MOST_UNEXPLAINED_WORDS.min(end.saturating_sub(start));
            for run in
                counts.flat_map(|count| [start..start + count, end - count..end]).map(Words::of)
            {
                if run.gap(parts[id].words).is_none() || !self.stand_ins.is_polite(run, letters) {
                    continue;
                }
                let closeness = self.stand_ins.closeness(run, letters);
                let amounts = [
                    (Unexplained, 1.0),
                    (UnexplainedLetters, letters.len() as f32),
                    (UnexplainedWord, f32::from(closeness.is_some())),
                    (UnexplainedScore, closeness.unwrap_or(0.0)),
                    (UnexplainedWords, parts.telling(run).count() as f32),
                    (UnexplainedContainer, f32::from(is_container)),
                ];
                pairs.push([id, parts.leaf(Role::Unexplained, letters, run, amounts)]);
            }
        }
        pairs
    }

    fn fits(&self, definition: usize, wordplay: PartId) -> bool {
        let (definition, parts) = (&self.definitions[definition], &self.chart.parts);
        let unused = || parts.telling(definition.rest.except(parts[wordplay].words)).count();
        // Only if the wordplay is all of the clue can the definition be so too.
        parts[wordplay].words.is_within(definition.rest)
            && !(definition.is_whole_clue() && unused() > 0)
    }

    fn reading(&self, candidate: &Candidate, definition: usize, wordplay: PartId) -> Reading {
        let parts = &self.chart.parts;
        let distances = self.definitions[definition].distances(parts[wordplay].words);
        let gain =
            candidate.gains[definition] + parts[wordplay].gain + parts.weights.sum(distances);
        Reading { definition, wordplay, gain }
    }
}

pub fn better(first: Reading, second: Reading) -> Reading {
    if second.gain > first.gain { second } else { first }
}

/// The evidence for leaving all the wordplay unexplained.
fn unsolved(
    definition: &Definition,
    answer: Letters,
    clue: &Surface,
    parts: &Parts,
) -> Vec<Amount> {
    let words = parts.telling(definition.rest).count() as f32;
    let mut amounts = vec![(Unsolved, 1.0), (UnsolvedLetters, answer.len() as f32)];
    match definition.is_whole_clue() {
        true => amounts.extend([
            (DefinitionOnly, 1.0),
            (DefinitionOnlyWords, words),
            (DefinitionOnlyQuestion, f32::from(clue.is_question())),
        ]),
        false => amounts.push((UnsolvedWords, words)),
    }
    amounts
}
