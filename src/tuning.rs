//! The environment's say in how work is done. None of it changes a result.

use std::{
    env,
    num::NonZero,
    sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed},
    thread,
};

use crate::error::{Result, bail, quoted};

/// Each thread holds a few buffers, so their number bounds the memory.
const MOST_THREADS: usize = 256;

const WHEN_THEY_REPAY: u8 = 0;
const NEVER: u8 = 1;
const ALWAYS: u8 = 2;

static SHORTCUTS: AtomicU8 = AtomicU8::new(WHEN_THEY_REPAY);
/// Zero until it is known.
static THREADS: AtomicUsize = AtomicUsize::new(0);

pub fn read_environment() -> Result {
    let value = |name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
    match &*value("WORDPIPE_SHORTCUTS") {
        "" => {}
        "never" => SHORTCUTS.store(NEVER, Relaxed),
        "always" => SHORTCUTS.store(ALWAYS, Relaxed),
        other => bail!("WORDPIPE_SHORTCUTS is {}; expected never or always", quoted(other)),
    }
    let threads = value("WORDPIPE_THREADS");
    match threads.parse::<NonZero<usize>>() {
        Ok(count) => THREADS.store(count.get(), Relaxed),
        Err(_) if threads.is_empty() => {}
        Err(_) => bail!("WORDPIPE_THREADS is {}; expected a number from 1 up", quoted(threads)),
    }
    Ok(())
}

/// Whether to take a shortcut that costs nothing to set up. A fast path that asks here or in
/// [`shortcut_if`] is compared with the plain way by the tests.
#[inline]
pub fn shortcut() -> bool {
    shortcut_if(true)
}

/// Whether to take a shortcut that only some inputs repay.
#[inline]
pub fn shortcut_if(repays: bool) -> bool {
    match SHORTCUTS.load(Relaxed) {
        WHEN_THEY_REPAY => repays,
        setting => setting == ALWAYS,
    }
}

/// How many threads may work at once. Counting the cores reads files, so ask only when in need.
pub fn threads() -> usize {
    if THREADS.load(Relaxed) == 0 {
        THREADS.store(thread::available_parallelism().map_or(1, NonZero::get), Relaxed);
    }
    THREADS.load(Relaxed).min(MOST_THREADS)
}
