//! The order in which a search takes the terms, and where it finds each one's entries.

use std::{
    mem,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    bindings::{Bindings, append},
    join::JoinIndex,
    matcher::Word,
    syntax::{Item, Lengths, NAMED, Pattern, Scramble, Term, Variables, set_of},
};
use crate::{
    error::Result,
    letters::count,
    lexicon::{Lexicon, LookupBuffers, Wanted, WordId, letter_set},
    tuning,
};

/// A join reads through its list so many times before it builds an index.
const SCANS_TO_REPAY: usize = 8;

/// One of the terms after the first.
pub struct Step {
    pub term: usize,
    pub lexicon: Arc<Lexicon>,
    pub access: Access,
}

pub enum Access {
    /// All of its letters are known.
    Lookup,
    /// They are known, but not their order.
    Anagram,
    /// It is all of a scramble's letters that are not yet accounted for, or some of them.
    Within { scramble: usize, is_all: bool },
    /// Some of its letters are known, but not their order.
    Containing,
    /// It shares these variables with earlier terms.
    Join { shared: Variables, scans: AtomicUsize, index: OnceLock<Option<JoinIndex>> },
    /// It shares nothing, and matches these entries.
    Free(Vec<WordId>),
}

#[derive(Default)]
pub struct Buffers {
    letters: Vec<u8>,
    lookups: LookupBuffers,
}

/// Takes next, each time, the term that is likely to have the fewest entries. `lexicons` are those
/// of the terms after the first.
pub fn plan(pattern: &Pattern, lexicons: &[Arc<Lexicon>]) -> Result<Vec<Step>> {
    let (mut bound, mut steps) = (pattern.terms[0].variables(), Vec::new());
    let mut open: Vec<(usize, Option<Vec<WordId>>)> =
        (1..pattern.terms.len()).map(|term| (term, None)).collect();
    while !open.is_empty() {
        let mut choices = Vec::new();
        for (at, (term, matching)) in open.iter_mut().enumerate() {
            let (size, access) =
                (lexicons[*term - 1].size(), access(pattern, &pattern.terms[*term], bound));
            let estimate = match access {
                Some(Access::Lookup) => 0,
                Some(Access::Anagram | Access::Within { is_all: true, .. }) => 1,
                // Its index must be built first, which a short list of free entries may spare.
                Some(Access::Join { shared, .. }) => {
                    2 + size / 1000 + (size >> (8 * shared.count_ones()).min(31))
                }
                Some(Access::Within { .. }) => 2 + size / 200,
                Some(_) => 2 + size / 20,
                None if matching.is_some() => matching.as_ref().map_or(0, Vec::len),
                None => {
                    let (mut bindings, mut ids) = (Bindings::default(), Vec::new());
                    bindings.reset(pattern);
                    scan(
                        pattern,
                        &pattern.terms[*term],
                        &lexicons[*term - 1],
                        &mut bindings,
                        &mut ids,
                    )?;
                    matching.insert(ids).len()
                }
            };
            choices.push((estimate, at, access));
        }
        let (_, at, access) =
            choices.into_iter().min_by_key(|choice| (choice.0, choice.1)).expect("one is open");
        let (term, matching) = open.remove(at);
        bound |= pattern.terms[term].variables();
        let access = access.unwrap_or_else(|| Access::Free(matching.unwrap_or_default()));
        steps.push(Step { term, lexicon: lexicons[term - 1].clone(), access });
    }
    Ok(steps)
}

/// `None` for a term that what is `bound` does not narrow.
fn access(pattern: &Pattern, term: &Term, bound: Variables) -> Option<Access> {
    let (free, shared) = (term.variables() & !bound, term.variables() & bound);
    let is_spelled = !term.items.iter().any(|item| matches!(item, Item::One(_) | Item::Star));
    let own = own_scramble(pattern, term);
    let is_closed = |scramble: &Scramble| !scramble.has_star && scramble.blanks == 0;
    if is_spelled && free == 0 {
        return Some(Access::Lookup);
    }
    if is_spelled
        && own.is_some_and(|own| {
            is_closed(own) && free == 1 << own.rest && set_of(&own.variables) & !bound == 0
        })
    {
        return Some(Access::Anagram);
    }
    for (number, scramble) in
        pattern.scrambles().enumerate().filter(|(_, scramble)| bound >> scramble.rest & 1 == 1)
    {
        let waiting = Vec::from_iter(
            scramble.variables.iter().filter(|&&variable| bound >> variable & 1 == 0),
        );
        if let [Item::Variable { variable, .. }] = &term.items[..]
            && waiting.contains(&variable)
        {
            return Some(Access::Within {
                scramble: number,
                is_all: waiting.len() == 1 && is_closed(scramble),
            });
        }
    }
    if shared != 0 {
        return Some(Access::Join { shared, scans: AtomicUsize::new(0), index: OnceLock::new() });
    }
    own.filter(|own| set_of(&own.variables) & bound != 0).map(|_| Access::Containing)
}

fn own_scramble<'p>(pattern: &'p Pattern, term: &Term) -> Option<&'p Scramble> {
    pattern.scrambles().nth(term.items.last()?.variable()?.checked_sub(NAMED)?)
}

/// Appends the entries that match under `bindings`.
fn scan(
    pattern: &Pattern,
    term: &Term,
    lexicon: &Lexicon,
    bindings: &mut Bindings,
    ids: &mut Vec<WordId>,
) -> Result {
    for id in lexicon.ids() {
        ids.extend(pattern.matches(term, Word::entry(lexicon, id), bindings)?.then_some(id));
    }
    Ok(())
}

impl Step {
    /// Whether it has at most a few entries, whatever came before.
    pub fn is_narrow(&self) -> bool {
        matches!(
            self.access,
            Access::Lookup | Access::Anagram | Access::Within { is_all: true, .. }
        )
    }

    /// The entries that may match under `bindings`, in order. `ids` is a buffer for them.
    #[inline]
    pub fn candidates<'a>(
        &'a self,
        pattern: &Pattern,
        bindings: &mut Bindings,
        buffers: &mut Buffers,
        ids: &'a mut Vec<WordId>,
    ) -> Result<&'a [WordId]> {
        let (term, lexicon, Buffers { letters, lookups }) =
            (&pattern.terms[self.term], &*self.lexicon, buffers);
        ids.clear();
        letters.clear();
        match &self.access {
            Access::Free(matching) => return Ok(matching),
            Access::Lookup => {
                spell(term, bindings, letters);
                lexicon.spellings(letters, ids);
            }
            Access::Anagram => {
                spell(term, bindings, letters);
                own_scramble(pattern, term)
                    .into_iter()
                    .flat_map(|own| bindings.known_letters(own))
                    .for_each(|letter| letters.extend(letter));
                ids.extend(lexicon.anagrams(letters, lookups));
                ids.reverse();
            }
            &Access::Within { scramble, is_all } => {
                let scramble = pattern.scrambles().nth(scramble).expect("the plan numbered it");
                bindings.unaccounted(scramble, letters);
                if is_all {
                    ids.extend(lexicon.anagrams(letters, lookups));
                    ids.reverse();
                } else {
                    let lengths = term.lengths.min..=count(letters);
                    by_letter_set(
                        lexicon,
                        &Wanted { set: letter_set(letters), extra: 0, missing: 32, lengths },
                        ids,
                    );
                }
            }
            Access::Containing => {
                let own = own_scramble(pattern, term).expect("the plan saw it");
                bindings.known_letters(own).for_each(|letter| letters.extend(letter));
                let fixed = own.fixed_lengths();
                let rest = own
                    .variables
                    .iter()
                    .fold(fixed, |sum, &variable| sum.plus(bindings.lengths(variable, pattern)));
                let start = term.items[..term.items.len() - 1]
                    .iter()
                    .map(|item| item.lengths(|variable| pattern.lengths[variable]));
                let Lengths { min, max } = start.fold(rest, Lengths::plus).and(term.lengths);
                let extra = max.saturating_sub(count(letters)).min(32) as u32;
                by_letter_set(
                    lexicon,
                    &Wanted { set: letter_set(letters), extra, missing: 0, lengths: min..=max },
                    ids,
                );
            }
            Access::Join { shared, scans, index } => {
                let repays =
                    || index.get().is_some() || scans.fetch_add(1, Relaxed) >= SCANS_TO_REPAY;
                let build = || JoinIndex::new(pattern, term, lexicon, *shared);
                match tuning::shortcut_if(repays()).then(|| index.get_or_init(build)) {
                    Some(Some(index)) => index.find(bindings, ids),
                    // Only a scan that no index can replace counts as work, so that the limit does
                    // not depend on how many records came before.
                    Some(None) => scan(pattern, term, lexicon, bindings, ids)?,
                    None => {
                        let own = mem::replace(&mut bindings.budget, Bindings::default().budget);
                        let outcome = scan(pattern, term, lexicon, bindings, ids);
                        bindings.budget = own;
                        outcome?;
                    }
                }
            }
        }
        Ok(ids)
    }
}

/// Appends a term's letters, and those of its bound variables.
#[inline]
fn spell(term: &Term, bindings: &Bindings, letters: &mut Vec<u8>) {
    for item in &term.items {
        match *item {
            Item::Letters(ref own, _) => letters.extend_from_slice(own),
            Item::Variable { variable, is_reversed } if bindings.has(variable) => {
                append(bindings.value(variable), is_reversed, letters)
            }
            _ => {}
        }
    }
}

fn by_letter_set(lexicon: &Lexicon, wanted: &Wanted, ids: &mut Vec<WordId>) {
    lexicon.letter_sets().find(wanted, ids);
    ids.retain(|&id| lexicon.has(id));
    ids.sort_unstable();
}
