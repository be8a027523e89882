//! A pattern as a deterministic automaton over an alphabet, made only as far as it is walked.

use std::{hash::Hash, rc::Rc};

use hashbrown::HashMap;

use crate::{budget::Budget, error::Result, table::Lines};

/// The symbol for the break between two words.
pub const BREAK: &[u8] = b" ";

/// A pattern that reads a letter at a time, and may be in several places at once.
pub trait Machine {
    type Place: Clone + Ord + Hash;

    fn start(&mut self, places: &mut Vec<Self::Place>) -> Result;

    /// Adds the places that `letter` leads to. It may be a [`BREAK`].
    fn step(&mut self, place: &Self::Place, letter: &[u8], places: &mut Vec<Self::Place>)
    -> Result;

    fn outlook(&mut self, place: &Self::Place) -> Result<Outlook>;
}

/// What is left of a pattern.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub is_end: bool,
    /// At least so many letters must still come.
    pub letters: usize,
}

pub type State = u32;
pub const DEAD: State = 0;
const UNKNOWN: State = State::MAX;
/// More than the time that it takes, since every place is also held.
const STEPS_PER_PLACE: u64 = 700;

pub struct Automaton<'a, M: Machine> {
    machine: &'a mut M,
    /// The first is [`BREAK`].
    symbols: &'a Lines,
    /// Whether a break may fall where the pattern does not ask for one.
    pub has_free_breaks: bool,
    /// Each state is a set of the machine's places.
    states: Vec<(Rc<[M::Place]>, Outlook)>,
    numbers: HashMap<Rc<[M::Place]>, State>,
    /// By state and symbol.
    moves: Vec<State>,
    pub budget: &'a mut Budget,
}

impl<'a, M: Machine> Automaton<'a, M> {
    pub fn new(
        machine: &'a mut M,
        symbols: &'a Lines,
        has_free_breaks: bool,
        budget: &'a mut Budget,
    ) -> Self {
        let (states, numbers, moves) = Default::default();
        Automaton { machine, symbols, has_free_breaks, states, numbers, moves, budget }
    }

    pub fn start(&mut self) -> Result<State> {
        let mut places = Vec::new();
        self.state_of(Vec::new())?;
        self.machine.start(&mut places)?;
        self.state_of(places)
    }

    pub fn outlook(&self, state: State) -> Outlook {
        self.states[state as usize].1
    }

    pub fn after_break(&mut self, state: State) -> Result<State> {
        self.after(state, 0)
    }

    #[inline]
    pub fn after(&mut self, state: State, symbol: usize) -> Result<State> {
        let at = state as usize * self.symbols.len() + symbol;
        if self.moves[at] == UNKNOWN {
            self.moves[at] = self.work_out(state, self.symbols.get(symbol))?;
        }
        Ok(self.moves[at])
    }

    fn work_out(&mut self, state: State, letter: &[u8]) -> Result<State> {
        let from = &self.states[state as usize].0;
        let mut places = Vec::new();
        for place in from.iter() {
            if letter == BREAK && (self.has_free_breaks || self.machine.outlook(place)?.is_end) {
                places.push(place.clone());
            }
            self.machine.step(place, letter, &mut places)?;
        }
        self.budget.spend(1 + from.len() / 4 + places.len(), STEPS_PER_PLACE)?;
        self.state_of(places)
    }

    fn state_of(&mut self, mut places: Vec<M::Place>) -> Result<State> {
        places.sort_unstable();
        places.dedup();
        if let Some(&state) = self.numbers.get(&places[..]) {
            return Ok(state);
        }
        let mut all = Outlook { is_end: false, letters: usize::MAX };
        for place in &places {
            let Outlook { is_end, letters } = self.machine.outlook(place)?;
            all.is_end |= is_end;
            all.letters = all.letters.min(letters);
        }
        let (state, places) = (self.states.len() as State, Rc::<[M::Place]>::from(places));
        self.numbers.insert(places.clone(), state);
        self.states.push((places, all));
        self.moves.resize(self.states.len() * self.symbols.len(), UNKNOWN);
        self.budget.spend(self.symbols.len() / 64, STEPS_PER_PLACE)?;
        Ok(state)
    }
}
