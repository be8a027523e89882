//! What one line may cost. Every search that can multiply spends from a [`Budget`].
//!
//! Work is counted, not timed, so a search is cut short at the same place on every machine.

use crate::error::{Error, Result};

/// A step is about a nanosecond, and each search says how many its own unit of work takes.
const MOST_STEPS: u64 = 4_000_000_000;
const STEPS_BETWEEN_PAUSES: u64 = 2_000_000;
const MOST_RESULTS: usize = 2_000_000;
const MOST_BYTES: usize = 48 << 20;

pub struct Budget {
    spent: u64,
    /// What may have been spent in all.
    end: u64,
    next_pause: u64,
    /// How the user can make the search smaller.
    advice: &'static str,
}

impl Budget {
    pub fn new(advice: &'static str) -> Budget {
        Budget { spent: 0, end: MOST_STEPS, next_pause: STEPS_BETWEEN_PAUSES, advice }
    }

    /// One of so many `parts`, for an attempt after which another way can be tried.
    pub fn share(self, parts: u64) -> Budget {
        Budget { end: self.end / parts, ..self }
    }

    #[inline]
    pub fn spend(&mut self, units: usize, steps_each: u64) -> Result {
        self.spent = self.spent.saturating_add(steps_each.saturating_mul(units as u64));
        if self.spent > self.end { Err(self.cut_short()) } else { Ok(()) }
    }

    /// Fails if so many results, with so much text, are too much to hold for one line.
    #[inline]
    pub fn hold(&self, results: usize, bytes: usize) -> Result {
        if results > MOST_RESULTS || bytes > MOST_BYTES { Err(self.overfull()) } else { Ok(()) }
    }

    /// Starts afresh: for the next line, or since a result has been printed. A search that keeps
    /// printing has no limit.
    #[inline]
    pub fn renew(&mut self) {
        self.end = self.spent.saturating_add(MOST_STEPS);
    }

    /// It only ever grows.
    #[inline]
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Says yes every few milliseconds, which is when a search shows that it is alive.
    #[inline]
    pub fn is_time_to_pause(&mut self) -> bool {
        let is_time = self.spent >= self.next_pause;
        if is_time {
            self.next_pause = self.spent.saturating_add(STEPS_BETWEEN_PAUSES);
        }
        is_time
    }

    #[cold]
    pub fn cut_short(&self) -> Error {
        Error::limit(format_args!("the search is cut short at the limit of work; {}", self.advice))
    }

    #[cold]
    fn overfull(&self) -> Error {
        Error::limit(format_args!(
            "the search is cut short at the limit of {} million results, or {} MiB, to hold; {}",
            MOST_RESULTS / 1_000_000,
            MOST_BYTES >> 20,
            self.advice
        ))
    }
}
