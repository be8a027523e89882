//! From a clue to its likeliest answers.

use std::sync::OnceLock;

use super::{
    candidates::{Candidate, Field},
    chart::Chart,
    definitions::definitions,
    evidence::{Amount, Weights},
    explanation::Explanation,
    indicators::Indicators,
    letters::Letters,
    parts::Parts,
    pieces::Pieces,
    readings::{Interpreter, Reading, better},
    shelf::{Row, Shelf},
    sounds::Sounds,
    stand_ins::Phrasebook,
    surface::Surface,
};
use crate::{
    clue::{Answers, Question},
    error::{Result, quoted, refuse},
};

/// So many of the best candidates are tried with an unexplained piece too.
const PARSED_IN_PART: usize = 100;

pub struct CrypticSolver {
    answers: Answers,
    /// By length.
    shelves: [OnceLock<Shelf>; Letters::MOST + 1],
    phrasebook: Phrasebook,
    indicators: Indicators,
    sounds: Sounds,
}

/// All that one clue has led to.
pub struct Solutions<'a> {
    /// The best first.
    pub best: Vec<Solution<'a>>,
    /// The evidence that the answer is none of the candidates.
    pub absent: Vec<Amount>,
}

pub struct Solution<'a> {
    pub answer: &'a [u8],
    pub explanation: String,
    pub evidence: Vec<Amount>,
    /// From 0 to 1.
    pub chance: f32,
}

impl CrypticSolver {
    pub fn new(answers: Answers) -> CrypticSolver {
        CrypticSolver {
            answers,
            shelves: Default::default(),
            phrasebook: Phrasebook::builtin(),
            indicators: Indicators::builtin(),
            sounds: Sounds::builtin(),
        }
    }

    /// Gives up to as many answers as the dictionary was asked for.
    pub fn solve(&self, question: &Question, weights: &Weights) -> Result<Solutions<'_>> {
        let (length, clue) = (length_of(question)?, &Surface::new(&question.text)?);
        let (answers, glossary) = (&self.answers, &self.phrasebook.glossary);
        let shelf = self.shelves[length].get_or_init(|| {
            let ids = answers.ids_of_length(length).iter().copied();
            Shelf::new(&answers.entries, &answers.profiles, ids, question.folding)
        });
        let field = Field { question, clue, answers, shelf, length, glossary };

        let fillers = self.indicators.fillers(clue);
        let parts = &mut Parts::new(fillers.clone(), self.indicators.find(clue, &fillers), weights);
        let stand_ins = &self.phrasebook.stand_ins(clue, parts.telling(clue.all()));
        let definitions = &definitions((clue, stand_ins), (shelf, length), &fillers);
        let chart =
            Chart::new(Pieces::new((clue, stand_ins), (shelf, length), &self.sounds, parts));
        let [parsed, others] = field.candidates(definitions, &chart);
        let mut interpreter = Interpreter { clue, stand_ins, definitions, chart };
        let ranked = rank(&parsed, &others, &mut interpreter);

        let parts = &*interpreter.chart.parts;
        let absent = field.absent(parts);
        // A gain is a score but for the words that would have no job.
        let absent_gain = parts.gain(clue.all(), absent.iter().copied());
        let highest = ranked.first().map_or(absent_gain, |own| own.1.gain.max(absent_gain));
        let odds = |gain: f32| libm::expf(gain - highest);
        let total = odds(absent_gain) + ranked.iter().map(|own| odds(own.1.gain)).sum::<f32>();
        let solution = |&(row, Reading { definition, wordplay, gain }): &(Row, Reading)| {
            let definition = &definitions[definition];
            let idle = clue.all().except(definition.taken() | parts[wordplay].words);
            let mut evidence =
                Vec::from_iter(field.amounts(row).into_iter().chain(definition.amounts(row)));
            evidence.extend(definition.distances(parts[wordplay].words));
            evidence.extend(idle.iter().map(|at| (fillers[at], 1.0)));
            parts.add_evidence(wordplay, &mut evidence);
            Solution {
                answer: answers.entries.get(field.spelling(row, definition)),
                explanation: Explanation { clue, parts }.of(definition, wordplay),
                evidence,
                chance: odds(gain) / total,
            }
        };
        Ok(Solutions { best: ranked.iter().take(answers.wanted).map(solution).collect(), absent })
    }
}

fn length_of(question: &Question) -> Result<usize> {
    match question.length() {
        None | Some(0) => refuse!(
            "the clue {} has no length; end it with one such as (7) or (3,4), or with letters such as (t??c???)",
            quoted(&question.text)
        ),
        Some(length) if length > Letters::MOST => {
            refuse!("an answer of {length} letters is over the limit of {}", Letters::MOST)
        }
        Some(length) => Ok(length),
    }
}

/// Each candidate with its best reading, the best first.
fn rank(
    parsed: &[Candidate],
    others: &[Candidate],
    interpreter: &mut Interpreter,
) -> Vec<(Row, Reading)> {
    let sort =
        |all: &mut [(&Candidate, Reading)]| all.sort_by(|a, b| b.1.gain.total_cmp(&a.1.gain));
    let mut all = Vec::from_iter(parsed.iter().map(|own| {
        (own, interpreter.in_full(own).into_iter().fold(interpreter.by_meaning(own), better))
    }));
    sort(&mut all);
    for (own, reading) in all.iter_mut().take(PARSED_IN_PART) {
        *reading = interpreter.in_part(own).into_iter().fold(*reading, better);
    }
    all.extend(others.iter().map(|own| (own, interpreter.by_meaning(own))));
    sort(&mut all);
    all.into_iter().map(|(own, reading)| (own.row, reading)).collect()
}
