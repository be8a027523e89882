//! Patterns as automata, and running several of them over all the ways to say a phrase at once.

use hashbrown::HashSet;
use regex_automata::{
    Anchored, MatchKind,
    dfa::{Automaton as _, StartKind, dense},
    nfa::thompson,
    util::{primitives::StateID, start, syntax},
};

use super::Pattern;
use crate::{
    error::{Error, Result, bail},
    pronunciation::{PronouncedText, phone::Phone},
};

const MOST_BYTES: usize = 8 << 20;
/// How many different situations the tests together may be in, midway through a phrase.
const MOST_STATES: usize = 4096;

/// It reads from the last phone to the first, so that a rhyme fails at the first step.
pub struct Automaton {
    dfa: dense::DFA<Vec<u32>>,
    start: StateID,
    /// False if the test is that the pattern does not match.
    wants_match: bool,
}

impl Automaton {
    pub fn new(pattern: &Pattern, wants_match: bool) -> Result<Automaton> {
        let too_large =
            || Error::new("the pattern is too large: its automaton is limited to 8 MiB");
        if pattern.regex.len() > MOST_BYTES / 16 {
            return Err(too_large());
        }
        let limit = Some(MOST_BYTES);
        let config = dense::Config::new()
            .start_kind(StartKind::Anchored)
            .match_kind(MatchKind::All)
            .accelerate(false)
            .dfa_size_limit(limit)
            .determinize_size_limit(limit);
        let dfa = dense::Builder::new()
            .configure(config)
            .syntax(syntax::Config::new().unicode(false).utf8(false))
            .thompson(thompson::Config::new().reverse(true).utf8(false).nfa_size_limit(limit))
            .build(&pattern.regex)
            .map_err(|_| too_large())?;
        let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes));
        Ok(Automaton { start: start.map_err(Error::new)?, dfa, wants_match })
    }

    #[inline]
    pub fn passes(&self, phones: &[Phone]) -> bool {
        self.passes_at(self.advance(self.start, phones))
    }

    #[inline]
    fn advance(&self, mut state: StateID, phones: &[Phone]) -> StateID {
        for &phone in phones.iter().rev() {
            state = self.dfa.next_state(state, phone);
            if self.dfa.is_dead_state(state) {
                break;
            }
        }
        state
    }

    #[inline]
    fn passes_at(&self, state: StateID) -> bool {
        let matches = !self.dfa.is_dead_state(state)
            && self.dfa.is_match_state(self.dfa.next_eoi_state(state));
        matches == self.wants_match
    }
}

/// Whether one and the same way to say `pronounced` passes all `tests`. Ways that leave the tests
/// in the same states are followed as one, so the time is linear in the length of the phrase.
pub fn one_pronunciation_passes(tests: &[&Automaton], pronounced: &PronouncedText) -> Result<bool> {
    let mut situations: HashSet<Vec<StateID>> = HashSet::new();
    situations.insert(tests.iter().map(|test| test.start).collect());
    for pronunciations in pronounced.words().rev() {
        let before = std::mem::take(&mut situations);
        for phones in pronunciations {
            let advance = |(test, &state): (&&Automaton, _)| test.advance(state, phones);
            situations.extend(
                before
                    .iter()
                    .map(|states| tests.iter().zip(states).map(advance).collect::<Vec<_>>()),
            );
        }
        if situations.len() > MOST_STATES {
            bail!(
                "the tests split this phrase's pronunciations into over {MOST_STATES} cases, the limit; try --first"
            );
        }
    }
    let passes =
        |states: &Vec<StateID>| tests.iter().zip(states).all(|(test, &s)| test.passes_at(s));
    Ok(situations.iter().any(passes))
}
