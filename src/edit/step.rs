//! One edit, and how its flag's value is read.

use super::position::{Position, Span};
use crate::{
    error::{Result, bail, quoted},
    letters::Folding,
};

/// Stands for any letter in folded text. No UTF-8 holds this byte.
pub const GAP: u8 = 0xff;

/// It bounds how deep the choices of positions and of letters can nest.
const LONGEST_VALUE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Swap,
    Delete,
    Pick,
    Insert,
    Change,
    Move,
    Replace,
    Rot,
    Reverse,
    Mirror,
}

/// Letters here are folded, and may hold gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Swap(Position, Position),
    Delete(Vec<Span>),
    Pick(Vec<Span>),
    Insert(Position, Vec<u8>),
    /// To that letter, or else to any other.
    Change(Position, Option<Vec<u8>>),
    Move(Position, Position),
    /// What is replaced comes letter by letter.
    Replace(Vec<Vec<u8>>, Vec<u8>),
    /// One letter or else all, by that many places or else any number.
    Rot(Option<Position>, Option<i32>),
    Reverse,
    Mirror,
}

impl Step {
    pub fn parse(kind: StepKind, value: &str, folding: Folding) -> Result<Step> {
        if value.contains(['\t', '\n', '\r']) {
            bail!("a tab or a line break is no letter");
        }
        if value.chars().count() > LONGEST_VALUE {
            bail!("too long: the limit is {LONGEST_VALUE} characters");
        }
        let halves = value.split_once('=');
        Ok(match (kind, halves) {
            (StepKind::Swap, _) => pair(value).map(|(a, b)| Step::Swap(a, b))?,
            (StepKind::Move, _) => pair(value).map(|(from, to)| Step::Move(from, to))?,
            (StepKind::Pick, _) => Step::Pick(runs(value)?),
            (StepKind::Delete, _) => {
                let runs = runs(value)?;
                if (0..runs.len()).any(|at| runs[..at].iter().any(|r| r.always_overlaps(runs[at])))
                {
                    bail!("a position is named twice");
                }
                Step::Delete(runs)
            }
            (StepKind::Insert, Some((at, new))) => {
                Step::Insert(at.parse()?, some_letters(new, folding)?.concat())
            }
            (StepKind::Insert, None) => bail!("expected POS=LETTERS, such as 1=s or any=?"),
            (StepKind::Change, None) => Step::Change(value.parse()?, None),
            (StepKind::Change, Some((at, new))) => match &some_letters(new, folding)?[..] {
                [letter] => Step::Change(at.parse()?, Some(letter.clone())),
                _ => bail!("{} is not one letter; --replace takes several", quoted(new)),
            },
            (StepKind::Replace, Some((old, new))) => {
                Step::Replace(some_letters(old, folding)?, letters(new, folding).concat())
            }
            (StepKind::Replace, None) => bail!("expected OLD=NEW, such as rn=m"),
            (StepKind::Rot, Some((at, places))) => Step::Rot(Some(at.parse()?), rotation(places)?),
            (StepKind::Rot, None) => Step::Rot(None, rotation(value)?),
            (StepKind::Reverse, _) => Step::Reverse,
            (StepKind::Mirror, _) => Step::Mirror,
        })
    }

    /// The number of gaps in each of its results.
    pub fn gap_count(&self) -> usize {
        match self {
            Step::Insert(_, new) | Step::Change(_, Some(new)) | Step::Replace(_, new) => {
                new.iter().filter(|&&byte| byte == GAP).count()
            }
            Step::Change(_, None) => 1,
            _ => 0,
        }
    }
}

fn pair(value: &str) -> Result<(Position, Position)> {
    let (first, second) = match value.split_once(',') {
        Some((first, second)) => (first.parse()?, second.parse()?),
        None if value == "any" => (Position::Any, Position::Any),
        None => bail!("expected two positions, such as 3,4 or 1,-1"),
    };
    if first == second && matches!(first, Position::At(_)) {
        bail!("the two positions must differ");
    }
    Ok((first, second))
}

fn runs(value: &str) -> Result<Vec<Span>> {
    value.split(',').map(str::parse).collect()
}

fn rotation(places: &str) -> Result<Option<i32>> {
    match places.parse() {
        Ok(places) => Ok(Some(places)),
        Err(_) if places == "any" => Ok(None),
        Err(_) => {
            bail!("{} is no number of places; give one such as 13 or -1, or any", quoted(places))
        }
    }
}

/// The folded letters of `text`, with a gap for each `?`.
fn letters(text: &str, folding: Folding) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    for run in text.split('?') {
        all.extend(crate::letters::letters(&folding.fold(run.as_bytes())).map(<[u8]>::to_vec));
        all.push(vec![GAP]);
    }
    all.pop();
    all
}

fn some_letters(text: &str, folding: Folding) -> Result<Vec<Vec<u8>>> {
    match letters(text, folding) {
        none if none.is_empty() => bail!("{} holds no letter", quoted(text)),
        some => Ok(some),
    }
}
