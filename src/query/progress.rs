//! Signs of life from a long search.

use std::time::{Duration, Instant};

use super::Sink;
use crate::{
    budget::Budget,
    error::{Result, quoted},
};

/// One record's search.
#[derive(Default)]
pub struct Progress {
    pub found: usize,
    /// When it first proved long, and when its status is next due.
    clock: Option<(Instant, Duration)>,
}

impl Progress {
    /// To be called as the `budget` is spent.
    #[inline]
    pub fn show(&mut self, budget: &mut Budget, word: &[u8], sink: &mut dyn Sink) -> Result {
        if budget.is_time_to_pause() { self.still_searching(word, sink) } else { Ok(()) }
    }

    pub fn still_searching(&mut self, word: &[u8], sink: &mut dyn Sink) -> Result {
        let (started, due) =
            self.clock.get_or_insert_with(|| (Instant::now(), Duration::from_secs(1)));
        let elapsed = started.elapsed();
        if elapsed < *due {
            return sink.pause(None);
        }
        *due = elapsed + Duration::from_millis(200);
        let (word, found, seconds) = (quoted(word), self.found, elapsed.as_secs());
        sink.pause(Some(&format!("searching {word}: {found} found in {seconds} s")))
    }
}
