//! Runs for a term that repeats a variable, such as `AA`.
//!
//! Read a letter at a time, such a term is in a state of its own after each word. But cut into
//! words it is a pattern of several terms, which joins solve. A cut within a variable makes two of
//! it, so in two words `AA` is `A;A`, `A;BAB` or `ABA;B`.

use std::{iter, sync::Arc};

use crate::{
    budget::Budget,
    english::Likelihood,
    error::Result,
    letters::letters,
    lexicon::Lexicon,
    pattern::{
        bindings::Bindings,
        matcher::Word,
        syntax::{Constraint, Item, Lengths, NAMED, Pattern, Term, Variable},
        term_search::TermSearch,
    },
    query::{Finding, Findings, Rank},
    range::Range,
    stream::Record,
    table::Distinct,
};

/// For each pattern, which may have to index the whole dictionary.
const STEPS_PER_ENTRY: u64 = 700;
const STEPS_PER_RUN: u64 = 1000;

/// The runs that match the first term of a pattern.
pub struct CutRuns<'a> {
    lexicon: &'a Arc<Lexicon>,
    likelihood: &'a Likelihood,
    /// That term alone. A cut one may have lost constraints, and so match too much.
    whole: Pattern,
    runs: Distinct,
    ranks: Vec<Rank>,
}

impl<'a> CutRuns<'a> {
    /// `None` unless the first term repeats a variable.
    pub fn new(
        pattern: &Pattern,
        lexicon: &'a Arc<Lexicon>,
        likelihood: &'a Likelihood,
    ) -> Option<CutRuns<'a>> {
        let term = &pattern.terms[0];
        let uses = term.items.iter().filter_map(Item::variable).count();
        let suits =
            uses > term.variables().count_ones() as usize && pattern.scrambles().next().is_none();
        let whole = Pattern { terms: vec![term.clone()], ..pattern.clone() };
        let (runs, ranks) = Default::default();
        suits.then_some(CutRuns { lexicon, likelihood, whole, runs, ranks })
    }

    /// It finds the runs of fewer words first, and keeps them if it is cut short.
    pub fn find(&mut self, words: Range, budget: &mut Budget) -> Result {
        let mut patterns = vec![self.whole.clone()];
        for count in 1.. {
            for pattern in patterns.iter().filter(|_| count >= words.min) {
                self.solve(pattern, budget)?;
            }
            if patterns.is_empty() || words.max == Some(count) {
                break;
            }
            let mut longer = Vec::new();
            for pattern in patterns.iter().flat_map(cuts) {
                budget.spend(self.lexicon.size().max(1000), STEPS_PER_ENTRY)?;
                longer.push(pattern);
            }
            patterns = longer;
        }
        Ok(())
    }

    pub fn likeliest_first(&self) -> impl Iterator<Item = &[u8]> {
        let mut rows = Vec::from_iter(0..self.ranks.len());
        rows.sort_by_key(|&row| self.ranks[row]);
        rows.into_iter().map(|row| self.runs.lines().get(row))
    }

    fn solve(&mut self, pattern: &Pattern, budget: &mut Budget) -> Result {
        let CutRuns { lexicon, likelihood, whole, runs, ranks } = self;
        let (mut bindings, mut key) = (Bindings::default(), Vec::new());
        let test = if pattern.terms.len() == 1 {
            whole.clone()
        } else {
            whole.clone().without_first_breaks()
        };
        let mut offer = |Finding { record, words, .. }: Finding, budget: &mut Budget| {
            let words = iter::once(record).chain(words.iter().copied());
            let run = bstr::join(" ", words.clone());
            bindings.reset(&test);
            let word = Word::new(&run, test.folding.fold_in(&run, &mut key));
            if test.matches(&test.terms[0], word, &mut bindings)? && runs.insert(&run) {
                ranks.push(likelihood.rank(words.map(|word| likelihood.text(word, &mut key))));
            }
            budget.spend(1, STEPS_PER_RUN)?;
            budget.hold(ranks.len(), runs.lines().text().len())
        };
        let mut entries = lexicon.ids().map(|id| lexicon.word(id));
        if pattern.terms.len() == 1 {
            return entries.try_for_each(|entry| offer(Finding::record(entry), budget));
        }
        let lexicons = vec![Arc::clone(lexicon); pattern.terms.len() - 1];
        let search = TermSearch::new(pattern.clone(), &lexicons, usize::MAX)?;
        let (mut scratch, mut found) = (Default::default(), Findings::default());
        entries.try_for_each(|entry| {
            found.truncate(0);
            search.answer_one(Record::of(entry), &mut scratch, budget, &mut found)?;
            found.for_each(None, &mut |run| offer(run, budget))
        })
    }
}

/// Each way to make two terms of the last.
fn cuts(pattern: &Pattern) -> Vec<Pattern> {
    let items = &pattern.terms[pattern.terms.len() - 1].items;
    let with = |at: usize, head: &[Item], tail: &[Item]| {
        with_last_as(
            pattern.clone(),
            [&items[..at], head].concat(),
            [tail, &items[at + 1..]].concat(),
        )
    };
    let mut all = Vec::new();
    for (at, item) in items.iter().enumerate() {
        if at > 0 && !matches!(items[at - 1], Item::Break) {
            all.push(with(at, &[], if let Item::Break = item { &[] } else { &items[at..=at] }));
        }
        match *item {
            Item::Star => all.push(with(at, &[Item::Star], &[Item::Star])),
            Item::Letters(ref text, count) => {
                let mut end = 0;
                for (letter, taken) in letters(text).zip(1..count) {
                    end += letter.len();
                    let head = Item::Letters(text[..end].to_vec(), taken);
                    all.push(with(
                        at,
                        &[head],
                        &[Item::Letters(text[end..].to_vec(), count - taken)],
                    ));
                }
            }
            Item::Variable { variable, .. } if pattern.lengths[variable].max > 1 => {
                let earlier = items[..at].iter().filter(|own| own.variable() == Some(&variable));
                let cut = at + earlier.count() + 1;
                all.extend(halved(pattern, variable).map(|pattern| {
                    let mut head = pattern.terms[pattern.terms.len() - 1].items.clone();
                    let tail = head.split_off(cut);
                    with_last_as(pattern, head, tail)
                }));
            }
            _ => {}
        }
    }
    all
}

fn with_last_as(mut pattern: Pattern, head: Vec<Item>, tail: Vec<Item>) -> Pattern {
    let whole = pattern.terms.pop().expect("a pattern has a term");
    let lengths = Lengths { min: 1, ..whole.lengths };
    pattern.terms.extend([head, tail].map(|items| Term { items, lengths }));
    pattern
}

/// The pattern with two variables wherever it had this one. `None` if there is no room for them.
fn halved(pattern: &Pattern, first: Variable) -> Option<Pattern> {
    let in_terms = pattern.terms.iter().map(Term::variables);
    let used = in_terms
        .chain(pattern.constraints.iter().map(Constraint::variables))
        .fold(0, |all, own| all | own);
    let second = (0..NAMED).find(|variable| used >> variable & 1 == 0)?;
    let mut pattern = pattern.clone();
    pattern.lengths[first] = Lengths { min: 1, max: pattern.lengths[first].max - 1 };
    pattern.lengths[second] = pattern.lengths[first];
    pattern.constraints.retain(|constraint| constraint.variables() >> first & 1 == 0);
    let halves = |item: Item| match item {
        Item::Variable { variable, is_reversed } if variable == first => {
            let order = if is_reversed { [second, first] } else { [first, second] };
            order.map(|variable| Item::Variable { variable, is_reversed }).to_vec()
        }
        other => vec![other],
    };
    for term in &mut pattern.terms {
        term.items = term.items.drain(..).flat_map(halves).collect();
    }
    Some(pattern)
}
