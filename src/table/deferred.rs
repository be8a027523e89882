//! An index that is made only once it repays the making.

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use crate::tuning;

/// Most runs ask about a word or two, which takes less time than indexing a dictionary does.
pub struct Deferred<T> {
    made: OnceLock<T>,
    work_without: AtomicUsize,
}

impl<T> Deferred<T> {
    pub fn new(made: Option<T>) -> Deferred<T> {
        let made = made.map_or_else(OnceLock::new, T::into);
        Deferred { made, work_without: AtomicUsize::new(0) }
    }

    #[inline]
    pub fn get(&self, make: impl FnOnce() -> T) -> &T {
        self.made.get_or_init(make)
    }

    /// False if the caller is to do its `work` without it, as callers do up to `most` in all.
    #[inline]
    pub fn is_due(&self, work: usize, most: usize) -> bool {
        self.made.get().is_some() || self.would_repay(work, most)
    }

    #[cold]
    fn would_repay(&self, work: usize, most: usize) -> bool {
        !tuning::shortcut() || self.work_without.fetch_add(work, Relaxed) + work > most
    }
}
