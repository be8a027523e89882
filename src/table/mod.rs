//! Flat tables: arenas of strings, arrays of numbers, and a hash index over them.
//!
//! They hold no pointers and fix their byte order, so the build script can save them and a
//! program can use the saved bytes where they lie. Built-in data and users' files share one code
//! path that way, and the built-in data costs nothing until a page of it is touched.

#[cfg(vectors)]
pub mod cpu;
mod deferred;
mod distinct;
mod hash;
mod id_set;
mod image;
mod index;
mod lines;
mod lists;
#[cfg(any(mapped_tables, test))]
mod mapped;
mod numbers;
mod scan;
mod stored;
mod top;
mod trie;

pub use deferred::Deferred;
pub use distinct::Distinct;
pub use hash::hash;
pub use id_set::IdSet;
pub use image::Image;
pub use index::{Chains, Index, keep};
pub use lines::{Lines, check_room, warm};
pub use lists::Lists;
pub use numbers::{Cell, Numbers};
pub use scan::holds_bare_words;
pub(crate) use stored::stored;
pub use stored::{Array, Bytes, Stored};
pub use top::Top;
pub use trie::{ByteSet, Prefix, Trie};
