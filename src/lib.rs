//! The internals of the wordpipe programs.
//!
//! This crate offers no API: anything in it may change in any release. The programs, their
//! flags and their output are the interface. `docs/design.md` explains the layout.
#![doc(hidden)]

/// A table that the build script saved.
#[cfg(not(mapped_tables))]
macro_rules! image {
    ($name:expr) => {
        $crate::table::Image(include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

#[cfg(mapped_tables)]
macro_rules! image {
    ($name:expr) => {
        $crate::table::Image(include!(concat!(env!("OUT_DIR"), "/", $name, ".rs")))
    };
}

pub mod cli;

pub mod cryptic;

pub mod clue;
pub mod select;

pub mod anagram;
pub mod edit;
pub mod grid;
pub mod keyboard;
pub mod meaning;
pub mod pattern;
pub mod sound;
pub mod wordle;

pub mod english;
pub mod pronunciation;

pub mod query;

pub mod lexicon;
pub mod lists;
pub mod stream;

pub mod letters;
pub mod suggest;
pub mod table;

pub mod budget;
pub mod error;
pub mod random;
pub mod range;
pub mod tuning;
pub mod weights;
