//! What a command line asks `wordedit` to do to each word.

use super::step::Step;
use crate::{letters::Folding, range::Range};

pub struct Recipe {
    pub steps: Vec<Step>,
    /// Each result is of one of the steps, and not of all in a row.
    pub any_edit: bool,
    pub folding: Folding,
    pub each_word: bool,
    /// Each word of a phrase is edited and looked up in turn.
    pub any_word: bool,
    /// Edit only this word of a phrase.
    pub word: Option<i32>,
    pub split: Option<Range>,
    /// Keep only so many of the likeliest splits.
    pub best: Option<usize>,
    /// A split may have parts that are no entries.
    pub keeps_unknown: bool,
    /// A result takes the case, spaces and punctuation of its word.
    pub keeps_layout: bool,
    /// Keep only results that equal the word.
    pub same: bool,
    /// Results need be neither words nor new.
    pub keeps_all: bool,
}
