//! What one edit makes of one word.

use std::ops::Range;

use super::{
    position::{Position, Span},
    rotate::{Motion, alphabet_size},
    step::{GAP, Step},
};
use crate::{
    error::Result,
    letters::{Spelling, letters, reverse},
};

/// Takes each result as pieces to be joined, with the letter that its gap must not become.
pub type Emit<'e> = &'e mut dyn FnMut(&[&[u8]], &[u8]) -> Result;

impl Step {
    /// Emits the results for a folded word, by position from the left.
    pub fn apply(&self, text: &[u8], emit: Emit) -> Result {
        let word = Spelling::new(text);
        let count = word.len();
        let mut emit_pieces = |pieces: &[&[u8]]| emit(pieces, &[]);
        match self {
            Step::Swap(first, second) => {
                // With both free, each pair would come twice.
                let is_repeat = |&(a, b): &(usize, usize)| first == second && a > b;
                pairs(*first, *second, count).filter(|pair| !is_repeat(pair)).try_for_each(
                    |(a, b)| {
                        let (a, b) = (a.min(b), a.max(b));
                        let between = word.run(a + 1..b);
                        emit_pieces(&[
                            word.head(a),
                            word.letter(b),
                            between,
                            word.letter(a),
                            word.tail(b + 1),
                        ])
                    },
                )
            }
            Step::Move(from, to) => pairs(*from, *to, count).try_for_each(|(from, to)| {
                let (letter, before, after) = (word.letter(from), from.min(to), from.max(to) + 1);
                let middle = match from < to {
                    true => [word.run(from + 1..after), letter],
                    false => [letter, word.run(to..from)],
                };
                emit_pieces(&[word.head(before), middle[0], middle[1], word.tail(after)])
            }),
            Step::Pick(runs) => each_choice(runs, count, &mut Vec::new(), &mut |chosen| {
                emit_pieces(&chosen.iter().map(|run| word.run(run.clone())).collect::<Vec<_>>())
            }),
            Step::Delete(runs) => each_choice(runs, count, &mut Vec::new(), &mut |chosen| {
                // An empty result is none, but it is counted as work.
                emit_pieces(&remainder(&word, chosen).unwrap_or_default())
            }),
            Step::Insert(position, new) => position
                .places(count + 1)
                .try_for_each(|at| emit_pieces(&[word.head(at), new, word.tail(at)])),
            Step::Change(position, new) => position.places(count).try_for_each(|at| match new {
                Some(new) => emit(&[word.head(at), new, word.tail(at + 1)], &[]),
                None => emit(&[word.head(at), &[GAP], word.tail(at + 1)], word.letter(at)),
            }),
            Step::Replace(old, new) => {
                let matches = |at: usize, old: &Vec<u8>| old == &[GAP] || old == word.letter(at);
                (0..(count + 1).saturating_sub(old.len()))
                    .filter(|&start| old.iter().zip(start..).all(|(old, at)| matches(at, old)))
                    .try_for_each(|at| {
                        emit_pieces(&[word.head(at), new, word.tail(at + old.len())])
                    })
            }
            Step::Rot(None, places) => rotate(&word, 0..count, *places, &mut emit_pieces),
            Step::Rot(Some(position), places) => position
                .places(count)
                .try_for_each(|at| rotate(&word, at..at + 1, *places, &mut emit_pieces)),
            Step::Mirror => emit_pieces(&[&moved(text, Motion::Mirror)]),
            Step::Reverse => {
                let mut reversed = Vec::new();
                reverse(text, &mut reversed);
                emit_pieces(&[&reversed])
            }
        }
    }
}

/// Each pair of different places.
fn pairs(first: Position, second: Position, count: usize) -> impl Iterator<Item = (usize, usize)> {
    let all = first.places(count).flat_map(move |a| second.places(count).map(move |b| (a, b)));
    all.filter(|(a, b)| a != b)
}

/// Visits each way to place `runs` after those that are `chosen`.
fn each_choice(
    runs: &[Span],
    count: usize,
    chosen: &mut Vec<Range<usize>>,
    visit: &mut dyn FnMut(&[Range<usize>]) -> Result,
) -> Result {
    let Some((run, later)) = runs.split_first() else { return visit(chosen) };
    if chosen.is_empty() && later.iter().any(|run| run.places(count).1.is_empty()) {
        return Ok(());
    }
    let (length, starts) = run.places(count);
    for start in starts {
        let before = chosen.len();
        match run {
            Span::All(position) => chosen.extend(position.places(count).map(|at| at..at + 1)),
            _ => chosen.push(start..start + length),
        }
        each_choice(later, count, chosen, visit)?;
        chosen.truncate(before);
    }
    Ok(())
}

/// The pieces that are left without the `deleted` runs. `None` if two of those overlap.
fn remainder<'a>(word: &Spelling<'a>, deleted: &[Range<usize>]) -> Option<Vec<&'a [u8]>> {
    let mut deleted = deleted.to_vec();
    deleted.sort_by_key(|run| run.start);
    let (mut pieces, mut kept_from) = (Vec::new(), 0);
    for run in deleted {
        pieces.push((kept_from <= run.start).then(|| word.run(kept_from..run.start))?);
        kept_from = run.end;
    }
    pieces.push(word.tail(kept_from));
    Some(pieces)
}

fn rotate(
    word: &Spelling,
    run: Range<usize>,
    places: Option<i32>,
    emit: &mut dyn FnMut(&[&[u8]]) -> Result,
) -> Result {
    let (head, text, tail) = (word.head(run.start), word.run(run.clone()), word.tail(run.end));
    let any = || 1..=letters(text).map(alphabet_size).max().unwrap_or(1) - 1;
    let mut amounts = places.map_or_else(any, |places| places..=places);
    amounts.try_for_each(|places| emit(&[head, &moved(text, Motion::By(places)), tail]))
}

fn moved(text: &[u8], motion: Motion) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len());
    letters(text).for_each(|letter| motion.append(letter, &mut out));
    out
}
