//! The internals of the wordpipe programs.
//!
//! This crate offers no API: anything in it may change in any release. The programs, their
//! flags and their output are the interface. `docs/design.md` explains the layout.
#![doc(hidden)]

pub mod cli;

pub mod select;

pub mod anagram;
pub mod edit;
pub mod keyboard;
pub mod meaning;
pub mod sound;

pub mod lexicon;
pub mod transform;

pub mod letters;
pub mod stream;

pub mod data;
pub mod error;
pub mod range;
pub mod suggest;
pub mod table;
