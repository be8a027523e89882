//! A regular expression, read a letter at a time.

use regex_automata::{
    Anchored, Input,
    hybrid::{
        LazyStateID,
        dfa::{Cache, DFA},
    },
};

use super::automaton::{Machine, Outlook};
use crate::{
    error::{Error, Result},
    pattern::word_regex::with_marks_flagged,
};

pub struct RegexMachine {
    dfa: DFA,
    cache: Cache,
}

impl RegexMachine {
    pub fn new(dfa: DFA) -> RegexMachine {
        RegexMachine { cache: dfa.create_cache(), dfa }
    }

    /// A cache that fills is cleared, and the states that it gave out then mean nothing.
    fn checked<E>(&self, place: std::result::Result<LazyStateID, E>) -> Result<LazyStateID> {
        let is_sound = |place: &LazyStateID| self.cache.clear_count() == 0 && !place.is_quit();
        place
            .ok()
            .filter(is_sound)
            .ok_or_else(|| Error::limit("the expression has too many states"))
    }
}

impl Machine for RegexMachine {
    type Place = LazyStateID;

    fn start(&mut self, places: &mut Vec<LazyStateID>) -> Result {
        self.cache.reset(&self.dfa);
        let input = Input::new("").anchored(Anchored::Yes);
        let start = self.dfa.start_state_forward(&mut self.cache, &input);
        self.checked(start).map(|start| places.push(start))
    }

    fn step(
        &mut self,
        &(mut place): &LazyStateID,
        letter: &[u8],
        places: &mut Vec<LazyStateID>,
    ) -> Result {
        for byte in with_marks_flagged(letter) {
            let next = self.dfa.next_state(&mut self.cache, place, byte);
            place = self.checked(next)?;
        }
        places.extend(Some(place).filter(|place| !place.is_dead()));
        Ok(())
    }

    fn outlook(&mut self, &place: &LazyStateID) -> Result<Outlook> {
        let end = self.dfa.next_eoi_state(&mut self.cache, place);
        Ok(Outlook { is_end: self.checked(end)?.is_match(), ..Outlook::default() })
    }
}
