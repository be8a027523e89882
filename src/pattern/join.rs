//! A list's entries by the values that they give some of a term's variables.

use super::{
    bindings::Bindings,
    matcher::Word,
    syntax::{Pattern, Term, Variables},
};
use crate::{
    error::Result,
    lexicon::{Lexicon, WordId},
    table::Index,
};

/// An index of so many rows takes about 200 MB.
const MOST_ROWS: usize = 16_000_000;

pub struct JoinIndex {
    keys: Variables,
    ids: Vec<u32>,
    index: Index,
}

impl JoinIndex {
    /// By all of `shared`, or if that is too much by the first of them. `None` if that is too.
    pub fn new(
        pattern: &Pattern,
        term: &Term,
        lexicon: &Lexicon,
        shared: Variables,
    ) -> Option<JoinIndex> {
        let first = shared & shared.wrapping_neg();
        let by = |keys| JoinIndex::by(pattern, term, lexicon, keys).ok();
        by(shared).or_else(|| Some(first).filter(|&first| first != shared).and_then(by))
    }

    fn by(pattern: &Pattern, term: &Term, lexicon: &Lexicon, keys: Variables) -> Result<JoinIndex> {
        let (mut bindings, mut ids, mut hashes, mut own) =
            (Bindings::default(), Vec::new(), Vec::new(), Vec::new());
        bindings.reset(pattern);
        for id in lexicon.ids() {
            pattern.each_match(
                term,
                Word::entry(lexicon, id),
                &mut bindings,
                &mut |bindings| -> Result {
                    let hash = bindings.hash_of(keys);
                    own.extend(Some(hash).filter(|hash| own.last() != Some(hash)));
                    if hashes.len() + own.len() > MOST_ROWS {
                        Err(bindings.budget.cut_short())
                    } else {
                        Ok(())
                    }
                },
            )?;
            own.sort_unstable();
            own.dedup();
            hashes.append(&mut own);
            ids.resize(hashes.len(), id as u32);
        }
        // An index gives the latest row first.
        ids.reverse();
        Ok(JoinIndex { keys, ids, index: Index::from_hashes(hashes.into_iter().rev()) })
    }

    /// Appends the entries that may match under `bindings`, in order.
    #[inline]
    pub fn find(&self, bindings: &Bindings, ids: &mut Vec<WordId>) {
        ids.extend(
            self.index.candidates(bindings.hash_of(self.keys)).map(|row| self.ids[row] as WordId),
        );
    }
}
