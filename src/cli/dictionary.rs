//! What the dictionary is to a selector: the source of its words, or else a test if it is named.

use std::{cell::OnceCell, sync::Arc};

use super::DictionaryArgs;
use crate::{
    error::Result,
    lexicon::{Allowed, DictionarySpec, Lexicon},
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

/// A selector's dictionary. It is read at most once, since it may be a pipe.
pub struct Dictionary {
    pub spec: DictionarySpec,
    /// A word must be in it.
    pub is_test: bool,
    /// Its weights count, and not those that the words came with.
    is_measure: bool,
    loaded: OnceCell<Arc<Lexicon>>,
}

impl Dictionary {
    pub fn new(spec: DictionarySpec, args: &DictionaryArgs, origin: Origin) -> Dictionary {
        let is_named = args.has_lists() && origin != Origin::Dictionary;
        let is_cut = args.level.is_some() && matches!(origin, Origin::Records | Origin::Files);
        let is_measure = is_named || origin == Origin::Records;
        Dictionary { spec, is_test: is_named || is_cut, is_measure, loaded: OnceCell::new() }
    }

    pub fn lexicon(&self) -> Result<Arc<Lexicon>> {
        if let Some(lexicon) = self.loaded.get() {
            return Ok(lexicon.clone());
        }
        let lexicon = Arc::new(self.spec.load()?);
        Ok(self.loaded.get_or_init(|| lexicon).clone())
    }

    /// Whether some list's weights stand in for those that the words came with.
    pub fn has_measure(&self) -> bool {
        self.is_measure || !self.spec.counts.is_empty()
    }

    /// That list.
    pub fn measure(&self) -> Result<Option<Arc<Lexicon>>> {
        match self.spec.counted()? {
            None if self.is_measure => self.lexicon().map(Some),
            counts => Ok(counts),
        }
    }

    pub fn allowed(&self) -> Result<Allowed> {
        let dictionary = self.is_test.then(|| self.lexicon()).transpose()?;
        Ok(Allowed { dictionary, excluded: self.spec.excluded_lexicon()? })
    }
}
