//! Patterns as automata.

use regex_automata::{
    Anchored, MatchKind,
    dfa::{Automaton as _, StartKind, dense},
    nfa::thompson::{self, WhichCaptures},
    util::{primitives::StateID, start},
};

use super::pattern::{EITHER, Pattern, STRONG, WEAK, too_large};
use crate::{
    error::{Error, Result},
    pronunciation::{Inventory, Phone},
};

const MOST_BYTES: usize = 8 << 20;

/// It reads from the last phone to the first, so that a rhyme fails at the first step.
pub struct Automaton {
    dfa: dense::DFA<Vec<u32>>,
    pub(super) start: StateID,
    /// For a metre, what each vowel is in a word of several; zero for consonants.
    syllables: Option<Box<[u8; 256]>>,
    /// False if the test is that the pattern does not match.
    wants_match: bool,
}

impl Automaton {
    pub fn new(pattern: &Pattern, wants_match: bool, inventory: &Inventory) -> Result<Automaton> {
        let limit = Some(MOST_BYTES);
        let config = dense::Config::new()
            .start_kind(StartKind::Anchored)
            .match_kind(MatchKind::All)
            .accelerate(false)
            .dfa_size_limit(limit)
            .determinize_size_limit(limit);
        let backwards = thompson::Config::new()
            .reverse(true)
            .utf8(false)
            .which_captures(WhichCaptures::None)
            .nfa_size_limit(limit);
        let nfa =
            thompson::Compiler::new().configure(backwards).build_from_hir(&pattern.expression);
        let dfa =
            dense::Builder::new().configure(config).build_from_nfa(&nfa.map_err(|_| too_large())?);
        let dfa = dfa.map_err(|_| too_large())?;
        let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes));
        let syllable = |phone: usize| match inventory.stress(phone as Phone) {
            _ if !inventory.is_vowel(phone as Phone) => 0,
            Some(0) => WEAK,
            Some(1) => STRONG,
            _ => EITHER,
        };
        let syllables = pattern.is_metre.then(|| Box::new(std::array::from_fn(syllable)));
        Ok(Automaton { start: start.map_err(Error::new)?, dfa, syllables, wants_match })
    }

    #[inline]
    pub fn passes(&self, words: &[&[Phone]]) -> bool {
        self.passes_at(words.iter().rfold(self.start, |state, word| self.advance(state, word)))
    }

    /// Reads one word.
    #[inline]
    pub(super) fn advance(&self, state: StateID, word: &[Phone]) -> StateID {
        match &self.syllables {
            None => self.read(state, word.iter().copied()),
            Some(syllables) => self.scan(state, word, syllables),
        }
    }

    /// The same for a metre. Apart, it leaves the other small enough to be inlined.
    fn scan(&self, state: StateID, word: &[Phone], syllables: &[u8; 256]) -> StateID {
        let own = word
            .iter()
            .map(|&phone| syllables[usize::from(phone)])
            .filter(|&syllable| syllable != 0);
        if own.clone().count() == 1 {
            self.read(state, [EITHER].into_iter())
        } else {
            self.read(state, own)
        }
    }

    #[inline]
    fn read(&self, mut state: StateID, bytes: impl DoubleEndedIterator<Item = u8>) -> StateID {
        for byte in bytes.rev() {
            state = self.dfa.next_state(state, byte);
            if self.dfa.is_dead_state(state) {
                break;
            }
        }
        state
    }

    #[inline]
    pub(super) fn passes_at(&self, state: StateID) -> bool {
        let matches = !self.dfa.is_dead_state(state)
            && self.dfa.is_match_state(self.dfa.next_eoi_state(state));
        matches == self.wants_match
    }
}
