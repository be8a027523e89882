//! The words at either end of a clue that may define its answer.

use std::rc::Rc;

use hashbrown::HashMap;

use super::{
    evidence::{Amount, Evidence, Evidence::*},
    glosses::{Glosses, OF_DEFINITION},
    letters::Letters,
    shelf::{Closeness, Row, Shelf},
    stand_ins::{LONGEST_RUN, StandIns},
    surface::{Surface, Words},
};
use crate::meaning::is_function_word;

const LONGEST: usize = 7;
/// A second definition must be known, or have this share.
const LEAST_SHARE: f32 = -1.5;
/// It is about what a word gets for merely being one.
const POOR_SCORE: f32 = -5.0;
const SHORTEST_ECHO: usize = 4;
/// These may be links, but they also open definitions.
const OPENERS: [&[u8]; 6] = [b"a", b"an", b"the", b"to", b"in", b"one"];

pub struct Definition<'a> {
    pub words: Words,
    /// Those that are left for the wordplay: all, if the whole clue is the definition.
    pub rest: Words,
    pub closeness: Rc<Closeness>,
    /// Otherwise an earlier definition has the same.
    pub has_own_closeness: bool,
    shelf: &'a Shelf,
    glosses: &'a Glosses,
    /// Those of its first word and its last, if it has several.
    of_ends: Option<[&'a Glosses; 2]>,
    long_words: Vec<Letters>,
    /// What holds for any answer.
    pub shape: Vec<Amount>,
}

/// The answer is on the `shelf`, and has `length` letters.
pub fn definitions<'a>(
    (clue, stand_ins): (&Surface, &'a StandIns),
    (shelf, length): (&'a Shelf, usize),
    fillers: &[Evidence],
) -> Vec<Definition<'a>> {
    let mut known = HashMap::new();
    let definition = |(words, rest): (Words, Words)| {
        let ends = [words.start(), words.end() - 1].map(|at| stand_ins.glosses(Words::one(at)));
        let spelled = clue.each(words).filter_map(|word| Letters::of(&word.stem));
        let core = core(words, stand_ins, fillers).unwrap_or(clue.all());
        let closeness = || Rc::new(shelf.closeness(clue.stem(core), Some(length)));
        Definition {
            words,
            has_own_closeness: !known.contains_key(&core),
            rest,
            closeness: known.entry(core).or_insert_with(closeness).clone(),
            shelf,
            glosses: stand_ins.glosses(words),
            of_ends: (words.count() > 1).then_some(ends),
            long_words: spelled.filter(|word| word.len() >= SHORTEST_ECHO).collect(),
            shape: shape(words, rest, clue, fillers),
        }
    };
    places(clue, stand_ins, fillers).into_iter().map(definition).collect()
}

/// The words whose closeness counts for a definition, unless it is so long that the whole clue will
/// do. To score the dictionary is most of the work, so it is not done again for an idle word.
fn core(words: Words, stand_ins: &StandIns, fillers: &[Evidence]) -> Option<Words> {
    let mut kept =
        words.iter().filter(|&at| !matches!(fillers[at], LinkWord | JoinWord | HedgeWord));
    let core = match (kept.next(), kept.next_back()) {
        (Some(first), last) if stand_ins.glosses(words).is_empty() => {
            Words::of(first..last.unwrap_or(first) + 1)
        }
        _ => words,
    };
    (core.count() <= LONGEST_RUN).then_some(core)
}

/// Each with the rest of the clue. A hedge, such as "perhaps", may stand outside it.
fn places(clue: &Surface, stand_ins: &StandIns, fillers: &[Evidence]) -> Vec<(Words, Words)> {
    let (count, is_hedge) = (fillers.len(), |filler: &&Evidence| **filler == HedgeWord);
    let first = fillers.iter().take_while(is_hedge).count();
    let last = count - fillers.iter().rev().take_while(is_hedge).count();
    let mut all = vec![(clue.all(), clue.all())];
    for run in
        clue.runs(LONGEST).filter(|&run| run.count() <= LONGEST_RUN || run.count() + 2 < count)
    {
        if run.end() < count && [0, first].contains(&run.start()) {
            all.push((run, Words::of(run.end()..count)));
        }
        if run.start() > 0 && [count, last].contains(&run.end()) {
            all.push((run, Words::of(0..run.start())));
        }
    }
    // A link beside the wordplay is no part of it, unless they make a known phrase.
    all.retain(|&(run, rest)| {
        let is_at_end = rest.start() == 0;
        let edge = if is_at_end { run.start() } else { run.end() - 1 };
        !matches!(fillers[edge], LinkWord | JoinWord)
            || run == rest
            || !stand_ins.glosses(run).is_empty()
            || is_at_end && OPENERS.contains(&&clue.words[edge].key[..])
    });
    all
}

fn shape(words: Words, rest: Words, clue: &Surface, fillers: &[Evidence]) -> Vec<Amount> {
    if words == rest {
        return vec![(WholeClue, 1.0)];
    }
    let is_at_end = rest.start() == 0;
    let (border, neighbour) =
        if is_at_end { (words.start(), words.start() - 1) } else { (words.end(), words.end()) };
    let is_slight = |at: usize| is_function_word(&clue.words[at].key);
    vec![
        (
            [OneWord, TwoWords, ThreeWords, FourWords, MoreWords]
                [LONGEST_RUN.min(words.count() - 1)],
            1.0,
        ),
        (FurtherWords, words.count().saturating_sub(LONGEST_RUN + 1) as f32),
        (AtEnd, f32::from(is_at_end)),
        (AfterPause, f32::from(clue.has_pause_before(border))),
        (AfterHyphen, f32::from(clue.before(border) == "-")),
        (PauseWithin, f32::from(clue.has_pause_within(words))),
        (OpensWeakly, f32::from(is_at_end && is_slight(words.start()))),
        (ClosesWeakly, f32::from(!is_at_end && is_slight(words.end() - 1))),
        (Linked, f32::from(fillers[neighbour] == LinkWord)),
    ]
}

impl Definition<'_> {
    pub fn is_whole_clue(&self) -> bool {
        self.words == self.rest
    }

    /// Whether they stand at the two ends, and share no word.
    pub fn is_opposite(&self, other: &Definition) -> bool {
        self.words.is_within(other.rest)
            && other.words.is_within(self.rest)
            && !self.words.meets(other.words)
    }

    /// The words that the wordplay cannot use.
    pub fn taken(&self) -> Words {
        self.words.except(self.rest)
    }

    /// The evidence of where the `wordplay` stands.
    pub fn distances(&self, wordplay: Words) -> [Amount; 2] {
        let (before, after) =
            (wordplay.start() - self.rest.start(), self.rest.end() - wordplay.end());
        let [between, beyond] =
            if self.rest.start() > 0 { [before, after] } else { [after, before] };
        [(WordsBetween, between as f32), (WordsBeyond, beyond as f32)]
    }

    /// The entries that it or its ends are known to stand for.
    pub fn glossed(&self, length: usize) -> impl Iterator<Item = Row> {
        let all =
            self.of_ends.into_iter().flatten().chain([self.glosses]).flat_map(Glosses::letters);
        all.filter(move |own| own.len() == length).flat_map(|letters| self.shelf.find(letters))
    }

    /// The evidence that it defines an entry.
    pub fn amounts(&self, row: Row) -> impl Iterator<Item = Amount> {
        let (letters, [score, share]) = (self.shelf.letters[row], self.closeness.of(row));
        let is_written = |glosses: &Glosses| f32::from(glosses.get(letters).is_written());
        let [first, last] = self.of_ends.map_or([0.0; 2], |ends| ends.map(is_written));
        let own = [
            (DefinitionScore, score),
            (DefinitionShare, share),
            (DefinitionGoodScore, score.max(0.0)),
            (DefinitionPoorScore, (score - POOR_SCORE).min(0.0)),
            (FirstWordWritten, first),
            (LastWordWritten, last),
            (Echo, self.echo(letters)),
        ];
        own.into_iter()
            .chain(self.shape.iter().copied())
            .chain(self.glosses.amounts(letters, OF_DEFINITION))
    }

    pub fn may_be_second(&self, row: Row) -> bool {
        let letters = self.shelf.letters[row];
        let is_close = self.words.count() <= LONGEST_RUN && self.closeness.of(row)[1] > LEAST_SHARE;
        is_close
            || self.glosses.get(letters).is_direct()
            || self.words.count() <= 2 && self.has_written_end(letters)
    }

    fn has_written_end(&self, letters: Letters) -> bool {
        self.of_ends.iter().flatten().any(|glosses| glosses.get(letters).is_written())
    }

    /// The same where another is the first.
    pub fn amounts_as_second(&self, row: Row) -> impl Iterator<Item = Amount> {
        let (letters, [score, share]) = (self.shelf.letters[row], self.closeness.of(row));
        let own = [
            (Second, 1.0),
            (SecondLetters, letters.len() as f32),
            (SecondWords, self.words.count() as f32 - 1.0),
            (SecondScore, score),
            (SecondShare, share),
            (SecondEndWritten, f32::from(self.has_written_end(letters))),
            (Echo, self.echo(letters)),
        ];
        own.into_iter().chain(self.glosses.amounts(letters, OF_DEFINITION))
    }

    fn echo(&self, answer: Letters) -> f32 {
        let is_echo = |&word: &Letters| {
            answer.find(word).next().is_some() || word.head(answer.len()) == answer
        };
        f32::from(self.long_words.iter().any(is_echo))
    }
}
