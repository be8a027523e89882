//! What one input word may cost, and what it may turn into.

use crate::{
    error::{Result, bail},
    table::Distinct,
};

const MOST_CANDIDATES: usize = 10_000_000;

/// The candidates that one input word has cost.
#[derive(Default)]
pub struct Budget(usize);

impl Budget {
    /// A long candidate counts as several.
    #[inline]
    pub fn spend(&mut self, candidates: usize, bytes: usize) -> Result {
        self.0 = self.0.saturating_add(candidates.saturating_mul(1 + bytes / 16));
        if self.0 > MOST_CANDIDATES {
            bail!(
                "the edits multiply past the limit of 10 million candidates for one word; name \
                 positions or letters, or pipe one wordedit into another"
            );
        }
        Ok(())
    }

    pub fn left(&self) -> usize {
        MOST_CANDIDATES.saturating_sub(self.0)
    }

    pub fn spent(&self) -> usize {
        self.0
    }
}

/// Fails once there is more than can be held for one word.
#[inline]
pub fn check_size(results: usize, bytes: usize) -> Result {
    if results > 1_000_000 || bytes > 24 << 20 {
        bail!("too many results for one word: the limit is a million, or 24 MiB");
    }
    Ok(())
}

/// Adds `result` unless it is there, within that limit.
#[inline]
pub fn hold(results: &mut Distinct, result: &[u8]) -> Result {
    results.insert(result);
    check_size(results.lines().len(), results.lines().text().len())
}
