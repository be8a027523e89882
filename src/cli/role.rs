//! The one rule for what the dictionary is to a selector. `wordpipe(7)` gives it as a table.

use std::{cell::OnceCell, sync::Arc};

use super::{DictionaryArgs, answer};
use crate::{
    error::Result,
    lexicon::{Allowed, DictionarySpec, Entries, Lexicon},
    query::{Finding, Query, Sink},
    table::Lines,
};

/// Where the words that a selector chooses from come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The dictionary is their source.
    Dictionary,
    /// Input records, which have no weights of their own.
    Records,
    /// Lists, with a file among them.
    Files,
    /// Built-in lists or a kind, which `--level` has cut already.
    BuiltIn,
}

/// What else on a command line bears on the rule.
#[derive(Clone, Copy)]
pub struct Request {
    pub origin: Origin,
    /// `--rank` or `--best`.
    pub ranks: bool,
    pub has_min_score: bool,
    /// There would be nothing to do, or under `-v` nothing to print, without a test.
    pub is_idle: bool,
}

/// A dictionary that is the source has neither role: its entries carry their own weights.
#[derive(Clone, Copy)]
pub struct Roles {
    /// A word must be in it.
    pub is_test: bool,
    /// Its weights count, and not those that the words came with.
    pub is_measure: bool,
}

impl Roles {
    fn of(args: &DictionaryArgs, request: Request) -> Roles {
        let Request { origin, ranks, has_min_score, is_idle } = request;
        let is_named = args.has_lists() && origin != Origin::Dictionary;
        let is_measure = is_named || origin == Origin::Records;
        let is_test = is_named && !ranks
            || is_measure && has_min_score
            || args.level.is_some() && matches!(origin, Origin::Records | Origin::Files)
            || is_idle && origin == Origin::Records;
        Roles { is_test, is_measure }
    }
}

/// A selector's dictionary. It is read at most once, since it may be a pipe.
pub struct Dictionary {
    pub spec: DictionarySpec,
    pub roles: Roles,
    loaded: OnceCell<Arc<Lexicon>>,
}

impl Dictionary {
    pub fn new(spec: DictionarySpec, args: &DictionaryArgs, request: Request) -> Dictionary {
        Dictionary { spec, roles: Roles::of(args, request), loaded: OnceCell::new() }
    }

    pub fn lexicon(&self) -> Result<Arc<Lexicon>> {
        if let Some(lexicon) = self.loaded.get() {
            return Ok(lexicon.clone());
        }
        let lexicon = Arc::new(self.spec.load()?);
        Ok(self.loaded.get_or_init(|| lexicon).clone())
    }

    pub fn allowed(&self) -> Result<Allowed> {
        let dictionary = self.roles.is_test.then(|| self.lexicon()).transpose()?;
        Ok(Allowed { dictionary, excluded: self.spec.excluded_lexicon()? })
    }
}

/// Runs a selector that needs no weights with the dictionary as its source. Only the entries that
/// pass are indexed, to drop repeats and excluded words.
pub fn select_from(
    spec: &DictionarySpec,
    selector: impl Query<Batch = Entries>,
    next: &mut dyn Sink,
) -> Result {
    answer(spec.feed(), selector, &mut Listed { spec, passed: Lines::default(), next })
}

struct Listed<'a> {
    spec: &'a DictionarySpec,
    passed: Lines,
    next: &'a mut dyn Sink,
}

impl Sink for Listed<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        self.passed.check_room(finding.record.len())?;
        self.passed.push(finding.record);
        Ok(())
    }

    fn finish(&mut self) -> Result {
        let passed = self.spec.index(Entries::of(std::mem::take(&mut self.passed)))?;
        self.next.put_each(None, &passed.listed().words)?;
        self.next.finish()
    }
}
